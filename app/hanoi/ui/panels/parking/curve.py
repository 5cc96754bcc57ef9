"""The total against the number of discs parked, with its lowest point."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPainter

from hanoi.core.numbers import brief
from hanoi.core.solve.frame_stewart import parking_costs
from hanoi.scene.geometry import Point
from hanoi.scene.shapes import draw_line, fill_round, pen
from hanoi.scene.typeset import CENTRE, draw_text
from hanoi.state.board.board import Board
from hanoi.text import amounts
from hanoi.text.language import tr
from hanoi.ui.panels.base.view import View
from hanoi.ui.widgets.look import Look

_HIGHEST_SHOWN = 4
"""Totals over this many times the lowest are left out. Parking too few costs so much that the dip would look flat."""
_MOST_LABELS = 10


class Curve(View):
    def __init__(self, board: Board, look: Look) -> None:
        super().__init__(board, look, "parkingCurve", tr("Total"))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self._totals: dict[int, int] = {}
        self._plotted: object = None

    def still_state(self) -> object:
        return self._plotted

    def refresh(self) -> None:
        puzzle = self.model.puzzle
        if (plotted := (puzzle.discs, puzzle.pegs, self.model.timeline.parked)) == self._plotted or puzzle.discs < 2:
            return
        totals = {parked: 2 * parking + rest for parked, parking, rest in parking_costs(puzzle.discs, puzzle.pegs)}
        self._plotted, lowest = plotted, min(totals.values())
        self._totals = {parked: total for parked, total in totals.items() if total <= _HIGHEST_SHOWN * lowest}
        self.setAccessibleDescription(tr("Lowest: {moves}", moves=amounts.moves(lowest)))
        self.update()

    def point(self, parked: int) -> Point:
        px, totals = self.look.px, self._totals
        area = QRectF(self.rect()).adjusted(px(36), px(44), -px(36), -px(44))
        first, lowest = min(totals), min(totals.values())
        across = (parked - first) / (max(totals) - first) if len(totals) > 1 else 0.5
        up = (totals[parked] - lowest) / max(max(totals.values()) - lowest, 1)
        return area.left() + area.width() * across, area.bottom() - area.height() * up

    def paint(self, painter: QPainter) -> None:
        theme, px, box, totals = self.look.theme, self.look.px, self.paint_card(painter), self._totals
        if not totals:
            return
        best = min(totals, key=totals.__getitem__)
        title = QRectF(box.left(), box.top(), box.width(), px(24))
        draw_text(painter, title, tr("Total moves, by discs parked"), px(18), theme.soft_ink, align=CENTRE)
        draw_line(painter, list(map(self.point, totals)), pen(theme.accent, px(3)))
        stride = len(totals) // _MOST_LABELS + 1
        for parked, total in totals.items():
            (x, y), is_lowest = self.point(parked), total == totals[best]
            radius = px(8 if is_lowest else 5) if stride == 1 or parked == best else 0
            rim = pen(theme.ink, 3) if parked == self.model.timeline.parked else None
            fill_round(
                painter,
                QRectF(x - radius, y - radius, 2 * radius, 2 * radius),
                radius,
                theme.path if is_lowest else theme.accent,
                rim,
            )
            if (parked - best) % stride == 0:
                label = QRectF(x - px(26), box.bottom() - px(22), px(52), px(22))
                draw_text(painter, label, str(parked), px(18), theme.ink, bold=is_lowest, align=CENTRE)
        x, y = self.point(best)
        label = QRectF(0, y - px(42), px(200), px(28))
        label.moveLeft(min(max(x - label.width() / 2, 0), self.width() - label.width()))
        draw_text(painter, label, f"★ {brief(totals[best], 9)}", px(23), theme.ink, bold=True, align=CENTRE)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.board.watch_parking(
            min(self._totals, key=lambda parked: abs(self.point(parked)[0] - event.position().x()))
        )
