"""The score while the class predicts the next move."""

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QHBoxLayout

from hanoi.core.teach.review import prediction_score
from hanoi.scene.typeset import draw_text
from hanoi.state.board.board import Board
from hanoi.text.language import tr
from hanoi.ui.panels.base.view import View
from hanoi.ui.widgets.buttons import close_button
from hanoi.ui.widgets.look import Look


class PredictionCard(View):
    def __init__(self, board: Board, look: Look) -> None:
        super().__init__(board, look, "prediction", tr("Predict the next move"))
        row = QHBoxLayout(self)
        row.setContentsMargins(4, 4, 4, 4)
        row.addStretch()
        row.addWidget(close_button(look, "stopPredicting", tr("Stop predicting"), lambda: board.set_predicting(False)))

    def _score(self) -> str:
        right, made = prediction_score(self.model.timeline, self.model.number)
        return tr("Predicted: {right} of {made} right", right=right, made=made)

    def refresh(self) -> None:
        self.setAccessibleDescription(self._score())
        self.update()

    def paint(self, painter: QPainter) -> None:
        box = self.paint_card(painter).adjusted(0, 0, self.look.px(12) - self.look.target, 0)
        draw_text(painter, box, self._score(), self.look.px(22), self.look.theme.accent, bold=True)
