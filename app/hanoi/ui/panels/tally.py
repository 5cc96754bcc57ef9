"""Moves per disc, counted live, and the step in binary."""

from collections import Counter

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from hanoi.core.history.tally import tally
from hanoi.core.numbers import brief
from hanoi.core.rules.base import Offer
from hanoi.scene.discs import paint_disc
from hanoi.scene.painting import columns, rows, windowed
from hanoi.scene.shapes import fill_round
from hanoi.scene.theme import disc_colours
from hanoi.scene.typeset import CENTRE, RIGHT, Span, draw_text
from hanoi.state.board.board import Board
from hanoi.text.language import tr
from hanoi.ui.panels.base.panel import Panel
from hanoi.ui.panels.base.view import View
from hanoi.ui.widgets.look import Look

_MOST_SUMMED = 8


class _Counts(View):
    def __init__(self, board: Board, look: Look) -> None:
        super().__init__(board, look, "perDisc", tr("Moves per disc"))
        self._counted: tuple[object, int] = None, 0
        self._made, self._totals = Counter[int](), Counter[int]()
        self._sum = ""

    def still_state(self) -> object:
        return self._counted

    def refresh(self) -> None:
        timeline, number = self.model.timeline, self.model.number
        if self._counted[0] is not timeline.last:
            self._totals = tally(timeline, timeline.length)
        if self._counted != (timeline.last, number):
            self._counted, self._made = (timeline.last, number), tally(timeline, number)
            sizes = range(min(timeline.puzzle.sizes, _MOST_SUMMED), 0, -1)
            terms = ["…"] if timeline.puzzle.sizes > _MOST_SUMMED else []
            terms += [brief(self._made[size]) for size in sizes]
            self._sum = f"{' + '.join(terms) or 0} = {brief(number)}"
            self.setAccessibleDescription(self._sum)
            self.update()

    def paint(self, painter: QPainter) -> None:
        theme, px, puzzle, last = self.look.theme, self.look.px, self.model.puzzle, self.model.last_move
        box, moved = self.paint_card(painter), puzzle.rules.size(last.disc) if last else 0
        table, foot = rows(box, box.height() - px(36), px(36))
        total = f"{tr('Moves made')}: {brief(self.model.number)}"
        draw_text(painter, foot, [self._sum, total], px(24), theme.ink, bold=True, align=CENTRE)
        shown = windowed(puzzle.sizes, max(3, int(table.height() / px(27))), moved - 1, 0, puzzle.sizes - 1)
        height, longest = min(px(44), table.height() / max(len(shown), 1)), max(self._totals.values(), default=1)
        for place, index in enumerate(shown):
            line = QRectF(table.left(), table.top() + place * height, table.width(), height)
            if index is None:
                draw_text(painter, line, "⋮", px(20), theme.soft_ink, align=CENTRE)
                continue
            size, (chip, bar, count) = index + 1, columns(line, 13, *((57, 30) if longest < 1000 else (27, 60)))
            if size == moved:
                fill_round(painter, line.adjusted(-px(8), 0, px(8), 0), px(7), theme.tint)
            paint_disc(painter, chip.adjusted(0, px(2), -px(8), -px(2)), disc_colours(size, puzzle.sizes), str(size))
            for moves, colour in ((self._totals[size], theme.track), (self._made[size], theme.accent)):
                if moves:
                    length = max(px(4), (bar.width() - px(6)) * (moves / longest))
                    fill_round(painter, QRectF(bar.left(), bar.center().y() - px(6), length, px(12)), px(4), colour)
            text = (
                Span(brief(self._made[size], 9), bold=True),
                Span(f" / {brief(self._totals[size], 9)}", ink=theme.soft_ink),
            )
            draw_text(painter, count, text, px(21), theme.ink, align=RIGHT)


class _Bits(View):
    def __init__(self, board: Board, look: Look) -> None:
        super().__init__(board, look, "binary", tr("The step in binary"))
        self._number: int | None = None
        self._why_not = tr("Binary names the disc only in the standard solution on 3 pegs, by the classic rules.")

    def still_state(self) -> object:
        return self._number, self.model.puzzle.discs

    def restyle(self) -> None:
        self.setFixedHeight(self.look.px(118))

    def refresh(self) -> None:
        puzzle, parting, number = self.model.puzzle, self.model.timeline.parting, self.board.clock.named_move
        applies = (
            puzzle.offers(Offer.BINARY)
            and puzzle.is_standard
            and puzzle.discs
            and (parting is None or number <= parting)
        )
        self._number = number if applies else None
        self.setAccessibleDescription(f"{number:0{puzzle.discs}b}" if applies else self._why_not)
        self.update()

    def paint(self, painter: QPainter) -> None:
        theme, px, box, discs = self.look.theme, self.look.px, self.paint_card(painter), self.model.puzzle.discs
        if self._number is None:
            draw_text(painter, box, self._why_not, px(19), theme.soft_ink, wrap=True, align=CENTRE)
            return
        title, cells = rows(box, 26, 74)
        cells.adjust(0, px(4), 0, 0)
        draw_text(painter, title, tr("In binary, the step's last 1 names the disc"), px(18), theme.soft_ink)
        lowest = (self._number & -self._number).bit_length() - 1
        shown = windowed(discs, int(cells.width() / px(34)), max(lowest, 0), 0)[::-1]
        margin = max(0.0, cells.width() - len(shown) * px(56)) / 2
        for bit, cell in zip(shown, columns(cells.adjusted(margin, 0, -margin, 0), *[1] * len(shown)), strict=True):
            (digit, disc), ink = rows(cell, 62, 38), theme.on_accent if bit == lowest else theme.ink
            if bit == lowest:
                fill_round(painter, cell, px(8), theme.accent)
            text = "⋯" if bit is None else str(self._number >> bit & 1)
            draw_text(painter, digit, text, px(34), ink, bold=True, align=CENTRE)
            draw_text(painter, disc, "" if bit is None else str(bit + 1), px(17), ink, align=CENTRE)


class TallyPanel(Panel):
    def build(self) -> None:
        self.column.addWidget(_Counts(self.board, self.look), 1)
        self.column.addWidget(_Bits(self.board, self.look))
