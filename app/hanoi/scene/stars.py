"""Stars. One that is not earned is hollow, so that colour is not needed to tell."""

from math import cos, pi, sin

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from hanoi.core.teach.grading import MOST_STARS
from hanoi.scene.shapes import pen
from hanoi.scene.theme import Theme

_GOLD, _GOLD_EDGE = "#f5b31d", "#9a6a00"


def paint_star(painter: QPainter, middle: QPointF, radius: float, earned: bool, theme: Theme) -> None:
    reaches = (radius * (0.47 if corner % 2 else 1) for corner in range(10))
    corners = [middle + QPointF(sin(pi * at / 5), 0.08 - cos(pi * at / 5)) * reach for at, reach in enumerate(reaches)]
    painter.setPen(pen(_GOLD_EDGE if earned else theme.muted, max(1.2, radius * 0.06)))
    painter.setBrush(QColor(_GOLD if earned else theme.card))
    painter.drawPolygon(corners)


def paint_stars(painter: QPainter, box: QRectF, earned: int, theme: Theme, middle_scale: float = 1) -> None:
    largest = min(box.height() / 2, box.width() / 6.6)
    for place in range(MOST_STARS):
        radius = largest if place == 1 else largest / middle_scale
        middle = box.center() + QPointF((place - 1) * (largest + radius) * 1.12, largest - radius)
        paint_star(painter, middle, radius, place < earned, theme)
