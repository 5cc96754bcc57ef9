"""What carries over from one text to the next: the puzzle always, and a corrected reading where it fits."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from hanoi.core.phrase import Problem
from hanoi.core.puzzle.notation import is_written_out, write_briefly
from hanoi.core.puzzle.puzzle import Puzzle
from hanoi.core.rules import write_rules
from hanoi.core.slices import Slices, scaled
from hanoi.judge.output.options import Options, listed
from hanoi.lazy import on_first_use

if TYPE_CHECKING:
    from hanoi.judge.output.report import OutputReport

# The dialog that asks for a text needs only the task.
with on_first_use():
    from hanoi.judge.output import checking


NO_TASK = Options()


def task_of(puzzle: Puzzle) -> Options:
    """The options that leave nothing of this puzzle to be assumed."""
    start, goal = (write_briefly(end, puzzle.rules) for end in (puzzle.start, puzzle.goal))
    task = Options(start=start, goal=goal, **write_rules(puzzle.rules))
    if is_written_out(start) or is_written_out(goal):
        return task
    return task._replace(discs=str(puzzle.sizes), pegs=str(puzzle.pegs))


def only_the_task(options: Options) -> Options:
    """The options without those that describe one particular text."""
    return options._replace(names=None, fields=None, lines=None, like=None)


class Correction(NamedTuple):
    """What the user said of one text's pegs and fields. Its line numbers would mean nothing in another."""

    names: str | None
    fields: str | None
    wording: str | None

    @staticmethod
    def of(options: Options, report: OutputReport) -> Correction | None:
        return Correction(options.names, options.fields, _wording(report)) if options.names or options.fields else None

    def fits(self, report: OutputReport) -> bool:
        """Whether the text has the same peg names and wording. Any other would be failed for ones it never had."""
        has_the_names = self.names is None or set(report.scan.pegs_used()) <= set(listed(self.names) or ())
        return has_the_names and (self.fields is None or _wording(report) == self.wording)


def _wording(report: OutputReport) -> str | None:
    return report.layout.templates[0].body if report.layout else None


def check_as_before(text: str, task: Options, correction: Correction | None) -> Slices[tuple[Options, OutputReport]]:
    """Check a text, with the earlier correction if that fits it, and return the options used and the report."""
    if correction:
        options = task._replace(names=correction.names, fields=correction.fields)
        try:
            report = yield from scaled(checking.check(text, options), 0, 0.5)
            if correction.fits(report):
                return options, report
        except Problem:
            pass
    return task, (yield from scaled(checking.check(text, task), 0.5 if correction else 0, 1))
