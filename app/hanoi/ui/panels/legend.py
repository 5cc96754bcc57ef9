"""The legend of the 64 golden discs, and the wheat on the chessboard."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from hanoi.core.numbers import grouped, superscript
from hanoi.core.puzzle.puzzle import Puzzle
from hanoi.scene.painting import columns, rows
from hanoi.scene.shapes import fill_round
from hanoi.scene.theme import blend, disc_colours
from hanoi.scene.typeset import CENTRE, draw_text
from hanoi.text import amounts
from hanoi.text.language import tr
from hanoi.ui.panels.base.panel import Panel
from hanoi.ui.panels.base.view import View
from hanoi.ui.widgets.buttons import text_button

_DISCS = 64
_MOVES = 2**_DISCS - 1


def _how_long() -> str:
    return tr("{duration} at one move a second", duration=amounts.duration(_MOVES))


class _Story(View):
    def still_state(self) -> object:
        return ()

    def refresh(self) -> None:
        self.setAccessibleDescription(_how_long())

    def paint(self, painter: QPainter) -> None:
        theme, px = self.look.theme, self.look.px
        story, count, time, wheat = rows(self.paint_card(painter), 84, 42, 34, 215)
        tale = tr(
            "Édouard Lucas published the puzzle in 1883 with a legend: in a temple at Benares, "
            "priests are moving 64 golden discs. When they finish, the world will end."
        )
        draw_text(painter, story, tale, px(20), theme.ink, wrap=True)
        draw_text(painter, count, f"2⁶⁴ − 1 = {grouped(_MOVES)}", px(28), theme.ink, bold=True)
        draw_text(painter, time, _how_long(), px(23), theme.accent, bold=True)
        side = min(wheat.height() - px(8), wheat.width() / 2)
        self._paint_chessboard(painter, QRectF(wheat.left(), wheat.center().y() - side / 2 + px(3), side, side))
        same = tr(
            "Put one grain of wheat on a chessboard's first square, and double it on each square after. "
            "The total is the same number:\n1 + 2 + 4 + … + 2⁶³"
        )
        draw_text(painter, wheat.adjusted(side + px(16), 0, 0, 0), same, px(20), theme.ink, wrap=True)

    def _paint_chessboard(self, painter: QPainter, board: QRectF) -> None:
        for rank, line in enumerate(rows(board, *[1] * 8)):
            for file, square in enumerate(columns(line, *[1] * 8)):
                doublings = 8 * rank + file
                gold = disc_colours(doublings + 1, _DISCS, golden=True)
                fill_round(painter, square, 0, gold.face if (rank + file) % 2 else blend(gold.face, "#ffffff", 0.65))
                grains = str(2**doublings) if doublings < 7 else f"2{superscript(doublings)}" if doublings == 63 else ""
                draw_text(painter, square, grains, square.height() * 0.68, gold.ink, bold=True, align=CENTRE)


class LegendPanel(Panel):
    def build(self) -> None:
        self.column.addWidget(_Story(self.board, self.look, "story", tr("The legend")), 1)
        button = text_button(
            tr("Set up the 64 golden discs"),
            "goldenDiscs",
            "side",
            run=lambda: self.board.change_puzzle(lambda _old: Puzzle.of_towers(_DISCS)),
        )
        self.add_row(button)
