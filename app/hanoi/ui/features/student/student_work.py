"""One student at work on an assignment or the challenges, in a classroom apart from the teacher's.

There is nothing to save by hand: the work is kept under the student's name as it changes.
"""

import random
from collections.abc import Callable, Sequence
from functools import reduce
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from hanoi.core.phrase import Phrase, Problem
from hanoi.core.puzzle.position import Move
from hanoi.core.slices import Slices, finish
from hanoi.core.teach.assignment import allows, extra_challenge, is_challenges, may_hint
from hanoi.core.teach.grading import Score, Standing, TaskGrade, grade_scores, scores_on, standing_on
from hanoi.core.teach.lesson import Lesson, Page
from hanoi.core.teach.progress import Attempt
from hanoi.core.teach.student import joined
from hanoi.core.teach.versions import outline_of
from hanoi.core.teach.work import Work, unsaved
from hanoi.core.teach.workbook import Workbook, carried, merged
from hanoi.files.handing_in import hand_in
from hanoi.files.sitting import Sitting, work_from
from hanoi.state.classroom import Classroom
from hanoi.state.open_lesson import PageInUse
from hanoi.state.storage.profiles import Profile, profile_named, save_profile
from hanoi.text.language import language
from hanoi.ui.features.student.shelf import Shelf

_AUTOSAVE_MS = 500
_TRY_AGAIN_MS = 10_000
_NOT_KEPT = Phrase("Your work can't be kept on this computer. Hand it in before you leave.")
_Copy = tuple[Lesson, Workbook]


