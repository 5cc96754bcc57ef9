"""A function's lines as tiles: drag one to move it, and tap a gap to fill it."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QFontMetricsF, QKeyEvent, QMouseEvent, QPainter

from hanoi.core.teach.arranging import GAP, Arrangement, Line
from hanoi.files.kinds import PYTHON
from hanoi.scene.shapes import fill_round, pen
from hanoi.scene.syntax import coloured
from hanoi.scene.typeset import CENTRE, Span, draw_text, font
from hanoi.text.language import tr
from hanoi.ui.features.workbench.workbench import Workbench
from hanoi.ui.widgets.glyphs import paint_glyph
from hanoi.ui.widgets.look import WOBBLE, Look
from hanoi.ui.widgets.painted import Painted

_Key = Qt.Key
_STEPS = {_Key.Key_Up: -1, _Key.Key_Down: 1, _Key.Key_Left: -1, _Key.Key_Right: 1}
# In units of the type size.
_NUMBER, _GRIP, _FIXED_ROW, _LEAST_TILE, _MOST_TILE = 1.0, 1.3, 1.4, 1.6, 2.6


def _gap_width(line: Line, gap: int) -> int:
    """In characters. It holds the longest option, so that nothing moves when it is tapped."""
    return max(map(len, (GAP, *line.options[gap]))) + 1


def _columns(line: Line) -> int:
    return len("".join(line.pieces)) + sum(_gap_width(line, gap) for gap in range(len(line.options)))


class Tiles(Painted):
    def __init__(self, bench: Workbench, look: Look) -> None:
        super().__init__(look, "tiles", tr("Lines to arrange. Arrows choose, Shift+arrows move, Space fills a gap"))
        self._bench = bench
        self._shown = Arrangement((), (), ())
        self._place = self._gap = 0
        """Where the keys act."""
        self._pressed: QPointF | None = None
        self._dragged_to: float | None = None
        self.allow_tab_focus()
        self.follow(bench.changed, bench.loaded, bench.board.changed)

    def sizeHint(self) -> QSize:
        return QSize(1, 1)

    def touch_wobble(self) -> float:
        return self.look.px(WOBBLE) / 2

    def refresh(self) -> None:
        self._shown = self._bench.arranged or self._shown
        self._place = max(0, min(self._place, len(self._shown.lines) - 1))
        self.setAccessibleDescription("\n".join(line.text.strip() for line in self._shown.lines))
        self.update()

    # Where things are

    def _fixed(self) -> tuple[list[str], list[str]]:
        shown = self._shown
        return [line for line in shown.head if line.strip()], [line for line in shown.tail if line.strip()]

    def _type_size(self) -> int:
        px, lines, (head, tail) = self.look.px, self._shown.lines, self._fixed()
        columns = max((1, *map(len, (*head, *tail)), *map(_columns, lines)))
        across = (self.width() - px(28)) / (
            columns * QFontMetricsF(font(100, code=True)).horizontalAdvance("n") / 100 + 0.5
        )
        down = (self.height() - px(16)) / (len(head + tail) * _FIXED_ROW + max(1, len(lines)) * _LEAST_TILE)
        return max(2, int(min(across, down, px(30))))

    def _tile(self, place: int) -> QRectF:
        px, size, (head, tail) = self.look.px, self._type_size(), self._fixed()
        room = self.height() - px(16) - len(head + tail) * _FIXED_ROW * size
        height = min(room / max(1, len(self._shown.lines)), max(size * _MOST_TILE, self.look.target + px(8)))
        return QRectF(px(12), px(8) + len(head) * _FIXED_ROW * size + place * height, self.width() - px(24), height)

    def _parts(self, line: Line, tile: QRectF) -> tuple[list[QRectF], list[QRectF]]:
        """The boxes of a line's pieces of text, and of its gaps."""
        advance = QFontMetricsF(font(self._type_size(), code=True)).horizontalAdvance
        left, pieces, gaps = tile.left() + self.look.px(4), [], []
        for gap, piece in enumerate(line.pieces):
            pieces.append(QRectF(left, tile.top(), advance(piece) + 2, tile.height()))
            left += advance(piece)
            if gap < len(line.options):
                gaps.append(QRectF(left, tile.top(), advance("n") * _gap_width(line, gap), tile.height()))
                left = gaps[-1].right()
        return pieces, gaps

    def _place_at(self, y: float) -> int:
        first = self._tile(0)
        return max(0, min(int((y - first.top()) // first.height()), len(self._shown.lines) - 1))

    # Changing them

    def _move_to(self, place: int) -> None:
        if place != self._place and 0 <= place < len(self._shown.lines):
            moved, self._place = self._shown.moved(self._place, place), place
            self._bench.edit(moved.source)

    def _fill(self, gap: int) -> None:
        if gap < len(self._shown.lines[self._place].options):
            self._gap = gap
            self._bench.edit(self._shown.with_next(self._place, gap).source)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        place = self._place_at(event.position().y())
        if event.button() == Qt.MouseButton.LeftButton and self._tile(place).contains(event.position()):
            self._pressed, self._place = event.position(), place

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        y = event.position().y()
        if self._pressed and (self._dragged_to is not None or abs(y - self._pressed.y()) > self.look.px(WOBBLE)):
            self._dragged_to = y
            self._move_to(self._place_at(y))
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed, was_dragged, self._pressed, self._dragged_to = self._pressed, self._dragged_to is not None, None, None
        if pressed and not was_dragged:
            reach, (_, gaps) = (
                self._type_size() / 2,
                self._parts(self._shown.lines[self._place], self._tile(self._place)),
            )
            for gap, box in enumerate(gaps):
                if box.left() - reach <= pressed.x() < box.right() + reach:
                    self._fill(gap)
                    break
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, lines = _Key(event.key()), self._shown.lines
        if key in (_Key.Key_Up, _Key.Key_Down) and event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self._move_to(self._place + _STEPS[key])
        elif key in (_Key.Key_Up, _Key.Key_Down):
            self._place, self._gap = max(0, min(self._place + _STEPS[key], len(lines) - 1)), 0
        elif key in _STEPS:
            self._gap = max(0, min(self._gap + _STEPS[key], len(lines[self._place].options) - 1))
        elif key in (_Key.Key_Space, _Key.Key_Return, _Key.Key_Enter):
            self._fill(self._gap)
        else:
            event.ignore()
            return
        line = self._shown.lines[self._place]
        self.announce(f"{self._place + 1}. {line.text.strip()}" + (f" [{self._gap + 1}]" if line.options else ""))
        self.update()

    # Painting

    def _paint_code(self, painter: QPainter, box: QRectF, code: str) -> None:
        theme, language = self.look.theme, "python" if self._bench.language == PYTHON else "c"
        if code.strip():
            indent = QFontMetricsF(font(self._type_size(), code=True)).horizontalAdvance(code[: -len(code.lstrip())])
            box, code = box.adjusted(indent, 0, 0, 0), code.lstrip()
            draw_text(painter, box, tuple(coloured(code, language, theme)[0]), self._type_size(), theme.ink)

    def _paint_grip(self, painter: QPainter, box: QRectF, is_wrong: bool) -> None:
        theme, size = self.look.theme, self._type_size()
        if is_wrong:
            draw_text(painter, box, "✗", size, theme.bad, bold=True, align=CENTRE)
            return
        painter.save()
        painter.translate(box.center())
        painter.scale(size / 28, size / 28)
        paint_glyph(painter, "menu", theme.muted)
        painter.restore()

    def _paint_tile(self, painter: QPainter, place: int, tile: QRectF) -> None:
        theme, px, size, line = self.look.theme, self.look.px, self._type_size(), self._shown.lines[place]
        running, wrong = (number - len(self._shown.head) - 1 == place for number in self._bench.marked_lines)
        is_chosen = place == self._place and (self.hasFocus() or self._dragged_to is not None)
        rim = pen(theme.ink, 3) if is_chosen else pen(theme.bad, 3) if wrong else pen(theme.muted, 1)
        fill_round(painter, tile.adjusted(0, px(3), 0, -px(3)), px(9), theme.tint if running else theme.ground, rim)
        if line.text.startswith("   "):
            # The number, which the diagnosis refers to, and the grip stand in the line's indent.
            number = QRectF(tile.left() + px(4), tile.top(), size * _NUMBER, tile.height())
            grip = QRectF(number.right(), tile.top(), size * _GRIP, tile.height())
            draw_text(painter, number, str(len(self._shown.head) + place + 1), size * 0.8, theme.soft_ink, align=CENTRE)
            self._paint_grip(painter, grip, wrong)
        pieces, gaps = self._parts(line, tile)
        for piece, box in zip(line.pieces, pieces, strict=True):
            self._paint_code(painter, box, piece)
        for gap, (filled, box) in enumerate(zip(line.filled, gaps, strict=True)):
            box = QRectF(box.left(), box.center().y() - size * 0.68, box.width(), size * 1.36).adjusted(1, 0, -1, 0)
            width = 3.5 if is_chosen and self.hasFocus() and gap == self._gap else 1.5
            fill_round(painter, box, size * 0.3, theme.card, pen(theme.accent, width, dashed=filled == GAP))
            text = (Span("?" if filled == GAP else filled, bold=True, code=True),)
            draw_text(painter, box, text, size, theme.accent, align=CENTRE)

    def paint(self, painter: QPainter) -> None:
        self.paint_card(painter)
        (head, tail), count, height = self._fixed(), len(self._shown.lines), self._type_size() * _FIXED_ROW
        for lines, top in ((head, self._tile(0).top() - len(head) * height), (tail, self._tile(count).top())):
            for row, code in enumerate(lines):
                self._paint_code(painter, QRectF(self.look.px(16), top + row * height, self.width(), height), code)
        for place in sorted(range(count), key=lambda place: place == self._place):
            tile = self._tile(place)
            if place == self._place and self._dragged_to is not None:
                lowest, highest = self._tile(0).center().y(), self._tile(count - 1).center().y()
                tile.moveCenter(QPointF(tile.center().x(), min(max(self._dragged_to, lowest), highest)))
            self._paint_tile(painter, place, tile)
