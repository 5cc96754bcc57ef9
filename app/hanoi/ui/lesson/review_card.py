"""The review in a tall card, for beside the board: a lesson's words leave no room under it."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QBoxLayout

from hanoi.scene.boxes import rows
from hanoi.scene.typeset import draw_text
from hanoi.state.board.board import Board
from hanoi.state.class_results import ClassResults
from hanoi.ui.panels.review import ReviewPanel
from hanoi.ui.widgets.look import Look

_WORDS_HEIGHT, _PLOT_HEIGHT = 116, 124


class ReviewCard(ReviewPanel):
    def __init__(self, board: Board, look: Look, results: ClassResults) -> None:
        super().__init__(board, look, results)
        self._row.setDirection(QBoxLayout.Direction.TopToBottom)
        self._row.takeAt(0)
        close = self._row.takeAt(self._row.count() - 1)
        assert close
        self._row.insertItem(0, close)
        close.setAlignment(Qt.AlignmentFlag.AlignRight)
        self._row.insertStretch(1)

    def restyle(self) -> None:
        px = self.look.px
        self._row.setContentsMargins(px(10), px(4), px(4), px(10))
        self._plot.setFixedHeight(px(_PLOT_HEIGHT))
        self.refresh()

    def refresh(self) -> None:
        super().refresh()
        below = (
            self._plot.height() if self.board.may_show_review else (0 if self._record.isHidden() else self.look.target)
        )
        self.setFixedHeight(self.look.px(_WORDS_HEIGHT + 22) + below)

    def paint(self, painter: QPainter) -> None:
        theme, px, box = self.look.theme, self.look.px, self.paint_card(painter)
        word, *facts = self._lines
        head, *lines = rows(QRectF(box.left(), box.top(), box.width(), px(_WORDS_HEIGHT)), 2.2, 1, 1)
        head.setRight(box.right() - self.look.target + px(10))
        draw_text(painter, head, word, px(24), theme.ink, bold=True, wrap=True)
        for line, fact in zip(lines, facts, strict=False):
            draw_text(painter, line, fact, px(20), theme.ink)
