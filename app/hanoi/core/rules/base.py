"""What a rule set must say about itself. The defaults suit three pegs and one disc of each size."""

from __future__ import annotations

from abc import ABC, abstractmethod
from array import array
from functools import lru_cache
from typing import NamedTuple

from hanoi.core.history.route import Call, Hop, Part
from hanoi.core.phrase import Phrase
from hanoi.core.puzzle.position import PEG_NAMES, Position, third
from hanoi.core.solve import three_pegs

# Shared, so that the plans kept for undo hold references and not a thousand big numbers each.
_shared_call = lru_cache(maxsize=1 << 15)(Call)


# The comment after a line is its name for `running_line`: what the line does, how many of this call's own moves
# come before it, and “round” in the branch that goes by way of the third peg.
_BY_ALLOWED_WAYS = """
def hanoi(n, src, via, dst):
  if n == 0:
    return
  if allowed(src, dst):
    hanoi(n-1, src, dst, via)  # call 0
    move(n, src, dst)  # move 0
    hanoi(n-1, via, src, dst)  # call 1
  else:
    hanoi(n-1, src, via, dst)  # call 0, round
    move(n, src, via)  # move 0, round
    hanoi(n-1, dst, via, src)  # call 1, round
    move(n, via, dst)  # move 1, round
    hanoi(n-1, src, via, dst)  # call 2, round
"""


class Formula(NamedTuple):
    """A tower's count: in terms of n, with this n put in, and as a recurrence."""

    general: str
    filled: str
    recurrence: str
    worked: str = ""
    """The right side of the recurrence, in numbers."""


class Rules(ABC):
    name: str
    """The value of `--rules`."""
    title: Phrase
    summary: Phrase
    discs_per_size = 1
    most_pegs = 3

    @abstractmethod
    def count(self, sizes: int, src: int, dst: int, pegs: int) -> int:
        """The fewest moves (the fewest known, past four pegs) that take a tower to another peg."""

    @abstractmethod
    def formula(self, sizes: int, src: int, dst: int) -> Formula:
        """The count on three pegs."""

    # Discs

    def size(self, disc: int) -> int:
        return (disc - 1) // self.discs_per_size + 1

    def twin(self, disc: int) -> int:
        """Which of the discs of its size this is, from 0 for the upper one of a fresh tower."""
        return (disc - 1) % self.discs_per_size

    def label(self, disc: int) -> str:
        return f"{self.size(disc)}{'ab'[self.twin(disc)]}" if self.discs_per_size > 1 else str(disc)

    # Legality

    def allows(self, src: int, dst: int) -> bool:
        """Whether any disc may go straight from `src` to `dst`."""
        return True

    def why_not(self, src: int, dst: int) -> Phrase:
        """Explains a direction that is not allowed."""
        return self.summary

    def refusal(self, position: Position, src: int, dst: int) -> Phrase | None:
        """Why the top disc of `src` can't go to the other peg `dst` now."""
        if not position[src]:
            return Phrase("Peg {peg} has no disc to move", peg=PEG_NAMES[src])
        if not self.allows(src, dst):
            return self.why_not(src, dst)
        if position[dst] and self.size(position[src][-1]) > self.size(position[dst][-1]):
            return self.too_large(position[src][-1], position[dst][-1])
        return None

    def too_large(self, disc: int, under: int) -> Phrase:
        return Phrase(
            "Disc {disc} can't go on disc {under}: it is larger", disc=self.label(disc), under=self.label(under)
        )

    def reached(self, position: Position, goal: Position) -> bool:
        return position == goal

    def remark(self, position: Position, goal: Position) -> Phrase | None:
        """Something about this position that the class might miss."""
        return None

    # Solving

    def tower(self, sizes: int, src: int, dst: int, pegs: tuple[int, ...] = (0, 1, 2)) -> tuple[Call, ...]:
        """The call that moves a tower among these pegs, or none if it has nothing to do."""
        return (_shared_call(self, sizes, src, dst, pegs),) if sizes and src != dst else ()

    def hops(self, src: int, dst: int) -> list[Hop]:
        """How the largest size of a tower gets to another peg."""
        if not self.allows(src, dst):
            return [Hop(src, third(src, dst)), Hop(third(src, dst), dst)]
        return [Hop(src, dst)] * self.discs_per_size

    def expand(self, call: Call) -> tuple[Part, ...]:
        return three_pegs.weave(self, call.sizes - 1, call.src, self.hops(call.src, call.dst), call.dst)

    def landed(self, discs: array[int]) -> array[int]:
        """The order in which a call leaves the discs it moves. May reuse the array."""
        return discs

    def solves_exactly(self, pegs: int) -> bool:
        """Whether `solve` is shortest between any positions. If not, every move must be reversible."""
        return True

    def solve(self, position: Position, goal: Position) -> tuple[Part, ...]:
        """A way to the goal, found without searching. Unless it is exact, the goal is a whole tower."""
        return three_pegs.between(self, position, goal)

    # Showing the code

    def source(self, pegs: int) -> str:
        """`expand` as a student would write it, for a board with this many pegs."""
        return _BY_ALLOWED_WAYS

    def running_line(self, call: Call, place: int, pegs: int) -> str:
        """The mark of the line of `source` that makes this part of the call."""
        parts = call.parts()
        mark = f"{'move' if isinstance(parts[place], Hop) else 'call'} {sum(isinstance(p, Hop) for p in parts[:place])}"
        return mark if self.allows(call.src, call.dst) else f"{mark}, round"

    def signature(self, call: Call, pegs: int) -> str:
        """The call as `source` would make it."""
        src, dst, spare = PEG_NAMES[call.src], PEG_NAMES[call.dst], PEG_NAMES[call.spare[0]]
        return f"{self.source(pegs).split()[1].partition('(')[0]}({call.sizes}, {src}, {spare}, {dst})"
