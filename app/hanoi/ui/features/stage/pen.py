"""The pen. Its ink is part of the open page's progress."""

from PySide6.QtCore import QObject, Signal

from hanoi.core.phrase import Phrase
from hanoi.core.teach.ink import COLOURS, MOST_POINTS, Ink, Place, Stroke, erased, point_count
from hanoi.state.board.board import Board
from hanoi.state.open_lesson import OpenLesson

ERASER = "eraser"


class Pen(QObject):
    """No disc moves while it is on: the hand is locked, and a command that moves one puts the pen away."""

    changed = Signal()
    """It is on or off, or has another tool. The lesson says when the ink changes."""

    def __init__(self, board: Board, pages: OpenLesson, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._board, self._pages = board, pages
        self.is_on = False
        self.tool = COLOURS[0]
        """A colour, or the eraser."""
        self._past: list[Ink] = []
        self._undone: list[Ink] = []
        self._position: object = None
        """Where the discs were when the pen came out, or when the page came."""
        self._has_erased = False
        pages.turned.connect(self._begin_page)
        board.changed.connect(self._on_board_change)

    @property
    def ink(self) -> Ink:
        return self._pages.ink

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def switch(self, on: bool) -> None:
        if on == self.is_on:
            return
        board = self._board
        if on:
            board.settle()
        self.is_on, self._position = on, board.model.step.position
        self.tool = COLOURS[0] if self.tool == ERASER else self.tool
        refusal, board.hand.lock = board.hand.lock, Phrase("Put the pen away to move a disc") if on else None
        if board.feedback.notice and board.feedback.notice[0] is refusal:
            board.tell(None)
        self.changed.emit()

    def choose(self, tool: str) -> None:
        self.tool = tool
        self.changed.emit()

    def add(self, stroke: Stroke) -> None:
        if point_count((*self.ink, stroke)) > MOST_POINTS:
            self._board.tell(Phrase("This page is full of ink. Erase some first"))
        else:
            self._change((*self.ink, stroke))

    def begin_erasing(self) -> None:
        """Undo takes back a whole sweep."""
        self._has_erased = False

    def erase(self, start: Place, end: Place, reach: tuple[float, float]) -> None:
        if len(left := erased(self.ink, start, end, reach)) < len(self.ink):
            self._change(left, remembered=not self._has_erased)
            self._has_erased = True

    def clear(self) -> None:
        if self.ink:
            self._change(())
            self.choose(COLOURS[0] if self.tool == ERASER else self.tool)

    def undo(self) -> None:
        if self._past:
            self._undone.append(self.ink)
            self._change(self._past.pop(), remembered=False)

    def redo(self) -> None:
        if self._undone:
            self._past.append(self.ink)
            self._change(self._undone.pop(), remembered=False)

    def _change(self, ink: Ink, remembered: bool = True) -> None:
        if remembered:
            self._undone = []
            self._past.append(self.ink)
        self._pages.set_ink(ink)

    def _begin_page(self) -> None:
        self._past, self._undone, self._position = [], [], None

    def _on_board_change(self) -> None:
        if not self.is_on:
            return
        clock, position = self._board.clock, self._board.model.step.position
        if clock.flight or clock.playing or self._position not in (None, position):
            self.switch(False)
        self._position = position
