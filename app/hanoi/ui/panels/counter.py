"""The step counter."""

from collections.abc import Callable

from PySide6.QtGui import QPainter

from hanoi.core.numbers import brief, grouped
from hanoi.core.teach.hiding import Secret
from hanoi.scene.boxes import rows
from hanoi.scene.typeset import Span, Text, draw_text, fit
from hanoi.state.board.board import Board
from hanoi.text.language import tr
from hanoi.ui.panels.base.number_card import WIDEST_EXACT, NumberCard
from hanoi.ui.widgets.look import Look


class CounterCard(NumberCard):
    def __init__(self, board: Board, look: Look) -> None:
        super().__init__(board, look, "stepCounter", tr("Moves made"))

    def state(self) -> object:
        return self.model.number, self.model.timeline.length, self.model.busy, self.board.hidden

    def still_state(self) -> object:
        return None

    def numbers(self) -> list[tuple[str, int]]:
        both = [(tr("Moves made"), self.model.number), (tr("Moves in all"), self.model.timeline.length)]
        return both[:1] if not self.board.may_show(Secret.MINIMUM) else both

    def _total(self, write: Callable[[int], str]) -> str:
        unknown = "?" if not self.board.may_show(Secret.MINIMUM) else "…" if self.model.busy else ""
        return tr("of {total}", total=unknown or write(self.model.timeline.length))

    def describe(self) -> str:
        return f"{grouped(self.model.number)} {self._total(grouped)}"

    def paint(self, painter: QPainter) -> None:
        theme, px, length = self.look.theme, self.look.px, self._largest
        box, made = self.paint_card(painter), brief(self.model.number)
        total = self._total(brief)
        if box.height() > px(76) or length >= WIDEST_EXACT:
            title, box = rows(box, px(24), box.height() - px(24))
            self.paint_title(painter, title, tr("Moves made"))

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
