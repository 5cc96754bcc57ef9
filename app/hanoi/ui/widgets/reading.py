"""Reading a painted widget by keyboard: Tab reaches it, and Up and Down go through its description."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QWidget

from hanoi.lazy import on_first_use
from hanoi.scene.shapes import pen
from hanoi.ui.widgets.look import Look

with on_first_use():
    from hanoi.ui.widgets import speech


_DIRECTIONS = {Qt.Key.Key_Up.value: -1, Qt.Key.Key_Down.value: 1}


class LineReader:
    """A widget with one of these as its `reading` is only read, so it leaves other keys to the window."""

    def __init__(self) -> None:
        self._lines: list[str] = []
        self._at = -1

    @staticmethod
    def wants(event: QKeyEvent) -> bool:
        return event.key() in _DIRECTIONS

    def read_on(self, description: str, event: QKeyEvent) -> None:
        lines = description.split("\n" if "\n" in description else "; ")
        event.setAccepted(self.wants(event))
        if event.isAccepted():
            at = self._at if lines == self._lines else -1
            self._lines, self._at = lines, min(max(at + _DIRECTIONS[event.key()], 0), len(lines) - 1)
            speech.announce(lines[self._at])


def paint_focus_ring(painter: QPainter, widget: QWidget, look: Look) -> None:
    painter.setPen(pen(look.theme.accent, 3))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(QRectF(widget.contentsRect()).adjusted(1.5, 1.5, -1.5, -1.5), look.px(12), look.px(12))
