"""The method for any arrows on three pegs along which every peg can reach every other.

The largest disc of a tower goes straight where it may, and otherwise by way of the third peg.
"""

from functools import cache, lru_cache
from itertools import permutations
from operator import mul

from hanoi.core.history.route import Hop, Part
from hanoi.core.puzzle.position import Arrow, Position, third
from hanoi.core.solve import three_pegs
from hanoi.core.solve.method import Method, with_base

_SOURCE = """
def hanoi(n, src, via, dst):
  if allowed(src, dst):
    hanoi(n-1, src, dst, via)
    move(n, src, dst)
    hanoi(n-1, via, src, dst)
  else:
    hanoi(n-1, src, via, dst)
    move(n, src, via)
    hanoi(n-1, dst, via, src)
    move(n, via, dst)
    hanoi(n-1, src, via, dst)
"""
_ONE_DISC = ("if allowed(src, dst):", "  move(1, src, dst)", "else:", "  move(1, src, via)", "  move(1, via, dst)")
_LOOP = """
def solve(n, src, dst):
  push(n, src, dst)
  while stack:
    n, src, dst = pop()
    via = third(src, dst)
    if n == 1 and allowed(src, dst):
      move(src, dst)
    elif allowed(src, dst):
      push(n-1, via, dst)
      push(1, src, dst)
      push(n-1, src, via)
    else:
      push(n-1, src, dst)
      push(1, via, dst)
      push(n-1, dst, src)
      push(1, src, via)
      push(n-1, src, dst)
"""
_TRIPS = list(permutations(range(3), 2))
_Row = tuple[int, ...]


def joins_three_pegs(arrows: frozenset[Arrow]) -> bool:
    """Whether every peg can reach every other."""
    return all(
        (src, dst) in arrows or {(src, third(src, dst)), (third(src, dst), dst)} <= arrows for src, dst in _TRIPS
    )


@cache
def _growth(arrows: frozenset[Arrow], doublings: int) -> tuple[_Row, ...]:
    """The matrix that takes `_counts` of a tower to those of one with 2^doublings discs more."""
    if doublings:
        half = _growth(arrows, doublings - 1)
        return tuple(tuple(sum(map(mul, row, column)) for column in zip(*half, strict=True)) for row in half)
    rows = []
    for src, dst in _TRIPS:
        via = third(src, dst)
        smaller = [(src, via), (via, dst)] if (src, dst) in arrows else [(src, dst), (dst, src), (src, dst)]
        rows.append((*map(smaller.count, _TRIPS), len(smaller) - 1))
    return (*rows, (0, 0, 0, 0, 0, 0, 1))


@lru_cache(maxsize=2048)
def _counts(arrows: frozenset[Arrow], sizes: int) -> _Row:
    """A tower's move count for each of the six trips, followed by a 1 that the matrix uses to add constants."""
    if not sizes:
        return (0, 0, 0, 0, 0, 0, 1)
    lowest_bit = sizes & -sizes
    fewer = _counts(arrows, sizes - lowest_bit)
    return tuple(sum(map(mul, row, fewer)) for row in _growth(arrows, lowest_bit.bit_length() - 1))


class ByArrows(Method):
    def __init__(self, arrows: frozenset[Arrow]) -> None:
        self.arrows = arrows

    def count(self, sizes: int, src: int, dst: int, pegs: int) -> int:
        return _counts(self.arrows, sizes)[_TRIPS.index((src, dst))]

    def hops(self, src: int, dst: int) -> list[Hop]:
        if (src, dst) in self.arrows:
            return [Hop(src, dst)]
        return [Hop(src, third(src, dst)), Hop(third(src, dst), dst)]

    def solve(self, position: Position, goal: Position) -> tuple[Part, ...]:
        has_choice = any(len(three_pegs.paths(self, *trip)) > 1 for trip in _TRIPS)
        return three_pegs.between(self, position, goal, any_disc_may_go_round=has_choice)

    def source(self, pegs: int, base: int = 0) -> str:
        return with_base(_SOURCE, base, *_ONE_DISC)

    def loop(self, pegs: int) -> str:
        return _LOOP
