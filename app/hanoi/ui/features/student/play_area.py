"""A student's board, with only what the page needs around it."""

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from hanoi.core.numbers import grouped
from hanoi.core.teach.assignment import allows, is_challenges, may_hint, shows_panel
from hanoi.core.teach.lesson import wording
from hanoi.scene.picture import Picture
from hanoi.scene.typeset import draw_text
from hanoi.state.storage.preferences import Preferences
from hanoi.text import amounts
from hanoi.text.captions import Caption, Line
from hanoi.text.language import language, tr
from hanoi.ui.features.student.pointer import Pointer
from hanoi.ui.features.student.student_work import StudentWork
from hanoi.ui.frame.bar import Bar
from hanoi.ui.frame.board_pane import BoardPane, BoardSource
from hanoi.ui.frame.cards import InPlaceOfTower, TreeUnderBoard, review_card
from hanoi.ui.frame.commands import Actions
from hanoi.ui.frame.lesson_card import LessonCard
from hanoi.ui.frame.panel_host import PanelHost
from hanoi.ui.frame.screen import Session
from hanoi.ui.panels.base.view import View
from hanoi.ui.panels.result import Onward, ResultCard
from hanoi.ui.widgets.buttons import action_button
from hanoi.ui.widgets.disabled import disable_for
from hanoi.ui.widgets.glyphs import set_glyph
from hanoi.ui.widgets.layouts import flush, scroll_area
from hanoi.ui.widgets.look import Look
from hanoi.ui.widgets.on_demand import OnDemand

_RESULT_WIDTH = 400


class _MovesMade(View):
    def refresh(self) -> None:
        self.setAccessibleDescription(f"{grouped(self.model.number)} " + tr("of {total}", total="?"))
        self.update()

    def paint(self, painter: QPainter) -> None:
        text = amounts.moves(self.model.number)
        draw_text(painter, QRectF(self.rect()), text, self.look.px(34), self.look.theme.ink, bold=True)


class _MovesBar(Bar):
    works_hidden = True

    def __init__(self, student: StudentWork, look: Look, actions: Actions) -> None:
        super().__init__(look)
        self._student, board = student, student.classroom.board
        self.row.addSpacing(look.px(8))
        self.row.addWidget(_MovesMade(board, look, "stepCounter", tr("Moves made")), 1)
        self._buttons = {name: action_button(actions[name]) for name in ("solveFromHere", "undo", "restart", "hint")}
        for name, button in self._buttons.items():
            button.setProperty("role", "large")
            self.add(set_glyph(button, "play" if name == "solveFromHere" else name, look))
        self.follow(board.changed, student.classroom.pages.changed)

    def refresh(self) -> None:
        lesson, page = self._student.lesson, self._student.page
        self.setVisible(page.has_tower and not page.kind.is_exercise)
        self._buttons["hint"].setVisible(may_hint(lesson, page))
        self._buttons["solveFromHere"].setVisible(allows(lesson, "answers"))


