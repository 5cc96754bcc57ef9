"""The class results, and the way a finished game gets into them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from hanoi.core.teach.results import MOST_ROWS, Cell, Kind, Results

if TYPE_CHECKING:
    from hanoi.state.classroom import Game


class Scoreboard:
    def __init__(self, game: Game, results: Results) -> None:
        self._game, self.results = game, results

    @property
    def finished(self) -> tuple[Cell, int] | None:
        """The game just finished, if it was all by hand and belongs in the results."""
        review, puzzle = self._game.coach.review, self._game.model.puzzle
        if review and review.own == review.moves and puzzle.is_standard and 1 <= puzzle.sizes <= MOST_ROWS:
            return Cell(Kind.of(puzzle), "best", puzzle.sizes), review.moves
        return None

    def record_finished(self) -> None:
        if result := self.finished:
            cell, moves = result
            self.enter(cell, min(moves, self.results.get(cell, moves)))
            self._game.open_panel("results")

    def enter(self, cell: Cell, count: int | None) -> None:
        self.results = {key: value for key, value in {**self.results, cell: count}.items() if value}
        self._game.changed.emit()
