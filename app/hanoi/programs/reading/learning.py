"""Learns from the start of a text where its moves are and how they are worded."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from dataclasses import replace

from hanoi.core.phrase import Phrase, excerpt
from hanoi.core.slices import Slices
from hanoi.programs.reading import records
from hanoi.programs.reading.columns import Pair, by_heading, columns_of, disc_columns, is_counter, kind, peg_pair
from hanoi.programs.reading.records import Grain, Record
from hanoi.programs.reading.templates import Layout, Template, Unreadable, line_at
from hanoi.programs.reading.wordings import sort_wordings

_MOST_WORDINGS = 3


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
            # Any text has a piece or two with a pair of small numbers.
            enough = min(3, 0.5 * sum(map(len, groups)))
            found = [
                each for each in found if len(each.records) >= enough or each.peg_kind != "number" or each.is_worded
            ]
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
    for heading, *_ in groups:
        if heading.offset < main.records[0].offset and len(heading.values) == len(main.columns):
            main = replace(main, pair=by_heading(main.pair, heading))
    others = _templates(groups, main.grain, pegs, {name.casefold() for name in main.names})
    accepted, echoes = sort_wordings(text, _with_disc(text, main, roles), others)
    offsets = {record.offset for each in accepted for record in each.records}
    first, last = min(offsets), max(offsets)
    between = sum(first < record.offset < last and record.offset not in offsets for group in groups for record in group)
    return Layout(cut, accepted, echoes, has_commentary=between >= max(1, len(offsets) / 2))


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
