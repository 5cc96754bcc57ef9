"""What the dialogs share."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QDialog, QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from hanoi.core.phrase import Problem
from hanoi.text.language import say, tr
from hanoi.ui.widgets.buttons import plain_label, text_button
from hanoi.ui.widgets.look import Look


class Dialog(QDialog):
    def __init__(self, title: str, name: str, look: Look, parent: QWidget, width: int, height: int = 0) -> None:
        super().__init__(parent.window())
        self.look = look
        self.setWindowTitle(title)
        self.setObjectName(name)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(*[look.px(18)] * 4)
        self.column.setSpacing(look.px(10))
        self.error = plain_label(role="error")
        self.error.setObjectName("error")
        self.error.setWordWrap(True)
        room = parent.window().size()
        self.resize(min(look.px(width), room.width() - 30), min(look.px(height), room.height() - 50))

    def showEvent(self, event: QShowEvent) -> None:
        # Qt's least height for a dialog leaves out the extra lines of wrapped text.
        if self.column.hasHeightForWidth():
            self.resize(self.width(), max(self.height(), self.column.totalMinimumHeightForWidth(self.width())))
        super().showEvent(event)

    def finish(self, confirm: str = "", *others: QPushButton) -> QPushButton:
        """Add the last row: other buttons on the left, then Cancel and the one that confirms, or just Close.

        Returns the one that Enter presses.
        """
        row = QHBoxLayout()
        for button in others:
            row.addWidget(button)
        row.addStretch()
        close = text_button(tr("Cancel") if confirm else tr("Close"), "cancel")
        close.clicked.connect(self.reject)
        row.addWidget(close)
        main = text_button(confirm, "confirm") if confirm else close
        if confirm:
            main.clicked.connect(self._confirm)
            row.addWidget(main)
        self.column.addLayout(row)
        main.setDefault(True)
        return main

    def apply(self) -> None:
        """Do what the dialog is for, or raise a Problem to keep it open."""

    def _confirm(self) -> None:
        try:
            self.apply()
        except Problem as problem:
            self.error.setText(say(problem))
        else:
            self.accept()
