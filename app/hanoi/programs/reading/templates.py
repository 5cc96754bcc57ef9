"""One wording of a move, as a regular expression with its disc and pegs picked out."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cached_property
from typing import NamedTuple

from hanoi.core.phrase import Phrase, Problem
from hanoi.programs.reading.columns import Pair, columns_of, is_counter, kind
from hanoi.programs.reading.records import HAN, Grain, Record, kind_of

ROLES = ("step", "disc", "from", "to", "other")


class Unreadable(Problem):
    """The text can't be judged. `line` is where the trouble is, if it is in one place."""

    def __init__(self, cause: Phrase, line: int | None = None) -> None:
        super().__init__("{cause}", cause=cause)
        self.line = line


def line_at(text: str, offset: int) -> int:
    return text.count("\n", 0, offset) + 1


def masked(record: Record, names: Collection[str]) -> str:
    """The record with its pegs and numbers blanked out, for comparing wordings."""
    values = ("\1" if value in names else "\2" if value[0].isdecimal() else value.casefold() for value in record.values)
    return "".join(value + (gap or " ") for value, gap in zip(values, (*record.gaps, ""), strict=False)).strip(" ")


def likeness(one: str, other: str) -> float:
    return SequenceMatcher(None, one, other, autojunk=False).ratio()


@dataclass(frozen=True, eq=False)
class Template:
    records: Sequence[Record]
    pair: Pair
    grain: Grain
    disc: int | None = None

    @cached_property
    def columns(self) -> list[Sequence[str]]:
        return columns_of(self.records)

    @cached_property
    def names(self) -> set[str]:
        return {*self.columns[self.pair.src], *self.columns[self.pair.dst]}

    @cached_property
    def roles(self) -> dict[int, str]:
        """What each varying column is taken for."""
        named = {self.disc: "disc", self.pair.src: "from", self.pair.dst: "to"}
        varying = (index for index, column in enumerate(self.columns) if len(set(column)) > 1 or index in named)
        return {
            index: named.get(index) or ("step" if is_counter(self.columns[index]) else "other") for index in varying
        }

    @property
    def is_worded(self) -> bool:
        return any(
            index not in self.roles and not value[0].isdecimal() for index, value in enumerate(self.records[0].values)
        )

    def _value_pattern(self, index: int) -> str:
        value, role = self.records[0].values[index], self.roles.get(index)
        if kind_of(value) == "number":
            return self.grain.number
        if role in ("from", "to"):
            # Any two words would fit a bare template, so a peg is a lone letter or a name already met.
            lone = "[A-Za-z](?![A-Za-z])" if self.grain.word.endswith("+") else "[A-Za-z]"
            return lone if kind_of(value) == "letter" else "|".join(map(re.escape, sorted(self.names, reverse=True)))
        return (
            re.escape(value)
            if role is None
            else f"[{HAN}]{{1,12}}?"
            if re.match(f"[{HAN}]", value)
            else self.grain.word
        )

    @cached_property
    def body(self) -> str:
        pattern = ""
        for index, gap in enumerate((*self.records[0].gaps, None)):
            role, value = self.roles.get(index), self._value_pattern(index)
            pattern += f"(?P<{role}>{value})" if role in ("disc", "from", "to") else f"(?:{value})"
            pattern += "" if gap is None else r"\s*+" + "".join(rf"(?:{re.escape(mark)}\s*+)++" for mark in gap)
        return pattern + "(?P<disc>)" * (self.disc is None)

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        return re.compile(rf"[\W_]*+{self.body}[\W_]*+")

    @property
    def ways(self) -> list[tuple[str, str]]:
        return list(zip(self.columns[self.pair.src], self.columns[self.pair.dst], strict=True))

    @property
    def peg_kind(self) -> str:
        return kind(self.columns[self.pair.src])


class Layout(NamedTuple):
    cut: re.Pattern[str]
    templates: list[Template]
    """The main wording first."""
    echoes: list[Template]
    """Wordings that only say a move again."""
    has_commentary: bool
    """Whether other records are common between the moves."""

    def holds_a_move(self, text: str) -> bool:
        return any(re.search(rf"(?<![A-Za-z0-9]){each.body}(?![A-Za-z0-9])", text) for each in self.templates)
