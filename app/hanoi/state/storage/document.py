"""The open work and its file: opening, saving, and making sure that nothing unsaved is lost on the way."""

from collections.abc import Callable, Collection
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from hanoi.assets import read_asset
from hanoi.core.history.timeline import Timeline
from hanoi.core.phrase import Phrase, Problem
from hanoi.core.slices import Slices
from hanoi.core.teach.ids import new_id
from hanoi.core.teach.lesson import BoardSnapshot, Lesson, Page, wording
from hanoi.core.teach.work import OpenedFile, Work, is_throwaway, unsaved
from hanoi.lazy import on_first_use
from hanoi.state.classroom import Classroom
from hanoi.state.storage.recent_lessons import remember_lesson
from hanoi.state.storage.recovery import Recovery, holds_only_play, is_worth_a_banner
from hanoi.text.language import language
from hanoi.text.tone import Tone

with on_first_use():
    from hanoi.core.teach import assignment
    from hanoi.files import disk, work_files
    from hanoi.text import assignments


Action = Callable[[], object]
_AUTOSAVE_MS = 1000
_NO_COPY = Phrase("No spare copy of your work can be kept on this computer. Save it with Ctrl+S.")


class Document(QObject):
    changed = Signal()
    """Emitted when the copies on offer or the warning change."""
    failed = Signal(object)
    assignment_opened = Signal(object, str, object, bool)
    """Emitted for a student's copy, which has its own screen. It carries the work, and any name and hand-in folder."""
    no_safe_copy = Signal(object)
    """Emitted when going on would lose unsaved work. It carries what to call once that is saved or discarded."""
    changed_elsewhere = Signal(object)
    """Emitted when saving would overwrite what someone else wrote. It carries what to do after saving, or None."""

    def __init__(self, classroom: Classroom, opened: OpenedFile, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._classroom, self._recovery = classroom, Recovery()
        self.path, self._fingerprint, self.warning = opened.path, opened.fingerprint, opened.warning
        self.copies = self._recovery.left_behind()
        self.offering = any(map(is_worth_a_banner, self.copies))
        self._saved = classroom.work
        self._copied: Work | None = None
        self._filed: tuple[Lesson, Path] | None = None
        """The last lesson that came from, or went into, a file of the teacher's."""
        self._has_warned_of_no_copy = self._discarding = False
        self._timer = QTimer(self, singleShot=True, interval=_AUTOSAVE_MS)
        self._timer.timeout.connect(self.keep_unsaved)
        classroom.changed.connect(self._on_change)
        self._remember(opened.path)

    @property
    def lesson(self) -> Lesson | None:
        return self._classroom.pages.lesson

    @property
    def lesson_path(self) -> Path | None:
        """The file that holds the open lesson, or an earlier version of it."""
        return self._filed[1] if self._filed and self.lesson and self._filed[0].id == self.lesson.id else None

    @property
    def is_lesson_filed(self) -> bool:
        return self._filed is not None and self._filed[0] == self.lesson

    # Opening

    def open_file(self, path: Path) -> None:
        self._classroom.jobs.start(Phrase("Opening “{name}”", name=path.name), work_files.open_file(path), self._open)

    def open_shipped(self, name: str) -> None:
        reading = work_files.read_work(read_asset(f"lessons/{name}").decode())
        self._classroom.jobs.start(Phrase("Opening the lesson"), reading, lambda work: self._open(OpenedFile(work)))

    def new_lesson(self, then: Action) -> None:
        """Start a lesson whose one page has the puzzle that is on the board, and then call `then`."""
        board = BoardSnapshot(Timeline.of(self._classroom.board.model.puzzle))
        if not self.set_aside(keeps_results=True):
            self.no_safe_copy.emit(partial(self.new_lesson, then))
            return
        self._open(OpenedFile(Work(board, Lesson("", (Page(board, id=new_id()),), id=new_id()))))
        then()

    def _remember(self, path: Path | None) -> None:
        if path and (lesson := self.lesson):
            self._filed = lesson, path
            remember_lesson(path, wording(lesson.title, language()))

    def _open(self, opened: OpenedFile) -> None:
        """Take up opened work. The class keeps its results from lesson to lesson, unless the file brings its own."""
        classroom, work = self._classroom, opened.work
        if work.is_assignment:
            self.assignment_opened.emit(work, "", None, True)
            return
        keeps_results = work.lesson is not None and not work.results
        if not self.set_aside(keeps_results):
            self.no_safe_copy.emit(partial(self._open, opened))
            return
        saved_results = self._saved.results if keeps_results else work.results
        classroom.open(work._replace(results=classroom.results.counts) if keeps_results else work)
        self._begin(opened, classroom.work._replace(results=saved_results))

    def close_lesson(self) -> None:
        if not self.set_aside(keeps_results=True):
            self.no_safe_copy.emit(self.close_lesson)
            return
        self._classroom.pages.close()
        work = self._classroom.work
        self._begin(OpenedFile(work), work._replace(results=self._saved.results))

    def _begin(self, opened: OpenedFile, saved: Work) -> None:
        self.path, self._fingerprint, self.warning = opened.path, opened.fingerprint, opened.warning
        self._saved, self._copied = saved, None
        self._remember(opened.path)
        self.keep_unsaved()
        self.changed.emit()

    # Saving

    def save(self, then: Action | None = None) -> None:
        """Save to the document's own file, unless someone else has changed that since it was read."""
        assert self.path
        if work_files.has_changed(self.path, self._fingerprint):
            self.changed_elsewhere.emit(then)
        else:
            self.save_as(self.path, then)

    def save_as(self, path: Path, then: Action | None = None) -> None:
        self._classroom.pages.put_down()
        work = self._classroom.work
        if written := self._write(path, work):
            self.path, self._fingerprint, self._saved = path, written, work
            self._after_saving(path)
            if then:
                then()

    def save_lesson(self, path: Path, lesson: Lesson) -> None:
        """Save the lesson without the class's work, so that it opens at its first page.

        A file that already holds the class's work keeps it.
        """
        alone = Work(lesson.pages[0].board, lesson)
        if self._is_own(path) and any(unsaved(self._saved, alone)[1:]):
            self.save_as(path)
            return
        if not (written := self._write(path, alone)):
            return
        if self._is_own(path):
            self._fingerprint, self._saved = written, alone
        elif lesson != self._saved.lesson:
            self._saved = alone._replace(results=self._saved.results)
        self._after_saving(path)

    def save_for_students(self, path: Path, allowed: Collection[str], is_quiz: bool, then: Action) -> None:
        def writing() -> Slices[None]:
            work_files.write_handout(
                path, (yield from assignment.for_students(self.lesson, allowed, assignments.judging_words(), is_quiz))
            )

        def done(_: None) -> None:
            self._classroom.board.tell(Phrase("Saved as “{name}”", name=path.name), Tone.GOOD)
            then()

        self._classroom.jobs.start(Phrase("Writing “{name}”", name=path.name), writing(), done)

    def _is_own(self, path: Path) -> bool:
        return self.path is not None and disk.is_same_file(path, self.path)

    def _write(self, path: Path, work: Work) -> bytes | None:
        try:
            return work_files.write_file(path, work)
        except Problem as problem:
            self.failed.emit(problem)
            return None

    def _after_saving(self, path: Path) -> None:
        self.warning = None
        self._remember(path)
        self.keep_unsaved()
        self._classroom.board.tell(Phrase("Saved as “{name}”", name=path.name), Tone.GOOD)
        self.changed.emit()

    # Copies of unsaved work

    def keep_unsaved(self) -> None:
        self._timer.stop()
        work = self._classroom.work
        lacking = unsaved(work, self._saved)
        if not any(lacking):
            self._recovery.forget()
            self._copied = None
        elif self._is_copied(work):
            return
        elif self._recovery.keep(work):
            self._copied = work
            if self.warning is _NO_COPY:
                self.warning, self._has_warned_of_no_copy = None, False
                self.changed.emit()
        elif lacking.is_written and not self._has_warned_of_no_copy:
            self._has_warned_of_no_copy = True
            self.warning = _NO_COPY
            self.changed.emit()

    def _is_copied(self, work: Work) -> bool:
        """Whether the spare copy is up to date. During playback, a change of step alone is not worth a new one."""
        copied = self._copied
        if copied is None or any(unsaved(work, copied)):
            return False
        return self._classroom.board.clock.playing or (work.board, work.page) == (copied.board, copied.page)

    def set_aside(self, keeps_results: bool = False) -> bool:
        """Leave a copy of whatever is unsaved, to be offered. False if there is some and no copy can be written."""
        self._classroom.pages.put_down()
        work = self._classroom.work
        lacking = unsaved(work, self._saved)
        lacking = lacking._replace(results=lacking.results and not keeps_results)
        if any(lacking):
            if self._discarding:
                self._recovery.forget()
            elif self._recovery.keep(work):
                self._recovery.release(not lacking.is_written, is_throwaway(work))
                self.offering |= lacking.is_written
            else:
                return False
            self._copied = None
            self._saved = work._replace(results=self._saved.results) if keeps_results else work
            self.copies = self._recovery.left_behind()
        self.keep_unsaved()
        return True

    def discard_unsaved(self, then: Action) -> None:
        self._discarding = True
        try:
            then()
        finally:
            self._discarding = False

    def restore(self, path: Path) -> None:
        self._classroom.jobs.start(
            Phrase("Restoring the unsaved work"), self._read_copy(path), partial(self._resume, path)
        )

    def _read_copy(self, path: Path) -> Slices[Work]:
        try:
            return (yield from work_files.open_file(path)).work
        except Problem as problem:
            raise self.put_away(path, problem) from None

    def put_away(self, path: Path, cause: Problem) -> Problem:
        """Stop offering a copy that can't be read. Returns what to tell the user."""
        place = self._recovery.put_away(path)
        self._drop_from_offer(path)
        if not place.exists():
            return cause
        return Problem("{problem}\n\nIt is no longer offered. It is kept as {path}", problem=cause, path=place)

    def warn_of_unreadable(self, path: Path) -> None:
        place = self._recovery.put_away(path)
        if place.exists():
            self.warning = Phrase("A copy of unsaved work can't be read. It is kept as {path}", path=place)
        self._drop_from_offer(path)

    def _resume(self, path: Path, work: Work) -> None:
        if not self.set_aside():
            self.no_safe_copy.emit(partial(self._resume, path, work))
            return
        self._classroom.open(work)
        nothing = BoardSnapshot(Timeline.of(work.board.timeline.puzzle))
        self.offering = False
        self._begin(
            OpenedFile(work),
            Work(nothing, work.lesson, work.page, work.results) if holds_only_play(path) else Work(nothing),
        )
        if self._copied:
            self.discard(path)

    def discard(self, path: Path) -> None:
        self._recovery.discard(path)
        self._drop_from_offer(path)

    def _drop_from_offer(self, path: Path) -> None:
        self.copies = [copy for copy in self.copies if copy != path]
        self.offering &= any(map(is_worth_a_banner, self.copies))
        self.changed.emit()

    def put_off(self) -> None:
        """Take the warning away, or else the offer. The copies stay in the File menu."""
        if self.warning:
            self.warning = None
        else:
            self.offering = False
        self.changed.emit()

    def _on_change(self) -> None:
        if not self._timer.isActive():
            self._timer.start()
