"""The open page of a lesson, above the board: its title, text, and task or question."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout

from hanoi.core.teach.lesson import wording
from hanoi.scene.typeset import draw_text
from hanoi.state.classroom import Classroom
from hanoi.text.language import language
from hanoi.ui.frame.commands import Actions
from hanoi.ui.frame.page_document import largest_size
from hanoi.ui.frame.page_number import PageNumber
from hanoi.ui.frame.page_view import PageView
from hanoi.ui.widgets.buttons import IconButton
from hanoi.ui.widgets.layouts import flush
from hanoi.ui.widgets.look import Look

_SHARE_OF_HEIGHT = 0.27


class LessonCard(PageView):
    def __init__(self, classroom: Classroom, look: Look, actions: Actions) -> None:
        super().__init__(classroom, look)
        self._column, head = QVBoxLayout(self), flush(QHBoxLayout())
        self._notes = IconButton(look, "notes", "bare", actions.get("notes"))
        self._back = IconButton(look, "back", "round", actions["previous"])
        self._next = IconButton(look, "forward", "round", actions["next"])
        head.addStretch()
        head.addWidget(self._notes)
        head.addWidget(self._back)
        head.addWidget(PageNumber(classroom.pages, look))
        head.addWidget(self._next)
        if close := actions.get("closeLesson"):
            head.addWidget(IconButton(look, "close", "bare", close))
        self._column.addLayout(head)
        self._column.addStretch()

    def restyle(self) -> None:
        px = self.look.px
        self.setContentsMargins(px(16), self.look.margin(8), px(12), 0)
        self._column.setContentsMargins(px(16), self.look.margin(5), px(6), 0)
        self.arrange()

    def arrange(self) -> None:
        if page := self.page:
            px, margin = self.look.px, self.look.margin
            at_size = partial(self.document, page, self.line, self.asking, self.width() - px(62))
            is_alone = not page.has_tower_or_picture
            room = self.window().height() * _SHARE_OF_HEIGHT * (1.8 if is_alone else 1)
            size = largest_size(
                lambda size: at_size(size).height, px(30 if is_alone else 21 if self.look.is_short else 23), room
            )
            document, top = at_size(size), margin(13) + self.look.target + px(4)
            self.place(page, document, QPointF(px(33), top), on_card=True)
            self._notes.setVisible(bool(page.notes))
            self.setFixedHeight(round(top + document.height + margin(8)))

    def paint(self, painter: QPainter) -> None:
        theme, px, box, pages = self.look.theme, self.look.px, self.paint_card(painter), self.pages
        if not (self.page and pages.lesson):
            return
        first = (self._notes if self._notes.isVisible() else self._back).geometry()
        title = QRectF(box.left(), first.top(), first.left() - box.left() - px(4), first.height())
        draw_text(painter, title, wording(self.page.title, language()), px(26), theme.accent, bold=True, wrap=True)
        super().paint(painter)
