"""The ways in which a solver's arguments may stand for pegs. Neither their names nor their order can be trusted."""

from collections.abc import Iterator, Mapping
from itertools import permutations
from typing import NamedTuple

from hanoi.judge.blame.calls import SeenCall, Solver
from hanoi.judge.output.options import plain
from hanoi.judge.running.moves import Moves
from hanoi.judge.sandbox.record import Record, Value

PEGS = 3
NO_PEG = -1
MOST_CALLS = 260
"""That are looked at: every call for seven discs."""
Key = int | str


def key_of(value: Value) -> Key:
    """A list is the same peg whatever it holds."""
    return value.shown if value.watched is None else value.watched


class Roles(NamedTuple):
    size: str
    source: str
    goal: str
    spares: tuple[str, ...]
    pegs: Mapping[Key, int]
    """The peg of the board that each value stands for."""
    shift: int = 0
    """1 if the solver is given the number of its largest disc, counted from 0."""

    def peg(self, values: Mapping[str, Value], parameter: str) -> int:
        return self.pegs.get(key_of(values[parameter]), NO_PEG) if parameter in values else NO_PEG

    def discs(self, call: SeenCall) -> int | None:
        number = call.number(self.size)
        return None if number is None else number + self.shift


def _named(keys: set[Key], moves: Moves, record: Record) -> dict[Key, int]:
    """Those that the moves themselves call by the same name."""
    tower = record.tower if moves.kind == "lists" else None
    names = [plain(name) if name else "" for name in (tower.labels if tower else moves.report.peg_names)]
    pegs: dict[Key, int] = {
        key: names.index(plain(key)) for key in keys if isinstance(key, str) and plain(key) in names
    }
    return pegs | {place: peg for peg, place in enumerate(tower.pegs if tower else ()) if place in keys}


def _groups(held: dict[str, set[Key]]) -> list[list[str]]:
    """Parameters that hand their values to each other."""
    groups: list[list[str]] = []
    for name, keys in held.items():
        joined = [group for group in groups if any(held[other] & keys for other in group)]
        groups = [group for group in groups if group not in joined]
        groups.append([each for each in held if each == name or any(each in group for group in joined)])
    return groups


def _layouts(solver: Solver, moves: Moves, record: Record) -> Iterator[tuple[list[str], dict[Key, int]]]:
    held: dict[str, set[Key]] = {}
    counters = {solver.size, *filter(solver.function.is_stepped, solver.function.parameters)}
    for call in solver.calls[:MOST_CALLS]:
        for name, value in call.values.items():
            if name not in counters:
                held.setdefault(name, set()).add(key_of(value))
    named = _named(set[Key]().union(*held.values()), moves, record)
    direct = [name for name in held if name in solver.tops[0].values and key_of(solver.tops[0].values[name]) in named]
    # A faulty program may never hand one of its pegs on.
    constant = [name for name in held if len(held[name]) == 1]
    groups = _groups(held)
    for group in (
        *groups,
        *([each for each in held if each in (*group, name)] for group in groups for name in constant),
    ):
        keys = set[Key]().union(*(held[name] for name in group))
        is_unnamed = len(keys) == PEGS and not keys <= named.keys() and 1 < len(group) <= PEGS
        if is_unnamed and (len(direct) < 2 or set(direct) <= set(group)):
            for order in permutations(range(PEGS)):
                yield group, dict(zip(sorted(keys, key=str), order, strict=True))
            return
    # Each peg may be handed on twice, as a list and by its name.
    lists = [name for name in direct if solver.tops[0].values[name].watched is not None]
    direct = lists if len(direct) > PEGS else direct
    if 1 < len(direct) <= PEGS:
        yield direct, named


def possible_roles(solver: Solver, moves: Moves, record: Record, shift: int) -> Iterator[Roles]:
    for names, pegs in _layouts(solver, moves, record) if solver.size else ():
        for source, goal in permutations(names, 2):
            spares = tuple(name for name in names if name not in (source, goal))
            yield Roles(solver.size or "", source, goal, spares, pegs, shift)
