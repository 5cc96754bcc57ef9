"""Learns from the start of a text how it divides into records, and which wordings among them name two pegs."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection
from dataclasses import replace
from typing import NamedTuple

from hanoi.core.puzzle.puzzle import FEWEST_PEGS
from hanoi.core.slices import Slices
from hanoi.judge.reading import records, thresholds
from hanoi.judge.reading.columns import Pair, Table
from hanoi.judge.reading.names import is_one_family
from hanoi.judge.reading.records import Grain, Piece
from hanoi.judge.reading.templates import Template
from hanoi.judge.reading.vocabulary import ARROW, FROM, TO


class Survey(NamedTuple):
    """The best way found to cut a text."""

    cut: re.Pattern[str]
    groups: list[list[Piece]]
    """Every record of the sample, by shape."""
    main: Template
    """The wording that seems to hold the most moves."""
    others: list[Template]
    density: float
    """The moves that it seems to find for each character read."""
    is_whole: bool
    """Whether the sample is all of the text."""

    @property
    def share(self) -> float:
        return len(self.main.records) / sum(map(len, self.groups))


def survey(text: str, pegs: int | None, twins: bool) -> Slices[Survey | None]:
    words, *finer = records.grains(twins)
    mixed = records.mixed_grain(text, words)
    usual = [(cut, grain) for cut in records.cuts(text) for grain in (words, mixed)]
    last_resorts = [[(cut, grain) for cut in (records.LINES, records.WORDS)] for grain in finer]
    last_resorts.append([(cut, words) for cut in records.FLAT_CUTS])
    tried = set()
    for ways in (usual, *last_resorts):
        best = None
        for cut, grain in ways:
            texts, reach = yield from records.sample(text, cut)
            # Many cuts come to the same records.
            if (key := (grain, *texts.values())) in tried:
                continue
            tried.add(key)
            groups = yield from records.shapes(texts, grain)
            found = yield from _survey(cut, groups, grain, pegs, reach)
            if not found or (ways is not usual and not _is_plain(found)) or _joins_two_lines(text, found):
                continue
            if best is None or found.density > thresholds.CLEARLY_BETTER * best.density:
                best = found
                if _leaves_nothing(found):
                    break
        if best:
            return best
    return None


def _joins_two_lines(text: str, found: Survey) -> bool:
    """Whether a cut at a remark's first word has paired the remark's peg with one of the next move."""
    if found.cut is records.BRACKETED or found.main.pair.directed:
        return False
    move = found.main.inside.search(text, found.main.first, found.main.first + thresholds.LONGEST_RECORD)
    return move is not None and "\n" in text[move.end("from") : move.start("to")]


def _is_plain(found: Survey) -> bool:
    """Whether the text is little else but these moves. The last-resort cuts would find moves in any prose."""
    main = found.main
    if ("t", "o") in main.ways:
        return False
    many = len(main.records) >= thresholds.FEWEST_IN_A_LIST and found.share >= thresholds.NEARLY_ALL
    return many and "other" not in main.roles.values() and len(main.words) <= len(main.roles) + 2


def _leaves_nothing(found: Survey) -> bool:
    """Whether too few names of pegs are left over for another cut to do clearly better."""
    main = found.main
    if len(main.names) < FEWEST_PEGS or not _trades(main) or not (main.pair.directed or len(main.roles) == 2):
        return False
    wordings = [main, *(each for each in found.others if each.pair.directed and _trades(each))]
    explained = {record.offset for each in wordings for record in each.records}
    rest = [record for group in found.groups for record in group if record.offset not in explained]
    # Even one name counts, since a record with a name such as T1 shows only the other.
    moves_left = sum((sum(value in main.names for value in record.values) + 1) // 2 for record in rest)
    spare_fields = sum(role == "other" for role in main.roles.values())
    return spare_fields <= 1 and len(explained) + moves_left <= thresholds.CLEARLY_BETTER * len(explained)


def _survey(
    cut: re.Pattern[str], groups: list[list[Piece]], grain: Grain, pegs: int | None, reach: int
) -> Slices[Survey | None]:
    total, tables, found = sum(map(len, groups)), [], []
    for group in groups:
        tables.append(table := Table(_without_heading(group)))
        found += [each for each in _templates(table, grain, pegs, total) if _is_credible(each, total)]
        yield None
    if cut is records.LINE_HEADS or grain.mixed:
        # These cuts find pairs in what is no move: “A: 3” begins a stack, and “Peg A” is two words.
        found = [each for each in found if len(each.names) >= FEWEST_PEGS and (each.pair.directed or _trades(each))]
        found = [each for each in found if each.pair.directed or is_one_family(each.ways)]
    if not found:
        return None
    main = max(found, key=lambda each: each.score)
    known, others = {name.casefold() for name in main.names}, []
    for table in tables:
        if table is not main.table:
            others += [each for each in _templates(table, grain, pegs, total, known) if each.first != main.first]
            yield None
    # All wordings count, or a finer cut would win by taking the remarks for moves as well.
    score = main.score + sum(each.score for each in others if len(set(each.ways)) > 1 and each.names <= main.names)
    is_whole = total < thresholds.SAMPLE_RECORDS
    return Survey(cut, groups, _by_heading(main, groups), others, score / (reach + 1), is_whole)


def _trades(template: Template) -> bool:
    """Whether the sources and the targets both vary, and some peg is among both."""
    sources, targets = zip(*template.ways, strict=True)
    return len(set(sources)) > 1 and len(set(targets)) > 1 and bool(set(sources) & set(targets))


def _is_credible(template: Template, total: int) -> bool:
    """Whether a wording could be the only one. A rare one must say that it is a move, or be most of the text."""
    count = len(template.records)
    if count == 1 and (template.is_about_towers or _is_a_run_of_moves(template) or _is_a_table_heading(template)):
        return False
    if template.pair.directed:
        return True
    if count >= thresholds.FEWEST_IN_A_LIST:
        if len(set(template.ways)) == 1:
            return count >= thresholds.NEARLY_ALL * total and len(template.words) <= len(template.roles)
        return not _counts_discs(template)
    pegs = template.pair.src, template.pair.dst
    numbers = [column.numbers[0] for column in template.table.columns if column.numbers]
    others = [
        each.numbers[0] for index, each in enumerate(template.table.columns) if each.numbers and index not in pegs
    ]
    # Beside the pegs of an only move, a number is its first disc or step. And 3 2 1 is a stack.
    if count == 1 and (template.words or max(others, default=0) > 1 or sorted(numbers) == [1, 2, 3]):
        return False
    if count == 1 and numbers.count(0) == 2 and max(numbers) >= FEWEST_PEGS:
        return False  # “0 0 3” counts the discs on each peg.
    return (template.peg_kind != "number" and not template.words) or (2 * count >= total and len(others) <= 2)


def _is_a_run_of_moves(template: Template) -> bool:
    """Whether its one record is a whole list that was not divided, as in “A to CA to BC to B”."""
    directions = sum(bool(TO.search(word)) for word in template.words)
    short_values = sum(kind != "word" for kind in template.records[0].kinds)
    return directions >= thresholds.FEWEST_IN_A_LIST or short_values >= 3 * thresholds.FEWEST_IN_A_LIST


def _is_a_table_heading(template: Template) -> bool:
    """Whether its first record is the heading of a table, such as “disc, from, to”."""
    src, dst = map(str.casefold, template.ways[0])
    return bool(FROM.search(src) and TO.search(dst)) and not ARROW.search("".join(template.table.gaps))


def _counts_discs(template: Template) -> bool:
    """Whether each record says how many discs are on each peg, so that its numbers always have the same sum."""
    columns = [column.numbers for column in template.table.columns if column.numbers and not column.is_counter]
    if len(columns) < FEWEST_PEGS or template.pair.spare is not None:
        return False
    return len(set(map(sum, zip(*columns, strict=True)))) == 1 and len(set(template.ways)) > 1


def _without_heading(group: list[Piece]) -> list[Piece]:
    """The group without a heading, or a first move joined to a prompt, that happens to have the shape of the moves."""
    if len(group) < thresholds.FEWEST_IN_A_LIST:
        return group
    opening, later = group[0].values[0], {record.values[0] for record in group[1:]}
    is_new = opening not in later and not opening.isdecimal()
    if is_new and any(opening.endswith(value) for value in later):
        return group[1:]
    uses = Counter(value for record in group for value in set(record.values))
    if len(group) > thresholds.FEWEST_IN_A_LIST and "word" in group[0].kinds:
        return [record for record in group if any(uses[value] > 1 for value in record.values)] or group
    return group


def _templates(table: Table, grain: Grain, pegs: int | None, total: int, known: Collection[str] = ()) -> list[Template]:
    pair = table.peg_pair(pegs, known, alone=len(table.records) >= thresholds.NEARLY_ALL * total)
    if pair is None:
        return []
    wordings = _wordings(table, pair)
    if len(wordings) == 1:
        return [Template(table, pair, grain)]
    names = {*known, *table.columns[pair.src].names, *table.columns[pair.dst].names}
    return [Template(part, own, grain) for part in map(Table, wordings) if (own := part.peg_pair(pegs, names))]


def _wordings(table: Table, pair: Pair) -> list[list[Piece]]:
    """The records split by their words. A column of many words, such as the discs' colours, is a field instead."""
    fixed = []
    for index, column in enumerate(table.columns):
        if column.kind == "number" or index in (pair.src, pair.dst, pair.spare):
            continue
        # Words that come once each are slips, or headings, among a wording that is repeated.
        repeated = sum(count > 1 for count in Counter(column.folded).values())
        is_long = len(column.values) > thresholds.FEWEST_FOR_RULER
        if len(column.names) <= thresholds.MOST_WORDINGS or (repeated == 1 and is_long):
            fixed.append(column)
    split = defaultdict(list)
    for row, record in enumerate(table.records):
        split[tuple(column.folded[row] for column in fixed)].append(record)
    return list(split.values())


def _by_heading(main: Template, groups: list[list[Piece]]) -> Template:
    """The wording with its pegs swapped, if a table's heading says that the columns run “to, from”."""
    pair = main.pair
    for heading, *_ in groups:
        if pair.directed or heading.offset >= main.first or len(heading.values) != len(main.table.columns):
            continue
        if TO.search(heading.values[pair.src].casefold()) and FROM.search(heading.values[pair.dst].casefold()):
            return replace(main, pair=pair._replace(src=pair.dst, dst=pair.src))
    return main
