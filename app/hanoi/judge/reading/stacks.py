"""Finds the positions in a text that lists the discs on each peg."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from hanoi.core.puzzle.puzzle import FEWEST_PEGS, MOST_PEGS
from hanoi.judge.reading import thresholds
from hanoi.judge.reading.records import LETTER, UNSPACED

_STROKE = r"[*#=]++"
_DISC_WORD = r"(?i:dis[ck]|ring|d)[ _]?(?=\d)|盘子?(?=\d)"
_DIGITS = rf"((?:[\d \t,'\"]|None|null|{_DISC_WORD}|(?<=['\"]){_STROKE})*+)"
_NO_COUNTER = r"(?!(?<=^.)\d++[\])}] *+\w)"
"""Rules out the number of a move, which a line may begin with in brackets."""
_BRACKETED = re.compile(rf"(?m)\[{_NO_COUNTER}{_DIGITS}\]"), re.compile(rf"(?m)[({{]{_NO_COUNTER}{_DIGITS}[)}}]")
_LABELLED = re.compile(
    rf"(?m)(?<![A-Za-z0-9])(?P<label>(?:(?!empty){LETTER}++ )?\w{{1,20}}+)"
    r"(?:[ \t]*+(?:[:|=]|-*+>)|(?<=^[A-Z]))[ \t|>-]*+"
    r"((?:\d{1,4}+(?![ \t]*+:|\w)[ \t,|-]*+|\d{5,9}+|[*#]++[ \t,|]*+)*+)"
)
_SPLIT_LINE = re.compile(r"(?m)(?:^|(?<=:))[\d ,-]*+(?:[|/][\d ,-]*+){2,}+$")
_BARE_LINE = re.compile(r"(?m)(?:^|(?<=:))(?:[\d \t]*\d[ \t]*+|[ \t]*+[-|_.][ \t]*+)$")
_VALUE = re.compile(rf"[^\W_{UNSPACED}]++|[{UNSPACED}]++")


class Shown(NamedTuple):
    """A position as the text shows it. Its numbers only order the discs, and a stack may be top first."""

    start: int
    end: int
    stacks: tuple[tuple[int, ...], ...]
    labels: tuple[str, ...] = ()

    @property
    def discs(self) -> list[int]:
        return sorted(disc for stack in self.stacks for disc in stack)


class _Stack(NamedTuple):
    start: int
    end: int
    discs: tuple[int, ...]
    lead: str
    """The words before it."""
    lead_start: int | None = None


Notation = Callable[[str], Iterator[Shown]]
_Finder = Callable[[str], Iterator[_Stack]]


@lru_cache(maxsize=1 << 12)
def _numbers(written: str, glued: bool = False) -> tuple[int, ...]:
    """The discs in a written stack: its numbers, or the width of each stroke if they are drawn."""
    numbers = tuple(map(int, re.findall(r"\d" if glued else r"\d{1,9}", written)))
    return numbers or tuple(map(len, re.findall(_STROKE, written)))


def _in_brackets(pattern: re.Pattern[str]) -> _Finder:
    def find(text: str) -> Iterator[_Stack]:
        done = 0
        for found in pattern.finditer(text):
            before = text[max(done, found.start() - thresholds.LONGEST_RECORD) : found.start()]
            lead, done = before.rstrip().rpartition("\n")[2], found.end()
            lead_start = found.start() - len(before) + len(before.rstrip()) - len(lead)
            yield _Stack(found.start(), done, _numbers(found[1]), lead, lead_start)

    return find


def _after_labels(head: str, glued: bool) -> _Finder:
    """Find stacks such as “A: 3 2 1”. A peg's label recurs with varying heights, unlike “Step: 4” or “Towers:”."""
    heights = defaultdict(list)
    for found in _LABELLED.finditer(head):
        discs = _numbers(found[2], glued)
        # In an array of a fixed length, a 0 is an empty place. Only one can be a disc.
        heights[found["label"]].append(len(discs) - discs.count(0) if len(discs) > 1 else len(discs))
    labels = {label for label, seen in heights.items() if len(set(seen)) > 1}
    if len(labels) < FEWEST_PEGS:
        most = max(map(len, heights.values()), default=0)
        labels |= {label for label, seen in heights.items() if len(seen) == most and (most == 1 or not any(seen))}
    # A prompt may run into the first label.
    known = re.compile("(?:" + "|".join(map(re.escape, sorted(labels))) + ")$")

    def find(text: str) -> Iterator[_Stack]:
        for found in _LABELLED.finditer(text) if labels else ():
            if label := known.search(found["label"]):
                yield _Stack(found.start(), found.end(), _numbers(found[2], glued), label[0])

    return find


