"""Reads every move of a text by its layout, and stops at a record that looks like a damaged one."""

import re
from array import array
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from itertools import compress, count, islice
from operator import methodcaller

from hanoi.core.phrase import Phrase, excerpt
from hanoi.core.slices import Slices
from hanoi.programs.reading.records import HAS_VALUE, LINES, LONGEST_RECORD
from hanoi.programs.reading.strays import Doubt, Strays
from hanoi.programs.reading.templates import Layout, Unreadable, line_at

_BATCH = 150
"""Few enough that a batch is gone before the garbage collector would look at it."""
_FIELDS = methodcaller("group", "disc", "from", "to")
_SKIPPED_KEPT = 5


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
    first_skipped: list[int] = field(default_factory=list)

    def pegs_used(self) -> Counter[str]:
        used = Counter[str]()
        for name, code in self.peg_names.items():
            used[plain(name)] += self.sources.count(code) + self.targets.count(code)
        return used


def plain(name: str) -> str:
    return name.casefold().lstrip("0") or "0"


def _damaged(text: str, record: re.Match[str]) -> Unreadable:
    line = line_at(text, record.start())
    if ends := re.search(r"([/\\]n).{3,80}\1", text[max(0, record.start() - 100) : record.end() + 100]):
        return Unreadable(
            Phrase("Line {line} has “{typed}” where a new line was meant", line=line, typed=ends[1]), line
        )
    return Unreadable(
        Phrase("Line {line} looks like a damaged move: “{typed}”", line=line, typed=excerpt(record[0].strip(), 60)),
        line,
    )


class _Scanner:
    def __init__(self, text: str, layout: Layout) -> None:
        self._text, self._layout, self._strays, self.result = text, layout, Strays(layout), Scan()
        self._first_move = min(template.records[0].offset for template in layout.templates)
        self._started = False
        self._doubted: re.Match[str] | None = None

    def read(self, batch: list[re.Match[str]]) -> None:
        """A batch at a time, so that the loops over clean records run inside the library."""
        moves = list(map(self._layout.templates[0].pattern.fullmatch, map(re.Match.group, batch)))
        if self._doubted or None in moves:
            moves = [self._settle(record, move) for record, move in zip(batch, moves, strict=True)]
            batch = list(compress(batch, moves))
        if not batch:
            return
        result, self._started = self.result, True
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

    def _settle(self, record: re.Match[str], move: re.Match[str] | None) -> re.Match[str] | None:
        """The record's move in any wording, or None if it is rightly skipped."""
        has_value = move or HAS_VALUE.search(record[0])
        move = move or (self._reworded(record) if has_value else None)
        if move and self._doubted:
            raise _damaged(self._text, self._doubted)
        if move:
            self._started = True
        elif has_value or (self._layout.cut is LINES and not record[0].isspace()):
            doubt = self._strays.doubt(record[0]) if has_value else Doubt.NONE
            if doubt is Doubt.ANYWHERE:
                raise _damaged(self._text, record)
            if doubt is Doubt.BETWEEN_MOVES and self._started:
                self._doubted = self._doubted or record
            self.result.skipped += 1
            self.result.first_skipped += [record.start()] * (self.result.skipped <= _SKIPPED_KEPT)
        return move

    def _reworded(self, record: re.Match[str]) -> re.Match[str] | None:
        for template in self._layout.templates[1:]:
            if move := template.pattern.fullmatch(record[0]):
                return move
        is_first = not self._started and not HAS_VALUE.search(self._text, record.end(), self._first_move)
        is_last = self._started and len(self._text) - record.end() < LONGEST_RECORD
        return self._strays.embedded(record[0], is_first) if is_first or is_last else None


def scan(text: str, layout: Layout) -> Slices[Scan]:
    scanner, found = _Scanner(text, layout), layout.cut.finditer(text)
    while batch := list(islice(found, _BATCH)):
        scanner.read(batch)
        yield batch[-1].end() / len(text)
    return scanner.result
