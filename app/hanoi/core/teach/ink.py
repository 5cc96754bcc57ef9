"""What the pen has left on a page. A place is a share of the stage's width and height, so ink fits any resolution."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from math import ceil, hypot

COLOURS = ("red", "blue", "green", "black")
FULL = 10_000
"""The coordinate that stands for the whole width, or the whole height."""
MOST_POINTS = 30_000
"""The most points of ink that one page can hold."""

Place = tuple[int, int]


@dataclass(frozen=True)
class Stroke:
    colour: str
    points: tuple[Place, ...]

    def __hash__(self) -> int:
        """Hash only the ends and the length, to be quick: each autosave looks every stroke up."""
        return hash((self.points[0], self.points[-1], len(self.points)))

    @cached_property
    def bounds(self) -> tuple[int, int, int, int]:
        across, down = zip(*self.points, strict=True)
        return min(across), min(down), max(across), max(down)


Ink = tuple[Stroke, ...]


def point_count(ink: Iterable[Stroke]) -> int:
    return sum(len(stroke.points) for stroke in ink)


def _is_near(stroke: Stroke, start: Place, end: Place, reach: tuple[float, float]) -> bool:
    left, top, right, bottom = stroke.bounds
    (x, y), (other_x, other_y), (across, down) = start, end, reach
    if (x < left - across and other_x < left - across) or (x > right + across and other_x > right + across):
        return False
    return not ((y < top - down and other_y < top - down) or (y > bottom + down and other_y > bottom + down))


def _passes(stroke: Stroke, x: float, y: float, reach: tuple[float, float]) -> bool:
    # In these units the eraser is a circle of radius 1 about the origin.
    points = [((px - x) / reach[0], (py - y) / reach[1]) for px, py in stroke.points]
    for (ax, ay), (bx, by) in pairwise([points[0], *points]):
        dx, dy = bx - ax, by - ay
        share = min(max(-(ax * dx + ay * dy) / (dx * dx + dy * dy), 0), 1) if dx or dy else 0
        if hypot(ax + share * dx, ay + share * dy) <= 1:
            return True
    return False


def erased(ink: Ink, start: Place, end: Place, reach: tuple[float, float]) -> Ink:
    """The ink without the strokes that an eraser touches on its way. `reach` is its radius across and down."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    steps = max(1, ceil(hypot(dx / reach[0], dy / reach[1])))
    way = [(start[0] + dx * step / steps, start[1] + dy * step / steps) for step in range(1, steps + 1)]
    return tuple(
        stroke
        for stroke in ink
        if not (_is_near(stroke, start, end, reach) and any(_passes(stroke, x, y, reach) for x, y in way))
    )
