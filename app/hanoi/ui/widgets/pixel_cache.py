"""Painting a widget from the picture that it last made."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QWidget

from hanoi.scene.painting import Drawing, paint_on


class PixelCache:
    """For widgets that seldom change: drawing in Python costs ten times as much as copying pixels."""

    def __init__(self) -> None:
        self._key: object = None
        self._pixels = QPixmap()

    def picture(self, widget: QWidget, state: object, draw: Drawing) -> QPixmap:
        size, ratio = widget.size(), widget.devicePixelRatioF()
        if (key := (state, size, ratio, widget.hasFocus())) != self._key:
            self._key, self._pixels = key, QPixmap(size * ratio)
            self._pixels.setDevicePixelRatio(ratio)
            self._pixels.fill(Qt.GlobalColor.transparent)
            paint_on(self._pixels, draw)
        return self._pixels

    def draw(self, painter: QPainter, widget: QWidget, state: object, draw: Drawing) -> None:
        painter.drawPixmap(0, 0, self.picture(widget, state, draw))

    def paint(self, widget: QWidget, state: object, draw: Drawing) -> None:
        with QPainter(widget) as painter:
            self.draw(painter, widget, state, draw)


class Uncached(PixelCache):
    """Keeps an SVG or a PDF in vectors, and an enlarged picture sharp."""

    def draw(self, painter: QPainter, widget: QWidget, state: object, draw: Drawing) -> None:
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        draw(painter)
        painter.restore()
