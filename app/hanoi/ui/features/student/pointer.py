"""A hand that shows where to tap, for a child who can't yet read how."""

from collections.abc import Callable
from math import cos, pi

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QPainter, QPainterPath

from hanoi.core.puzzle.position import Move
from hanoi.scene.shapes import pen
from hanoi.state.board.board import Board
from hanoi.ui.frame.board_view import Canvas
from hanoi.ui.panels.base.view import View
from hanoi.ui.widgets.look import Look

_ROUND_MS = 3000
_SIDE, _TIP = 130, QPointF(55, 40)
_TAP = 0.35
"""Of a round, the share for each of the two taps. The rest is the way between them."""


def _hand() -> QPainterPath:
    """With the tip of its finger at the origin."""
    outline = QPainterPath()
    for x, y, width, height in (
        (-8, 0, 16, 56),
        (7, 26, 13, 30),
        (19, 29, 13, 28),
        (31, 33, 12, 26),
        (-20, 42, 22, 14),
    ):
        part = QPainterPath()
        part.addRoundedRect(QRectF(x, y, width, height), 7, 7)
        outline |= part
    palm = QPainterPath()
    palm.addRoundedRect(QRectF(-8, 40, 51, 42), 14, 14)
    return outline | palm


class Pointer(View):
    works_hidden = True

    def __init__(
        self, board: Board, canvas: Canvas, look: Look, move: Callable[[], Move | None], is_still: bool
    ) -> None:
        super().__init__(board, look, "pointer")
        self._canvas, self._move, self._is_still, self._hand = canvas, move, is_still, _hand()
        self._ripple, self._tip = 0.5, QPointF()
        self.setParent(canvas)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._round = QVariantAnimation(self, duration=_ROUND_MS, startValue=0.0, endValue=1.0)
        self._round.setLoopCount(-1)
        self._round.valueChanged.connect(self._place)
        canvas.board_scene.sceneRectChanged.connect(self.refresh, Qt.ConnectionType.QueuedConnection)
        self.refresh()

    def refresh(self) -> None:
        is_shown = self._move() is not None and self.board.hand.at is None
        if is_shown == self.isHidden() or not is_shown:
            self._round.stop()
            self.setVisible(is_shown)
        if is_shown and not self._is_still:
            self._round.start()
        self._place()

    def _place(self) -> None:
        if not (move := self._move()):
            return
        layout, share, position = self._canvas.board_scene.layout, self._round.currentValue(), self.model.step.position
        start, end = (
            QPointF(*layout.rest(peg, height))
            for peg, height in ((move.src, len(position[move.src]) - 1), (move.dst, len(position[move.dst])))
        )
        if self.board.hand.peg == move.src:
            along, self._ripple = 1.0, share * 3 % 1
        elif self._is_still:
            along = 0.0
        else:
            along = (1 - cos(pi * min(max((share - _TAP) / (1 - 2 * _TAP), 0), 1))) / 2
            self._ripple = share / _TAP if share < _TAP else max(0, (share - 1 + _TAP) / _TAP)
        # Off centre, so that the hand does not cover the disc's number.
        tip = start + (end - start) * along + QPointF(layout.disc_width(1) * 0.28, -layout.thickness * 0.3)
        side = self.look.px(_SIDE)
        self.setGeometry(QRect((tip - _TIP * self.look.unit).toPoint(), QSize(side, side)) & self._canvas.rect())
        self._tip = tip - QPointF(self.pos())
        self.update()

    def paint(self, painter: QPainter) -> None:
        painter.translate(self._tip)
        painter.scale(self.look.unit, self.look.unit)
        ripple = 0.5 if self._is_still else self._ripple
        if ripple:
            ring = QColor(self.look.theme.accent)
            ring.setAlphaF(1 - ripple**2)
            painter.setPen(pen(ring, 4))
            painter.drawEllipse(QPointF(), 10 + 26 * ripple, 10 + 26 * ripple)
        painter.setPen(pen("#1a2230", 2.5))
        painter.setBrush(QColor("#ffffff"))
        painter.drawPath(self._hand)
