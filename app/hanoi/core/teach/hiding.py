"""Which answers are hidden, and what may be shown meanwhile. Views ask `may_show` and decide nothing themselves."""

from collections.abc import Collection
from enum import Enum, auto

ANSWERS = ("results", "count", "formula", "pegs")
"""What a teacher can hide, in the order of revealing: the minimums in the class results, this puzzle's minimum, the
formula, and the minimums for other puzzles."""


class Secret(Enum):
    MINIMUM = auto()
    """This puzzle's minimum, and whatever it can be worked out from."""
    FORMULA = auto()
    OTHER_MINIMUMS = auto()
    MINIMUMS_IN_RESULTS = auto()
    NEXT_MOVE = auto()
    WAY_AHEAD = auto()
    """The rest of the solution, as a list or a path."""


_HIDDEN_WITH = {
    Secret.MINIMUM: ("count",),
    Secret.FORMULA: ("formula",),
    # Another puzzle's minimum may equal this one's.
    Secret.OTHER_MINIMUMS: ("count", "pegs"),
    Secret.MINIMUMS_IN_RESULTS: ("results",),
    Secret.NEXT_MOVE: (),
    Secret.WAY_AHEAD: ("count",),
}
_HIDDEN_WHILE_PREDICTING = (Secret.NEXT_MOVE, Secret.WAY_AHEAD)


def may_show(secret: Secret, hidden: Collection[str], predicting: bool) -> bool:
    if predicting and secret in _HIDDEN_WHILE_PREDICTING:
        return False
    return not any(answer in hidden for answer in _HIDDEN_WITH[secret])


def in_order(hidden: Collection[str]) -> tuple[str, ...]:
    return tuple(answer for answer in ANSWERS if answer in hidden)


def next_to_reveal(hidden: Collection[str]) -> str:
    """The next hidden answer to reveal, or "" if none is left. The class results have a button of their own."""
    return next((answer for answer in in_order(hidden) if answer != "results"), "")


def all_revealed(hidden: Collection[str]) -> tuple[str, ...]:
    return ("results",) if "results" in hidden else ()


def toggled(hidden: Collection[str]) -> tuple[str, ...]:
    return all_revealed(hidden) if next_to_reveal(hidden) else ANSWERS
