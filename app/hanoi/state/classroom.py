"""The board, the lesson being played, the class results, the checked program and the jobs."""

from pathlib import Path

from PySide6.QtCore import QObject, Signal

from hanoi.core.teach.work import Work
from hanoi.scene.picture import Picture
from hanoi.state.board.board import Board
from hanoi.state.board.caption import PendingMove, caption_of
from hanoi.state.board.picture import picture_of
from hanoi.state.checker import Checker
from hanoi.state.class_results import ClassResults
from hanoi.state.jobs import Jobs
from hanoi.state.lesson_player import LessonPlayer
from hanoi.state.open_lesson import OpenLesson
from hanoi.text.captions import Caption, Line, at_rest


class Classroom(QObject):
    changed = Signal()
    """Some part has."""
    program_opened = Signal(object)
    """With a program's file or its text. It has a screen of its own."""
    class_opened = Signal(object)
    """With some `ClassWork`, to be marked at the desk."""

    def __init__(self, work: Work, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.jobs = Jobs(self)
        self.board = Board(work.board, self.jobs, self)
        self.pages = OpenLesson(self.board, work, self)
        self.player = LessonPlayer(self.board, self.pages, self)
        self.results = ClassResults(self.board, self.jobs, work.results, self)
        self.checker = Checker(self.board, self.jobs, self)
        self.pages.turned.connect(self.checker.take_task_from_board)
        for part in (self.board, self.pages, self.player, self.results):
            part.changed.connect(self.changed)

    @property
    def work(self) -> Work:
        return Work(self.board.snapshot, self.pages.lesson, self.pages.index, self.results.counts, self.pages.progress)

    def open(self, work: Work) -> None:
        self.results.replace(work.results)
        self.pages.open(work)

    def open_program(self, program: Path | str) -> None:
        self.program_opened.emit(program)

    def picture(self, reduced_motion: bool = False) -> Picture:
        picture, page = picture_of(self.board, self._pending_move(), reduced_motion), self.pages.page
        return picture._replace(golden=True) if page and page.golden else picture

    def caption(self) -> Caption:
        board, page = self.board, self.pages.page
        caption = caption_of(board, self._pending_move(), advises=page is None)
        is_to_look_at = page and page.question and not (page.kind.is_by_hand or page.until or board.model.number)
        # “Move 6 discs from A to C” is no heading for a tower that is only asked about.
        if is_to_look_at and caption.headline == at_rest(board.model.timeline, board.model.step, None).headline:
            return caption._replace(headline=Line())
        return caption

    def _pending_move(self) -> PendingMove | None:
        board, feedback = self.board, self.board.feedback
        if board.hand.peg is not None or board.clock.flight or feedback.notice or feedback.hint or feedback.slip:
            return None
        return self.player.pending_move or self.checker.pending_move
