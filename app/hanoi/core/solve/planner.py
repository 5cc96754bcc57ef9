"""Chooses how to get from a position to the goal: by the rules' method, by search, or by the best guess to hand."""

from dataclasses import replace
from itertools import islice

from hanoi.core.history.route import Route, snapshot
from hanoi.core.phrase import Phrase, Problem
from hanoi.core.puzzle.position import Move, Position, tower_peg
from hanoi.core.puzzle.puzzle import Puzzle
from hanoi.core.rules.base import Rules
from hanoi.core.solve.counts import Known, Missing
from hanoi.core.solve.search import finished_table, search

NO_SOLUTION = Phrase("This puzzle has no solution: the goal can't be reached")
_LOOK_AHEAD = 256


def _method_is_exact(puzzle: Puzzle) -> bool:
    method = puzzle.rules.method
    return method is not None and method.solves_exactly(puzzle.pegs)


def _is_searched(puzzle: Puzzle) -> bool:
    return not _method_is_exact(puzzle) and puzzle.sizes <= puzzle.rules.most_sizes_searched(puzzle.pegs)


def is_exact(puzzle: Puzzle) -> bool:
    """Whether every plan for it is shortest."""
    return _method_is_exact(puzzle) or _is_searched(puzzle)


def needs_search(puzzle: Puzzle) -> bool:
    """Whether the puzzle is solved by a search that has not finished, so that some plans would be pending."""
    return _is_searched(puzzle) and not finished_table(puzzle)


def check_solvable(puzzle: Puzzle) -> None:
    """Refuse, at once, a puzzle that is too large to work out. One that has no solution passes: that is an answer."""
    if puzzle.goal_peg is None and not is_exact(puzzle):
        raise Problem(
            "With these rules and {pegs} pegs, a goal that is not a whole tower can have at most {most} discs",
            pegs=puzzle.pegs,
            most=puzzle.rules.most_sizes_searched(puzzle.pegs) * puzzle.rules.discs_per_size,
        )


def check_has_solution(route: Route) -> None:
    """Refuse a puzzle that has no solution, for a command that has nothing to give without one."""
    if route.impossible:
        raise Problem(NO_SOLUTION.template)


def plan(puzzle: Puzzle, position: Position) -> Route:
    """A route to the goal, without waiting. It is pending until `search` ends, and impossible if that finds no way."""
    if puzzle.solved_by(position):
        return Route(position, (), Known.PROOF)
    if standard := _tower_to_tower(puzzle, position):
        return bounded(puzzle, standard)
    method = puzzle.rules.method
    if method and not _is_searched(puzzle):
        check_solvable(puzzle)
        known = Known.PROOF if _method_is_exact(puzzle) else Known.BEST_FOUND
        return bounded(puzzle, Route(position, method.solve(position, puzzle.goal), known))
    table = finished_table(puzzle)
    if table is None:
        return Route(position, (), missing=Missing.NEEDS_SEARCH)
    if table.distance(position) is None:
        return Route(position, (), missing=Missing.NO_SOLUTION)
    return Route(position, table.descend(position), Known.SEARCH)


def solve(puzzle: Puzzle) -> Route:
    """The puzzle's solution, waiting for a search if it needs one."""
    route = plan(puzzle, puzzle.start)
    if not route.pending:
        return route
    for _ in search(puzzle):
        pass
    return plan(puzzle, puzzle.start)


def bounded(puzzle: Puzzle, route: Route) -> Route:
    """The route with a lower bound added: the fewest moves that its start position is proved to need."""
    method = puzzle.rules.method
    if route.shortest or route.missing or not method:
        return route
    return route.with_floor(method.at_least(route.start, puzzle.goal))


def replan(puzzle: Puzzle, abandoned: Route, move: Move) -> Route:
    """A route to the goal after making `move` instead of following `abandoned`.

    The choice between equally long routes is part of the file format, so it must not depend on what is proved of them.
    """
    fresh, method = plan(puzzle, puzzle.rules.after(abandoned.start, move.src, move.dst)), puzzle.rules.method
    if is_exact(puzzle) or not fresh.parts:
        return fresh
    if method and method.is_proved(puzzle.pegs) and _tower_to_tower(puzzle, fresh.start):
        return fresh
    rejoined = _rejoined(puzzle.rules, abandoned, move)
    shorter = min(rejoined, fresh, key=lambda route: route.length)
    # One move brings the goal at most one nearer, so the old lower bound less one still holds.
    return shorter.with_floor(max(abandoned.floor - 1, rejoined.floor, fresh.floor))


def _tower_to_tower(puzzle: Puzzle, position: Position) -> Route | None:
    src, dst, method = tower_peg(position), puzzle.goal_peg, puzzle.rules.method
    if src is None or dst is None or src == dst or not method:
        return None
    parts = method.tower(puzzle.sizes, src, dst, tuple(range(puzzle.pegs)))
    route = Route(position, parts, method.known(puzzle.sizes, puzzle.pegs))
    return route if puzzle.solved_by(snapshot(route.stacks(played=True))) else None


def _rejoined(rules: Rules, route: Route, move: Move) -> Route:
    """A way back onto the route after `move`: further along if it cut a corner, else by putting the disc right."""
    position = rules.after(route.start, move.src, move.dst)
    for step in islice(route.walk(), _LOOK_AHEAD):
        if step.position == position:
            return replace(route.remainder(step.number), start=position)
    planned = next(route.walk()).move
    hop, rest = rules.hop(move.dst, move.src), route
    if planned and planned.disc == move.disc:
        hop, rest = rules.hop(move.dst, planned.dst), route.remainder(1)
    proved_tail = rest.length if rest.shortest else rest.proved_tail
    return Route(position, (hop, *rest.parts), proved_tail=proved_tail)
