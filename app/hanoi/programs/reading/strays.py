"""Whether a record that fits no template is a damaged move, a move with something glued to it, or neither."""

import re
from enum import Enum, auto
from functools import lru_cache

from hanoi.programs.reading import records
from hanoi.programs.reading.records import HAN, LINES, LONGEST_RECORD
from hanoi.programs.reading.templates import Layout, likeness, masked

_MASK_GAP = r"[^\w\x01\x02]+"


class Doubt(Enum):
    NONE = auto()
    BETWEEN_MOVES = auto()
    """Before or after the moves it would pass as a heading or a total."""
    ANYWHERE = auto()


class Strays:
    def __init__(self, layout: Layout) -> None:
        self._layout, self._main = layout, layout.templates[0]
        self._names = set().union(*(template.names for template in layout.templates))
        example = self._main.records[0]
        self._numeric = example.values[self._main.pair.src][0].isdecimal()
        self._model = self._masked(example)
        words = "".join(value for index, value in enumerate(example.values) if index not in self._main.roles)
        self._common = "".join(re.findall(f"[{HAN}]", words))
        self.doubt = lru_cache(maxsize=4096)(self._doubt)

    def _masked(self, record: records.Record) -> str:
        return masked(record, () if self._numeric else self._names)

    def _doubt(self, text: str) -> Doubt:
        main, model = self._main, self._model
        record = records.parsed(0, text[:LONGEST_RECORD], main.grain, self._common)
        if any(echo.pattern.fullmatch(text[:LONGEST_RECORD]) for echo in self._layout.echoes):
            return Doubt.NONE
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
            return Doubt.ANYWHERE
        if pegs == len(record.values) == 2 and not (self._numeric or self._layout.has_commentary):
            return Doubt.ANYWHERE
        if self._layout.has_commentary:
            near = marked and alike >= 0.8 and pegs <= 2 + self._numeric
        else:
            near = alike >= 0.6 or (pegs > 0 and (alike >= 0.4 or (pegs == 2 and not self._numeric)))
            near = near or self._layout.holds_a_move(text[:LONGEST_RECORD])
        return Doubt.BETWEEN_MOVES if near else Doubt.NONE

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
        # With both its pegs and other words, it may well be a heading.
        if self._words(record) == self._words(main.records[0]):
            return alike >= 0.7 and 0 < pegs <= 2 + self._numeric
        return alike >= 0.8 and pegs == 1

    def _words(self, record: records.Record) -> list[str]:
        return [value for value in record.values if not value[0].isdecimal() and value not in self._names]

    def _names_a_peg(self, text: str) -> bool:
        return not self._numeric and bool(self._names & set(self._main.grain.pattern.findall(text)) - {"a"})

    def embedded(self, text: str, is_first: bool) -> re.Match[str] | None:
        """A first move glued to a prompt, or a last one with a total after it."""
        main, on_lines = self._main, self._layout.cut is LINES
        for template in self._layout.templates:
            if is_first:
                found = re.search(
                    rf"(?:[:?>=\]]|\.\.\.)[\W_]*+(?:\d+\s+)??{template.body}[\W_]*+$", text[-LONGEST_RECORD:]
                )
                prompt = re.sub(r"[(\[].*?[)\]]", "", text[-LONGEST_RECORD:][: found.start()]) if found else ""
                # A heading such as "3 discs: A -> C" names a count, and leaves a space before the pegs.
                is_heading = (
                    found and on_lines and not main.is_worded and re.search(r"\d", prompt) and found[0][1].isspace()
                )
                if found and not is_heading and not self._names_a_peg(prompt):
                    return found
            elif found := re.match(rf"[\W_]*+{template.body}(?![A-Za-z0-9])", text[:LONGEST_RECORD]):
                rest = text[found.end() : LONGEST_RECORD]
                if re.search(r"[^\W\d]", rest) and not self._names_a_peg(rest):
                    return found
        return None
