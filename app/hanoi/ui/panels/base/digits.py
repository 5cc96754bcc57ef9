"""Long numbers in full, to read or copy."""

from functools import partial

from PySide6.QtWidgets import QGridLayout, QWidget

from hanoi.core.numbers import digits, grouped
from hanoi.text import amounts
from hanoi.text.language import tr
from hanoi.ui.widgets.buttons import named, on_click, text_button
from hanoi.ui.widgets.clipboard import copy
from hanoi.ui.widgets.dialogs import Dialog
from hanoi.ui.widgets.fields import plain_label, read_only_text
from hanoi.ui.widgets.look import Look


class DigitsDialog(Dialog):
    def __init__(self, numbers: list[tuple[str, int]], look: Look, parent: QWidget) -> None:
        lines = [1 + len(grouped(number)) // 44 for _, number in numbers]
        super().__init__(tr("Every digit"), "digitsDialog", look, parent, 1040, 90 + sum(44 + 44 * n for n in lines))
        grid = QGridLayout()
        for row, (name, number) in enumerate(numbers):
            label = plain_label(f"{name}\n{amounts.digit_count(number)}", wraps=True)
            view, button = read_only_text(), text_button(tr("Copy"), "copy")
            named(view, "countDigits", name)
            view.setPlainText(grouped(number))
            view.setMinimumHeight(look.px(76))
            on_click(button, partial(copy, digits(number)))
            for column, widget in enumerate((label, view, button)):
                grid.addWidget(widget, row, column)
            grid.setRowStretch(row, lines[row])
        self.column.addLayout(grid)
        self.finish()
