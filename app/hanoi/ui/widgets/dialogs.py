"""The base of every dialog, and the two that only tell or ask something."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QApplication, QDialog, QHBoxLayout, QLabel, QPushButton, QVBoxLayout, QWidget

from hanoi.core.phrase import Problem
from hanoi.text.language import say, tr
from hanoi.ui.widgets.buttons import text_button
from hanoi.ui.widgets.fields import ValueField, plain_label, read_only_text
from hanoi.ui.widgets.layouts import scroll_area
from hanoi.ui.widgets.look import Look
from hanoi.ui.widgets.speech import announce
from hanoi.ui.widgets.touch import Touch


def main_window(widget: QWidget) -> QWidget:
    """The top window, under every dialog."""
    while above := widget.parentWidget():
        widget = above
    return widget


class _ErrorLabel(QLabel):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("error")
        self.setProperty("role", "error")
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(True)

    def setText(self, text: str, /) -> None:
        """Show the error and announce it: the focus is elsewhere, so a screen reader would not notice."""
        super().setText(text)
        announce(text)


class Dialog(QDialog):
    def __init__(self, title: str, name: str, look: Look, parent: QWidget, width: int, height: int = 0) -> None:
        super().__init__(parent.window())
        self.look = look
        self.setWindowTitle(title)
        self.setObjectName(name)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._frame, self._body = QVBoxLayout(self), QWidget()
        self._frame.setContentsMargins(look.px(18), look.margin(18), look.px(18), look.margin(18))
        self.column = QVBoxLayout(self._body)
        self.column.setContentsMargins(0, 0, 0, 0)
        for layout in (self._frame, self.column):
            layout.setSpacing(look.margin(10))
        self.error = _ErrorLabel()
        # The body scrolls where the window is short, so that the error and the buttons stay in sight.
        self._scroll = scroll_area(self._body)
        self._frame.addWidget(self._scroll, 1)
        self._frame.addWidget(self.error)
        self._wanted = QSize(look.px(width), look.px(height))
        self._room = main_window(parent).size() - QSize(30, look.margin(50))

    def open(self) -> None:
        self.ensurePolished()
        width = min(self._wanted.width(), self._room.width())
        inner = width - 2 * self.look.px(18)
        body = self.column.totalMinimumSize().height()
        if self.column.hasHeightForWidth():
            body = max(body, self.column.totalMinimumHeightForWidth(inner))
        around = self._frame.totalMinimumSize().height() - self._scroll.minimumSizeHint().height()
        around += max(0, self.error.heightForWidth(inner) - self.error.minimumSizeHint().height())
        self.resize(width, min(max(self._wanted.height(), body + around), self._room.height()))
        super().open()
        Touch(self, self.look)

    def finish(self, confirm: str = "", *others: QWidget) -> QPushButton:
        """Add the last row: other widgets on the left, then Cancel and the one that confirms, or just Close.

        Returns the one that Enter presses.
        """
        row = QHBoxLayout()
        for other in others:
            row.addWidget(other)
        row.addStretch()
        close = text_button(tr("Cancel") if confirm else tr("Close"), "cancel", run=self.reject)
        row.addWidget(close)
        main = text_button(confirm, "confirm") if confirm else close
        if confirm:
            main.clicked.connect(self.confirm)
            row.addWidget(main)
        self._frame.addLayout(row)
        main.setDefault(True)
        return main

    def add_text(self, text: str = "", role: str = "", name: str = "") -> QLabel:
        self.column.addWidget(label := plain_label(text, role, name, wraps=True))
        return label

    def apply(self) -> None:
        """Do what the dialog is for, or raise a Problem to keep it open."""

    def close_and(self, run: Callable[[], object]) -> None:
        self.accept()
        run()

    def take_what_is_typed(self) -> None:
        """A click on a button leaves the focus in a field, which hands its value over only on losing that."""
        if isinstance(self.focusWidget(), ValueField):
            self.setFocus()

    def confirm(self) -> None:
        self.take_what_is_typed()
        try:
            self.apply()
        except Problem as problem:
            self.error.setText(say(problem))
        else:
            self.accept()


class MessageDialog(Dialog):
    def __init__(self, title: str, text: str, look: Look, parent: QWidget) -> None:
        super().__init__(title, "messageDialog", look, parent, 720, 200 + 28 * (len(text) // 50 + text.count("\n")))
        view = read_only_text()
        view.setObjectName("message")
        view.setAccessibleName(title)
        view.setPlainText(text)
        view.setMinimumHeight(look.px(96))
        self.column.addWidget(view)
        self.finish()


class NoticeDialog(MessageDialog):
    """Good news, with its title in large type."""

    def __init__(self, title: str, text: str, look: Look, parent: QWidget) -> None:
        super().__init__(title, text, look, parent)
        self.column.insertWidget(0, plain_label(title, "large"))
        self._wanted += QSize(0, look.px(72))


Choice = tuple[str, Callable[[], object]]


class Question(Dialog):
    """A dialog with two choices. Enter takes the safe one, and the other stands apart."""

    def __init__(self, title: str, text: str, safe: Choice, other: Choice, look: Look, parent: QWidget) -> None:
        super().__init__(title, "questionDialog", look, parent, 720)
        self.add_text(text, name="question")
        self._chosen = safe[1]
        self.finish(safe[0], text_button(other[0], "otherwise", run=partial(self.close_and, other[1]))).setFocus()

    def apply(self) -> None:
        self.hide()
        self._chosen()


def show_problem(problem: Problem, look: Look, window: QWidget) -> None:
    MessageDialog(tr("That did not work"), say(problem), look, QApplication.activeModalWidget() or window).open()
