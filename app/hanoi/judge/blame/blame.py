"""Finds the line at fault in a run that failed. It names no line rather than guess."""

import ast
from collections.abc import Sequence
from typing import NamedTuple

from hanoi.core.slices import Slices
from hanoi.judge.blame.calls import SeenCall, Solver, Tree
from hanoi.judge.blame.promises import Breach, Mistake, Part, breaches_under, own_moves
from hanoi.judge.blame.roles import NO_PEG, PEGS, Roles, possible_roles
from hanoi.judge.running.moves import Moves
from hanoi.judge.running.outline import Function, SourceOutline, role_of
from hanoi.judge.sandbox.record import Record

_MOST_CAUSES = 3
"""With more, it is a recursion of another shape."""
_OF_THE_SHAPE = (Mistake.MISSING, Mistake.EXTRA)


class Fit(NamedTuple):
    roles: Roles
    breaches: list[Breach]


def _names_agree(roles: Roles) -> int:
    wanted = {roles.source: "source", roles.goal: "goal"} | dict.fromkeys(roles.spares, "")
    return sum(1 if role_of(name) == role else -1 for name, role in wanted.items() if role_of(name))


def best_fits(solver: Solver, tree: Tree, moves: Moves, record: Record, shift: int) -> Slices[list[Fit]]:
    """The roles under which the fewest parts are wrong. There are several if nothing tells them apart."""
    puzzle, top = moves.report.timeline.puzzle, solver.tops[0].values
    if not (puzzle.pegs == PEGS and puzzle.is_standard and puzzle.rules.name == "classic"):
        return []
    made, scored = own_moves(solver, tree, moves), []
    if any(call.function is not solver.function for call in made):
        return []  # Something else makes moves too, such as a second version of the function.
    for roles in possible_roles(solver, moves, record, shift):
        yield None
        if (breaches := breaches_under(roles, solver, made)) is None:
            continue
        src, dst = roles.peg(top, roles.source), roles.peg(top, roles.goal)
        order = [name for name in top if name in (roles.source, roles.goal, *roles.spares)]
        given = [roles.peg(top, name) for name in order]
        # Pegs given as A, B, C say nothing of the goal. As A, C, B they do.
        says_goal = given != sorted(given) or "goal" not in moves.report.assumed
        score = (
            "start" not in moves.report.assumed and src != puzzle.ends[0],
            len({breach.cause for breach in breaches}),
            -_names_agree(roles),
            roles.source != order[0],
            says_goal and dst != (PEGS - 1 if "goal" in moves.report.assumed else puzzle.ends[1]),
        )
        scored.append((score, Fit(roles, breaches)))
    best = min((score for score, _ in scored), default=None)
    if best is None or best[0] or best[1] > _MOST_CAUSES:
        return []
    return [fit for score, fit in scored if score == best]


def base_test(function: Function, size: str, call: SeenCall) -> int | None:
    """The test of the size that had the last word in this call."""
    tests = function.tests_of(size)
    return next((line for line in reversed(call.lines) if line in tests), None)


def _pegs_as_read(helper: SeenCall, roles: Roles) -> tuple[int, ...]:
    """The two that it is given, in the order that its parameters suggest."""
    names = [name for name in helper.values if roles.peg(helper.values, name) != NO_PEG]
    if len(names) > 2:
        names = [name for name in names if role_of(name)] or names[-2:]
    names.sort(key=lambda name: {"source": -1, "": 0, "goal": 1}[role_of(name)])
    return tuple(roles.peg(helper.values, name) for name in names)


def _where_chosen(call: SeenCall, line: int, names: Sequence[str], outline: SourceOutline) -> int | None:
    """The line that picks a move's pegs. Another may print it, or put it in a list."""
    assert call.function
    naming, statement = call.function.lines_naming(names), outline.statement_at(line)
    span = range(statement.lineno, (statement.end_lineno or line) + 1) if statement else range(0)
    ran = {each for each in naming if each in call.lines}
    near = ran.intersection(span) or ran
    used = {each.id for each in ast.walk(statement) if isinstance(each, ast.Name)} if statement else set()
    is_all_there = len(used.intersection(names)) > 1 or used <= {"print", *call.function.parameters}
    if line in near or (not near and statement and is_all_there):
        return line
    return near.pop() if len(near) == 1 else None


