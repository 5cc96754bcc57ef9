"""Waste that shows without knowing any distance: a position that repeats, or two moves where one would do."""

from collections.abc import Iterable
from typing import NamedTuple

from hanoi.core.puzzle.position import Move, Position
from hanoi.core.rules.base import Rules

LOOK_BACK = 256


class Shortcut(NamedTuple):
    """From the position `back` moves before a move, `moves` moves would have led to where that move leads."""

    back: int
    moves: int


def shortcut(rules: Rules, position: Position, move: Move, earlier: Iterable[Move]) -> Shortcut | None:
    """For a move from this position, given the moves that led to it, latest first."""
    after, direct = rules.after(position, move.src, move.dst), None
    for back, before in enumerate(earlier, 1):
        position = rules.after(position, before.dst, before.src)
        if position == after:
            return Shortcut(back, 0)
        if back == 1 and before.disc == move.disc and not rules.refusal(position, before.src, move.dst):
            direct = Shortcut(back, 1)
    return direct
