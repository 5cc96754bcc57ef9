"""A calculator for any count, with every digit to copy."""

from hanoi.core.numbers import digits, grouped
from hanoi.core.phrase import Problem
from hanoi.core.puzzle.puzzle import MOST_COUNTED, read_pegs, read_sizes
from hanoi.core.solve.minimums import tower_count
from hanoi.text import amounts
from hanoi.text.language import say, tr
from hanoi.ui.panels.base.panel import Panel
from hanoi.ui.widgets.buttons import named, text_button
from hanoi.ui.widgets.clipboard import copy
from hanoi.ui.widgets.disabled import disable_for
from hanoi.ui.widgets.fields import number_field, plain_label, read_only_text


class CalculatorPanel(Panel):
    def build(self) -> None:
        self._discs, self._pegs, self._digits, self._count = number_field("64"), number_field("3"), read_only_text(), 0
        self._discs_label = plain_label()
        for field, name, title in ((self._discs, "countDiscs", tr("Discs")), (self._pegs, "countPegs", tr("Pegs"))):
            named(field, name, title)
            field.textEdited.connect(self._calculate)
        self.add_row(self._discs_label, self._discs, plain_label(tr("Pegs")), self._pegs)
        self._summary = self.add_note()
        self._summary.setObjectName("countSummary")
        self._digits.setObjectName("countDigits")
        self.column.addWidget(self._digits, 1)
        self._copy = text_button(tr("Copy every digit"), "copyCount", "side", run=lambda: copy(digits(self._count)))
        self.add_row(self._copy)
        self._calculated: object = None

    def show_board(self) -> None:
        if self.model.puzzle is not self._calculated:
            self._calculated = self.model.puzzle
            self._discs_label.setText(amounts.sizes_title(self.model.puzzle.rules))
            self._calculate()

    def _calculate(self) -> None:
        puzzle = self.model.puzzle
        try:
            pegs = read_pegs(self._pegs.text())
            sizes = read_sizes(self._discs.text(), puzzle.rules.resized(pegs), MOST_COUNTED)
            count = tower_count(puzzle, sizes, pegs)
        except Problem as problem:
            self._summary.setText(say(problem))
            self._digits.clear()
        else:
            self._count = count.moves
            self._summary.setText(f"{amounts.minimum(pegs, count)}\n{amounts.digit_count(self._count)}")
            self._digits.setPlainText(grouped(self._count))
        disable_for(self._copy, self._summary.text() if self._digits.document().isEmpty() else "")
