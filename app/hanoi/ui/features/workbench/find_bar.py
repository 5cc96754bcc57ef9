"""Find and replace, under the editor."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QTextCursor, QTextDocument
from PySide6.QtWidgets import QGridLayout, QLineEdit, QPlainTextEdit, QWidget

from hanoi.text.language import tr
from hanoi.ui.widgets.buttons import named, text_button
from hanoi.ui.widgets.fields import plain_label

_Flag = QTextDocument.FindFlag


class FindBar(QWidget):
    def __init__(self, editor: QPlainTextEdit) -> None:
        super().__init__()
        self._editor, self._count = editor, plain_label(role="soft", name="matches")
        self._wanted = named(QLineEdit(placeholderText=tr("Find")), "findText", tr("Find"))
        self._instead = named(QLineEdit(placeholderText=tr("Replace with")), "replaceText", tr("Replace with"))
        self._words = text_button(tr("Whole word"), "wholeWord", "side")
        self._words.setCheckable(True)
        close = named(text_button("×", "", "side", run=self.dismiss), "closeFind", tr("Close"))
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setColumnStretch(0, 1)
        rows = (
            (self._wanted, text_button(tr("Next"), "findNext", "side", run=self._next), self._words, close),
            (
                self._instead,
                text_button(tr("Replace"), "replaceOne", "side", run=self._replace),
                text_button(tr("Replace all"), "replaceAll", "side", run=self._replace_all),
                self._count,
            ),
        )
        for row, parts in enumerate(rows):
            for column, part in enumerate(parts):
                grid.addWidget(part, row, column)
        self.setTabOrder(self._wanted, self._instead)
        self._count.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._wanted.returnPressed.connect(self._next)
        self._instead.returnPressed.connect(self._replace)
        for signal in (self._wanted.textChanged, self._words.toggled):
            signal.connect(self._find_here)
        self.hide()

    def open(self) -> None:
        if selected := self._editor.textCursor().selectedText():
            self._wanted.setText(selected.partition("\u2029")[0])
        self.show()
        self._wanted.selectAll()
        self._wanted.setFocus()

    def dismiss(self) -> None:
        self._editor.setFocus()
        self.hide()

    def _matches(self) -> list[QTextCursor]:
        flags = _Flag.FindCaseSensitively | (_Flag.FindWholeWords if self._words.isChecked() else _Flag(0))
        document, found = self._editor.document(), list[QTextCursor]()
        while not (
            match := document.find(self._wanted.text(), found[-1].selectionEnd() if found else 0, flags)
        ).isNull():
            found.append(match)
        return found

    def _select_from(self, place: int) -> None:
        """After the last match comes the first."""
        matches = self._matches()
        self._count.setText(str(len(matches)) if self._wanted.text() else "")
        if match := next((each for each in matches if each.selectionStart() >= place), matches[0] if matches else None):
            self._editor.setTextCursor(match)

    def _find_here(self) -> None:
        self._select_from(self._editor.textCursor().selectionStart())

    def _next(self) -> None:
        self._select_from(self._editor.textCursor().selectionEnd())

    def _replace(self) -> None:
        if (cursor := self._editor.textCursor()) in self._matches():
            cursor.insertText(self._instead.text())
        self._next()

    def _replace_all(self) -> None:
        whole = self._editor.textCursor()
        whole.beginEditBlock()
        for match in reversed(self._matches()):
            match.insertText(self._instead.text())
        whole.endEditBlock()
        self._find_here()
