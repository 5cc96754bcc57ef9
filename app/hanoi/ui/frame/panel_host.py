"""Holds the panel that is open, under any cards. This is the one place where a panel's module is loaded."""

from importlib import import_module

from PySide6.QtWidgets import QVBoxLayout, QWidget

from hanoi.state.classroom import Classroom
from hanoi.state.storage.preferences import Preferences
from hanoi.ui.panels.base.panel import Panel
from hanoi.ui.widgets.layouts import join_tab_order
from hanoi.ui.widgets.look import Look


class PanelHost(QWidget):
    def __init__(self, classroom: Classroom, preferences: Preferences, look: Look, *cards: QWidget) -> None:
        super().__init__()
        self._parts, self._look = (classroom, preferences, look), look
        self._panels: dict[str, Panel] = {}
        self.shelf = QVBoxLayout(self)
        self.shelf.setContentsMargins(0, 0, 0, 0)
        for card in cards:
            self.shelf.addWidget(card)

    def panel(self, name: str) -> Panel:
        """The panel `tree` is the class `TreePanel` in `panels/tree.py`."""
        if name not in self._panels:
            make = getattr(import_module(f"hanoi.ui.panels.{name}"), f"{name.title()}Panel")
            self._panels[name] = panel = make(name, *self._parts)
            self.shelf.addWidget(panel, 1)
            if self.isVisible():
                join_tab_order(self, panel)
        return self._panels[name]

    def show_panel(self, name: str | None) -> None:
        """The others are hidden, and do no work meanwhile."""
        opened = self.panel(name) if name else None
        for panel in self._panels.values():
            if panel is not opened:
                panel.hide()
        if opened:
            opened.show()
            opened.setMinimumHeight(self._look.px(opened.least_height()))
