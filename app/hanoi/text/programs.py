"""Words about a student's program or its output."""

from hanoi.core.phrase import Problem
from hanoi.judge.output.options import Unreadable
from hanoi.text.language import say


def problem_in_words(problem: Problem) -> str:
    """Without the command line's options for its readings, which are buttons here."""
    return say(problem.doubt if isinstance(problem, Unreadable) else problem)
