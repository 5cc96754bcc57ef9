"""Lays a text's pegs on the board, and turns the start and goal that were typed into the board's terms."""

from collections import Counter
from typing import NamedTuple

from hanoi.core.phrase import Phrase
from hanoi.core.puzzle.notation import is_written_out
from hanoi.core.puzzle.position import PEG_NAMES
from hanoi.core.rules.base import Rules
from hanoi.judge.output.options import Options, Readings, Unreadable, either, listed, plain
from hanoi.judge.reading import names
from hanoi.judge.reading.reader import Reading


class Placing(NamedTuple):
    names: list[str]
    """The name of each peg, in lower case. It is empty for a peg that the text does not name."""
    start: str | None
    goal: str | None
    """The start and the goal are each a letter of the board or a written position, or None if not known."""
    unordered: bool = False
    """Whether a goal was given by its letter, and the names don't say which peg that is."""
    doubt: Readings = ()
    """This placing and another that may have been meant."""


def place(reading: Reading, options: Options, rules: Rules, count: int | None) -> Placing:
    order = _order(reading, options, count)
    ends = [typed and typed.strip() for typed in (options.start, options.goal)]
    own = [_peg_called(typed, order.names) for typed in ends]
    letters = [_peg_lettered(typed, len(order.names)) for typed in ends]
    # A letter is the board's, even if the text has a peg of that name, unless the other end can only be a name.
    by_letter = order.ordered and not options.names
    if any(peg is not None and letter is None for peg, letter in zip(own, letters, strict=True)):
        by_letter = False
    if not order.ordered and any(typed and peg is None for typed, peg in zip(ends, own, strict=True)):
        by_letter = all(letter is not None for typed, letter in zip(ends, letters, strict=True) if typed)
    start, goal = (typed if by_letter or peg is None else PEG_NAMES[peg] for typed, peg in zip(ends, own, strict=True))
    if not order.ordered:
        return _unordered(order.names, options, rules, start, goal, by_letter)
    if by_letter and order.by_role and letters != [None, None]:
        arranged = _arranged(order.names, *letters)
        both = (_in_order(options, arranged), _in_order(options, order.names))
        return Placing(arranged, start, goal, doubt=both if arranged != order.names and all(arranged) else ())
    if by_letter and ends[0] is None and own[1] is not None and letters[1] is not None and own[1] != letters[1]:
        meant = [order.names[peg].upper() for peg in (letters[1], own[1])]
        choices = zip(meant, (meant[0], PEG_NAMES[own[1]]), strict=True)
        doubt = tuple((Phrase("the goal is “{name}”", name=name), options._replace(goal=to)) for name, to in choices)
        return Placing(order.names, start, goal, doubt=doubt if all(meant) else ())
    return Placing(order.names, start, goal)


def _order(reading: Reading, options: Options, count: int | None) -> names.Pegs:
    if given := listed(options.names):
        return names.Pegs(given, True)
    if reading.board is None:
        return names.order(reading.scan.pegs_used(), count)
    printed = [plain(name) for name in reading.board.names]
    order = names.order(Counter(printed), count or len(printed))
    return order if order.ordered else names.Pegs(order.names, True)


def _peg_called(typed: str | None, text_names: list[str]) -> int | None:
    return text_names.index(plain(typed)) if typed and plain(typed) in text_names else None


def _peg_lettered(typed: str | None, count: int) -> int | None:
    letters = list(PEG_NAMES[:count])
    return letters.index(typed.upper()) if typed and typed.upper() in letters else None


def _arranged(in_order: list[str], start: int | None, goal: int | None) -> list[str]:
    """Lay the names on the board: the first on the start peg, the last on the goal, and the others in order between."""
    last = len(in_order) - 1
    if start is None:
        start = 0 if goal != 0 else last
    if goal is None or goal == start:
        goal = last if start != last else 0
    between = iter(in_order[1:-1])
    return [in_order[0] if peg == start else in_order[-1] if peg == goal else next(between) for peg in range(last + 1)]


def _unordered(
    used: list[str], options: Options, rules: Rules, start: str | None, goal: str | None, by_letter: bool
) -> Placing:
    """Place names that have no order but that of first use. Refuse if the rules or a position tell the pegs apart."""
    directed = rules.is_directed(rules.usual_pegs) or not rules.one_tower
    if directed or any(typed and is_written_out(typed) for typed in (start, goal)):
        raise unclear_order(options, used, used[:1] + used[:0:-1])
    if not by_letter:
        return Placing(used, start, goal)
    arranged = _arranged(used, _peg_lettered(start, len(used)), _peg_lettered(goal, len(used)))
    return Placing(arranged, start, None, unordered=goal is not None)


def _in_order(options: Options, in_order: list[str]) -> tuple[Phrase, Options]:
    return Phrase("{names}", names=", ".join(in_order)), options._replace(names=",".join(in_order))


def unclear_order(options: Options, one: list[str], other: list[str]) -> Unreadable:
    cause = Phrase("The order of the pegs ({names}) is not clear", names=", ".join(filter(None, one)))
    if len(one) == 3 and all(name and " " not in name for name in one):
        return either(options, cause, None, (_in_order(options, one), _in_order(options, other)))
    return Unreadable(Phrase("{cause}. List their names from left to right", cause=cause))
