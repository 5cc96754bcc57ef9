"""Which part of the map is in view, at any depth of zoom. Pure arithmetic."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property
from math import dist, sqrt

from hanoi.core.history import sierpinski
from hanoi.core.history.sierpinski import Spot, Triangle
from hanoi.core.history.timeline import Timeline
from hanoi.core.puzzle.position import Position
from hanoi.scene.geometry import Box, Point

Trace = list[tuple[int, Point]]
HEIGHT = sqrt(3) / 2
"""The height of an equilateral triangle whose side is 1."""
_FINE = 1 << 16
"""The centre of the view is a whole number of these fractions of a move, since a float would run out of digits."""
_MOST_ZOOMS = 80
_SMALLEST_TURN = 6
"""The smallest turn drawn, in pixels. The adjacent rule visits every position, so halving this triples its corners."""


@dataclass(frozen=True)
class Lens:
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
        return int(min(self.box[2] * 0.88, self.box[3] * 0.84 / HEIGHT)) << self.zoom

    @cached_property
    def _centre(self) -> Spot:
        return self.centre or (self._span * _FINE // 4,) * 2

    def pixels(self, moves: int) -> float:
        return moves * self._side / self._span

    def discs_within(self, pixels: int) -> int:
        """The most discs whose triangle is no wider than this."""
        return max(0, (self._span * pixels // max(self._side, 1)).bit_length() - 1)

    def point(self, spot: Spot) -> Point:
        left, right = (self.pixels(at * _FINE - middle) / _FINE for at, middle in zip(spot, self._centre, strict=True))
        x, y, width, height = self.box
        return x + width / 2 + (right - left) / 2, y + height / 2 + (left + right) * HEIGHT

    def sees(self, triangle: Triangle) -> bool:
        (x, y), size, (left, top, width, height) = self.point(triangle.top), self.pixels(1 << triangle.discs), self.box
        return left - size < x < left + width + size and top - 2 * size < y < top + height + size

    def is_near(self, point: Point) -> bool:
        """Whether a point is close enough to the view to draw to. A line to one much further off would be misplaced."""
        return dist(point, self.box[:2]) < 8 * max(self.box[2:])

    def panned(self, across: float, down: float) -> Lens:
        shifts = down / HEIGHT / 2 - across, down / HEIGHT / 2 + across
        left, right = (
            min(max(at - round(shift * _FINE) * self._span // self._side, 0), self._span * _FINE)
            for at, shift in zip(self._centre, shifts, strict=True)
        )
        return replace(self, centre=(left, right)) if self.zoom else self

    def can_zoom(self, direction: int) -> bool:
        return self.zoom > 0 if direction < 0 else self.zoom < min(self.discs - 1, _MOST_ZOOMS)

    def zoomed(self, direction: int, about: Point) -> Lens:
        """The view twice or half as large, with the point `about` staying where it is."""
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
        """The timeline's path in pixels. No stretch in sight is longer than the unzoomed map, so its ends are near."""
        trace: Trace = []
        finest = self.discs_within(_SMALLEST_TURN)
        for number, spot in sierpinski.trace(timeline, finest, self.discs - self.zoom, self.sees):
            point = self.point(spot)
            # One small triangle ends a single move from where the next begins.
            if not trace or dist(point, trace[-1][1]) > 1.5:
                trace.append((number, point))
        return trace
