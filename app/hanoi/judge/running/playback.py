"""A run as the trace that the code, the frames and the tree show."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Iterator
from copy import copy
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from hanoi.core.history.recording import record
from hanoi.core.history.timeline import Timeline
from hanoi.core.puzzle.position import Move
from hanoi.core.puzzle.puzzle import Puzzle
from hanoi.core.slices import Slices, finish, on_a_thread
from hanoi.core.trace.recorded import Event, RecordedTrace
from hanoi.core.trace.trace import Fault, MomentKind, Tower, Values
from hanoi.judge.blame.calls import last_real_event
from hanoi.judge.blame.roles import NO_PEG, PEGS
from hanoi.judge.running.verdict import Run
from hanoi.judge.sandbox.record import CALL, KINDS, RETURN, Record, Signature

_OPEN = "\0"
_SLICE = 4096


class Playback(NamedTuple):
    timeline: Timeline
    trace: RecordedTrace
    stop: int = 0
    """The moment to show first."""
    within: int | None = None
    """The moment at which the call that goes wrong begins."""
    printed: Callable[[int], int] = lambda moment: 0
    """How many lines of the output have been begun by a moment."""

    def without_fault(self) -> "Playback":
        (trace := copy(self.trace)).fault = None
        return self._replace(trace=trace)


def nothing_run(puzzle: Puzzle) -> Playback:
    """A board with no moves to play, which would otherwise offer the app's own solution."""
    return Playback(Timeline.recorded(puzzle, finish(record(puzzle, b"", b""))), RecordedTrace("", []))


def _values(signature: Signature, changing: set[int]) -> Values:
    """A list that keeps changing is left open here, and is filled in for each moment."""
    return tuple(
        (
            value.name,
            f"{_OPEN}{value.watched}" if value.watched in changing and value.literal[:1] in "[{" else value.literal,
        )
        for value in signature.values
    )


def _changing(record: Record) -> set[int]:
    return {place for _, place, _ in record.contents}


def _filler(record: Record, places: dict[int, int]) -> Callable[[Values, int], Values]:
    """Gives each open list what it holds at a moment. `places` has the moment of each event that is shown."""
    history: dict[str, list[tuple[int, str]]] = {}
    for event, place, text in record.contents:
        if event < 0 or event in places:
            history.setdefault(f"{_OPEN}{place}", []).append((places.get(event, -1), text))

    def held(text: str, moment: int) -> str:
        changes = history.get(text)
        return changes[max(0, bisect_left(changes, (moment,)) - 1)][1] if changes else text

    return lambda values, moment: tuple((name, held(text, moment)) for name, text in values)


def _towers(run: Run) -> dict[tuple[str, Values], Tower]:
    roles, solver, towers = run.roles, run.solver, {}
    changing = _changing(run.record)
    for signature in run.record.signatures if roles and solver else ():
        values = {value.name: value for value in signature.values}
        if not (roles and solver and signature.name == solver.function.name and roles.size in values):
            continue
        pegs = {roles.peg(values, name): name for name in (*roles.spares, roles.goal, roles.source)}
        size, src, dst = values[roles.size].size, roles.peg(values, roles.source), roles.peg(values, roles.goal)
        if size is not None and size + roles.shift >= 0 and NO_PEG not in (src, dst):
            # A third call for one disc moves a larger one, so no disc is outlined for it.
            smaller = run.discs or 0 if size == 1 and len(solver.function.own_calls) > 2 else 0
            names = tuple(pegs.get(peg, "") for peg in range(PEGS))
            towers[signature.name, _values(signature, changing)] = Tower(size + roles.shift, src, dst, names, smaller)
    return towers


def _end(run: Run) -> int:
    """How many of the record's events are shown: none after an illegal move, unless the stack is what went wrong."""
    kind, end = run.record.ending.kind, last_real_event(run.record) + 1
    if run.moves and kind != "depth" and (legal := run.moves.report.timeline.listed) < len(run.moves.events):
        return min(end, run.moves.events[legal] + 1)
    return end


def _moves(run: Run, end: int) -> Iterator[tuple[int, Move]]:
    """Each with its event. Those that were not traced come after the last."""
    timeline = run.report.timeline if run.report else None
    if run.moves and timeline and timeline.recording:
        events = run.moves.events
        for number in range(timeline.listed):
            yield min(events[number], end) if number < len(events) else end, timeline.recording.move(number)


