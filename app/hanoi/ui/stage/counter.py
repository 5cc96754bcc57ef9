"""The step counter without its card: the moves made, and the minimum once it may be shown."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from hanoi.core.numbers import brief
from hanoi.core.teach.hiding import Secret
from hanoi.scene.boxes import rows
from hanoi.scene.typeset import Span, Text, draw_text, fit
from hanoi.state.board.board import Board
from hanoi.text import amounts, captions
from hanoi.ui.panels.counter import CounterCard
from hanoi.ui.widgets.look import Look

_WIDEST_NUMBER = 9


class LargeCounter(CounterCard):
    def __init__(
        self, board: Board, look: Look, wants_count: Callable[[], bool], wants_minimum: Callable[[], bool]
    ) -> None:
        super().__init__(board, look)
        self._wants_count, self._wants_minimum = wants_count, wants_minimum

    def state(self) -> object:
        return super().state(), self._wants_count(), self._wants_minimum()

    def _minimum(self) -> str:
        timeline = self.model.timeline
        if not (self._wants_minimum() and self.board.may_show(Secret.MINIMUM)) or timeline.solution.missing:
            return ""
        return f"{captions.minimum_name(timeline)} {brief(timeline.solution.length, _WIDEST_NUMBER)}"

    def paint(self, painter: QPainter) -> None:
        theme, px, box, number = self.look.theme, self.look.px, QRectF(self.rect()), self.model.number
        before, _, after = amounts.moves(number).partition(brief(number))
        count = Span(brief(number, _WIDEST_NUMBER), bold=True)
        made = Span(before, 0.5, ink=theme.soft_ink), count, Span(after, 0.5, ink=theme.soft_ink)
        minimum, size = self._minimum(), min(px(84), box.height() * 0.84)
        if not self._wants_count():
            draw_text(painter, box, [minimum, ""], min(px(44), size), theme.accent, bold=True, least=px(18))
            return
        line: Text = (*made, Span(f"    {minimum}", 0.5, True, theme.accent)) if minimum else made
        if minimum and fit(line, box, size).px < size * 0.7:
            upper, lower = rows(box, 5, 3)
            draw_text(painter, upper, [made, (count,)], size, theme.ink, least=px(28))
            draw_text(painter, lower, minimum, size * 0.5, theme.accent, bold=True)
        else:
            draw_text(painter, box, line, size, theme.ink)
