"""The board under its caption, as every screen and every export shows it."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, QRectF, Qt, SignalInstance
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QVBoxLayout, QWidget

from hanoi.scene.picture import Picture
from hanoi.scene.shapes import fill_round
from hanoi.scene.typeset import CENTRE, draw_block, fit
from hanoi.state.board.board import Board
from hanoi.state.classroom import Classroom
from hanoi.state.storage.preferences import Preferences
from hanoi.text import captions
from hanoi.text.captions import Caption, Line
from hanoi.text.language import tr
from hanoi.text.tone import Tone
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
        self.setFixedHeight(self._px(58 if self._main else 36 if self.look.presenting else 28))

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
        block = fit(
            text, box, px(33 if self._main else 27 if self.look.presenting else 20), bold=self._main, align=CENTRE
        )
        if self._main and block.px < px(23):
            block = fit(text, box, px(23), bold=True, wrap=True, align=CENTRE)
        draw_block(painter, box, block, self.look.ink(tone, theme.ink if self._main else theme.soft_ink), CENTRE)


class _SubgoalLine(View):
    """The coach's present advice. It stands in the note's place until it is reached."""

    works_hidden = True

    def __init__(self, board: Board, look: Look, note: QWidget) -> None:
        super().__init__(board, look, "subgoal", tr("Hint"))
        self.setParent(note)
        self._note, self._text = note, ""
        note.installEventFilter(self)
        self.hide()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self.resize(self._note.size())
        return False

    def refresh(self) -> None:
        coach, rules = self.board.feedback.coach, self.model.puzzle.rules
        advice = captions.subgoal(coach.subgoal, rules, coach.shows_move) if coach.subgoal else ""
        text = advice
        if coach.subgoal and coach.was_asked:
            # The caption has just said it.
            text = "" if coach.shows_move or not coach.subgoal.shortest else tr("Ask again for a smaller goal")
        if (advice, text) != (self.accessibleDescription(), self._text):
            self._text = text
            self.setAccessibleDescription(advice)
            self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            self.resize(self._note.size())
            self.setVisible(bool(advice))
            self.update()

    def paint(self, painter: QPainter) -> None:
        theme, box, is_standing = self.look.theme, QRectF(self.rect()), not self.board.feedback.coach.was_asked
        if self._text:
            block = fit(
                self._text, box.adjusted(box.height(), 0, -box.height(), 0), box.height() * 0.72, bold=is_standing
            )
            spare = (box.width() - block.width - box.height()) / 2
            painter.fillRect(box, theme.ground)
            if is_standing:
                fill_round(painter, box.adjusted(spare, 0, -spare, 0), box.height() / 2, theme.tint)
            draw_block(painter, box, block, theme.accent if is_standing else theme.soft_ink, CENTRE)


class BoardPane(QWidget):
    """`source` says what to show, and `scale` how large the caption is. Add a counter or a review to `column`."""

    def __init__(self, source: BoardSource, look: Look, scale: Callable[[], float], has_note: bool = True) -> None:
        super().__init__()
        self._board = board = source.board
        self.view = BoardView(board, look, source.picture)
        self.lines = [_CaptionLine(board, look, source.caption, scale, main=True)]
        if has_note:
            self.lines.append(_CaptionLine(board, look, source.caption, scale, main=False))
            _SubgoalLine(board, look, self.lines[1])
        for line in self.lines:
            line.follow(*source.signals)
        self.captions = stacked(*self.lines)
        self.column = flush(QVBoxLayout(self), self.captions)
        self.column.addWidget(self.view, 1)

    def celebrate(self, is_wanted: Callable[[], bool]) -> None:
        Celebration(self._board, self.view, self.view.look, is_wanted)
