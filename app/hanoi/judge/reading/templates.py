"""One wording of a move, as a regular expression with its disc and pegs picked out."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cached_property
from typing import NamedTuple

from hanoi.judge.reading import thresholds
from hanoi.judge.reading.columns import Pair, Table
from hanoi.judge.reading.records import LETTER, Grain, Piece
from hanoi.judge.reading.vocabulary import DISCS, FROM, TO

PEG, NUMBER = "\1", "\2"


def masked(record: Piece, names: Collection[str]) -> str:
    """The record with its pegs and numbers blanked out, for comparing wordings."""
    values = (
        PEG if value in names else NUMBER if value[0].isdecimal() else value.casefold() for value in record.values
    )
    return "".join(value + (gap or " ") for value, gap in zip(values, (*record.gaps, ""), strict=False)).strip(" ")


def likeness(one: str, other: str) -> float:
    return SequenceMatcher(None, one, other, autojunk=False).ratio()


@dataclass(frozen=True, eq=False)
class Template:
    table: Table
    pair: Pair
    grain: Grain
    disc: int | None = None
    other_names: frozenset[str] = frozenset()
    """Names of pegs that only the text's other wordings show."""

    @property
    def records(self) -> Sequence[Piece]:
        return self.table.records

    @property
    def first(self) -> int:
        return self.records[0].offset

    @property
    def last(self) -> int:
        return self.records[-1].offset

    @cached_property
    def ways(self) -> list[tuple[str, str]]:
        return [(record.values[self.pair.src], record.values[self.pair.dst]) for record in self.records]

    @cached_property
    def names(self) -> set[str]:
        return {name for way in self.ways for name in way}

    @property
    def peg_kind(self) -> str:
        return self.table.columns[self.pair.src].kind

    @property
    def discs(self) -> set[int]:
        return set() if self.disc is None else set(self.table.columns[self.disc].numbers)

    @cached_property
    def roles(self) -> dict[int, str]:
        """What each varying column is taken for."""
        named = {self.disc: "disc", self.pair.src: "from", self.pair.dst: "to"}
        return {
            index: named.get(index) or ("step" if column.is_counter else "other")
            for index, column in enumerate(self.table.columns)
            if column.varies or index in named
        }

    @cached_property
    def words(self) -> list[str]:
        """The words that every record has."""
        fixed = (column for index, column in enumerate(self.table.columns) if index not in self.roles)
        return [column.folded[0] for column in fixed if column.kind != "number"]

    @property
    def is_bare(self) -> bool:
        """Whether it is only two pegs and a direction, as the end of a heading may be."""
        return len(self.roles) == 2 and all(FROM.search(word) or TO.search(word) for word in self.words)

    @property
    def is_a_legend(self) -> bool:
        """Whether it only repeats the same names, like the row of letters under a drawing."""
        return len(self.records) > 1 and len(set(self.ways)) == 1 and not self.pair.directed

    @cached_property
    def is_about_towers(self) -> bool:
        """Whether it names the spare peg or counts discs, as in “3 discs from A to C”."""
        columns = self.table.columns
        return self.pair.spare is not None or any(
            max(count.numbers, default=0) > 1
            and not (count.is_counter or count.is_ruler)
            and DISCS.search(columns[index + 1].folded[0])
            and not (index and columns[index - 1].folded[0].endswith("第"))
            for index, count in enumerate(columns[:-1])
            if index not in (self.pair.src, self.pair.dst)
            or (len(self.records) == 1 and columns[index + 1].values[0].isascii())
        )

    @property
    def score(self) -> float:
        """How many moves it seems to hold."""
        return len(self.records) * self.pair.weight * (thresholds.REMARK_WEIGHT if self.is_about_towers else 1)

    def _value_pattern(self, index: int) -> str:
        value, kind, role = self.records[0].values[index], self.records[0].kinds[index], self.roles.get(index)
        if kind == "number":
            return self.grain.number
        if role is None:
            return re.escape(value)
        if role not in ("from", "to"):
            # Classes that list the scripts would take milliseconds to compile, for every file of a class.
            return r"[^\W\d_]+?(?:[_ ]?\d++)??" if self.grain.mixed else r"[^\W\d_]+?"
        # Any two words would fit a bare template, so a peg is a lone letter or a name already met.
        if kind == "letter":
            return "[A-Za-z]" if self.grain.word == LETTER else "[A-Za-z](?![A-Za-z])"
        return "|".join(map(re.escape, sorted(self.names | self.other_names, reverse=True)))

    @cached_property
    def body(self) -> str:
        """The pattern from the first value to the last, with the groups `disc`, `from` and `to`."""
        pattern = ""
        for index, gap in enumerate((*self.records[0].gaps, None)):
            role, value = self.roles.get(index), self._value_pattern(index)
            pattern += f"(?P<{role}>{value})" if role in ("disc", "from", "to") else f"(?:{value})"
            if gap is not None:
                pattern += r"\s*+" + "".join(rf"(?:{re.escape(mark)}\s*+)++" for mark in gap)
        return pattern + ("(?P<disc>)" if self.disc is None else "")

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        """The pattern that matches a whole record in this wording."""
        return re.compile(rf"[\W_]*+{self.body}[\W_]*+")

    @cached_property
    def inside(self) -> re.Pattern[str]:
        """The pattern that finds a move in this wording among other words."""
        return re.compile(rf"(?<![A-Za-z0-9]){self.body}(?![A-Za-z0-9])")


class MoveLayout(NamedTuple):
    cut: re.Pattern[str]
    templates: list[Template]
    """The wordings of the moves, the main one first."""
    remarks: list[Template]
    """Wordings that name pegs, but only say a move again or talk about it."""
    fields: tuple[str, ...]
    """What the varying parts of the main wording are taken for, as the option lists them."""
    has_commentary: bool
    """Whether other records are common between the moves."""
    chosen: bool = False
    """Whether the user said which wordings are moves, so that no other record is in doubt."""
