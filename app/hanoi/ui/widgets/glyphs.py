"""The small pictures on buttons."""

from math import cos, radians, sin

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QPushButton

from hanoi.scene.geometry import Point
from hanoi.scene.painting import paint_on
from hanoi.scene.shapes import draw_arrow, draw_line, fill_polygon, pen
from hanoi.ui.widgets.look import Look

_ICON_PIXELS = 128


def _arc(x: float, y: float, radius: float, first: int, last: int) -> list[Point]:
    return [(x + radius * cos(radians(at)), y + radius * sin(radians(at))) for at in range(first, last, 10)]


# Icons in a square from -10 to 10: filled shapes, strokes and arrows.
_FILLED: dict[str, list[list[Point]]] = {
    "play": [[(-6, -10), (11, 0), (-6, 10)]],
    "pause": [[(x, -9), (x + 6, -9), (x + 6, 9), (x, 9)] for x in (-8, 2)],
    "forward": [[(-5, -9), (9, 0), (-5, 9)]],
    "back": [[(5, -9), (-9, 0), (5, 9)]],
    "end": [[(-9, -8), (5, 0), (-9, 8)], [(5, -8), (8, -8), (8, 8), (5, 8)]],
    "start": [[(9, -8), (-5, 0), (9, 8)], [(-5, -8), (-8, -8), (-8, 8), (-5, 8)]],
}
_STROKED: dict[str, list[list[Point]]] = {
    "minus": [[(-6, 0), (6, 0)]],
    "plus": [[(-6, 0), (6, 0)], [(0, -6), (0, 6)]],
    "menu": [[(-8, y), (8, y)] for y in (-6, 0, 6)],
    "notes": [[(-7, -9), (7, -9), (7, 9), (-7, 9), (-7, -9)], [(-3, -3), (3, -3)], [(-3, 3), (3, 3)]],
    "views": [[(x, y), (x + 6, y), (x + 6, y + 6), (x, y + 6), (x, y)] for x in (-8, 2) for y in (-8, 2)],
    "hint": [[(-3, 5), *_arc(0, -3, 7, 125, 416), (3, 5), (-3, 5)], [(-2, 9), (2, 9)]],
    "inside": [_arc(-2, -2, 7, 0, 361), [(3, 3), (9, 9)]],
    "handIn": [[(-9, 2), (-9, 9), (9, 9), (9, 2)]],
    "close": [[(-6, -6), (6, 6)], [(-6, 6), (6, -6)]],
}
_TURN = [(-3, 8), *reversed(_arc(3, 2, 6, -90, 91)), (-4, -4)]
_ARROWS: dict[str, list[Point]] = {
    "undo": list(_TURN),
    "redo": [(-x, y) for x, y in _TURN],
    "restart": _arc(0, 1, 7.5, -20, 260),
    "handIn": [(0, 4), (0, -5)],
}


def paint_glyph(painter: QPainter, glyph: str, ink: str) -> None:
    """Around the origin."""
    for shape in _FILLED.get(glyph, ()):
        fill_polygon(painter, shape, ink)
    for stroke in _STROKED.get(glyph, ()):
        draw_line(painter, stroke, pen(ink, 2))
    if glyph in _ARROWS:
        draw_arrow(painter, _ARROWS[glyph], ink, 2.3)


def set_glyph(button: QPushButton, glyph: str, look: Look) -> QPushButton:
    """A picture beside a button's words, for those who can't read them yet."""

    def picture(ink: str) -> QPixmap:
        def draw(painter: QPainter) -> None:
            painter.translate(_ICON_PIXELS * 0.43, _ICON_PIXELS / 2)
            painter.scale(_ICON_PIXELS / 29, _ICON_PIXELS / 29)
            paint_glyph(painter, glyph, ink)

        (pixels := QPixmap(_ICON_PIXELS, _ICON_PIXELS)).fill(Qt.GlobalColor.transparent)
        paint_on(pixels, draw)
        return pixels

    icon = QIcon(picture(look.theme.on_accent if button.property("role") == "main" else look.theme.accent))
    icon.addPixmap(picture(look.theme.muted), QIcon.Mode.Disabled)
    button.setIcon(icon)
    return button