def _events(run: Run, marks: set[int]) -> Slices[tuple[list[Event], dict[int, int], list[int]]]:
    """Also gives the place of each marked event of the record, and the event that each move follows."""
    signatures, end, changing = run.record.signatures, _end(run), _changing(run.record)

    @cache
    def event_of(code: int, note: int) -> Event:
        line, kind = divmod(code, KINDS)
        name, values = (signatures[note].name, _values(signatures[note], changing)) if note >= 0 else ("", None)
        if kind == RETURN:
            return Event(MomentKind.RETURN, line, name)
        return (
            Event(MomentKind.CALL, line, name, values) if kind == CALL else Event(MomentKind.LINE, line, values=values)
        )

    @cache
    def moved(line: int, move: Move) -> Event:
        return Event(MomentKind.MOVE, line, move=move)

    traced: list[Event] = []
    for first in range(0, end, _SLICE):
        last = min(first + _SLICE, end)
        traced += map(event_of, run.record.events[first:last], run.record.notes[first:last])
        yield None
    events, dues, done, line = list[Event](), list[int](), 0, 0
    for due, move in _moves(run, end):
        if due >= done:
            events += traced[done : due + 1]
            done, line = due + 1, _line_after(traced, due) if due < end else 0
            if due == end:
                # The calls that were open where the tracing stopped did return.
                events += [Event(MomentKind.RETURN, 0)] * _open_calls(run.record, end) or [Event(MomentKind.LINE, 0)]
        events.append(moved(line, move))
        dues.append(done - 1)
        if len(dues) % _SLICE == 0:
            yield None
    events += traced[done:]
    return events, {mark: mark + bisect_left(dues, mark) for mark in marks if 0 <= mark < end}, dues


def _open_calls(record: Record, end: int) -> int:
    counts = Counter(record.events[:end])
    return sum(count * {CALL: 1, RETURN: -1}.get(code % KINDS, 0) for code, count in counts.items())


def _line_after(events: list[Event], index: int) -> int:
    """After a return, that is the caller's line."""
    depth = 0
    while index > 0 and (depth or events[index].kind is MomentKind.RETURN):
        depth += {MomentKind.RETURN: 1, MomentKind.CALL: -1}.get(events[index].kind, 0)
        index -= 1
    return events[index].line


def _printed_by(run: Run, trace: RecordedTrace, dues: list[int]) -> Callable[[int], int]:
    record, end, starts = run.record, _end(run), line_starts(run.record.output)
    report = run.report if run.moves and run.moves.kind == "printed" else None

    def lines(moment: int) -> int:
        step = trace.moment(moment).step
        is_move = step > 0 and trace.index_of(step) == moment
        if moment >= trace.length - 1 and (report is None or not report.fault):
            return len(starts)
        if report and step and dues[step - 1] >= end:
            # This move was not traced, but its line is known.
            return report.text.count("\n", 0, report.scan.offsets[step - 1]) + 1
        # What a line prints is there from the next moment on.
        event = min(moment - step + (is_move or moment >= trace.length - 1), end)
        if event < len(record.written):
            return int(np.searchsorted(starts, record.written[event]))
        return len(starts) if event else 0

    return lines


def line_starts(output: bytes) -> "NDArray[np.intp]":
    return np.flatnonzero(np.frombuffer(b"\n" + output, np.uint8)[:-1] == ord("\n"))


def playback_of(run: Run, puzzle: Puzzle) -> Slices[Playback]:
    """`puzzle` is for a run that has no moves to say what it was for."""
    stop, line, towers = run.stop, run.diagnosis.line, _towers(run)
    marks = {each for each in stop or () if each is not None} | {event for event, _, _ in run.record.contents}
    events, places, dues = yield from _events(run, marks)
    at = places.get(stop.event, max(0, len(events) - 1)) if stop else 0
    fault = Fault(at, line, places.get(stop.call, None) if stop.call is not None else None) if stop and line else None
    # Indexing half a million events in one go would hold the window up.
    trace = yield from on_a_thread(
        lambda: RecordedTrace(
            run.request.source, events, lambda *call: towers.get(call), fault, _filler(run.record, places)
        )
    )
    has_moves = run.report and run.report.timeline.recording
    timeline = run.report.timeline if run.report and has_moves else nothing_run(puzzle).timeline
    at = trace.length - 1 if run.record.ending.kind == "depth" else at
    within = places.get(stop.within) if stop and stop.within is not None else None
    return Playback(timeline, trace, at, within, _printed_by(run, trace, dues))
