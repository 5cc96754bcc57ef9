"""What the sandbox is asked, and what it saw. Both cross its wall as JSON."""

import json
from array import array
from base64 import b64decode, b64encode
from collections.abc import Sequence
from typing import NamedTuple

LINE, CALL, RETURN = range(3)
KINDS = 4
"""An event is its line times this, plus its kind."""
LIMITS = ("time", "memory", "output", "disk")
"""The endings of a runaway program. Only the beginning of its run is kept."""
RUNAWAY_BYTES, RUNAWAY_EVENTS = 1 << 16, 50_000
UNJUDGED = ("module", "header", "call", "file", "lacks", "slow", "abrupt")
"""The endings that are not the student's fault."""


class RunRequest(NamedTuple):
    source: str
    typed: str
    """What `input()` reads."""
    call: str = ""
    """An expression to evaluate afterwards, for a file that only defines its function."""
    name: str = "program.py"
    """The program's path in its submission. Its ending says the language."""
    files: tuple[tuple[str, bytes], ...] = ()
    """The rest of the submission, by path."""
    discs: int | None = None
    """The number of discs that `typed` gives."""
    is_traced: bool = True
    enters: int = 5000
    """How many empty lines follow `typed`, for a program that pauses after each move. With 0 the input just ends."""


class Value(NamedTuple):
    name: str
    shown: str
    size: int | None
    """A whole number itself, or the length of a list."""
    watched: int | None
    """Which of the watched lists it is or holds."""
    written: str = ""
    """As its language writes it, if that is not `shown`: a string with its quotes."""

    @property
    def literal(self) -> str:
        return self.written or self.shown


class Signature(NamedTuple):
    """A function's name with its variables, or the words for what it returned."""

    name: str
    values: tuple[Value, ...] = ()


class Ending(NamedTuple):
    kind: str = "done"
    """Or error, syntax, exit or input; one of `LIMITS`, or depth; or one of `UNJUDGED`."""
    name: str = ""
    """Of the exception."""
    message: str = ""
    line: int | None = None
    file: str = ""
    """The module that `line` is in, if that is not the program itself."""


class Stream(NamedTuple):
    """Things that may be moves, as a line of text each, with the event at which each was made."""

    kind: str
    """yielded, returned, appended or written; or lists, for discs that went from one list to another."""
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
    contents: Sequence[tuple[int, int, str]] = ()
    """For the first changes to the watched lists: the event, the list, and what it held after that event."""


def unrecorded(ending: Ending) -> Record:
    return Record(ending, b"", array("i"), array("i"), array("i"), [], [])


def request_text(request: RunRequest) -> str:
    return json.dumps(request._asdict() | {"files": [(name, b64encode(data).decode()) for name, data in request.files]})


def read_request(text: str) -> RunRequest:
    request = RunRequest(**json.loads(text))
    return request._replace(files=tuple((name, b64decode(data)) for name, data in request.files))


def record_text(record: Record) -> str:
    """JSON, and then the output and each column in Base64, all on one line."""
    columns = record.events, record.written, record.notes, *(stream.events for stream in record.streams)
    head = json.dumps([record.ending, record.signatures, [stream[:2] for stream in record.streams], record[-6:]])
    return "\t".join([head, *(b64encode(each).decode() for each in (record.output, *map(bytes, columns)))])


def read_record(text: bytes) -> Record:
    """A program shares its interpreter with the tracer, so a record may be nonsense. That raises a ValueError."""
    try:
        head, output, *columns = text.split(b"\t")
        ending, signatures, streams, (tower, *flags) = json.loads(head)
        events, written, notes, *made = (array("i", b64decode(column)) for column in columns)
        record = Record(
            Ending(*ending),
            b64decode(output),
            events,
            written,
            notes,
            [Signature(name, tuple(Value(*value) for value in values)) for name, values in signatures],
            [Stream(kind, text, at) for (kind, text), at in zip(streams, made, strict=True)],
            tower and ListTower(*tower),
            *flags,
        )
    except (TypeError, RecursionError) as error:
        raise ValueError from error
    if not len(events) == len(written) == len(notes) or max(notes, default=-1) >= len(signatures):
        raise ValueError
    return record
