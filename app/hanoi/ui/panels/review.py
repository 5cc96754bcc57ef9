"""The review of a finished attempt: its totals, a kind word, and a plot of the distance to the goal."""

from collections.abc import Sequence
from typing import TypeVar

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QBoxLayout, QHBoxLayout

from hanoi.core.numbers import brief
from hanoi.core.teach.grading import GameGrade, grade_game
from hanoi.core.teach.review import Review, Slip
from hanoi.scene.geometry import Point
from hanoi.scene.painting import columns, rows
from hanoi.scene.shapes import draw_line, fill_rimmed, fill_round, pen
from hanoi.scene.typeset import CENTRE, RIGHT, draw_text
from hanoi.state.board.board import Board
from hanoi.state.class_results import ClassResults
from hanoi.text import amounts
from hanoi.text.language import tr
from hanoi.ui.panels.base.view import View
from hanoi.ui.widgets.buttons import close_button, text_button
from hanoi.ui.widgets.look import Look

_MOST_DRAWN = 120
_Point = TypeVar("_Point")


def _thinned(points: Sequence[_Point]) -> Sequence[_Point]:
    """An even sample of the points, with the last. More would lie on top of each other, and take long to draw."""
    return [*points[:-1][:: len(points) // _MOST_DRAWN + 1], *points[-1:]]


def kind_word(review: Review) -> str:
    return {
        GameGrade.MOSTLY_THE_APP: tr("The app made most of these moves"),
        GameGrade.BEATS_BEST_KNOWN: tr("Amazing! That beats our own solution"),
        GameGrade.TOO_LONG: tr(
            "You solved it! Can you save {moves}?", moves=amounts.moves(abs(review.moves - (review.minimum or 0)))
        ),
        GameGrade.SHORTEST_WITH_HELP: tr("No move wasted. Now try it without help!"),
        GameGrade.EQUALS_BEST_KNOWN: tr("Excellent! We know of no shorter way"),
        GameGrade.PERFECT: tr("Perfect! No way is shorter"),
    }[grade_game(review)]


def totals(review: Review) -> list[str]:
    values = {"moves": amounts.moves(review.moves), "minimum": brief(review.minimum or 0)}
    against = (
        tr("{moves}; the minimum is {minimum}", **values)
        if review.minimum_is_exact
        else tr("{moves}; the best we know is {minimum}", **values)
    )
    return [against, tr("Your own moves: {own:,}. Hints: {hints:,}", own=review.own, hints=review.hints)]


def _from_the_list(review: Review, listed: int) -> str:
    added = review.moves - listed
    return tr("From its output: {listed:,}. Added here: {added:,}", listed=listed, added=added) if added else ""


class ReviewPlot(View):
    def __init__(self, board: Board, look: Look) -> None:
        super().__init__(board, look, "reviewPlot", tr("Distance to the goal"))
        self.allow_tab_focus()
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self._plotted: Review | None = None
        self._corners: list[tuple[int, int]] = []
        self._highest = 1

    def refresh(self) -> None:
        review = self.board.feedback.review
        if not self.board.may_show_review:
            self._plotted = None
            self.setAccessibleDescription("")
        elif review and review is not self._plotted:
            self._plotted, self._corners = review, review.distances()
            self._highest = max(1, *(height for _, height in self._corners))
            wasted = ", ".join(brief(slip.step + 1) for slip in self._slips())
            self.setAccessibleDescription(tr("Wasted moves: {numbers}", numbers=wasted) if wasted else self._title())
        self.update()

    def _slips(self) -> tuple[Slip, ...]:
        return (self._plotted.slips or ()) if self._plotted else ()

    def _title(self) -> str:
        if self._plotted and self._plotted.slips is None:
            return tr("This puzzle is too large to judge single moves, so only the totals are compared.")
        return tr("Distance to the goal. Tap a red mark") if self._slips() else tr("Distance to the goal")

    def _area(self) -> QRectF:
        px = self.look.px
        return QRectF(self.rect()).adjusted(px(38), px(36), -px(12), -px(22))

    def point(self, step: int, distance: int) -> Point:
        return self._points([(step, distance)])[0]

    def _points(self, corners: Sequence[tuple[int, int]]) -> list[Point]:
        area, moves = self._area(), max(1, self._corners[-1][0])
        left, bottom, width, height = area.left(), area.bottom(), area.width(), area.height()
        return [(left + width * (step / moves), bottom - height * (far / self._highest)) for step, far in corners]

    def mark(self, slip: Slip) -> Point:
        return self.point(*slip.corner)

    def paint(self, painter: QPainter) -> None:
        theme, px, area, box = self.look.theme, self.look.px, self._area(), QRectF(self.rect())
        if self._plotted is None or self._plotted.slips is None:
            draw_text(painter, box, self._title(), px(18), theme.soft_ink, wrap=True, align=CENTRE)
            return
        if self.hasFocus():
            fill_round(painter, box.adjusted(2, 2, -2, -2), px(8), theme.card, pen(theme.accent, 3))
        x = self.point(self.model.number, 0)[0]
        draw_line(painter, [(x, area.top()), (x, area.bottom())], pen(theme.muted, 2, dashed=True))
        self.pixels.draw(painter, self, (self._plotted, theme, self.look.unit), self._paint_plot)
        if shown := self.board.feedback.slip:
            self._paint_marks(painter, [slip for slip in self._slips() if slip.step == shown.first], px(10))

    def _paint_plot(self, painter: QPainter) -> None:
        assert self._plotted
        theme, px, area, box = self.look.theme, self.look.px, self._area(), QRectF(self.rect())
        draw_text(
            painter,
            QRectF(px(6), 0, box.width() - px(6), px(26)),
            [self._title(), tr("Distance to the goal")],
            px(17),
            theme.soft_ink,
            least=px(15),
        )
        draw_line(
            painter,
            [(area.left(), area.top()), (area.left(), area.bottom()), (area.right(), area.bottom())],
            pen(theme.muted, 1.5),
        )
        for text, y in ((brief(self._highest) if self._highest < 1000 else "", area.top()), ("0", area.bottom())):
            draw_text(painter, QRectF(0, y - px(10), px(31), px(20)), text, px(16), theme.soft_ink, align=RIGHT)
        foot = QRectF(area.left(), area.bottom() + 2, area.width(), px(20))
        draw_text(painter, foot, amounts.moves(self._plotted.moves), px(16), theme.soft_ink, align=RIGHT)
        draw_line(painter, self._points(_thinned(self._corners)), pen(theme.accent, px(3)))
        self._paint_marks(painter, _thinned(self._slips()), px(7))

    def _paint_marks(self, painter: QPainter, slips: Sequence[Slip], radius: int) -> None:
        theme = self.look.theme
        for x, y in self._points([slip.corner for slip in slips]):
            box = QRectF(x - radius, y - radius, 2 * radius, 2 * radius)
            fill_rimmed(painter, box, radius, theme.bad, theme.card, 1.5)

    def _show(self, slips: list[Slip], direction: int = 1) -> None:
        """Show the first of these, or the one after the one now shown: marks may lie on top of each other."""
        steps, shown = [slip.step for slip in slips], self.board.feedback.slip
        if steps:
            place = steps.index(shown.first) + direction if shown and shown.first in steps else 0
            self.board.show_slip(steps[place % len(steps)])

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        gaps = {slip: abs(self.mark(slip)[0] - event.position().x()) for slip in self._slips()}
        nearest = min(gaps.values(), default=0)
        self._show([slip for slip, gap in gaps.items() if gap <= nearest + 3])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Space):
            self._show(list(self._slips()), -1 if event.key() == Qt.Key.Key_Left else 1)
        else:
            event.ignore()


class ReviewPanel(View):
    def __init__(self, board: Board, look: Look, results: ClassResults) -> None:
        super().__init__(board, look, "review", tr("Review"))
        self._results, self._lines = results, [""]
        self._row = QHBoxLayout(self)
        self._row.setSpacing(0)
        self._row.addStretch(9)
        self._plot, self._record = ReviewPlot(board, look), text_button(tr("Add to class results"), "recordResult")
        self._record.clicked.connect(results.record_finished)
        self._row.addWidget(self._plot, 10)
        self._row.addWidget(self._record)
        close = close_button(look, "closeReview", tr("Close"), lambda: board.close_review())
        self._row.addWidget(close, 0, Qt.AlignmentFlag.AlignTop)

    def restyle(self) -> None:
        px = self.look.px
        self.setFixedHeight(px(134 if self.look.is_short else 176))
        self.setContentsMargins(px(16), px(4), px(12), self.look.margin(12))
        self._row.setContentsMargins(px(8), self.look.margin(8), px(4), self.look.margin(8))

    def refresh(self) -> None:
        review = self.board.feedback.review
        hidden = not self.board.may_show_review
        lines = [kind_word(review), *totals(review)] if review else []
        if review and self.model.timeline.listed:
            # A program gets no praise here: a saved game keeps a list's legal moves, but not how the list ended.
            lines[0], lines[2] = tr("The program's way to the goal"), _from_the_list(review, self.model.timeline.listed)
        if review and hidden:
            lines[:2] = [tr("The puzzle is solved!"), amounts.moves(review.moves)]
        self._lines = lines or [""]
        self.setAccessibleDescription("\n".join(lines))
        self._plot.setVisible(not hidden)
        self._record.setVisible(hidden and self._results.finished is not None)
        self.update()

    def paint(self, painter: QPainter) -> None:
        theme, px = self.look.theme, self.look.px
        word, *facts = self._lines
        boxes = rows(columns(self.paint_card(painter), 42, 58)[0], 2.3, 1, 1)
        draw_text(painter, boxes[0], word, px(25), theme.ink, bold=True, wrap=True)
        for box, fact in zip(boxes[1:], facts, strict=False):
            draw_text(painter, box, fact, px(20), theme.ink, wrap=True)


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
