"""Python's values as the command line's options, so that both are read and refused alike."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from operator import index
from typing import TypedDict

from hanoi.core.numbers import digits
from hanoi.core.phrase import Problem
from hanoi.core.puzzle.notation import read_puzzle
from hanoi.core.puzzle.puzzle import Puzzle
from hanoi.core.rules import read_rules

Place = str | Sequence[Sequence[int | str]]
"""A peg's letter, a position as on the command line, or its stacks."""


class PuzzleOptions(TypedDict, total=False):
    pegs: int | None
    start: Place | None
    goal: Place | None
    rules: str | None
    arrows: str | None


@contextmanager
def as_value_errors() -> Iterator[None]:
    try:
        yield
    except Problem as problem:
        raise ValueError(str(problem)) from None


def number(value: int | None) -> str | None:
    return None if value is None else digits(index(value))


def _place(value: Place | None) -> str | None:
    if value is None or isinstance(value, str):
        return value
    if not isinstance(value, Sequence):
        raise TypeError(f"a start or goal is a peg's letter or a position, not {value!r}")
    return "/".join(",".join(map(str, stack)) for stack in value)


def as_typed(discs: int | None, options: PuzzleOptions) -> dict[str, str | None]:
    if unknown := options.keys() - PuzzleOptions.__optional_keys__:
        raise TypeError(f"{min(unknown)!r} is not a puzzle option")
    return {
        "discs": number(discs),
        "pegs": number(options.get("pegs")),
        "start": _place(options.get("start")),
        "goal": _place(options.get("goal")),
        "rules": options.get("rules"),
        "arrows": options.get("arrows"),
    }


def puzzle_of(discs: int | None, options: PuzzleOptions, most: int | None = None) -> Puzzle:
    typed = as_typed(discs, options)
    rules = read_rules(typed["rules"], typed["arrows"])
    return read_puzzle(rules, typed["discs"], typed["pegs"], typed["start"], typed["goal"], most)
