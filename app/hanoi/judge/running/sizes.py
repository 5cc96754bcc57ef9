"""Runs a program with other numbers of discs than its own."""

import ast
from dataclasses import replace
from typing import NamedTuple

from hanoi.core.phrase import Phrase
from hanoi.core.puzzle.puzzle import most_sizes
from hanoi.core.slices import Slices
from hanoi.core.teach.verdict import Verdict
from hanoi.judge.running import wording
from hanoi.judge.running.endings import Diagnosis, not_judged
from hanoi.judge.running.runner import Outcome, run_once
from hanoi.judge.running.verdict import Run, judged
from hanoi.judge.sandbox.record import LIMITS, UNJUDGED

SIZES = range(1, 9)
_MOST_TYPED_OUT = 3
"""Up to this many discs, a student may simply list the moves."""


class Trial(NamedTuple):
    """What came of other numbers of discs."""

    passed: tuple[int, ...] = ()
    fails_at: int | None = None
    failure: Run | None = None
    wastes_at: int | None = None
    """The smallest size at which it takes more moves than it needs."""
    was_too_slow: bool = False
    """Whether the backstop cut it short."""

    @property
    def is_general(self) -> bool:
        # One disc's single move may be too little to read.
        return self.fails_at is None and len(self.passed) > 2 and self.passed[-1] > _MOST_TYPED_OUT

    @property
    def remark(self) -> Phrase:
        if self.fails_at is not None:
            return Phrase("But it fails with {discs}", discs=wording.discs(self.fails_at))
        if not self.is_general and len(self.passed) > 2:
            return Phrase("No run with more than {discs} passed", discs=wording.discs(self.passed[-1]))
        if not self.is_general:
            return Phrase("It could not be tried with other numbers of discs, so it may solve only this one")
        first, last = self.passed[0], self.passed[-1]
        if len(self.passed) == last - first + 1:
            return Phrase("It also works for {first} to {last} discs", first=first, last=last)
        return Phrase("It also works for these numbers of discs: {sizes}", sizes=", ".join(map(str, self.passed)))


def _passes(run: Run, size: int) -> bool:
    """A program may assert a count that was written for its own size."""
    return bool(run.report and run.report.solves) and run.discs == size and run.crash in (None, "AssertionError")


def _really_fails(run: Run, size: int, outcome: Outcome) -> bool:
    """Not if the program refuses that size, or if something else in it, such as a list, was written for the old one."""
    ending, tower = run.record.ending, run.record.tower
    if run.solves or outcome.is_guess or run.verdict is Verdict.UNREADABLE or run.discs not in (None, size):
        return False
    asks_again = run.record.starved and not run.solver and not (run.report and run.report.moves)
    if (
        asks_again
        or ending.kind == "exit"
        or isinstance(run.outline.statement_at(ending.line or 0), (ast.Raise, ast.Assert))
    ):
        return run.verdict is Verdict.ILLEGAL and tower is None
    if outcome.is_exact:
        return ending.kind not in LIMITS or size in SIZES
    if tower and tower.discs != size:
        return False
    return ending.kind in ("done", "depth") or (run.verdict is Verdict.ILLEGAL and tower is None)


def try_sizes(outcome: Outcome) -> Slices[Trial]:
    """Tries small towers, from the smallest up, until one fails."""
    task, trial = outcome.task, Trial()
    for size in SIZES[: most_sizes(task.puzzle.rules)]:
        if (request := outcome.with_size(size)) is None:
            break
        run = yield from run_once(request, task.with_size(size), explains=False)
        if _passes(run, size):
            wastes_at = trial.wastes_at or (size if run.verdict is Verdict.SOLVED else None)
            trial = trial._replace(passed=(*trial.passed, size), wastes_at=wastes_at)
        elif _really_fails(run, size, outcome):
            failure = yield from judged(request, run.record, task.with_size(size).options)
            return trial._replace(fails_at=size, failure=failure)
        elif run.record.ending.kind in (*LIMITS, "slow"):
            return trial._replace(was_too_slow=run.record.ending.kind == "slow")
    return trial


def _held_to(run: Run, outcome: Outcome, size: int) -> Slices[Run]:
    """Judges moves that were made for another size as an answer for this one."""
    held = yield from judged(run.request, run.record, outcome.task.with_size(size).options, False, takes_own_size=False)
    title = Phrase(
        "It moves {moved}, but the task has {discs}", moved=wording.discs(run.discs or 0), discs=wording.discs(size)
    )
    verdict = Verdict.UNFINISHED if held.solves or held.verdict is Verdict.UNREADABLE else held.verdict
    return replace(held, verdict=verdict, diagnosis=Diagnosis(title))


def at_size(outcome: Outcome, size: int) -> Slices[Outcome]:
    """Judges the program at the task's size, whatever its own is."""
    own = outcome.run
    if own.discs in (None, size) or own.record.ending.kind in UNJUDGED:
        return outcome
    is_faulty = not own.solves and own.record.ending.kind not in LIMITS
    request = outcome.with_size(size)
    run = (yield from run_once(request, outcome.task.with_size(size))) if request else own
    is_stopped = run.record.ending.kind in (*LIMITS, *UNJUDGED) and run.discs == size and not outcome.is_guess
    if _really_fails(run, size, outcome) or (is_stopped and not is_faulty):
        return outcome._replace(run=run)
    if is_faulty or not (own.solves or _passes(run, size)):
        return outcome
    if _passes(run, size) and run.report:
        passing = replace(
            run, verdict=run.report.verdict, diagnosis=wording.of_report(run.report), crash=None, stop=None
        )
        return outcome._replace(run=passing)
    was_told = run.record.asked and run.request.discs == size
    if run.solves and (was_told or not run.outline.repeats):
        return outcome._replace(run=(yield from _held_to(run, outcome, size)))
    why = Phrase(
        "It solves {own}, but its size could not be changed to {discs}. Let it read the number from its input",
        own=wording.discs(own.discs or 0),
        discs=wording.discs(size),
    )
    return outcome._replace(run=replace(own, verdict=Verdict.UNREADABLE, diagnosis=not_judged(why)))