class StudentWork(QObject):
    changed = Signal()
    """The name, the warning, or whether the list of pages is shown."""

    def __init__(self, lesson: Lesson, hand_in_folder: Path | None, parent: QObject | None = None) -> None:
        """It is loading until `sign_in` has brought a student's work."""
        super().__init__(parent)
        self._assignment = lesson._replace(pages=tuple(page for page in lesson.pages if not page.extra))
        self.hand_in_folder, self.shows_list = hand_in_folder, is_challenges(lesson)
        self.is_loading = True
        self.classroom = Classroom(Work(lesson.pages[0].board, self._assignment), self)
        self.classroom.board.may_reveal = allows(lesson, "answers")
        self.classroom.board.feedback.coach.may_offer_help = lambda: may_hint(self.lesson, self.page)
        self._use(profile_named(""))
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._write)
        self.classroom.changed.connect(self._on_change)

    def _use(self, profile: Profile) -> None:
        self.profile, self._shelf = profile, Shelf(profile.folder, self._assignment)
        self._book = self._kept = Workbook.empty(profile.student, outline_of(self._assignment))
        self._sitting = Sitting(self.classroom.work)
        self._has_worked = self._is_unsafe = self._has_failed = False
        self._is_behind = False
        """Whether the workbook has work from elsewhere that the classroom does not show yet."""

    @property
    def name(self) -> str:
        return self.profile.student.name

    @property
    def warning(self) -> Phrase | None:
        return _NOT_KEPT if self._has_failed else self._shelf.warning

    @property
    def lesson(self) -> Lesson:
        assert self.classroom.pages.lesson
        return self.classroom.pages.lesson

    @property
    def page(self) -> Page:
        return self.lesson.pages[self.classroom.pages.index]

    @property
    def is_playing(self) -> bool:
        return not (self.shows_list or self.is_loading)

    @property
    def has_moved(self) -> bool:
        model, given = self.classroom.board.model, self.page.board
        return (model.timeline.last, model.number) != (given.timeline.last, given.step)

    # Keeping the work

    def sign_in(
        self,
        profile: Profile,
        brought: Work | None = None,
        carries_work: bool = False,
        then: Callable[[], object] | None = None,
    ) -> None:
        """Take up a student's work on this computer, with that of a hand-in that was `brought`.

        Work done with no name may go along, if some of it was done just now or it is about to be handed in.
        """
        self.classroom.pages.put_down()
        self._write()
        self.classroom.jobs.cancel_all()
        copies = [(brought.lesson, brought.workbook)] if brought and brought.lesson and brought.workbook else []
        is_carried = carries_work and not self.name and (self._has_worked or then is not None)
        if is_carried:
            copies.append((self.lesson, self._book._replace(student=profile.student)))
        left, was_unsafe = self._shelf, self._is_unsafe
        self._use(profile)
        self._is_unsafe = is_carried and was_unsafe

        def signed_in() -> None:
            if self._write() and is_carried and self._kept == self._book:
                left.clear()
            if then:
                then()

        self._load(self._gathered(copies), signed_in)

    def _gathered(self, copies: Sequence[_Copy]) -> Slices[Work]:
        stored = [(file.lesson, file.workbook) for file in (yield from self._shelf.news())]
        copies, lesson = [*stored, *copies], self._assignment
        if copies:
            # The shuffled challenge is the one that was played last.
            latest, _ = max(copies, key=lambda copy: copy[1].last_change)
            lesson = lesson._replace(pages=(*lesson.pages, *(page for page in latest.pages if page.extra)))
        outline = outline_of(lesson)
        self._kept = reduce(merged, (carried(book, outline) for _, book in stored), carried(self._book, outline))
        self._book = reduce(merged, (carried(book, outline) for _, book in copies), self._kept)
        return (yield from work_from(self._book, lesson))

    def _load(self, reading: Slices[Work], then: Callable[[], object] | None = None) -> None:
        def take_up(work: Work) -> None:
            self.classroom.open(work)
            self._sitting = Sitting(self.classroom.work)
            self.is_loading = self._is_behind = False
            if then:
                then()
            self.changed.emit()

        self.is_loading = True
        self.changed.emit()
        self.classroom.jobs.start(Phrase("Opening the lesson"), reading, take_up)

    def catch_up(self) -> None:
        """Show what the student has done meanwhile in another window. The page and a half-typed answer stay."""
        self._write()
        if self.is_loading or not self._is_behind:
            return
        index, typed, self.classroom.player.typed = self.classroom.pages.index, self.classroom.player.typed, ""
        self.classroom.pages.put_down()
        self._write()

        def go_back() -> None:
            self.classroom.pages.turn_to(index)
            self.classroom.player.typed = typed

        self._load(work_from(self._book, self.lesson), go_back)

    def _on_change(self) -> None:
        if not 0 <= self._timer.remainingTime() <= _AUTOSAVE_MS * 2:
            self._timer.start(_AUTOSAVE_MS)

    def keep(self) -> bool:
        """Whether all that the student did is now on this computer, or handed in."""
        self.classroom.pages.put_down()
        return self._write()

    def _note(self) -> None:
        work = self.classroom.work
        if any(unsaved(work, self._sitting.noted)[1:]):
            self._has_worked = self._is_unsafe = True
        self._book = self._sitting.note(work, self._book)

    def _merge(self, other: Workbook) -> None:
        before, self._book = self._book, merged(self._book, carried(other, self._book.outline))
        self._is_behind |= (self._book.pages, self._book.results) != (before.pages, before.results)

    def _write(self) -> bool:
        self._timer.stop()
        if self.is_loading:
            return not self._is_unsafe
        shown = self.name, self.warning
        self._note()
        for file in finish(self._shelf.news()):
            self._merge(file.workbook)
        try:
            if self.name or self._book != self._kept:
                self.profile = save_profile(self.profile._replace(student=self._book.student))
            if self._book != self._kept:
                self._book = self._book._replace(student=joined(self._book.student, self.profile.student))
                self._shelf.keep(self.lesson, self._book)
            self._kept, self._is_unsafe = self._book, False
        except Problem:
            self._timer.start(_TRY_AGAIN_MS)
        self._has_failed = self._is_unsafe
        if (self.name, self.warning) != shown:
            self.changed.emit()
        return not self._is_unsafe

    def set_picture(self, picture: str) -> None:
        self._book = self._book._replace(student=self.profile.student.with_picture(picture))
        self._write()

    def hand_in(self, folder: Path) -> Path:
        """Raises a Problem if the folder can't take it."""
        self.keep()
        student = joined(self._book.student, self.profile.student)._replace(language=language())
        book = self._book._replace(student=student)
        path, book = hand_in(self.lesson, book, folder)
        self._merge(book)
        self.hand_in_folder, self._is_unsafe, self._has_failed = folder, False, False
        self.changed.emit()
        self.catch_up()
        return path

    def close(self) -> None:
        self._timer.stop()
        self._timer.blockSignals(True)
        self.is_loading = True
        self.classroom.jobs.cancel_all()

    # Going through the pages

    def is_through(self, chapter: range) -> bool:
        asked = [standing.is_done for standing in self.standings(chapter) if standing.is_asked]
        return bool(asked) and all(asked)

    def standings(self, indexes: range | None = None) -> list[Standing]:
        work, standings = self.classroom.work, []
        for index in indexes or range(len(self._assignment.pages)):
            page = self._assignment.pages[index]
            scores, progress = (
                scores_on(page, work.attempts_on(index)) if page.kind.is_by_hand else [],
                work.progress_on(index),
            )
            standings.append(standing_on(page, scores, progress.answers, progress.program, self.lesson.is_quiz))
        return standings

    def suggested(self) -> int | None:
        """The first page still to do, from the open one on and then round from the start."""
        to_do = [
            index
            for index, (page, standing) in enumerate(zip(self._assignment.pages, self.standings(), strict=True))
            if standing.is_asked and not standing.is_done and not (standing.is_pending and not page.program)
        ]
        return next((index for index in to_do if index >= self.classroom.pages.index), to_do[0] if to_do else None)

    @property
    def is_too_long(self) -> bool:
        """Whether the goal was reached, but the page asks for the fewest moves and no try has had them."""
        scores = scores_on(self.page, self.classroom.work.attempts_on(self.classroom.pages.index))
        return grade_scores(self.page, scores) is TaskGrade.TOO_LONG

    def other_scores(self) -> list[Score]:
        return scores_on(self.page, self.classroom.pages.open_progress.earlier)

    @property
    def shown_move(self) -> Move | None:
        """The move that the page points out, for as long as the student follows."""
        board, model = self.classroom.board, self.classroom.board.model
        is_following = model.timeline.parting is None and model.number < self.page.shows
        return model.step.move if is_following and not (board.clock.flight or board.feedback.hint) else None

    def show_list(self) -> None:
        self.classroom.pages.put_down()
        self.shows_list = True
        self.changed.emit()
        self.catch_up()

    def open_page(self, index: int) -> None:
        self.classroom.pages.put_down()
        self.classroom.pages.turn_to(index)
        model = self.classroom.board.model
        if is_challenges(self.lesson) and model.puzzle.solved_by(model.step.position):
            self.start_again()
        self.shows_list = False
        self.changed.emit()

    def open_extra(self) -> None:
        """The one that was left unfinished, or a new one in its place."""
        pages, last = self.classroom.pages, len(self.lesson.pages) - 1
        if self.lesson.pages[last].extra and not scores_on(
            self.lesson.pages[last], self.classroom.work.attempts_on(last)
        ):
            self.open_page(last)
            return
        self.keep()
        if self.lesson.pages[last].extra:
            pages.turn_to(last)
            pages.remove_page()
        pages.insert_page(len(self.lesson.pages), PageInUse(extra_challenge(random.Random())))
        self._book, self._sitting = carried(self._book, outline_of(self.lesson)), Sitting(self.classroom.work)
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
