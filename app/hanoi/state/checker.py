"""The program output being checked: one text, with its moves on the board."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from PySide6.QtCore import QObject, Signal

from hanoi.core.phrase import Phrase, Problem
from hanoi.core.puzzle.puzzle import Puzzle
from hanoi.core.slices import Slices
from hanoi.core.teach.hiding import all_revealed
from hanoi.core.teach.lesson import BoardSnapshot
from hanoi.lazy import on_first_use
from hanoi.state.board.board import Board
from hanoi.state.board.caption import PendingMove
from hanoi.state.file_watch import FileWatch
from hanoi.state.jobs import WAITING, Jobs
from hanoi.text.captions import Caption, Line
from hanoi.text.language import say, tr
from hanoi.text.tone import Tone

if TYPE_CHECKING:
    from hanoi.judge.output.options import Options
    from hanoi.judge.output.report import OutputReport

with on_first_use():
    from hanoi.files import disk
    from hanoi.judge.output import checking, tasks, verdicts

Source = Path | str
"""A file, or the text itself."""
_Made = TypeVar("_Made")
_LONG_TEXT = 1 << 18


class CheckedText(NamedTuple):
    source: Source
    options: Options
    report: OutputReport
    problem: Problem | None = None
    """Why the file can't be read any more. The report is then of what it held before."""


class Unsettled(NamedTuple):
    """A text that the user must be asked about."""

    source: Source = ""
    options: Options | None = None
    problem: Problem | None = None
    """Why the text can't be read, if that is the reason for asking."""
    asks_for_discs: bool = False


def _checked(source: Source, options: Options, correction: tasks.Correction | None) -> Slices[CheckedText | Unsettled]:
    try:
        # Pasting a long text, loading the reader and decoding a file each take a whole slice.
        yield WAITING if isinstance(source, str) and len(source) > _LONG_TEXT else None
        text = disk.read_output(source, checking.LARGEST_LIST) if isinstance(source, Path) else source
        if len(text) > checking.LARGEST_LIST:
            raise disk.too_large(checking.LARGEST_LIST)
        if len(text) > _LONG_TEXT:
            yield WAITING  # The progress bar shows at once, without the long first slice that a job is given.
        return CheckedText(source, *(yield from tasks.check_as_before(text, options, correction)))
    except Problem as problem:
        return Unsettled(source, options, problem.with_traceback(None))


