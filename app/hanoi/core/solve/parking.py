"""How a count on four or more pegs arises from smaller ones: park some discs, move the rest, fetch them back."""

from collections.abc import Iterator
from typing import NamedTuple

from hanoi.core.history.route import Route
from hanoi.core.puzzle.puzzle import Puzzle
from hanoi.core.rules.base import Offer
from hanoi.core.rules.classic import CLASSIC
from hanoi.core.solve import frame_stewart
from hanoi.core.solve.counts import Count


class TowerSize(NamedTuple):
    """A cell of the table of counts."""

    discs: int
    pegs: int

    @property
    def minimum(self) -> Count:
        return frame_stewart.minimum(self.discs, self.pegs)


class Split(NamedTuple):
    """The two smaller towers that a count comes from: the parked one travels twice, and the rest have a peg fewer."""

    parked: TowerSize
    rest: TowerSize

    @property
    def terms(self) -> tuple[int, int, int]:
        """The moves to park, to move the rest, and to fetch: 3, 3 and 3 for four discs on four pegs."""
        return self.parked.minimum.moves, self.rest.minimum.moves, self.parked.minimum.moves


def split(tower: TowerSize, parked: int | None = None) -> Split | None:
    """The split that the solution uses, unless `parked` chooses another. None for three pegs or a single disc."""
    discs, pegs = tower
    if pegs == 3 or discs < 2:
        return None
    parked = parked or frame_stewart.best_parking(discs, pegs)
    return Split(TowerSize(parked, pegs), TowerSize(discs - parked, pegs - 1))


def breakdown(puzzle: Puzzle) -> Split | None:
    """How the count of this puzzle's whole tower arises, if it does so by parking."""
    return split(TowerSize(puzzle.sizes, puzzle.pegs)) if puzzle.offers(Offer.PARKING) else None


def filling(discs: int, pegs: int) -> Iterator[tuple[TowerSize, Split | None]]:
    """Yield each cell of the table with its split, in an order that puts it after the two cells that make it."""
    for row in range(3, pegs + 1):
        for column in range(1, discs + 1):
            yield TowerSize(column, row), split(TowerSize(column, row))


def parked_route(puzzle: Puzzle, solution: Route, parked: int) -> Route:
    """The solution of a usual puzzle that offers parking, but with this many discs parked first."""
    (whole,) = CLASSIC.method.tower(puzzle.sizes, *puzzle.ends, tuple(range(puzzle.pegs)))
    call = whole.made_of(CLASSIC.method.parking(whole, parked))
    if call.length == solution.length and solution.shortest:
        return Route(puzzle.start, (call,), solution.known)
    return Route(puzzle.start, (call,)).with_floor(solution.floor)
