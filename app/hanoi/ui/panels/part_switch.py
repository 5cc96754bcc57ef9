"""The switch between the panels that make one view."""

from PySide6.QtWidgets import QHBoxLayout

from hanoi.core.teach.panels import PANELS, parts_of_view
from hanoi.state.board.board import Board
from hanoi.text.language import say
from hanoi.ui.widgets.buttons import Tab
from hanoi.ui.widgets.look import Look
from hanoi.ui.widgets.view import View


class PartSwitch(View):
    def __init__(self, board: Board, look: Look) -> None:
        super().__init__(board, look)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        self._tabs = {
            name: Tab(look, say(entry.title), f"{name}Part")
            for name, entry in PANELS.items()
            if len(parts_of_view(name)) > 1
        }
        for name, tab in self._tabs.items():
            tab.clicked.connect(lambda _checked=False, name=name: self._open(name))
            row.addWidget(tab)

    def _open(self, name: str) -> None:
        self.board.open_panel(name)
        self.refresh()

    def refresh(self) -> None:
        for name, tab in self._tabs.items():
            tab.setVisible(name in parts_of_view(self.board.panel))
            tab.setChecked(name == self.board.panel)
