"""A moment of confetti over the board, when the last disc of a game by hand lands."""

import random
from collections.abc import Callable
from math import sin

from PySide6.QtCore import QEvent, QObject, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QWidget

from hanoi.scene.shapes import fill_round
from hanoi.scene.theme import disc_colours
from hanoi.state.board.board import Board
from hanoi.ui.widgets.look import Look
from hanoi.ui.widgets.painted import Painted

_MS, _PIECES, _COLOURS = 1800, 70, 8


class Confetti(Painted):
    def __init__(self, over: QWidget, look: Look) -> None:
        super().__init__(look, "confetti")
        self.setParent(over)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.resize(over.size())
        self._pieces = [(random.random(), random.random(), random.random()) for _ in range(_PIECES)]
        self._fall = QVariantAnimation(self, duration=_MS, startValue=0.0, endValue=1.0)
        self._fall.valueChanged.connect(self.refresh)
        over.installEventFilter(self)
        self._fall.finished.connect(self.deleteLater)
        self._fall.start()
        self.show()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QResizeEvent):
            self.resize(event.size())
        return False

    def paint(self, painter: QPainter) -> None:
        share, px = self._fall.currentValue(), self.look.px
        painter.setOpacity(min(1.0, 4 * (1 - share)))
        for number, (across, lead, sway) in enumerate(self._pieces):
            x = self.width() * across + px(26) * sin(7 * (share + sway))
            y = self.height() * ((0.55 + 0.35 * sway) * share + 0.4 * lead - 0.35)
            painter.save()
            painter.translate(x, y)
            painter.rotate(900 * (sway - 0.5) * share + 360 * lead)
            piece = QRectF(-px(8), -px(4), px(16), px(8))
            fill_round(painter, piece, px(2), disc_colours(number % _COLOURS + 1, _COLOURS).face)
            painter.restore()


class Celebration(QObject):
    def __init__(self, board: Board, over: QWidget, look: Look, is_wanted: Callable[[], bool]) -> None:
        super().__init__(over)
        self._board, self._over, self._look, self._is_wanted = board, over, look, is_wanted
        self._landing: object = None
        """The timeline whose last move was last seen leaving the hand."""
        board.changed.connect(self._on_change)

    def _on_change(self) -> None:
        board, flight, timeline = self._board, self._board.clock.flight, self._board.model.timeline
        if flight:
            self._landing = timeline.last if flight.airborne.lifted and flight.lands_on == timeline.length else None
            return
        if self._landing is timeline.last and board.feedback.score and self._is_wanted():
            Confetti(self._over, self._look)
        self._landing = None
