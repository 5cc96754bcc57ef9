"""Learns from the start of a text how its moves are worded."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from hanoi.core.phrase import Phrase, Problem, excerpt
from hanoi.core.slices import Slices
from hanoi.files.reading import records
from hanoi.files.reading.columns import Pair, by_heading, columns_of, disc_columns, is_counter, kind, peg_pair
from hanoi.files.reading.records import HAN, Grain, Record, kind_of

ROLES = ("step", "disc", "from", "to", "other")
_MOST_WORDINGS = 3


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
            role = self.roles.get(index)
            pattern += f"(?{f'P<{role}>' if role in ('disc', 'from', 'to') else ':'}{self._value_pattern(index)})"
            pattern += "" if gap is None else r"\s*+" + "".join(rf"(?:{re.escape(mark)}\s*+)++" for mark in gap)
        return pattern + "(?P<disc>)" * (self.disc is None)

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        return re.compile(rf"[\W_]*+{self.body}[\W_]*+")

    def way(self, record: Record) -> tuple[str, str]:
        return record.values[self.pair.src], record.values[self.pair.dst]


class Layout(NamedTuple):
    cut: re.Pattern[str]
    templates: list[Template]
    """The main wording first."""
    echoes: list[Template]
    """Wordings that only say a move again."""
    has_commentary: bool
    """Whether other records are common between the moves."""


def _wordings(group: list[Record], pair: Pair) -> list[list[Record]]:
    """The group split by its words. A column with many words, such as the discs' colours, is a field and no wording."""
    columns = columns_of(group)
    fixed = [i for i, column in enumerate(columns) if kind(column) != "number" and i not in (pair.src, pair.dst)]
    repeated = {i: sum(columns[i].count(value) > 1 for value in set(columns[i])) for i in fixed}
    fixed = [i for i in fixed if len(set(columns[i])) < _MOST_WORDINGS or (repeated[i] == 1 and len(group) > 7)]
    split = defaultdict(list)
    for record in group:
        split[tuple(record.values[i].casefold() for i in fixed)].append(record)
    return list(split.values())


def _templates(
    groups: list[list[Record]], grain: Grain, pegs: int | None, known: Collection[str] = ()
) -> list[Template]:
    found = []
    for group in groups:
        # A heading may happen to have the moves' shape, but then it shares no word with them.
        uses = Counter(value for record in group for value in set(record.values))
        if len(group) > 3 and "word" in group[0].shape[0]:
            group = [record for record in group if any(uses[value] > 1 for value in record.values)] or group
        if pair := peg_pair(group, pegs, known):
            names = {record.values[index].casefold() for record in group for index in (pair.src, pair.dst)}
            for wording in _wordings(group, pair):
                own = pair if len(wording) == len(group) else peg_pair(wording, pegs, {*known, *names})
                found += [Template(wording, own, grain)] if own else []
    return found


def _score(template: Template) -> float:
    return len(template.records) * template.pair.weight


def learn(text: str, pegs: int | None, twins: bool, roles: Sequence[str] | None) -> Slices[Layout]:
    words, *finer = records.grains(twins)
    rounds = [
        (records.cuts(text), words),
        *(((records.LINES, records.WORDS), grain) for grain in finer),
        (records.FLAT_CUTS, words),
    ]
    for cuts, grain in rounds:
        best: tuple[float, re.Pattern[str], list[list[Record]], Template] | None = None
        for cut in cuts:
            groups, reach = records.sample(text, cut, grain)
            found = _templates(groups, grain, pegs)
            if grain is not words or cut in records.FLAT_CUTS:
                found = [each for each in found if _is_plain(each, groups)]
            if cut is records.LINE_HEADS:
                found = [each for each in found if len(each.names) > 2]
            main = max(found, key=_score, default=None)
            # Moves for each character read. A later way of cutting must do clearly better.
            density = _score(main) / (reach + 1) if main else 0
            if main and (best is None or density > 1.4 * best[0]):
                best = density, cut, groups, main
            if main and _explains_all(main, groups):
                break
            yield None
        if best:
            return _layout(text, *best[1:], pegs, roles)
    raise Unreadable(Phrase("No moves were found: no lines or items share a shape with two pegs in it"))


def _explains_all(template: Template, groups: list[list[Record]]) -> bool:
    return (
        len(template.records) >= max(30, 0.9 * sum(map(len, groups)))
        and template.pair.weight > 0.5
        and len(template.roles) < 4 + any(map(is_counter, template.columns))
    )


def _is_plain(template: Template, groups: list[list[Record]]) -> bool:
    """The last resorts would find moves in any prose, so they need a text that is little else."""
    return len(template.records) >= max(3, 0.7 * sum(map(len, groups))) and len(template.columns) <= 8


