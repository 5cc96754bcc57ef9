"""Reads every move of a text by its layout, and stops at a record that looks like a damaged one."""

import re
from array import array
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from itertools import count, islice
from operator import methodcaller
from typing import NamedTuple

from hanoi.core.phrase import Phrase, excerpt
from hanoi.core.slices import Slices
from hanoi.programs.options import Options, Unreadable, plain
from hanoi.programs.reading import thresholds
from hanoi.programs.reading.records import HAS_VALUE, LINES, line_at
from hanoi.programs.reading.runs import several_solutions
from hanoi.programs.reading.strays import Doubt, Strays
from hanoi.programs.reading.templates import Layout

_BATCH = 150
"""Few enough that a batch is gone before the garbage collector would look at it."""
_FIELDS = methodcaller("group", "disc", "from", "to")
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
    """Skipped records that have only numbers or single letters."""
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
    """A record that is nearly a move."""


def _damaged(text: str, record: re.Match[str]) -> Damaged:
    line = line_at(text, record.start())
    near = text[max(0, record.start() - thresholds.LONGEST_RECORD) : record.start() + thresholds.LONGEST_RECORD]
    if ends := re.search(r"([/\\]n).{3,80}\1", near):
        return Damaged(Phrase("Line {line} has “{typed}” where a new line was meant", line=line, typed=ends[1]), line)
    typed = excerpt(record[0].strip(), 60)
    return Damaged(
        Phrase("Line {line} looks like a damaged move: “{typed}”. Mend or delete it", line=line, typed=typed), line
    )


class _Scanner:
    def __init__(self, text: str, layout: Layout, options: Options) -> None:
        self._text, self._layout, self._options = text, layout, options
        self._patterns = [template.pattern.fullmatch for template in layout.templates]
        self._strays, self.result = Strays(layout), Scan()
        self._moves = 0
        self._doubted: re.Match[str] | None = None
        """A record that is damaged if another move follows it."""
        self._unread: list[tuple[int, tuple[str, ...]]] = []
        """Records since the last move that name two pegs."""

    def read(self, batch: list[re.Match[str]]) -> None:
        """A batch at a time, so that the loops over clean records run inside the library."""
        moves = list(map(self._patterns[0], map(re.Match.group, batch)))
        if self._doubted or self._unread or None in moves:
            moves = [self._settle(record, move) for record, move in zip(batch, moves, strict=True)]
            batch = [record for record, move in zip(batch, moves, strict=True) if move]
        if not batch:
            return
        result = self.result
        discs, sources, targets = zip(*map(_FIELDS, filter(None, moves)), strict=True)
        try:
            result.sources.extend(map(result.peg_names.__getitem__, sources))
            result.targets.extend(map(result.peg_names.__getitem__, targets))
            result.discs.extend(map(result.disc_names.__getitem__, discs))
        except (ValueError, OverflowError):
            line = line_at(self._text, batch[0].start())
            raise Unreadable(
                Phrase("After line {line} it names more pegs or discs than a board has", line=line), line
            ) from None
        result.offsets.extend(map(re.Match.start, batch))
        self._moves = len(result.offsets)

    def _settle(self, record: re.Match[str], move: re.Match[str] | None) -> re.Match[str] | None:
        """The record's move in any wording, or None if it is rightly skipped."""
        for pattern in self._patterns[1:]:
            move = move or pattern(record[0])
        if move:
            if self._doubted:
                raise _damaged(self._text, self._doubted)
            self._moves += 1
            self._unread.clear()
        elif HAS_VALUE.search(record[0]):
            self._weigh(record)
            self.result.wordless += not _WORD.search(record[0])
            self._skip(record)
        elif self._layout.cut is LINES and not record[0].isspace():
            self._skip(record)
        return move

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
        """Beyond the sample, a second solution in other words shows only as many strays after the last move."""
        beyond_the_sample = self._moves + self.result.skipped > thresholds.SAMPLE_RECORDS
        if beyond_the_sample and len({pegs for _, pegs in self._unread}) > thresholds.FEWEST_IN_A_LIST:
            raise several_solutions(self._text, self._options, self.result.offsets[-1], self._unread[0][0])
        return self.result


def scan(text: str, layout: Layout, options: Options) -> Slices[Scan]:
    scanner, found = _Scanner(text, layout, options), layout.cut.finditer(text)
    while batch := list(islice(found, _BATCH)):
        scanner.read(batch)
        yield batch[-1].end() / len(text)
    return scanner.finish()
