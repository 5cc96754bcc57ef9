"""What the stage shows besides the board."""

from time import monotonic

from PySide6.QtCore import QObject, Signal

from hanoi.core.teach.panels import OVERVIEW
from hanoi.state.board.board import Board
from hanoi.state.open_lesson import OpenLesson
from hanoi.state.stage.pen import Pen
from hanoi.state.stage.timer import Timer

_ON_CARDS = ("formula", "pegs")
"""The answers that have a card in the overview. The count is beside the counter."""


class Stage(QObject):
    changed = Signal()

    def __init__(self, board: Board, pages: OpenLesson, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._board, self._pages = board, pages
        self.pen, self.timer = Pen(board, pages, self), Timer(self)
        self.shows_play_bar = False
        self._choice: tuple[str, bool] | None = None
        """A panel that the teacher has brought out or put away."""
        self._began = monotonic()
        self.pen.changed.connect(self.changed)
        pages.turned.connect(self._forget_choice)

    @property
    def seconds_presented(self) -> int:
        """Since the stage was first shown."""
        return int(monotonic() - self._began)

    @property
    def _chosen(self) -> bool | None:
        return self._choice[1] if self._choice and self._choice[0] == self._board.panel else None

    @property
    def cards(self) -> tuple[str, ...]:
        """A lesson's page shows of the overview only what it reveals there."""
        page = self._pages.page
        if not page or self._board.panel != OVERVIEW or self._chosen is not None:
            return ()
        return tuple(answer for answer in _ON_CARDS if answer in page.reveal)

    @property
    def shows_panel(self) -> bool:
        if self._chosen is not None:
            return self._chosen
        return not self._pages.page or self._board.panel != OVERVIEW

    @property
    def shows_view(self) -> bool:
        return self.shows_panel or bool(self.cards)

    def toggle_view(self) -> None:
        self._choice = self._board.panel, not self.shows_view
        self.changed.emit()

    def open_panel(self, name: str) -> None:
        self._choice = name, True
        self._board.open_panel(name)

    def toggle_play_bar(self) -> None:
        self.shows_play_bar = not self.shows_play_bar
        self.changed.emit()

    def _forget_choice(self) -> None:
        self._choice = None
