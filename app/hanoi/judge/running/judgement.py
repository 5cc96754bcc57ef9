"""From a task and a submission to a verdict. The window, `hanoi run` and the report all go through here."""

import re
from typing import NamedTuple

from hanoi.core.phrase import Phrase
from hanoi.core.slices import Slices
from hanoi.core.teach.verdict import Verdict
from hanoi.judge.output.options import check_options
from hanoi.judge.running import wording
from hanoi.judge.running.asking import Case
from hanoi.judge.running.counting import NUMBER, counted
from hanoi.judge.running.endings import Diagnosis
from hanoi.judge.running.runner import Outcome, run_as_given
from hanoi.judge.running.sizes import Trial, at_size, try_sizes
from hanoi.judge.running.task import ProgramTask, Submission
from hanoi.judge.running.verdict import Run


class Judgement(NamedTuple):
    run: Run
    """The program's own run, or that at the task's size."""
    untried: Outcome | None = None
    """It is set while other sizes are still to be tried."""
    trial: Trial | None = None
    wrong_case: Case | None = None
    """For a program that counts."""

    @property
    def deciding_run(self) -> Run:
        return self.trial.failure if self.trial and self.trial.failure else self.run

    @property
    def fails_at(self) -> int | None:
        return self.wrong_case.discs if self.wrong_case else self.trial.fails_at if self.trial else None

    @property
    def is_general(self) -> bool | None:
        """None for a program whose own run fails."""
        return (self.trial is None or self.trial.is_general) if self.run.solves else None

    @property
    def diagnosis(self) -> Diagnosis:
        """Its own run and the other sizes, without the story of the one that fails."""
        told, trial = self.run.diagnosis, self.trial
        more = [trial.remark] if trial else []
        if trial and trial.wastes_at and self.run.verdict is Verdict.OPTIMAL and not trial.failure:
            more.append(Phrase("With {discs} it takes more moves than it needs", discs=wording.discs(trial.wastes_at)))
        return told._replace(details=(*told.details, *more))

    @property
    def mark(self) -> tuple[Verdict, int]:
        """The verdict on a lesson's page, which asks for a program that works at any size, and the line at fault."""
        run, trial = self.deciding_run, self.trial
        if trial is None or not run.solves:
            return run.verdict, run.diagnosis.line or 0
        if not trial.is_general:
            return Verdict.UNREADABLE if trial.was_too_slow else Verdict.ONE_SIZE, 0
        return Verdict.SOLVED if trial.wastes_at else run.verdict, 0


def _seems_to_count(run: Run) -> bool:
    """Whether it prints one line with a number, and moves nothing. A bare 31 may have been read as a move."""
    printed = run.record.output.decode(errors="replace").strip()
    has_ended = run.record.ending.kind == "done" or run.record.starved
    if not has_ended or (run.moves and run.moves.kind != "printed"):
        return False
    if run.solver and len(run.solver.function.parameters) > 2 and run.report:
        return False
    if NUMBER.fullmatch(printed):
        return True
    return "\n" not in printed and not run.solves and bool(NUMBER.search(printed)) and not re.search("->|=>|→", printed)


def first_judgement(submission: Submission, task: ProgramTask) -> Slices[Judgement]:
    """All but the trial of other sizes, so that the window can show a run at once."""
    request = submission.request()
    if task.counts:
        run, wrong_case, _ = yield from counted(request, task)
        return Judgement(run, wrong_case=wrong_case)
    outcome = yield from run_as_given(request, task)
    is_silent = outcome.run.verdict is Verdict.UNREADABLE and outcome.run.record.ending.kind == "done"
    seems_to_count = _seems_to_count(outcome.run)
    if task.counts is None and task.puzzle.is_standard and (seems_to_count or is_silent):
        run, wrong_case, _ = yield from counted(request, task)
        is_bare = NUMBER.fullmatch(outcome.run.record.output.decode(errors="replace").strip())
        if (
            is_bare
            or (run.solves and (seems_to_count or not outcome.run.solver))
            or (wrong_case and seems_to_count and is_silent)
        ):
            return Judgement(run, wrong_case=wrong_case)
    if task.options.discs and not check_options(task.options):
        outcome = yield from at_size(outcome, task.puzzle.sizes)
    report = outcome.run.report
    has_other_sizes = report and report.timeline.puzzle.is_standard and not check_options(task.options)
    return Judgement(outcome.run, outcome if outcome.run.solves and has_other_sizes else None)


def completed(judgement: Judgement) -> Slices[Judgement]:
    if judgement.untried is None:
        return judgement
    return Judgement(judgement.run, trial=(yield from try_sizes(judgement.untried)))


def judge_program(submission: Submission, task: ProgramTask) -> Slices[Judgement]:
    return (yield from completed((yield from first_judgement(submission, task))))
