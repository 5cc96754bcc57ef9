"""Discs move only A → B → C → A."""

from functools import lru_cache

from hanoi.core.numbers import superscript
from hanoi.core.phrase import Phrase
from hanoi.core.puzzle.position import PEG_NAMES
from hanoi.core.rules.base import Formula, Rules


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


class Cyclic(Rules):
    name = "cyclic"
    title = Phrase("Cyclic")
    summary = Phrase("Discs travel one way round: A → B → C → A.")

    def allows(self, src: int, dst: int) -> bool:
        return dst == (src + 1) % 3

    def why_not(self, src: int, dst: int) -> Phrase:
        onward = (src + 1) % 3
        return Phrase("One way only: from {src} a disc can go only to {dst}", src=PEG_NAMES[src], dst=PEG_NAMES[onward])

    def count(self, sizes: int, src: int, dst: int, pegs: int) -> int:
        return _power(sizes + 1)[1] - 1 if self.allows(src, dst) else _power(sizes + 2)[1] // 2 - 1

    def formula(self, sizes: int, src: int, dst: int) -> Formula:
        one_peg, two_pegs = "Q(n) = 2·R(n−1) + 1", "R(n) = 2·R(n−1) + Q(n−1) + 2"
        if not self.allows(src, dst):
            return Formula(_closed_form("n+2", 4), _closed_form(sizes + 2, 4), f"{two_pegs}\n{one_peg}")
        return Formula(_closed_form("n+1", 2), _closed_form(sizes + 1, 2), f"{one_peg}\n{two_pegs}")
