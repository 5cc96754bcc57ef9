"""Widgets that are on no display, and are drawn into a picture, a video or a PDF."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from hanoi.ui.panels.base.panel import Panel
from hanoi.ui.widgets.layouts import settle_layouts
from hanoi.ui.widgets.look import Look
from hanoi.ui.widgets.painted import Painted
from hanoi.ui.widgets.pixel_cache import Uncached
from hanoi.ui.widgets.style import palette, style_sheet


def show_off_screen(top: QWidget, look: Look) -> None:
    top.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
    top.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
    top.setStyleSheet(style_sheet(look))
    top.setPalette(palette(look.theme))
    top.show()


def get_ready_to_draw(top: QWidget, *left_out: type[QWidget]) -> None:
    """Lay it out without the panels' controls or these kinds of widget, and have it paint in vectors."""
    # Twice, since a panel that has been resized may show a button again.
    for _ in range(2):
        for widget in top.findChildren(QWidget):
            if isinstance(widget, Panel):
                widget.show_controls(False)
            elif isinstance(widget, left_out):
                widget.hide()
        settle_layouts()
    for painted in top.findChildren(Painted):
        painted.pixels = Uncached()
