"""The board under its caption, as every screen and every export shows it."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QRectF, SignalInstance
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QVBoxLayout, QWidget

from hanoi.scene.picture import Picture
from hanoi.scene.typeset import CENTRE, draw_block, fit
from hanoi.state.board.board import Board
from hanoi.state.classroom import Classroom
from hanoi.state.storage.preferences import Preferences
from hanoi.text.captions import Caption, Line, Tone
from hanoi.text.language import tr
from hanoi.ui.frame.board_view import BoardView
from hanoi.ui.frame.confetti import Celebration
from hanoi.ui.panels.base.view import View
from hanoi.ui.widgets.layouts import flush, stacked
from hanoi.ui.widgets.look import Look


class BoardSource(NamedTuple):
    board: Board
    picture: Callable[[], Picture]
    caption: Callable[[], Caption]
    signals: tuple[SignalInstance, ...] = ()
    """What else changes the caption, besides the board."""

    @staticmethod
    def of(classroom: Classroom, preferences: Preferences) -> "BoardSource":
        def picture() -> Picture:
            return classroom.picture(preferences.is_on("reduced_motion"))

        return BoardSource(classroom.board, picture, classroom.caption, (classroom.player.changed,))


class _CaptionLine(View):
    def __init__(
        self, board: Board, look: Look, caption: Callable[[], Caption], scale: Callable[[], float], main: bool
    ) -> None:
        super().__init__(board, look, "caption" if main else "captionNote", tr("Caption") if main else tr("Note"))
        self._caption, self._scale, self._main, self._line = caption, scale, main, Line()
        self._was_holding = False
        self._seen: object = None
        self.follow(look.presenting_changed)

    def restyle(self) -> None:
        self.setFixedHeight(self._px(58 if self._main else 28))

    def _px(self, size: float) -> int:
        return self.look.px(size * self._scale())

    def refresh(self) -> None:
        self.restyle()
        line = self._caption()[0 if self._main else 1]
        if line != self._line:
            before, self._line = self._line, line
            self.setAccessibleDescription(line.text)
            self.update()
            is_news = bool(before.text) if self._main else line.tone != Tone.PLAIN
            if self._main and self._was_holding and self._is_unchanged():
                # The caption goes back to the last move, which would sound like a new one.
                self.announce(tr("Put back"))
            elif is_news and not (self.board.clock.playing and self.board.clock.speed > 1):
                self.announce(line.text)
        self._was_holding, self._seen = self.board.hand.peg is not None, (self.model.timeline.last, self.model.number)

    def _is_unchanged(self) -> bool:
        board, is_same_step = self.board, self._seen == (self.model.timeline.last, self.model.number)
        return (
            is_same_step
            and board.hand.peg is None
            and not (board.feedback.notice or board.feedback.hint or self._is_moving())
        )

    def _is_moving(self) -> bool:
        return bool(self.board.clock.flight and self.board.clock.flight.lands_on is not None)

    def paint(self, painter: QPainter) -> None:
        px, theme, (text, tone) = self._px, self.look.theme, self._line
        box = QRectF(self.rect()).adjusted(px(16), px(6) if self._main else 0, -px(16), 0)
        block = fit(text, box, px(33 if self._main else 20), bold=self._main, align=CENTRE)
        if self._main and block.px < px(23):
            block = fit(text, box, px(23), bold=True, wrap=True, align=CENTRE)
        draw_block(painter, box, block, self.look.ink(tone, theme.ink if self._main else theme.soft_ink), CENTRE)


class BoardPane(QWidget):
    """`source` says what to show, and `scale` how large the caption is. Add a counter or a review to `column`."""

    def __init__(self, source: BoardSource, look: Look, scale: Callable[[], float], has_note: bool = True) -> None:
        super().__init__()
        self._board = board = source.board
        self.view = BoardView(board, look, source.picture)
        self.lines = [_CaptionLine(board, look, source.caption, scale, main=True)]
        if has_note:
            self.lines.append(_CaptionLine(board, look, source.caption, scale, main=False))
        for line in self.lines:
            line.follow(*source.signals)
        self.captions = stacked(*self.lines)
        self.column = flush(QVBoxLayout(self), self.captions)
        self.column.addWidget(self.view, 1)

    def celebrate(self, is_wanted: Callable[[], bool]) -> None:
        Celebration(self._board, self.view, self.view.look, is_wanted)
