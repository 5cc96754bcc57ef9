"""The timeline and the speed slider. QSlider stops at 2³¹, so these do their own arithmetic."""

from fractions import Fraction

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter

from hanoi.core.history.legs import Leg
from hanoi.core.teach.hiding import Secret
from hanoi.scene.discs import colours_of
from hanoi.scene.shapes import fill_round, pen
from hanoi.scene.theme import blend
from hanoi.scene.typeset import CENTRE, draw_text
from hanoi.state.board import speeds
from hanoi.state.board.board import Board
from hanoi.text.language import tr
from hanoi.ui.panels.base.view import View
from hanoi.ui.widgets.look import Look


class _Slider(View):
    def __init__(self, board: Board, look: Look, name: str, title: str) -> None:
        super().__init__(board, look, name, title)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def extent(self) -> tuple[int, int]:
        """The value and the highest value."""
        raise NotImplementedError

    def choose(self, value: int) -> None:
        raise NotImplementedError

    def restyle(self) -> None:
        self.setMinimumHeight(self.look.px(54 if self.look.is_short else 60))

    def groove(self) -> QRectF:
        px = self.look.px
        return QRectF(px(14), self.height() / 2 - px(4), self.width() - 2 * px(14), px(8))

    def x_of(self, value: int) -> float:
        return self.groove().left() + self.groove().width() * (value / max(self.extent()[1], 1))

    def paint(self, painter: QPainter) -> None:
        theme, groove, x, radius = self.look.theme, self.groove(), self.x_of(self.extent()[0]), self.look.px(11)
        fill_round(painter, groove, groove.height() / 2, theme.track)
        groove.setRight(x)
        fill_round(painter, groove, groove.height() / 2, theme.accent)
        handle = QRectF(x - radius, groove.center().y() - radius, 2 * radius, 2 * radius)
        fill_round(painter, handle, radius, theme.card, pen(theme.accent, self.look.px(3)))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            share = (event.position().x() - self.groove().left()) / self.groove().width()
            self.choose(round(Fraction(min(max(share, 0), 1)) * self.extent()[1]))


class TimelineSlider(_Slider):
    def __init__(self, board: Board, look: Look) -> None:
        super().__init__(board, look, "timeline", tr("Timeline"))
        self._furthest, self._played = 0, self.model.timeline.last
        self._ticks: tuple[tuple[Leg, int], list[tuple[QRectF, QColor]]] | None = None

    def extent(self) -> tuple[int, int]:
        if not self.board.may_show(Secret.MINIMUM):
            # Always room ahead, so that the handle's place tells nothing.
            self._furthest = max(self.model.number, self._furthest if self._played is self.model.timeline.last else 0)
            self._played = self.model.timeline.last
            return self.model.number, 2 * self._furthest + 10
        return self.model.number, self.model.last_step

    def choose(self, value: int) -> None:
        value = value if self.board.may_show(Secret.MINIMUM) else min(value, self._furthest)
        if value != self.model.number or self.model.lines or self.board.clock.flight:
            self.board.seek(value)
        else:
            self.board.settle()

    def paint(self, painter: QPainter) -> None:
        # The ticks would tell a class that is predicting which disc comes next.
        if self.board.may_show(Secret.WAY_AHEAD):
            key = (self.model.timeline.last, self.width())
            if self._ticks is None or self._ticks[0] != key:
                self._ticks = key, self._make_ticks()
            for box, colour in self._ticks[1]:
                painter.fillRect(box, colour)
        super().paint(painter)

    def _make_ticks(self) -> list[tuple[QRectF, QColor]]:
        """A tick for each notable move, taller for a larger disc: the ruler hidden in the solution."""
        puzzle, px, groove = self.model.puzzle, self.look.px, self.groove()
        pitch, last, highest = px(7), self.model.last_step, max(self.extent()[1], 1)
        left, width = groove.left(), groove.width()
        largest: dict[float, tuple[int, float]] = {}
        for number, disc in self.model.timeline.landmarks(max(1, int(width / pitch / 2))):
            if number > last:
                break
            x = left + width * (number / highest)
            largest[x // pitch] = max(largest.get(x // pitch, (0, 0.0)), (disc, x))
        ranks = sorted({disc for disc, _ in largest.values()}, reverse=True)
        ticks = []
        for disc, x in largest.values():
            height = px(20 - 16 * ranks.index(disc) / max(len(ranks) - 1, 1))
            colours = colours_of(disc, puzzle.rules, puzzle.sizes)
            box = QRectF(round(x - px(3) / 2), round(groove.top()) - px(4) - height, px(3), height)
            ticks.append((box, blend(colours.face, colours.edge, 0.45)))
        return ticks


class SpeedSlider(_Slider):
    def __init__(self, board: Board, look: Look) -> None:
        super().__init__(board, look, "speed", tr("Speed"))

    def extent(self) -> tuple[int, int]:
        return self.board.clock.rung, len(self.board.clock.ladder) - 1

    def choose(self, value: int) -> None:
        self.board.clock.set_rung(value)

    def _words(self) -> str:
        return speeds.describe(self.board.clock.speed, self.model.stride == "line")

    def refresh(self) -> None:
        self.setAccessibleDescription(self._words())
        self.update()

    def still_state(self) -> object:
        return self.extent(), self._words()

    def restyle(self) -> None:
        self.setFixedSize(self.look.px(150), self.look.px(54 if self.look.is_short else 62))

    def groove(self) -> QRectF:
        return super().groove().translated(0, self.look.px(13))

    def paint(self, painter: QPainter) -> None:
        box = QRectF(0, self.look.px(3), self.width(), self.look.px(26))
        draw_text(painter, box, self._words(), self.look.px(17), self.look.theme.soft_ink, align=CENTRE)
        super().paint(painter)
