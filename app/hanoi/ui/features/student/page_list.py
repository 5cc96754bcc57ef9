"""Every challenge or page as a picture, in chapters, with how far the student has come."""

from functools import partial

from PySide6.QtCore import QRectF, QSize, QTimer
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGridLayout, QVBoxLayout, QWidget

from hanoi.core.teach.assignment import is_challenges
from hanoi.core.teach.grading import Standing
from hanoi.core.teach.lesson import wording
from hanoi.scene.painting import rows
from hanoi.scene.pegs import paint_small_board
from hanoi.scene.shapes import draw_flag, fill_round, paint_stars, pen
from hanoi.scene.typeset import CENTRE, draw_text
from hanoi.text import assignments
from hanoi.text.language import language, tr
from hanoi.ui.features.student.student_work import StudentWork
from hanoi.ui.widgets.buttons import Tile, text_button
from hanoi.ui.widgets.fields import plain_label
from hanoi.ui.widgets.layouts import scroll_area
from hanoi.ui.widgets.look import Look
from hanoi.ui.widgets.painted import Painted

_ACROSS = 6


class _PageTile(Tile):
    def __init__(self, look: Look, student: StudentWork, index: int, standing: Standing, is_next: bool) -> None:
        page = student.lesson.pages[index]
        title = assignments.page_title(page, index)
        super().__init__(look, f"challenge{index + 1}", title, "", partial(student.open_page, index))
        self._page, self._number, self._standing, self._is_next = page, index + 1, standing, is_next
        self._has_stars = page.kind.is_by_hand and not student.lesson.is_quiz
        self._is_too_long = page.kind.needs_fewest and bool(standing.stars) and not (standing.is_done or page.question)
        described = assignments.stars(standing.stars) if self._has_stars else self._status()
        self.setAccessibleDescription(tr("Too many moves") if self._is_too_long else described)

    def sizeHint(self) -> QSize:
        return QSize(self.look.px(120), self.look.px(150))

    def _status(self) -> str:
        if not self._standing.is_asked:
            return tr("To read")
        if self._standing.is_pending and not self._page.program:
            return tr("To be marked")
        if self._page.kind.is_by_hand:
            return tr("✓ Done") if self._standing.is_done else tr("A puzzle")
        if self._page.program:
            return tr("✓ It works") if self._standing.is_done else tr("A program")
        return tr("✓ Answered") if self._standing.is_done else tr("A question")

    def paint(self, painter: QPainter, box: QRectF) -> None:
        theme, px, lit = self.look.theme, self.look.px, self._is_next or self.hasFocus()
        rim = pen(theme.accent if self._is_next else theme.ink, 3) if lit else pen(theme.rim, 1)
        is_tinted = self.underMouse() or self.isDown() or self.hasFocus()
        fill_round(painter, box, px(14), theme.tint if is_tinted else theme.card, rim)
        head, picture, foot = rows(box.adjusted(px(12), px(6), -px(12), -px(8)), 20, 56, 24)
        draw_text(painter, head, str(self._number), px(21), theme.soft_ink, bold=True)
        self._paint_puzzle(painter, picture.adjusted(0, px(2), 0, px(10)))
        if self._is_next and not self._standing.stars:
            pill = foot.adjusted(foot.width() * 0.18, 0, -foot.width() * 0.18, 0)
            fill_round(painter, pill, px(12), theme.accent)
            draw_text(painter, pill, tr("Go!"), px(20), theme.on_accent, bold=True, align=CENTRE)
        elif self._has_stars and self._is_too_long:
            draw_text(painter, foot, tr("Too many moves"), px(18), theme.bad, align=CENTRE)
        elif self._has_stars:
            paint_stars(painter, foot.adjusted(0, px(3), 0, -px(3)), self._standing.stars, theme)
        else:
            ink = theme.good if self._standing.is_done else theme.soft_ink
            draw_text(painter, foot, self._status(), px(18), ink, bold=self._standing.is_done, align=CENTRE)

    def _paint_puzzle(self, painter: QPainter, box: QRectF) -> None:
        """The start with a flag on the goal peg, or else the goal itself, framed as it is over the board."""
        board, px, theme = self._page.board, self.look.px, self.look.theme
        puzzle = board.timeline.puzzle
        shows_goal = self._page.kind.is_by_hand and puzzle.goal_peg is None
        position = puzzle.goal if shows_goal else board.timeline.step(board.step).position
        if shows_goal:
            fill_round(painter, box.adjusted(-px(4), -px(2), px(4), -px(12)), px(8), theme.card, pen(theme.accent, 1.5))
            box = box.adjusted(px(2), px(3), -px(2), -px(2))
        # The stars stand where the letters would.
        layout = paint_small_board(painter, box, puzzle, position, theme, letters=False)
        if self._page.kind.is_by_hand and puzzle.goal_peg is not None:
            x, y = layout.feet[puzzle.goal_peg]
            draw_flag(painter, QRectF(x, y - layout.peg_height - px(15), px(12), px(16)), theme.accent)


class PageList(Painted):
    def __init__(self, student: StudentWork, look: Look) -> None:
        super().__init__(look, "challenges", tr("Challenges"))
        standings, suggested, sheet = student.standings(), student.suggested(), QWidget()
        self.setAccessibleDescription(assignments.totals(standings, student.lesson.is_quiz))
        self._grid, row, column = QGridLayout(sheet), 0, 0
        frame, area = QVBoxLayout(self), scroll_area(sheet)
        frame.setContentsMargins(0, 0, 0, 0)
        frame.addWidget(area)
        for index, (page, standing) in enumerate(zip(student.lesson.pages, standings, strict=False)):
            if page.chapter:
                self._grid.addWidget(plain_label(wording(page.chapter, language()), "large"), row + 1, 0, 1, _ACROSS)
                row, column = row + 2, 0
            elif column == _ACROSS:
                row, column = row + 1, 0
            tile = _PageTile(look, student, index, standing, index == suggested)
            self._grid.addWidget(tile, row, column)
            column += 1
            if index == suggested:
                QTimer.singleShot(0, tile, partial(area.ensureWidgetVisible, tile))
                QTimer.singleShot(0, tile, lambda tile=tile: tile.setFocus())
        if is_challenges(student.lesson):
            more = text_button(
                tr("Surprise me"), "extraChallenge", "main" if suggested is None else "side", run=student.open_extra
            )
            self._grid.addWidget(more, row + 1, 2, 1, 2)
        self._grid.setRowStretch(row + 2, 1)
        for column in range(_ACROSS):
            self._grid.setColumnStretch(column, 1)

    def restyle(self) -> None:
        px = self.look.px
        self._grid.setContentsMargins(px(36), px(4), px(36), px(16))
        self._grid.setSpacing(px(12))
