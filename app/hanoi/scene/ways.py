"""Painting the allowed ways under the pegs: short arrows between neighbours, and longer ones in lanes below."""

from itertools import combinations
from typing import NamedTuple

from PySide6.QtGui import QPainter

from hanoi.core.puzzle.position import Arrow
from hanoi.core.puzzle.puzzle import Puzzle
from hanoi.scene.geometry import Geometry
from hanoi.scene.pegs import letter_box
from hanoi.scene.shapes import draw_arrow
from hanoi.scene.theme import Theme


class Ways(NamedTuple):
    allowed: frozenset[Arrow]
    lanes: dict[Arrow, int]
    """The lane under the letters for each pair of pegs, left one first, that is joined past a peg between them."""

    @property
    def lane_count(self) -> int:
        return max(self.lanes.values(), default=-1) + 1


def ways_of(puzzle: Puzzle) -> Ways | None:
    """The allowed directions and their lanes, or None if the rules forbid no direction."""
    if not puzzle.rules.is_directed(puzzle.pegs):
        return None
    allowed, lanes = puzzle.rules.arrows(puzzle.pegs), dict[Arrow, int]()
    for left, right in sorted(combinations(range(puzzle.pegs), 2), key=lambda pair: pair[1] - pair[0]):
        if right - left > 1 and {(left, right), (right, left)} & allowed:
            taken = {lane for (first, last), lane in lanes.items() if first < right and left < last}
            lanes[left, right] = min(set(range(len(taken) + 1)) - taken)
    return Ways(allowed, lanes)


def paint_ways(painter: QPainter, geometry: Geometry, theme: Theme, ways: Ways, floor: float) -> None:
    letter, width = geometry.letter, geometry.letter * 0.1
    for src, dst in ways.allowed:
        start, end = letter_box(geometry, src).center(), letter_box(geometry, dst).center()
        onward = 1 if dst > src else -1
        if abs(src - dst) == 1:
            y = start.y() - (onward * letter * 0.26 if (dst, src) in ways.allowed else 0)
            gap = onward * max(geometry.column * 0.33, min(letter * 1.3, geometry.column * 0.4))
            path = [(start.x() + gap, y), (end.x() - gap, y)]
        else:
            top, lane = start.y() + letter * 0.95, ways.lanes[min(src, dst), max(src, dst)]
            pitch = min(letter * 0.45, (floor - top - letter * 0.6) / ways.lane_count)
            under = top + letter * 0.55 + pitch * lane
            # A longer way leaves from nearer the middle of its peg, so that it passes outside the shorter ones.
            inset = (
                onward
                * letter
                * 0.55
                * (len(geometry.feet) - 1 - abs(src - dst) + (0.5 if len(geometry.feet) > 3 else 0))
            )
            inset = max(-geometry.column * 0.45, min(inset, geometry.column * 0.45))
            x0, x1 = start.x() + inset, end.x() - inset
            path = [(x0, top), (x0, under), (x1, under), (x1, top)]
        draw_arrow(painter, path, theme.soft_ink, width)


def paint_small_ways(painter: QPainter, geometry: Geometry, theme: Theme, ways: Ways, height: float) -> None:
    """Under a small picture of a board, which has no letters."""
    for src, dst in ways.allowed:
        (start, top), (end, _) = geometry.feet[src], geometry.feet[dst]
        lane, inset = ways.lanes.get((min(src, dst), max(src, dst)), -1), (1 if dst > src else -1) * height * 0.42
        y = top + geometry.base_height + height * (0.35 + 0.5 * (lane + 1) / max(1, ways.lane_count))
        draw_arrow(painter, [(start + inset, y), (end - inset, y)], theme.accent, height * 0.1)
