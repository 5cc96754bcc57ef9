"""One program's run, on a board of its own: starting it, stopping it, and what came of it."""

from PySide6.QtCore import QObject, Signal

from hanoi.core.phrase import Phrase, Problem
from hanoi.core.puzzle.puzzle import Puzzle, most_sizes
from hanoi.core.slices import Slices
from hanoi.core.teach.lesson import BoardSnapshot
from hanoi.core.teach.verdict import Verdict
from hanoi.judge.output.options import Options
from hanoi.judge.output.tasks import task_of
from hanoi.judge.running import wording
from hanoi.judge.running.endings import Diagnosis
from hanoi.judge.running.playback import Playback, nothing_run, playback_of
from hanoi.judge.running.runner import Outcome, ProgramTask, Trial, run_program, run_resized, try_sizes
from hanoi.judge.running.verdict import Run
from hanoi.scene.picture import Picture
from hanoi.state.board.board import Board
from hanoi.state.board.caption import PendingMove, caption_of
from hanoi.state.board.picture import picture_of
from hanoi.state.jobs import Job, Jobs
from hanoi.text.captions import Caption, Line, Tone
from hanoi.text.language import say, tr

_LAST_SECONDS = 2


class _ProgramsBoard(Board):
    def touch(self, peg: int) -> None:
        self.tell(Phrase("Here the program moves the discs"), Tone.ADVICE)


def _options(puzzle: Puzzle) -> Options:
    """For a plain tower, the program may choose its size and its pegs."""
    whole = task_of(puzzle)
    if not (puzzle.is_standard and puzzle.rules.one_tower):
        return whole
    return Options(rules=whole.rules, arrows=whole.arrows)


class ProgramRun(QObject):
    changed = Signal()
    judged = Signal(object, object)
    """The verdict that a page keeps, and the line at fault."""

    def __init__(self, puzzle: Puzzle, jobs: Jobs, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._jobs = jobs
        self._job: Job | None = None
        self.board: Board = _ProgramsBoard(BoardSnapshot(nothing_run(puzzle).timeline, panel="recursion"), jobs, self)
        self.is_running = False
        self.clear(puzzle)

    def clear(self, puzzle: Puzzle) -> None:
        self._cancel()
        self.puzzle = puzzle
        self.last: Run | None = None
        self.trial: Trial | None = None
        self.diagnosis: Diagnosis | None = None
        self._playback = nothing_run(puzzle)
        self.show_fault()
        self.changed.emit()

    @property
    def is_trying(self) -> bool:
        return self._job is not None and not self.is_running

    def start(self, source: str, typed: str | None, size: int | None) -> None:
        """With a `size`, that overrides the program's own."""
        self._cancel()
        self.board.settle()
        self.is_running = True
        self._job = self._jobs.start_quietly(
            self._run(source, ProgramTask(_options(self.puzzle), self.puzzle, typed), size), self._show
        )
        self.changed.emit()

    def finish_trial(self) -> None:
        """A run that passed is judged only once the other sizes are tried. Wait for that, or the pass is lost."""
        if self._job and self.is_trying:
            self._jobs.finish(self._job)

    def wait_for_verdict(self) -> None:
        """Before the page is left. A program that is still running gets only a moment, since it may be endless."""
        if self._job and self.is_running:
            self._jobs.finish(self._job, _LAST_SECONDS)
        self.finish_trial()

    def stop(self) -> None:
        if self.is_running:
            self.clear(self.puzzle)
            self.diagnosis = Diagnosis(Phrase("You stopped the program"))
        elif self.is_trying:
            self._cancel()
            self.trial = Trial()
        self.changed.emit()

    def _cancel(self) -> None:
        if self._job:
            self._jobs.cancel(self._job)
        self._job, self.is_running = None, False

    def _sized(self, size: int | None) -> Puzzle:
        fits = size is not None and 0 <= size <= most_sizes(self.puzzle.rules) and self.puzzle.is_standard
        return self.puzzle.resized(sizes=size) if fits else self.puzzle

    def _run(
        self, source: str, task: ProgramTask, size: int | None
    ) -> Slices[tuple[Outcome, Playback, bool] | Problem]:
        try:
            own = yield from run_program(source, task)
            outcome = own if size is None else (yield from run_resized(own, size))
        except Problem as problem:
            return problem
        return outcome, (yield from playback_of(outcome.run, self._sized(outcome.run.discs))), outcome is not own

    def _show(self, made: tuple[Outcome, Playback, bool] | Problem) -> None:
        self._job, self.is_running = None, False
        if isinstance(made, Problem):
            self.clear(self.puzzle)
            self.diagnosis = Diagnosis(Phrase("That did not work"), (made,))
            self.changed.emit()
            return
        outcome, self._playback, is_resized = made
        self.last = run = outcome.run
        self.trial, self.diagnosis, self.puzzle = None, run.diagnosis, self._sized(run.discs)
        if is_resized and run.discs is not None:
            note = Phrase("This run had {discs} in place of the program's own number", discs=wording.discs(run.discs))
            self.diagnosis = run.diagnosis._replace(details=(*run.diagnosis.details, note))
        if run.record.ending.kind == "depth":
            # A growing stack makes no moves to step by.
            self.board.set_stride("line")
        self.show_fault()
        if run.solves:
            self._job = self._jobs.start_quietly(self._try_sizes(outcome), self._show_trial)
            if self.board.model.stride != "line" and not self.board.model.has_ended:
                self.board.clock.play_until(self.board.model.last_step)
        else:
            self.judged.emit(run.verdict, run.diagnosis.line)
        self.changed.emit()

    @staticmethod
    def _try_sizes(outcome: Outcome) -> Slices[Trial]:
        try:
            return (yield from try_sizes(outcome))
        except Problem:
            return Trial()

    def _show_trial(self, trial: Trial) -> None:
        self._job, self.trial = None, trial
        if self.last:
            is_enough = trial.is_general or not self.puzzle.is_standard
            self.judged.emit(self.last.verdict if is_enough else Verdict.ONE_SIZE, None)
        self.changed.emit()

    def show_fault(self) -> None:
        """Or the start, if there is none."""
        self.board.show_trace(*self._playback)

    @property
    def is_at_fault(self) -> bool:
        return bool(self.board.moment and self.board.moment.number == self._playback.stop)

    def _illegal_move(self) -> PendingMove | None:
        report, board = self.last and self.last.report, self.board
        is_there = board.moment and board.moment.number >= self._playback.trace.length - 2 and not board.clock.flight
        if not (report and report.fault and is_there and board.model.number == report.timeline.listed):
            return None
        if board.feedback.notice or (self.last and self.last.record.ending.kind == "depth"):
            return None
        words = Line(tr("Move {number:,} breaks a rule", number=board.model.number + 1))
        return PendingMove(report.attempted, Caption(Line(say(report.fault), Tone.BAD), words))

    def picture(self, reduced_motion: bool) -> Picture:
        return picture_of(self.board, self._illegal_move(), reduced_motion)

    def caption(self) -> Caption:
        """The board's own notes are for a player: they would speak of hints and of moves to make."""
        headline, note = caption_of(self.board, pending := self._illegal_move(), advises=False)
        model = self.board.model
        return Caption(headline, note if pending or model.lines or model.stride == "line" else Line())
