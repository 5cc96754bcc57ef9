"""One program's run, on a board of its own: starting it, stopping it, and what came of it."""

from enum import IntEnum

from PySide6.QtCore import QObject, Signal

from hanoi.core.phrase import Phrase, Problem
from hanoi.core.puzzle.puzzle import Puzzle, most_sizes
from hanoi.core.slices import Slices
from hanoi.core.teach.lesson import BoardSnapshot
from hanoi.core.teach.verdict import Verdict
from hanoi.judge.languages.c import toolchain
from hanoi.judge.languages.choice import is_compiled
from hanoi.judge.output import verdicts
from hanoi.judge.running.endings import Diagnosis, not_judged
from hanoi.judge.running.judgement import Judgement, completed, first_judgement
from hanoi.judge.running.playback import Playback, nothing_run, playback_of
from hanoi.judge.running.sizes import Trial
from hanoi.judge.running.task import ProgramTask, Submission
from hanoi.judge.running.verdict import Run
from hanoi.judge.sandbox import preparing
from hanoi.scene.picture import Picture
from hanoi.state.board.board import Board
from hanoi.state.board.caption import PendingMove, caption_of
from hanoi.state.board.picture import picture_of
from hanoi.state.jobs import Job, Jobs
from hanoi.text.captions import Caption, Line
from hanoi.text.language import say, tr
from hanoi.text.tone import Tone

_LAST_SECONDS = 2


class Clue(IntEnum):
    """How much a student is told of a mistake."""

    SYMPTOM, CALL, LINE = range(3)


