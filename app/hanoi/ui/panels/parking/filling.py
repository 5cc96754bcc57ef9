"""The table of counts, filled a cell at a time from two smaller ones."""

from PySide6.QtCore import QRectF, QTimer
from PySide6.QtGui import QHideEvent, QMouseEvent, QPainter

from hanoi.core.numbers import superscript
from hanoi.core.solve.parking import TowerSize, filling, split
from hanoi.scene.painting import columns, rows
from hanoi.scene.shapes import fill_round, pen
from hanoi.scene.typeset import CENTRE, Span, draw_text
from hanoi.state.board.board import Board
from hanoi.text import amounts
from hanoi.text.language import tr
from hanoi.ui.panels.base.view import View
from hanoi.ui.widgets.look import Look

_MOST_DISCS, _MOST_PEGS = 10, 6
"""The corner of the table that is shown. The method is the same beyond it."""
_CELL_MS = 1200


class Filling(View):
    def __init__(self, board: Board, look: Look) -> None:
        super().__init__(board, look, "countTable", tr("Table"))
        self._cells: list[TowerSize] = []
        self._place = 0
        self._timer = QTimer(self, interval=_CELL_MS)
        self._timer.timeout.connect(self._fill_next)

    def refresh(self) -> None:
        puzzle = self.model.puzzle
        corner = TowerSize(min(max(puzzle.discs, 2), _MOST_DISCS), min(max(puzzle.pegs, 4), _MOST_PEGS))
        if self._cells[-1:] != [corner]:
            self._cells = [tower for tower, _ in filling(*corner)]
            self._go_to(len(self._cells) - 1)

    def _go_to(self, place: int) -> None:
        self._place = place
        if place == len(self._cells) - 1:
            self._timer.stop()
        self.setAccessibleDescription(" ".join(self._explanation()))
        self.update()

    def _fill_next(self) -> None:
        """Fill the next cell. After the last, begin again with only the three-peg row, which is known, in place."""
        self._go_to(self._place + 1 if self._place + 1 < len(self._cells) else self._cells[-1].discs)

    def step(self) -> None:
        self._timer.stop()
        self._fill_next()

    def play(self) -> None:
        self._timer.start()
        self._fill_next()

    def hideEvent(self, event: QHideEvent) -> None:
        self._timer.stop()
        super().hideEvent(event)

    def _explanation(self) -> tuple[str, str]:
        tower = self._cells[self._place]
        what, moves = f"{amounts.discs(tower.discs)}, {amounts.pegs(tower.pegs)}:", tower.minimum.moves
        if parts := split(tower):
            return what, f"2 × {parts.parked.minimum.moves} + {parts.rest.minimum.moves} = {moves}"
        return what, f"2{superscript(tower.discs)} − 1 = {moves}" if tower.pegs == 3 else str(moves)

    def _boxes(self) -> tuple[QRectF, list[list[QRectF]]]:
        """The line of explanation, and the cells by row, headings included."""
        px, corner = self.look.px, self._cells[-1]
        box = QRectF(self.rect()).adjusted(px(12), px(10), -px(12), -px(10))
        line, table = rows(box, px(76), box.height() - px(76))
        table.setHeight(min(table.height(), px(52) * (corner.pegs - 1)))
        return line, [columns(row, 1.7, *[1] * corner.discs) for row in rows(table, *[1] * (corner.pegs - 1))]

    def cell_box(self, tower: TowerSize) -> QRectF:
        return self._boxes()[1][tower.pegs - 2][tower.discs]

    def still_state(self) -> object:
        return self._cells[-1:], self._place

    def paint(self, painter: QPainter) -> None:
        theme, px, (line, grid) = self.look.theme, self.look.px, self._boxes()
        self.paint_card(painter)
        chosen, (what, sum_) = self._cells[self._place], self._explanation()
        parts, (upper, lower) = split(chosen), rows(line, 3, 2)
        draw_text(painter, upper, (Span(f"{what}  "), Span(sum_, bold=True)), px(26), theme.ink, align=CENTRE)
        if parts:
            how = tr("twice the parked tower (×2), and the rest with one peg fewer (+)")
            draw_text(painter, lower, how, px(17), theme.soft_ink, align=CENTRE)
        for discs, box in enumerate(grid[0]):
            draw_text(painter, box, str(discs) if discs else tr("Discs"), px(18), theme.soft_ink, align=CENTRE)
        for pegs, row in enumerate(grid[1:], 3):
            draw_text(painter, row[0], amounts.pegs(pegs), px(18), theme.soft_ink, align=CENTRE)
        for place, tower in enumerate(self._cells):
            box = grid[tower.pegs - 2][tower.discs].adjusted(1, 1, -1, -1)
            role = {parts.parked: "×2", parts.rest: "+"}.get(tower, "") if parts else ""
            fill = theme.accent if tower == chosen else theme.tint if role else theme.card
            fill_round(painter, box, px(6), fill, pen(theme.accent, 2) if role else pen(theme.rim, 1))
            if role:
                mark, box = rows(box, 2, 3)
                draw_text(painter, mark.translated(0, px(2)), role, px(17), theme.accent, bold=True, align=CENTRE)
            if place <= self._place:
                ink = theme.on_accent if tower == chosen else theme.ink
                draw_text(
                    painter,
                    box,
                    str(tower.minimum.moves),
                    px(21),
                    ink,
                    bold=bool(role) or tower == chosen,
                    align=CENTRE,
                )

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        for place, tower in enumerate(self._cells):
            if self.cell_box(tower).contains(event.position()):
                self._timer.stop()
                self._go_to(place)
