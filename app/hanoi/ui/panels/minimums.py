"""The minimums by discs and pegs, to copy into a spreadsheet."""

from hanoi.core.numbers import brief
from hanoi.core.solve.minimums import compared_pegs, tower_count
from hanoi.scene.growth import why_no_counts
from hanoi.state.board.board import Board
from hanoi.text import amounts
from hanoi.text.language import tr
from hanoi.ui.panels.base.panel import Panel
from hanoi.ui.widgets.buttons import plain_label, text_button
from hanoi.ui.widgets.clipboard import Cell, copy_table
from hanoi.ui.widgets.look import Look
from hanoi.ui.widgets.tables import row, table

_FEWEST_ROWS = 20


class TablePanel(Panel):
    def __init__(self, board: Board, look: Look) -> None:
        super().__init__(board, look, "table")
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
        counts = [[size, *(tower_count(puzzle, size, count).moves for count in pegs)] for size in sizes]
        unproved = [not tower_count(puzzle, sizes[-1], count).proved for count in pegs]
        marked = [
            tr("{name} (best known)", name=name) if doubt else name for name, doubt in zip(names, unproved, strict=True)
        ]
        self._rows = [[first, *marked], *map(list[Cell], counts)]
        self._note.setText("* " + tr("best known") if any(unproved) else "")
        self._table.clear()
        for column in range(2, 5):
            self._table.setColumnHidden(column, column > len(pegs))
        self._table.setHeaderLabels([first, *(name + "*" * doubt for name, doubt in zip(names, unproved, strict=True))])
        self._table.addTopLevelItems(
            [row([brief(number, 9 if puzzle.sizes < 200 else 6) for number in numbers]) for numbers in counts]
        )
        if current := self._table.topLevelItem(puzzle.sizes - 1):
            self._table.setCurrentItem(current)
