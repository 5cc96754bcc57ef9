"""What a program printed."""

from PySide6.QtWidgets import QPlainTextEdit, QWidget

from hanoi.text.language import tr
from hanoi.ui.widgets.buttons import named
from hanoi.ui.widgets.dialogs import Dialog
from hanoi.ui.widgets.look import Look

_LONGEST_OUTPUT = 40_000


class OutputDialog(Dialog):
    def __init__(self, output: bytes, look: Look, parent: QWidget) -> None:
        super().__init__(tr("What it printed"), "outputDialog", look, parent, 760, 560)
        text = output[:_LONGEST_OUTPUT].decode(errors="ignore") + ("\n…" if len(output) > _LONGEST_OUTPUT else "")
        view = named(QPlainTextEdit(text), "printed", self.windowTitle())
        view.setPlaceholderText(tr("It printed nothing."))
        view.setReadOnly(True)
        view.setTabChangesFocus(True)
        self.column.addWidget(view, 1)
        self.finish()
