"""The open lesson's pages, what the class has done on each, and which one is on the board."""

from time import monotonic
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from hanoi.core.teach.grading import scores_on
from hanoi.core.teach.ids import new_id
from hanoi.core.teach.ink import Ink
from hanoi.core.teach.lesson import BoardSnapshot, Lesson, Page, Words
from hanoi.core.teach.page_limits import check_page_count
from hanoi.core.teach.program import Program
from hanoi.core.teach.progress import Answer, Attempt, Progress, drops_moves
from hanoi.core.teach.work import Work
from hanoi.state.board.board import Board
from hanoi.state.board.model import Bookmark

LONGEST_PAUSE_SECONDS = 120
"""A longer time with nothing done counts as this much: the class has probably left."""


class PageInUse(NamedTuple):
    """Kept together, so that work follows its page when pages are moved."""

    page: Page | None
    """None for a game outside any lesson."""
    progress: Progress = Progress()
    past: tuple[Bookmark, ...] = ()
    """Undo stays within a page."""
    solved: tuple[Attempt, ...] = ()
    """Attempts that did its task. They are kept even if undo takes them off the board."""


class OpenLesson(QObject):
    changed = Signal()
    turned = Signal()
    """Another page is about to come on the board, or the same one afresh."""
    putting_down = Signal()
    """The open page is about to be left or handed in, so whatever is still being judged on it must finish."""

    def __init__(self, board: Board, work: Work, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._board = board
        self.lesson: Lesson | None = None
        self.is_being_edited = False
        """Whether it is the editor that turns the pages."""
        self._past_before_lesson: list[Bookmark] = []
        self._take_up(work, [])
        board.hinted.connect(self.count_hint)
        board.changed.connect(self._count_time)
        board.model.moved.connect(self._keep_if_solved)

    @property
    def page(self) -> Page | None:
        return self._pages[self.index].page

    @property
    def answers(self) -> tuple[Answer, ...]:
        return self._pages[self.index].progress.answers

    @property
    def ink(self) -> Ink:
        return self._pages[self.index].progress.ink

    @property
    def open_progress(self) -> Progress:
        given = self.page.board.timeline.last if self.page else None
        earlier = tuple(attempt for attempt in self._board.model.earlier if attempt.timeline.last is not given)
        for solved in self._pages[self.index].solved:
            kept = (self._board.model.timeline, *(attempt.timeline for attempt in earlier))
            if all(drops_moves(solved.timeline, timeline) for timeline in kept):
                earlier += (solved,)
        return self._pages[self.index].progress._replace(earlier=earlier, current=None, seconds=round(self._seconds))

    @property
    def program(self) -> Program | None:
        return self._pages[self.index].progress.program

    def set_program(self, program: Program) -> None:
        self._note(self.open_progress._replace(program=program))

    @property
    def progress(self) -> tuple[Progress, ...]:
        return tuple(self.open_progress if at == self.index else each.progress for at, each in enumerate(self._pages))

    def open(self, work: Work) -> None:
        """Undo does not lead back into other work, except from a closed lesson to the board that it covered."""
        if work.lesson and not self.lesson:
            self._past_before_lesson = [*self._board.model.past, self._board.model.bookmark]
        self._take_up(work, [])

    def close(self) -> None:
        past, self._past_before_lesson = self._past_before_lesson, []
        self._take_up(Work(self._board.snapshot), past)

    def _take_up(self, work: Work, past: list[Bookmark]) -> None:
        pages = work.lesson.pages if work.lesson else (None,)
        self._pages = [PageInUse(page, work.progress_on(index)) for index, page in enumerate(pages)]
        self._pages[work.page] = self._pages[work.page]._replace(past=tuple(past))
        self.lesson = work.lesson
        self._enter(work.page, work.board)

    def turn_to(self, index: int, board: BoardSnapshot | None = None) -> None:
        """Show a page as it begins, or else as `board`. The class's attempt on it is still there."""
        self._leave()
        self._enter_with_attempt(index, board)

    def put_down(self) -> None:
        self._board.settle()
        self.putting_down.emit()

    def _leave(self) -> None:
        self.put_down()
        model, given = self._board.model, self.page.board.timeline.last if self.page else None
        is_own = model.timeline.is_attempt and model.timeline.last is not given
        progress = self.open_progress._replace(current=Attempt(model.timeline, model.number) if is_own else None)
        self._pages[self.index] = self._pages[self.index]._replace(progress=progress, past=tuple(model.past))

    def _enter_with_attempt(self, index: int, board: BoardSnapshot | None = None) -> None:
        page, progress, *_ = self._pages[index]
        assert page
        board = board or page.board
        if attempt := progress.current:
            board = board._replace(timeline=attempt.timeline, step=attempt.step)
        self._enter(index, board)

    def _enter(self, index: int, board: BoardSnapshot) -> None:
        _, progress, past, _ = self._pages[index]
        self.index, self._seconds, self._counted_until = index, float(progress.seconds), monotonic()
        self.turned.emit()
        self._board.replace(board, progress.earlier, list(past))
        self.changed.emit()

    def _note(self, progress: Progress) -> None:
        self._pages[self.index] = self._pages[self.index]._replace(progress=progress)
        self._count_time()
        self.changed.emit()

    def add_answer(self, answer: Answer) -> None:
        progress = self.open_progress
        self._note(progress._replace(answers=(*progress.answers, answer)))

    def set_ink(self, ink: Ink) -> None:
        self._note(self.open_progress._replace(ink=ink))

    def count_hint(self) -> None:
        progress = self.open_progress
        self._note(progress._replace(hints=progress.hints + 1))

    def _keep_if_solved(self) -> None:
        in_use, timeline = self._pages[self.index], self._board.model.timeline
        if not (in_use.page and in_use.page.kind.is_by_hand and timeline.last.first == timeline.length):
            return
        attempt = Attempt(timeline, timeline.length)
        if scores_on(in_use.page, [attempt]) and all(each.timeline.last is not timeline.last for each in in_use.solved):
            self._pages[self.index] = in_use._replace(solved=(*in_use.solved, attempt))

    def _count_time(self) -> None:
        now = monotonic()
        self._seconds += min(now - self._counted_until, LONGEST_PAUSE_SECONDS)
        self._counted_until = now

    # Editing

    def add_page(self) -> None:
        """The board as it stands becomes a page after the open one."""
        self._board.settle()
        board = self._board.snapshot
        page = Page(board, id=new_id())
        if self.lesson:
            self.insert_page(self.index + 1, PageInUse(page))
        else:
            self.open(Work(board, Lesson("", (page,), id=new_id()), progress=self.progress))

    def insert_page(self, index: int, inserted: PageInUse) -> None:
        check_page_count(len(self._pages) + 1)
        self._leave()
        self._pages.insert(index, inserted)
        self._rebuild_lesson()
        self._enter_with_attempt(index)

    def remove_page(self) -> PageInUse:
        self._leave()
        removed = self._pages.pop(self.index)
        self._rebuild_lesson()
        self._enter_with_attempt(min(self.index, len(self._pages) - 1))
        return removed

    def move_page(self, direction: int) -> None:
        self._leave()
        self._pages.insert(self.index + direction, self._pages.pop(self.index))
        self._rebuild_lesson()
        self._enter_with_attempt(self.index + direction)

    def rewrite(self, title: Words, page: Page) -> None:
        """Give the lesson a title, and replace the open page. An attempt at its old board becomes an earlier one."""
        assert self.page
        old = self.page.board
        if page.board != old:
            self._leave()
        in_use = self._pages[self.index]._replace(page=page)
        if (page.board.timeline, page.board.step) != (old.timeline, old.step):
            progress = self._pages[self.index].progress
            earlier = (*progress.earlier, progress.current) if progress.current else progress.earlier
            in_use = PageInUse(page, progress._replace(earlier=earlier, current=None), solved=in_use.solved)
        self._pages[self.index] = in_use
        self._rebuild_lesson(title)
        if page.board == old:
            self.changed.emit()
        else:
            self._enter_with_attempt(self.index)

    def _rebuild_lesson(self, title: Words | None = None) -> None:
        assert self.lesson
        pages = tuple(each.page for each in self._pages if each.page)
        self.lesson = self.lesson._replace(title=self.lesson.title if title is None else title, pages=pages)
