"""Who has won a race."""

from collections.abc import Sequence
from typing import NamedTuple


class Finish(NamedTuple):
    moves: int
    tenths: int
    """Of a second. Times are compared as they are shown, so equal figures never hide a winner."""


def leaders(finishes: Sequence[Finish | None]) -> tuple[int, ...]:
    """The sides that finished first: none yet, one, or both in a dead heat."""
    best = min((finish.tenths for finish in finishes if finish), default=None)
    return tuple(side for side, finish in enumerate(finishes) if finish and finish.tenths == best)
