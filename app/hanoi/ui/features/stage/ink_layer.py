"""The sheet over the stage that shows the ink, and takes the finger or mouse while the pen is on."""

from math import dist

from PySide6.QtCore import QPointF, QRect, Qt
from PySide6.QtGui import (
    QColor,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPainterPathStroker,
    QPaintEvent,
    QPixmap,
    QRegion,
    QResizeEvent,
)

from hanoi.core.phrase import Plural
from hanoi.core.teach.ink import FULL, Ink, Place, Stroke
from hanoi.scene.painting import paint_on
from hanoi.scene.shapes import pen
from hanoi.scene.theme import Theme
from hanoi.state.open_lesson import OpenLesson
from hanoi.text.language import say, tr
from hanoi.ui.features.stage.pen import ERASER, Pen
from hanoi.ui.widgets.look import Look
from hanoi.ui.widgets.painted import Painted

_WIDTH, _ERASER_REACH, _NEAREST_POINTS, _WOBBLE = 6, 18, 3, 4
_ON_LIGHT = {"red": "#d2312a", "blue": "#1d5dbf", "green": "#17803f"}
_ON_DARK = {"red": "#ff7a70", "blue": "#7db2ff", "green": "#6fdc96"}


def ink_colour(name: str, theme: Theme) -> str:
    """Black is the colour of the text, so on a dark ground it is chalk."""
    return (_ON_DARK if QColor(theme.ground).lightness() < 128 else _ON_LIGHT).get(name, theme.ink)


