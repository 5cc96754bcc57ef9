"""The open page of a lesson, above the board: its title, text, and task or question."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QVBoxLayout

from hanoi.core.teach.lesson import wording
from hanoi.scene.typeset import CENTRE, Block, draw_block, draw_text, fit
from hanoi.state.board.board import Board
from hanoi.state.lesson_player import LessonPlayer
from hanoi.state.open_lesson import OpenLesson
from hanoi.text.language import language
from hanoi.ui.commands.actions import Actions
from hanoi.ui.lesson.page_view import PageView
from hanoi.ui.widgets.buttons import IconButton
from hanoi.ui.widgets.look import Look


class LessonCard(PageView):
    def __init__(self, board: Board, pages: OpenLesson, player: LessonPlayer, look: Look, actions: Actions) -> None:
        super().__init__(board, pages, player, look)
        self._column, head, self._foot = QVBoxLayout(self), QHBoxLayout(), QHBoxLayout()
        is_teachers = not (pages.lesson and pages.lesson.assignment)
        self._notes = IconButton(look, "notes", "bare", actions["notes"] if is_teachers else None)
        self._back, self._next = (
            IconButton(look, glyph, "round", actions[name])
            for glyph, name in (("back", "previous"), ("forward", "next"))
        )
        head.addStretch()
        head.setSpacing(0)
        head.addWidget(self._notes)
        head.addWidget(self._back)
        head.addSpacing(look.px(74))
        head.addWidget(self._next)
        if is_teachers:
            head.addWidget(IconButton(look, "close", "bare", actions["closeLesson"]))
        for button in self.choices:
            button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        for widget in (self.field, self.check, *self.choices):
            self._foot.addWidget(widget, widget is not self.check)
        self._column.addLayout(head)
        self._column.addStretch()
        self._column.addLayout(self._foot)

    def restyle(self) -> None:
        px = self.look.px
        self.setContentsMargins(px(16), self.look.margin(8), px(12), 0)
        self._column.setContentsMargins(px(16), self.look.margin(5), px(6), self.look.margin(8))
        self._foot.setContentsMargins(0, 0, px(10), 0)
        self.arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()

    def still_state(self) -> object:
        return self.accessibleDescription(), self._notes.isVisible()

    def _body(self) -> Block:
        assert self.page
        px, paragraphs = self.look.px, self.paragraphs(self.page, self.line)
        spans = tuple(
            span._replace(text=("\n" if place > 0 else "") + span.text) for place, span in enumerate(paragraphs)
        )
        room = QRectF(0, 0, self.width() - px(62), self.window().height() * 0.27 - (px(44) if self.asking else 0))
        return fit(spans or "", room, px(21 if self.look.is_short else 23), wrap=True)

    def arrange(self) -> None:
        if self.page:
            px, target = self.look.px, self.look.target
            self._notes.setVisible(bool(self.page.notes))
            self.setFixedHeight(
                round(
                    px(10)
                    + self.look.margin(16)
                    + target
                    + self._body().height
                    + (target + px(8) if self.asking else 0)
                )
            )

    def paint(self, painter: QPainter) -> None:
        theme, px, box, pages = self.look.theme, self.look.px, self.paint_card(painter), self.pages
        if not (self.page and pages.lesson):
            return
        first, body = (self._notes if self._notes.isVisible() else self._back).geometry(), self._body()
        title = QRectF(box.left(), first.top(), first.left() - box.left() - px(4), first.height())
        draw_text(painter, title, wording(self.page.title, language()), px(26), theme.accent, bold=True, wrap=True)
        count = QRectF(
            self._back.geometry().right(), first.top(), self._next.x() - self._back.geometry().right(), first.height()
        )
        draw_text(
            painter, count, f"{pages.index + 1} / {len(pages.lesson.pages)}", px(18), theme.soft_ink, align=CENTRE
        )
        draw_block(painter, QRectF(box.left(), title.bottom() + px(2), box.width(), body.height), body, theme.ink)
