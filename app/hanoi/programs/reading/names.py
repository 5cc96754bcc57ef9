"""Puts the names that a text uses for its pegs in order."""

import re
from collections import Counter
from string import ascii_lowercase
from typing import NamedTuple

from hanoi.core.puzzle.puzzle import FEWEST_PEGS, MOST_PEGS

# Only for the order, and for a text too short to show what varies. Other names are read just as well.
_RANKS = (
    "left l source src start from origin initial begin beg first one i 左 左边 左侧 甲 一 起始 起点 源 初始",
    "middle mid center centre m auxiliary aux via spare temp tmp temporary helper help buffer using other "
    "intermediate second two ii 中 中间 乙 二 辅助 中转 临时",
    "right r target destination dest dst end to goal final finish third three iii 右 右边 右侧 丙 三 目标 终点 目的",
    "fourth four iv 丁 四",
)
RANK = {name: rank for rank, names in enumerate(_RANKS) for name in names.split()}
_RARE = 0.1


class Pegs(NamedTuple):
    names: list[str]
    """By peg, in lower case. Empty for one that the text does not name."""
    ordered: bool
    """Whether the names themselves gave the order."""


def _along(alphabet: list[str], used: Counter[str], count: int | None) -> list[str] | None:
    """The start of an alphabet, if nearly all the names come from it."""
    places = {alphabet.index(name) for name in used if name in alphabet}
    reach = next(place for place in range(FEWEST_PEGS, len(alphabet) + 2) if place not in places)
    for size in [count] if count else [min(reach, MOST_PEGS)]:
        strays = [name for name in used if name not in alphabet[:size]]
        complete = len(used) - len(strays) >= min(size, FEWEST_PEGS)
        if not strays or (complete and (count or sum(used[name] for name in strays) <= max(1, _RARE * used.total()))):
            return alphabet[:size]
    return None


def order(used: Counter[str], count: int | None) -> Pegs:
    """`used` counts each name, in the order of first use. A name left out of the result is no peg."""
    from_one = [str(number) for number in range(1, MOST_PEGS + 1)]
    zero_based = used["0"] > 0 and not (count and used[str(count)] > used["0"])
    for alphabet in (list(ascii_lowercase), ["0", *from_one] if zero_based else from_one, list("xyz")):
        if (names := _along(alphabet, used, count)) and len(names) >= (count or 0):
            return Pegs(names, True)
    size = count or min(max(FEWEST_PEGS, len(used)), MOST_PEGS)
    commonest = dict(used.most_common(size))
    names = [name for name in used if name in commonest]
    ranks = {RANK[name]: name for name in names if name in RANK}
    if len(ranks) == len(names) and max(ranks) < size:
        return Pegs([ranks.get(rank, "") for rank in range(size)], True)
    if len(names) == size == 3 and names[0] == "s" and "d" in names:
        return Pegs(sorted(names, key=lambda name: name == "d"), True)  # Source, any spare, destination.
    stems = {re.sub(r".$", "", name) for name in names}
    last = sorted(ord(name[-1]) for name in names)
    in_sequence = all(name.isdecimal() for name in names) or (len(stems) == 1 and last[-1] - last[0] < size)
    if in_sequence:
        names.sort(key=lambda name: (len(name), name))
    return Pegs(names + [""] * (size - len(names)), in_sequence)
