"""The board between empty bars, shown while the rest of the window is loaded and built.

Each part stands just where the first screen will have it, so that nothing moves when that takes over.
"""

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from hanoi.core.puzzle.puzzle import Puzzle
from hanoi.core.teach.panels import OVERVIEW, PANELS
from hanoi.scene.board import BoardScene
from hanoi.scene.picture import Picture
from hanoi.ui.widgets.look import Look


class FirstPicture(QWidget):
    def __init__(self, puzzle: Puzzle, look: Look) -> None:
        super().__init__()
        self._look, self._scene = look, BoardScene(Picture(puzzle, puzzle.start), look.theme, self)

    def _bars(self) -> tuple[int, int]:
        look = self._look
        play_button, sliders = look.target + look.margin(15), look.px(54 if look.is_short else 62)
        return look.target + 2 + 2 * look.margin(9), max(play_button, sliders) + 2 * look.margin(9)

    def board_box(self) -> QRect:
        px, (top, bottom), scale = self._look.px, self._bars(), 0.9 if self._look.is_short else 1
        return self.rect().adjusted(0, top + px(58 * scale) + px(28 * scale), -px(PANELS[OVERVIEW].width), -bottom)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, (top, bottom), box = self._look.theme, self._bars(), self.board_box()
        self._scene.resize(box.width(), box.height())
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.card)
            painter.fillRect(self.rect().adjusted(0, top - 1, 0, 1 - bottom), theme.rim)
            painter.fillRect(self.rect().adjusted(0, top, 0, -bottom), theme.ground)
            self._scene.render(painter, QRectF(box), self._scene.sceneRect())
