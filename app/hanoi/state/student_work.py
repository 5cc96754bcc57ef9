"""One student at work on an assignment or the challenges, in a classroom apart from the teacher's.

There is nothing to save by hand: the work is kept under the student's name as it changes.
"""

import random
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from hanoi.core.phrase import Phrase, Problem
from hanoi.core.puzzle.position import Move
from hanoi.core.slices import Slices
from hanoi.core.teach.assignment import allows, continued, extra_challenge, is_challenges
from hanoi.core.teach.grading import Score, Standing, scores_on, standing_on
from hanoi.core.teach.lesson import Lesson, Page
from hanoi.core.teach.progress import Attempt
from hanoi.core.teach.work import Work, unsaved
from hanoi.files.hand_ins import hand_in
from hanoi.files.lesson_reader import open_file
from hanoi.state.classroom import Classroom
from hanoi.state.open_lesson import PageInUse
from hanoi.state.storage.student_files import StudentFile

_AUTOSAVE_MS = 500


class StudentWork(QObject):
    changed = Signal()
    """The name, the warning, or whether the list of pages is shown."""

    def __init__(self, opened: Work, name: str, hand_in_folder: Path | None, parent: QObject | None = None) -> None:
        super().__init__(parent)
        assert opened.lesson and opened.lesson.assignment
        self._assignment = opened.lesson.assignment.id
        self._fresh = Work(opened.lesson.pages[0].board, opened.lesson)
        self.hand_in_folder, self.shows_list = hand_in_folder, is_challenges(opened.lesson)
        self.warning: Phrase | None = None
        self.is_loading = False
        self.classroom = Classroom(self._fresh, self)
        self.classroom.board.may_reveal = allows(opened.lesson, "answers")
        self._kept = self._as_opened = self._handed_in = self.classroom.work
        self._timer = QTimer(self, singleShot=True, interval=_AUTOSAVE_MS)
        self._timer.timeout.connect(self._write)
        self.classroom.changed.connect(self._on_change)
        # A hand-in goes on under its own name, unless it is opened for someone else.
        own = opened.student if opened.student and name.casefold() in ("", opened.student.name.casefold()) else None
        self._file = StudentFile(self._assignment, own.name, own.id) if own else StudentFile(self._assignment, name)
        self._load(brought=opened if own else None)

    @property
    def name(self) -> str:
        return self._file.student.name

    @property
    def lesson(self) -> Lesson:
        assert self.classroom.pages.lesson
        return self.classroom.pages.lesson

    @property
    def page(self) -> Page:
        return self.lesson.pages[self.classroom.pages.index]

    @property
    def work(self) -> Work:
        return self.classroom.work._replace(student=self._file.student)

    @property
    def is_playing(self) -> bool:
        return not (self.shows_list or self.is_loading)

    @property
    def has_moved(self) -> bool:
        model, given = self.classroom.board.model, self.page.board
        return (model.timeline.last, model.number) != (given.timeline.last, given.step)

    # Keeping the work

    def _load(
        self,
        brought: Work | None = None,
        carried: Work | None = None,
        left: StudentFile | None = None,
        then: Callable[[], object] | None = None,
    ) -> None:
        """Take up the name's stored work, or the further of it and a `brought` hand-in. `carried` is added to it."""

        def take_up(stored: Work | None) -> None:
            known = [work for work in (stored, brought) if work]
            works = sorted(known, key=_effort)[-1:] + ([carried] if carried else [])
            self.classroom.open(continued(self._fresh, *works) if works else self._fresh)
            self.is_loading, self._as_opened = False, self.classroom.work
            self._kept = self._fresh if carried else self._as_opened
            if left and self.keep():
                left.remove()
            self.changed.emit()
            if then:
                then()

        self.is_loading = True
        self.changed.emit()
        self.classroom.jobs.start(Phrase("Opening the lesson"), self._read_stored(), take_up)

    def _read_stored(self) -> Slices[Work | None]:
        try:
            return (yield from open_file(self._file.path)).work if self._file.exists else None
        except Problem:
            self.warning = Phrase("Your earlier work can't be read. It is kept as {path}", path=self._file.put_away())
            return None

    def _on_change(self) -> None:
        if not self._timer.isActive():
            self._timer.start()

    def keep(self) -> bool:
        """Whether all that the student did is now on this computer, or handed in."""
        self.classroom.player.take_typed_answer()
        return self._write()

    def _write(self) -> bool:
        self._timer.stop()
        work, kept = self.work, self._kept
        is_new = any(unsaved(work, kept)) or (work.page, work.board.timeline.last) != (
            kept.page,
            kept.board.timeline.last,
        )
        if self.is_loading or not is_new:
            return True
        if self._file.keep(work):
            self._kept = work
            return True
        if not any(unsaved(work, self._handed_in)[1:]):
            return True
        self.warning = Phrase("Your work can't be kept on this computer. Hand it in before you leave.")
        self.changed.emit()
        return False

    def rename(self, name: str, carries_work: bool, then: Callable[[], object] | None = None) -> None:
        """Work done with no name may go along, if some of it was done just now or it is about to be handed in."""
        if name == self.name:
            return
        self.classroom.jobs.cancel_all()
        self._put_down()
        left, work = self._file, self.work
        is_this_students = then is not None or any(unsaved(work, self._as_opened))
        carried = work if carries_work and is_this_students and not self.name else None
        left.close()
        self._file = StudentFile(self._assignment, name)
        self._load(carried=carried, left=left if carried else None, then=then)

    def hand_in(self, folder: Path) -> Path:
        """Raises a Problem if the folder can't take it."""
        self._put_down()
        work = self.work
        path = hand_in(work, folder)
        # Kept even if empty, so that a second hand-in has the same id and replaces this one.
        if self._file.keep(work):
            self._kept = work
        self.hand_in_folder, self._handed_in, self.warning = folder, work, None
        self.changed.emit()
        return path

    def close(self) -> None:
        self._timer.stop()
        self._timer.blockSignals(True)
        self.classroom.jobs.cancel_all()
        self._file.close()

    # Going through the pages

    def standings(self) -> list[Standing]:
        work, pages = self.work, (page for page in self.lesson.pages if not page.extra)
        made = ((page, work.attempts_on(at), work.progress_on(at)) for at, page in enumerate(pages))
        return [standing_on(page, attempts, progress.answers, progress.program) for page, attempts, progress in made]

    def suggested(self) -> int | None:
        """The first page still to do, from the open one on and then round from the start."""
        to_do = [index for index, standing in enumerate(self.standings()) if standing.is_asked and not standing.is_done]
        return next((index for index in to_do if index >= self.classroom.pages.index), to_do[0] if to_do else None)

    def other_scores(self) -> list[Score]:
        return scores_on(self.page, self.classroom.pages.open_progress.earlier)

    @property
    def shown_move(self) -> Move | None:
        """The move that the page points out, for as long as the student follows."""
        board, model = self.classroom.board, self.classroom.board.model
        is_following = model.timeline.parting is None and model.number < self.page.shows
        return model.step.move if is_following and not (board.clock.flight or board.feedback.hint) else None

    def _put_down(self) -> None:
        self.classroom.board.settle()
        self.classroom.player.take_typed_answer()

    def show_list(self) -> None:
        self._put_down()
        self.shows_list = True
        self.changed.emit()

    def open_page(self, index: int) -> None:
        self._put_down()
        self.classroom.pages.turn_to(index)
        model = self.classroom.board.model
        if is_challenges(self.lesson) and model.puzzle.solved_by(model.step.position):
            self.start_again()
        self.shows_list = False
        self.changed.emit()

    def open_extra(self) -> None:
        """The one that was left unfinished, or a new one in its place."""
        pages, last = self.classroom.pages, len(self.lesson.pages) - 1
        if self.lesson.pages[last].extra and not scores_on(self.lesson.pages[last], self.work.attempts_on(last)):
            self.open_page(last)
            return
        if self.lesson.pages[last].extra:
            pages.turn_to(last)
            pages.remove_page()
        pages.insert_page(len(self.lesson.pages), PageInUse(extra_challenge(random.Random())))
        self.open_page(len(self.lesson.pages) - 1)

    def go_on(self) -> None:
        index = self.classroom.pages.index + 1
        if index < len(self.lesson.pages) and not self.lesson.pages[index].extra:
            self.open_page(index)
        elif is_challenges(self.lesson):
            self.open_extra()
        else:
            self.show_list()

    def start_again(self) -> None:
        board, given = self.classroom.board, self.page.board
        board.resume(Attempt(given.timeline, given.step))


def _effort(work: Work) -> tuple[int, int]:
    """It only grows, so it tells which of two copies of one student's work is the later."""
    made = sum(len(work.attempts_on(page)) + len(work.progress_on(page).answers) for page in range(work.page_count))
    made += sum(1 + progress.program.runs for progress in work.progress if progress.program)
    return made, sum(progress.seconds for progress in work.progress)
