"""The tree of calls, drawn as it grows. Its moves hang below it in the order in which they are made."""

from functools import cache
from typing import Literal

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter

from hanoi.core.numbers import brief
from hanoi.core.puzzle.position import PEG_NAMES
from hanoi.core.teach.hiding import Secret
from hanoi.core.trace.folding import NODE_WIDTH, Spot, TreeLayout, fold
from hanoi.core.trace.trace import Leaf, MomentKind, Node
from hanoi.scene.discs import colours_of
from hanoi.scene.shapes import draw_line, fill_rimmed, fill_round, pen
from hanoi.scene.theme import Theme, blend
from hanoi.scene.typeset import CENTRE, RIGHT, Text, draw_text, fit
from hanoi.state.board import stepping
from hanoi.state.board.board import Board
from hanoi.text import moments, recursion
from hanoi.text.language import tr
from hanoi.ui.panels.trace.trace_view import SMALLEST_TYPE, TraceView
from hanoi.ui.widgets.look import WOBBLE, Look

_State = Literal["ahead", "waiting", "running", "returned", "wrong"]
_THREE_DISCS, _FOUR_DISCS = 8, 16
"""The widths of those call trees, in moves."""
_THIN = 1
"""Qt strokes a line of one pixel many times faster than any wider."""
_Key = Qt.Key


@cache
def _colours(theme: Theme) -> dict[_State, tuple[str, str, str]]:
    """The fill, the rim and the ink for each state of a call."""
    return {
        "ahead": (theme.card, theme.muted, theme.soft_ink),
        "waiting": (theme.tint, theme.accent, theme.accent),
        "running": (theme.accent, theme.accent, theme.on_accent),
        "returned": (blend(theme.card, theme.good, 0.1).name(), theme.good, theme.good),
        "wrong": (blend(theme.card, theme.bad, 0.1).name(), theme.bad, theme.bad),
    }


