"""Long numbers in full, to read or copy."""

from functools import partial

from PySide6.QtWidgets import QHBoxLayout, QPlainTextEdit, QWidget

from hanoi.core.numbers import digits, grouped
from hanoi.text import amounts
from hanoi.text.language import tr
from hanoi.ui.buttons import plain_label, text_button
from hanoi.ui.clipboard import copy
from hanoi.ui.dialogs.base import Dialog
from hanoi.ui.look import Look


def digits_view() -> QPlainTextEdit:
    view = QPlainTextEdit()
    view.setReadOnly(True)
    view.setTabChangesFocus(True)
    view.setMinimumHeight(1)
    return view


class DigitsDialog(Dialog):
    def __init__(self, numbers: list[tuple[str, int]], look: Look, parent: QWidget) -> None:
        lines = [1 + len(grouped(number)) // 60 for _, number in numbers]
        super().__init__(tr("Every digit"), "digitsDialog", look, parent, 820, 90 + sum(76 + 28 * n for n in lines))
        for (name, number), height in zip(numbers, lines, strict=True):
            heading, view, button = QHBoxLayout(), digits_view(), text_button(tr("Copy"), "copy")
            heading.addWidget(plain_label(name))
            heading.addWidget(plain_label(amounts.digit_count(number), "soft"), 1)
            heading.addWidget(button)
            view.setPlainText(grouped(number))
            view.setAccessibleName(name)
            button.clicked.connect(partial(copy, digits(number)))
            self.column.addLayout(heading)
            self.column.addWidget(view, height + 1)
        self.finish()
