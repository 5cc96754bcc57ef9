"""Labels and fields for text and numbers."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QAction, QFocusEvent, QKeyEvent, QPainter
from PySide6.QtWidgets import QHBoxLayout, QLabel, QLineEdit, QPlainTextEdit, QSizePolicy

from hanoi.scene.shapes import fill_round, pen
from hanoi.ui.widgets.buttons import IconButton
from hanoi.ui.widgets.layouts import flush
from hanoi.ui.widgets.look import Look
from hanoi.ui.widgets.painted import Painted


def plain_label(text: str = "", role: str = "", name: str = "", wraps: bool = False) -> QLabel:
    label = QLabel(text, wordWrap=wraps)
    label.setObjectName(name)
    label.setTextFormat(Qt.TextFormat.PlainText)
    label.setProperty("role", role)
    return label


def number_field(text: str = "") -> QLineEdit:
    """A field for a number. A tap on it brings up the number pad."""
    field = QLineEdit(text)
    field.setInputMethodHints(Qt.InputMethodHint.ImhPreferNumbers)
    return field


def read_only_text() -> QPlainTextEdit:
    view = QPlainTextEdit()
    view.setReadOnly(True)
    view.setTabChangesFocus(True)
    view.setMinimumHeight(1)
    return view


class ValueField(QLineEdit):
    """Hands over what was typed on Enter or on leaving, and then shows the true value again."""

    def __init__(self, shown: Callable[[], str], entered: Callable[[str], None], may_be_empty: bool = False) -> None:
        super().__init__()
        self._shown, self._entered, self._may_be_empty = shown, entered, may_be_empty
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setInputMethodHints(Qt.InputMethodHint.ImhPreferNumbers)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)

    def show_value(self) -> None:
        self.setText(self._shown())

    def mouseReleaseEvent(self, event: object) -> None:
        if not self.isModified():
            self.selectAll()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() == Qt.FocusReason.PopupFocusReason:
            return
        typed = self.text().strip()
        self.show_value()
        if (typed or self._may_be_empty) and typed != self.text():
            self._entered(typed)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.window().setFocus()
        elif event.key() == Qt.Key.Key_Escape:
            self.show_value()
            self.window().setFocus()
        else:
            super().keyPressEvent(event)
            # A letter that was typed here must not go on to pick up a disc.
            event.accept()


class Stepper(Painted):
    def __init__(self, look: Look, field: ValueField, less: QAction, more: QAction, digits: int) -> None:
        super().__init__(look)
        self._field, self._digits = field, digits
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        field.setProperty("role", "value")
        row = flush(QHBoxLayout(self))
        for widget in (IconButton(look, "minus", "bare", less), field, IconButton(look, "plus", "bare", more)):
            row.addWidget(widget)
        field.show_value()

    def restyle(self) -> None:
        self._field.setFixedWidth(max(self.look.target, self.look.px(13 * self._digits + 10)))

    def still_state(self) -> object:
        return ()

    def paint(self, painter: QPainter) -> None:
        theme, box = self.look.theme, QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5)
        fill_round(painter, box, self.look.px(10), theme.ground, pen(theme.rim, 1))
