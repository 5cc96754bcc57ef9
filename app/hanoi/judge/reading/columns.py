"""Works out which columns of records of one shape are pegs, a step counter or a disc.

Only the look of the values counts. Whether the moves would be legal never does.
"""

import re
from collections.abc import Callable, Collection, Sequence
from functools import cached_property
from itertools import combinations, pairwise
from statistics import median_high
from typing import NamedTuple

from hanoi.core.puzzle.position import PEG_NAMES
from hanoi.core.puzzle.puzzle import FEWEST_PEGS, MOST_DISCS, MOST_PEGS
from hanoi.judge.reading import thresholds
from hanoi.judge.reading.records import Piece
from hanoi.judge.reading.vocabulary import ARROW, BACK_ARROW, BY_WAY_OF, DISC, FROM, FROM_AFTER, PEG_WORDS, TO


def number(value: str) -> int:
    """The number in a value, cut to its first dozen digits, which is enough to tell it from any disc or peg."""
    return int(re.sub(r"\D", "", value)[:12])


class Column:
    """The values at one place in records of one shape."""

    def __init__(self, values: Sequence[str], kind: str) -> None:
        self.values, self.kind = values, kind
        self.folded = [value.casefold() for value in values]
        self.names = set(self.folded)
        self.varies = len(set(values)) > 1

    @cached_property
    def numbers(self) -> list[int]:
        return list(map(number, self.values)) if self.kind == "number" else []

    @cached_property
    def is_counter(self) -> bool:
        if len(self.numbers) < thresholds.FEWEST_IN_A_LIST:
            return False
        steps, share = [b - a for a, b in pairwise(self.numbers)], thresholds.COUNTER_STEPS
        by_ones = max(steps.count(1), steps.count(-1)) >= share * len(steps)
        return min(steps) > 0 or (by_ones and len(self.names) > share * len(self.values))

    @cached_property
    def is_ruler(self) -> bool:
        """Whether it runs 1 2 1 3 1 2 1, as the discs of a solution do."""
        return len(self.numbers) >= thresholds.FEWEST_FOR_RULER and all(
            value - self.numbers[0] == (move & -move).bit_length() - 1 for move, value in enumerate(self.numbers, 1)
        )


class Pair(NamedTuple):
    """The two columns that name the pegs."""

    weight: float
    """How much they look like pegs, from 0 to 1."""
    src: int
    dst: int
    directed: bool = False
    """Whether an arrow or a word such as “to” says which is which."""
    spare: int | None = None
    """A column that names the third peg."""
    unclear: bool = False
    """Whether nothing says which two of the three are meant."""