class InkLayer(Painted):
    """It keeps its pixels, and draws only what has been added or rubbed out, so a full page costs a frame no more."""

    works_hidden = True

    def __init__(self, tool: Pen, pages: OpenLesson, look: Look) -> None:
        super().__init__(look, "ink", tr("Ink"))
        self._pen = tool
        self._sheet: QPixmap | None = None
        self._drawn: Ink = ()
        self._shapes: dict[int, tuple[QPainterPath, QRect]] = {}
        """By the identity of each stroke drawn, which is quicker to look up than its points."""
        self._points: list[Place] = []
        """Of the stroke under the finger. It is only a picture until the finger lifts."""
        self.follow(tool.changed, pages.changed)
        pages.turned.connect(self._drop_stroke)

    def touch_wobble(self) -> float:
        return self.look.px(_WOBBLE)

    def refresh(self) -> None:
        ink, is_on = self._pen.ink, self._pen.is_on
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, not is_on)
        self.setCursor(Qt.CursorShape.CrossCursor)
        self.setAccessibleDescription(say(Plural("{count:,} strokes", "{count:,} stroke", len(ink))))
        if ink is not self._drawn:
            before, now = ({id(stroke): stroke for stroke in each} for each in (self._drawn, ink))
            area, self._drawn = QRegion(), ink
            for key in before.keys() - now.keys():
                area += self._shape(before[key])[1]
                del self._shapes[key]
            for key in now.keys() - before.keys():
                area += self._shape(now[key])[1]
            if not area.isEmpty():
                self._redraw(area)
        self.setVisible(is_on or bool(ink))

    def restyle(self) -> None:
        self._sheet, self._shapes = None, {}
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.restyle()

    # Drawing

    def _point(self, place: Place) -> QPointF:
        return QPointF(place[0] * self.width() / FULL, place[1] * self.height() / FULL)

    def _curve(self, places: list[Place], begins: bool, ends: bool) -> QPainterPath:
        """From the middle of each step to the middle of the next, which rounds the corners of a quick hand."""
        points = [self._point(place) for place in places]
        path = QPainterPath(points[0] if begins else (points[0] + points[1]) / 2)
        for here, following in zip(points[0 if begins else 1 :], points[1 if begins else 2 :], strict=False):
            path.quadTo(here, (here + following) / 2)
        if ends:
            # A line of no length would leave no dot.
            path.lineTo(points[-1] + QPointF(0.01, 0))
        return path

    def _shape(self, stroke: Stroke) -> tuple[QPainterPath, QRect]:
        if (shape := self._shapes.get(id(stroke))) is None:
            path = self._curve(list(stroke.points), begins=True, ends=True)
            shape = self._shapes[id(stroke)] = self._outline(path), self._box(path)
        return shape

    def _box(self, path: QPainterPath) -> QRect:
        reach = self.look.px(_WIDTH)
        return path.controlPointRect().adjusted(-reach, -reach, reach, reach).toAlignedRect()

    def _outline(self, path: QPainterPath) -> QPainterPath:
        return QPainterPathStroker(pen("black", self.look.px(_WIDTH))).createStroke(path)

    def _fill(self, painter: QPainter, outline: QPainterPath, colour: str) -> None:
        painter.fillPath(outline, QColor(ink_colour(colour, self.look.theme)))

    def _redraw(self, area: QRegion) -> None:
        def draw(painter: QPainter) -> None:
            painter.setClipRegion(area)
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)
            painter.fillRect(area.boundingRect(), Qt.GlobalColor.transparent)
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
            for stroke in self._drawn:
                outline, box = self._shape(stroke)
                if area.intersects(box):
                    self._fill(painter, outline, stroke.colour)

        if self._sheet is not None:
            paint_on(self._sheet, draw)
        self.update(area)

    def _ready_sheet(self) -> QPixmap:
        ratio = self.devicePixelRatioF()
        if self._sheet is None or self._sheet.devicePixelRatio() != ratio:
            self._sheet = QPixmap(self.size() * ratio)
            self._sheet.setDevicePixelRatio(ratio)
            self._sheet.fill(Qt.GlobalColor.transparent)
            self._redraw(QRegion(self.rect()))
        return self._sheet

    def _extend(self, ends: bool) -> None:
        path = self._curve(self._points[-3:], begins=len(self._points) < 3, ends=ends)
        paint_on(self._ready_sheet(), lambda painter: self._fill(painter, self._outline(path), self._pen.tool))
        self.update(self._box(path))

    def paintEvent(self, event: QPaintEvent) -> None:
        sheet = self._ready_sheet()
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, sheet)

    # The finger or mouse

    def _place(self, event: QMouseEvent) -> Place:
        x, y = event.position().x() / self.width(), event.position().y() / self.height()
        return round(min(max(x, 0), 1) * FULL), round(min(max(y, 0), 1) * FULL)

    def _erase(self, place: Place) -> None:
        reach = self.look.px(_ERASER_REACH) * FULL
        start, self._points = self._points[-1], [place]
        self._pen.erase(start, place, (reach / self.width(), reach / self.height()))

    def _drop_stroke(self) -> None:
        points, self._points = self._points, []
        if points:
            self._redraw(QRegion(self._box(self._curve(points, begins=True, ends=True))))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton or not self._pen.is_on:
            return
        self._finish_stroke()
        self._points = [self._place(event)]
        if self._pen.tool == ERASER:
            self._pen.begin_erasing()
            self._erase(self._points[0])
        else:
            self._extend(ends=True)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if not self._points:
            return
        place, last = self._place(event), self._point(self._points[-1])
        if self._pen.tool == ERASER:
            self._erase(place)
        elif dist((last.x(), last.y()), (event.position().x(), event.position().y())) >= self.look.px(_NEAREST_POINTS):
            self._points.append(place)
            self._extend(ends=False)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            return
        # A touch that is cancelled ends far off the screen.
        if self.rect().contains(event.position().toPoint()):
            self.mouseMoveEvent(event)
        self._finish_stroke()

    def _finish_stroke(self) -> None:
        if self._points and self._pen.tool != ERASER:
            self._extend(ends=True)
            stroke = Stroke(self._pen.tool, tuple(self._points))
            # It is on the sheet already. If the pen refuses it, it is rubbed out as any other would be.
            self._drawn = (*self._drawn, stroke)
            self._pen.add(stroke)
            self.refresh()
        self._points = []
