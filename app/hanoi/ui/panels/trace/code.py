"""The source, numbered and coloured, with the running line lit. Its type grows with its room, and it scrolls."""

from collections.abc import Iterator
from itertools import groupby
from unicodedata import east_asian_width

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QPainter, QWheelEvent

from hanoi.scene.shapes import fill_round, pen
from hanoi.scene.syntax import coloured
from hanoi.scene.theme import blend
from hanoi.scene.typeset import RIGHT, Span, draw_text
from hanoi.state.board.board import Board
from hanoi.text.language import tr
from hanoi.ui.panels.trace.trace_view import SMALLEST_TYPE, TraceView
from hanoi.ui.widgets.look import Look

PITCH = 1.3
"""The height of a row, as a multiple of the type size."""
_ADVANCE = 0.605
"""The width of a letter in the widest of the code fonts."""
_GUTTER = 3
_HANGING = 4


def _columns(text: str) -> int:
    return sum(1 + (east_asian_width(letter) in "WF") for letter in text)


def _wrapped(spans: list[Span], room: int) -> Iterator[tuple[Span, ...]]:
    """Break a long line into rows, after a space if it has one, and indent the later rows."""
    letters = [(letter, span.ink) for span in spans for letter in span.text]
    text = "".join(letter for letter, _ in letters)
    hanging = min(len(text) - len(text.lstrip()) + _HANGING, room // 2)
    while True:
        text, end = "".join(letter for letter, _ in letters[: room + 1]), room
        if _columns(text) > room:
            while _columns(text[:end]) > room:
                end -= 1
            end = text.rfind(" ", hanging + 1, end + 1) + 1 or end
        runs = groupby(letters[:end], lambda letter: letter[1])
        yield tuple(Span("".join(letter for letter, _ in run), ink=ink, code=True) for ink, run in runs)
        if not letters[end:]:
            return
        letters = [(" ", None)] * hanging + letters[end:]


def first_function(source: tuple[str, ...]) -> tuple[str, ...]:
    """The lines of a listing's first function. Its helpers come after it, and need not be in sight."""
    return source[: source.index("")] if "" in source else source


def fitting_size(source: tuple[str, ...], width: float, height: float) -> float:
    """The largest type size at which all the source fits in this room."""
    widest = max(map(_columns, source)) + _GUTTER
    return min(height / (len(source) * PITCH), width / (widest * _ADVANCE))


class CodeView(TraceView):
    copy_wanted = Signal()

    def __init__(self, board: Board, look: Look) -> None:
        super().__init__(board, look, "code", tr("Code"))
        self._top, self._follows = 0.0, True
        """The first row in sight, and whether that is still to be moved to the running line."""
        self._key: object = None
        self._rows: list[tuple[int, tuple[Span, ...]]] = []
        self._read = 0
        """The line that a screen reader was last told."""
        self.type_size = SMALLEST_TYPE

    def _line(self) -> int:
        return frame.line if (frame := self.board.frame) else self.moment.line if self.moment else 0

    def _text(self, line: int) -> str:
        return self.trace.source[line - 1].strip() if self.trace and 0 < line <= len(self.trace.source) else ""

    def show_moment(self) -> None:
        self._follows, self._read = True, self._line()
        self.setAccessibleDescription(self._text(self._line()))

    def _lay_out(self, box: QRectF) -> None:
        assert self.trace
        source, px = self.trace.source, self.look.px
        if (key := (source, box.size().toTuple(), self.look.theme, self.look.unit)) == self._key:
            return
        main = source if self.model.code.program(self.model.timeline) else first_function(source)
        fitting = min(fitting_size(main, box.width(), box.height()), px(32))
        self._key, self.type_size = key, max(int(fitting), px(15), SMALLEST_TYPE)
        room = max(int(box.width() / (self.type_size * _ADVANCE)) - _GUTTER, 12)
        lines = coloured("\n".join(source), self.trace.language, self.look.theme)
        self._rows = [(number, row) for number, spans in enumerate(lines, 1) for row in _wrapped(spans, room)]

    def paint(self, painter: QPainter) -> None:
        theme, px = self.look.theme, self.look.px
        box = self.paint_card(painter).adjusted(-px(9), -px(2), px(6), px(2))
        if self.trace is None or self.moment is None:
            return
        self._lay_out(box)
        size, line, fault = self.type_size, self._line(), self.fault
        room = max(1, min(len(self._rows), int(box.height() / (size * PITCH) + 0.01)))
        lit = [index for index, (number, _) in enumerate(self._rows) if number == line]
        if self._follows and lit and not self._top <= lit[0] <= lit[-1] < self._top + room:
            self._top = 0 if lit[-1] < room else lit[0] - room // 2
        self._top, self._follows = max(0.0, min(self._top, len(self._rows) - room)), False
        top, height, gutter = round(self._top), min(box.height() / room, size * 1.6), size * _ADVANCE * _GUTTER
        waiting = self.moment.frames[-2].line if self.moment.frames[1:] and self.board.inspected is None else 0
        for number, group in groupby(enumerate(self._rows[top : top + room]), lambda row: row[1][0]):
            rows = list(group)
            band = QRectF(box.left(), box.top() + rows[0][0] * height, box.width(), height * len(rows))
            is_wrong = fault is not None and number == fault.line
            if is_wrong:
                fill_round(painter, band, px(6), blend(theme.card, theme.bad, 0.12), pen(theme.bad, 2))
            elif number == line:
                fill_round(painter, band, px(6), theme.tint)
            elif number == waiting:
                fill_round(painter, band.adjusted(0, 1, 0, -1), px(6), theme.card, pen(theme.muted, 1, dashed=True))
            cell = QRectF(band.left(), band.top(), gutter - size * 0.5, height)
            ink = theme.accent if number == line else theme.soft_ink
            draw_text(
                painter, cell, str(number), max(size * 0.72, SMALLEST_TYPE), ink, bold=number == line, align=RIGHT
            )
            for place, (_, (_, spans)) in enumerate(rows):
                cell = QRectF(band.left() + gutter, band.top() + place * height, band.width(), height)
                marked = (span._replace(bold=number == line, ink=None if is_wrong else span.ink) for span in spans)
                draw_text(painter, cell, tuple(marked) or "", size, theme.bad if is_wrong else theme.ink)
        if room < len(self._rows):
            share = box.height() / len(self._rows)
            thumb = QRectF(box.right() + px(3), box.top() + top * share, px(4), room * share)
            fill_round(painter, thumb, px(2), theme.muted)

    def _scroll(self, rows: float) -> None:
        self._top += rows
        self.update()

    def swipe(self, by: QPointF) -> None:
        self._scroll(-by.y() / (self.type_size * PITCH))

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._scroll(-event.angleDelta().y() / 40)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        change = {Qt.Key.Key_Up.value: -1, Qt.Key.Key_Down.value: 1}.get(event.key())
        if event.matches(QKeySequence.StandardKey.Copy):
            self.copy_wanted.emit()
        elif change and self.trace:
            self._read = max(1, min(self._read + change, len(self.trace.source)))
            self.announce(f"{tr('line {line}', line=self._read)}: {self._text(self._read)}")
            self._scroll(change)
        else:
            super().keyPressEvent(event)
