"""A student's board, with only what the page needs around it."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from hanoi.core.numbers import grouped
from hanoi.core.teach.assignment import allows, is_challenges, may_hint, shows_panel
from hanoi.core.teach.lesson import wording
from hanoi.scene.picture import Picture
from hanoi.scene.typeset import draw_text
from hanoi.state.storage.preferences import Preferences
from hanoi.state.student_work import StudentWork
from hanoi.text import amounts
from hanoi.text.captions import Caption, Line
from hanoi.text.language import language, tr
from hanoi.ui.board.board_view import BoardView
from hanoi.ui.board.caption import CaptionLine
from hanoi.ui.board.confetti import Celebration
from hanoi.ui.board.result_card import Onward, ResultCard
from hanoi.ui.challenges.pointer import Pointer
from hanoi.ui.commands.actions import Actions
from hanoi.ui.lesson.lesson_card import LessonCard
from hanoi.ui.panels.base.panel import Panel
from hanoi.ui.panels.review import ReviewPanel
from hanoi.ui.widgets.buttons import action_button
from hanoi.ui.widgets.disabled import disable_for
from hanoi.ui.widgets.look import Look
from hanoi.ui.widgets.on_demand import OnDemand
from hanoi.ui.widgets.scrolling import scroll_area
from hanoi.ui.widgets.view import View

_RESULT_WIDTH = 400


class _MovesMade(View):
    def refresh(self) -> None:
        self.setAccessibleDescription(f"{grouped(self.model.number)} " + tr("of {total}", total="?"))
        self.update()

    def paint(self, painter: QPainter) -> None:
        text = amounts.moves(self.model.number)
        draw_text(painter, QRectF(self.rect()), text, self.look.px(34), self.look.theme.ink, bold=True)


class _Bar(View):
    def __init__(self, student: StudentWork, look: Look, actions: Actions) -> None:
        super().__init__(student.classroom.board, look)
        self._student, self._row = student, QHBoxLayout(self)
        self._row.addWidget(_MovesMade(self.board, look, "stepCounter", tr("Moves made")), 1)
        self._buttons = {name: action_button(actions[name]) for name in ("solveFromHere", "undo", "restart", "hint")}
        for button in self._buttons.values():
            button.setProperty("role", "large")
            self._row.addWidget(button)

    def restyle(self) -> None:
        px, margin = self.look.px, self.look.margin
        self._row.setContentsMargins(px(24), margin(10), px(16), margin(10))
        self._row.setSpacing(px(10))

    def refresh(self) -> None:
        lesson, page = self._student.lesson, self._student.page
        self._buttons["hint"].setVisible(may_hint(lesson, page))
        self._buttons["solveFromHere"].setVisible(allows(lesson, "answers"))

    def paint(self, painter: QPainter) -> None:
        painter.fillRect(self.rect(), self.look.theme.card)
        painter.fillRect(0, 0, self.width(), 1, self.look.theme.rim)


class _Side(View):
    """The result once the task is done, or else the panel that the teacher chose."""

    works_hidden = True

    def __init__(self, student: StudentWork, look: Look, load_panel: Callable[[str], Panel]) -> None:
        super().__init__(student.classroom.board, look)
        self._student, self._load_panel, self._panels = student, load_panel, dict[str, Panel]()
        self.follow(student.classroom.player.changed)
        text = tr("Next challenge  ›") if is_challenges(student.lesson) else tr("Next page  ›")
        onward, reviews = Onward(text, "nextChallenge", student.go_on), allows(student.lesson, "review")
        self._result = ResultCard(self.board, look, onward, student.start_again, student.other_scores, reviews)
        holder, self._frame = QWidget(), QVBoxLayout(self)
        self._shelf = QVBoxLayout(holder)
        self._shelf.setContentsMargins(0, 0, 0, 0)
        self._shelf.addWidget(self._result)
        self._frame.addWidget(scroll_area(holder))

    def restyle(self) -> None:
        self._frame.setContentsMargins(0, self.look.margin(16), self.look.px(16), self.look.margin(16))
        self.refresh()

    def refresh(self) -> None:
        student, name = self._student, self.board.panel
        is_won = bool(student.page.kind.is_by_hand and self.board.feedback.score) and not student.lesson.is_quiz
        has_panel = not is_won and shows_panel(student.lesson, student.page)
        if has_panel and name not in self._panels:
            self._panels[name] = self._load_panel(name)
            self._shelf.addWidget(self._panels[name])
        self._result.setVisible(is_won)
        for each, panel in self._panels.items():
            panel.setVisible(has_panel and each == name)
        width = _RESULT_WIDTH
        if has_panel:
            panel, width = self._panels[name], self._panels[name].wanted_width()
            panel.setMinimumHeight(self.look.px(panel.least_height()))
            # Its own buttons could play on to the answer.
            is_locked = student.classroom.player.is_asking and not self.board.may_reveal
            disable_for(panel, tr("Answer the question first.") if is_locked else "")
        self.setFixedWidth(min(self.look.px(width), self.window().width() // 2))
        self.setVisible(is_won or has_panel)


class PlayArea(QWidget):
    def __init__(
        self,
        student: StudentWork,
        preferences: Preferences,
        look: Look,
        actions: Actions,
        load_panel: Callable[[str], Panel],
    ) -> None:
        super().__init__()
        self._student, self._is_still = student, preferences.is_on("reduced_motion")
        classroom, board, has_card = student.classroom, student.classroom.board, not is_challenges(student.lesson)
        column, middle, stage = QVBoxLayout(self), QHBoxLayout(), QVBoxLayout()
        for layout in (column, middle, stage):
            layout.setContentsMargins(0, 0, 0, 0)
            layout.setSpacing(0)
        column.addLayout(middle, 1)
        middle.addLayout(stage, 1)
        if has_card:
            stage.addWidget(LessonCard(board, classroom.pages, classroom.player, look, actions))
        for main in (True, False):
            line = CaptionLine(board, look, self._caption, lambda: 0.84 if has_card or look.is_short else 1.1, main)
            line.follow(classroom.player.changed)
            stage.addWidget(line)
        view = BoardView(board, look, self._picture)
        stage.addWidget(view, 1)
        Pointer(board, view, look, lambda: student.shown_move, self._is_still)
        Celebration(
            board, view, look, lambda: student.page.kind.is_by_hand and not (self._is_still or student.lesson.is_quiz)
        )
        stage.addWidget(
            OnDemand(
                look,
                lambda: board.feedback.review and board.feedback.is_review_open,
                lambda: ReviewPanel(board, look, classroom.results),
                board.changed,
            )
        )
        middle.addWidget(_Side(student, look, load_panel))
        column.addWidget(_Bar(student, look, actions))

    def _picture(self) -> Picture:
        picture, move = self._student.classroom.picture(self._is_still), self._student.shown_move
        return picture._replace(suggested=move) if move and not (picture.airborne or picture.suggested) else picture

    def _caption(self) -> Caption:
        """A challenge has no card, so its few words go under the headline."""
        caption, student = self._student.classroom.caption(), self._student
        if caption.note.text or not is_challenges(student.lesson):
            return caption
        return caption._replace(note=Line(wording(student.page.text, language())))
