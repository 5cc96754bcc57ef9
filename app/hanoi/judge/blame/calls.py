"""The calls of a run as a tree, and which of them are the solver's."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from hanoi.core.slices import Slices
from hanoi.judge.running.outline import Function, SourceOutline, is_size_name
from hanoi.judge.sandbox.record import CALL, KINDS, RETURN, Record, Value

_MOST_EVENTS = 60_000
"""A fault in a recursion shows in its first few calls."""
_SLICE = 4096


@dataclass(eq=False, slots=True)
class SeenCall:
    function: Function | None
    values: dict[str, Value]
    first: int
    parent: "SeenCall | None"
    from_line: int
    last: int | None = None
    """The event of its return, unless it never finished."""
    children: list["SeenCall"] = field(default_factory=list)
    lines: list[int] = field(default_factory=list)
    """Those that it ran itself, in order."""

    def number(self, parameter: str | None) -> int | None:
        return self.values[parameter].size if parameter in self.values else None

    def within(self, function: Function) -> "SeenCall | None":
        """The innermost call of that function, of this one and those around it."""
        call: SeenCall | None = self
        while call and call.function is not function:
            call = call.parent
        return call


class Tree(NamedTuple):
    calls: list[SeenCall]
    """In the order in which they were made."""
    places: list[tuple[SeenCall, int]]
    """For each event, the call that runs after it and its line. The program itself is a call with no function."""
    broke_at: int | None
    """The last event before an error or a limit ended the run."""

    def stack(self) -> list[SeenCall]:
        """The calls that were open then, outermost first."""
        call, calls = None if self.broke_at is None else self.places[self.broke_at][0], []
        while call and call.parent:
            calls.append(call)
            call = call.parent
        return calls[::-1]


def last_real_event(record: Record) -> int:
    """An error closes every call on its way out, and those are no returns."""
    last = len(record.events) - 1
    while record.ending.kind != "done" and last >= 0 and record.events[last] % KINDS == RETURN:
        last -= 1
    return last


def tree_of(record: Record, outline: SourceOutline) -> Slices[Tree]:
    call, line, end = SeenCall(None, {}, -1, None, 0), 0, last_real_event(record) + 1
    calls, places, known = list[SeenCall](), list[tuple[SeenCall, int]](), dict[tuple[str, int], Function | None]()
    for index, event in enumerate(record.events[: min(end, _MOST_EVENTS)]):
        at, kind = divmod(event, KINDS)
        if kind == CALL:
            name, values = record.signatures[record.notes[index]] if record.notes[index] >= 0 else ("", ())
            if (name, at) not in known:
                known[name, at] = outline.function_at(name, at)
            calls.append(SeenCall(known[name, at], {value.name: value for value in values}, index, call, line))
            call.children.append(calls[-1])
            call, line = calls[-1], at
        elif kind == RETURN and call.parent:
            call.last = index
            call, line = call.parent, call.from_line
        else:
            call.lines.append(line := at)
        places.append((call, line))
        if index % _SLICE == 0:
            yield None
    return Tree(calls, places, end - 1 if record.ending.kind != "done" and 0 < end <= _MOST_EVENTS else None)


class Solver(NamedTuple):
    """The function that moves the tower."""

    function: Function
    size: str | None
    """The parameter that says how many discs."""
    calls: list[SeenCall]
    tops: list[SeenCall]
    """Its calls from outside itself."""


def _shrinking(function: Function, calls: list[SeenCall]) -> str | None:
    written = function.counter
    if written and any(call.number(written) is not None for call in calls):
        return written
    votes = Counter[str]()
    for call in calls:
        outer = call.parent and call.parent.within(function)
        for name in call.values if outer else ():
            now, before = call.number(name), outer.number(name) if outer else None
            # Pegs that are numbers also go down by one now and then, but they go up as often.
            votes[name] += 0 if now is None or before is None or now == before else 1 if now < before else -2
    best = max(votes, key=votes.__getitem__, default=None)
    return best if best and votes[best] > 0 else _named_size(function, calls[0])


def _named_size(function: Function, call: SeenCall) -> str | None:
    names = [
        name for name in function.parameters if call.number(name) is not None and call.values[name].watched is None
    ]
    return next(filter(is_size_name, names), None)


def _by_function(tree: Tree) -> dict[Function, list[SeenCall]]:
    by_function: dict[Function, list[SeenCall]] = {}
    for call in tree.calls:
        if call.function:
            by_function.setdefault(call.function, []).append(call)
    return by_function


def _recursion(function: Function, calls: list[SeenCall]) -> Solver:
    tops = [call for call in calls if not (call.parent and call.parent.within(function))]
    return Solver(function, _shrinking(function, calls), calls, tops)


def solver_of(tree: Tree, record: Record) -> Solver | None:
    by_function = _by_function(tree)

    def writes(call: SeenCall) -> int:
        return (len(record.output) if call.last is None else record.written[call.last]) - record.written[call.first]

    def rank(function: Function) -> tuple[bool, bool, bool, int]:
        calls = by_function[function]
        return len(function.parameters) > 2, len(function.own_calls) > 1, writes(calls[0]) > 0, len(calls)

    # One that takes nothing but a number and writes nothing only counts the moves.
    recursive = [each for each in by_function if each.own_calls and (rank(each)[0] or rank(each)[2])]
    if recursive:
        function = max(recursive, key=rank)
        return _recursion(function, by_function[function])
    for function, calls in by_function.items():
        call, size = calls[0], _named_size(function, calls[0])
        does_the_work = 2 * writes(call) > len(record.output) or len(function.parameters) > 2
        if size and len(calls) == 1 and does_the_work and function.name != "__init__":
            return Solver(function, size, calls, calls)
    return None


def solvers_beside(solver: Solver, tree: Tree) -> list[Solver]:
    """Other recursions of the same shape that run neither inside it nor around it, as when a student compares two."""
    others = (
        _recursion(function, calls)
        for function, calls in _by_function(tree).items()
        if function is not solver.function and len(function.parameters) > 2 and len(function.own_calls) > 1
    )
    return [other for other in others if not (_runs_inside(other, solver) or _runs_inside(solver, other))]


def _runs_inside(inner: Solver, outer: Solver) -> bool:
    return any(top.within(outer.function) for top in inner.tops)
