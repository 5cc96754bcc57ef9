"""How a text is meant, which decides its colour."""

from enum import Enum, auto


class Tone(Enum):
    PLAIN = auto()
    GOOD = auto()
    BAD = auto()
    ADVICE = auto()
