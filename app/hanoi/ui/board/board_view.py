"""The board in the window: draws its picture, and turns taps and drags into what the hand does."""

from collections.abc import Callable
from math import dist

from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent

from hanoi.scene.geometry import Point
from hanoi.scene.picture import Picture
from hanoi.state.board.board import Board
from hanoi.text.language import tr
from hanoi.ui.widgets.canvas import Canvas, point_of
from hanoi.ui.widgets.look import WOBBLE, Look


class BoardView(Canvas):
    def __init__(self, board: Board, look: Look, picture: Callable[[], Picture]) -> None:
        super().__init__(picture(), look)
        self._board, self._picture = board, picture
        self._pressed: Point | None = None
        self._tapped_again = False
        self.setObjectName("board")
        self.setAccessibleName(tr("Board"))
        board.changed.connect(self._draw)
        board.clock.ticked.connect(self._draw)
        board.model.changed.connect(self._describe)
        self._describe()

    def _draw(self) -> None:
        self.board_scene.show(self._picture())

    def _describe(self) -> None:
        model = self._board.model
        self.setAccessibleDescription("; ".join(model.index(row).data() for row in range(model.rowCount())))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            return
        hand, point = self._board.hand, point_of(event)
        peg = self.board_scene.layout.peg_at(point)
        # A second press on the held disc's peg may be the start of a drag, so it waits for the release.
        self._tapped_again = peg == hand.peg
        if not self._tapped_again:
            self._board.touch(peg)
        self._pressed = point if hand.peg is not None else None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        hand, point = self._board.hand, point_of(event)
        if self._pressed is None:
            return
        if not event.buttons() & Qt.MouseButton.LeftButton:
            # The release went elsewhere, to a dialog for instance.
            self._pressed = None
            self._board.put()
        elif hand.at or dist(point, self._pressed) > self.look.px(WOBBLE):
            self._board.drag(self.carried_foot(point))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton or self._pressed is None:
            return
        hand, point, pressed, self._pressed = self._board.hand, point_of(event), self._pressed, None
        if hand.at or dist(point, pressed) > self.look.px(WOBBLE):
            # A disc carried high passes over the caption, so only the sides and the bottom cancel.
            on_board = 0 <= point[0] <= self.width() and point[1] <= self.height()
            self._board.put(self.board_scene.layout.peg_at(point) if on_board else None)
        elif self._tapped_again:
            self._board.put()
