"""Reads every move of a text by its layout, and stops at a record that looks like a damaged one."""

import re
from array import array
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import lru_cache
from itertools import compress, count, islice
from operator import methodcaller

from hanoi.core.phrase import Phrase, excerpt
from hanoi.core.slices import Slices
from hanoi.files.reading import records
from hanoi.files.reading.records import HAS_VALUE, LINES, LONGEST_RECORD
from hanoi.files.reading.templates import Layout, Unreadable, likeness, line_at, masked

_BATCH = 150
"""Few enough that a batch is gone before the garbage collector would look at it."""
_FIELDS = methodcaller("group", "disc", "from", "to")
_SKIPPED_KEPT = 5
_MASK_GAP = r"[^\w\x01\x02]+"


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


class _Doubt(Enum):
    NONE = auto()
    BETWEEN_MOVES = auto()
    """Before or after the moves it would pass as a heading or a total."""
    ANYWHERE = auto()


class _Strays:
    """Judges the records that fit no template."""

    def __init__(self, layout: Layout) -> None:
        self._layout, self._main = layout, layout.templates[0]
        self._names = set().union(*(template.names for template in layout.templates))
        example = self._main.records[0]
        self._numeric = example.values[self._main.pair.src][0].isdecimal()
        self._model = self._masked(example)
        self._common = "".join(
            {
                char
                for i, value in enumerate(example.values)
                if i not in self._main.roles
                for char in value
                if not char.isascii()
            }
        )
        self.doubt = lru_cache(maxsize=4096)(self._doubt)

    def _masked(self, record: records.Record) -> str:
        return masked(record, () if self._numeric else self._names)

    def _doubt(self, text: str) -> _Doubt:
        main, model = self._main, self._model
        record = records.parsed(0, text[:LONGEST_RECORD], main.grain, self._common)
        if any(echo.pattern.fullmatch(text[:LONGEST_RECORD]) for echo in self._layout.echoes):
            return _Doubt.NONE
        pegs, mask = sum(value in self._names for value in record.values), self._masked(record)
        # What is left of a move keeps its arrow, which the values alone do not show.
        pieces, marks = main.grain.pattern.split(text[:LONGEST_RECORD]), "".join(main.records[0].gaps)
        head, tail = (
            "".join(mark for mark in dict.fromkeys(edge) if mark in marks) for edge in (pieces[0], pieces[-1])
        )
        mask = head + mask + tail
        alike, marked = likeness(mask, model), main.is_worded or any(main.records[0].gaps)
        lone_number = text.strip().isdecimal()
        if marked and not lone_number and self._is_broken_copy(record, mask, pegs, alike):
            return _Doubt.ANYWHERE
        if self._layout.has_commentary:
            near = marked and alike >= 0.8 and pegs <= 2 + self._numeric
        else:
            near = alike >= 0.6 or (pegs > 0 and (alike >= 0.4 or (pegs == 2 and not self._numeric)))
        return _Doubt.BETWEEN_MOVES if near else _Doubt.NONE

    def _is_broken_copy(self, record: records.Record, mask: str, pegs: int, alike: float) -> bool:
        main, model = self._main, self._model
        if main.roles.get(0) == "step" and len(main.columns) > 3 and mask.endswith(model[1:]):
            return True
        if (model.startswith(mask) or model.endswith(mask)) and len(mask) >= max(2, 0.4 * len(model)):
            return not self._layout.has_commentary or len(mask) >= 0.7 * len(model)
        if record.gaps == main.records[0].gaps and len(record.values) == len(main.columns):
            constants = [i for i, column in enumerate(main.columns) if i not in main.roles and column[0].isdecimal()]
            unlike = sum(a != b for a, b in zip(re.split(_MASK_GAP, mask), re.split(_MASK_GAP, model), strict=False))
            return unlike <= 1 and pegs > 0 and all(record.values[i] == main.columns[i][0] for i in constants)
        same_words = [value for value in record.values if not value[0].isdecimal() and value not in self._names] == [
            value for value in main.records[0].values if not value[0].isdecimal() and value not in self._names
        ]
        return alike >= (0.7 if same_words else 0.8) and 0 < pegs < 2 + same_words + self._numeric * same_words

    def embedded(self, text: str, is_first: bool) -> re.Match[str] | None:
        """A first move glued to a prompt, or a last item with more text after it."""
        main, on_lines = self._main, self._layout.cut is LINES
        for template in self._layout.templates:
            if is_first:
                found = re.search(
                    rf"(?:[:?>=\]]|\.\.\.)[\W_]*+(?:\d+\s+)??{template.body}[\W_]*+$", text[-LONGEST_RECORD:]
                )
                prompt = re.sub(r"[(\[].*?[)\]]", "", text[-LONGEST_RECORD:][: found.start()]) if found else ""
                # A heading such as "3 discs: A -> C" names a count, and a prompt does not.
                if (
                    found
                    and (main.is_worded or not on_lines or not re.search(r"\d", prompt))
                    and not self._names & set(main.grain.pattern.findall(prompt)) - {"a"}
                ):
                    return found
            elif not on_lines and (found := re.match(rf"[\W_]*+{template.body}\W", text[:LONGEST_RECORD])):
                return found
        return None


def _damaged(text: str, record: re.Match[str]) -> Unreadable:
    line = line_at(text, record.start())
    return Unreadable(
        Phrase("Line {line} looks like a damaged move: “{typed}”", line=line, typed=excerpt(record[0].strip(), 60)),
        line,
    )


class _Scanner:
    def __init__(self, text: str, layout: Layout) -> None:
        self._text, self._layout, self._strays, self.result = text, layout, _Strays(layout), Scan()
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
            doubt = self._strays.doubt(record[0]) if has_value else _Doubt.NONE
            if doubt is _Doubt.ANYWHERE:
                raise _damaged(self._text, record)
            if doubt is _Doubt.BETWEEN_MOVES and self._started:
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
