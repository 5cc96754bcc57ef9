"""The report on a folder of hand-ins. It looks again every few seconds, since a shared drive tells of no changes."""

from collections import Counter
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from hanoi.core.phrase import Phrase, Problem
from hanoi.core.slices import Slices
from hanoi.core.teach.lesson import BoardSnapshot
from hanoi.core.teach.report import HandIn, PageSummary, Report, board_for, summary_of
from hanoi.files.disk import stamp_of
from hanoi.judge.marking.hand_ins import HandInReader, read_key
from hanoi.state.board.board import Board
from hanoi.state.jobs import Job, Jobs
from hanoi.text.assignments import judging_words

_LOOK_AGAIN_MS = 2000
_Found = tuple[Report, dict[int, PageSummary], Counter[int]]


class ClassReport(QObject):
    changed = Signal()

    def __init__(self, folder: Path, board: Board, jobs: Jobs, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.folder, self._board, self._jobs = folder, board, jobs
        self._reader = HandInReader()
        self.key: Path | None = None
        """The teacher's lesson, if that decides what is right."""
        self._key_stamp: object = None
        self.report: Report | None = None
        """None until the folder has been read once."""
        self.summaries: dict[int, PageSummary] = {}
        self.stuck = Counter[int]()
        """On how many pages each student is, by their place in the report."""
        self._replayed: tuple[HandIn, int, object] | None = None
        self._job: Job | None = None
        self._timer = QTimer(self, singleShot=True, interval=_LOOK_AGAIN_MS)
        self._timer.timeout.connect(self.follow)

    def open_folder(self, folder: Path) -> None:
        self.folder = folder
        self.use_key(None)

    def use_key(self, key: Path | None) -> None:
        self.key, self._key_stamp, self.report, self.summaries, self._reader = key, None, None, {}, HandInReader()
        self.changed.emit()
        self.follow()

    def follow(self) -> None:
        self.stop_following()
        self._job = self._jobs.start_quietly(self._read(), self._take)

    def stop_following(self) -> None:
        self._timer.stop()
        if self._job:
            self._jobs.cancel(self._job)

    def _read(self) -> Slices[_Found | None]:
        """None if nothing has changed."""
        reading = self.folder
        try:
            if self.key and (stamp := [stamp_of(self.key)]) != self._key_stamp:
                reading = self.key
                self._reader = HandInReader((yield from read_key(self.key, judging_words())))
                self._key_stamp, reading = stamp, self.folder
            report = yield from self._reader.report([self.folder])
        except Problem as problem:
            report = Report((), ((reading, problem),))
        if self.report is not None and _outline(report) == _outline(self.report):
            return None
        summaries, stuck = {}, Counter[int]()
        for index in report.asked_pages:
            summaries[index] = summary_of(results := report.on_page(index))
            yield None
            stuck.update(place for place, result in enumerate(results) if result.is_stuck)
            yield None
        return report, summaries, stuck

    def _take(self, found: _Found | None) -> None:
        self._timer.start()
        if found:
            self.report, self.summaries, self.stuck = found
            self.changed.emit()

    @property
    def hardest(self) -> int | None:
        index = max(self.summaries, key=lambda index: self.summaries[index].trouble, default=None)
        return index if index is not None and any(self.summaries[index].trouble) else None

    @property
    def has_towers(self) -> bool:
        """Whether anyone has done a page that belongs in the class results."""
        pages = self.report.lesson.pages if self.report and self.report.lesson else ()
        return any(
            pages[at].kind.is_by_hand and pages[at].board.timeline.puzzle.is_standard and each.done
            for at, each in self.summaries.items()
        )

    def replay(self, hand_in: HandIn, index: int) -> None:
        def show(snapshot: BoardSnapshot) -> None:
            self._replayed = hand_in, index, snapshot.timeline.solution
            self._board.show(snapshot)

        self._jobs.start(Phrase("Checking the moves"), board_for(hand_in.pages[index]), show)

    @property
    def replayed(self) -> tuple[HandIn, int] | None:
        """Whose page is on the board, for as long as it is."""
        if self._replayed and self._replayed[2] is self._board.model.timeline.solution:
            return self._replayed[:2]
        return None


def _outline(report: Report) -> object:
    return list(map(id, report.hand_ins)), [(path, str(cause)) for path, cause in report.left_out]
