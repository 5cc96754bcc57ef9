"""The class results, and the way a finished game gets into them."""

from PySide6.QtCore import QObject, Signal

from hanoi.core.teach.grading import class_result
from hanoi.core.teach.results import Cell, Results
from hanoi.state.board.board import Board


class ClassResults(QObject):
    changed = Signal()

    def __init__(self, board: Board, counts: Results, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._board, self.counts = board, counts

    @property
    def finished(self) -> tuple[Cell, int] | None:
        return class_result(self._board.model.puzzle, self._board.feedback.review)

    def record_finished(self) -> None:
        if result := self.finished:
            cell, moves = result
            self.enter(cell, min(moves, self.counts.get(cell, moves)))
            self._board.open_panel("results")

    def enter(self, cell: Cell, count: int | None) -> None:
        self.replace({key: value for key, value in {**self.counts, cell: count}.items() if value})

    def replace(self, counts: Results) -> None:
        self.counts = counts
        self.changed.emit()
