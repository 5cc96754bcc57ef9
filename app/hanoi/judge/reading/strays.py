"""Decides whether a record that fits no wording is a damaged move, a remark that might be one, or neither."""

import re
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from hanoi.core.puzzle.position import PEG_NAMES
from hanoi.judge.reading import records, thresholds
from hanoi.judge.reading.records import UNSPACED, Piece
from hanoi.judge.reading.templates import NUMBER, PEG, MoveLayout, likeness, masked
from hanoi.judge.reading.vocabulary import ARROW, TO, TOWER

_MASK_GAP = rf"[^\w{PEG}{NUMBER}]+"


class Doubt(Enum):
    NONE = auto()
    REMARK = auto()
    """It names two pegs among words of its own. It is skipped, unless the list needs just that move."""
    BETWEEN_MOVES = auto()
    """It is a damaged move if it stands between moves. Before or after them it passes as a heading or a total."""
    ANYWHERE = auto()


class Stray(NamedTuple):
    doubt: Doubt
    pegs: tuple[str, ...] = ()


class Strays:
    def __init__(self, layout: MoveLayout) -> None:
        self._layout, self._main = layout, layout.templates[0]
        self._names = self._main.other_names
        self._numeric = self._main.peg_kind == "number"
        self._model = self._masked(self._main.records[0])
        self._words = {word for template in layout.templates for word in template.words}
        self._shared = "".join(re.findall(f"[{UNSPACED}]", "".join(self._main.words)))
        self.judge = lru_cache(maxsize=4096)(self._judge)

    def _masked(self, record: Piece) -> str:
        return masked(record, () if self._numeric else self._names)

    def _judge(self, text: str) -> Stray:
        # The names under a wide drawing are far apart.
        layout, text = self._layout, " ".join(text[: thresholds.SAMPLE_CHARACTERS].split())[: thresholds.LONGEST_RECORD]
        if layout.chosen or any(remark.pattern.fullmatch(text) for remark in layout.remarks):
            return Stray(Doubt.NONE)
        record = records.parsed(0, text, self._main.grain, self._shared)
        pegs, own_words = self._pegs(text, record), self._own_words(record)
        is_marked = self._main.words or any(self._main.table.gaps)
        names_only = len(set(pegs)) == len(record.values) or PEG_NAMES.startswith("".join(record.values))
        if is_marked and names_only and len(record.values) > 2 and not any(record.gaps):
            return Stray(Doubt.NONE)  # The names under a drawing.
        remark = Stray(Doubt.REMARK, pegs[-2:]) if self._could_be_a_move(text, record, pegs) else self._harmless(pegs)
        if own_words >= thresholds.REMARK_WORDS:
            return remark
        words = {value.casefold() for value in record.values} - self._words
        if len(pegs) >= 2 and any(map(TOWER.search, words)) and not layout.has_commentary:
            return Stray(Doubt.BETWEEN_MOVES, pegs[-2:])
        mask = self._with_loose_marks(text, self._masked(record))
        alike = likeness(mask, self._model)
        if self._is_broken_copy(text, record, mask, len(pegs), alike, own_words):
            return Stray(Doubt.ANYWHERE)
        if layout.has_commentary:
            return remark
        if len(pegs) == len(record.values) == 2 and not self._numeric:
            return Stray(Doubt.ANYWHERE, pegs)
        suspect = (pegs and alike >= thresholds.SUSPECT_LIKENESS) or alike >= thresholds.DAMAGED_LIKENESS
        return Stray(Doubt.BETWEEN_MOVES, pegs) if suspect or remark.doubt is Doubt.REMARK else remark

    def _harmless(self, pegs: tuple[str, ...]) -> Stray:
        """A stray that raises no doubt. Its first peg is noted unless the pegs are numbers, as any total is."""
        return Stray(Doubt.NONE, () if self._numeric else pegs[:1])

    def _pegs(self, text: str, record: Piece) -> tuple[str, ...]:
        for template in self._layout.templates:
            if (move := template.inside.search(text)) and {move["from"], move["to"]} <= self._names:
                return move["from"], move["to"]
        return tuple(value for value in record.values if value in self._names)

    def _own_words(self, record: Piece) -> int:
        """How many words of the record no move uses. In a script without spaces, two characters count as one."""
        own = [v for v in record.values if not (v[0].isdecimal() or v in self._names or v.casefold() in self._words)]
        return sum(-(-len(word) // 2) if re.match(f"[{UNSPACED}]", word) else len(word) > 1 for word in own)

    def _could_be_a_move(self, text: str, record: Piece, pegs: tuple[str, ...]) -> bool:
        if len(set(pegs)) < 2:
            return False
        if not self._numeric:
            return True
        # Any two small numbers would do, so something must join them, or set them apart as the moves are.
        if ARROW.search(text) or any(TO.search(value.casefold()) for value in record.values):
            return True
        if len(record.values) == 2:
            return True
        return not self._layout.has_commentary and any(each.inside.search(text) for each in self._layout.templates)

    def _with_loose_marks(self, text: str, mask: str) -> str:
        """The mask with the moves' punctuation put back at its ends, since what is left of a move keeps its arrow."""
        pieces, marks = self._main.grain.pattern.split(text), "".join(self._main.table.gaps)
        head, tail = ("".join(mark for mark in dict.fromkeys(end) if mark in marks) for end in (pieces[0], pieces[-1]))
        return head + mask + tail

    def _is_broken_copy(self, text: str, record: Piece, mask: str, pegs: int, alike: float, own_words: int) -> bool:
        main, model = self._main, self._model
        if text.strip().isdecimal() or not (main.words or any(main.table.gaps)):
            return False  # A total, or a wording with nothing to recognise it by.
        if main.roles.get(0) == "step" and len(main.table.columns) > 3 and mask.endswith(model[1:]):
            return True  # Only its number is spoilt.
        if len(mask) > 1 and (model.startswith(mask) or model.endswith(mask)):
            least = thresholds.DAMAGED_LIKENESS if self._layout.has_commentary else thresholds.FRAGMENT_SHARE
            return len(mask) >= least * len(model)
        if record.gaps == main.table.gaps and len(record.values) == len(main.table.columns):
            return pegs > 0 and self._differs_in_one_value(record, mask)
        # With both its pegs and a word of its own, it may well be a heading.
        most_pegs = 1 if own_words else 2 + self._numeric
        return alike >= thresholds.DAMAGED_LIKENESS and 0 < pegs <= most_pegs

    def _differs_in_one_value(self, record: Piece, mask: str) -> bool:
        columns = enumerate(self._main.table.columns)
        constants = [(i, column.values[0]) for i, column in columns if i not in self._main.roles and column.numbers]
        pairs = zip(re.split(_MASK_GAP, mask), re.split(_MASK_GAP, self._model), strict=False)
        return sum(a != b for a, b in pairs) <= 1 and all(record.values[i] == value for i, value in constants)
