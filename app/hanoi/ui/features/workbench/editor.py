"""The code, to write in and to watch: line numbers, colours, the running line and the line at fault."""

from collections.abc import Callable
from math import ceil

from PySide6.QtCore import QEvent, QMimeData, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QResizeEvent, QTextBlock, QTextCursor, QWheelEvent
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from hanoi.files.kinds import PYTHON, language_written_in, looks_like_output
from hanoi.scene.painting import paint_on
from hanoi.scene.shapes import fill_round, pen
from hanoi.scene.theme import blend
from hanoi.scene.typeset import RIGHT, code_font_rule, draw_text
from hanoi.text.language import tr
from hanoi.ui.features.workbench import indenting
from hanoi.ui.features.workbench.colours import Colours
from hanoi.ui.features.workbench.stubs import STUBS
from hanoi.ui.features.workbench.workbench import Workbench
from hanoi.ui.frame.received import Received, local_files
from hanoi.ui.widgets.buttons import named
from hanoi.ui.widgets.look import Look

_Key = Qt.Key
_ADVANCE, _PITCH = 0.605, 1.22
_SMALLEST_TYPE = 13
_ZOOM_STEP, _ZOOMS = 1.15, range(-4, 9)
_USUAL_COLUMNS, _USUAL_LINES = 32, 9


class _LineNumbers(QWidget):
    def __init__(self, editor: QPlainTextEdit, look: Look) -> None:
        super().__init__(editor)
        self._look = look
        self.rows: list[tuple[int, QRectF]] = []
        self.running = self.wrong = 0
        self.type_size = _SMALLEST_TYPE

    def _paint(self, painter: QPainter) -> None:
        theme = self._look.theme
        for number, box in self.rows:
            ink = {self.running: theme.accent, self.wrong: theme.bad}.get(number, theme.soft_ink)
            cell = QRectF(0, box.top(), self.width() - self.type_size * 0.4, min(box.height(), self.type_size * 1.3))
            if cell.bottom() > self.height():
                break
            size, is_marked = max(self.type_size * 0.72, _SMALLEST_TYPE), number in (self.running, self.wrong)
            text = f"✗{number}" if number == self.wrong else str(number)
            draw_text(painter, cell, [text, str(number)], size, ink, bold=is_marked, align=RIGHT, least=size)

    def paintEvent(self, event: QPaintEvent) -> None:
        paint_on(self, self._paint)


