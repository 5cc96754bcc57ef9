"""Positions and moves. Pegs count from 0; discs count from 1, the smallest."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

PEG_NAMES = "ABCDEFGHIJKLMNOPQRST"

Stack = tuple[int, ...]
"""The discs on one peg, bottom first."""
Position = tuple[Stack, ...]
Arrow = tuple[int, int]
"""A direction: from one peg to another."""
_shared_number = lru_cache(maxsize=1024)(int)


class Move(NamedTuple):
    disc: int
    src: int
    dst: int


def compact(stacks: Iterable[Iterable[int]]) -> Position:
    """Build a position that shares its numbers, so that a thousand discs kept for undo take a quarter of the memory."""
    return tuple(tuple(map(_shared_number, stack)) for stack in stacks)


@lru_cache(maxsize=32)
def tower(discs: int, pegs: int, peg: int) -> Position:
    return compact(range(discs, 0, -1) if index == peg else () for index in range(pegs))


def tower_peg(position: Position) -> int | None:
    """The peg that holds every disc, if one does."""
    occupied = [peg for peg, stack in enumerate(position) if stack]
    return occupied[0] if len(occupied) == 1 else None


def disc_count(position: Position) -> int:
    return sum(map(len, position))


def top(stack: Stack) -> int:
    """The top disc, or 0 for none."""
    return stack[-1] if stack else 0


def places(position: Position) -> list[int]:
    """The peg of each disc, smallest disc first."""
    pegs = [0] * disc_count(position)
    for peg, stack in enumerate(position):
        for disc in stack:
            pegs[disc - 1] = peg
    return pegs


def third(one: int, other: int) -> int:
    """The remaining peg of three."""
    return 3 - one - other
