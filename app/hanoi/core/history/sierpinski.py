"""Three-peg positions as the points of a Sierpinski triangle, in whole numbers so that any depth is exact.

A point counts single moves from the top corner: (towards the left corner, towards the right corner).
"""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from hanoi.core.history.route import Call, Part, snapshot
from hanoi.core.history.timeline import Timeline
from hanoi.core.puzzle.position import Position, places, third
from hanoi.core.rules.base import Rules

Spot = tuple[int, int]
_REMEMBERED_POSITIONS = 1024
_MOST_LISTED_WORK = 10_000
"""Limits the steps times discs that are worked out for a list of moves; a longer list is sampled."""
_LEFT, _TOP, _RIGHT = (1, 0), (0, 0), (0, 1)


class Triangle(NamedTuple):
    """The positions in which only the smallest `discs` discs differ."""

    discs: int
    top: Spot = (0, 0)
    corners: tuple[Spot, ...] = (_LEFT, _TOP, _RIGHT)
    """For each peg, the direction of the corner at which those discs all stand on it."""

    def _towards(self, peg: int, moves: int) -> Spot:
        return self.top[0] + self.corners[peg][0] * moves, self.top[1] + self.corners[peg][1] * moves

    def corner(self, peg: int) -> Spot:
        return self._towards(peg, (1 << self.discs) - 1)

    def part(self, peg: int) -> "Triangle":
        """The third in which the largest disc is on this peg. It is mirrored, so that neighbours are a move apart."""
        mirrored = tuple(self.corners[(2 * peg - other) % 3] for other in range(3))
        return Triangle(self.discs - 1, self._towards(peg, 1 << (self.discs - 1)), mirrored)


class Edge(NamedTuple):
    """A legal move of a disc between two points. It may be legal from `end` to `start` too."""

    start: Spot
    end: Spot
    disc: int
    both_ways: bool


def bridges(rules: Rules, triangle: Triangle) -> Iterator[Edge]:
    """The moves of a triangle's largest disc, which join its thirds. All smaller discs wait on the remaining peg."""
    disc = triangle.discs
    for one, other in combinations(range(3), 2):
        ends = {peg: triangle.part(peg).corner(third(one, other)) for peg in (one, other)}
        ways = [(src, dst) for src, dst in ((one, other), (other, one)) if rules.is_legal(disc, src, dst, 0)]
        if ways:
            src, dst = ways[0]
            yield Edge(ends[src], ends[dst], disc, len(ways) == 2)


def edges(
    rules: Rules, whole: Triangle, finest: int = 0, in_sight: Callable[[Triangle], bool] = lambda _triangle: True
) -> Iterator[Edge]:
    """The moves within a triangle, without those of discs up to `finest` or out of sight."""
    triangles = [whole]
    while triangles:
        triangle = triangles.pop()
        if triangle.discs > finest and in_sight(triangle):
            yield from bridges(rules, triangle)
            triangles += map(triangle.part, range(3))


def enclosing(pegs: Sequence[int], discs: int = 0) -> Triangle:
    """The triangle of `discs` discs around a position, given as each disc's peg."""
    triangle = Triangle(len(pegs))
    while triangle.discs > discs:
        triangle = triangle.part(pegs[triangle.discs - 1])
    return triangle


def spot(position: Position) -> Spot:
    return enclosing(places(position)).top


def nearest(discs: int, distance: Callable[[Spot], float]) -> Position:
    triangle, stacks = Triangle(discs), list[tuple[int, ...]]([(), (), ()])
    while triangle.discs:
        peg = min((distance(triangle.corner(peg)), peg) for peg in range(3))[1]
        stacks[peg] += (triangle.discs,)
        triangle = triangle.part(peg)
    return tuple(stacks)


def trace(
    timeline: Timeline, finest: int, coarsest: int, in_sight: Callable[[Triangle], bool]
) -> Iterator[tuple[int, Spot]]:
    """Yield the timeline's path on the map as steps and points, leaving out discs up to `finest` or out of sight."""
    # A game by hand comes back to the same positions, and each move begins where the last one ended.
    top_around = lru_cache(_REMEMBERED_POSITIONS)(lambda pegs: enclosing(pegs, finest).top)
    stride = timeline.listed * timeline.puzzle.discs // _MOST_LISTED_WORK + 1
    for number in (*range(0, timeline.listed, stride), timeline.listed):
        yield number, spot(timeline.step(number).position)
    for first, part, stacks in timeline.parts(timeline.length):
        if stacks[part.src][-part.discs] <= finest:
            continue
        if isinstance(part, Call):
            yield from _through(
                first, part, enclosing(places(snapshot(stacks)), part.sizes), finest, coarsest, in_sight
            )
        else:
            pegs = places(snapshot(stacks))
            yield first, top_around(tuple(pegs))
            pegs[stacks[part.src][-1] - 1] = part.dst
            yield first + 1, top_around(tuple(pegs))
    last = timeline.puzzle.goal if timeline.reaches_goal else timeline.last.plan.start
    yield timeline.length, spot(last)


def _through(
    first: int, call: Call, triangle: Triangle, finest: int, coarsest: int, in_sight: Callable[[Triangle], bool]
) -> Iterator[tuple[int, Spot]]:
    tasks: list[tuple[int, Part, Triangle]] = [(first, call, triangle)]
    while tasks:
        first, part, triangle = tasks.pop()
        straight = triangle.discs <= coarsest and part.length == (1 << triangle.discs) - 1
        if straight or triangle.discs <= finest or not in_sight(triangle):
            yield first, triangle.corner(part.src)
            yield first + part.length, triangle.corner(part.dst)
            continue
        assert isinstance(part, Call)
        inner: list[tuple[int, Part, Triangle]] = []
        largest_on = part.src
        for piece in part.parts():
            if isinstance(piece, Call):
                inner.append((first, piece, triangle.part(largest_on)))
            elif triangle.discs == 1:
                inner.append((first, piece, triangle))
            largest_on = largest_on if isinstance(piece, Call) else piece.dst
            first += piece.length
        tasks += reversed(inner)