class Table:
    """Records of one shape, as columns."""

    def __init__(self, records: Sequence[Piece]) -> None:
        self.records, self.gaps = records, records[0].gaps
        by_place = zip(*(record.values for record in records), strict=True)
        self.columns = list(map(Column, by_place, records[0].kinds))

    def follows(self, words: re.Pattern[str], index: int, pegs: Collection[int] = ()) -> bool:
        """Whether such a word comes before the column, with at most two plain words between: “from the peg A”."""
        for before in range(index - 1, max(index - 4, -1), -1):
            column = self.columns[before]
            # A peg may be called “source”, and is then no word of direction.
            if before in pegs or column.varies or column.kind == "number":
                return False
            if words.search(column.folded[0]):
                return True
            if FROM.search(column.folded[0]) or TO.search(column.folded[0]):
                return False
        return False

    def peg_pair(self, pegs: int | None, known: Collection[str] = (), alone: bool = False) -> Pair | None:
        """Find the peg columns. `known` names come from another wording; `alone` means the text has little else."""
        if len(self.columns) > thresholds.MOST_COLUMNS:
            return None
        reach = pegs or FEWEST_PEGS
        usual = {*known, *PEG_WORDS, *"xyz", *map(str, range(reach + 1)), *PEG_NAMES[:reach].lower()}
        ranked = []
        for i, j in combinations(range(len(self.columns)), 2):
            one, other = self.columns[i], self.columns[j]
            if not _may_be_pegs(one, other, usual):
                continue
            signs, names = self._signs_of_direction(i, j), one.names | other.names
            # A list of three moves may have pegs that happen to run 3, 2, 1, as a counter does.
            by_chance = len(self.records) == thresholds.FEWEST_IN_A_LIST and (signs == 2 or names <= set(known))
            if (one.is_counter or other.is_counter) and not by_chance:
                continue
            # A word that never varies is a peg only right beside the other, or after a word such as “to”.
            if one.kind == "word" and not (signs or j == i + 1 or (one.varies and other.varies)):
                continue
            if weight := _weight(one, other, usual, signs, alone):
                said = signs - (one.kind == "number" and self.follows(DISC, i))
                # Of equals, the later pair wins: counters and discs are usually printed first.
                ranked.append((max(said, 0), weight, -len(names), self._habits(i, j), j, i))
        if not ranked:
            return None
        _, weight, _, _, dst, src = max(ranked)
        return self._oriented(weight, src, dst)

    def _signs_of_direction(self, i: int, j: int) -> int:
        """How many of the two columns a word such as “from” or “to” marks as pegs. An arrow between them marks both."""
        gaps, inside = self.gaps[i:j], self.columns[i + 1 : j]
        # In “1 --2--> 3” the arrow runs through the disc.
        joined = all("-" in gap or "=" in gap or ">" in gap for gap in gaps) or not any(each.varies for each in inside)
        if joined and (ARROW.search(between := "".join(gaps)) or BACK_ARROW.search(between)):
            return 2
        # In “peg A から peg C”, both pegs have the same word before them.
        marks = inside[:-1] if i and inside and inside[-1].names == self.columns[i - 1].names else inside
        if marks and FROM_AFTER.search(marks[-1].folded[0]):
            return 0 if any(column.varies or column.numbers for column in inside) else 2
        forwards = self.follows(FROM, i, (i, j)) + self.follows(TO, j, (i, j))
        return max(forwards, self.follows(TO, i, (i, j)) + self.follows(FROM, j, (i, j)))

    def _habits(self, src: int, dst: int) -> int:
        """Points to break a tie in a short list: it starts on the lowest peg, and no disc moves twice running."""
        if len(self.records) == 1:
            return 0
        sources, targets = self.columns[src].numbers, self.columns[dst].numbers
        starts_low = bool(sources) and sources[0] == min(*sources, *targets)
        rest = [column.numbers for index, column in enumerate(self.columns) if index not in (src, dst)]
        return starts_low + sum(all(a != b for a, b in pairwise(numbers)) for numbers in rest if numbers)

    def _oriented(self, weight: float, src: int, dst: int) -> Pair | None:
        between, directed = "".join(self.gaps[src:dst]), self._signs_of_direction(src, dst) > 0
        if len(self.records) == 1 and between in (".", "/", "\\"):
            return None  # A version, a date or a path.
        third = next((index for index in range(len(self.columns)) if self._is_third(index, src, dst)), None)
        if third is not None:
            trio = sorted((src, dst, third))
            sources, targets = ([i for i in trio if self.follows(words, i, trio)] for words in (FROM, TO))
            if len(sources) == len(targets) == 1:
                return Pair(weight, sources[0], targets[0], True, sum(trio) - sources[0] - targets[0])
            last = self.columns[trio[2] - 1].folded[0]
            if self._signs_of_direction(*trio[:2]) and last in BY_WAY_OF and not BACK_ARROW.search(between):
                return Pair(weight, trio[0], trio[1], True, trio[2])
            return Pair(weight, src, dst, spare=third, unclear=True) if self.columns[src].varies else None
        points_back = BACK_ARROW.search(between) and not ARROW.search(between)
        if points_back or (self.follows(FROM, dst, (src, dst)) and not self.follows(FROM, src, (src, dst))):
            src, dst = dst, src
        return Pair(weight, src, dst, directed and not (ARROW.search(between) and BACK_ARROW.search(between)))

    def _is_third(self, index: int, src: int, dst: int) -> bool:
        """Whether the column always names yet another peg, as in a call that is traced."""
        column, sources, targets = (self.columns[each] for each in (index, src, dst))
        if index in (src, dst) or column.kind != sources.kind:
            return False
        if any(len(set(row)) < 3 for row in zip(column.folded, sources.folded, targets.folded, strict=True)):
            return False
        if column.kind == "letter" and column.values[0].isupper() == sources.values[0].isupper():
            # In several languages “a” is the word for “to”.
            return column.varies or not (column.values[0] == "a" and src < index < dst)
        among_three = len(column.names | sources.names | targets.names) == 3
        return column.varies and among_three and len(self.records) >= thresholds.FEWEST_IN_A_LIST

    def disc_columns(self, pair: Pair) -> list[int]:
        """The columns that could name the disc. If there is more than one, the reading is in doubt."""
        columns = self.columns
        numeric = [
            index
            for index, column in enumerate(columns)
            if index not in (pair.src, pair.dst, pair.spare)
            and column.numbers
            and median_high(column.numbers) <= MOST_DISCS
        ]
        if len(self.records) == 1:
            return ([i for i in numeric if self._is_labelled_disc(i)] or numeric)[-1:]
        found = [i for i in numeric if columns[i].varies and not columns[i].is_counter]
        # In “move 1 disc” a constant is a count, but “disc 1” on every line is a fault to report.
        found = found or [i for i in numeric if not columns[i].varies and self._is_labelled_disc(i)]
        signs: list[Callable[[int], bool]] = [
            lambda i: self.follows(DISC, i),
            lambda i: columns[i].numbers[0] == min(columns[i].numbers) <= 1,
            lambda i: not self._only_grows(i),
        ]
        for sign in signs:
            found = [i for i in found if sign(i)] or found
        # Three records may be discs 2, 3, 2 of a second wording, or a fault. Otherwise, growing numbers are a clock.
        found = [i for i in found if len(self.records) == 3 or not self._only_grows(i)]
        return list({tuple(columns[i].values): i for i in found}.values())

    def _is_labelled_disc(self, index: int) -> bool:
        return index > 0 and bool(DISC.search(self.columns[index - 1].folded[0])) and self.gaps[index - 1] in "#=:"

    def _only_grows(self, index: int) -> bool:
        numbers = self.columns[index].numbers
        return numbers[0] < numbers[-1] and numbers == sorted(numbers)