class Editor(QPlainTextEdit):
    given = Signal(object)
    """With what was pasted, if that is a program's output and may be checked."""

    def __init__(self, workbench: Workbench, look: Look, takes_output: Callable[[], bool], is_on_stage: bool) -> None:
        super().__init__()
        self._takes_output, self._is_on_stage = takes_output, is_on_stage
        self._bench, self._look, self._numbers = workbench, look, _LineNumbers(self, look)
        self._styled: object = None
        named(self, "editor", tr("Your program. F2 edits it, and Esc leaves it"))
        self.setInputMethodHints(Qt.InputMethodHint.ImhPreferLatin | Qt.InputMethodHint.ImhNoAutoUppercase)
        self.setMinimumHeight(1)
        # Tab indents here, so a walk round the screen by Tab must not end in it. F2 comes here.
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        Colours(self.document(), look.theme, lambda: workbench.language)
        self._load()
        self.textChanged.connect(self._on_edit)
        workbench.loaded.connect(self._load)
        workbench.changed.connect(self._follow_source)
        workbench.board.changed.connect(self._mark)
        look.changed.connect(self._fit_type)

    @property
    def source(self) -> str:
        """As it is: `toPlainText` would turn a no-break space into a space, and hide what Python refuses."""
        return self.document().toRawText().replace("\u2029", "\n")

    def _load(self) -> None:
        self.setPlainText(self._bench.program.source)
        self._fit_type()
        self._mark()

    def _on_edit(self) -> None:
        self._bench.edit(self.source)
        self._fit_type()

    def _follow_source(self) -> None:
        """Code from a file comes as one edit, which undo takes back."""
        if (source := self._bench.program.source) != self.source:
            place, scrolled, cursor = self.textCursor().position(), self.verticalScrollBar().value(), self.textCursor()
            self.blockSignals(True)
            cursor.select(QTextCursor.SelectionType.Document)
            cursor.insertText(source)
            self.blockSignals(False)
            cursor.setPosition(min(place, cursor.position()))
            self.setTextCursor(cursor)
            self.verticalScrollBar().setValue(scrolled)
            self._fit_type()
        self._mark()

    def _mark(self) -> None:
        marks, numbers = self._bench.marked_lines, self._numbers
        line = marks[1] if marks[1] and self._bench.runner.is_at_fault else marks[0]
        self.setAccessibleDescription(self._block(line).text().strip() if line else "")
        if marks != (numbers.running, numbers.wrong):
            numbers.running, numbers.wrong = marks
            self._bring_into_sight(line)
            self.viewport().update()

    def _block(self, line: int) -> QTextBlock:
        return self.document().findBlockByNumber(line - 1)

    def _bring_into_sight(self, line: int) -> None:
        if line and (block := self._block(line)).isValid():
            box = self.blockBoundingGeometry(block).translated(self.contentOffset())
            if box.top() < 0 or box.bottom() > self.viewport().height() or box.isEmpty():
                bar = self.verticalScrollBar()
                bar.setValue(block.firstLineNumber() - bar.pageStep() // 2)

    def go_to(self, line: int) -> None:
        if (block := self._block(line)).isValid():
            cursor = QTextCursor(block)
            cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock)
            self.setTextCursor(cursor)

    def _fit_type(self) -> None:
        """As large as lets a short program be seen whole. It changes in few steps, so that typing is calm."""
        px, lines = self._look.px, self.source.expandtabs(indenting.WIDTH).split("\n")
        columns = -(-max(_USUAL_COLUMNS, *map(len, lines)) // 4) * 4 + 4
        rows = -(-max(_USUAL_LINES, len(lines) - 1) // 3) * 3
        least = px(16)
        if self._is_on_stage:
            columns, rows, least = max(map(len, lines)) + 4, max(1, len(lines) - 1), ceil(self.window().height() / 30)
        fitting = min((self.width() - px(30)) / (columns * _ADVANCE), (self.height() - px(16)) / (rows * _PITCH))
        size = max(_SMALLEST_TYPE, least, min(int(fitting), px(26)))
        size = max(_SMALLEST_TYPE, round(size * _ZOOM_STEP**self._bench.zoom))
        gutter = round(size * _ADVANCE * (max(2, len(str(len(lines)))) + 1.4))
        if (size, gutter) != self._styled:
            self._styled, self._numbers.type_size = (size, gutter), size
            plain = f"Editor {{ {code_font_rule()} font-size: {size}px; padding: 5px; }}"
            self.setStyleSheet(plain + " Editor:focus { padding: 3px; }")
            self.setTabStopDistance(size * _ADVANCE * indenting.WIDTH)
            self.setViewportMargins(gutter, 0, 0, 0)
        room = self.viewport().geometry()
        self._numbers.setGeometry(room.left() - gutter, room.top(), gutter, room.height())

    def zoom(self, steps: int) -> None:
        """With 0 it fits again."""
        self._bench.zoom = min(max(self._bench.zoom + steps, _ZOOMS[0]), _ZOOMS[-1]) if steps else 0
        self._fit_type()

    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier and event.angleDelta().y():
            self.zoom(1 if event.angleDelta().y() > 0 else -1)
        else:
            super().wheelEvent(event)

    def toggle_comment(self) -> None:
        indenting.toggle_comment(self.textCursor(), "#" if self._bench.language == PYTHON else "//")

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_type()

    def _paint_bands(self, painter: QPainter) -> None:
        theme, radius = self._look.theme, self._look.px(6)
        for number, box in self._numbers.rows:
            band = QRectF(1, box.top(), self.viewport().width() - 2, box.height())
            if number == self._numbers.running:
                fill_round(painter, band, radius, theme.tint)
            if number == self._numbers.wrong:
                is_there = self._bench.runner.is_at_fault or number == self._numbers.running
                fill = blend(theme.card, theme.bad, 0.12 if is_there else 0)
                fill_round(painter, band, radius, fill, pen(theme.bad, 2 if is_there else 1, dashed=not is_there))

    def paintEvent(self, event: QPaintEvent) -> None:
        block, rows = self.firstVisibleBlock(), []
        while block.isValid():
            box = self.blockBoundingGeometry(block).translated(self.contentOffset())
            if box.top() > self.viewport().height():
                break
            rows.append((block.blockNumber() + 1, box))
            block = block.next()
        self._numbers.rows = rows
        self._numbers.update()
        paint_on(self.viewport(), self._paint_bands)
        super().paintEvent(event)

    def canInsertFromMimeData(self, source: QMimeData) -> bool:
        """A dropped file is for the screen to open."""
        return source.hasText() and not local_files(source)

    def insertFromMimeData(self, source: QMimeData) -> None:
        text = (given := Received.of(source)).code
        if self._takes_output() and looks_like_output(text) and not language_written_in(text):
            self.given.emit(given)
            return
        if self._bench.is_untouched and self.source in STUBS.values() and language_written_in(text):
            self.selectAll()
        self.insertPlainText(text)

    def event(self, event: QEvent) -> bool:
        is_escape = isinstance(event, QKeyEvent) and event.key() == _Key.Key_Escape
        if is_escape and event.type() == QEvent.Type.ShortcutOverride:
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, cursor = event.key(), self.textCursor()
        if key == _Key.Key_Escape:
            self.window().setFocus()
        elif key in (_Key.Key_Return, _Key.Key_Enter):
            indenting.new_line(cursor, self._bench.language == PYTHON)
            self.ensureCursorVisible()
        elif key in (_Key.Key_Tab, _Key.Key_Backtab):
            indenting.shift(cursor, key == _Key.Key_Tab)
        elif event.text() == "}" and self._bench.language != PYTHON:
            indenting.back_a_level(cursor)
            cursor.insertText("}")
        elif key != _Key.Key_Backspace or event.modifiers() or not indenting.back_a_level(cursor):
            super().keyPressEvent(event)
