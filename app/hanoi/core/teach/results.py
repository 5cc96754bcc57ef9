"""The class's own best counts and predictions, by number of discs."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import permutations
from typing import NamedTuple

from hanoi.core.phrase import Problem
from hanoi.core.puzzle.puzzle import Puzzle, most_sizes
from hanoi.core.rules.base import Rules
from hanoi.core.solve import minimums
from hanoi.core.solve.counts import Count, Missing

MOST_ROWS = 64
LARGEST_COUNT = 10**40


@lru_cache(maxsize=64)
def _first_alike(rules: Rules, pegs: int, src: int, dst: int) -> tuple[int, int]:
    """One trip to stand for all that are the same with pegs renamed or played backwards: first to last if possible."""
    if not rules.is_directed(pegs):
        return 0, pegs - 1
    arrows, alike = rules.arrows(pegs), []
    for name in permutations(range(pegs)):
        if all((name[one], name[other]) in arrows for one, other in arrows):
            alike.append((name[src], name[dst]))
        if all((name[other], name[one]) in arrows for one, other in arrows):
            alike.append((name[dst], name[src]))
    return min(alike, key=lambda trip: (trip[0], -trip[1]))


class PuzzleKind(NamedTuple):
    """A family of puzzles whose counts share one table: the rules' usual puzzle from `start` to `goal`, at any size."""

    rules: Rules
    pegs: int
    goal: int
    start: int = 0

    @staticmethod
    def of(puzzle: Puzzle) -> "PuzzleKind":
        start, goal = _first_alike(puzzle.rules, puzzle.pegs, *puzzle.ends)
        return PuzzleKind(puzzle.rules, puzzle.pegs, goal, start)

    @property
    def most_rows(self) -> int:
        return min(MOST_ROWS, most_sizes(self.rules))

    def minimum(self, sizes: int) -> Count | Missing:
        return minimums.minimum(self.rules, sizes, self.pegs, self.start, self.goal)

    def search(self, sizes: int) -> Iterator[None]:
        """Work out, in short slices, the minimums up to this size that need a search."""
        return minimums.search_minimum(self.rules, min(sizes, self.most_rows), self.pegs, self.start, self.goal)

    def check_best(self, sizes: int, moves: int) -> None:
        """Refuse a count that no game can have, without giving the minimum away. Run `search` first."""
        minimum = self.minimum(sizes)
        if minimum is Missing.NO_SOLUTION:
            raise Problem("No game can have that count: this puzzle has no solution")
        if isinstance(minimum, Count) and minimum.proved and moves < minimum.moves:
            raise Problem("No game is as short as {moves:,}. Count the moves again", moves=moves)


class Cell(NamedTuple):
    kind: PuzzleKind
    column: str
    """One of `COLUMNS`, or `TRIED`."""
    sizes: int


Results = Mapping[Cell, int]
COLUMNS = ("best", "predicted")
TRIED = "tried"
"""The column for rules that the class drew and had counted. Its number is their place in the order of trying."""
