"""The base of the cards that list calls and tasks."""

from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter

from hanoi.core.numbers import brief
from hanoi.core.teach.hiding import Secret
from hanoi.scene.painting import rows, windowed
from hanoi.scene.shapes import fill_round
from hanoi.scene.typeset import CENTRE, RIGHT, draw_text
from hanoi.text.language import tr
from hanoi.ui.panels.base.view import View


class TaskRow(NamedTuple):
    words: str
    moves: int | None = None
    mark: str = ""
    indent: int = 0
    lit: bool = False


class TaskCard(View):
    """A titled list of tasks, cut to those nearest the ones wanted."""

    def rows(self) -> list[TaskRow]:
        raise NotImplementedError

    def wanted(self) -> tuple[int, ...]:
        raise NotImplementedError

    _listed: object = None

    def refresh(self) -> None:
        moment = self.board.moment
        state = self.model.trace, moment and moment.number, self.model.block(1), self.board.hidden
        if state != self._listed:
            self._listed, self._rows = state, self.rows()
            self.setAccessibleDescription(self.describe())
            self.update()

    def heading(self) -> str:
        """A line above the title."""
        return ""

    def describe(self) -> str:
        raise NotImplementedError

    def minimumSizeHint(self) -> QSize:
        return QSize(1, 1)

    def paint(self, painter: QPainter) -> None:
        theme, px, listed = self.look.theme, self.look.px, self._rows
        box = self.paint_card(painter)
        if heading := self.heading():
            line, box = rows(box, px(30), box.height() - px(30))
            draw_text(painter, line, heading, px(22), theme.ink, bold=True)
        title, box = rows(box, px(26), box.height() - px(26))
        draw_text(painter, title, self.title, px(17), theme.soft_ink)
        if not listed:
            draw_text(painter, box, self.describe(), px(20), theme.soft_ink, wrap=True, align=CENTRE)
            return
        if self.board.may_show(Secret.MINIMUM) and listed[0].moves:
            draw_text(painter, title, tr("moves"), px(17), theme.soft_ink, align=RIGHT)
        shown = windowed(len(listed), max(3, int(box.height() / px(27))), *self.wanted())
        height = min(px(38), box.height() / len(shown))
        for place, index in enumerate(shown):
            line = QRectF(box.left(), box.top() + place * height, box.width(), height)
            if index is None:
                draw_text(painter, line, "⋮", px(20), theme.soft_ink, align=CENTRE)
            else:
                self._paint_row(painter, line, listed[index])

    def _paint_row(self, painter: QPainter, line: QRectF, row: TaskRow) -> None:
        theme, px = self.look.theme, self.look.px
        ink = theme.accent if row.lit else theme.soft_ink if row.mark == "✓" else theme.ink
        if row.lit:
            fill_round(painter, line.adjusted(-px(10), 0, px(10), 0), px(7), theme.tint)
        length = brief(row.moves, 7) if row.moves and self.board.may_show(Secret.MINIMUM) else ""
        used = draw_text(painter, line, length, px(21 if len(length) < 8 else 16), ink, bold=row.lit, align=RIGHT).width
        line = line.adjusted(row.indent * px(14), 0, -used - px(8), 0)
        draw_text(
            painter, line, f"{row.mark} {row.words}".strip(), min(px(26), line.height() * 0.68), ink, bold=row.lit
        )
