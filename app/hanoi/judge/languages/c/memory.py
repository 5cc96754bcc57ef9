"""Runs a built program, and reads the record of it from its memory. `guest/guest.h` has the layout."""

import struct
from array import array
from collections.abc import Iterator
from typing import NamedTuple

from hanoi.judge.languages.c.values import LIST, address_in, in_braces, numbers_in, value_of
from hanoi.judge.languages.python.guest.lists import Lists
from hanoi.judge.sandbox import limits
from hanoi.judge.sandbox.machine import ModuleRun
from hanoi.judge.sandbox.record import (
    KINDS,
    LIMITS,
    LINE,
    RETURN,
    RUNAWAY_BYTES,
    RUNAWAY_EVENTS,
    Ending,
    Record,
    RunRequest,
    Signature,
    Stream,
    unrecorded,
)

_LAYOUT = struct.Struct("<15i6I16s32s208s")
_ENDINGS = {
    "fuel": Ending("time", "Timeout"),
    "stack": Ending("depth", "RecursionError"),
    "access": Ending("error", "SegmentationFault"),
    "division": Ending("error", "DivisionByZero"),
    "import": Ending("lacks", "", "system"),
    "memory": Ending("memory", "MemoryError"),
    "finished": Ending(),
}


class _State(NamedTuple):
    enters: int
    is_traced: int
    typed_size: int
    has_arguments: int
    output_size: int
    file_size: int
    events: int
    notes_size: int
    is_cut: int
    asked: int
    starved: int
    line: int
    dry_line: int
    dry_output: int
    dry_events: int
    output: int
    file: int
    notes: int
    codes: int
    written: int
    noted: int
    kind: bytes
    name: bytes
    message: bytes


def _values_in(data: bytes) -> Iterator[tuple[str, str, bytes]]:
    """Each variable's name, kind and bytes."""
    while data:
        name, _, rest = data.partition(b"\0")
        kind, size = struct.unpack_from("<cH", rest)
        yield name.decode(errors="replace"), kind.decode(), rest[3 : 3 + size]
        data = rest[3 + size :]


class _Notes:
    """Reads the tracer's notes in order. What happens to the watched lists is played again on lists of Python's."""

    def __init__(self, data: bytes) -> None:
        self.signatures: dict[Signature, int] = {}
        self.numbers = {-1: -1}
        """For each note's place, its signature."""
        self.lists, self.has_gaps = Lists(in_braces), False
        self._copies, self._discs, known, start = dict[int, list[int]](), dict[int, int](), dict[bytes, int](), 0
        while start < len(data):
            end = start + max(4, address_in(data[start : start + 4]))
            if (note := data[start + 4 : end]).startswith(b" "):
                self._play(note)
                known.clear()
            elif note not in known:
                known[note] = self.signatures.setdefault(self._signature(note), len(self.signatures))
            self.numbers[start], start = known.get(note, -1), end

    def _signature(self, note: bytes) -> Signature:
        name, _, data = note.partition(b"\0")
        values = tuple(
            value_of(*each, self.lists.place_of(self._copies.get(address_in(each[2]))) if each[1] == LIST else None)
            for each in _values_in(data)
        )
        return Signature(name.decode(), values) if name else Signature(values[0].literal)

    def _play(self, note: bytes) -> None:
        cause, _, data = note.partition(b"\0")
        event = address_in(data) - 1
        for name, _, held in _values_in(data[4:]):
            discs = [self._discs.setdefault(disc, disc) for disc in numbers_in(held[4:])]
            copy = self._copies.setdefault(address_in(held), discs)
            self.has_gaps |= cause == b" seen" and copy != discs and self.lists.has_moves
            copy[:] = discs
            self.lists.discover({name: copy})
        self.lists.compare(list(map(len, self.lists.watched)), event)


def _ending(cause: str, state: _State, run: ModuleRun) -> Ending:
    kind, name, message = (each.partition(b"\0")[0].decode(errors="replace") for each in state[-3:])
    ending = Ending(kind, name, message) if kind else _ENDINGS.get(cause, Ending("abrupt"))
    if ending.kind == "error" and (run.is_nearly_full or "bad_alloc" in message):
        ending = _ENDINGS["memory"]
    if state.dry_line >= 0 and ending.kind in ("time", "output"):
        ending = Ending("input", "EOFError")
    return ending._replace(line=max(state.dry_line if ending.kind == "input" else 0, 0) or state.line or None)


def _record(run: ModuleRun, state: _State, ending: Ending) -> Record:
    if ending.kind == "input" and state.dry_line >= 0:
        # What it did after its input ended comes of values that were never read.
        state = state._replace(output_size=state.dry_output, events=state.dry_events)
    is_runaway = ending.kind in LIMITS
    output, count = run.read(state.output, state.output_size), min(state.events, limits.EVENTS)
    if is_runaway:
        output = output[:RUNAWAY_BYTES].rpartition(b"\n")[0] if len(output) > RUNAWAY_BYTES else output
        count = min(count, RUNAWAY_EVENTS)
    events, written, noted = (array("i", run.read(at, 4 * count)) for at in (state.codes, state.written, state.noted))
    notes = _Notes(run.read(state.notes, state.notes_size))
    if ending.kind == "error" and events and events[-1] % KINDS == RETURN and not state.is_cut:
        # Without its line again, the returns just before an error would pass for the calls that it closes.
        for column, last in ((events, state.line * KINDS + LINE), (written, len(output)), (noted, -1)):
            column.append(last)
    file = run.read(state.file, 0 if is_runaway else state.file_size).decode(errors="replace")
    moved = None if notes.has_gaps or state.is_cut else notes.lists.moved(set(), count if is_runaway else None)
    return Record(
        ending,
        output,
        events,
        written,
        array("i", map(notes.numbers.__getitem__, noted)),
        list(notes.signatures),
        [*([Stream("written", file, array("i"))] if file else ()), *(moved[:1] if moved else ())],
        moved[1] if moved else None,
        not (state.is_cut or is_runaway),
        bool(state.asked),
        bool(state.starved),
        notes.lists.filled,
        notes.lists.contents,
    )


def record_of(run: ModuleRun, request: RunRequest) -> Record:
    if (start := run.address_of("hanoi_state")) is None:
        return unrecorded(_ENDINGS["memory"])
    typed = f"{request.typed}\n".encode(errors="replace")[: limits.TYPED_BYTES]
    run.write(start, struct.pack("<4i", request.enters, request.is_traced, len(typed), "argv[" in request.source))
    run.write(start + _LAYOUT.size, typed)
    cause = run.start()
    state = _State(*_LAYOUT.unpack(run.read(start, _LAYOUT.size)))
    ending = _ending(cause, state, run)
    try:
        return _record(run, state, ending)
    except (ValueError, LookupError, struct.error):
        # A stray pointer has written over the record.
        return unrecorded(ending if ending.kind == "error" else Ending("abrupt"))
