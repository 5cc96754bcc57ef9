"""What the pen has left on a page. A place is a share of the stage's width and height, so ink fits any resolution."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise
from math import ceil, hypot
from typing import NamedTuple

COLOURS = ("red", "blue", "green", "black")
FULL = 10_000
"""The whole width, or the whole height."""
MOST_POINTS = 30_000
"""On one page."""

Place = tuple[int, int]


class Stroke(NamedTuple):
    colour: str
    points: tuple[Place, ...]


Ink = tuple[Stroke, ...]


def point_count(ink: Iterable[Stroke]) -> int:
    return sum(len(stroke.points) for stroke in ink)


@lru_cache(maxsize=4096)
def _bounds(stroke: Stroke) -> tuple[int, int, int, int]:
    across, down = zip(*stroke.points, strict=True)
    return min(across), min(down), max(across), max(down)


def _passes(stroke: Stroke, x: float, y: float, reach: tuple[float, float]) -> bool:
    left, top, right, bottom = _bounds(stroke)
    if not (left - reach[0] <= x <= right + reach[0] and top - reach[1] <= y <= bottom + reach[1]):
        return False
    # In these units the eraser is a circle of radius 1 about the origin.
    points = [((px - x) / reach[0], (py - y) / reach[1]) for px, py in stroke.points]
    for (ax, ay), (bx, by) in pairwise([points[0], *points]):
        dx, dy = bx - ax, by - ay
        share = min(max(-(ax * dx + ay * dy) / (dx * dx + dy * dy), 0), 1) if dx or dy else 0
        if hypot(ax + share * dx, ay + share * dy) <= 1:
            return True
    return False


def erased(ink: Ink, start: Place, end: Place, reach: tuple[float, float]) -> Ink:
    """Without the strokes that an eraser touches on its way. `reach` is its radius across and down."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    steps = max(1, ceil(hypot(dx / reach[0], dy / reach[1])))
    way = [(start[0] + dx * step / steps, start[1] + dy * step / steps) for step in range(1, steps + 1)]
    return tuple(stroke for stroke in ink if not any(_passes(stroke, x, y, reach) for x, y in way))