class ProgramRun(QObject):
    changed = Signal()
    judged = Signal(object, object)
    """The verdict that a page keeps, and the line at fault."""

    def __init__(self, puzzle: Puzzle, jobs: Jobs, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._jobs = jobs
        self._job: Job | None = None
        self.board = Board(BoardSnapshot(nothing_run(puzzle).timeline, panel="recursion"), jobs, self)
        self.board.hand.is_watching = True
        self.is_running, self.clue = False, Clue.LINE
        self.flag = puzzle.ends[1]
        """Where the flag stood before the run."""
        self.clear(puzzle)

    def clear(self, puzzle: Puzzle) -> None:
        self._cancel()
        self.puzzle = puzzle
        self.judgement: Judgement | None = None
        self.notice: Diagnosis | None = None
        """Why there is no judgement."""
        self.playback = nothing_run(puzzle)
        self.show_fault()
        self.changed.emit()

    @property
    def last(self) -> Run | None:
        return self.judgement.run if self.judgement else None

    @property
    def failing_size(self) -> int | None:
        return self.judgement.trial.fails_at if self.judgement and self.judgement.trial else None

    @property
    def preparation(self) -> tuple[Phrase, float] | None:
        """What is being prepared, and the share that is done."""
        return (self._preparing, self._job.progress) if self._job and self._preparing else None

    @property
    def next_clue(self) -> Clue | None:
        """None if all is told. An error that names its own line leaves nothing to find."""
        run = self.last
        if self.clue is Clue.LINE or run is None or run.diagnosis.line in (None, run.symptom.line):
            return None
        return Clue.CALL if self.clue is Clue.SYMPTOM and self.playback.within is not None else Clue.LINE

    @property
    def wrong_line(self) -> int | None:
        return self.last.diagnosis.line if self.last and not self.next_clue else None

    def give_clue(self) -> None:
        self.clue = self.next_clue or Clue.LINE
        if self.clue is Clue.CALL:
            self.board.set_stride("line")
        self.show_fault()
        self.changed.emit()

    @property
    def is_trying(self) -> bool:
        return self._job is not None and not self.is_running

    def start(self, submission: Submission, task: ProgramTask, adds_compiler: bool = False) -> None:
        self._cancel()
        self.board.settle()
        self.is_running, self.flag = True, self.puzzle.ends[1]
        self._job = self._jobs.start_quietly(self._run(submission, task, adds_compiler), self._show)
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
            self.notice = Diagnosis(Phrase("You stopped the program"))
        elif self.is_trying and self.judgement:
            self._cancel()
            self.judgement = Judgement(self.judgement.run, trial=Trial())
        self.changed.emit()

    def _cancel(self) -> None:
        if self._job:
            self._jobs.cancel(self._job)
        self._job, self.is_running = None, False
        self._preparing: Phrase | None = None

    def _sized(self, size: int | None) -> Puzzle:
        fits = size is not None and 0 <= size <= most_sizes(self.puzzle.rules) and self.puzzle.is_standard
        return self.puzzle.resized(sizes=size) if fits else self.puzzle

    def _prepare(self, title: Phrase, steps: Slices[None]) -> Slices[None]:
        shown = -1
        for share in steps:
            self._preparing = title
            yield share
            if isinstance(share, float) and round(100 * share) > shown:
                shown = round(100 * share)
                self.changed.emit()
        self._preparing = None

    def _run(
        self, submission: Submission, task: ProgramTask, adds_compiler: bool
    ) -> Slices[tuple[Judgement, Playback] | Problem]:
        try:
            if is_compiled(submission.request()):
                if toolchain.can_be_added() and not adds_compiler:
                    return Problem("It is downloaded once, and then stays on this computer")
                yield from self._prepare(toolchain.TITLE, toolchain.add() if adds_compiler else toolchain.prepare())
            yield from self._prepare(preparing.TITLE, preparing.prepare())
            judgement = yield from first_judgement(submission, task)
        except Problem as problem:
            return problem
        return judgement, (yield from playback_of(judgement.run, self._sized(judgement.run.discs)))

    def _show(self, made: tuple[Judgement, Playback] | Problem) -> None:
        self._job, self.is_running, self.notice = None, False, None
        if isinstance(made, Problem):
            self.clear(self.puzzle)
            self.notice = not_judged(made)
            self.changed.emit()
            return
        judgement, self.playback = made
        self.judgement, run = judgement, judgement.run
        self.puzzle = self._sized(run.discs)
        if run.record.ending.kind == "depth" or run.verdict in (Verdict.RIGHT_COUNT, Verdict.WRONG_COUNT):
            # There are no moves to step by.
            self.board.set_stride("line")
        self.show_fault()
        if run.solves and self.board.model.stride != "line" and not self.board.model.has_ended:
            self.board.clock.play_until(self.board.model.last_step)
        if judgement.untried:
            self._job = self._jobs.start_quietly(self._try_sizes(judgement), self._keep)
            self.changed.emit()
        else:
            self._keep(judgement)

    @staticmethod
    def _try_sizes(judgement: Judgement) -> Slices[Judgement]:
        try:
            return (yield from completed(judgement))
        except Problem:
            return Judgement(judgement.run, trial=Trial(was_too_slow=True))

    def _keep(self, judgement: Judgement) -> None:
        self._job, self.judgement = None, judgement
        verdict, line = judgement.mark
        self.judged.emit(verdict, line if self.clue is Clue.LINE else 0)
        self.changed.emit()

    @property
    def _stop(self) -> int:
        """The moment of the fault, or the one that the clues so far lead to."""
        playback = self.playback
        if not self.next_clue:
            return playback.stop
        return playback.within if self.clue is Clue.CALL and playback.within is not None else playback.trace.length - 1

    def show_fault(self) -> None:
        """Or the start, if there is none."""
        playback = self.playback.without_fault() if self.next_clue else self.playback
        self.board.show_trace(playback.timeline, playback.trace, self._stop)

    @property
    def is_at_fault(self) -> bool:
        return bool(self.board.moment and self.board.moment.number == self._stop)

    def _illegal_move(self) -> PendingMove | None:
        report, board = self.last and self.last.report, self.board
        is_there = board.moment and board.moment.number >= self.playback.trace.length - 2 and not board.clock.flight
        if not (report and report.fault and is_there and board.model.number == report.timeline.listed):
            return None
        if board.feedback.notice or (self.last and self.last.record.ending.kind == "depth"):
            return None
        words = Line(tr("Move {number:,} breaks a rule", number=board.model.number + 1))
        return PendingMove(report.attempted, Caption(Line(say(report.fault), Tone.BAD), words))

    @property
    def ends_elsewhere(self) -> Phrase | None:
        report = self.last and self.last.solves and self.last.report
        return verdicts.other_peg(report, self.flag) if report and self.flag < report.timeline.puzzle.pegs else None

    def picture(self, reduced_motion: bool) -> Picture:
        return picture_of(self.board, self._illegal_move(), reduced_motion)

    def caption(self) -> Caption:
        """The board's own notes are for a player: they would speak of hints and of moves to make."""
        headline, note = caption_of(self.board, pending := self._illegal_move(), advises=False)
        model = self.board.model
        return Caption(headline, note if pending or model.lines or model.stride == "line" else Line())
