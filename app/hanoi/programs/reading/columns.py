"""Works out which columns of records of one shape are pegs, a step counter or a disc.

Only the look of the values counts. Whether the moves would be legal never does.
"""

import re
from collections.abc import Callable, Collection, Sequence
from itertools import combinations, pairwise
from typing import NamedTuple

from hanoi.core.puzzle.puzzle import MOST_DISCS, MOST_PEGS
from hanoi.programs.reading.names import RANK
from hanoi.programs.reading.records import Record, kind_of

Column = Sequence[str]
_FROM = re.compile("^(from|off|src|source)$|[从由自]")
_TO = re.compile("^(to|onto|on|dst|dest|target)$|[到至往]")
_DISC = re.compile("^(dis[ck]|ring|plate)$|盘子?$")


class Pair(NamedTuple):
    weight: float
    """How much the two columns look like pegs, from 0 to 1."""
    src: int
    dst: int
    third_peg: bool = False
    unclear: bool = False


def columns_of(records: Sequence[Record]) -> list[Column]:
    return list(zip(*(record.values for record in records), strict=True))


def number(value: str) -> int:
    return int(re.sub(r"\D", "", value)[:12])


def is_counter(column: Column) -> bool:
    if len(column) < 3 or not column[0][0].isdecimal():
        return False
    numbers = list(map(number, column))
    steps = [b - a for a, b in pairwise(numbers)]
    # A few may be missing or printed twice.
    mostly = max(steps.count(1), steps.count(-1)) >= 0.8 * len(steps) and len(set(numbers)) > 0.8 * len(numbers)
    return mostly or min(steps) > 0


def kind(column: Column) -> str:
    return kind_of(column[0])