class TreeView(TraceView):
    def __init__(self, board: Board, look: Look) -> None:
        super().__init__(board, look, "callTree", tr("Call tree"))
        self.boxes: list[tuple[Spot, QRectF]] = []
        """The calls and moves in sight, in the order in which they happen."""
        self.allow_tab_focus()
        self._folded: tuple[object, TreeLayout] | None = None
        self._cursor: int | None = None
        """The first moment of the call or move that the keyboard is on."""

    def _counts(self) -> list[str]:
        assert self.moment
        made, deepest = brief(self.moment.calls_made, 9), f"{self.moment.deepest:,}"
        return [tr("Calls made: {count}", count=made), tr("Greatest depth: {depth}", depth=deepest)]

    def show_moment(self) -> None:
        self._cursor, words = None, [self.why_no_calls()]
        if self.moment and self.moment.frames:
            words = [self._words(self.moment.frames[-1].node)]
        self.setAccessibleDescription("; ".join([*self._counts(), *words] if self.moment else words))

    def _state(self, part: Node | Leaf) -> _State:
        assert self.moment
        now, frames = self.moment.number, self.moment.frames
        if self.fault and self.fault.call == part.first:
            return "wrong"
        if now < part.first:
            return "ahead"
        if isinstance(part, Leaf):
            return "running" if now == part.first else "returned"
        if now > part.last or (now == part.last and self.moment.kind is MomentKind.RETURN):
            return "returned"
        return "running" if frames and frames[-1].node.first == part.first else "waiting"

    def _state_names(self) -> dict[_State, str]:
        names: dict[_State, str] = {"running": tr("running"), "waiting": tr("waiting"), "returned": tr("returned")}
        return names | {"ahead": tr("still to come"), "wrong": tr("wrong")}

    def _words(self, part: Node | Leaf) -> str:
        if isinstance(part, Leaf):
            return recursion.part_words(0, self.model.puzzle.rules.size(part.move.disc), part.move.src, part.move.dst)
        return f"{moments.signature(part)}: {self._state_names()[self._state(part)]}"

    def paint(self, painter: QPainter) -> None:
        theme, px, moment = self.look.theme, self.look.px, self.moment
        card, self.boxes = self.paint_card(painter), []
        if not (self.trace and moment and self.trace.parts(None)):
            self.paint_words(painter, card, self.why_no_calls())
            return
        small = max(px(17), SMALLEST_TYPE)
        head = QRectF(card.left(), card.top(), card.width(), small * 1.35)
        made, deepest = self._counts()
        used = draw_text(painter, head, deepest, small, theme.ink, align=RIGHT).width
        draw_text(painter, head.adjusted(0, 0, -used - px(8), 0), [made, ""], small, theme.ink, least=SMALLEST_TYPE)
        box = QRectF(card.left() - px(11), head.bottom() + px(2), card.width() + px(22), card.height() - head.height())
        if box.height() > px(290):
            box.setBottom(box.bottom() - head.height())
            self._paint_legend(painter, head.translated(0, card.height() - head.height()))
        slots = min(max(box.width() / px(40), _FOUR_DISCS), box.width() / (SMALLEST_TYPE * 2))
        levels = max(2, min(int(box.height() / px(56)), 6), min(4, int(box.height() / (SMALLEST_TYPE * 2) - 2.5)))
        if self.look.presenting:
            # Fewer calls are opened, so that the back row can read their labels.
            legible = self.window().height() / 32
            slots = max(_THREE_DISCS, min(slots, box.width() / (legible / 0.44)))
            levels = max(2, min(levels, int(box.height() / (legible / 0.33) - 1.2)))
        # The shape changes only with a call, a return or a move.
        shape = self.trace, moment.calls_made, len(moment.frames), moment.step, slots, levels
        if self._folded is None or self._folded[0] != shape:
            self._folded = shape, fold(self.trace, moment, slots, levels)
        self._paint_tree(painter, box, self._folded[1])

    def _paint_legend(self, painter: QPainter, row: QRectF) -> None:
        size = max(self.look.px(15), SMALLEST_TYPE)
        for state, name in list(self._state_names().items())[:4]:
            mark = QRectF(row.left(), row.center().y() - size * 0.5, size * 1.6, size)
            ink = self._paint_shape(painter, mark, state)
            draw_text(painter, mark, "✓" if state == "returned" else "", size * 0.8, ink, align=CENTRE)
            row.setLeft(mark.right() + size * 0.4)
            row.setLeft(row.left() + draw_text(painter, row, name, size, self.look.theme.soft_ink).width + size * 1.2)

    def _place(self, box: QRectF, layout: TreeLayout) -> tuple[list[QRectF], float, float]:
        """The box of each spot, the type size, and the top of the row of moves."""
        px, has_dots = self.look.px, any(spot.is_dot for spot in layout.spots)
        slot = min(box.width() / layout.width, px(76))
        rows = layout.levels + (0.55 if has_dots else 0) + (0.5 if layout.above else 0) + 1.15
        pitch = min(box.height() / rows, px(96))
        size = max(SMALLEST_TYPE, min(slot * 0.44, pitch * 0.33, px(24)))
        disc, tall = max(size * 1.25, min(slot * 0.62, pitch * 0.45)), min(pitch * 0.78, size * 2.75)
        left = box.center().x() - slot * layout.width / 2
        top = box.center().y() - pitch * (rows / 2 - (0.5 if layout.above else 0))
        floor = box.center().y() + pitch * rows / 2 - disc - size * 1.4
        boxes = []
        for spot in layout.spots:
            y, width, height = top + spot.level * pitch, min(slot * NODE_WIDTH - px(5), size * 6), tall
            if spot.is_dot:
                width = height = min(slot * 0.52, pitch * 0.36)
                y -= (pitch - tall) * 0.3
            elif not isinstance(spot.part, Node):
                y, width, height = floor, slot - px(4) if spot.part else slot, disc
                width = min(width, disc * 1.8)
            boxes.append(QRectF(left + spot.x * slot - width / 2, y, width, height))
        return boxes, size, floor

    def _paint_tree(self, painter: QPainter, box: QRectF, layout: TreeLayout) -> None:
        theme, (boxes, size, floor) = self.look.theme, self._place(box, layout)
        shows_ahead = self.board.may_show(Secret.WAY_AHEAD)
        drawn = [
            (spot, at, state)
            for spot, at in zip(layout.spots, boxes, strict=True)
            if (state := self._state(spot.part) if spot.part else "returned") != "ahead" or shows_ahead
        ]
        for spot, at, state in drawn:
            if spot.parent is not None and spot.part:
                start, is_open = boxes[spot.parent], state in ("running", "waiting")
                x = min(max(at.center().x(), start.left() + start.width() * 0.3), start.right() - start.width() * 0.3)
                ink = theme.accent if is_open else theme.muted if isinstance(spot.part, Node) else theme.track
                stroke = pen(ink, self.look.px(3) if is_open else _THIN, dashed=state == "ahead")
                draw_line(painter, [(x, start.bottom()), (at.center().x(), at.top())], stroke)
        if layout.above:
            words = tr("⋮  {count:,} more above", count=layout.above)
            at = QRectF(box.left(), boxes[0].top() - size * 1.4, box.width(), size * 1.3)
            draw_text(
                painter,
                at.translated(boxes[0].center().x() - at.center().x(), 0),
                words,
                size,
                theme.soft_ink,
                align=CENTRE,
            )
        for spot, at, state in drawn:
            if isinstance(spot.part, Node):
                self._paint_node(painter, at, spot, spot.part, state, size)
            elif spot.part:
                self._paint_move(painter, at, spot.part, state, size)
            if spot.is_folded or not spot.part:
                gap = QRectF(at.center().x() - size, floor, size * 2, size * 1.4)
                draw_text(painter, gap, "…", size, theme.soft_ink, align=CENTRE)
            if spot.part:
                self.boxes.append((spot, at))
                if self.hasFocus() and spot.part.first == self._cursor:
                    painter.setPen(pen(theme.ink, 3))
                    painter.setBrush(Qt.BrushStyle.NoBrush)
                    painter.drawRoundedRect(at.adjusted(-3, -3, 3, 3), size * 0.7, size * 0.7)

    def _paint_shape(self, painter: QPainter, box: QRectF, state: _State) -> str:
        """Paint the shape of a call or move in this state, and return the ink for its label."""
        (fill, rim, ink), radius = _colours(self.look.theme)[state], min(box.height() / 2, self.look.px(12))
        if state == "ahead":
            fill_round(painter, box, radius, fill, pen(rim, _THIN, dashed=True))
        else:
            fill_rimmed(painter, box, radius, fill, rim, 1.5)
        return ink

    def _paint_node(self, painter: QPainter, box: QRectF, spot: Spot, node: Node, state: _State, size: float) -> None:
        if spot.is_folded:
            self._paint_shape(painter, box.translated(0, size * 0.25), state if state != "running" else "waiting")
        ink, mark = self._paint_shape(painter, box, state), {"returned": "✓", "wrong": "✗"}.get(state, "")
        if state == "ahead":
            return
        if spot.is_dot:
            draw_text(painter, box, "0", box.height() * 0.8, ink, bold=True, align=CENTRE)
            return
        if tower := node.tower:
            name = next((name for name, value in node.arguments if value == str(tower.discs) and len(name) < 3), "n")
            one, two = f"{name}={tower.discs}", f"{PEG_NAMES[tower.src]}→{PEG_NAMES[tower.dst]}"
            fallback = f"{tower.discs} {two}"
        else:
            room = max(3, int(box.width() / (size * 0.56)))
            one = fallback = moments.short(node.name, room - (2 if mark else 0))
            two = moments.short(",".join(value for _, value in node.arguments), room)
        stacked = [f"{mark} {one}".strip() + (f"\n{two}" if two else ""), f"{mark}{one.rpartition('=')[2]}\n{two}"]
        wordings: list[Text] = (
            [*stacked, f"{mark}{fallback}", fallback]
            if box.height() >= size * 2.3
            else [f"{mark}{fallback}", fallback, two]
        )
        wordings += [moments.short(fallback, 5), mark or fallback[:1], ""]
        draw_text(painter, box.adjusted(2, 0, -2, 0), wordings, size, ink, bold=True, align=CENTRE, least=SMALLEST_TYPE)

    def _paint_move(self, painter: QPainter, box: QRectF, leaf: Leaf, state: _State, size: float) -> None:
        theme, puzzle, (disc, src, dst) = self.look.theme, self.model.puzzle, leaf.move
        if state == "ahead":
            self._paint_shape(painter, box, state)
            return
        colours = colours_of(disc, puzzle.rules, puzzle.sizes)
        rim = pen(theme.accent, 3) if state == "running" else pen(colours.edge, 1)
        fill_round(painter, box, box.height() / 2, colours.face, rim)
        label: list[Text] = [str(puzzle.rules.size(disc)), "•"]
        draw_text(painter, box, label, size, colours.ink, bold=True, align=CENTRE, least=SMALLEST_TYPE)
        under, small = (
            QRectF(box.left() - 1, box.bottom(), box.width() + 2, size * 1.4),
            max(size * 0.85, SMALLEST_TYPE),
        )
        # Every move gets the same sign: the longest that fits between the widest letters.
        signs = ("→", "›", "")
        sign = signs[fit([f"C{sign}D" for sign in signs], under, small, least=SMALLEST_TYPE).choice]
        ways: list[Text] = [f"{PEG_NAMES[src]}{between}{PEG_NAMES[dst]}" for between in (sign, "")]
        ink = theme.accent if state == "running" else theme.ink
        draw_text(painter, under, ways, small, ink, align=CENTRE, least=SMALLEST_TYPE)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Go to the nearest call or move, since a finger is wider than a small node."""
        at = event.position()

        def gap(box: QRectF) -> float:
            return max(box.left() - at.x(), at.x() - box.right(), box.top() - at.y(), at.y() - box.bottom())

        spot, box = min(self.boxes, key=lambda each: gap(each[1]), default=(None, None))
        if spot and spot.part and box and gap(box) <= WOBBLE:
            stepping.go_to(self.board, spot.part)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        parts = [spot.part for spot, _ in self.boxes if spot.part]
        frames = self.moment.frames if self.moment else ()
        first = self._cursor if self._cursor is not None else frames[-1].node.first if frames else 0
        place = next((place for place, part in enumerate(parts) if part.first == first), 0)
        callers = [at for at, part in enumerate(parts[:place]) if part.last >= first]
        moves = {_Key.Key_Left: place - 1, _Key.Key_Up: max(callers, default=place)}
        moves |= {_Key.Key_Down: place + 1, _Key.Key_Right: place + 1}
        if parts and event.key() in (_Key.Key_Return, _Key.Key_Enter, _Key.Key_Space):
            stepping.go_to(self.board, parts[place])
        elif parts and event.key() in moves:
            part = parts[max(0, min(moves[_Key(event.key())], len(parts) - 1))]
            self._cursor = part.first
            self.announce(self._words(part))
            self.update()
        else:
            super().keyPressEvent(event)
