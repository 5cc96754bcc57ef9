"""Puts the names that a text uses for its pegs in order."""

from collections import Counter
from collections.abc import Iterable
from string import ascii_lowercase
from typing import NamedTuple

from hanoi.core.puzzle.puzzle import FEWEST_PEGS, MOST_PEGS
from hanoi.judge.reading import thresholds
from hanoi.judge.reading.vocabulary import GOALS, PLACE_OF, SOURCES, SPARES


class Pegs(NamedTuple):
    names: list[str]
    """The name of each peg, in lower case. It is empty for a peg that the text does not name."""
    ordered: bool
    """Whether the names themselves gave the order."""
    by_role: bool = False
    """Whether the first is called the source and the last the goal, wherever they stand on the board."""


def order(used: Counter[str], count: int | None) -> Pegs:
    """Order the names by peg, leaving out any that is no peg. `used` counts each name, in order of first use."""
    from_one = [str(number) for number in range(1, MOST_PEGS + 1)]
    zero_based = used["0"] > 0 and not (count and used[str(count)] > used["0"])
    for alphabet in (list(ascii_lowercase), ["0", *from_one] if zero_based else from_one, list("xyz")):
        if (names := _along(alphabet, used, count)) and len(names) >= (count or 0):
            return Pegs(names, True)
    size = count or min(max(FEWEST_PEGS, len(used)), MOST_PEGS)
    commonest = dict(used.most_common(size))
    names = [name for name in used if name in commonest]
    return _by_place(names, size) or _by_role(names, size) or _in_sequence(names, size)


def _along(alphabet: list[str], used: Counter[str], count: int | None) -> list[str] | None:
    """The start of the alphabet, one name for each peg, if nearly all the names used come from it."""
    places = {alphabet.index(name) for name in used if name in alphabet}
    unbroken = next(place for place in range(FEWEST_PEGS, len(alphabet) + 2) if place not in places)
    size = count or min(unbroken, MOST_PEGS)
    strays = [name for name in used if name not in alphabet[:size]]
    complete = len(used) - len(strays) >= min(size, FEWEST_PEGS)
    rare = sum(used[name] for name in strays) <= max(1, thresholds.STRAY_PEG_SHARE * used.total())
    return alphabet[:size] if not strays or (complete and (count or rare)) else None


def _by_place(names: list[str], size: int) -> Pegs | None:
    """Order names such as left, middle and right. If two of three are known, as in L, C, R, the other fills the gap."""
    placed = {PLACE_OF[name]: name for name in names if name in PLACE_OF}
    unplaced = [name for name in names if name not in placed.values()]
    if not placed or max(placed) >= size or (unplaced and len(placed) < size - 1):
        return None
    return Pegs([placed.get(place) or "".join(unplaced) for place in range(size)], True)


def _by_role(names: list[str], size: int) -> Pegs | None:
    """Order names such as source, spare and goal, in words or as initials. One unknown name may take a missing role."""
    initials = all(len(name) == 1 for name in names) and names[0] in "so"
    stems = {name: name.rstrip("0123456789_ 柱塔杆") for name in names}
    sources = [name for name in names if stems[name] in SOURCES or (initials and name == names[0])]
    goals = [name for name in names if stems[name] in GOALS]
    if initials:
        goals = [name for name in "dte" if name in names][:1]
    spares = [name for name in names if stems[name] in SPARES or name in ("middle", "mid", "中间")]
    rest = [name for name in names if name not in (*sources, *goals, *spares)]
    if len(rest) == 1 and len(names) == size and len(sources) + len(goals) == 1:
        sources, goals = sources or rest, goals or rest
    elif rest and not (sources and goals):
        return None
    between = sorted(name for name in names if name not in (*sources, *goals))
    if len(sources) > 1 or len(goals) > 1 or len(between) > size - 2:
        return None
    return Pegs(["".join(sources), *between, *[""] * (size - 2 - len(between)), "".join(goals)], True, True)


def _in_sequence(names: list[str], size: int) -> Pegs:
    """Sort names that are numbers, or whose last character counts up. Others stay in the order of first use."""
    last = sorted(ord(name[-1]) for name in names)
    counts_up = len({name[:-1] for name in names}) == 1 and last[-1] - last[0] < size
    in_sequence = counts_up or all(name.isdecimal() for name in names)
    if in_sequence:
        names = sorted(names, key=lambda name: (len(name), name))
    return Pegs(names + [""] * (size - len(names)), in_sequence)


def is_one_family(ways: Iterable[tuple[object, object]]) -> bool:
    """Whether moves join all the names to one another, as they do when each peg has one name."""
    pairs = set(map(frozenset, ways))
    family = set(next(iter(pairs), ()))
    while joined := {pair for pair in pairs if pair & family}:
        family, pairs = family.union(*joined), pairs - joined
    return not pairs
