"""Frame–Stewart's choice: what each number of discs to park would cost."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QTreeWidgetItem

from hanoi.core.numbers import brief
from hanoi.core.rules.base import Offer
from hanoi.core.solve.frame_stewart import best_parking, fewest_moves, parking_costs
from hanoi.text.language import tr
from hanoi.ui.panels.base.panel import Panel
from hanoi.ui.panels.parking.curve import Curve
from hanoi.ui.panels.parking.filling import Filling
from hanoi.ui.widgets.buttons import text_button
from hanoi.ui.widgets.tables import row, table

_HEIGHT_WITH_NOTE, _LEAST_CURVE = 500, 140


class ParkingPanel(Panel):
    def build(self) -> None:
        self._note = self.add_note(
            tr("Park some discs, move the rest with one peg fewer, then fetch them back. Tap a row to watch.")
        )
        self._curve, self._filling = Curve(self.board, self.look), Filling(self.board, self.look)
        self._table, self._listed = (
            table("parkingCosts", [tr("Parked"), tr("Park + rest + fetch"), tr("Total")], [1]),
            object(),
        )
        self._chosen: int | None = None
        self._table.itemClicked.connect(self._watch)
        self._table.itemActivated.connect(self._watch)
        for widget, stretch in ((self._curve, 5), (self._table, 6), (self._filling, 11)):
            self.column.addWidget(widget, stretch)
        self._switch = text_button(tr("Table of counts"), "showCounts", "side")
        self._switch.setCheckable(True)
        self._switch.toggled.connect(self._show_counts)
        self._fill_buttons = (
            text_button(tr("Next cell"), "nextCell", "side"),
            text_button(tr("Fill it in"), "fillCells", "side"),
        )
        self._fill_buttons[0].clicked.connect(self._filling.step)
        self._fill_buttons[1].clicked.connect(self._filling.play)
        self.add_row(self._switch, *self._fill_buttons)
        self._show_counts(False)

    def _show_counts(self, shown: bool) -> None:
        self._note.setHidden(shown or self.height() < self.look.px(_HEIGHT_WITH_NOTE))
        for widget in (self._curve, self._table):
            widget.setHidden(shown)
        for other in (self._filling, *self._fill_buttons):
            other.setHidden(not shown)

    def _watch(self, item: QTreeWidgetItem) -> None:
        self.board.watch_parking(self._table.indexOfTopLevelItem(item) + 1)

    def restyle(self) -> None:
        super().restyle()
        self._fit_table()

    def _fit_table(self) -> None:
        """It holds whole rows: as many as leave the curve its room."""
        table, px = self._table, self.look.px
        pitch = max(table.sizeHintForRow(0), self.look.target)
        edges = table.header().sizeHint().height() + 2 * table.frameWidth()
        note = 0 if self.height() < px(_HEIGHT_WITH_NOTE) else px(60)
        fitting = (self.height() - note - self.look.target - px(_LEAST_CURVE) - edges) // pitch
        table.setFixedHeight(edges + pitch * max(2, min(table.topLevelItemCount(), fitting)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_table()
        self._show_counts(self._switch.isChecked())

    def is_crowded(self) -> bool:
        return self.model.puzzle.discs >= 25

    def why_not(self) -> str:
        puzzle = self.model.puzzle
        if puzzle.pegs > 3 and not puzzle.offers(Offer.PARKING):
            return tr("Parking discs is a method for the classic rules.")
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
                best += [str(parked)] if is_best else []
            self.setAccessibleDescription(tr("Best to park: {numbers}", numbers=", ".join(best)))
            self._chosen = -1
            self._fit_table()
        if chosen != self._chosen and (current := self._table.topLevelItem((chosen or best_parking(discs, pegs)) - 1)):
            self._chosen = chosen
            self._table.setCurrentItem(current)
            # Scroll only once the table has been given its room.
            QTimer.singleShot(0, self, self._scroll_to_chosen)

    def _scroll_to_chosen(self) -> None:
        self._table.scrollTo(self._table.currentIndex(), self._table.ScrollHint.EnsureVisible)
