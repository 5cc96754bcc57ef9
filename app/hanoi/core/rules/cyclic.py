"""Discs move only to the next peg, and from the last back to the first."""

from functools import lru_cache

from hanoi.core.numbers import superscript
from hanoi.core.phrase import Phrase
from hanoi.core.puzzle.position import PEG_NAMES, Arrow
from hanoi.core.rules.arrows import Preset
from hanoi.core.rules.base import Formula
from hanoi.core.solve.by_arrows import ByArrows


@lru_cache(maxsize=2048)
def _power(exponent: int) -> tuple[int, int]:
    """The whole numbers a and b in (1 + √3)^exponent = a + b√3."""
    if exponent == 0:
        return 1, 0
    a, b = _power(exponent // 2)
    a, b = a * a + 3 * b * b, 2 * a * b
    return (a + 3 * b, a + b) if exponent % 2 else (a, b)


def _closed_form(exponent: object, divisor: int) -> str:
    power = superscript(exponent)
    return f"((1+√3){power} − (1−√3){power})/({divisor}√3) − 1"


class _RoundThreePegs(ByArrows):
    def count(self, sizes: int, src: int, dst: int, pegs: int) -> int:
        return _power(sizes + 1)[1] - 1 if (src, dst) in self.arrows else _power(sizes + 2)[1] // 2 - 1


class Cyclic(Preset):
    name = "cyclic"
    title = Phrase("Cyclic")
    three_peg_method = _RoundThreePegs

    @staticmethod
    def pattern(pegs: int) -> set[Arrow]:
        return {(peg, (peg + 1) % pegs) for peg in range(pegs)}

    @property
    def summary(self) -> Phrase:
        if self.pegs == 3:
            return Phrase("Discs travel one way round: A → B → C → A.")
        return Phrase("Discs travel one way round: {pegs}.", pegs=" → ".join(PEG_NAMES[: self.pegs] + PEG_NAMES[0]))

    def why_not(self, src: int, dst: int) -> Phrase:
        onward = (src + 1) % self.pegs
        return Phrase("One way only: from {src} a disc can go only to {dst}", src=PEG_NAMES[src], dst=PEG_NAMES[onward])

    def formula(self, sizes: int, src: int, dst: int) -> Formula | None:
        if self.pegs > 3:
            return None
        one_peg, two_pegs = "Q(n) = 2·R(n−1) + 1", "R(n) = 2·R(n−1) + Q(n−1) + 2"
        if not self.allows(src, dst):
            return Formula(_closed_form("n+2", 4), _closed_form(sizes + 2, 4), f"{two_pegs}\n{one_peg}")
        return Formula(_closed_form("n+1", 2), _closed_form(sizes + 1, 2), f"{one_peg}\n{two_pegs}")
