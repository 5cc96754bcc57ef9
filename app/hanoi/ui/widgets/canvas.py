"""A view of a board scene at one scene unit to the pixel."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPaintEvent, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QFrame, QGraphicsView, QWidget

from hanoi.scene.board import BoardScene
from hanoi.scene.geometry import Point
from hanoi.scene.painting import paint_on
from hanoi.scene.picture import Picture
from hanoi.ui.widgets.look import Look
from hanoi.ui.widgets.reading import LineReader, paint_focus_ring


def point_of(event: QMouseEvent) -> Point:
    return event.position().x(), event.position().y()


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
