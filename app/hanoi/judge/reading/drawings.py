"""Finds the positions in a text that draws the towers upright, with a number or a stroke for each disc."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from hanoi.core.puzzle.puzzle import FEWEST_PEGS, MOST_PEGS
from hanoi.judge.reading import thresholds
from hanoi.judge.reading.stacks import Notation, Shown

_LINE = re.compile(r"(?m)^[^\n]*+$")
_NUMBERS = re.compile(r"\d{1,40}|(?<!\S)[|.│┃_*-]{1,2}(?!\S)")
_STROKES = re.compile(r"\[ ++\]|\( ++\)|< ++>|\S++")
_BETWEEN_BARS = re.compile(r"[^\s|]++")
_WORD = re.compile(r"([^\W\d_])(?!\1)[^\W\d_]")
"""Matches two different letters, which make a word. A disc may be drawn with one letter over and over."""


class _Cell(NamedTuple):
    left: int
    right: int
    text: str


class _DrawnRow(NamedTuple):
    start: int
    end: int
    cells: tuple[_Cell, ...]


def _blocks(text: str, cell: re.Pattern[str], widest: float) -> Iterator[list[_DrawnRow]]:
    """Runs of lines that could be rows of a drawing. Words, blank lines and bases come between them."""
    block: list[_DrawnRow] = []
    for line in _LINE.finditer(text):
        drawn = line[0].expandtabs()
        cells = tuple(_Cell(*found.span(), found[0]) for found in cell.finditer(drawn))
        if cell is _NUMBERS:
            foreign = re.search(r"[^\W\d_]", drawn) is not None
        else:
            letters = {each.text for each in cells if len(each.text) == 1 and each.text.isalpha()}
            labels = len(letters) > 1 or any(each.text.isdecimal() and each.text.strip("0") for each in cells)
            foreign = labels or any(each.right - each.left > widest for each in cells) or bool(_WORD.search(drawn))
        if cells and not foreign:
            block.append(_DrawnRow(*line.span(), cells))
        elif block:
            yield block
            block = []
    if block:
        yield block


class _Drawing:
    """How one text draws its positions, learned from its start."""

    def __init__(self, head: str, cell: re.Pattern[str]) -> None:
        self._cell = cell
        drawn = (line for line in head.expandtabs().split("\n") if len(line.split()) > 1 and not _WORD.search(line))
        self._widest = thresholds.WIDEST_DISC * max(map(len, drawn), default=0)
        blocks = list(_blocks(head, cell, self._widest))
        # A row that numbers the pegs closes every drawing. As a row of discs, 1 2 3 is rare.
        footer, count = Counter(block[-1].cells for block in blocks).most_common(1)[0] if blocks else ((), 0)
        counts_up = "".join(cell.text for cell in footer) in "0123456789" and len(footer) >= FEWEST_PEGS
        self._footer = footer if counts_up and count > 1 and count * FEWEST_PEGS > len(blocks) else None
        self._footer_is_apart = sum(len(block) == 1 and block[0].cells == footer for block in blocks) > 1
        rows = [row for block in blocks for row in self._without_footer(block)]
        self._empty = {"0"} if any([cell.text for cell in row.cells].count("0") > 1 for row in rows) else set()
        if cell is not _NUMBERS:
            mixed = (Counter(cell.text for cell in row.cells) for row in rows)
            self._empty = {text for seen in mixed if len(seen) > 1 for text in seen if seen[text] > 1} | {"|"}
        self._ink = self._moving_ink(rows)
        repeats_a_disc = cell is _NUMBERS and any(self._inked(row) and not self._discs(row) for row in rows)
        rows = [
            row for row in rows if self._discs(row) and (len(row.cells) > 1 or cell != _NUMBERS or row.cells[0].left)
        ]
        # A table of moves has a number in every place, but towers have air above them.
        has_air = sum(len(self._discs(row)) == 1 for row in rows) * FEWEST_PEGS >= len(rows) > 0
        self.is_upright = has_air and not repeats_a_disc
        counts = {len(row.cells) for row in rows}
        # With a mark for every empty place, the cells can be counted. Otherwise they must line up.
        self._columns = self._lined_up(rows)
        self._counted = len(counts) == 1 and (min(counts) == len(self._columns) or len(self._columns) < FEWEST_PEGS)
        self.pegs = min(counts) if self._counted else len(self._columns)

    def _without_footer(self, block: list[_DrawnRow]) -> list[_DrawnRow]:
        if block[-1].cells == self._footer and (len(block) == 1 or not self._footer_is_apart):
            return block[:-1]
        return block

    def _moving_ink(self, rows: list[_DrawnRow]) -> set[str]:
        """The characters of strokes that are seen in more than one place. A short rule never moves."""
        places = defaultdict(set)
        for row in rows:
            if len(row.cells) == 1 or len({cell.text for cell in row.cells}) > 1:
                for cell in row.cells:
                    places[cell.text].add(cell.left)
        moving = [text for text, lefts in places.items() if len(lefts) > 1 and text not in self._empty]
        return set("0123456789" if self._cell is _NUMBERS else "".join(moving))

    def _inked(self, row: _DrawnRow) -> list[tuple[int, _Cell]]:
        """The row's cells that are drawn like discs, each with its index in the row."""
        return [
            (i, cell) for i, cell in enumerate(row.cells) if cell.text not in self._empty and set(cell.text) & self._ink
        ]

    def _discs(self, row: _DrawnRow) -> list[tuple[int, _Cell]]:
        """The row's discs, each with its index. A row that repeats one, like a base in three equal parts, has none."""
        found = self._inked(row)
        return found if len({cell.text for _, cell in found}) == len(found) else []

    def _lined_up(self, rows: list[_DrawnRow]) -> list[tuple[int, int]]:
        """The left and right edge of each peg's column, from the discs, or from bare poles if a peg is never used."""
        columns: list[tuple[int, int]] = []
        for cells in ([cell for row in rows for _, cell in self._discs(row)], [c for row in rows for c in row.cells]):
            columns = []
            for left, right in sorted({cell[:2] for cell in cells}):
                if columns and left < columns[-1][1]:
                    columns[-1] = columns[-1][0], max(right, columns[-1][1])
                else:
                    columns.append((left, right))
            if len(columns) >= FEWEST_PEGS:
                break
        return columns

    def _peg(self, index: int, cell: _Cell) -> int:
        if self._counted:
            return min(index, self.pegs - 1)
        return min(range(self.pegs), key=lambda peg: abs(sum(self._columns[peg]) - cell.left - cell.right))

    def positions(self, text: str) -> Iterator[Shown]:
        for block in _blocks(text, self._cell, self._widest):
            if len(block) == len(block[0].cells) == 1:
                continue  # A total, or the number of the move.
            stacks: list[list[int]] = [[] for _ in range(self.pegs)]
            seen: set[int] = set()
            start = block[0].start
            for row in self._without_footer(block):
                discs = {
                    int(cell.text) if self._cell is _NUMBERS else len(cell.text): self._peg(index, cell)
                    for index, cell in self._discs(row)
                }
                # Drawings may follow each other with no gap. A disc that comes again begins the next.
                if seen & set(discs):
                    yield Shown(start, row.start, tuple(map(tuple, stacks)))
                    stacks, seen, start = [[] for _ in stacks], set(), row.start
                for disc, peg in discs.items():
                    stacks[peg].insert(0, disc)
                seen |= set(discs)
            if seen:
                yield Shown(start, block[-1].end, tuple(map(tuple, stacks)))


def notations(head: str) -> Iterator[Notation]:
    for cell in (_NUMBERS, _STROKES, _BETWEEN_BARS):
        drawing = _Drawing(head, cell)
        if FEWEST_PEGS <= drawing.pegs <= MOST_PEGS and drawing.is_upright:
            yield drawing.positions
