"""Painting what points things out: the pegs that can take a disc, a suggested move, an outline."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from hanoi.core.position import Move
from hanoi.scene.discs import disc_box
from hanoi.scene.geometry import Geometry
from hanoi.scene.picture import Picture
from hanoi.scene.shapes import draw_arrow, draw_line, fill_round, pen
from hanoi.scene.theme import Theme


def paint_welcome(painter: QPainter, geometry: Geometry, theme: Theme, peg: int) -> None:
    inset = geometry.column * 0.02
    fill_round(
        painter, QRectF(*geometry.column_box(peg)).adjusted(inset, 0, -inset, 0), geometry.letter * 0.4, theme.tint
    )
    (x, y), size = geometry.hover(peg), min(geometry.air_thickness * 0.3, geometry.letter * 0.5)
    y -= geometry.air_thickness * 0.3
    draw_line(painter, [(x - size, y - size), (x, y), (x + size, y - size)], pen(theme.accent, size * 0.4))


def paint_suggestion(painter: QPainter, geometry: Geometry, theme: Theme, move: Move) -> None:
    width = max(3.0, geometry.letter * 0.17)
    (x0, y0), (x1, y1) = geometry.hover(move.src), geometry.hover(move.dst)
    arc = geometry.arc((x0, y0 - width * 3), (x1, y1 - width * 4))
    draw_arrow(painter, [(x0, y0 - width), *arc, (x1, y1 - width * 2.6)], theme.accent, width)


def paint_outline(painter: QPainter, geometry: Geometry, theme: Theme, picture: Picture) -> None:
    for peg, stack in enumerate(picture.resting):
        heights = [height for height, disc in enumerate(stack) if disc in picture.outlined]
        if heights:
            width = geometry.disc_width(picture.puzzle.rules.size(stack[heights[0]]))
            margin = max(3.0, geometry.letter * 0.14)
            box = disc_box(geometry.rest(peg, heights[0]), width, geometry.thickness * len(heights))
            painter.setPen(pen(theme.accent, margin * 0.65, dashed=True))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(box.adjusted(-margin, -margin, margin, margin * 0.3), margin * 2, margin * 2)
