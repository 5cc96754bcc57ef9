"""The program screen's two dialogs."""

from PySide6.QtWidgets import QPlainTextEdit, QWidget

from hanoi.text.language import tr
from hanoi.ui.features.workbench.workbench import Workbench
from hanoi.ui.widgets.buttons import named
from hanoi.ui.widgets.dialogs import Dialog
from hanoi.ui.widgets.fields import plain_label
from hanoi.ui.widgets.look import Look

_LONGEST_OUTPUT = 40_000


class ForeignCodeDialog(Dialog):
    def __init__(self, bench: Workbench, look: Look, parent: QWidget) -> None:
        super().__init__(tr("Run someone else's code?"), "foreignCodeDialog", look, parent, 680)
        self._bench = bench
        label = plain_label(
            tr(
                "This code came in a file that was not written here. Like any program, it can read, change or delete "
                "your files. Run it only if you have read it, or trust whoever sent it."
            )
        )
        label.setObjectName("question")
        label.setWordWrap(True)
        self.column.addWidget(label, 1)
        self.finish(tr("Run it")).setFocus()

    def apply(self) -> None:
        self._bench.allow()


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