def _move_line(
    breach: Breach, part: Part, roles: Roles, tree: Tree, moves: Moves, outline: SourceOutline
) -> int | None:
    function, names = breach.call.function, [roles.source, roles.goal, *roles.spares]
    assert function and breach.wanted
    helper, line = tree.places[part.event]
    if helper is not breach.call:
        while helper.parent and helper.parent is not breach.call:
            helper, line = helper.parent, helper.from_line
        given = _pegs_as_read(helper, roles)
        if given == breach.wanted[1:] and helper.function and not helper.children:
            return _where_chosen(helper, line, list(helper.values), outline)
        # In `b.push(a.pop())` the helper is a stack's own method.
        if given != part.task[1:] and not (moves.kind == "lists" and not given):
            return None
    elif moves.kind == "lists":
        # A disc may be popped in one line and appended in another.
        statement = outline.statement_at(part.line)
        is_whole = statement and all(word in ast.unparse(statement) for word in ("pop", "append"))
        if not is_whole:
            lifts = [each for each in breach.call.lines if "pop" in outline.source.split("\n")[each - 1]]
            wrong = part.task.src != breach.wanted.src, part.task.dst != breach.wanted.dst
            return {(True, False): lifts[0] if len(lifts) == 1 else None, (False, True): part.line}.get(wrong)
    locals_too = [
        each.id for each in ast.walk(function.node) if isinstance(each, ast.Name) and function.assigns([each.id])
    ]
    extra = [] if roles.spares else locals_too
    if moves.kind == "returned":
        ran = function.lines_naming([*names, *extra]).intersection(breach.call.lines)
        ran -= {
            each for each in ran if not roles.spares and "-" in outline.source.split("\n")[each - 1].replace("->", "")
        }
        return ran.pop() if len(ran) == 1 else None
    return _where_chosen(breach.call, part.line, [*names, *extra], outline)


def misnaming_line(solver: Solver, roles: Roles, tree: Tree, moves: Moves, outline: SourceOutline) -> int | None:
    """Every call keeps its promise, but a move gives another number than that of its call's largest disc."""
    report, legal = moves.report, moves.report.timeline.listed
    if not report.fault or legal >= len(moves.events) or moves.events[legal] >= len(tree.places):
        return None
    call, line = tree.places[moves.events[legal]]
    named = list(report.scan.disc_names)[report.scan.discs[legal]]
    is_direct = moves.kind == "printed" and call.function is solver.function
    # A number that comes off a stack may be wrong because the stack was filled wrongly.
    statement = outline.statement_at(line)
    used = [each.id for each in ast.walk(statement) if isinstance(each, ast.Name)] if statement else []
    is_direct = is_direct and not (outline.may_hide_pegs or solver.function.assigns(used))
    return line if is_direct and named.isdecimal() and int(named) != roles.discs(call) else None


def line_of(fit: Fit, tree: Tree, moves: Moves, outline: SourceOutline) -> int | None:
    """For its first breach."""
    breach, roles = fit.breaches[0], fit.roles
    function, part, mistake = breach.call.function, breach.part, breach.mistake
    assert function
    if mistake is Mistake.STOPS_EARLY and breach.call.children:
        return None  # Its helper may be what did nothing.
    if mistake is Mistake.STOPS_EARLY and roles.shift:
        return None  # The first call may be wrong to take one off.
    if mistake in (Mistake.STOPS_EARLY, Mistake.STOPS_LATE):
        return base_test(function, roles.size, breach.call)
    # After a wrong call, a program that looks before it pops leaves moves out.
    is_excused = mistake is Mistake.SIZE or (moves.kind == "lists" and mistake in (Mistake.TOWER, Mistake.SPARE))
    if part is None or (not is_excused and any(each.mistake in _OF_THE_SHAPE for each in fit.breaches)):
        return None
    if function.assigns([roles.source, roles.goal, *roles.spares]) or len(function.own_calls) < 2:
        return None
    if mistake in (Mistake.EARLY_MOVE, Mistake.LATE_MOVE) and moves.kind == "returned":
        return None
    if mistake is Mistake.MOVE and part.call is None:
        return _move_line(breach, part, roles, tree, moves, outline)
    if mistake in (Mistake.SIZE, Mistake.TOWER, Mistake.SPARE):
        # What both calls get wrong may come from the line that works it out.
        names = [roles.size] if mistake is Mistake.SIZE else [roles.source, roles.goal, *roles.spares]
        given = [function.argument(call, name) for call in function.own_calls_at(part.line) for name in names]
        used = [each.id for node in given if node for each in ast.walk(node) if isinstance(each, ast.Name)]
        if function.assigns(used) and len({each.cause for each in fit.breaches if each.part and each.part.call}) > 1:
            return None
    return part.line
