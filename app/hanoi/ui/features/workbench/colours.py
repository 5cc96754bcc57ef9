"""Colours the editor's text as the app's own listings are coloured."""

from collections.abc import Callable

from PySide6.QtCore import QTimer
from PySide6.QtGui import QColor, QSyntaxHighlighter, QTextDocument

from hanoi.files.kinds import CPP, PYTHON, C
from hanoi.scene.syntax import coloured
from hanoi.scene.theme import Theme
from hanoi.scene.typeset import Span

_LONGEST_WHOLE = 12_000
"""A longer text is coloured a line at a time, which is wrong only inside a string of several lines."""
_LEXERS = {PYTHON: "python", C: "c", CPP: "cpp"}
_LONGEST_LINE = 1000
_AFTER_TYPING_MS = 200


class Colours(QSyntaxHighlighter):
    def __init__(self, document: QTextDocument, theme: Theme, language: Callable[[], str]) -> None:
        super().__init__(document)
        self._theme, self._lines = theme, list[list[Span]]()
        self._source, self._language = "", language
        self._lexer = "python"
        self._timer = QTimer(self, singleShot=True, interval=_AFTER_TYPING_MS)
        self._timer.timeout.connect(self._colour_whole)
        document.contentsChanged.connect(self._timer.start)

    def _colour_whole(self) -> None:
        source, self._lexer = self.document().toPlainText(), _LEXERS.get(self._language(), "java")
        if source != self._source and len(source) <= _LONGEST_WHOLE:
            self._source, self._lines = source, coloured(source, self._lexer, self._theme)
            self.rehighlight()

    def highlightBlock(self, text: str) -> None:
        number, start = self.currentBlock().blockNumber(), 0
        spans = self._lines[number] if number < len(self._lines) else []
        if "".join(span.text for span in spans) != text:
            is_slow = len(text) > _LONGEST_LINE or number * 40 > _LONGEST_WHOLE * 2
            spans = [] if is_slow else coloured(text, self._lexer, self._theme)[0]
        for span in spans:
            length = len(span.text.encode("utf-16-le", "replace")) // 2
            if span.ink:
                self.setFormat(start, length, QColor(span.ink))
            start += length
