"""Draws any widget without a display, for a picture, a video, a preview or a PDF."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QPoint, Qt
from PySide6.QtGui import QImage, QImageWriter, QPaintEngine, QPainter, QPicture
from PySide6.QtWidgets import QGraphicsView, QWidget

from hanoi.core.phrase import Problem
from hanoi.files.disk import replacing
from hanoi.scene.painting import Drawing, paint_on
from hanoi.text.language import tr
from hanoi.ui.panels.base.panel import Panel
from hanoi.ui.widgets.dialogs import show_problem
from hanoi.ui.widgets.file_dialogs import ask_to_save
from hanoi.ui.widgets.layouts import settle_layouts
from hanoi.ui.widgets.look import Look
from hanoi.ui.widgets.painted import Painted, Uncached
from hanoi.ui.widgets.style import palette, style_sheet


def show_off_screen(top: QWidget, look: Look) -> None:
    """Close it afterwards."""
    top.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
    top.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    top.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
    top.setStyleSheet(style_sheet(look))
    top.setPalette(palette(look.theme))
    top.show()


def get_ready_to_draw(top: QWidget, *left_out: type[QWidget]) -> None:
    """Lay it out without the panels' controls or these kinds of widget, and have it paint in vectors."""
    # It takes two rounds, since a panel that has been resized may show a button again.
    for _ in range(2):
        for widget in top.findChildren(QWidget):
            if isinstance(widget, Panel):
                widget.show_controls(False)
            elif isinstance(widget, left_out):
                widget.hide()
        settle_layouts()
    for widget in top.findChildren(QWidget):
        if isinstance(widget, Painted):
            widget.pixels = Uncached()
        elif isinstance(widget, QGraphicsView):
            widget.setCacheMode(QGraphicsView.CacheModeFlag.CacheNone)


def render(top: QWidget, painter: QPainter, width: float) -> None:
    """Draw the widget as it stands, scaled to this width."""
    scale = width / top.width()
    painter.save()
    if painter.paintEngine().type() == QPaintEngine.Type.Pdf:
        # Rendered straight into a PDF, a widget becomes pixels.
        with QPainter(recording := QPicture()) as recorder:
            top.render(recorder, QPoint())
        scale *= recording.logicalDpiX() / painter.device().logicalDpiX()
        painter.scale(scale, scale)
        painter.drawPicture(0, 0, recording)
    else:
        painter.scale(scale, scale)
        top.render(painter, QPoint())
    painter.restore()


def as_image(size: tuple[int, int], draw: Drawing) -> QImage:
    image = QImage(*size, QImage.Format.Format_RGB32)
    paint_on(image, draw)
    return image


def png_of(image: QImage) -> bytes:
    """It is made in memory, because Qt's writers keep quiet about a full disk."""
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    QImageWriter(buffer, b"png").write(image)
    return bytes(buffer.data().data())


def save_picture(window: QWidget, look: Look) -> None:
    """Ask where to save the window as it is now."""
    data = png_of(window.grab().toImage())

    def write(path: Path) -> None:
        try:
            with replacing(path) as draft:
                draft.write_bytes(data)
        except Problem as problem:
            show_problem(problem, look, window)

    ask_to_save(window, tr("Export"), "*.png", Path("hanoi.png"), write)
