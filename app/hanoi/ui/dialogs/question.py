"""A question with two ways on, and Cancel."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from hanoi.ui.dialogs.base import Dialog
from hanoi.ui.widgets.buttons import plain_label, text_button
from hanoi.ui.widgets.look import Look

Choice = tuple[str, Callable[[], object]]


class Question(Dialog):
    """Enter takes the safe choice, and the other stands apart."""

    def __init__(self, title: str, text: str, safe: Choice, other: Choice, look: Look, parent: QWidget) -> None:
        super().__init__(title, "questionDialog", look, parent, 720)
        label, button = plain_label(text), text_button(other[0], "otherwise")
        label.setObjectName("question")
        label.setWordWrap(True)
        self.column.addWidget(label, 1)
        self._chosen = safe[1]
        button.clicked.connect(partial(self._choose, other[1]))
        self.finish(safe[0], button).setFocus()

    def _choose(self, run: Callable[[], object], _checked: bool = False) -> None:
        self.accept()
        run()

    def apply(self) -> None:
        self.hide()
        self._chosen()
