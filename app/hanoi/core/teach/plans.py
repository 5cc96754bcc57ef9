"""A plan: a tower is moved in three steps, of which a friend does two.

The smaller tower moves whole, so a plan is the puzzle of two discs: disc 1 stands for it, and disc 2 for the largest.
"""

import re
from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from hanoi.core.puzzle.position import PEG_NAMES, Position, third
from hanoi.core.puzzle.puzzle import Puzzle
from hanoi.core.teach.lesson import Page
from hanoi.core.teach.progress import Answer

FEWEST_DISCS, MOST_DISCS = 3, 12
_MOST_STORED = 40
Way = tuple[int, int]
_STORED = re.compile(r"plan ([0-9]{1,2}) ([ABC])([ABC]):((?: [ABC]{2})+)")


class Tower(NamedTuple):
    """One tower to be moved, at the top of the plan or inside a friend's step."""

    discs: int
    src: int
    dst: int

    @property
    def via(self) -> int:
        return third(self.src, self.dst)

    @property
    def call(self) -> str:
        return f"hanoi({self.discs}, {PEG_NAMES[self.src]}, {PEG_NAMES[self.via]}, {PEG_NAMES[self.dst]})"

    @property
    def as_two_discs(self) -> Puzzle:
        return Puzzle.of_towers(2, src=self.src, dst=self.dst)

    @property
    def steps(self) -> tuple[Way, Way, Way]:
        return (self.src, self.via), (self.src, self.dst), (self.via, self.dst)

    def inside(self, step: int) -> "Tower":
        """What the friend is asked to do in the first step (0) or the last (2)."""
        return Tower(self.discs - 1, *self.steps[step])

    def unfolded(self, two_discs: Position, under: Position) -> Position:
        """The real discs, on top of the larger ones of the towers around this one."""
        real = {1: tuple(range(self.discs - 1, 0, -1)), 2: (self.discs,)}
        return tuple(
            (*below, *(each for piece in stack for each in real[piece]))
            for below, stack in zip(under, two_discs, strict=True)
        )


def tower_on(page: Page) -> Tower:
    puzzle = page.board.timeline.puzzle
    return Tower(puzzle.sizes, *puzzle.ends)


def written(tower: Tower, ways: Iterable[Way]) -> str:
    """A try that reached the goal, as it is kept among the page's answers."""
    moves = " ".join(PEG_NAMES[src] + PEG_NAMES[dst] for src, dst in islice(ways, _MOST_STORED))
    return f"plan {tower.discs} {PEG_NAMES[tower.src]}{PEG_NAMES[tower.dst]}: {moves}"


def tries(answers: Iterable[Answer]) -> list[tuple[Tower, tuple[Way, ...]]]:
    found = []
    for stored in filter(None, (_STORED.fullmatch(answer.text) for answer in answers)):
        ways = tuple((PEG_NAMES.index(way[0]), PEG_NAMES.index(way[1])) for way in stored[4].split())
        found.append((Tower(int(stored[1]), PEG_NAMES.index(stored[2]), PEG_NAMES.index(stored[3])), ways))
    return [(tower, ways) for tower, ways in found if tower.src != tower.dst]


def planned(answers: Iterable[Answer]) -> set[Tower]:
    """The towers that were moved in three steps."""
    return {tower for tower, ways in tries(answers) if ways == tower.steps}
