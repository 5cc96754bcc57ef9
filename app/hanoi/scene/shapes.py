"""Rounded boxes, lines, arrows, flags and stars."""

from collections.abc import Sequence
from math import atan2, cos, pi, sin

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from hanoi.scene.geometry import Point
from hanoi.scene.theme import Theme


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
    """Fill a rounded box with a rim. It uses two fills, which take half the time of a fill and a wide outline."""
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
    """Draw a chevron that points down."""
    x, y = middle
    draw_line(
        painter, [(x - reach, y - reach / 2), (x, y + reach / 2), (x + reach, y - reach / 2)], pen(colour, reach * 0.4)
    )


def draw_flag(painter: QPainter, box: QRectF, colour: str) -> None:
    left, top, width, height = box.left(), box.top(), box.width(), box.height()
    draw_line(painter, [(left, top), (left, top + height)], pen(colour, max(1.5, width * 0.13)))
    fill_polygon(painter, [(left, top), (left + width, top + height * 0.3), (left, top + height * 0.6)], colour)


_GOLD, _GOLD_EDGE = "#f5b31d", "#9a6a00"


def paint_star(painter: QPainter, middle: QPointF, radius: float, earned: bool, theme: Theme) -> None:
    reaches = (radius * (0.47 if corner % 2 else 1) for corner in range(10))
    corners = [middle + QPointF(sin(pi * at / 5), 0.08 - cos(pi * at / 5)) * reach for at, reach in enumerate(reaches)]
    painter.setPen(pen(_GOLD_EDGE if earned else theme.muted, max(1.2, radius * 0.06)))
    painter.setBrush(QColor(_GOLD if earned else theme.card))
    painter.drawPolygon(corners)


def paint_stars(painter: QPainter, box: QRectF, earned: int, theme: Theme, middle_scale: float = 1) -> None:
    largest = min(box.height() / 2, box.width() / 6.6)
    for place in range(3):
        radius = largest if place == 1 else largest / middle_scale
        middle = box.center() + QPointF((place - 1) * (largest + radius) * 1.12, largest - radius)
        paint_star(painter, middle, radius, place < earned, theme)


def paint_cup(painter: QPainter, box: QRectF, earned: bool, theme: Theme) -> None:
    painter.save()
    painter.translate(box.center())
    painter.scale(*[min(box.width(), box.height()) / 24] * 2)
    edge = pen(_GOLD_EDGE if earned else theme.muted, 0.9)
    for side in (-1, 1):
        draw_line(painter, [(side * x, y) for x, y in ((7, -8), (11, -8), (10.5, -4), (8.5, -1.5), (5, 0))], edge)
    half = (7.5, -11), (7.3, -5), (6, -1), (3.8, 2), (1.3, 3.5), (1.3, 7), (5, 8.5), (5, 11)
    painter.setBrush(QColor(_GOLD if earned else theme.card))
    painter.drawPolygon([QPointF(x, y) for x, y in (*half, *((-x, y) for x, y in reversed(half)))])
    painter.restore()