def _may_be_pegs(one: Column, other: Column, usual: set[str]) -> bool:
    if one.kind != other.kind or one.is_ruler or other.is_ruler:
        return False
    return one.kind != "word" or one.varies or other.varies or one.names | other.names <= usual


def _weight(one: Column, other: Column, usual: set[str], signs: int, alone: bool) -> float:
    """How much two columns of one kind look like the pegs of moves."""
    names, ways = one.names | other.names, list(zip(one.folded, other.folded, strict=True))
    # A faulty program may name a peg or two that no board has.
    if len(names) > MOST_PEGS + 2:
        return 0
    trade_names = one.varies and other.varies and one.names & other.names
    same_case = one.values[0].isupper() == other.values[0].isupper()
    may_be_fixed = (names <= usual and not names & {"from", "to"}) or ((signs or alone) and _recur(one, other, signs))
    if trade_names and (one.kind != "word" or len(names) <= len(ways)):
        weight = 1.0
    elif same_case and may_be_fixed:
        weight = thresholds.FIXED_PEG_WEIGHT
    else:
        return 0
    if one.kind == "number":
        rising = {a < b for a, b in zip(one.numbers, other.numbers, strict=True) if a != b}
        # Stacks that are printed out are pairs of small numbers too, but they are always in order.
        like_stacks = len(rising) == 1 and 1 < len(set(ways)) < len(ways) and not (signs or alone)
        like_a_grid = not signs and sum(a == b for a, b in ways) > thresholds.MOST_IDLE_MOVES * len(ways)
        if like_stacks or like_a_grid or median_high(one.numbers + other.numbers) > MOST_PEGS:
            return 0
        weight *= thresholds.NUMBER_WEIGHT
    # A move joins two different pegs. A list that never does is still a list, so the weight stays above nothing.
    return weight * ((1 + sum(a != b for a, b in ways)) / (1 + len(ways))) ** 2


def _recur(one: Column, other: Column, signs: int) -> bool:
    """Whether a few unusual names recur as pegs do, as when the target never varies. Prose has “from” and “to” too."""
    if not 1 < len(one.names | other.names) <= FEWEST_PEGS:
        return False
    if any(not each.varies and (FROM.search(each.folded[0]) or TO.search(each.folded[0])) for each in (one, other)):
        return signs == 2 and (one.varies or other.varies)
    often = signs == 2 or len(one.values) >= thresholds.FEWEST_IN_A_LIST
    return often and (one.kind == "letter" or one.varies or other.varies)
