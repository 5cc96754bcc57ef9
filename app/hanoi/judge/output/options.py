"""What the user says about a text and its puzzle, and the refusal that asks for more."""

import re
from typing import NamedTuple

from hanoi.core.phrase import Phrase, Problem, excerpt
from hanoi.core.puzzle.notation import is_written_out, read_puzzle
from hanoi.core.puzzle.puzzle import Puzzle
from hanoi.core.rules import read_rules
from hanoi.core.rules.base import Rules

ROLES = ("step", "disc", "from", "to", "other")
_LINE = "[1-9][0-9]{0,8}"


class Options(NamedTuple):
    """The options as they were typed. Whatever is None is taken from the text."""

    rules: str | None = None
    discs: str | None = None
    pegs: str | None = None
    start: str | None = None
    goal: str | None = None
    names: str | None = None
    fields: str | None = None
    lines: str | None = None
    """The lines of the first move and the last, as in `2-8` or `2-`."""
    like: str | None = None
    """Lines that show how the moves are worded, as in `2,3`. Other wordings are remarks."""
    arrows: str | None = None

    @property
    def rule_set(self) -> Rules:
        return read_rules(self.rules, self.arrows)


Readings = tuple[tuple[Phrase, Options], ...]
"""Ways to read a text: a short label for each, and the options that choose it."""


class Unreadable(Problem):
    """The text can't be judged. `line` is where the trouble is, if it is in one place."""

    def __init__(
        self, cause: Phrase, line: int | None = None, readings: Readings = (), doubt: Phrase | None = None
    ) -> None:
        super().__init__("{cause}", cause=cause)
        self.line, self.readings = line, readings
        self.doubt = doubt or cause
        """The cause alone, without the part of the message that offers the readings."""


def either(options: Options, cause: Phrase, line: int | None, readings: Readings) -> Unreadable:
    """A refusal that names two readings, each with what to add to the options."""
    one, other = (Phrase("{label} ({option})", label=label, option=_added(options, to)) for label, to in readings)
    message = Phrase("{cause}. Choose: {one}, or {other}", cause=cause, one=one, other=other)
    return Unreadable(message, line, readings, cause)


def _added(old: Options, new: Options) -> str:
    return " ".join(f"--{name} {now}" for name, was, now in zip(Options._fields, old, new, strict=True) if now != was)


def plain(name: str) -> str:
    """A peg's name without what may differ from line to line: case and leading zeros."""
    return name.casefold().lstrip("0") or "0"


def listed(typed: str | None) -> list[str] | None:
    return None if typed is None else [plain(word) for word in re.findall(r"[^\s,，、]+", typed)]


def line_range(typed: str) -> tuple[int | None, int | None]:
    found = re.fullmatch(f"({_LINE})?[-–－~]({_LINE})?", "".join(typed.split()))
    if not found or (found[1] and found[2] and int(found[1]) > int(found[2])):
        raise Problem("The lines are a range such as 2-8 or 2-, not “{typed}”", typed=excerpt(typed))
    return int(found[1]) if found[1] else None, int(found[2]) if found[2] else None


def line_numbers(typed: str) -> list[int]:
    words = listed(typed)
    if not words or not all(re.fullmatch(_LINE, word) for word in words):
        raise Problem("Give the lines to go by as numbers, such as 2 or 2,3, not “{typed}”", typed=excerpt(typed))
    return list(map(int, words))


def check_options(options: Options) -> Puzzle | None:
    """Refuse options that no text could satisfy. Returns the puzzle if a written-out position says how large it is."""
    roles, names = listed(options.fields), listed(options.names)
    if roles is not None and (
        set(roles) - set(ROLES) or (roles.count("from"), roles.count("to")) != (1, 1) or roles.count("disc") > 1
    ):
        raise Problem("The fields are a list of {names}, with from and to once each", names=", ".join(ROLES))
    if names is not None and len(set(names)) != len(names):
        raise Problem("Each peg needs a name of its own")
    if options.lines is not None:
        line_range(options.lines)
    if options.like is not None:
        line_numbers(options.like)
    start, goal = (typed if typed and is_written_out(typed) else None for typed in (options.start, options.goal))
    pegs = options.pegs if names is None or options.pegs else str(len(names))
    puzzle = read_puzzle(options.rule_set, options.discs, pegs, start, goal)
    if names is not None and len(names) != puzzle.pegs:
        raise Problem("There are {pegs} pegs, but {count} names", pegs=puzzle.pegs, count=len(names))
    return puzzle if start or goal else None
