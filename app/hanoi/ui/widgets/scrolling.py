"""Room that scrolls when it is short, and moving it under a finger."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtWidgets import QAbstractScrollArea, QFrame, QPlainTextEdit, QScrollArea, QWidget


def scroll_area(inside: QWidget) -> QScrollArea:
    # Asking Qt for its own viewport would have PySide build every class of widget, which is slow.
    area, viewport = QScrollArea(), QWidget()
    area.setViewport(viewport)
    area.setWidget(inside)
    area.setWidgetResizable(True)
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    inside.setAutoFillBackground(False)
    viewport.setAutoFillBackground(False)
    return area


class Swipe:
    """Moves a scroll area's contents along with a finger."""

    def __init__(self, area: QAbstractScrollArea) -> None:
        self._across, self._down = area.horizontalScrollBar(), area.verticalScrollBar()
        self._first = self._across.value(), self._down.value()
        # A plain text scrolls by lines, everything else by pixels.
        self._row = area.fontMetrics().lineSpacing() if isinstance(area, QPlainTextEdit) else 1
        self._moved = QPointF()

    def __call__(self, by: QPointF) -> None:
        self._moved += by
        self._across.setValue(self._first[0] - round(self._moved.x()))
        self._down.setValue(self._first[1] - round(self._moved.y() / self._row))
