"""A recursion that solves a rule set without a search, and its code. The defaults suit three pegs."""

from __future__ import annotations

from abc import ABC, abstractmethod
from array import array
from functools import lru_cache

from hanoi.core.history.route import Call, Hop, Part
from hanoi.core.puzzle.position import Position
from hanoi.core.solve import three_pegs
from hanoi.core.solve.counts import Known

# Shared, so that the plans kept for undo hold references and not a thousand big numbers each.
_shared_call = lru_cache(maxsize=1 << 15)(Call)


class Method(ABC):
    discs_per_size = 1

    # Towers

    @abstractmethod
    def count(self, sizes: int, src: int, dst: int, pegs: int) -> int:
        """How many moves this method needs to take a tower to another peg."""

    def is_proved(self, pegs: int) -> bool:
        """Whether `count` is proved least for towers of every size."""
        return True

    def known(self, sizes: int, pegs: int) -> Known:
        """How `count` is known to be least for this tower."""
        return Known.PROOF if self.is_proved(pegs) else Known.BEST_FOUND

    def tower(self, sizes: int, src: int, dst: int, pegs: tuple[int, ...] = (0, 1, 2)) -> tuple[Call, ...]:
        """The call that moves a tower among these pegs, or none if it has nothing to do."""
        return (_shared_call(self, sizes, src, dst, pegs),) if sizes and src != dst else ()

    def hops(self, src: int, dst: int) -> list[Hop]:
        """The hops that take the largest size of a tower to another peg."""
        return [Hop(src, dst)] * self.discs_per_size

    def expand(self, call: Call) -> tuple[Part, ...]:
        return three_pegs.weave(self, call.sizes - 1, call.src, self.hops(call.src, call.dst), call.dst)

    def landed(self, discs: array[int]) -> array[int]:
        """The order in which a call leaves the discs it moves. May reuse the array."""
        return discs

    # Any position

    def solves_exactly(self, pegs: int) -> bool:
        """Whether `solve` is shortest between any positions. If not, every move must be reversible."""
        return True

    def solve(self, position: Position, goal: Position) -> tuple[Part, ...]:
        """The parts of a way to the goal. Where `solves_exactly` is false, the goal must be a whole tower."""
        return three_pegs.between(self, position, goal)

    def at_least(self, position: Position, goal: Position) -> int:
        """A number of moves that no way to this tower can beat. Asked only where `solve` is not exact."""
        return 0

    # Showing the code

    @abstractmethod
    def source(self, pegs: int, base: int = 0) -> str:
        """`expand` as a student would write it, for a board with this many pegs, and a base case of 0 or 1 discs.

        The first function is the one to call. `core/trace/script.py` says which part of Python it may use.
        """

    @abstractmethod
    def loop(self, pegs: int) -> str:
        """The code of `source` with a stack of tasks in place of the recursion. Its `n` counts discs, not sizes."""


def with_base(source: str, base: int, *moves: str) -> str:
    """Put the base case after a function's first line. `moves` are the lines that move a tower of one size."""
    first, rest = source.strip().split("\n", 1)
    case = (f"  if n == {base}:", *(f"    {move}" for move in moves if base), "    return")
    return "\n".join((first, *case, rest))
