"""Drawing the map of three-peg positions. Detail stops at the pixel, so any number of discs will do."""

from __future__ import annotations

from bisect import bisect_right
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from math import dist, sqrt

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath

from hanoi.core import sierpinski
from hanoi.core.position import PEG_NAMES, Position
from hanoi.core.puzzle import Puzzle
from hanoi.core.sierpinski import Spot, Triangle
from hanoi.core.timeline import Timeline
from hanoi.scene.geometry import Box, Point
from hanoi.scene.shapes import draw_flag, draw_line, fill_round, pen
from hanoi.scene.theme import Theme
from hanoi.scene.typeset import CENTRE, draw_text
from hanoi.text.language import tr

Trace = list[tuple[int, Point]]
_HEIGHT = sqrt(3) / 2
_FINE = 1 << 16
"""The centre of the view is kept in these parts of a move, as a whole number: a float would run out of digits."""
_MOST_ZOOMS = 80
_TILE = 260


def why_no_map(puzzle: Puzzle) -> str:
    fits = puzzle.pegs == 3 and puzzle.rules.discs_per_size == 1 and puzzle.discs
    return "" if fits else tr("The map is for 3 pegs, with one disc of each size.")


@dataclass(frozen=True)
class Lens:
    """Which part of the map fills a box."""

    box: Box
    discs: int
    zoom: int = 0
    centre: Spot | None = None

    @cached_property
    def _span(self) -> int:
        return (1 << self.discs) - 1

    @cached_property
    def _side(self) -> int:
        """The length of the whole triangle's side in pixels."""
        return int(min(self.box[2] * 0.88, self.box[3] * 0.84 / _HEIGHT)) << self.zoom

    @cached_property
    def _centre(self) -> Spot:
        return self.centre or (self._span * _FINE // 4,) * 2

    def pixels(self, moves: int) -> float:
        return moves * self._side / self._span

    @cached_property
    def finest(self) -> int:
        """The triangles of this many discs are too small to show anything inside."""
        return max(0, (self._span * 2 // max(self._side, 1)).bit_length() - 1)

    def point(self, spot: Spot) -> Point:
        left, right = (self.pixels(at * _FINE - middle) / _FINE for at, middle in zip(spot, self._centre, strict=True))
        x, y, width, height = self.box
        return x + width / 2 + (right - left) / 2, y + height / 2 + (left + right) * _HEIGHT

    def sees(self, triangle: Triangle) -> bool:
        (x, y), size, (left, top, width, height) = self.point(triangle.top), self.pixels(1 << triangle.discs), self.box
        return left - size < x < left + width + size and top - 2 * size < y < top + height + size

    def panned(self, across: float, down: float) -> Lens:
        shifts = down / _HEIGHT / 2 - across, down / _HEIGHT / 2 + across
        left, right = (
            min(max(at - round(shift * _FINE) * self._span // self._side, 0), self._span * _FINE)
            for at, shift in zip(self._centre, shifts, strict=True)
        )
        return replace(self, centre=(left, right)) if self.zoom else self

    def can_zoom(self, direction: int) -> bool:
        return self.zoom > 0 if direction < 0 else self.zoom < min(self.discs - 1, _MOST_ZOOMS)

    def zoomed(self, direction: int, about: Point) -> Lens:
        """Twice or half as large, with the point staying where it is."""
        if not self.can_zoom(direction):
            return self
        lens = replace(self, zoom=self.zoom + direction, centre=self._centre if self.zoom + direction else None)
        x, y, width, height = self.box
        share = -1.0 if direction > 0 else 0.5
        return lens.panned((about[0] - x - width / 2) * share, (about[1] - y - height / 2) * share)

    def centred(self, spot: Spot) -> Lens:
        return replace(self, centre=(spot[0] * _FINE, spot[1] * _FINE)) if self.zoom else self

    def position_at(self, point: Point, reach: float) -> Position | None:
        position = sierpinski.nearest(self.discs, lambda spot: dist(self.point(spot), point))
        near = dist(self.point(sierpinski.spot(position)), point) <= max(reach, self.pixels(1) * 0.6)
        return position if near else None

    def trace(self, timeline: Timeline) -> Trace:
        return [(number, self.point(spot)) for number, spot in sierpinski.trace(timeline, self.finest, self.sees)]


def _bridges(path: QPainterPath, top: Point, half: float, move: float) -> None:
    """The three moves of the largest disc, which join the thirds of a triangle."""
    for ends in (
        ((half - move, 0), (half, 0)),
        ((0, half - move), (0, half)),
        ((half, half - move), (half - move, half)),
    ):
        (x0, y0), (x1, y1) = ((top[0] + (right - left) / 2, top[1] + (left + right) * _HEIGHT) for left, right in ends)
        path.moveTo(x0, y0)
        path.lineTo(x1, y1)


@lru_cache(maxsize=16)
def _tile(half: float, move: float, levels: int) -> QPainterPath:
    path = QPainterPath()
    if levels:
        inner = _tile(half / 2, move, levels - 1)
        for across, down in ((0, 0), (-half / 2, half * _HEIGHT), (half / 2, half * _HEIGHT)):
            path.addPath(inner.translated(across, down))
        _bridges(path, (0, 0), half, move)
    elif (side := 2 * half - move) > 0.5:
        path.addPolygon(
            [QPointF(0, 0), QPointF(-side / 2, side * _HEIGHT), QPointF(side / 2, side * _HEIGHT), QPointF(0, 0)]
        )
    return path


def paint_graph(painter: QPainter, lens: Lens, theme: Theme) -> None:
    move, path, triangles, dots = lens.pixels(1), QPainterPath(), [Triangle(lens.discs)], []
    smallest = lens.finest + 1 if lens.finest else 0
    while triangles:
        triangle = triangles.pop()
        if not lens.sees(triangle):
            continue
        top, half = lens.point(triangle.top), lens.pixels(1 << triangle.discs) / 2
        if not triangle.discs:
            dots.append(top)
        elif half * 2 <= _TILE and move < 16:
            path.addPath(_tile(half, move, max(0, triangle.discs - smallest)).translated(*top))
        else:
            triangles += map(triangle.part, range(3))
            if half < 1e5 or move > 1:
                _bridges(path, top, half, move)
    # Only a pen of one pixel is quick enough for thousands of lines.
    painter.strokePath(path, pen(theme.muted, 1 if move < 16 else 2))
    radius = min(move * 0.13, 7)
    for x, y in dots:
        fill_round(painter, QRectF(x - radius, y - radius, 2 * radius, 2 * radius), radius, theme.muted)


def _clamped(points: list[Point], lens: Lens) -> list[Point]:
    """Far ends are pulled in along their line, or the painter would walk all of it."""
    middle, reach = (lens.box[0] + lens.box[2] / 2, lens.box[1] + lens.box[3] / 2), 4 * max(lens.box[2:])
    if not lens.zoom or all(dist(point, middle) < reach for point in points):
        return points
    kept: list[Point] = []
    for point in points:
        scale = min(1.0, reach * 1e3 / max(dist(point, middle), 1))
        kept.append((middle[0] + (point[0] - middle[0]) * scale, middle[1] + (point[1] - middle[1]) * scale))
    return kept


def _draw_way(painter: QPainter, points: list[Point], lens: Lens, colour: str, width: float) -> None:
    draw_line(painter, _clamped(points, lens), pen(colour, width if len(points) < 1500 else 1))


def paint_map(painter: QPainter, lens: Lens, puzzle: Puzzle, shortest: Trace, theme: Theme, px: float) -> None:
    """What does not depend on the step."""
    paint_graph(painter, lens, theme)
    _draw_way(painter, [point for _, point in shortest], lens, theme.path, px * 0.42)
    for peg, (across, down) in enumerate(((-1, 0.9), (0, -1.2), (1, 0.9))):
        x, y = lens.point(Triangle(lens.discs).corner(peg))
        label = QRectF(x + (across - 1) * px, y + (down - 0.75) * px, px * 2, px * 1.5)
        if QRectF(*lens.box).contains(label.center()):
            draw_text(painter, label, PEG_NAMES[peg], px * 1.2, theme.ink, bold=True, align=CENTRE)
    for position, is_goal in ((puzzle.start, False), (puzzle.goal, True)):
        x, y = lens.point(sierpinski.spot(position))
        if QRectF(*lens.box).contains(x, y):
            fill_round(painter, QRectF(x - px * 0.35, y - px * 0.35, px * 0.7, px * 0.7), 2, theme.ink)
            if is_goal:
                draw_flag(painter, QRectF(x, y - px * 1.7, px, px * 1.5), theme.ink)


def paint_progress(
    painter: QPainter, lens: Lens, trail: Trace, number: int, here: Spot, theme: Theme, px: float
) -> None:
    x, y = lens.point(here)
    behind = trail[: bisect_right(trail, number, key=lambda corner: corner[0])]
    _draw_way(painter, [*(point for _, point in behind), (x, y)], lens, theme.accent, px * 0.24)
    if QRectF(*lens.box).contains(x, y):
        fill_round(painter, QRectF(x - px / 2, y - px / 2, px, px), px / 2, theme.card, pen(theme.accent, px * 0.24))
