"""Digits for a board with no keyboard."""

from functools import partial

from PySide6.QtCore import QCoreApplication, QEvent, QPoint, QRect, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QLineEdit

from hanoi.text.language import tr
from hanoi.ui.widgets.buttons import on_click, text_button
from hanoi.ui.widgets.look import Look


class NumberPad(QFrame):
    def __init__(self, field: QLineEdit, look: Look) -> None:
        super().__init__(field, Qt.WindowType.Popup)
        self._field = field
        self.setObjectName("numberPad")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        grid = QGridLayout(self)
        grid.setSpacing(look.px(6))
        keys = [(digit, digit, digit, partial(field.insert, digit)) for digit in "1234567890"]
        keys.insert(-1, ("←", "Delete", tr("Delete"), partial(field.backspace)))
        keys.append(("✓", "Enter", tr("Done"), partial(self._enter)))
        for place, (text, name, title, press) in enumerate(keys):
            button = text_button(text, f"pad{name}", "key")
            button.setAccessibleName(title)
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            on_click(button, press)
            grid.addWidget(button, *divmod(place, 3))
        self.adjustSize()
        self.move(self._place())
        self.show()

    def _place(self) -> QPoint:
        """Where the pad goes: under the field, else above it, else beside it, but never over it."""
        field, room = (
            QRect(self._field.mapToGlobal(QPoint()), self._field.size()),
            self._field.screen().availableGeometry(),
        )
        left, top = field.left(), field.bottom() + 4
        if top + self.height() > room.bottom():
            top = field.top() - self.height() - 4
        if top < room.top():
            top = room.bottom() - self.height()
            left = field.left() - self.width() - 4 if field.left() - room.left() > self.width() else field.right() + 4
        return QPoint(min(left, room.right() - self.width()), top)

    def _enter(self) -> None:
        self.close()
        QCoreApplication.sendEvent(
            self._field, QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Return, Qt.KeyboardModifier.NoModifier)
        )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Close the pad and pass the key to the field, since a real keyboard has taken over."""
        self.close()
        QCoreApplication.sendEvent(self._field, event)
