"""The board as a widget. It draws a picture, and turns taps and drags into what the hand does."""

from collections.abc import Callable
from math import dist

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPaintEvent, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QFrame, QGraphicsView, QWidget

from hanoi.scene.board import BoardScene
from hanoi.scene.geometry import Point
from hanoi.scene.painting import paint_on
from hanoi.scene.picture import Picture
from hanoi.state.board.board import Board
from hanoi.state.board.model import peg_in_words
from hanoi.text.language import tr
from hanoi.ui.widgets.buttons import named
from hanoi.ui.widgets.look import WOBBLE, Look
from hanoi.ui.widgets.painted import LineReader, paint_focus_ring, point_of


class Canvas(QGraphicsView):
    def __init__(self, picture: Picture, look: Look) -> None:
        super().__init__()
        self.look, self._surface = look, QWidget()
        self.setViewport(self._surface)
        self._surface.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.board_scene = BoardScene(picture, look.theme, self)
        self.setScene(self.board_scene)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.reading = LineReader()
        self.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled, False)
        self.setAcceptDrops(False)
        self.setCacheMode(QGraphicsView.CacheModeFlag.CacheBackground)

    def sizeHint(self) -> QSize:
        return QSize(320, 160)

    def carried_foot(self, point: Point) -> Point:
        """Where to draw a dragged disc: under the pointer, but never off the board."""
        thickness = self.board_scene.layout.air_thickness
        return min(max(point[0], 0), self.width()), min(max(point[1] + thickness / 2, thickness), self.height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.board_scene.resize(event.size().width(), event.size().height())
        super().resizeEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.hasFocus():
            paint_on(self._surface, lambda painter: paint_focus_ring(painter, self._surface, self.look))

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._surface.update()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._surface.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.reading.read_on(self.accessibleDescription(), event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)


class BoardView(Canvas):
    def __init__(self, board: Board, look: Look, picture: Callable[[], Picture]) -> None:
        super().__init__(picture(), look)
        self._board, self._picture = board, picture
        self._pressed: Point | None = None
        self._tapped_again = False
        self.has_own_finger = False
        """Whether it can be touched while another widget is, as each board of a race can."""
        named(self, "board", tr("Board"))
        board.changed.connect(self._draw)
        board.clock.ticked.connect(self._draw)
        board.model.changed.connect(self._describe)
        self._describe()

    def touch_wobble(self) -> float:
        return self.look.px(WOBBLE) if self.has_own_finger else 0

    def _draw(self) -> None:
        self.board_scene.show(self._picture())

    def _describe(self) -> None:
        model = self._board.model
        shown = self._picture()
        if shown.puzzle is model.puzzle:
            pegs = [model.index(row).data() for row in range(model.rowCount())]
        else:
            pegs = [peg_in_words(shown.puzzle.rules, shown.position, peg) for peg in range(shown.puzzle.pegs)]
        self.setAccessibleDescription("; ".join(pegs))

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
