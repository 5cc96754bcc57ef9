"""Faults that show in the stack at a crash, before there are moves to go by."""

import ast
from itertools import pairwise
from typing import NamedTuple

from hanoi.judge.blame.calls import SeenCall, Solver, Tree
from hanoi.judge.blame.roles import key_of
from hanoi.judge.running.outline import Function, SourceOutline, role_of
from hanoi.judge.sandbox.record import Record, Value

_FEWEST_FRAMES = 50


class Runaway(NamedTuple):
    cause: str
    """no-progress, leap, no-base, no-discs, missed-base or no-return."""
    line: int | None
    call: SeenCall
    """The first that should not have been made."""
    before: int
    after: int


def runaway_of(solver: Solver, tree: Tree) -> Runaway | None:
    function, size = solver.function, solver.size
    stack = [call for call in tree.stack() if call.function is function]
    sizes = [number for call in stack if (number := call.number(size)) is not None]
    if size is None or len(stack) < _FEWEST_FRAMES or len(sizes) < len(stack):
        return None
    tests = function.tests_of(size)
    test = tests[0] if len(tests) == 1 else None
    steps = list(zip(stack[1:], pairwise(sizes), strict=True))
    for call, (before, after) in steps:
        given = [function.argument(each, size) for each in function.own_calls_at(call.from_line)]
        is_one_move = after == 1 and any(isinstance(each, ast.Constant) for each in given)
        if is_one_move and before <= 1:
            return Runaway("missed-base", test, call, before, after)
        if after != before - 1 and not is_one_move:
            # A size that is worked out elsewhere may be wrong there.
            is_direct = given and call.parent and call.parent.function is function
            used = [each.id for node in given if node for each in ast.walk(node) if isinstance(each, ast.Name)]
            line = call.from_line if is_direct and not function.assigns(used) else None
            return Runaway("no-progress" if after >= before else "leap", line, call, before, after)
    call, (before, after) = next((step for step in steps if step[1][1] < 0), steps[-1])
    if after >= 0:
        return None  # It was asked for more discs than calls can be open.
    if not tests:
        return Runaway("no-base", None if function.decides else function.node.lineno, call, before, after)
    if sizes[0] <= 0 and not _falls_through(function, test, stack):
        return Runaway("no-discs", None, stack[0], before, after)
    return Runaway("no-return" if _falls_through(function, test, stack) else "missed-base", test, call, before, after)


def _falls_through(function: Function, test: int | None, stack: list[SeenCall]) -> bool:
    """Whether a call went into the base case's branch, and then went on below it."""
    branches = (each for each in ast.walk(function.node) if isinstance(each, ast.If) and each.test.lineno == test)
    bodies = [each.body for each in branches if not each.orelse]
    plain = [body for body in bodies if not any(function.own_calls_at(each.lineno) for each in body)]
    return any(body[0].lineno in call.lines for body in plain for call in stack if body[0].lineno != test)


def _kind(value: Value) -> str:
    return "list" if value.watched is not None else "text" if value.size is None else "number"


def mixed_up(solver: Solver, tree: Tree) -> int | None:
    """The line of a call that exchanged two arguments of different kinds, such as the size and a peg."""
    stack = [call for call in tree.stack() if call.function is solver.function]
    for outer, call in pairwise(stack):
        changes = {
            (_kind(outer.values[name]), _kind(value)) for name, value in call.values.items() if name in outer.values
        }
        if any(old != new and (new, old) in changes for old, new in changes):
            return call.from_line
    return None


def empty_handed(solver: Solver, tree: Tree, record: Record) -> int | None:
    """For a program whose very first move pops an empty list: the call that lost the tower, or the move itself."""
    stack = [call for call in tree.stack() if call.function is solver.function]
    pegs = [name for name in stack[0].values if name != solver.size] if stack else []
    source = next((name for name in pegs if role_of(name) == "source"), pegs[0] if pegs else None)
    if source is None or tree.broke_at is None:
        return None
    tower = stack[0].values[source]
    if not (tower.shown in record.filled if tower.watched is None else tower.size):
        return None
    if any(sum(child.function is solver.function for child in call.children) > 1 for call in stack):
        return None
    for call in stack:
        if key_of(call.values[source]) != key_of(tower):
            return call.from_line
    call, line = tree.places[tree.broke_at]
    return line if call is stack[-1] else None


def empty_return(tree: Tree, outline: SourceOutline) -> tuple[str, int] | None:
    """For an error about None: the function that has just given it back, and the line that lacks its `return`."""
    if tree.broke_at is None:
        return None
    caller, line = tree.places[tree.broke_at]
    statement = outline.statement_at(line)
    names = {each.id for each in ast.walk(statement) if isinstance(each, ast.Name)} if statement else set()

    def is_used_here(call: SeenCall) -> bool:
        made_in = outline.statement_at(call.from_line)
        kept_in = {getattr(target, "id", "") for target in getattr(made_in, "targets", ())}
        return made_in is statement or bool(kept_in & names)

    for call in reversed(caller.children):
        if call.function and call.last is not None and call.lines and is_used_here(call):
            last = outline.statement_at(call.lines[-1])
            if not (isinstance(last, ast.Return) and last.value) and not isinstance(call.function.node, ast.Lambda):
                is_dropped = isinstance(last, ast.Expr) and not isinstance(last.value, ast.Call)
                is_there = is_dropped or isinstance(last, ast.Return)
                return call.function.name, call.lines[-1] if is_there else call.function.node.lineno
    return None
