"""What can be said of one move, from the ways to the goal before and after it. It is wrong only if that is known."""

from enum import Enum, auto

from hanoi.core.history.route import Route


class MoveGrade(Enum):
    BEST = auto()
    """It is proved to bring the goal one move nearer."""
    AS_GOOD_AS_KNOWN = auto()
    """It keeps to a way as short as the best found."""
    WASTEFUL = auto()
    """It is proved not to bring the goal nearer."""
    DETOUR = auto()
    """It lengthens the best way found, and closes a sure waste: a position repeats, or one move would do for two."""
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
        """Some verdicts are neither right nor wrong. A detour's waste may lie in an earlier move."""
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