def _between_bars(glued: bool) -> _Finder:
    """Find stacks that share a line with bars between them, as in “3 2 | | 1”."""

    def find(text: str) -> Iterator[_Stack]:
        for found in _SPLIT_LINE.finditer(text):
            for part in re.split("[|/]", found[0]):
                yield _Stack(found.start(), found.end(), _numbers(part, glued), "")

    return find


def _on_bare_lines(text: str) -> Iterator[_Stack]:
    """Find stacks that have a line each, with a dash for an empty peg."""
    for found in _BARE_LINE.finditer(text):
        yield _Stack(found.start(), found.end(), _numbers(found[0]), "")


@lru_cache(maxsize=16)
def _labels(leads: tuple[str, ...]) -> tuple[str, ...]:
    """The last word before each stack that is not the same for all, if that tells them apart."""
    words = [_VALUE.findall(lead) for lead in leads]
    while all(words) and len({each[-1] for each in words}) == 1:
        words = [each[:-1] for each in words]
    labels = tuple(each[-1] for each in words if each)
    return labels if len(set(labels)) == len(leads) else ()


def _shown(group: list[_Stack], labelled: bool = True) -> Shown:
    stacks = tuple(stack.discs for stack in group)
    # Arrays of a fixed length have a 0 for each empty place.
    if len(set(map(len, stacks))) == 1 < len(stacks[0]) and sum(stack.count(0) for stack in stacks) > 1:
        stacks = tuple(tuple(filter(None, stack)) for stack in stacks)
    labels, start = _labels(tuple(stack.lead for stack in group)) if labelled else (), group[0].start
    if labels and group[0].lead_start is not None and len(group[0].lead.split()) == len(group[1].lead.split()):
        start = group[0].lead_start
    return Shown(start, group[-1].end, stacks, labels)


def hold_the_same_discs(positions: list[Shown], twins: int) -> bool:
    discs = positions[0].discs if positions else []
    return bool(discs) and max(Counter(discs).values()) <= twins and all(each.discs == discs for each in positions)


def _grouped(find: _Finder, skip: int, pegs: int, labelled: bool) -> Notation:
    def positions(text: str) -> Iterator[Shown]:
        stacks = islice(find(text), skip, None)
        while len(group := list(islice(stacks, pegs))) == pegs:
            yield _shown(group, labelled)

    return positions


def notations(head: str, twins: int) -> Iterator[Notation]:
    """Each way in which the start of the text divides into groups of stacks with the same discs."""
    labelled, bars = [_after_labels(head, glued) for glued in (True, False)], list(map(_between_bars, (False, True)))
    for find in (*map(_in_brackets, _BRACKETED), *labelled, *bars, _on_bare_lines):
        stacks = list(islice(find(head), (thresholds.POSITIONS_COMPARED + 1) * MOST_PEGS))
        if find is _on_bare_lines and all(stack.discs for stack in stacks):
            continue  # With no empty peg, these are moves or the rows of a drawing.
        # A prompt or a heading may have brackets too, or spoil the first position.
        ways = ((skip, pegs) for pegs in range(FEWEST_PEGS, MOST_PEGS + 1) for skip in range(pegs))
        for skip, pegs in ways:
            starts = range(skip, len(stacks) - pegs + 1, pegs)[: thresholds.POSITIONS_COMPARED]
            groups = [_shown(stacks[start : start + pegs]) for start in starts]
            if find in bars and any(stacks[at].start != stacks[at + pegs - 1].start for at in starts):
                continue  # Bars on several lines are the poles of a drawing.
            # One number in every pair of brackets is a drawn disc, or part of a move.
            stacked = any(len(stack) != 1 for each in groups for stack in each.stacks)
            if stacked and hold_the_same_discs(groups, twins) and (len(groups) > 1 or len(stacks) == pegs):
                yield _grouped(find, skip, pegs, labelled=len({frozenset(each.labels) for each in groups}) == 1)
                break
