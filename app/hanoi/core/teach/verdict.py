"""What came of a program or of its output."""

from enum import StrEnum


class Verdict(StrEnum):
    """The values are those that the command line prints and that files store."""

    OPTIMAL = "optimal"
    SOLVED = "solved"
    UNFINISHED = "unfinished"
    WRONG_GOAL = "wrong-goal"
    ILLEGAL = "illegal"
    CRASHED = "crashed"
    RIGHT_COUNT = "right-count"
    WRONG_COUNT = "wrong-count"
    UNREADABLE = "unreadable"
    """It was not judged."""
    ONE_SIZE = "one-size"
    """The program passed, but not with other numbers of discs."""

    @property
    def passes(self) -> bool:
        return self in (Verdict.OPTIMAL, Verdict.SOLVED, Verdict.RIGHT_COUNT)
