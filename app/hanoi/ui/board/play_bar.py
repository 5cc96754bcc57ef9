"""The bottom bar: playback, the timeline, speed, undo and hints."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QHBoxLayout

from hanoi.state.board.board import Board
from hanoi.text.language import tr
from hanoi.ui.board.sliders import SpeedSlider, TimelineSlider
from hanoi.ui.commands.actions import Actions
from hanoi.ui.widgets.buttons import IconButton, action_button
from hanoi.ui.widgets.look import Look
from hanoi.ui.widgets.view import View


class PlaybackBar(View):
    """The buttons and sliders of playback. Each screen adds its own controls after them."""

    def __init__(self, board: Board, look: Look, actions: Actions) -> None:
        super().__init__(board, look)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._row = row = QHBoxLayout(self)
        self._play = IconButton(look, "play", "main", actions["play"])
        for name in ("start", "back", "play", "forward", "end"):
            row.addWidget(self._play if name == "play" else IconButton(look, name, "round", actions[name]))
        row.addWidget(TimelineSlider(board, look), 1)
        row.addWidget(SpeedSlider(board, look))

    def restyle(self) -> None:
        px = self.look.px
        self._row.setContentsMargins(px(16), self.look.margin(9), px(16), self.look.margin(8))
        self._row.setSpacing(px(6))

    def refresh(self) -> None:
        playing = self.board.clock.playing
        self._play.glyph = "pause" if playing else "play"
        self._play.setAccessibleName(tr("Pause") if playing else tr("Play"))
        self._play.update()

    def paint(self, painter: QPainter) -> None:
        painter.fillRect(self.rect(), self.look.theme.card)
        painter.fillRect(0, 0, self.width(), 1, self.look.theme.rim)


class PlayBar(PlaybackBar):
    def __init__(self, board: Board, look: Look, actions: Actions) -> None:
        super().__init__(board, look, actions)
        for name in ("undo", "redo"):
            self._row.addWidget(IconButton(look, name, action=actions[name]))
        self._row.addWidget(action_button(actions["hint"]))
