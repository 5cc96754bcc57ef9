"""The base of what a tab shows."""

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QHBoxLayout, QLabel, QVBoxLayout, QWidget

from hanoi.scene.typeset import CENTRE, draw_text
from hanoi.state.classroom import Game
from hanoi.text.language import tr
from hanoi.ui.widgets.buttons import plain_label
from hanoi.ui.widgets.look import Look
from hanoi.ui.widgets.view import View


class Panel(View):
    """Where it does not apply, it shows the reason in place of its contents."""

    gives_away: tuple[str, ...] = ()
    """The answers that it can't be shown without."""

    def __init__(self, game: Game, look: Look, name: str) -> None:
        super().__init__(game, look, name)
        self._reason = ""
        self._body = QWidget()
        self.column, frame = QVBoxLayout(self._body), QVBoxLayout(self)
        for layout in (self.column, frame):
            layout.setContentsMargins(0, 0, 0, 0)
        frame.addWidget(self._body)

    def add_note(self, text: str = "") -> QLabel:
        note = plain_label(text, "soft")
        note.setWordWrap(True)
        self.column.addWidget(note)
        return note

    def add_row(self, *widgets: QWidget, stretch: int = 0) -> QHBoxLayout:
        row = QHBoxLayout()
        for widget in widgets:
            row.addWidget(widget)
        self.column.addLayout(row, stretch)
        return row

    def wanted_width(self) -> int:
        return 540

    def is_veiled(self) -> bool:
        return any(answer in self.game.hidden for answer in self.gives_away)

    def why_not(self) -> str:
        return ""

    def show_game(self) -> None:
        """Like `refresh`, but called only while the panel applies."""
        self.update()

    def draw(self, painter: QPainter) -> None:
        """Like `paint`, but called only while the panel applies."""

    def restyle(self) -> None:
        self.column.setSpacing(self.look.px(8))
        self.update()

    def refresh(self) -> None:
        reason = tr("This would give the answer away. Reveal it first.") if self.is_veiled() else self.why_not()
        if reason != self._reason:
            self._reason = reason
            self.setAccessibleDescription(reason)
            self._body.setVisible(not reason and self.column.count() > 0)
            self.update()
        if not reason:
            self.show_game()

    def paint(self, painter: QPainter) -> None:
        if self._reason:
            box = self.paint_card(painter)
            draw_text(painter, box, self._reason, self.look.px(23), self.look.theme.soft_ink, wrap=True, align=CENTRE)
        else:
            self.draw(painter)
