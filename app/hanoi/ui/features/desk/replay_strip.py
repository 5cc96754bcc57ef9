"""Says whose attempt is on the board, and leads back to the report."""

from PySide6.QtGui import QAction, QPainter
from PySide6.QtWidgets import QHBoxLayout

from hanoi.core.phrase import excerpt
from hanoi.scene.typeset import Span, draw_text
from hanoi.state.board.board import Board
from hanoi.text import report as words
from hanoi.text.language import tr
from hanoi.ui.features.desk.class_report import ClassReport
from hanoi.ui.panels.base.view import View
from hanoi.ui.widgets.buttons import text_button
from hanoi.ui.widgets.look import Look


class ReplayStrip(View):
    def __init__(self, source: ClassReport, board: Board, look: Look, show_report: QAction) -> None:
        super().__init__(board, look, "replayed", tr("Note"))
        self._source, self._who, self._what = source, "", ""
        self._row, self._back = QHBoxLayout(self), text_button(tr("Back to the report"), "backToReport", "side")
        self._back.clicked.connect(show_report.trigger)
        self._row.addStretch()
        self._row.addWidget(self._back)

    def restyle(self) -> None:
        px = self.look.px
        self.setContentsMargins(px(16), px(8), px(12), 0)
        self._row.setContentsMargins(px(6), px(6), px(6), px(6))

    def refresh(self) -> None:
        if replayed := self._source.replayed:
            hand_in, index = replayed
            self._who = tr("{name}, page {number}", name=excerpt(hand_in.student.name), number=index + 1)
            self._what = words.result_words(hand_in.pages[index])
            self.setAccessibleDescription(tr("{name}: {summary}", name=self._who, summary=self._what))
            self.update()

    def paint(self, painter: QPainter) -> None:
        px, box = self.look.px, self.paint_card(painter)
        box.setRight(self._back.x() - px(12))
        text = Span(f"{self._who}  ", bold=True), Span(self._what)
        draw_text(painter, box.adjusted(0, -px(6), 0, px(6)), text, px(20), self.look.theme.ink, wrap=True)
