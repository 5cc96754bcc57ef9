"""The base of the views of a trace."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter

from hanoi.core.trace.trace import Fault, Moment, Trace
from hanoi.scene.typeset import CENTRE, draw_text
from hanoi.state.board.board import Board
from hanoi.text import recursion
from hanoi.text.language import tr
from hanoi.ui.panels.base.view import View
from hanoi.ui.widgets.look import Look

SMALLEST_TYPE = 13
"""The smallest type in these views, in pixels at any scale."""


class TraceView(View):
    def __init__(self, board: Board, look: Look, name: str, title: str) -> None:
        super().__init__(board, look, name, title)
        self.trace: Trace | None = None
        self.moment: Moment | None = None
        self._shown: object = None

    def minimumSizeHint(self) -> QSize:
        return QSize(1, 1)

    def refresh(self) -> None:
        self.trace, self.moment = self.model.trace, self.board.moment
        shown = self.trace, self.moment and self.moment.number, self.board.inspected, self.board.hidden
        if shown != self._shown:
            self._shown = shown
            self.show_moment()
            self.update()

    def show_moment(self) -> None:
        """Set the description, and forget what belonged to the moment before."""
        raise NotImplementedError

    @property
    def fault(self) -> Fault | None:
        """The trace's fault once play has reached it, and None until then."""
        fault = self.trace and self.trace.fault
        return fault if fault and self.moment and self.moment.number >= fault.moment else None

    def why_no_calls(self) -> str:
        if self.trace and self.moment and self.moment.calls_made and self.moment.number + 1 == self.trace.length:
            return recursion.no_calls(solved=True)
        if self.trace and self.trace.length == 1 and self.model.timeline.length:
            return recursion.no_calls(solved=False)
        return tr("No call is open.")

    def paint_words(self, painter: QPainter, box: QRectF, words: str) -> None:
        draw_text(painter, box, words, self.look.px(20), self.look.theme.soft_ink, wrap=True, align=CENTRE)