def _weight(one: Column, other: Column, likely: Collection[str]) -> float:
    a, b, sort = [value.casefold() for value in one], [value.casefold() for value in other], kind(one)
    names = set(a + b)
    if sort != kind(other) or len(names) > MOST_PEGS + 2 or is_counter(one) or is_counter(other):
        return 0
    if len(set(a)) > 1 and len(set(b)) > 1 and set(a) & set(b) and (sort != "word" or len(names) <= len(a)):
        weight = 1.0
    elif (
        names <= set(likely)
        and one[0].isupper() == other[0].isupper()
        and not (sort == "word" and names & {"from", "to"})
    ):
        weight = 0.5
    else:
        return 0
    if sort == "number":
        numbers = sorted(map(number, names))
        one_way = len({number(x) < number(y) for x, y in zip(a, b, strict=True)}) == 1
        # Stacks that are printed out look like this too, but they are always in order.
        if one_way and 1 < len(set(zip(a, b, strict=True))) < len(a):
            return 0
        weight *= 0.6
        weight *= (0.3 if numbers[-1] - numbers[0] > max(len(numbers), 3) else 1) * (
            numbers[len(numbers) // 2] <= MOST_PEGS
        )
    same = sum(x == y for x, y in zip(a, b, strict=True)) / len(a)
    return weight * (1 - 0.9 * same) ** 3 / (1 + 0.02 * len(names))


def _habits(columns: list[Column], src: int, dst: int) -> int:
    """Parts equals in a very short list: it starts from the lowest peg, and a disc does not move twice running."""
    rest = [column for index, column in enumerate(columns) if index not in (src, dst) and kind(column) == "number"]
    starts_low = columns[src][0] == min(*columns[src], *columns[dst]) and kind(columns[src]) == "number"
    return (starts_low + sum(all(a != b for a, b in pairwise(column)) for column in rest)) * (len(columns[src]) > 1)


def _follows(words: re.Pattern[str], record: Record, column: int) -> bool:
    """Whether one of the two words before the column is of this sort, with no nearer word of direction."""
    for value in reversed(record.values[max(0, column - 2) : column]):
        if words.search(value.casefold()):
            return True
        if value[0].isdecimal() or _FROM.search(value.casefold()) or _TO.search(value.casefold()):
            break
    return False


def peg_pair(records: Sequence[Record], pegs: int | None, known: Collection[str] = ()) -> Pair | None:
    columns, first, reach = columns_of(records), records[0], pegs or 3
    if len(columns) > 30:
        return None
    likely = {*known, *(name for name in RANK if len(name) > 1 or not name.isascii()), *"xyz"}
    likely |= {*map(str, range(reach + 1)), *"abcdefghijklmnopqrst"[:reach]}
    # Of equals, the later pair wins: counters and discs are usually printed first.
    pairs = combinations(range(len(columns)), 2)
    weighed = [
        (weight, _habits(columns, i, j), j, i) for i, j in pairs if (weight := _weight(columns[i], columns[j], likely))
    ]
    weight, _, dst, src = max(weighed, default=(0, 0, 0, 0))
    # A peg may be called “source”, and is then no word of direction.
    first = first._replace(
        values=tuple("0" if i in (src, dst) or len(set(c)) > 1 else c[0] for i, c in enumerate(columns))
    )
    between = "".join(first.gaps[src:dst])
    if not weight or (len(records) == 1 and between in (".", "/", "\\")):
        return None
    if thirds := [index for index in range(len(columns)) if _is_third(columns, index, src, dst)]:
        sources, targets = ([i for i in (src, dst, thirds[0]) if _follows(words, first, i)] for words in (_FROM, _TO))
        if len(sources) == len(targets) == 1:
            return Pair(weight * 0.3, sources[0], targets[0], third_peg=True)
        return Pair(weight * 0.1, src, dst, third_peg=True, unclear=True) if len(set(columns[src])) > 1 else None
    points_back = set(between) & set("<←") and not set(between) & set(">→")
    if points_back or (_follows(_FROM, first, dst) and not _follows(_FROM, first, src)):
        src, dst = dst, src
    return Pair(weight, src, dst)


def by_heading(pair: Pair, heading: Record) -> Pair:
    """A table's heading may say that its columns run to, from."""
    backwards = _TO.search(heading.values[pair.src].casefold()) and _FROM.search(heading.values[pair.dst].casefold())
    return pair._replace(src=pair.dst, dst=pair.src) if backwards else pair


def _is_third(columns: list[Column], index: int, src: int, dst: int) -> bool:
    """Whether the column always names yet another peg, as in a call that is traced."""
    column, sort = columns[index], kind(columns[src])
    if index in (src, dst) or kind(column) != sort:
        return False
    rows = [{value.casefold() for value in row} for row in zip(column, columns[src], columns[dst], strict=True)]
    varies = len(set(column)) > 1 and len(set().union(*rows)) == 3 and len(column) > 2
    return all(len(row) == 3 for row in rows) and (
        varies or (sort == "letter" and column[0].isupper() == columns[src][0].isupper())
    )


def disc_columns(records: Sequence[Record], pair: Pair) -> list[int]:
    """The columns that could name the disc. More than one is a doubt."""
    columns = columns_of(records)
    numeric = [i for i, column in enumerate(columns) if kind(column) == "number" and i not in (pair.src, pair.dst)]
    if len(records) == 1:
        return [i for i in numeric if number(columns[i][0]) <= MOST_DISCS][-1:]
    found = [i for i in numeric if len(set(columns[i])) > 1 and not is_counter(columns[i])]
    # In “move 1 disc” a constant is a count, but “disc 1” on every line is a fault to report.
    found = found or [
        i
        for i in numeric
        if i
        and len(set(columns[i])) == 1
        and _DISC.search(records[0].values[i - 1].casefold())
        and not records[0].gaps[i - 1].strip("#=:")
    ]
    found = [i for i in found if sorted(map(number, columns[i]))[len(records) // 2] <= MOST_DISCS]
    signs: list[Callable[[int], bool]] = [
        lambda i: _follows(_DISC, records[0], i),
        lambda i: number(columns[i][0]) == min(map(number, columns[i])) <= 1,
        lambda i: any(number(a) > number(b) for a, b in pairwise(columns[i])),
    ]
    for narrower in signs:
        found = [i for i in found if narrower(i)] or found
    # Numbers that only grow are a clock or a count, whatever their steps.
    growing = {
        i
        for i in found
        if len(records) != 3
        and columns[i][0] != columns[i][-1]
        and all(number(a) <= number(b) for a, b in pairwise(columns[i]))
    }
    return list({tuple(columns[i]): i for i in found if i not in growing}.values())
