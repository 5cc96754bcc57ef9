"""A puzzle: rules, a start and a goal, within the limits of the board."""

from __future__ import annotations

import random
from dataclasses import dataclass
from functools import cached_property

from hanoi.core.numbers import number_between
from hanoi.core.phrase import Phrase, Problem
from hanoi.core.puzzle.position import PEG_NAMES, Position, compact, disc_count, tower, tower_peg
from hanoi.core.rules import CLASSIC
from hanoi.core.rules.base import Rules

FEWEST_PEGS = 3
MOST_PEGS = len(PEG_NAMES)
MOST_DISCS = 1000
MOST_COUNTED = 100_000


def most_sizes(rules: Rules) -> int:
    return MOST_DISCS // rules.discs_per_size


def read_sizes(typed: str, rules: Rules, most: int | None = None) -> int:
    what = Phrase("The number of discs") if rules.discs_per_size == 1 else Phrase("The number of pairs")
    return number_between(typed, 0, most or most_sizes(rules), what)


def read_pegs(typed: str) -> int:
    return number_between(typed, FEWEST_PEGS, MOST_PEGS, Phrase("The number of pegs"))


def read_step(typed: str, length: int) -> int:
    return number_between(typed, 0, length, Phrase("The step"))


def check_pegs(rules: Rules, pegs: int) -> None:
    if pegs > rules.most_pegs:
        raise Problem(
            "“{rules}” is played on {most} pegs, not {pegs}: only the classic rules have a method for more",
            rules=rules.title,
            most=rules.most_pegs,
            pegs=pegs,
        )


@dataclass(frozen=True)
class Puzzle:
    rules: Rules
    start: Position
    goal: Position

    def __post_init__(self) -> None:
        check_pegs(self.rules, self.pegs)

    @staticmethod
    def of_towers(sizes: int, pegs: int = 3, rules: Rules = CLASSIC, src: int = 0, dst: int | None = None) -> Puzzle:
        discs = sizes * rules.discs_per_size
        return Puzzle(rules, tower(discs, pegs, src), tower(discs, pegs, pegs - 1 if dst is None else dst))

    @property
    def pegs(self) -> int:
        return len(self.start)

    @property
    def discs(self) -> int:
        return disc_count(self.start)

    @property
    def sizes(self) -> int:
        return self.discs // self.rules.discs_per_size

    @property
    def goal_peg(self) -> int | None:
        """Where the tower must finish, unless the goal is some other position."""
        return tower_peg(self.goal) if self.discs else self.pegs - 1

    @property
    def ends(self) -> tuple[int, int]:
        """The two pegs of the tower-to-tower puzzle that is most like this one."""
        src, dst = tower_peg(self.start) or 0, self.goal_peg
        if dst is None or dst == src:
            dst = self.pegs - 1 if src != self.pegs - 1 else 0
        return src, dst

    @cached_property
    def is_standard(self) -> bool:
        """Whether it asks for a fresh tower to be moved to another peg, as the formulas do."""
        return self == Puzzle.of_towers(self.sizes, self.pegs, self.rules, *self.ends)

    @property
    def is_binary(self) -> bool:
        """Whether it is played by the classic rules on three pegs, where everything counts in powers of two."""
        return self.rules is CLASSIC and self.pegs == 3

    def solved_by(self, position: Position) -> bool:
        return self.rules.reached(position, self.goal)

    def with_goal_on(self, peg: int) -> Puzzle:
        if peg == tower_peg(self.start):
            raise Problem("The tower starts on {peg}: choose another peg as the goal", peg=PEG_NAMES[peg])
        return Puzzle(self.rules, self.start, tower(self.discs, self.pegs, peg))

    def resized(self, sizes: int | None = None, pegs: int | None = None, rules: Rules | None = None) -> Puzzle:
        """The tower-to-tower puzzle with these changes. A goal on the last peg stays on the last peg."""
        rules, pegs = rules or self.rules, pegs or self.pegs
        sizes = min(self.sizes, most_sizes(rules)) if sizes is None else sizes
        src, dst = self.ends
        if dst == self.pegs - 1 or dst >= pegs:
            dst = pegs - 1
        if src >= pegs or src == dst:
            src = 0 if dst else pegs - 1
        return Puzzle.of_towers(sizes, pegs, rules, src, dst)


def shuffled(puzzle: Puzzle, unlike: Position, chance: random.Random) -> Position:
    """A random position of the puzzle's discs, which differs from `unlike` if there are any."""
    while True:
        stacks: list[list[int]] = [[] for _ in range(puzzle.pegs)]
        for disc in range(puzzle.discs, 0, -1):
            chance.choice(stacks).append(disc)
        position = compact(stacks)
        if not puzzle.discs or not puzzle.rules.reached(position, unlike):
            return position
