"""Minimums to take away: a table for a spreadsheet, and a calculator for any count."""

from PySide6.QtWidgets import QLineEdit

from hanoi.core.frame_stewart import MOST_PEGS_PROVED
from hanoi.core.numbers import brief, digits, grouped
from hanoi.core.phrase import Problem
from hanoi.core.puzzle import MOST_COUNTED, check_pegs, read_pegs, read_sizes
from hanoi.scene.growth import compared_pegs, tower_count
from hanoi.text import amounts
from hanoi.text.language import say, tr
from hanoi.ui.buttons import plain_label, text_button
from hanoi.ui.dialogs.digits import copy, digits_view
from hanoi.ui.game import Game
from hanoi.ui.look import Look
from hanoi.ui.panel import Panel
from hanoi.ui.tables import Cell, copy_table, row, table

_FEWEST_ROWS = 20


class TablePanel(Panel):
    gives_away = ("count", "pegs")

    def __init__(self, game: Game, look: Look) -> None:
        super().__init__(game, look, "table")
        self._table, self._listed = table("minimums", [""] * 5, range(1, 5)), object()
        self._rows: list[list[Cell]] = []
        self.column.addWidget(self._table, 1)
        self._note, button = plain_label(role="soft"), text_button(tr("Copy for a spreadsheet"), "copyTable", "side")
        button.clicked.connect(lambda: copy_table(self._rows))
        self.add_row(self._note, button)

    def wanted_width(self) -> int:
        return 660

    def show_game(self) -> None:
        puzzle = self.model.puzzle
        if puzzle is self._listed:
            return
        self._listed, pegs = puzzle, compared_pegs(puzzle)
        first = amounts.sizes_title(puzzle.rules)
        names = [tr("{pegs} pegs", pegs=count) for count in pegs]
        sizes = range(1, max(_FEWEST_ROWS, puzzle.sizes) + 1)
        counts = [[size, *(tower_count(puzzle, size, count) for count in pegs)] for size in sizes]
        unproved = [count > MOST_PEGS_PROVED for count in pegs]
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


class CalculatorPanel(Panel):
    gives_away = ("count", "pegs")

    def __init__(self, game: Game, look: Look) -> None:
        super().__init__(game, look, "calculator")
        self._discs, self._pegs, self._digits, self._count = QLineEdit("64"), QLineEdit("3"), digits_view(), 0
        self._discs_label = plain_label()
        for field, name, title in ((self._discs, "countDiscs", tr("Discs")), (self._pegs, "countPegs", tr("Pegs"))):
            field.setObjectName(name)
            field.setAccessibleName(title)
            field.textEdited.connect(self._calculate)
        self.add_row(self._discs_label, self._discs, plain_label(tr("Pegs")), self._pegs)
        self._summary = self.add_note()
        self._summary.setObjectName("countSummary")
        self._digits.setObjectName("countDigits")
        self.column.addWidget(self._digits, 1)
        self._copy = text_button(tr("Copy every digit"), "copyCount", "side")
        self._copy.clicked.connect(lambda: copy(digits(self._count)))
        self.add_row(self._copy)
        self._calculated: object = None

    def show_game(self) -> None:
        if self.model.puzzle is not self._calculated:
            self._calculated = self.model.puzzle
            self._discs_label.setText(amounts.sizes_title(self.model.puzzle.rules))
            self._calculate()

    def _calculate(self) -> None:
        puzzle = self.model.puzzle
        try:
            sizes, pegs = read_sizes(self._discs.text(), puzzle.rules, MOST_COUNTED), read_pegs(self._pegs.text())
            check_pegs(puzzle.rules, pegs)
        except Problem as problem:
            self._summary.setText(say(problem))
            self._digits.clear()
        else:
            self._count = tower_count(puzzle, sizes, pegs)
            self._summary.setText(f"{amounts.minimum(pegs, self._count)}\n{amounts.digit_count(self._count)}")
            self._digits.setPlainText(grouped(self._count))
        self._copy.setEnabled(not self._digits.document().isEmpty())
