"""A number of moves with how it is known, or the reason why there is no number."""

from enum import Enum, auto
from typing import NamedTuple


class Known(Enum):
    PROOF = auto()
    SEARCH = auto()
    BEST_FOUND = auto()
    """There may be a shorter way."""


class Count(NamedTuple):
    moves: int
    known: Known

    @property
    def proved(self) -> bool:
        """Whether no way is shorter."""
        return self.known is not Known.BEST_FOUND


class Missing(Enum):
    NO_SOLUTION = auto()
    NEEDS_SEARCH = auto()
    TOO_LARGE = auto()
    """Only a search could tell, and the puzzle is past its limit."""
