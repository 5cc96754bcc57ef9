"""A message to read and close."""

from PySide6.QtWidgets import QWidget

from hanoi.ui.dialogs.base import Dialog
from hanoi.ui.dialogs.digits import digits_view
from hanoi.ui.widgets.buttons import plain_label
from hanoi.ui.widgets.look import Look


class MessageDialog(Dialog):
    def __init__(self, title: str, text: str, look: Look, parent: QWidget) -> None:
        super().__init__(title, "messageDialog", look, parent, 720, 200 + 28 * (len(text) // 50 + text.count("\n")))
        view = digits_view()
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
