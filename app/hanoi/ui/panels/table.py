"""The minimums by discs and pegs, to copy into a spreadsheet."""

from hanoi.core.numbers import brief
from hanoi.core.solve.counts import Count
from hanoi.core.solve.minimums import compared_pegs, tower_count
from hanoi.scene.growth import why_no_counts
from hanoi.text import amounts
from hanoi.text.language import tr
from hanoi.ui.panels.base.panel import Panel
from hanoi.ui.widgets.buttons import text_button
from hanoi.ui.widgets.clipboard import Cell, copy_table
from hanoi.ui.widgets.fields import plain_label
from hanoi.ui.widgets.tables import row, table

_FEWEST_ROWS = 20


def _cell(count: Count, digits: int) -> str:
    """A count as text, starred if it is not proved. The star comes first, so that the digits stay in line."""
    return ("" if count.proved else "* ") + brief(count.moves, digits)


class TablePanel(Panel):
    def build(self) -> None:
        self._table, self._listed = table("minimums", [""] * 5, range(1, 5)), object()
        self._rows: list[list[Cell]] = []
        self.column.addWidget(self._table, 1)
        self._note, button = plain_label(role="soft"), text_button(tr("Copy for a spreadsheet"), "copyTable", "side")
        button.clicked.connect(lambda: copy_table(self._rows))
        self.add_row(self._note, button)

    def why_not(self) -> str:
        return why_no_counts(self.model.puzzle)

    def show_board(self) -> None:
        puzzle = self.model.puzzle
        if puzzle is self._listed:
            return
        self._listed, pegs = puzzle, compared_pegs(puzzle)
        first = amounts.sizes_title(puzzle.rules)
        names = [amounts.pegs(count) for count in pegs]
        sizes = range(1, max(_FEWEST_ROWS, puzzle.sizes) + 1)
        counts = {size: [tower_count(puzzle, size, count) for count in pegs] for size in sizes}
        doubted = [next((size for size in sizes if not counts[size][at].proved), 0) for at in range(len(pegs))]
        marked = [
            tr("{name} (best known from n = {size})", name=name, size=size) if size else name
            for name, size in zip(names, doubted, strict=True)
        ]
        self._rows = [[first, *marked]]
        self._rows += ([size, *(count.moves for count in counts[size])] for size in sizes)
        self._note.setText("* " + tr("best known") if any(doubted) else "")
        self._table.clear()
        for column in range(2, 5):
            self._table.setColumnHidden(column, column > len(pegs))
        self._table.setHeaderLabels([first, *names])
        digits = 9 if puzzle.sizes < 200 else 6
        self._table.addTopLevelItems(
            [row([brief(size), *(_cell(count, digits) for count in counts[size])]) for size in sizes]
        )
        if current := self._table.topLevelItem(puzzle.sizes - 1):
            self._table.setCurrentItem(current)
