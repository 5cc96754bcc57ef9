"""A student's own program, as part of the work."""

from typing import NamedTuple

from hanoi.core.phrase import Problem
from hanoi.core.teach.verdict import Verdict

LONGEST_PROGRAM = 256 << 10
LONGEST_INPUT = 400
STUB = 'def hanoi(n, src, via, dst):\n    print(src, "->", dst)\n'


def check_length(source: str) -> None:
    if len(source) > LONGEST_PROGRAM:
        raise Problem("The program is longer than the limit of {most:,} characters", most=LONGEST_PROGRAM)


class Program(NamedTuple):
    """Unlike every other result, this one is stored: judging it afresh would mean running the code."""

    source: str
    typed: str = ""
    """What `input()` is given, if not the number of discs."""
    runs: int = 0
    verdict: Verdict | None = None
    """Of the last run."""
    line: int = 0
    """The line that was at fault then, or 0."""
    passed: bool = False
    """Whether any run has passed, so that a page that is done stays done."""
    is_on_disk: bool = False
    """Whether a file of its own holds just this code. It is never stored."""
    worked: str = ""
    """The code of the last run that passed."""
    earlier: tuple[str, ...] = ()
    """The code as a student left it at other times, newest first. It comes from their workbook."""

    def after_run(self, source: str, verdict: Verdict, line: int | None) -> "Program":
        """`source` is what ran. The code may have been edited since."""
        program = self._replace(runs=self.runs + 1, verdict=verdict, line=line or 0)
        return program._replace(passed=True, worked=source) if verdict.passes else program
