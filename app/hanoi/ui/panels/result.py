"""The finish of a game played wholly by hand: its stars, and what to do next."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QPushButton, QSizePolicy, QVBoxLayout

from hanoi.core.teach.grading import Score
from hanoi.scene.painting import rows
from hanoi.scene.shapes import paint_stars
from hanoi.scene.typeset import CENTRE, draw_text
from hanoi.state.board.board import Board
from hanoi.text import amounts, assignments
from hanoi.text.language import tr
from hanoi.ui.panels.base.view import View
from hanoi.ui.widgets.buttons import text_button
from hanoi.ui.widgets.disabled import disable_for
from hanoi.ui.widgets.glyphs import set_glyph
from hanoi.ui.widgets.look import Look


class Onward(NamedTuple):
    text: str
    name: str
    run: Callable[[], object]


class ResultCard(View):
    def __init__(
        self,
        board: Board,
        look: Look,
        onward: Onward,
        again: Callable[[], object],
        others: Callable[[], list[Score]],
        offers_review: bool = True,
        is_too_long: Callable[[], bool] = lambda: False,
    ) -> None:
        """`others` gives the scores of the student's other solutions. One that `is_too_long` has not done the task."""
        super().__init__(board, look, "result", tr("Result"))
        self._others, self._offers_review = others, offers_review
        self._score: Score | None = None
        self._advice, self._is_too_long, self._falls_short = "", is_too_long, False
        self._review_seen: object = None
        self._column = QVBoxLayout(self)
        self._column.addStretch()
        self._first = set_glyph(self._add(onward, "main"), "forward", look)
        self._first.setProperty("takesEnter", True)
        set_glyph(self._add(Onward(tr("Try again"), "tryAgain", again), ""), "restart", look)
        self._review = self._add(Onward("", "showReview", board.open_review), "link")

    def _add(self, choice: Onward, role: str) -> QPushButton:
        button = text_button(choice.text, choice.name, role, choice.run)
        button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._column.addWidget(button)
        return button

    def restyle(self) -> None:
        px, margin = self.look.px, self.look.margin
        self._column.setContentsMargins(px(20), 0, px(20), margin(12))
        self._column.setSpacing(margin(8))

    def still_state(self) -> object:
        return self._score, self._advice, self._falls_short, self._first.y()

    def refresh(self) -> None:
        score = self.board.feedback.score
        if score is None:
            return
        self._score, self._advice = score, assignments.advice(score, self._others())
        self._falls_short, said = self._is_too_long(), assignments.result(score)
        if self._falls_short:
            self._advice = tr("This page needs the fewest moves.")
            said = tr("Not done yet: {moves} is not the fewest", moves=amounts.moves(score.moves))
        self._review.setText(tr("Look back at my moves") if score.is_shortest else tr("Show me where I lost moves"))
        self._review.setVisible(self._offers_review)
        disable_for(self._review, tr("The review is open.") if self.board.feedback.is_review_open else "")
        self.setAccessibleDescription(said)
        if self.board.feedback.review is not self._review_seen:
            self._review_seen = self.board.feedback.review
            self.announce(said)
        self.update()

    def paint(self, painter: QPainter) -> None:
        theme, px, box = self.look.theme, self.look.px, self.paint_card(painter)
        if not self._score:
            return
        height = min(self._first.y() - box.top() - px(6), px(330))
        box = QRectF(box.left(), (box.top() + self._first.y() - height) / 2, box.width(), height)
        moves = amounts.moves(self._score.moves)
        if self._falls_short:
            title, count, advice = rows(box, 40, 30, 30)
            draw_text(painter, title, tr("Not done yet"), px(44), theme.ink, bold=True, align=CENTRE)
            draw_text(painter, count, moves, px(36), theme.ink, align=CENTRE)
            draw_text(painter, advice, self._advice, px(20), theme.soft_ink, align=CENTRE)
            return
        if height < px(190):
            stars, count, advice = rows(box, 38, 28, 34)
            draw_text(
                painter, count, tr("You did it! {moves}", moves=moves), px(28), theme.ink, bold=True, align=CENTRE
            )
        else:
            stars, title, count, advice = rows(box, 36, 24, 19, 21)
            draw_text(painter, title, tr("You did it!"), px(50), theme.ink, bold=True, align=CENTRE)
            draw_text(painter, count, moves, px(36), theme.ink, align=CENTRE)
        paint_stars(painter, stars, self._score.stars, theme, 1.22)
        lines = [self._advice, self._advice.replace("\n", " ")]
        draw_text(painter, advice, list(lines), px(20), theme.soft_ink, align=CENTRE, least=px(17))
