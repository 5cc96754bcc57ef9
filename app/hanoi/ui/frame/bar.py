"""The bars along the top and the bottom of a screen."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QHBoxLayout, QWidget

from hanoi.core.phrase import excerpt
from hanoi.scene.typeset import CENTRE, Text, draw_text, fit
from hanoi.state.board.board import Board
from hanoi.text.language import tr
from hanoi.ui.frame.commands import Actions
from hanoi.ui.frame.sliders import SpeedSlider, TimelineSlider
from hanoi.ui.widgets.buttons import IconButton, PlayButton, action_button, named, text_button
from hanoi.ui.widgets.glyphs import set_glyph
from hanoi.ui.widgets.look import Look
from hanoi.ui.widgets.painted import Painted


class Bar(Painted):
    def __init__(self, look: Look, name: str = "", title: str = "") -> None:
        super().__init__(look, name, title)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.row = QHBoxLayout(self)

    def add(self, *widgets: QWidget) -> None:
        for widget in widgets:
            self.row.addWidget(widget)

    def restyle(self) -> None:
        px, margin = self.look.px, self.look.margin
        self.row.setContentsMargins(px(16), margin(9), px(16), margin(9))
        self.row.setSpacing(px(7))

    def minimumSizeHint(self) -> QSize:
        return QSize(1, self.row.sizeHint().height())

    def paint(self, painter: QPainter) -> None:
        painter.fillRect(self.rect(), self.look.theme.card)
        painter.fillRect(0, self.height() - 1 if self.y() == 0 else 0, self.width(), 1, self.look.theme.rim)


class TitleBar(Bar):
    """The way back, a title in the room that is left, and whatever is added after that."""

    def __init__(self, look: Look, name: str, go_back: Callable[[], object]) -> None:
        super().__init__(look, name, tr("Title"))
        self.back, self._room = text_button(tr("‹ Back"), "backButton", run=go_back), QWidget()
        self.row.addWidget(self.back)
        self.row.addWidget(self._room, 1)

    def lead_back_to_pages(self, actions: Actions) -> None:
        """On a student's page. It also adds the button that hands in."""
        if hand_in := actions.get("handIn"):
            self.back.setText(actions["allPages"].text())
            set_glyph(self.back, "views", self.look)
            self.add(set_glyph(named(action_button(hand_in), "handIn", hand_in.text()), "handIn", self.look))

    def show_title(self, title: str) -> None:
        self.setAccessibleDescription(title)
        self.update()

    def paint(self, painter: QPainter) -> None:
        super().paint(painter)
        px, title, middle = self.look.px, self.accessibleDescription(), self.width() / 2
        room = QRectF(self._room.x() + px(4), 0, self._room.width() - px(8), self.height())
        reach = min(middle - room.left(), room.right() - middle) - px(24)
        centred = QRectF(middle - reach, 0, 2 * reach, self.height())
        box = centred if reach > 0 and fit(title, centred, px(30), bold=True).px >= px(24) else room
        wordings: list[Text] = [title, excerpt(title, 30), excerpt(title, 12)]
        draw_text(painter, box, wordings, px(30), self.look.theme.ink, bold=True, align=CENTRE, least=px(18))


class PlaybackBar(Bar):
    """The buttons and sliders of playback. Each screen adds its own controls after them."""

    def __init__(
        self, board: Board, look: Look, actions: Actions, buttons: str = "start back play forward end"
    ) -> None:
        super().__init__(look)
        self.board, self.play = board, PlayButton(look, "main", actions["play"])
        for name in buttons.split():
            self.add(self.play if name == "play" else IconButton(look, name, "round", actions[name]))
        self.row.addWidget(TimelineSlider(board, look), 1)
        self.add(SpeedSlider(board, look))
        self.follow(board.changed)

    def refresh(self) -> None:
        self.play.show_playing(self.board.clock.playing)


def play_bar(board: Board, look: Look, actions: Actions) -> PlaybackBar:
    """For a board that is also played by hand."""
    bar = PlaybackBar(board, look, actions)
    bar.add(
        *(IconButton(look, name, action=actions[name]) for name in ("undo", "redo")), action_button(actions["hint"])
    )
    return bar
