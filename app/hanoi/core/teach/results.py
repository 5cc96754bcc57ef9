"""The class's own best counts and predictions, by number of discs."""

from collections.abc import Mapping
from typing import NamedTuple

from hanoi.core.puzzle.puzzle import Puzzle
from hanoi.core.rules.base import Rules

MOST_ROWS = 64
LARGEST_COUNT = 10**40


class Kind(NamedTuple):
    """Puzzles whose counts belong in one table: towers moved from A to `goal`."""

    rules: Rules
    pegs: int
    goal: int

    @staticmethod
    def of(puzzle: Puzzle) -> "Kind":
        rules, pegs = puzzle.rules, puzzle.pegs
        like_last_peg = rules.count(1, *puzzle.ends, pegs) == rules.count(1, 0, pegs - 1, pegs)
        return Kind(rules, pegs, pegs - 1 if like_last_peg else 1)

    def minimum(self, sizes: int) -> int:
        return self.rules.count(sizes, 0, self.goal, self.pegs)


class Cell(NamedTuple):
    kind: Kind
    column: str
    """`best` or `predicted`."""
    sizes: int


Results = Mapping[Cell, int]
COLUMNS = ("best", "predicted")
