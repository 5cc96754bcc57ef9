"""The base of the cards that show large numbers."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter

from hanoi.lazy import on_first_use
from hanoi.scene.typeset import RIGHT, draw_text
from hanoi.text import amounts
from hanoi.ui.panels.base.view import View

with on_first_use():
    from hanoi.ui.panels.base import digits


WIDEST_EXACT = 10**20


class NumberCard(View):
    """A card whose long numbers open in full on a click."""

    works_hidden = True
    widest_exact = WIDEST_EXACT

    def numbers(self) -> list[tuple[str, int]]:
        raise NotImplementedError

    def describe(self) -> str:
        raise NotImplementedError

    def state(self) -> object:
        """What the card depends on; it is redrawn only when this changes."""
        return self.model.timeline.solution, self.board.hidden

    _state: object = None

    def still_state(self) -> object:
        return self._state

    def refresh(self) -> None:
        if (state := self.state()) != self._state:
            self._state = state
            self.setAccessibleDescription(self.describe())
            self._largest = max((number for _, number in self.numbers()), default=0)
            self.allow_tab_focus(self._is_long())
            self.setCursor(Qt.CursorShape.PointingHandCursor if self._is_long() else Qt.CursorShape.ArrowCursor)
            self.update()

    def _is_long(self) -> bool:
        return self._largest >= 10**7

    def paint_title(self, painter: QPainter, box: QRectF, title: str) -> None:
        theme, px = self.look.theme, self.look.px
        if self._largest >= self.widest_exact:
            link = draw_text(painter, box, f"{amounts.digit_count(self._largest)} ›", px(16), theme.accent, align=RIGHT)
            box = box.adjusted(0, 0, -link.width - px(8), 0)
        draw_text(painter, box, title, px(18), theme.soft_ink)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._open()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._open()
        else:
            super().keyPressEvent(event)

    def _open(self) -> None:
        if self._is_long():
            digits.DigitsDialog(self.numbers(), self.look, self).open()
