"""Grades one move by the ways to the goal before and after it. A move is called wrong only if that is known."""

from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from hanoi.core.history.route import Route
from hanoi.core.puzzle.position import Move, Position
from hanoi.core.rules.base import Rules


class MoveGrade(Enum):
    BEST = auto()
    """It is proved to bring the goal one move nearer."""
    AS_GOOD_AS_KNOWN = auto()
    """It keeps to a way as short as the best found."""
    WASTEFUL = auto()
    """It is proved not to bring the goal nearer."""
    DETOUR = auto()
    """It lengthens the best way found, and moves were surely wasted: a position repeats, or one would do for two."""
    DEAD_END = auto()
    """The goal could be reached before it, and now can't."""
    UNJUDGED = auto()
    """The way found after it is longer, but a shorter one may exist."""
    NO_WAY = auto()
    """The goal was out of reach already, so no move is better than another."""
    PENDING = auto()

    @property
    def is_right(self) -> bool:
        return self in (MoveGrade.BEST, MoveGrade.AS_GOOD_AS_KNOWN)

    @property
    def is_wrong(self) -> bool:
        """Whether the move is surely wrong. A detour is not, since its waste may lie in an earlier move."""
        return self in (MoveGrade.WASTEFUL, MoveGrade.DEAD_END)


def of_following(route: Route) -> MoveGrade:
    """The verdict on a route's own first move."""
    if route.missing:
        return MoveGrade.PENDING if route.pending else MoveGrade.NO_WAY
    return MoveGrade.BEST if route.shortest else MoveGrade.AS_GOOD_AS_KNOWN


def of_leaving(before: Route, after: Route, is_detour: bool = False) -> MoveGrade:
    """The verdict on a move from the start of one route to the start of another."""
    if before.missing:
        return of_following(before)
    if after.missing:
        return MoveGrade.PENDING if after.pending else MoveGrade.DEAD_END
    if after.length < before.floor:
        return MoveGrade.BEST
    if after.floor >= before.length:
        return MoveGrade.WASTEFUL
    if after.length < before.length:
        return MoveGrade.AS_GOOD_AS_KNOWN
    return MoveGrade.DETOUR if is_detour else MoveGrade.UNJUDGED


LOOK_BACK = 256


class Shortcut(NamedTuple):
    """A shorter way to where a move leads: go back `back` moves before it, and make `moves` moves from there."""

    back: int
    moves: int


def shortcut(rules: Rules, position: Position, move: Move, earlier: Iterable[Move]) -> Shortcut | None:
    """Find a shorter way to where `move` leads, if there is one. `earlier` is the moves before it, latest first."""
    after, direct = rules.after(position, move.src, move.dst), None
    for back, before in enumerate(earlier, 1):
        position = rules.after(position, before.dst, before.src)
        if position == after:
            return Shortcut(back, 0)
        if back == 1 and before.disc == move.disc and not rules.refusal(position, before.src, move.dst):
            direct = Shortcut(back, 1)
    return direct
