"""The class results, and the way a finished game gets into them."""

from PySide6.QtCore import QObject, Signal

from hanoi.core.phrase import Phrase, Problem
from hanoi.core.puzzle.puzzle import Puzzle
from hanoi.core.slices import Slices
from hanoi.core.solve.counts import Missing
from hanoi.core.teach.grading import class_result
from hanoi.core.teach.hiding import Secret
from hanoi.core.teach.results import TRIED, Cell, PuzzleKind, Results
from hanoi.state.board.board import Board
from hanoi.state.jobs import Job, Jobs


def _searched(kind: PuzzleKind, sizes: int) -> Slices[None]:
    yield from kind.search(sizes)


class ClassResults(QObject):
    changed = Signal()

    def __init__(self, board: Board, jobs: Jobs, counts: Results, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._board, self._jobs, self.counts = board, jobs, counts
        self._search: tuple[PuzzleKind, int, Job] | None = None
        self._drawn: Puzzle | None = None
        """The rules that the class has just drawn, while their count is hidden."""
        board.changed.connect(self._keep_if_revealed)

    def toggle_arrow(self, src: int, dst: int) -> None:
        """The new count is hidden, so that the class can guess it first."""
        board, before = self._board, self._board.model.puzzle
        self._drawn = None
        board.change_puzzle(lambda old: old.with_arrow_toggled(src, dst))
        if board.model.puzzle != before and board.may_reveal:
            board.hide({*board.hidden, "count"})
            self._drawn = board.model.puzzle

    def _keep_if_revealed(self) -> None:
        drawn = self._drawn
        if drawn and self._board.may_show(Secret.MINIMUM):
            self._drawn, cell = None, Cell(PuzzleKind.of(drawn), TRIED, drawn.sizes)
            if drawn == self._board.model.puzzle and drawn.is_standard and 1 <= drawn.sizes <= cell.kind.most_rows:
                self._store(cell, max((self.counts[each] for each in self.tried), default=0) + 1)

    @property
    def tried(self) -> list[Cell]:
        """The latest first."""
        return sorted((cell for cell in self.counts if cell.column == TRIED), key=self.counts.__getitem__, reverse=True)

    @property
    def finished(self) -> tuple[Cell, int] | None:
        return class_result(self._board.model.puzzle, self._board.feedback.review)

    def record_finished(self) -> None:
        if result := self.finished:
            self.record_bests(dict([result]))

    def record_bests(self, bests: Results) -> None:
        better = {cell: min(moves, self.counts.get(cell, moves)) for cell, moves in bests.items()}
        self.replace({**self.counts, **better})
        self._board.open_panel("results")

    def work_out_minimums(self, kind: PuzzleKind, sizes: int) -> None:
        """Up to this size, where they need a search."""
        if kind.minimum(sizes) is Missing.NEEDS_SEARCH and (self._search or ())[:2] != (kind, sizes):
            if self._search:
                self._jobs.cancel(self._search[2])
            self._search = kind, sizes, self._jobs.start_quietly(_searched(kind, sizes), lambda _: self.changed.emit())

    def enter(self, cell: Cell, count: int | None) -> None:
        """A best that no game can have is refused."""

        def check_and_store(_: None) -> None:
            try:
                cell.kind.check_best(cell.sizes, count or 0)
            except Problem as problem:
                self._board.tell(problem)
            else:
                self._store(cell, count)

        if count and cell.column == "best":
            self._jobs.start(Phrase("Checking the moves"), _searched(cell.kind, cell.sizes), check_and_store)
        else:
            self._store(cell, count)

    def _store(self, cell: Cell, count: int | None) -> None:
        self.replace({key: value for key, value in {**self.counts, cell: count}.items() if value})

    def replace(self, counts: Results) -> None:
        self.counts = counts
        self.changed.emit()
