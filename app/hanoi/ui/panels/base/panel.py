"""The base of what a tab shows."""

from PySide6.QtGui import QHideEvent, QPainter
from PySide6.QtWidgets import QHBoxLayout, QLabel, QVBoxLayout, QWidget

from hanoi.core.teach.panels import PANELS
from hanoi.scene.typeset import CENTRE, draw_text
from hanoi.state.classroom import Classroom
from hanoi.state.storage.preferences import Preferences
from hanoi.text.language import say, tr
from hanoi.ui.panels.base.view import View
from hanoi.ui.widgets.fields import plain_label
from hanoi.ui.widgets.look import Look


class Panel(View):
    """The base of a side panel. Where it does not apply, it shows the reason in place of its contents."""

    def __init__(self, name: str, classroom: Classroom, preferences: Preferences, look: Look) -> None:
        super().__init__(classroom.board, look, name, say(PANELS[name].title))
        self.classroom, self.preferences = classroom, preferences
        self._entry = PANELS[name]
        self._reason: str | None = None
        self._body = QWidget()
        self.column, frame = QVBoxLayout(self._body), QVBoxLayout(self)
        for layout in (self.column, frame):
            layout.setContentsMargins(0, 0, 0, 0)
        frame.addWidget(self._body)
        self._body.hide()
        self.build()

    def build(self) -> None:
        """Put the panel's parts into `column`."""

    def hideEvent(self, event: QHideEvent) -> None:
        """Hide the body too. Qt shows children before their parent, and they must not meet an unsuitable puzzle."""
        super().hideEvent(event)
        if not (event.spontaneous() or self.works_hidden):
            self._reason = None
            self._body.hide()

    def add_note(self, text: str = "") -> QLabel:
        self.column.addWidget(note := plain_label(text, "soft", wraps=True))
        return note

    def add_row(self, *widgets: QWidget, stretch: int = 0) -> QHBoxLayout:
        row = QHBoxLayout()
        for widget in widgets:
            row.addWidget(widget)
        self.column.addLayout(row, stretch)
        return row

    def show_controls(self, shown: bool) -> None:
        """Show or hide the panel's row of buttons, if it has one that it can do without."""

    def is_crowded(self) -> bool:
        return False

    def wanted_width(self) -> int:
        return self._entry.wider if self.is_crowded() else self._entry.width

    def least_height(self) -> int:
        return self._entry.least_height

    def needs_reveal(self) -> bool:
        return self._entry.needs_reveal(self.board.hidden)

    def why_not(self) -> str:
        return ""

    def show_board(self) -> None:
        """Like `refresh`, but called only while the panel applies. Parts that follow the board need no telling."""

    def draw(self, painter: QPainter) -> None:
        """Like `paint`, but called only while the panel applies."""

    def restyle(self) -> None:
        self.column.setSpacing(self.look.px(8))
        self.update()

    def refresh(self) -> None:
        if self.needs_reveal():
            reason = tr("This would give the answer away. Reveal it first.")
        elif not all(map(self.board.may_show, self._entry.gives_away)):
            reason = tr("This would give the next move away.")
        else:
            reason = self.why_not()
        if reason != self._reason:
            if reason or self._reason:
                self.setAccessibleDescription(reason)
            self._reason = reason
            self._body.setVisible(not reason and self.column.count() > 0)
            self.update()
        if not reason:
            self.show_board()

    def paint(self, painter: QPainter) -> None:
        if self._reason:
            box = self.paint_card(painter)
            draw_text(painter, box, self._reason, self.look.px(23), self.look.theme.soft_ink, wrap=True, align=CENTRE)
        else:
            self.draw(painter)
