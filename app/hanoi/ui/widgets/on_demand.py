"""A place in the window for something that is seldom there."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, SignalInstance
from PySide6.QtWidgets import QVBoxLayout, QWidget

from hanoi.ui.widgets.layouts import join_tab_order
from hanoi.ui.widgets.look import Look
from hanoi.ui.widgets.painted import Painted


class OnDemand(Painted):
    """Shows a widget while it is needed. It is made only then, so that the window starts sooner."""

    works_hidden = True

    def __init__(
        self, look: Look, needed: Callable[[], object], make: Callable[[], QWidget], *signals: SignalInstance
    ) -> None:
        super().__init__(look)
        self.is_needed, self._make = needed, make
        self.follow(*signals)
        self.hide()

    def event(self, event: QEvent) -> bool:
        # A hidden widget is not shown with its window, but it is polished.
        if event.type() == QEvent.Type.Polish:
            self.refresh()
        return super().event(event)

    def refresh(self) -> None:
        needed = bool(self.is_needed())
        if needed and not self.layout():
            frame = QVBoxLayout(self)
            frame.setContentsMargins(0, 0, 0, 0)
            frame.addWidget(made := self._make())
            join_tab_order(self, made)
        self.setVisible(needed)
