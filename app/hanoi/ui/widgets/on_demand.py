"""A place in the window for something that is seldom there."""

from collections.abc import Callable
from pkgutil import resolve_name

from PySide6.QtWidgets import QVBoxLayout

from hanoi.state.classroom import Game
from hanoi.ui.widgets.look import Look
from hanoi.ui.widgets.view import View


class OnDemand(View):
    """Shows `module:Class` while it is needed. It is loaded only then, so that the window starts sooner."""

    works_hidden = True

    def __init__(self, game: Game, look: Look, needed: Callable[[], object], source: str, *arguments: object) -> None:
        super().__init__(game, look)
        self._needed, self._source, self._arguments = needed, source, arguments
        game.jobs.changed.connect(self.refresh)
        self.hide()

    def refresh(self) -> None:
        needed = bool(self._needed())
        if needed and not self.layout():
            frame = QVBoxLayout(self)
            frame.setContentsMargins(0, 0, 0, 0)
            frame.addWidget(resolve_name(f"hanoi.ui.{self._source}")(self.game, self.look, *self._arguments))
        self.setVisible(needed)
