"""The contract of a rule set: which moves are legal, and what else it has to offer. By default that is nothing."""

from __future__ import annotations

from abc import ABC, abstractmethod
from enum import Enum, auto
from itertools import permutations
from typing import NamedTuple, final

from hanoi.core.history.route import Hop
from hanoi.core.phrase import Phrase, Problem
from hanoi.core.puzzle.position import PEG_NAMES, Arrow, Position, top, tower
from hanoi.core.solve.limits import searchable_sizes
from hanoi.core.solve.method import Method

FEWEST_PEGS = 3
MOST_PEGS_WITH_ARROWS = 6


class Offer(Enum):
    """What a view may show under a rule set."""

    FORMULA = auto()
    """The rules have a closed formula for the count, in `Rules.formula`."""
    LISTING = auto()
    """The rules have code to show, in `Rules.listing`, and their plans are made of calls."""
    MAP = auto()
    PROOF = auto()
    """The argument for 2ⁿ − 1 on three pegs."""
    BINARY = auto()
    """The alternating rule, and the disc that a move's number names in binary."""
    PARKING = auto()
    MORE_PEGS = auto()
    """The count is known for any number of pegs, with no search."""
    ARROWS = auto()
    """Directions can be switched on and off."""


class Formula(NamedTuple):
    """A tower's count on three pegs: in terms of n, with this n put in, and as a recurrence."""

    general: str
    filled: str
    recurrence: str
    worked: str = ""
    """The right-hand side of the recurrence with the numbers put in, such as `3 + 1 + 3`."""


class Rules(ABC):
    name: str
    """The value of `--rules`."""
    title: Phrase
    peg_counts = range(FEWEST_PEGS, FEWEST_PEGS + 1)
    discs_per_size = 1
    hop = Hop
    """The class that applies a move to the stacks. The same move in the opposite direction must undo it."""
    twins_alike = False
    """Whether either disc of a size may take the other's place in the goal."""
    one_tower = True
    """Whether the usual puzzle moves one tower, so that a peg's letter can stand for a position."""

    @property
    @abstractmethod
    def summary(self) -> Phrase: ...

    # Pegs

    @property
    def usual_pegs(self) -> int:
        return FEWEST_PEGS

    def on(self, pegs: int) -> Rules:
        """These rules on a board with this many pegs. A puzzle always holds its rules in that form."""
        if pegs in self.peg_counts:
            return self
        least, most = self.peg_counts[0], self.peg_counts[-1]
        if least == most:
            raise Problem("“{rules}” is played on {most} pegs, not {pegs}", rules=self.title, most=most, pegs=pegs)
        raise Problem(
            "“{rules}” is played on {least} to {most} pegs, not {pegs}",
            rules=self.title,
            least=least,
            most=most,
            pegs=pegs,
        )

    def resized(self, pegs: int) -> Rules:
        """What these rules become when pegs are added to the board or taken off it."""
        return self.on(pegs)

    # Discs

    @property
    def shades(self) -> int:
        """How many disc numbers each size has: one for each twin, or one for each face if a disc can turn over."""
        return self.discs_per_size

    def size(self, disc: int) -> int:
        return (disc - 1) // self.shades + 1

    def twin(self, disc: int) -> int:
        """Which of its size's two shades the disc has: 0 is the light one, which is on top in a fresh tower."""
        return (disc - 1) % self.shades

    def label(self, disc: int) -> str:
        return f"{self.size(disc)}{'ab'[self.twin(disc)]}" if self.shades > 1 else str(disc)

    def tower(self, sizes: int, pegs: int, peg: int) -> Position:
        return tower(sizes * self.discs_per_size, pegs, peg)

    def towers(self, sizes: int, pegs: int, src: int, dst: int) -> tuple[Position, Position]:
        """The start and the goal of the usual puzzle between two pegs."""
        return self.tower(sizes, pegs, src), self.tower(sizes, pegs, dst)

    # Moves

    @final
    def after(self, position: Position, src: int, dst: int) -> Position:
        """The position that a legal move leads to."""
        stacks = list(map(list, position))
        self.hop(src, dst).carry(stacks)
        return tuple(map(tuple, stacks))

    @final
    def is_legal(self, disc: int, src: int, dst: int, under: int) -> bool:
        """Whether `disc`, on top of `src`, may go onto `under`, on top of `dst`. An empty peg has disc 0.

        Play, lists of moves, the search and the map all ask this. A rule set shapes it through `allows` and `size`.
        """
        fits = not under or self.size(disc) <= self.size(under)
        return disc > 0 and src != dst and fits and self.allows(src, dst)

    def allows(self, src: int, dst: int) -> bool:
        """Whether any disc may go straight from `src` to `dst`."""
        return True

    @final
    def arrows(self, pegs: int) -> frozenset[Arrow]:
        """The directions in which a disc may go to an empty peg."""
        return frozenset((src, dst) for src, dst in permutations(range(pegs), 2) if self.is_legal(1, src, dst, 0))

    @final
    def is_directed(self, pegs: int) -> bool:
        """Whether some direction is forbidden."""
        return len(self.arrows(pegs)) < pegs * (pegs - 1)

    @final
    def refusal(self, position: Position, src: int, dst: int) -> Phrase | None:
        """Why the top disc of `src` can't go to `dst` now."""
        disc, under = top(position[src]), top(position[dst])
        if self.is_legal(disc, src, dst, under):
            return None
        if not disc:
            return Phrase("Peg {peg} has no disc to move", peg=PEG_NAMES[src])
        if src == dst:
            return Phrase("The disc goes from {peg} to the same peg", peg=PEG_NAMES[src])
        return self.too_large(disc, under) if self.allows(src, dst) else self.why_not(src, dst)

    def why_not(self, src: int, dst: int) -> Phrase:
        """Explains a direction that is not allowed."""
        return Phrase("No arrow goes from {src} to {dst}", src=PEG_NAMES[src], dst=PEG_NAMES[dst])

    def too_large(self, disc: int, under: int) -> Phrase:
        return Phrase(
            "Disc {disc} can't go on disc {under}: it is larger", disc=self.label(disc), under=self.label(under)
        )

    @final
    def reached(self, position: Position, goal: Position) -> bool:
        if not self.twins_alike:
            return position == goal
        return all(
            len(stack) == len(wanted) and list(map(self.size, stack)) == list(map(self.size, wanted))
            for stack, wanted in zip(position, goal, strict=True)
        )

    def remark(self, position: Position, goal: Position) -> Phrase | None:
        """A remark on something in this position that the class might miss, or None."""
        return None

    # What it may offer

    @property
    def method(self) -> Method | None:
        """How to solve it at any size. Without one, a puzzle is searched, and refused if it is too large for that."""
        return None

    def most_sizes_searched(self, pegs: int) -> int:
        return searchable_sizes(pegs, self.shades)

    def formula(self, sizes: int, src: int, dst: int) -> Formula | None:
        return None

    @final
    def listing(self, pegs: int, base: int = 0) -> str | None:
        return self.method.source(pegs, base) if self.method else None

    def offers(self, pegs: int) -> set[Offer]:
        holds = {
            Offer.FORMULA: self.formula(1, 0, 1) is not None,
            Offer.LISTING: self.method is not None,
            Offer.MAP: pegs == 3 and self.shades == 1,
            Offer.ARROWS: pegs <= MOST_PEGS_WITH_ARROWS and self.shades == 1,
        }
        return {offer for offer, held in holds.items() if held}
