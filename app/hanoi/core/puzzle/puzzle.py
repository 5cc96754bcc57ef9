"""A puzzle: rules, a start and a goal, within the limits of the board."""

from __future__ import annotations

import random
from dataclasses import dataclass
from functools import cached_property
from itertools import chain

from hanoi.core.numbers import number_between, read_number
from hanoi.core.phrase import Phrase, Problem
from hanoi.core.puzzle.position import PEG_NAMES, Position, compact, disc_count, tower_peg
from hanoi.core.rules import CLASSIC
from hanoi.core.rules.base import MOST_PEGS_WITH_ARROWS, Offer, Rules
from hanoi.core.rules.drawn import Drawn

FEWEST_PEGS = CLASSIC.peg_counts[0]
MOST_PEGS = CLASSIC.peg_counts[-1]
MOST_DISCS = 1000
MOST_COUNTED = 100_000


def most_sizes(rules: Rules) -> int:
    """The most disc sizes that the board takes. Rules with no method are limited to what a search can cover."""
    return MOST_DISCS // rules.discs_per_size if rules.method else rules.most_sizes_searched(rules.usual_pegs)


def check_sizes(rules: Rules, sizes: int) -> None:
    if rules.method or sizes <= most_sizes(rules):
        return
    if not rules.one_tower:
        raise Problem(
            "“{rules}” is solved by search, so a tower can have at most {most} discs",
            rules=rules.title,
            most=most_sizes(rules),
        )
    raise Problem(
        "On {pegs} pegs these rules are solved by search, so there can be at most {most} discs",
        pegs=rules.usual_pegs,
        most=most_sizes(rules),
    )


def read_sizes(typed: str, rules: Rules, most: int | None = None) -> int:
    """Read the number of disc sizes. `most` replaces the limit of the board, but not that of a search."""
    check_sizes(rules, read_number(typed) or 0)
    what = Phrase("The number of discs") if rules.discs_per_size == 1 else Phrase("The number of pairs")
    return number_between(typed, 0, most if most and rules.method else most_sizes(rules), what)


def read_pegs(typed: str) -> int:
    return number_between(typed, FEWEST_PEGS, MOST_PEGS, Phrase("The number of pegs"))


def read_step(typed: str, length: int) -> int:
    return number_between(typed, 0, length, Phrase("The step"))


def check_one_tower(rules: Rules) -> None:
    if not rules.one_tower:
        raise Problem("“{rules}” has two towers, so one peg can't be its start or its goal", rules=rules.title)


@dataclass(frozen=True)
class Puzzle:
    rules: Rules
    start: Position
    goal: Position

    def __post_init__(self) -> None:
        object.__setattr__(self, "rules", self.rules.on(self.pegs))
        check_sizes(self.rules, self.sizes)

    @staticmethod
    def of_towers(sizes: int, pegs: int = 3, rules: Rules = CLASSIC, src: int = 0, dst: int | None = None) -> Puzzle:
        return Puzzle(rules, *rules.towers(sizes, pegs, src, pegs - 1 if dst is None else dst))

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
        if not self.rules.one_tower:
            return 0, self.pegs - 1
        src, dst = tower_peg(self.start) or 0, self.goal_peg
        if dst is None or dst == src:
            dst = self.pegs - 1 if src != self.pegs - 1 else 0
        return src, dst

    @cached_property
    def is_standard(self) -> bool:
        """Whether it is the rules' usual puzzle between two pegs, which their counts and formulas are for."""
        return self == Puzzle.of_towers(self.sizes, self.pegs, self.rules, *self.ends)

    @cached_property
    def _offers(self) -> set[Offer]:
        return self.rules.offers(self.pegs)

    def offers(self, offer: Offer) -> bool:
        return offer in self._offers

    def solved_by(self, position: Position) -> bool:
        return self.rules.reached(position, self.goal)

    def with_goal_on(self, peg: int) -> Puzzle:
        check_one_tower(self.rules)
        if peg == tower_peg(self.start):
            raise Problem("The tower starts on {peg}: choose another peg as the goal", peg=PEG_NAMES[peg])
        return Puzzle(self.rules, self.start, self.rules.tower(self.sizes, self.pegs, peg))

    def with_arrow_toggled(self, src: int, dst: int) -> Puzzle:
        """The same start and goal, with this direction allowed if it was not, and forbidden if it was."""
        if not self.offers(Offer.ARROWS):
            raise Problem(
                "Arrows can be drawn on up to {most} pegs, with one disc of each size", most=MOST_PEGS_WITH_ARROWS
            )
        if src == dst:
            return self
        return Puzzle(Drawn(self.pegs, self.rules.arrows(self.pegs) ^ {(src, dst)}), self.start, self.goal)

    def with_rules(self, rules: Rules) -> Puzzle:
        """The same start and goal if they suit these rules, or else the nearest of their usual puzzles."""
        nearest = self.resized(rules=rules)
        suits = (nearest.pegs, nearest.discs, nearest.sizes) == (self.pegs, self.discs, self.sizes)
        return Puzzle(rules, self.start, self.goal) if suits and rules.one_tower == self.rules.one_tower else nearest

    def resized(self, sizes: int | None = None, pegs: int | None = None, rules: Rules | None = None) -> Puzzle:
        """The usual puzzle with these changes. What is not given is kept, as far as the new limits allow.

        A goal on the last peg stays on the last peg.
        """
        if pegs is None:
            pegs = min(max(self.pegs, rules.usual_pegs), rules.peg_counts[-1]) if rules else self.pegs
        rules = (rules or self.rules).resized(pegs)
        sizes = min(self.sizes, most_sizes(rules)) if sizes is None else sizes
        if not rules.one_tower:
            return Puzzle.of_towers(sizes, pegs, rules)
        src, dst = self.ends
        if dst == self.pegs - 1 or dst >= pegs:
            dst = pegs - 1
        if src >= pegs or src == dst:
            src = 0 if dst else pegs - 1
        return Puzzle.of_towers(sizes, pegs, rules, src, dst)


def shuffled(puzzle: Puzzle, unlike: Position, chance: random.Random) -> Position:
    """A random position of the puzzle's discs. It differs from `unlike`, unless the puzzle has no discs."""
    while True:
        stacks: list[list[int]] = [[] for _ in range(puzzle.pegs)]
        for disc in sorted(chain(*puzzle.start), reverse=True):
            chance.choice(stacks).append(disc)
        position = compact(stacks)
        if not puzzle.discs or not puzzle.rules.reached(position, unlike):
            return position
