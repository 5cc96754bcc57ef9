"""The open frames, outermost first. At a call, arrows carry the caller's values to their new names."""

from itertools import accumulate, zip_longest

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter

from hanoi.core.trace.passing import passed
from hanoi.core.trace.trace import Frame, Moment, MomentKind
from hanoi.scene.painting import windowed
from hanoi.scene.shapes import draw_arrow, fill_round
from hanoi.scene.typeset import CENTRE, RIGHT, Span, draw_text, fit
from hanoi.state.board.board import Board
from hanoi.text import moments
from hanoi.text.language import tr
from hanoi.ui.panels.trace.trace_view import SMALLEST_TYPE, TraceView
from hanoi.ui.widgets.look import Look

_PITCH, _ADVANCE = 1.26, 0.605
_ARROW_ROWS = 1.5
_LONG_STATE, _SHORT_STATE, _BARE_STATE = 11.5, 6.5, 1.5
"""The room for each wording of what a frame is doing, in letters of code."""


def _cells(frame: Frame) -> list[str]:
    return [moments.short(frame.node.name, 12), *(f"{name}={moments.short(value)}" for name, value in frame.values)]


class FramesView(TraceView):
    def __init__(self, board: Board, look: Look) -> None:
        super().__init__(board, look, "frames", tr("Frames"))
        self.boxes: dict[int, QRectF] = {}
        """Where each frame in sight was drawn, by its depth."""

    def show_moment(self) -> None:
        frames = self.moment.frames if self.moment else ()
        self.setAccessibleDescription("; ".join(map(moments.frame_words, frames)) or self.why_no_calls())

    def _chosen(self) -> int:
        return self.moment.frames.index(self.board.frame) if self.moment and self.board.frame else 0

    def paint(self, painter: QPainter) -> None:
        theme, px, moment = self.look.theme, self.look.px, self.moment
        box, self.boxes = self.paint_card(painter).adjusted(-px(2), -px(3), px(2), px(3)), {}
        if not (self.trace and moment and moment.frames):
            self.paint_words(painter, box, self.accessibleDescription())
            return
        count, least = len(moment.frames), max(px(15), SMALLEST_TYPE)
        given = passed(self.trace, moment) if moment.kind is MomentKind.CALL else {}
        # Rows keep one size while the stack grows, unless it gets very deep.
        wanted = max(count, min(self.trace.depth, 11))
        arrows = _ARROW_ROWS if self.model.stride == "line" or given else 0
        height = max(least * _PITCH, min(box.height() / (wanted + arrows), px(40)))
        room = max(3, int(box.height() / height - (arrows if given else 0) + 0.01))
        shown = windowed(count, room, count - 1, self._chosen(), 0, count - 2)
        rows = {depth: _cells(moment.frames[depth]) for depth in shown if depth is not None}
        size, lefts, state_left = self._columns(box, list(rows.values()), int(height / _PITCH), least)
        top = box.top()
        for place, depth in enumerate(shown):
            if given and depth == count - 1 and count - 2 in rows:
                gap = QRectF(box.left(), top, box.width(), max(0.0, min(height * arrows, box.bottom() - top - height)))
                self._paint_arrows(painter, gap, moment, given, lefts, size)
                top = gap.bottom()
            row = QRectF(box.left(), top, box.width(), height)
            top += height
            if depth is None:
                before = shown[place - 1] if place else -1
                after = shown[place + 1] if shown[place + 1 :] else count
                words = tr("⋮  {count:,} more frames", count=(after or 0) - (before or 0) - 1)
                draw_text(painter, row, words, max(size * 0.85, SMALLEST_TYPE), theme.soft_ink, align=CENTRE)
                continue
            self.boxes[depth], is_lit = row, depth == self._chosen()
            if is_lit:
                fill_round(painter, row.adjusted(-px(8), 0, px(8), 0), px(6), theme.tint)
            ink = theme.accent if is_lit else theme.ink
            for cell, left in zip(rows[depth], lefts, strict=False):
                if left is not None:
                    at = QRectF(left, row.top(), box.width(), height)
                    draw_text(painter, at, (Span(cell, bold=is_lit, code=True),), size, ink)
            if len(rows[depth]) > len(lefts):
                dots = QRectF(state_left - size * _ADVANCE, row.top(), size * _ADVANCE, height)
                draw_text(painter, dots, "…", size, ink)
            row = QRectF(state_left, row.top(), box.right() - state_left, height)
            small, states = max(size * 0.85, SMALLEST_TYPE), moments.frame_states(moment, moment.frames[depth])
            draw_text(painter, row, list(states), small, ink if is_lit else theme.soft_ink, align=RIGHT, least=small)

    def _columns(
        self, box: QRectF, rows: list[list[str]], largest: int, least: int
    ) -> tuple[int, list[float | None], float]:
        """The type size, each column's left edge, and where they end. To fit, it drops the name, then last values."""
        widths = [max(map(len, column)) + 1 for column in zip_longest(*rows, fillvalue="")]
        is_roomy = box.width() / ((sum(widths) + _LONG_STATE) * _ADVANCE) >= min(largest, self.look.px(21))
        state = _LONG_STATE if is_roomy and not self.look.presenting else _SHORT_STATE
        if box.width() / ((sum(widths) + state) * _ADVANCE) < min(largest, least * 1.15) and len(widths) > 1:
            widths[0] = 0
        size = max(least, min(largest, self.look.px(26), int(box.width() / ((sum(widths) + state) * _ADVANCE))))
        while len(widths) > 2 and (sum(widths) + _BARE_STATE) * size * _ADVANCE > box.width():
            widths.pop()
        edges = [box.left() + columns * size * _ADVANCE for columns in accumulate(widths, initial=0)]
        return size, [edge if width else None for edge, width in zip(edges, widths, strict=False)], edges[-1]

    def _paint_arrows(
        self,
        painter: QPainter,
        gap: QRectF,
        moment: Moment,
        given: dict[str, str],
        lefts: list[float | None],
        size: int,
    ) -> None:
        def places(frame: Frame) -> dict[str, float]:
            """The x of the middle of each of the frame's values, by name."""
            cells = zip(frame.values, _cells(frame)[1:], lefts[1:], strict=False)
            return {
                name: left + (len(name) + 1 + len(cell)) / 2 * size * _ADVANCE
                for (name, _), cell, left in cells
                if left is not None
            }

        theme, old, new = self.look.theme, places(moment.frames[-2]), places(moment.frames[-1])
        for name, expression in given.items():
            if name in new and expression in old:
                ink = theme.muted if expression == name else theme.accent
                start, end = QPointF(old[expression], gap.top()), QPointF(new[name], gap.bottom() - size * 0.25)
                draw_arrow(painter, [(start.x(), start.y()), (end.x(), end.y())], ink, size / 10)
            elif name in new and gap.height() >= SMALLEST_TYPE * _PITCH:
                text, small = moments.short(expression.replace(" ", ""), 5), max(size * 0.85, SMALLEST_TYPE)
                spans = (Span(text, bold=True, code=True),)
                width = fit(spans, gap, small).width
                at = QRectF(max(new[name] - width / 2, gap.left()), gap.top(), width + 1, gap.height())
                draw_text(painter, at, spans, small, theme.accent)

    def _inspect(self, depth: int) -> None:
        if self.moment and 0 <= depth < len(self.moment.frames):
            frame = self.moment.frames[depth]
            self.announce(f"{moments.frame_words(frame)}; {moments.frame_states(self.moment, frame)[0]}")
            self.board.inspect(None if frame is self.moment.frames[-1] else depth)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        y = event.position().y()
        self._inspect(next((depth for depth, box in self.boxes.items() if box.top() <= y < box.bottom()), -1))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if change := {Qt.Key.Key_Up.value: -1, Qt.Key.Key_Down.value: 1}.get(event.key()):
            self._inspect(self._chosen() + change)
        else:
            super().keyPressEvent(event)
