"""Reads every move of a text by its layout, and stops at a record that looks like a damaged one."""

import re
import struct
from array import array
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import accumulate, compress, count, islice
from operator import add, itemgetter
from typing import NamedTuple

from hanoi.core.phrase import Phrase, excerpt
from hanoi.core.slices import Slices
from hanoi.judge.output.options import Options, Unreadable, plain
from hanoi.judge.reading import thresholds
from hanoi.judge.reading.records import HAS_VALUE, LINES, line_at
from hanoi.judge.reading.runs import several_solutions
from hanoi.judge.reading.strays import Doubt, Strays
from hanoi.judge.reading.templates import MoveLayout

_BATCH = 150
"""The records in a batch: few enough that it is gone before the garbage collector would look at it."""
_BATCH_CHARACTERS = 4096
_FIELDS = "disc", "from", "to"
_PACKED = struct.Struct("BBH")
"""A move: the codes of its source, its target and its disc."""
_MOVES_REMEMBERED = 4096
_WORD = re.compile(r"[^\W\d_]{2}")
_SKIPPED_KEPT = 5
_REMARKS_KEPT = 1000


class Remark(NamedTuple):
    """A skipped record that names two pegs."""

    moves_before: int
    offset: int
    pegs: tuple[str, ...]


@dataclass
class Scan:
    """The moves in columns. Pegs and discs are places in `peg_names` and `disc_names`, as the text spells them."""

    sources: bytearray = field(default_factory=bytearray)
    targets: bytearray = field(default_factory=bytearray)
    discs: "array[int]" = field(default_factory=lambda: array("H"))
    offsets: "array[int]" = field(default_factory=lambda: array("I"))
    peg_names: dict[str, int] = field(default_factory=lambda: defaultdict(count().__next__))
    disc_names: dict[str, int] = field(default_factory=lambda: defaultdict(count().__next__))
    skipped: int = 0
    wordless: int = 0
    """How many skipped records have only numbers or single letters."""
    first_skipped: list[int] = field(default_factory=list)
    remarks: list[Remark] = field(default_factory=list)
    first_mention: int | None = None
    """The offset of the first skipped record that names a peg."""

    def pegs_used(self) -> Counter[str]:
        """How often each name comes, in the order of first use."""
        used = Counter[str]()
        for name, code in self.peg_names.items():
            used[plain(name)] += self.sources.count(code) + self.targets.count(code)
        return +used


class Damaged(Unreadable):
    """The refusal for a record that is nearly a move, but does not fit."""


def _damaged(text: str, record: re.Match[str]) -> Damaged:
    line = line_at(text, record.start())
    near = text[max(0, record.start() - thresholds.LONGEST_RECORD) : record.start() + thresholds.LONGEST_RECORD]
    if ends := re.search(r"([/\\]n).{3,80}\1", near):
        return Damaged(Phrase("Line {line} has “{typed}” where a new line was meant", line=line, typed=ends[1]), line)
    typed = excerpt(record[0].strip(), 60)
    return Damaged(
        Phrase("Line {line} looks like a damaged move: “{typed}”. Mend or delete it", line=line, typed=typed), line
    )


def _before_the_number(text: str, layout: MoveLayout) -> str | None:
    """The text before each line's move number, such as “Step”, or None unless the first number counts the moves."""
    for template in layout.templates:
        kinds = template.records[0].kinds
        if "number" not in kinds or template.roles.get(kinds.index("number")) != "step":
            return None
    lead = re.compile(r"[^\d\\\n]*+(?=\d)").match(text, layout.templates[0].last)
    return lead[0].rstrip(" ") if lead and layout.cut is LINES and layout.templates[0].grain.number != r"\d" else None


