"""Painting discs. Detail falls away as they get thinner: shine, then number, then the rounded ends."""

from collections.abc import Callable
from functools import cache, lru_cache
from math import ceil

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QLinearGradient, QPainter, QPixmap
from PySide6.QtWidgets import QWidget

from hanoi.core.puzzle.position import Position
from hanoi.core.rules.base import Rules
from hanoi.scene.geometry import Geometry, Point
from hanoi.scene.painting import paint_on
from hanoi.scene.shapes import fill_round
from hanoi.scene.theme import DiscColours, disc_colours
from hanoi.scene.typeset import font

_THINNEST_SHADED = 24
_THINNEST_NUMBERED = 11
_THINNEST_ROUNDED = 3
_MOST_BANDS = 180
_OFF_SCREEN = Qt.WidgetAttribute.WA_DontShowOnScreen


def colours_of(disc: int, rules: Rules, sizes: int, golden: bool = False) -> DiscColours:
    return disc_colours(rules.size(disc), sizes, rules.twin(disc) if rules.shades > 1 else None, golden)


def _shading(box: QRectF, colours: DiscColours) -> QLinearGradient:
    shading = QLinearGradient(box.topLeft(), box.bottomLeft())
    shading.setColorAt(0, colours.shine)
    shading.setColorAt(0.7, colours.face)
    return shading


@lru_cache(maxsize=1024)
def _lettering(label: str, px: int) -> tuple[QFont, float, float]:
    """The font for a label, and the offsets across and down from its middle to where its text starts."""
    face = font(px, bold=True)
    metrics = QFontMetricsF(face)
    return face, -metrics.horizontalAdvance(label) / 2, metrics.capHeight() / 2


def paint_disc(painter: QPainter, box: QRectF, colours: DiscColours, label: str) -> None:
    height = box.height()
    edge = min(2.5, max(1.0, height * 0.04))
    radius = min(height * 0.42, box.width() / 2)
    # Two fills take half the time of a fill and an outline.
    fill_round(painter, box, radius, colours.edge)
    painter.setBrush(_shading(box, colours) if height >= _THINNEST_SHADED else colours.face)
    painter.drawRoundedRect(box.adjusted(edge, edge, -edge, -edge), radius - edge, radius - edge)
    px = min(max(height * 0.6, min(height * 0.9, 16)), box.width() * 1.5 / len(label or " "))
    if label and px >= 9:
        (face, across, down), middle = _lettering(label, round(px)), box.center()
        painter.setFont(face)
        painter.setPen(QColor(colours.ink))
        painter.drawText(round(middle.x() + across), round(middle.y() + down), label)


def disc_box(foot: Point, width: float, thickness: float) -> QRectF:
    return QRectF(foot[0] - width / 2, foot[1] - thickness, width, thickness)


@lru_cache(maxsize=8)
def _looks(geometry: Geometry, rules: Rules, golden: bool) -> list[tuple[float, DiscColours]]:
    """Each disc's width and colours, by its number."""
    discs = range(1, geometry.sizes * rules.shades + 1)
    # Dark twins thinner than a line would only make a moiré.
    plain = geometry.thickness < _THINNEST_ROUNDED or rules.shades == 1
    looks = [
        (
            geometry.disc_width(rules.size(disc)),
            disc_colours(rules.size(disc), geometry.sizes, None if plain else rules.twin(disc), golden),
        )
        for disc in discs
    ]
    return looks[:1] + looks


def paint_stack(
    painter: QPainter, geometry: Geometry, rules: Rules, stack: tuple[int, ...], foot: Point, golden: bool = False
) -> None:
    (x, floor), thickness, looks = foot, geometry.thickness, _looks(geometry, rules, golden)
    if thickness < _THINNEST_ROUNDED:
        _paint_cone(painter, stack, foot, thickness, looks)
        return
    # Copied pixels are as sharp as drawing only on the screen, where nothing is scaled.
    device = painter.device()
    is_on_screen = isinstance(device, QWidget) and not device.window().testAttribute(_OFF_SCREEN)
    ratio = device.devicePixelRatioF() if is_on_screen else None
    for height, disc in enumerate(stack):
        under = floor - height * thickness
        if ratio:
            pixels = _sprites(geometry, rules, golden, ratio)(disc)
            left, top = round(x * ratio - pixels.width() / 2), round(under * ratio) - pixels.height()
            painter.drawPixmap(QPointF(left / ratio, top / ratio), pixels)
        else:
            _paint_resting(painter, disc_box((x, under), looks[disc][0], thickness), looks[disc][1], rules.label(disc))


@lru_cache(maxsize=3)
def _sprites(geometry: Geometry, rules: Rules, golden: bool, ratio: float) -> Callable[[int], QPixmap]:
    """A function that gives each resting disc as a pixmap, drawn once: copying is five times quicker than drawing."""

    @cache
    def sprite(disc: int) -> QPixmap:
        width, colours = _looks(geometry, rules, golden)[disc]
        # Whole pixels, rounded up so that no gap opens between two discs.
        pixels = QPixmap(2 * round(width * ratio / 2), ceil(geometry.thickness * ratio))
        pixels.setDevicePixelRatio(ratio)
        pixels.fill(Qt.GlobalColor.transparent)
        box = QRectF(QPointF(), pixels.deviceIndependentSize())
        paint_on(pixels, lambda painter: _paint_resting(painter, box, colours, rules.label(disc)))
        return pixels

    return sprite


def _paint_resting(painter: QPainter, box: QRectF, colours: DiscColours, label: str) -> None:
    if box.height() >= _THINNEST_NUMBERED:
        paint_disc(painter, box, colours, label)
    else:
        fill_round(painter, box, box.height() / 2, colours.edge)
        fill_round(painter, box.adjusted(0.8, 0.15, -0.8, -0.7), box.height() / 2, colours.face)


def _paint_cone(
    painter: QPainter, stack: tuple[int, ...], foot: Point, thickness: float, looks: list[tuple[float, DiscColours]]
) -> None:
    """Paint a stack of very thin discs as bands that may stand for several each, with a dark rim to show the shape."""
    x, floor = round(foot[0]), round(foot[1])
    top = max(2, round(len(stack) * thickness))
    bands = min(top, ceil(len(stack) * min(1.0, _MOST_BANDS / len(looks))))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    lower = 0
    for band in range(bands):
        width, colours = looks[stack[band * len(stack) // bands]]
        upper, half = (band + 1) * top // bands, ceil(width / 2)
        painter.fillRect(x - half, floor - upper, 2 * half, upper - lower, colours.edge)
        painter.fillRect(x - half + 1, floor - upper, 2 * half - 2, upper - lower, colours.face)
        lower = upper
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)


def paint_stacks(painter: QPainter, geometry: Geometry, rules: Rules, position: Position, golden: bool = False) -> None:
    for stack, foot in zip(position, geometry.feet, strict=True):
        paint_stack(painter, geometry, rules, stack, foot, golden)
