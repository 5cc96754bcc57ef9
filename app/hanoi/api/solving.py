"""Counts, moves and positions of the solution."""

from collections.abc import Iterator
from operator import index
from typing import NamedTuple, Unpack

from hanoi.api.drawing import svg
from hanoi.api.options import PuzzleOptions, as_value_errors, number, puzzle_of
from hanoi.core.history.route import Route
from hanoi.core.puzzle.position import PEG_NAMES
from hanoi.core.puzzle.puzzle import MOST_COUNTED, Puzzle, read_step
from hanoi.core.rules.base import Rules
from hanoi.core.solve.planner import check_has_solution, solve

Disc = int | str
"""Its number, from 1 for the smallest. A twin is a string, such as "2a"."""


class Move(NamedTuple):
    disc: Disc
    src: str
    dst: str


class Position(tuple[tuple[Disc, ...], ...]):
    """A stack for each peg, bottom first. A notebook draws it."""

    __slots__ = ()

    def _repr_svg_(self) -> str:
        return svg(self)


def _disc(disc: int, rules: Rules) -> Disc:
    return rules.label(disc) if rules.shades > 1 else disc


def _solution(puzzle: Puzzle) -> Route:
    route = solve(puzzle)
    check_has_solution(route)
    return route


def count(discs: int | None = None, **options: Unpack[PuzzleOptions]) -> int:
    """The fewest moves. With five or more pegs it is the best known."""
    with as_value_errors():
        return _solution(puzzle_of(discs, options, MOST_COUNTED)).length


def _walk(route: Route, rules: Rules, first: int, end: int) -> Iterator[Move]:
    for step in route.walk(first):
        if step.move is None or step.number >= end:
            return
        yield Move(_disc(step.move.disc, rules), PEG_NAMES[step.move.src], PEG_NAMES[step.move.dst])


def moves(
    discs: int | None = None, *, skip: int = 0, limit: int | None = None, **options: Unpack[PuzzleOptions]
) -> Iterator[Move]:
    """The moves of the solution, made as they are asked for. Skipping costs nothing."""
    with as_value_errors():
        puzzle = puzzle_of(discs, options)
        route = _solution(puzzle)
        first = read_step(number(skip) or "0", route.length)
    if limit is not None and index(limit) < 0:
        raise ValueError("The limit must be a whole number from 0 up")
    return _walk(route, puzzle.rules, first, route.length if limit is None else first + limit)


def position(discs: int | None = None, *, step: int = 0, **options: Unpack[PuzzleOptions]) -> Position:
    """The position after `step` moves of the solution."""
    with as_value_errors():
        puzzle = puzzle_of(discs, options)
        route = _solution(puzzle)
        stacks = next(route.walk(read_step(number(step) or "0", route.length))).position
    return Position(tuple(_disc(disc, puzzle.rules) for disc in stack) for stack in stacks)
