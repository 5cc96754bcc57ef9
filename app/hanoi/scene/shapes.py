"""Small shapes that the board and the panels share."""

from collections.abc import Sequence
from math import atan2, cos, sin

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from hanoi.scene.geometry import Point


def pen(colour: str | QColor, width: float, dashed: bool = False) -> QPen:
    result = QPen(QColor(colour), width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)
    if dashed:
        result.setDashPattern([1.6, 2.4])
    return result


def fill_round(painter: QPainter, box: QRectF, radius: float, colour: str | QColor, rim: QPen | None = None) -> None:
    painter.setPen(rim or Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colour))
    painter.drawRoundedRect(box, radius, radius)


def fill_rimmed(painter: QPainter, box: QRectF, radius: float, colour: str, rim: str, width: float) -> None:
    """For shapes that come by the dozen: two fills take half the time of a fill and a wide outline."""
    half = width / 2
    fill_round(painter, box.adjusted(-half, -half, half, half), radius + half, rim)
    fill_round(painter, box.adjusted(half, half, -half, -half), radius - half, colour)


def fill_polygon(painter: QPainter, points: Sequence[Point], colour: str | QColor) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colour))
    painter.drawPolygon([QPointF(*point) for point in points])


def draw_line(painter: QPainter, points: Sequence[Point], stroke: QPen) -> None:
    painter.setPen(stroke)
    painter.drawPolyline([QPointF(*point) for point in points])


def draw_arrow(painter: QPainter, points: Sequence[Point], colour: str, width: float, dashed: bool = False) -> None:
    draw_line(painter, points, pen(colour, width, dashed))
    (x0, y0), (x, y) = points[-2:]
    heading, reach = atan2(y - y0, x - x0), width * 2.6
    corners = [(x + reach * cos(heading + turn), y + reach * sin(heading + turn)) for turn in (0, 2.2, -2.2)]
    fill_polygon(painter, corners, colour)


def draw_chevron(painter: QPainter, middle: Point, reach: float, colour: str | QColor) -> None:
    """It points down."""
    x, y = middle
    draw_line(
        painter, [(x - reach, y - reach / 2), (x, y + reach / 2), (x + reach, y - reach / 2)], pen(colour, reach * 0.4)
    )


def draw_flag(painter: QPainter, box: QRectF, colour: str) -> None:
    left, top, width, height = box.left(), box.top(), box.width(), box.height()
    draw_line(painter, [(left, top), (left, top + height)], pen(colour, max(1.5, width * 0.13)))
    fill_polygon(painter, [(left, top), (left + width, top + height * 0.3), (left, top + height * 0.6)], colour)
