"""The growth plot, on a linear or a logarithmic scale."""

from functools import partial

from PySide6.QtGui import QPainter

from hanoi.core.numbers import brief
from hanoi.core.solve.minimums import compared_pegs, tower_count
from hanoi.scene.growth import paint_growth, why_no_counts
from hanoi.text import amounts
from hanoi.text.language import tr
from hanoi.ui.panels.base.panel import Panel
from hanoi.ui.panels.base.view import View
from hanoi.ui.widgets.buttons import on_click, text_button


class _Plot(View):
    _plotted: object = None

    def still_state(self) -> object:
        return self.model.puzzle, self.board.logarithmic

    def refresh(self) -> None:
        if self.still_state() != self._plotted:
            self._plotted, puzzle = self.still_state(), self.model.puzzle
            counts = ((pegs, tower_count(puzzle, puzzle.sizes, pegs).moves) for pegs in compared_pegs(puzzle))
            self.setAccessibleDescription("; ".join(amounts.pegs(p) + f": {brief(n)}" for p, n in counts))
            self.update()

    def paint(self, painter: QPainter) -> None:
        box = self.paint_card(painter)
        paint_growth(painter, box, self.model.puzzle, self.board.logarithmic, self.look.theme, self.look.px(19))


class GrowthPanel(Panel):
    def build(self) -> None:
        self.column.addWidget(_Plot(self.board, self.look, "growthPlot", tr("Growth")), 1)
        self._scales = (
            text_button(tr("Linear"), "linear", "side"),
            text_button(tr("Logarithmic"), "logarithmic", "side"),
        )
        for logarithmic, button in enumerate(self._scales):
            button.setCheckable(True)
            on_click(button, partial(self.board.set_logarithmic, bool(logarithmic)))
        self.add_row(*self._scales)

    def why_not(self) -> str:
        return why_no_counts(self.model.puzzle)

    def show_board(self) -> None:
        for logarithmic, button in enumerate(self._scales):
            button.setChecked(logarithmic == self.board.logarithmic)
