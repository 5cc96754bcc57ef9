"""The step counter, on its card and without it."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from hanoi.core.numbers import brief, grouped
from hanoi.core.teach.hiding import Secret
from hanoi.scene.painting import columns, rows
from hanoi.scene.typeset import CENTRE, RIGHT, Span, Text, draw_text, fit
from hanoi.state.board.board import Board
from hanoi.text import amounts, captions
from hanoi.text.language import tr
from hanoi.ui.panels.base.number_card import WIDEST_EXACT, NumberCard
from hanoi.ui.widgets.look import Look

_WIDEST_IN_A_COLUMN = 7


class CounterCard(NumberCard):
    def __init__(self, board: Board, look: Look) -> None:
        super().__init__(board, look, "stepCounter", tr("Moves made"))

    def state(self) -> object:
        return self.model.number, self.model.timeline.last, self.model.busy, self.board.hidden

    def still_state(self) -> object:
        return None

    def numbers(self) -> list[tuple[str, int]]:
        timeline, numbers = self.model.timeline, [(tr("Moves made"), self.model.number)]
        if self.board.may_show(Secret.MINIMUM) and timeline.reaches_goal:
            numbers.append((tr("Moves in all"), timeline.length))
        return numbers

    def _total(self, write: Callable[[int], str]) -> str:
        if not self.board.may_show(Secret.MINIMUM):
            total = "?"
        elif self.model.busy:
            total = "…"
        else:
            total = write(self.model.timeline.length) if self.model.timeline.reaches_goal else "–"
        return tr("of {total}", total=total)

    def _to_go(self) -> str:
        """The moves left by the shortest way from here, whatever was in fact played next."""
        timeline, number = self.model.timeline, self.model.number
        leg = timeline.leg_at(number)
        if leg.plan.missing:
            return "…" if leg.plan.pending else "–"
        return brief(leg.remaining - (number - leg.first), _WIDEST_IN_A_COLUMN)

    def _paint_three(self, painter: QPainter, box: QRectF) -> None:
        """Paint the moves made, those to go and the minimum, for a longer game: “16 of 16” would read as full marks."""
        theme, px, timeline = self.look.theme, self.look.px, self.model.timeline
        minimum = (
            "–"
            if timeline.solution.impossible
            else amounts.count_or_why_not(timeline.solution.count, _WIDEST_IN_A_COLUMN)
        )
        cells: tuple[tuple[Text | list[Text], str, str], ...] = (
            ([tr("moves made"), tr("made")], brief(self.model.number, _WIDEST_IN_A_COLUMN), theme.ink),
            (tr("to go"), self._to_go(), theme.soft_ink),
            (captions.minimum_name(timeline), minimum, theme.accent),
        )
        for (name, value, ink), cell in zip(
            cells, columns(box.adjusted(-px(10), -px(5), px(10), px(5)), 5, 4, 6), strict=True
        ):
            number, label = rows(cell.adjusted(px(3), 0, -px(3), 0), cell.height() - px(20), px(20))
            draw_text(painter, number, value, px(44), ink, bold=True, align=CENTRE)
            draw_text(
                painter, label.adjusted(-px(3), 0, px(3), 0), name, px(17), theme.soft_ink, align=CENTRE, least=px(15)
            )

    def describe(self) -> str:
        return f"{grouped(self.model.number)} {self._total(grouped)}"

    def paint(self, painter: QPainter) -> None:
        theme, px, length = self.look.theme, self.look.px, self._largest
        box, made = self.paint_card(painter), brief(self.model.number)
        timeline, total = self.model.timeline, self._total(brief)
        is_plain = timeline.reaches_goal and timeline.length == timeline.solution.length
        if self.board.may_show(Secret.MINIMUM) and not is_plain:
            self._paint_three(painter, box)
            return
        if box.height() > px(76) or length >= WIDEST_EXACT:
            title, box = rows(box, px(24), box.height() - px(24))
            self.paint_title(painter, title, tr("Moves made"))
            if self.board.may_show(Secret.MINIMUM) and length < 10**_WIDEST_IN_A_COLUMN:
                draw_text(painter, title, tr("{count} to go", count=self._to_go()), px(18), theme.soft_ink, align=RIGHT)

        def inline(count: str) -> Text:
            return (
                Span(count, bold=True),
                Span(f"  {total}", 0.45 if box.height() > px(60) else 0.62, ink=theme.soft_ink),
            )

        # Sized by the total, so that the digits keep their size while they count up.
        widest = brief(length)
        size = fit(inline(widest), box, px(68)).px
        if size >= px(40) or (box.height() < px(50) and size >= px(30)):
            draw_text(painter, box, inline(made), size, theme.ink)
        else:
            upper, lower = rows(box, 3, 2)
            draw_text(painter, upper, made, fit(widest, upper, px(46), bold=True).px, theme.ink, bold=True)
            draw_text(painter, lower, total, px(22), theme.soft_ink)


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