class _ResultOrPanel(View):
    """The result once the task is done, or else the panel that the teacher chose."""

    works_hidden = True
    widened = Signal(bool)
    """Emitted with whether it wants the whole width, as a view does on a page with no tower or picture."""

    def __init__(self, student: StudentWork, preferences: Preferences, look: Look) -> None:
        super().__init__(student.classroom.board, look)
        self._student = student
        self.follow(student.classroom.player.changed)
        text = tr("Next challenge") if is_challenges(student.lesson) else tr("Next page")
        onward, reviews = Onward(text, "nextChallenge", student.go_on), allows(student.lesson, "review")
        self._result = ResultCard(
            self.board, look, onward, student.start_again, student.other_scores, reviews, lambda: student.is_too_long
        )
        self._host = PanelHost(student.classroom, preferences, look, self._result)
        self._frame = flush(QVBoxLayout(self), scroll_area(self._host))

    def restyle(self) -> None:
        self.refresh()

    def refresh(self) -> None:
        student, name = self._student, self.board.panel
        is_won = bool(student.page.kind.is_by_hand and self.board.feedback.score) and not student.lesson.is_quiz
        panel = self._host.panel(name) if not is_won and shows_panel(student.lesson, student.page) else None
        self._result.setVisible(is_won)
        self._host.show_panel(name if panel else None)
        if panel:
            # Its own buttons could play on to the answer.
            is_locked = student.classroom.player.is_asking and not self.board.may_reveal
            disable_for(panel, tr("Answer the question first.") if is_locked else "")
        px, margin = self.look.px, self.look.margin(16)
        if is_wide := bool(panel and not student.page.has_tower_or_picture):
            self.setMinimumWidth(0)
            self.setMaximumWidth(self.window().maximumWidth())
            self._frame.setContentsMargins(px(16), self.look.margin(10), px(12), margin)
        else:
            self.setFixedWidth(min(px(panel.wanted_width() if panel else _RESULT_WIDTH), self.window().width() // 2))
            self._frame.setContentsMargins(0, margin, px(16), margin)
        self.setVisible(is_won or panel is not None)
        self.widened.emit(is_wide)


class PlayArea(QWidget):
    def __init__(self, student: StudentWork, session: Session, actions: Actions) -> None:
        super().__init__()
        self._student, self._is_still, look = student, session.is_still, session.look
        classroom, board = student.classroom, student.classroom.board
        source = BoardSource(board, self._picture, self._caption, (classroom.player.changed,))
        pane = BoardPane(source, look, lambda: 0.84 if self._has_card() or look.is_short else 1.1)
        pane.celebrate(
            lambda: (
                student.page.kind.is_by_hand and not (self._is_still or student.lesson.is_quiz or student.is_too_long)
            )
        )
        pane.column.addWidget(
            review_card(classroom, look, lambda: board.feedback.review and board.feedback.is_review_open)
        )
        pane.column.addWidget(TreeUnderBoard(board, look, pane, self._shows_tree), 1)
        card = OnDemand(look, self._has_card, lambda: LessonCard(classroom, look, actions), classroom.pages.changed)
        centre = flush(QVBoxLayout(), card)
        centre.addWidget(pane, 1)
        centre.addWidget(InPlaceOfTower(classroom.pages, look, pane), 1)
        Pointer(board, pane.view, look, lambda: student.shown_move, self._is_still)
        side = _ResultOrPanel(student, session.preferences, look)
        self._middle = middle = flush(QHBoxLayout(), centre, side)
        side.widened.connect(self._stack)
        self._stack(False)
        flush(QVBoxLayout(self), middle, _MovesBar(student, look, actions)).setStretchFactor(middle, 1)

    def _stack(self, is_stacked: bool) -> None:
        """Put the view under the page's words, or else beside them and the board."""
        ways = QHBoxLayout.Direction
        self._middle.setDirection(ways.TopToBottom if is_stacked else ways.LeftToRight)
        self._middle.setStretch(0, 0 if is_stacked else 1)
        self._middle.setStretch(1, 1 if is_stacked else 0)

    def _shows_tree(self) -> bool:
        """Its outline would tell what a prediction asks."""
        return shows_panel(self._student.lesson, self._student.page) and not self._student.page.kind.is_exercise

    def _has_card(self) -> bool:
        return not (is_challenges(self._student.lesson) and self._student.page.kind.is_by_hand)

    def _picture(self) -> Picture:
        picture, move = self._student.classroom.picture(self._is_still), self._student.shown_move
        return picture._replace(suggested=move) if move and not (picture.airborne or picture.suggested) else picture

    def _caption(self) -> Caption:
        """A challenge has no card, so its few words go under the headline."""
        caption, student = self._student.classroom.caption(), self._student
        if caption.note.text or self._has_card():
            return caption
        return caption._replace(note=Line(wording(student.page.text, language())))
