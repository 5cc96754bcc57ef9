"""Why the count is 2ⁿ − 1: the recurrence unfolded row by row, the doubling, and why no way is shorter."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from hanoi.core.numbers import brief, superscript
from hanoi.core.rules.base import Offer
from hanoi.scene.painting import columns, rows, windowed
from hanoi.scene.shapes import fill_round
from hanoi.scene.typeset import CENTRE, draw_text
from hanoi.text.language import tr
from hanoi.ui.panels.base.panel import Panel


def _power(exponent: int) -> str:
    return str(2**exponent) if exponent <= 10 else f"2{superscript(exponent)}"


def unfolded(discs: int, times: int) -> str:
    """H(discs) after the recurrence has been used this many times."""
    added = str(2**times - 1) if times <= 10 else f"{_power(times)} − 1"
    return f"= {_power(times)}·H({discs - times}) + {added}"


def doubled(discs: int) -> str:
    return f"H({discs}) + 1 = {_power(discs)}"


class RecurrencePanel(Panel):
    def build(self) -> None:
        self._described: object = None

    def why_not(self) -> str:
        if not self.model.puzzle.offers(Offer.PROOF):
            if not self.model.puzzle.offers(Offer.FORMULA):
                return tr("2ⁿ − 1 is for the classic rules.")
            return tr("2ⁿ − 1 is for the classic rules. The overview shows the recurrence for these.")
        return "" if self.model.puzzle.discs else tr("With no discs, H(0) = 0. Add a disc to go on.")

    def _result(self) -> str:
        discs = self.model.puzzle.discs
        value = brief(2**discs - 1, 7)
        return f"= 2{superscript(discs)} − 1 {'' if value.startswith('≈') else '= '}{value}"

    def show_board(self) -> None:
        discs = self.model.puzzle.discs
        if self.still_state() != self._described:
            self._described = self.still_state()
            steps = " ".join(unfolded(discs, times) for times in range(1, discs + 1))
            self.setAccessibleDescription(f"H({discs}) {steps} {self._result()}")
            self.update()

    def still_state(self) -> object:
        return self.model.puzzle.discs, self.model.puzzle.rules, self.board.hidden

    def draw(self, painter: QPainter) -> None:
        theme, px, discs = self.look.theme, self.look.px, self.model.puzzle.discs
        box = self.paint_card(painter)
        heads, table, why = rows(box, px(58), box.height() - px(58 + 104), px(104))
        left, right = columns(heads, 58, 42)
        draw_text(painter, left, tr("On 3 pegs, unfold\nH(n) = 2·H(n−1) + 1"), px(20), theme.soft_ink)
        draw_text(painter, right, tr("Add 1, and\neach row doubles"), px(20), theme.soft_ink)
        shown = windowed(discs + 1, max(4, int(table.height() / px(30))), 0, discs)
        height = min(px(44), table.height() / len(shown))
        indent = draw_text(
            painter, QRectF(table.left(), table.top(), px(90), height), f"H({discs})", px(22), theme.ink
        ).width + px(6)
        for place, index in enumerate(shown):
            line = QRectF(table.left(), table.top() + place * height, table.width(), height)
            (left, right), last = columns(line, 58, 42), index == discs
            if index is None:
                for cell in (left, right):
                    draw_text(painter, cell, "⋮", px(22), theme.soft_ink, align=CENTRE * 0.6)
                continue
            if last:
                fill_round(painter, line.adjusted(-px(8), 0, px(8), 0), px(7), theme.tint)
            ink = theme.accent if last else theme.ink
            text = self._result() if last else unfolded(discs, index + 1)
            draw_text(painter, left.adjusted(indent, 0, -px(8), 0), text, px(22), ink, bold=last)
            draw_text(painter, right, doubled(index), px(22), ink, bold=last)
        reason = tr(
            "No way is shorter: the largest disc must move, and both before and after, "
            "all the others must cross as a whole tower. So at least H(n−1) + 1 + H(n−1)."
        )
        draw_text(painter, why, reason, px(20), theme.ink, wrap=True)
