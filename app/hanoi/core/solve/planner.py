"""Chooses how to get from a position to the goal: by formula, by search, or by the best guess to hand."""

from itertools import islice

from hanoi.core.history.route import Hop, Route, snapshot
from hanoi.core.phrase import Problem
from hanoi.core.puzzle.position import Move, Position, moved, tower_peg
from hanoi.core.puzzle.puzzle import Puzzle
from hanoi.core.solve.frame_stewart import MOST_PEGS_PROVED
from hanoi.core.solve.search import finished_table, most_sizes_searched, search

_LOOK_AHEAD = 256


def _searchable(puzzle: Puzzle) -> bool:
    return puzzle.sizes <= most_sizes_searched(puzzle.rules, puzzle.pegs)


def is_exact(puzzle: Puzzle) -> bool:
    """Whether every plan for it is shortest."""
    return puzzle.rules.solves_exactly(puzzle.pegs) or _searchable(puzzle)


def needs_search(puzzle: Puzzle) -> bool:
    """Whether a plan from some position would be pending now."""
    return not puzzle.rules.solves_exactly(puzzle.pegs) and _searchable(puzzle) and not finished_table(puzzle)


def check_solvable(puzzle: Puzzle) -> None:
    if puzzle.goal_peg is None and not is_exact(puzzle):
        raise Problem(
            "With these rules and {pegs} pegs, a goal that is not a whole tower can have at most {most} discs",
            pegs=puzzle.pegs,
            most=most_sizes_searched(puzzle.rules, puzzle.pegs) * puzzle.rules.discs_per_size,
        )


def plan(puzzle: Puzzle, position: Position) -> Route:
    """A route to the goal, at once. It is pending if it needs `search(puzzle)` to finish first."""
    if puzzle.solved_by(position):
        return Route(position, (), shortest=True)
    if standard := _tower_to_tower(puzzle, position):
        return standard
    exact = puzzle.rules.solves_exactly(puzzle.pegs)
    if exact or not _searchable(puzzle):
        check_solvable(puzzle)
        return Route(position, puzzle.rules.solve(position, puzzle.goal), shortest=exact)
    if table := finished_table(puzzle):
        return Route(position, table.descend(position), shortest=True)
    return Route(position, (), pending=True)


def solve(puzzle: Puzzle) -> Route:
    """The puzzle's solution, waiting for a search if it needs one."""
    route = plan(puzzle, puzzle.start)
    if not route.pending:
        return route
    for _ in search(puzzle):
        pass
    return plan(puzzle, puzzle.start)


def replan(puzzle: Puzzle, abandoned: Route, move: Move) -> Route:
    """A route to the goal after making `move` instead of following `abandoned`."""
    fresh = plan(puzzle, moved(abandoned.start, move.src, move.dst))
    if fresh.shortest or fresh.pending:
        return fresh
    return min(_rejoined(abandoned, move), fresh, key=lambda route: route.length)


def _tower_to_tower(puzzle: Puzzle, position: Position) -> Route | None:
    src, dst = tower_peg(position), puzzle.goal_peg
    if src is None or dst is None or src == dst:
        return None
    # Frame–Stewart is unproved past four pegs, but the tests confirm it for every size that can be searched.
    shortest = puzzle.pegs <= MOST_PEGS_PROVED or _searchable(puzzle)
    route = Route(position, puzzle.rules.tower(puzzle.sizes, src, dst, tuple(range(puzzle.pegs))), shortest)
    return route if puzzle.solved_by(snapshot(route.stacks(played=True))) else None


def _rejoined(route: Route, move: Move) -> Route:
    """Back onto the route: further along it if the move cut a corner, else by putting the disc right."""
    position = moved(route.start, move.src, move.dst)
    for step in islice(route.walk(), _LOOK_AHEAD):
        if step.position == position:
            return Route(position, route.remainder(step.number).parts)
    planned = next(route.walk()).move
    if planned and planned.disc == move.disc:
        return Route(position, (Hop(move.dst, planned.dst), *route.remainder(1).parts))
    return Route(position, (Hop(move.dst, move.src), *route.parts))