def _layout(
    text: str,
    cut: re.Pattern[str],
    groups: list[list[Record]],
    main: Template,
    pegs: int | None,
    roles: Sequence[str] | None,
) -> Layout:
    for heading in (group[0] for group in groups if group[0].offset < main.records[0].offset):
        main = replace(main, pair=by_heading(main.pair, heading)) if len(heading.values) == len(main.columns) else main
    lowered = {name.casefold() for name in main.names}
    others = [
        each
        for each in _templates(groups, main.grain, pegs, lowered)
        if each.records[0].offset != main.records[0].offset and _could_be_moves(each, main)
    ]
    accepted, echoes = [_with_disc(text, main, roles)], []
    for other in others:
        if _is_echo(other, main):
            echoes.append(other)
        else:
            accepted.append(_second_wording(text, other, accepted[0]))
    if len(accepted) > 1 and accepted[0].disc is None and roles is None:
        accepted[0] = (
            _named_by_a_constant(accepted[0]) if any(each.disc is not None for each in accepted) else accepted[0]
        )
    offsets = {record.offset for each in accepted for record in each.records}
    first, last = min(offsets), max(offsets)
    between = sum(first < record.offset < last and record.offset not in offsets for group in groups for record in group)
    return Layout(cut, accepted, echoes, between >= max(1, len(offsets) / 2))


def _could_be_moves(other: Template, main: Template) -> bool:
    first, last = main.records[0].offset, main.records[-1].offset
    inside = sum(first < record.offset < last for record in other.records)
    sort = kind(main.columns[main.pair.src])
    if other.pair.third_peg or kind(other.columns[other.pair.src]) != sort or len(other.names - main.names) > 1:
        return False
    alike = likeness(masked(other.records[0], ()), masked(main.records[0], ()))
    if (sort == "number" and (alike < 0.6 or not other.is_worded)) or (len(other.records) > 2 and len(other.names) < 3):
        return False
    lone = len(other.records) == 1
    return (
        inside > 0 and len(main.records) <= 2
        if lone
        else (inside > 0 or alike > 0.8) and len(other.records) >= 0.3 * len(main.records)
    )


def _merged(other: Template, main: Template) -> list[tuple[int, bool, tuple[str, str]]]:
    return sorted((record.offset, each is main, each.way(record)) for each in (other, main) for record in each.records)


def _is_echo(other: Template, main: Template) -> bool:
    return (
        [other.way(record) for record in other.records][:-1]
        == [main.way(record) for record in main.records][: len(other.records) - 1]
        and abs(len(other.records) - len(main.records)) <= 1
        and len(other.records) > 2
    )


def _second_wording(text: str, other: Template, main: Template) -> Template:
    """Programs often print the smallest disc's move with another statement than the rest."""
    counted = "step" in main.roles.values() or (len(main.records) == 2 and len(main.roles) > 2)
    discs = disc_columns(other.records, other.pair)
    if (
        counted
        and len(other.records) == 1
        and other.records[0].shape[0].count("number") - 2 * (kind(other.columns[other.pair.src]) == "number") < 2
    ):
        discs = []
    other = replace(other, disc=discs[0] if len(discs) == 1 else None)
    merged = _merged(other, main)
    alternates = all(a[1] != b[1] for a, b in pairwise(merged))
    follows_on = sum(a[1] != b[1] for a, b in pairwise(merged)) == 1
    named = [set(each.columns[each.disc]) for each in (other, _named_by_a_constant(main)) if each.disc is not None]
    same_shape = other.records[0].shape == main.records[0].shape
    alike = likeness(masked(other.records[0], other.names), masked(main.records[0], main.names)) > 0.85
    if alternates or follows_on or (len(named) == 2 and not named[0] & named[1]) or (same_shape and alike):
        return other
    one, two = sorted(line_at(text, each.records[0].offset) for each in (main, other))
    raise Unreadable(
        Phrase("Lines like {one} and lines like {two} could each be the moves. Keep only one kind", one=one, two=two),
        two,
    )


def _named_by_a_constant(template: Template) -> Template:
    constant = [i for i, column in enumerate(template.columns) if i not in template.roles and column[0] in ("0", "1")]
    return replace(template, disc=constant[-1]) if constant and template.disc is None else template


def _with_disc(text: str, template: Template, roles: Sequence[str] | None) -> Template:
    line, discs = line_at(text, template.records[0].offset), disc_columns(template.records, template.pair)
    guess = replace(template, disc=discs[0] if discs else None)
    values = ", ".join(excerpt(template.records[0].values[index]) for index in guess.roles)
    if roles is None:
        if template.pair.unclear or len(discs) > 1:
            cause = Phrase(
                "It is not clear what the fields of line {line} are ({values}). Name them, as in: step, disc, from, to",
                line=line,
                values=values,
            )
            raise Unreadable(cause, line)
        return guess
    if len(roles) != len(guess.roles):
        raise Unreadable(
            Phrase(
                "Line {line} has {count} fields to name ({values})", line=line, count=len(guess.roles), values=values
            ),
            line,
        )
    column = dict(zip(roles, guess.roles, strict=True))
    if "disc" in column and kind(template.columns[column["disc"]]) != "number":
        raise Unreadable(Phrase("The field for the disc must be a number"), line)
    return replace(template, pair=Pair(1, column["from"], column["to"]), disc=column.get("disc"))
