"""The box that takes a program's output. Its lines are numbered, since a refusal names them."""

from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QMimeData, QRectF, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QResizeEvent, QTextBlock, QTextCursor, QTextFormat
from PySide6.QtWidgets import QPlainTextEdit, QTextEdit, QWidget

from hanoi.core.phrase import Problem
from hanoi.files.disk import read_output
from hanoi.files.kinds import language_written_in
from hanoi.scene.painting import paint_on
from hanoi.scene.typeset import RIGHT, draw_text
from hanoi.state.checker import Source
from hanoi.text.language import tr
from hanoi.ui.frame.received import Received
from hanoi.ui.widgets.look import Look

_LONGEST_EDITED = 50_000


class _OutputLineNumbers(QWidget):
    def __init__(self, look: Look, parent: QWidget) -> None:
        super().__init__(parent)
        self._look = look
        self.lines: list[tuple[int, float, float]] = []
        """The number, top and height of each line in sight."""

    def paintEvent(self, event: QPaintEvent) -> None:
        paint_on(self, self._paint)

    def _paint(self, painter: QPainter) -> None:
        px, ink = self._look.px, self._look.theme.soft_ink
        for number, top, height in self.lines:
            if top >= 0 and top + height <= self.height():
                draw_text(painter, QRectF(0, top, self.width() - px(10), height), str(number), px(17), ink, align=RIGHT)


class OutputBox(QPlainTextEdit):
    """A very long text is only named: an editor would take minutes to lay it out."""

    tapped = Signal(int)
    given = Signal(object)
    """With what was pasted or dropped, if that is a whole text, files or a program."""

    def __init__(self, look: Look) -> None:
        super().__init__()
        self._look, self._numbers = look, _OutputLineNumbers(look, self)
        self._aside: tuple[Source, str] = "", ""
        self._only_names = False
        self.setTabChangesFocus(True)
        self.setMinimumHeight(1)
        self.setViewportMargins(look.px(52), 0, 0, 0)
        self.updateRequest.connect(self._number_lines)
        self.textChanged.connect(self._on_edit)

    @property
    def source(self) -> Source:
        """A file stays that file until its text is edited here."""
        return self._aside[0] if self.toPlainText() == self._aside[1] else self.toPlainText()

    @property
    def shows_its_lines(self) -> bool:
        return not self._only_names

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        cursor = self.textCursor()
        if cursor.block().text().strip() and not cursor.hasSelection():
            self._light(cursor.block())
            self.tapped.emit(cursor.blockNumber() + 1)

    def take(self, source: Source) -> None:
        text = source if isinstance(source, str) and len(source) <= _LONGEST_EDITED else None
        if isinstance(source, Path):
            with suppress(Problem):
                text = read_output(source, _LONGEST_EDITED) or None
        self.setPlainText(_named(source) if text is None else text)
        self._aside, self._only_names = (source, self.toPlainText()), text is None
        self.textChanged.emit()

    def _on_edit(self) -> None:
        self.setExtraSelections([])
        self._only_names = self._only_names and self.toPlainText() == self._aside[1]

    def mark_line(self, line: int) -> None:
        block = self.document().findBlockByNumber(line - 1)
        if block.isValid() and not self._only_names:
            self._light(block)
            self.setTextCursor(QTextCursor(block))
            self.centerCursor()

    def _light(self, block: QTextBlock) -> None:
        mark = QTextEdit.ExtraSelection()
        mark.cursor = QTextCursor(block)
        mark.format.setBackground(QColor(self._look.theme.tint))
        mark.format.setProperty(QTextFormat.Property.FullWidthSelection, True)
        self.setExtraSelections([mark])

    def _number_lines(self) -> None:
        block, lines = self.firstVisibleBlock(), []
        while block.isValid() and not (self._only_names or self.document().isEmpty()):
            top = self.blockBoundingGeometry(block).translated(self.contentOffset()).top()
            if top > self.viewport().height():
                break
            if (first := block.layout().lineAt(0)).isValid():
                lines.append((block.blockNumber() + 1, top, first.height()))
            block = block.next()
        if lines != self._numbers.lines:
            self._numbers.lines = lines
            self._numbers.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        view, width = self.viewport().geometry(), self.viewportMargins().left()
        self._numbers.setGeometry(view.left() - width, view.top(), width, view.height())
        self._number_lines()

    def canInsertFromMimeData(self, source: QMimeData) -> bool:
        return source.hasText() or source.hasUrls()

    def insertFromMimeData(self, source: QMimeData) -> None:
        is_whole = self.toPlainText().strip() in ("", self.textCursor().selection().toPlainText().strip())
        paths, text = given = Received.of(source)
        if paths or is_whole or len(text) > _LONGEST_EDITED or self._only_names or language_written_in(text):
            self.given.emit(given)
        else:
            self.insertPlainText(text)


def _named(source: Source) -> str:
    if isinstance(source, str):
        return tr("({count:,} characters of pasted text)", count=len(source))
    return source.name or str(source)
