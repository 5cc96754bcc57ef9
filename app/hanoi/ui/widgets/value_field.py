"""A field that shows one of the game's values and takes a new one."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QLineEdit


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
