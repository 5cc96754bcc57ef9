"""Rule sets that allow only some directions. Each is for one number of pegs, and they are equal by value."""

from __future__ import annotations

from abc import abstractmethod
from dataclasses import dataclass
from functools import cache
from typing import ClassVar

from hanoi.core.puzzle.position import Arrow
from hanoi.core.rules.base import FEWEST_PEGS, MOST_PEGS_WITH_ARROWS, Rules
from hanoi.core.solve.by_arrows import ByArrows, joins_three_pegs
from hanoi.core.solve.limits import searchable_sizes
from hanoi.core.solve.method import Method

# The search limit is lower than for classic rules, as a searched plan lists every move: 10 discs can take 3¹⁰ − 1.
_MOST_POSITIONS = 1 << 21


@cache
def _shared_method(kind: type[ByArrows], arrows: frozenset[Arrow]) -> Method | None:
    return kind(arrows) if joins_three_pegs(arrows) else None


@dataclass(frozen=True)
class Arrows(Rules):
    pegs: int
    allowed: frozenset[Arrow]

    peg_counts = range(FEWEST_PEGS, MOST_PEGS_WITH_ARROWS + 1)
    three_peg_method: ClassVar[type[ByArrows]] = ByArrows

    @property
    def usual_pegs(self) -> int:
        return self.pegs

    def allows(self, src: int, dst: int) -> bool:
        return (src, dst) in self.allowed

    @property
    def method(self) -> Method | None:
        return _shared_method(self.three_peg_method, self.allowed) if self.pegs == 3 else None

    def most_sizes_searched(self, pegs: int) -> int:
        return searchable_sizes(pegs, 1, _MOST_POSITIONS)


class Preset(Arrows):
    """Arrows with a name, in a pattern that suits any number of pegs."""

    def __init__(self, pegs: int) -> None:
        super().__init__(pegs, frozenset(self.pattern(pegs)))

    @staticmethod
    @abstractmethod
    def pattern(pegs: int) -> set[Arrow]: ...

    def on(self, pegs: int) -> Rules:
        super().on(pegs)
        return self if pegs == self.pegs else type(self)(pegs)
