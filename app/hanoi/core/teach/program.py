"""A student's own program, as part of the work."""

from typing import NamedTuple

from hanoi.core.phrase import Problem
from hanoi.core.teach.verdict import Verdict

LONGEST_PROGRAM = 256 << 10
LONGEST_INPUT = 400
STUB = 'def hanoi(n, src, via, dst):\n    print(src, "->", dst)\n'
ARRANGING_STUB = """def hanoi(n, src, via, dst):
    if n == 0: return
    hanoi(n - 1, ___, ___, ___)
    print(___, "->", ___)
    hanoi(n - 1, ___, ___, ___)
"""
COUNTING_STUB = "def fewest(n):\n    return n\n\n\nprint(fewest(int(input())))\n"


def check_length(source: str) -> None:
    if len(source) > LONGEST_PROGRAM:
        raise Problem("The program is longer than the limit of {most:,} characters", most=LONGEST_PROGRAM)


class Program(NamedTuple):
    """The verdict is stored only for the student's own screen. A report runs the code again."""

    source: str
    typed: str = ""
    """What `input()` is given, if not the number of discs."""
    runs: int = 0
    verdict: Verdict | None = None
    """Of the last run, if the code has not changed since."""
    line: int = 0
    """The line that was at fault then, or 0."""
    passed: bool = False
    """Whether any run has passed, of this code or of earlier code."""
    is_on_disk: bool = False
    """Whether a file of its own holds just this code. It is never stored."""
    worked: str = ""
    """The code of the last run that passed."""
    earlier: tuple[str, ...] = ()
    """The code as a student left it at other times, newest first. It comes from their workbook."""

    @property
    def is_right(self) -> bool:
        return self.verdict.passes if self.verdict else bool(self.worked) and self.worked == self.source

    def edited(self, source: str) -> "Program":
        is_same = source.rstrip() == self.source.rstrip()
        return self._replace(source=source) if is_same else self._replace(source=source, verdict=None, line=0)

    def after_run(self, source: str, verdict: Verdict, line: int) -> "Program":
        """`source` is what ran. The code may have been edited since."""
        program = self._replace(source=source, runs=self.runs + 1, verdict=verdict, line=line).edited(self.source)
        return program._replace(passed=True, worked=source) if verdict.passes else program
