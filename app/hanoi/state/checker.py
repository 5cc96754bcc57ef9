"""The program output being checked: one text on the board, and the table of a whole class."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, Signal

from hanoi.core.phrase import Phrase, Problem
from hanoi.core.slices import Slices, scaled
from hanoi.core.teach.hiding import all_revealed
from hanoi.core.teach.lesson import BoardSnapshot
from hanoi.state.board.board import Board
from hanoi.state.board.pending_move import PendingMove
from hanoi.state.jobs import Jobs
from hanoi.text.captions import Caption, Line, Tone
from hanoi.text.language import say, tr

if TYPE_CHECKING:
    from hanoi.programs.checking import Options, Report

Source = Path | str
"""A file, or the text itself."""


class Row(NamedTuple):
    """Small, so that a class's long lists are not all kept."""

    path: Path
    verdict: str
    message: Phrase
    moves: int | None = None
    minimum: int | None = None
    line: int | None = None
    reading: tuple[Phrase, ...] = ()


def _checked(source: Source, options: Options) -> Slices[Report | Problem]:
    from hanoi.files.disk import read_text, too_large
    from hanoi.programs.checking import LARGEST_LIST, check

    try:
        if isinstance(source, str) and len(source) > LARGEST_LIST:
            raise too_large(LARGEST_LIST)
        return (yield from check(read_text(source, LARGEST_LIST) if isinstance(source, Path) else source, options))
    except Problem as problem:
        return problem


def _rows(paths: list[Path], options: Options) -> Slices[list[Row]]:
    from hanoi.programs.verdicts import reading, verdict

    rows = []
    for done, path in enumerate(paths):
        found = yield from scaled(_checked(path, options), done / len(paths), (done + 1) / len(paths))
        if isinstance(found, Problem):
            rows.append(Row(path, "unreadable", found.with_traceback(None), line=getattr(found, "line", None)))
        else:
            minimum = None if found.timeline.solution.impossible else found.timeline.solution.length
            rows.append(
                Row(path, found.verdict, verdict(found), found.moves, minimum, found.line, tuple(reading(found)))
            )
    return rows


class Checker(QObject):
    unreadable = Signal(object)
    tabulated = Signal()

    def __init__(self, board: Board, jobs: Jobs, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._board, self._jobs = board, jobs
        self.source: Source = ""
        self.options: Options | None = None
        self.report: Report | None = None
        self.rows: list[Row] = []

    @property
    def shown(self) -> Report | None:
        """The report, while its moves are the ones on the board."""
        report, timeline = self.report, self._board.model.timeline
        return (
            report
            if report and (timeline.recording or timeline) is (report.timeline.recording or report.timeline)
            else None
        )

    @property
    def pending_move(self) -> PendingMove | None:
        report, model = self.shown, self._board.model
        if not (report and report.fault):
            return None
        if not model.number == model.timeline.listed == model.timeline.last.first == report.timeline.listed:
            return None
        note = tr("The program's move {number:,} is not allowed", number=model.number + 1)
        return PendingMove(report.attempted, Caption(Line(say(report.fault), Tone.BAD), Line(note)))

    def _use(self, options: Options | None) -> Options:
        from hanoi.programs.checking import Options

        self.options = options or Options()
        return self.options

    def check(self, source: Source, options: Options | None = None) -> None:
        self.source = source
        self._jobs.start(Phrase("Checking the moves"), _checked(source, self._use(options)), self._show)

    def check_files(self, paths: list[Path], options: Options | None = None) -> None:
        if len(paths) == 1:
            self.check(paths[0], options)
        else:
            self._jobs.start(Phrase("Checking the moves"), _rows(paths, self._use(options)), self._tabulate)

    def _show(self, found: Report | Problem) -> None:
        if isinstance(found, Problem):
            self.unreadable.emit(found)
        else:
            self.report = found
            self._board.show(
                BoardSnapshot(found.timeline, found.timeline.listed, "check", all_revealed(self._board.hidden))
            )

    def show_class(self) -> None:
        self.tabulated.emit()

    def _tabulate(self, rows: list[Row]) -> None:
        self.rows = rows
        self.tabulated.emit()