class Checker(QObject):
    checked = Signal()
    """A text's verdict is on the board, or has been withdrawn."""
    asked = Signal(object)
    """With what is `Unsettled`."""

    def __init__(self, board: Board, jobs: Jobs, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._board, self._jobs = board, jobs
        self.last: CheckedText | None = None
        self._tasks: dict[int, tuple[Puzzle, Options | None]] = {id(board.model.puzzle): (board.model.puzzle, None)}
        """Puzzles that nobody set on the board, each with what was given of it: the first, and those of texts.

        By identity, which a restart and an undo keep, and which any change of puzzle does not.
        """
        self._correction: tasks.Correction | None = None
        self._steps: object = None
        self._watch, self._watched = FileWatch(self), Path()
        self._watched_beside: object = None
        self._watch.rewritten.connect(self._check_again)

    # The puzzle

    @property
    def task(self) -> Options:
        """What the next text is judged against."""
        puzzle = self._board.model.puzzle
        return (self._tasks[id(puzzle)][1] or tasks.NO_TASK) if id(puzzle) in self._tasks else tasks.task_of(puzzle)

    def take_task_from_board(self) -> None:
        """The board's puzzle was set by a lesson page, a saved game or the command line."""
        self._tasks.clear()
        self._stop()

    def _keep_task(self, puzzle: Puzzle, options: Options) -> None:
        self._tasks[id(puzzle)] = puzzle, tasks.only_the_task(options)

    def confirm_size(self) -> None:
        """The number of discs that was assumed is the task."""
        if shown := self.shown:
            self.check(shown.source, shown.options._replace(discs=str(shown.report.timeline.puzzle.sizes)))

    # One text

    @property
    def shown(self) -> CheckedText | None:
        """The last text, while its moves are the ones on the board."""
        if self.last is None:
            return None
        own, on_board = self.last.report.timeline, self._board.model.timeline
        return self.last if (on_board.recording or on_board) is (own.recording or own) else None

    @property
    def shows_a_failure(self) -> bool:
        shown = self.shown
        return shown is not None and (shown.problem is not None or not shown.report.solves)

    @property
    def pending_move(self) -> PendingMove | None:
        """Where a failing list ends, the caption must not say “Solved”."""
        from_list, model = self.shown, self._board.model
        if from_list is None or not self.shows_a_failure:
            return None
        report, listed = from_list.report, model.timeline.listed
        if not listed == model.timeline.last.first == report.timeline.listed:
            return None
        if from_list.problem:
            return PendingMove(None, Caption(Line(tr("The file has changed, and can't be read now"), Tone.BAD)))
        if model.number == listed and report.fault:
            note = tr("The program's move {number:,} is not allowed", number=listed + 1)
            return PendingMove(report.attempted, Caption(Line(say(report.fault), Tone.BAD), Line(note)))
        if model.number == listed:
            headline = tr("The program crashed here") if report.crash else tr("The program stops here")
            return PendingMove(
                None, Caption(Line(headline, Tone.BAD), Line(report.crash or say(verdicts.TITLES[report.verdict])))
            )
        if model.step.move is None:
            note = tr("From move {number:,} on, the moves are not the program's", number=listed + 1)
            return PendingMove(None, Caption(Line(tr("The app has finished it")), Line(note, Tone.ADVICE)))
        return None

    def check(self, source: Source, options: Options | None = None) -> None:
        """Without options, the task and a corrected reading carry over from the texts before."""
        if options is not None:
            self._keep_task(self._board.model.puzzle, options)
        self._check(source, options, self.asked.emit)

    def _check(self, source: Source, options: Options | None, refused: Callable[[Unsettled], object]) -> None:
        self._stop()
        if isinstance(source, Path):
            self._watch.follow(source)
            self._watched, self._watched_beside = source, self._board.model.timeline
        steps = _checked(source, options or self.task, self._correction if options is None else None)
        self._start(steps, lambda found: refused(found) if isinstance(found, Unsettled) else self._show(found))

    def _start(self, steps: Slices[_Made], done: Callable[[_Made], object]) -> None:
        self._steps = steps
        self._jobs.start(Phrase("Checking the moves"), steps, done)

    def _stop(self) -> None:
        """A long check must not land on a board that has moved on."""
        self._watch.stop()
        for job in self._jobs.running:
            if job.steps is self._steps:
                self._jobs.cancel(job)

    def _show(self, found: CheckedText) -> None:
        self.last, timeline = found, found.report.timeline
        self._keep_task(timeline.puzzle, found.options)
        self._correction = tasks.Correction.of(found.options, found.report) or self._correction
        self._board.show(BoardSnapshot(timeline, timeline.listed, "moves", all_revealed(self._board.hidden)))
        self.checked.emit()

    def ask_for_text(self) -> None:
        self.asked.emit(Unsettled())

    def forget_correction(self) -> None:
        self._correction = None

    def _check_again(self) -> None:
        """Only while the board has the file's moves, or is as it was when the file was refused."""
        path, shown = self._watched, self.shown
        if shown and shown.source == path:
            self._check(path, None, partial(self._withdraw, shown))
        elif self._board.model.timeline is self._watched_beside:
            self._check(path, None, lambda _: None)

    def _withdraw(self, before: CheckedText, refused: Unsettled) -> None:
        """Asking would take the keyboard from a program that has emptied its file and waits for input."""
        self.last = before._replace(options=refused.options or before.options, problem=refused.problem)
        self.checked.emit()
