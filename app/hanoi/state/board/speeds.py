"""The speeds on offer, in moves a second."""

from fractions import Fraction
from functools import lru_cache

from hanoi.core.phrase import Plural
from hanoi.scene.pace import FASTEST_FLIGHT
from hanoi.text.amounts import roughly
from hanoi.text.language import say, tr

ANIMATED = [Fraction(1, 4), Fraction(1, 2), Fraction(1), Fraction(2), Fraction(4), Fraction(FASTEST_FLIGHT)]
_QUICKEST_RUN = 10
"""The top speed finishes the puzzle in this many seconds."""
_MOST_JUMPING = 7


@lru_cache(maxsize=4)
def ladder(length: int) -> list[Fraction]:
    top = -(-length // _QUICKEST_RUN)
    if top <= ANIMATED[-1]:
        return ANIMATED
    decades = len(str(top // 2)) - 1
    exponents = (
        {1 + (decades - 1) * rung // (_MOST_JUMPING - 2) for rung in range(_MOST_JUMPING - 1)} if decades else set()
    )
    return [*ANIMATED, *(Fraction(max(20, 10**exponent)) for exponent in sorted(exponents) if top > 30), Fraction(top)]


def describe(speed: Fraction, by_line: bool = False) -> str:
    if 1 < speed < 10:
        speed = Fraction(round(speed))
    if by_line and speed < 1:
        return tr("{seconds} s a line", seconds=round(1 / speed))
    if by_line and speed <= FASTEST_FLIGHT:
        return say(Plural("{count} lines/s", "{count} line/s", int(speed)))
    if speed < 1:
        return tr("{seconds} s a move", seconds=round(1 / speed))
    return say(Plural("{count} moves/s", "{count} move/s", int(speed), count=roughly(int(speed))))