class _Scanner:
    def __init__(self, text: str, layout: MoveLayout, options: Options) -> None:
        self._text, self._layout, self._options = text, layout, options
        self._strays, self.result = Strays(layout), Scan()
        self._main = layout.templates[0].pattern
        self._main_fields = itemgetter(*(self._main.groupindex[name] - 1 for name in _FIELDS))
        # Few moves are possible, so the same records come again and again, unless each has its number.
        self._is_numbered = "step" in layout.templates[0].roles.values()
        self._number_lead = _before_the_number(text, layout)
        self._remembered_move = lru_cache(_MOVES_REMEMBERED)(self._move)
        self._remembered_groups = lru_cache(_MOVES_REMEMBERED)(lambda groups: self._packed(*self._main_fields(groups)))
        self._moves = 0
        self._doubted: re.Match[str] | None = None
        """A record that is damaged if another move follows it."""
        self._unread: list[tuple[int, tuple[str, ...]]] = []
        """The records since the last move that name two pegs, each as its offset and those pegs."""

    def _packed(self, disc: str, src: str, dst: str) -> bytes:
        return _PACKED.pack(self.result.peg_names[src], self.result.peg_names[dst], self.result.disc_names[disc])

    def _move(self, record: str) -> bytes | None:
        """The record as a packed move, or None if it fits none of the wordings."""
        for template in self._layout.templates:
            if move := template.pattern.fullmatch(record):
                return self._packed(*move.group(*_FIELDS))
        return None

    def _moves_of(self, records: list[str]) -> list[bytes | None]:
        if (lead := self._number_lead) is not None:
            alike = re.sub(rf"\n{re.escape(lead)} *+\d++", f"\n{lead} 1", "\n" + "\n".join(records))
            return list(map(self._remembered_move, alike.split("\n")[1:]))
        if not self._is_numbered:
            return list(map(self._remembered_move, records))
        found = list(map(self._main.fullmatch, records))
        if None in found:
            return list(map(self._move, records))
        return list(map(self._remembered_groups, map(re.Match.groups, filter(None, found))))

    def read(self, records: list[str], offsets: list[int]) -> None:
        """Add a batch of records to the scan. Batches let the loops over clean records run inside the library."""
        try:
            moves = self._moves_of(records)
        except struct.error:
            line = line_at(self._text, offsets[0])
            raise Unreadable(
                Phrase("After line {line} it names more pegs or discs than a board has", line=line), line
            ) from None
        if self._doubted or self._unread or None in moves:
            for offset, move in zip(offsets, moves, strict=True):
                self._settle(offset, move is not None)
            offsets = list(compress(offsets, moves))
        packed, result = b"".join(filter(None, moves)), self.result
        result.sources += packed[:: _PACKED.size]
        result.targets += packed[1 :: _PACKED.size]
        result.discs.extend(array("H", packed)[1::2])
        result.offsets.fromlist(offsets)
        self._moves = len(result.offsets)

    def _settle(self, offset: int, is_move: bool) -> None:
        if is_move:
            if self._doubted:
                raise _damaged(self._text, self._doubted)
            self._moves += 1
            self._unread.clear()
            return
        record = self._layout.cut.match(self._text, offset)
        assert record
        if HAS_VALUE.search(record[0]):
            self._weigh(record)
            self.result.wordless += not _WORD.search(record[0])
            self._skip(record)
        elif self._layout.cut is LINES and not record[0].isspace():
            self._skip(record)

    def _weigh(self, record: re.Match[str]) -> None:
        doubt, pegs = self._strays.judge(record[0])
        if doubt is Doubt.ANYWHERE:
            raise _damaged(self._text, record)
        if doubt is Doubt.BETWEEN_MOVES and self._moves:
            self._doubted = self._doubted or record
        if pegs and self.result.first_mention is None:
            self.result.first_mention = record.start()
        if len(pegs) == 2 and len(self.result.remarks) < _REMARKS_KEPT:
            self.result.remarks.append(Remark(self._moves, record.start(), pegs))
        if len(pegs) == 2 and self._moves:
            self._unread.append((record.start(), pegs))

    def _skip(self, record: re.Match[str]) -> None:
        self.result.skipped += 1
        if self.result.skipped <= _SKIPPED_KEPT:
            self.result.first_skipped.append(record.start())

    def finish(self) -> Scan:
        """Give the scan, or refuse if many strays follow the last move: past the sample, that is a second solution."""
        beyond_the_sample = self._moves + self.result.skipped > thresholds.SAMPLE_RECORDS
        if beyond_the_sample and len({pegs for _, pegs in self._unread}) > thresholds.FEWEST_IN_A_LIST:
            raise several_solutions(self._text, self._options, self.result.offsets[-1], self._unread[0][0])
        return self.result


def _batches(text: str, cut: re.Pattern[str]) -> Iterator[tuple[list[str], list[int]]]:
    """Yield the text's records in batches, each with the offsets of its records."""
    if cut is not LINES:
        found = cut.finditer(text)
        while batch := list(islice(found, _BATCH)):
            yield list(map(re.Match.group, batch)), list(map(re.Match.start, batch))
        return
    # Splitting is several times as fast as the pattern.
    start = 0
    while start < len(text):
        end = text.find("\n", start + _BATCH_CHARACTERS) + 1 or len(text)
        lines = text[start:end].split("\n")
        offsets = map(add, accumulate(map(len, lines), initial=start), count())
        if records := list(filter(None, lines)):
            yield records, list(compress(offsets, lines))
        start = end


def scan(text: str, layout: MoveLayout, options: Options) -> Slices[Scan]:
    scanner = _Scanner(text, layout, options)
    for records, offsets in _batches(text, layout.cut):
        scanner.read(records, offsets)
        yield offsets[-1] / len(text)
    return scanner.finish()
