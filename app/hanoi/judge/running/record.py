"""What the child is asked, and what it saw. Both are plain data in files: nothing is unpickled."""

import json
from array import array
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

LINE, CALL, RETURN = range(3)
KINDS = 4
"""An event is its line times this, plus its kind."""


class RunRequest(NamedTuple):
    source: str
    typed: str
    """What `input()` reads."""
    call: str = ""
    """An expression to evaluate afterwards, for a file that only defines its function."""


class Value(NamedTuple):
    name: str
    shown: str
    size: int | None
    """A whole number itself, or the length of a list."""
    watched: int | None
    """Which of the watched lists it is or holds."""


class Signature(NamedTuple):
    """A function's name with its variables, or the words for what it returned."""

    name: str
    values: tuple[Value, ...] = ()


class Ending(NamedTuple):
    kind: str = "done"
    """Or error, syntax, module, depth, time, memory, output, input or abrupt."""
    name: str = ""
    """Of the exception."""
    message: str = ""
    line: int | None = None


class Stream(NamedTuple):
    """Things that may be moves, as a line of text each, with the event at which each was made."""

    kind: str
    """yielded, returned or appended; or lists, for discs that went from one list to another."""
    text: str
    events: "array[int]"


class ListTower(NamedTuple):
    """The lists that served as pegs."""

    discs: int
    start: int
    pegs: list[int]
    """For each peg of the board, its watched list."""
    labels: list[str]
    """For each peg, its variable's name or its key."""


class Record(NamedTuple):
    ending: Ending
    output: bytes
    events: "array[int]"
    written: "array[int]"
    """For each event, how much output came before it."""
    notes: "array[int]"
    """For each event, its place in `signatures`, or -1."""
    signatures: list[Signature]
    streams: list[Stream]
    tower: ListTower | None = None
    whole: bool = True
    """Whether every event was traced."""
    asked: bool = False
    """Whether it read its input."""
    starved: bool = False
    """Whether it asked for more input than there was."""
    filled: Sequence[str] = ()
    """The names or keys of the watched lists that held something at the end."""


def unrecorded(ending: Ending) -> Record:
    return Record(ending, b"", array("i"), array("i"), array("i"), [], [])


def write_record(record: Record, path: Path) -> None:
    columns = record.events, record.written, record.notes, *(stream.events for stream in record.streams)
    blobs = [record.output, *(column.tobytes() for column in columns)]
    streams = [stream[:2] for stream in record.streams]
    head = [record.ending, record.signatures, streams, record[-5:], list(map(len, blobs))]
    draft = path.with_suffix(".draft")
    with draft.open("wb") as file:
        file.writelines([json.dumps(head).encode(), b"\n", *blobs])
    draft.replace(path)


def read_record(path: Path) -> Record:
    with path.open("rb") as file:
        ending, signatures, streams, (tower, *flags), sizes = json.loads(file.readline())
        output = file.read(sizes[0])
        events, written, notes, *made = (array("i", file.read(size)) for size in sizes[1:])
    return Record(
        Ending(*ending),
        output,
        events,
        written,
        notes,
        [Signature(name, tuple(Value(*value) for value in values)) for name, values in signatures],
        [Stream(kind, text, at) for (kind, text), at in zip(streams, made, strict=True)],
        tower and ListTower(*tower),
        *flags,
    )
