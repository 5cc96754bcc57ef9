"""Frame–Stewart's choice: what each number of discs to park would cost."""

from PySide6.QtWidgets import QTreeWidgetItem

from hanoi.core.numbers import brief
from hanoi.core.solve.frame_stewart import best_parking, fewest_moves, parking_costs
from hanoi.state.board.board import Board
from hanoi.text.language import tr
from hanoi.ui.panels.base.panel import Panel
from hanoi.ui.widgets.look import Look
from hanoi.ui.widgets.tables import row, table


class ParkingPanel(Panel):
    def __init__(self, board: Board, look: Look) -> None:
        super().__init__(board, look, "parking")
        self.add_note(
            tr("Park some discs, move the rest with one peg fewer, then fetch them back. Tap a row to watch.")
        )
        self._table, self._listed = (
            table("parkingCosts", [tr("Parked"), tr("Park + rest + fetch"), tr("Total")], [1]),
            object(),
        )
        self._chosen: int | None = None
        self._table.itemClicked.connect(self._watch)
        self._table.itemActivated.connect(self._watch)
        self.column.addWidget(self._table, 1)

    def _watch(self, item: QTreeWidgetItem) -> None:
        self.board.watch_parking(self._table.indexOfTopLevelItem(item) + 1)

    def is_crowded(self) -> bool:
        return self.model.puzzle.discs >= 25

    def why_not(self) -> str:
        puzzle = self.model.puzzle
        return (
            ""
            if puzzle.pegs > 3 and puzzle.discs > 1
            else tr("There is a choice only with 4 or more pegs and 2 or more discs.")
        )

    def show_board(self) -> None:
        discs, pegs, chosen = self.model.puzzle.discs, self.model.puzzle.pegs, self.model.timeline.parked
        if (discs, pegs) != self._listed:
            self._listed, best = (discs, pegs), []
            self._table.clear()
            for parked, parking, rest in parking_costs(discs, pegs):
                total, is_best = 2 * parking + rest, 2 * parking + rest == fewest_moves(discs, pegs)
                terms = " + ".join(brief(moves, 6) for moves in (parking, rest, parking)) if total < 10**7 else ""
                self._table.addTopLevelItem(
                    row([tr("{count} ★ best", count=parked) if is_best else str(parked), terms, brief(total, 15)])
                )
                best += [str(parked)] * is_best
            self.setAccessibleDescription(tr("Best to park: {numbers}", numbers=", ".join(best)))
            self._chosen = -1
        if chosen != self._chosen and (current := self._table.topLevelItem((chosen or best_parking(discs, pegs)) - 1)):
            self._chosen = chosen
            self._table.setCurrentItem(current)
