"""Opening a painter safely: one left open by an exception crashes Qt."""

from collections.abc import Callable

from PySide6.QtGui import QPaintDevice, QPainter

Drawing = Callable[[QPainter], None]


def paint_on(device: QPaintDevice, draw: Drawing) -> None:
    with QPainter(device) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        draw(painter)
