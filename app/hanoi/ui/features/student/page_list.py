"""Every challenge or page as a picture, in chapters, with how far the student has come."""

from functools import partial
from itertools import pairwise

from PySide6.QtCore import QRectF, QSize, QTimer
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGridLayout, QVBoxLayout, QWidget

from hanoi.core.teach.assignment import chapters, is_challenges
from hanoi.core.teach.grading import Standing
from hanoi.core.teach.lesson import wording
from hanoi.core.teach.page_kinds import ARRANGE, PLAN, PREDICT
from hanoi.scene.overlays import paint_outline
from hanoi.scene.painting import rows
from hanoi.scene.pegs import paint_small_board
from hanoi.scene.picture import Picture
from hanoi.scene.shapes import draw_flag, draw_line, fill_round, paint_cup, paint_stars, pen
from hanoi.scene.theme import disc_colours
from hanoi.scene.typeset import CENTRE, draw_text
from hanoi.scene.ways import paint_small_ways, ways_of
from hanoi.text import assignments
from hanoi.text.language import language, tr
from hanoi.ui.features.student.student_work import StudentWork
from hanoi.ui.frame.page_picture import paint_picture
from hanoi.ui.widgets.buttons import Tile, text_button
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
        self._is_quiz = student.lesson.is_quiz
        self._has_stars = page.kind.is_by_hand and not self._is_quiz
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
        if self._page.kind.is_exercise:
            return (
                tr("✓ Done")
                if self._standing.is_done
                else tr("A plan")
                if self._page.kind is PLAN
                else tr("What comes next?")
            )
        if self._page.program:
            done = tr("✓ Answered") if self._is_quiz else tr("✓ It works")
            return done if self._standing.is_done else tr("A program")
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
        if self._page.picture:
            paint_picture(painter, box.adjusted(0, 0, 0, -px(14)), self._page.picture, theme.soft_ink)
            return
        if self._page.no_tower or self._page.program or self._page.kind is PREDICT:
            self._paint_lines(painter, box.adjusted(px(10), 0, -px(10), -px(14)))
            return
        if ways := ways_of(puzzle):
            box = box.adjusted(0, 0, 0, -px(16))
        shows_goal = self._page.kind.is_by_hand and puzzle.goal_peg is None
        position = puzzle.goal if shows_goal else board.timeline.step(board.step).position
        if shows_goal:
            fill_round(painter, box.adjusted(-px(4), -px(2), px(4), -px(12)), px(8), theme.card, pen(theme.accent, 1.5))
            box = box.adjusted(px(2), px(3), -px(2), -px(2))
        # The stars stand where the letters would.
        layout = paint_small_board(painter, box, puzzle, position, theme, letters=False)
        if ways:
            paint_small_ways(painter, layout, theme, ways, px(20))
        if self._page.kind is PLAN:
            paint_outline(painter, layout, theme, Picture(puzzle, position, outlined=range(1, puzzle.discs)))
        if self._page.kind.is_by_hand and puzzle.goal_peg is not None:
            x, y = layout.feet[puzzle.goal_peg]
            draw_flag(painter, QRectF(x, y - layout.peg_height - px(15), px(12), px(16)), theme.accent)

    def _paint_lines(self, painter: QPainter, box: QRectF) -> None:
        """Bars for words or code: out of line where it is to be arranged, and with one missing to be predicted."""
        theme, kind, is_words = self.look.theme, self._page.kind, self._page.no_tower
        indents = (0.15,) * 4 if is_words else (0, 0.3, 0.05, 0.2) if kind is ARRANGE else (0, 0.18, 0.18, 0.18)
        for place, (row, indent) in enumerate(zip(rows(box, 1, 1, 1, 1), indents, strict=True)):
            bar = QRectF(row.left() + row.width() * indent, row.top(), row.width() * 0.7, row.height() * 0.7)
            if place == 3 and (kind is PREDICT or (is_words and self._page.question)):
                draw_text(
                    painter, bar.adjusted(0, -4, 0, 8), "?", bar.height() * 1.6, theme.accent, bold=True, align=CENTRE
                )
            else:
                ink = theme.track if is_words else disc_colours(place + 3, 8).face
                fill_round(painter, bar, bar.height() / 2, ink if place else theme.muted)


class _ChapterHeading(Painted):
    def __init__(self, look: Look, title: str, is_through: bool) -> None:
        super().__init__(look, "chapter", title)
        self._is_through = is_through
        self.restyle()

    def restyle(self) -> None:
        self.setFixedHeight(self.look.px(40))

    def paint(self, painter: QPainter) -> None:
        theme, px, box = self.look.theme, self.look.px, QRectF(self.rect())
        words = draw_text(
            painter, box.adjusted(px(48), 0, 0, 0), self.title, px(25), theme.ink, bold=True, align=CENTRE
        )
        left = box.center().x() - words.width / 2 - px(24)
        paint_cup(painter, QRectF(left, 0, px(40), box.height()), self._is_through, theme)


class _Road(Painted):
    """It winds from each tile to the next, and is coloured where the student has been."""

    def __init__(self, look: Look) -> None:
        super().__init__(look)
        self.stops: list[tuple[QWidget, bool]] = []

    def paint(self, painter: QPainter) -> None:
        theme, px = self.look.theme, self.look.px
        for (tile, is_done), (following, _) in pairwise(self.stops):
            start, end = tile.geometry().center(), following.geometry().center()
            way = [(start.x(), start.y()), (end.x(), start.y()), (end.x(), end.y())]
            draw_line(painter, way, pen(theme.path if is_done else theme.track, px(26)))
            draw_line(painter, way, pen(theme.card, px(3), dashed=True))


class PageList(Painted):
    def __init__(self, student: StudentWork, look: Look) -> None:
        super().__init__(look, "challenges", tr("Challenges"))
        standings, suggested, sheet = student.standings(), student.suggested(), _Road(look)
        self.setAccessibleDescription(assignments.totals(standings, student.lesson.is_quiz))
        self._grid, row, column, goes_right = QGridLayout(sheet), 0, 0, True
        frame, area = QVBoxLayout(self), scroll_area(sheet)
        frame.setContentsMargins(0, 0, 0, 0)
        frame.addWidget(area)
        for index, (page, standing) in enumerate(zip(student.lesson.pages, standings, strict=False)):
            if chapter := next((each for each in chapters(student.lesson) if each.start == index), None):
                is_through = student.is_through(chapter) and not student.lesson.is_quiz
                heading = _ChapterHeading(look, wording(page.chapter, language()), is_through)
                self._grid.addWidget(heading, row + 1, 1, 1, _ACROSS - 2)
                row += 1
            if chapter or column == _ACROSS:
                row, column, goes_right = row + 1, 0, not (index and goes_right)
            tile = _PageTile(look, student, index, standing, index == suggested)
            self._grid.addWidget(tile, row, column if goes_right else _ACROSS - 1 - column)
            sheet.stops.append(
                (tile, standing.is_done or (not standing.is_asked and index < student.classroom.pages.index))
            )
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
        self._grid.setHorizontalSpacing(px(30))
        self._grid.setVerticalSpacing(px(12))
