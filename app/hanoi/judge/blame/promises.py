"""Each call promises to bring n discs from one peg to another: n − 1 aside, one move, n − 1 back."""

from collections import defaultdict
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from hanoi.core.puzzle.position import third
from hanoi.judge.blame.calls import SeenCall, Solver, Tree
from hanoi.judge.blame.roles import MOST_CALLS, NO_PEG, PEGS, Roles
from hanoi.judge.running.moves import Moves


class Promise(NamedTuple):
    """A move is a task of one disc."""

    discs: int
    src: int
    dst: int


class Part(NamedTuple):
    """A smaller call, or a move."""

    task: Promise
    event: int
    line: int
    """In the solver."""
    call: SeenCall | None = None
    has_spare: bool = True


class Mistake(Enum):
    TOWER = auto()
    """A smaller call has the wrong source or goal."""
    SPARE = auto()
    SIZE = auto()
    MOVE = auto()
    EARLY_MOVE = auto()
    LATE_MOVE = auto()
    EXCHANGED = auto()
    """The two smaller calls are in each other's place."""
    STOPS_EARLY = auto()
    STOPS_LATE = auto()
    MISSING = auto()
    EXTRA = auto()


class Breach(NamedTuple):
    mistake: Mistake
    call: SeenCall
    promise: Promise
    event: int
    """Where things first go wrong."""
    part: Part | None = None
    wanted: Promise | None = None
    stage: int = 1
    """0 for the tower that goes aside, 1 for the move, 2 for the tower that comes back."""

    @property
    def cause(self) -> object:
        """Breaches with one cause count as one."""
        if self.mistake is Mistake.MOVE and self.part and self.wanted and self.part.task[:0:-1] == self.wanted[1:]:
            return "backwards"
        return (self.part.line, self.stage) if self.part and self.wanted else self.mistake


def own_moves(solver: Solver, tree: Tree, moves: Moves) -> dict[SeenCall, list[Part]]:
    """For each call of the solver, the moves that it made itself or through a helper."""
    made, recording = defaultdict[SeenCall, list[Part]](list), moves.report.timeline.recording
    ways = zip(recording.sources, recording.targets, strict=True) if recording else ()
    for event, (src, dst) in zip(moves.events, ways, strict=False):
        if event >= len(tree.places):
            break
        call, line = tree.places[event]
        while call.parent and call.function is not solver.function:
            call, line = call.parent, call.from_line
        made[call].append(Part(Promise(1, src if src < PEGS else NO_PEG, dst if dst < PEGS else NO_PEG), event, line))
    return made


def _as_part(call: SeenCall, roles: Roles) -> Part | None:
    if (discs := roles.discs(call)) is None:
        return None
    task = Promise(discs, roles.peg(call.values, roles.source), roles.peg(call.values, roles.goal))
    spares = {roles.peg(call.values, name) for name in roles.spares}
    return Part(task, call.first, call.from_line, call, discs < 2 or not spares & {task.src, task.dst, NO_PEG})


def _misordered(call: SeenCall, promise: Promise, parts: list[Part], wanted: list[Promise]) -> Breach | None:
    aside, move, back = wanted
    tasks, is_over = [part.task for part in parts], call.last is not None

    def goes(*order: Promise) -> bool:
        return tasks == list(order if is_over else order[: len(tasks)])

    if tasks and goes(move, aside, back) and (is_over or parts[0].call is None):
        return Breach(Mistake.EARLY_MOVE, call, promise, parts[0].event, parts[0])
    if len(tasks) > 1 and goes(aside, back, move):
        return Breach(Mistake.LATE_MOVE, call, promise, parts[1].event, parts[2] if parts[2:] else None)
    if is_over and goes(back, move, aside):
        return Breach(Mistake.EXCHANGED, call, promise, parts[0].event, parts[0])
    return None


def _breaches(call: SeenCall, promise: Promise, parts: list[Part]) -> Iterator[Breach]:
    discs, src, dst = promise
    if discs <= 0:
        if moves := [part for part in parts if part.call is None]:
            yield Breach(Mistake.STOPS_LATE, call, promise, moves[0].event)
        return
    has_calls, spare = any(part.call for part in parts), third(src, dst)
    wanted = {0: Promise(discs - 1, src, spare), 1: Promise(1, src, dst), 2: Promise(discs - 1, spare, dst)}
    if call.last is not None and not has_calls and len(parts) < min(discs, 2):
        yield Breach(Mistake.STOPS_EARLY, call, promise, parts[0].event if parts else call.last)
        return
    if discs == 1:
        parts, wanted = [part for part in parts if part.task.discs > 0], {1: wanted[1]}
    elif misordered := _misordered(call, promise, parts, list(wanted.values())):
        yield misordered
        return
    if len(parts) > len(wanted) or (call.last is not None and len(parts) < len(wanted)):
        tasks = [part.task for part in parts]
        stage = next((stage for stage, task in wanted.items() if task not in tasks), 1)
        if len(parts) > len(wanted):
            yield Breach(Mistake.EXTRA, call, promise, parts[len(wanted)].event)
        else:
            event = parts[stage].event if stage < len(parts) else call.last or 0
            yield Breach(Mistake.MISSING, call, promise, event, None, wanted[stage], stage)
        # What it does do must still tell one choice of roles from another.
        for part in parts:
            if part.task not in wanted.values():
                yield Breach(Mistake.EXTRA, call, promise, part.event, part, part.task)
        return
    for part, (stage, task) in zip(parts, wanted.items(), strict=False):
        if part.task.discs != task.discs:
            mistake = Mistake.SIZE if part.call else Mistake.EXTRA
        elif part.task != task:
            mistake = Mistake.TOWER if part.call and stage != 1 else Mistake.MOVE
        elif part.has_spare:
            continue
        else:
            mistake = Mistake.SPARE
        yield Breach(mistake, call, promise, part.event, part, task, stage)


def breaches_under(roles: Roles, solver: Solver, made: dict[SeenCall, list[Part]]) -> list[Breach] | None:
    """In the order of time. None if the first call makes no sense under these roles."""
    found: list[Breach] = []
    for call in solver.calls[:MOST_CALLS]:
        own = _as_part(call, roles)
        if own is None:
            continue
        if own.task.discs > 0 and (NO_PEG in own.task[1:] or own.task.src == own.task.dst or not own.has_spare):
            if call is solver.tops[0]:
                return None
            continue  # Its caller is at fault.
        smaller = [_as_part(child, roles) for child in call.children if child.function is call.function]
        parts = sorted([*filter(None, smaller), *made.get(call, ())], key=lambda part: part.event)
        found += _breaches(call, own.task, parts) if None not in smaller else ()
    return sorted(found, key=lambda breach: breach.event)
