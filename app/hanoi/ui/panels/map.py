"""The map: every position, the shortest path, the trail so far, and a preview under the pointer."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QVBoxLayout

from hanoi.core.history.sierpinski import spot
from hanoi.core.history.timeline import Timeline
from hanoi.core.puzzle.notation import write_position
from hanoi.core.puzzle.position import Position
from hanoi.core.teach.hiding import Secret
from hanoi.scene.geometry import Point
from hanoi.scene.lens import Lens, Trace
from hanoi.scene.map import paint_map, paint_progress, why_no_map
from hanoi.scene.pegs import paint_small_board
from hanoi.scene.shapes import draw_line, fill_round, pen
from hanoi.scene.typeset import draw_text
from hanoi.state.board.board import Board
from hanoi.text.language import tr
from hanoi.ui.panels.base.panel import Panel
from hanoi.ui.panels.base.view import View
from hanoi.ui.widgets.buttons import IconButton, named, on_click
from hanoi.ui.widgets.disabled import disable_for
from hanoi.ui.widgets.look import Look
from hanoi.ui.widgets.painted import point_of


class MapView(View):
    def __init__(self, board: Board, look: Look) -> None:
        super().__init__(board, look, "mapView", tr("Map"))
        self.setMouseTracking(True)
        self.lens = Lens((0, 0, 100, 100), 1)
        self._trail = Trace()
        self._traced: object = None
        self._shown: object = None
        self._hovered: Position | None = None
        self._grip: Point | None = None
        self._turned = 0
        self._zooms = {1: IconButton(look, "plus"), -1: IconButton(look, "minus")}
        corner = QVBoxLayout(self)
        for (direction, button), name, title in zip(
            self._zooms.items(), ("zoomIn", "zoomOut"), (tr("Zoom in"), tr("Zoom out")), strict=True
        ):
            named(button, name, title)
            on_click(button, partial(self._zoom_on_position, direction))
            corner.addWidget(button, 0, Qt.AlignmentFlag.AlignRight)
        corner.addStretch()

    def _look_through(self, lens: Lens) -> None:
        self.lens = lens
        for direction, button in self._zooms.items():
            disable_for(button, "" if lens.can_zoom(direction) else tr("The map zooms no further."))
        self.update()

    def _zoom_on_position(self, direction: int) -> None:
        self._look_through(self.lens.zoomed(direction, (0, 0)).centred(self._here))

    def refresh(self) -> None:
        model, position = self.model, self.model.step.position
        if why_no_map(model.puzzle) or (shown := (model.timeline.last, position, self._hides_path())) == self._shown:
            return
        self._shown, self._here = shown, spot(position)
        if self.lens.discs != model.puzzle.discs:
            self._hovered = None
            self._look_through(Lens(self.lens.box, model.puzzle.discs))
        elif not QRectF(*self.lens.box).contains(*self.lens.point(self._here)):
            self._look_through(self.lens.centred(self._here))
        self.setAccessibleDescription(write_position(self._hovered or position, model.puzzle.rules))
        self.update()

    def _hides_path(self) -> bool:
        return not self.board.may_show(Secret.WAY_AHEAD)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._look_through(replace(self.lens, box=(4, 4, self.width() - 8, self.height() - 8)))

    def _paint_still(self, painter: QPainter) -> None:
        puzzle, theme, px = self.model.puzzle, self.look.theme, self.look.px
        box = self.paint_card(painter)
        painter.setClipRect(QRectF(*self.lens.box))
        shortest = [] if self._hides_path() else self.lens.trace(Timeline.of(puzzle))
        paint_map(painter, self.lens, puzzle, shortest, theme, px(19))
        keys = ([(theme.path, 8, tr("shortest path"))] if shortest else []) + [(theme.accent, 4, tr("moves so far"))]
        fill_round(painter, QRectF(box.left() - px(6), box.top(), px(160), px(28) * len(keys)), px(6), theme.card)
        for place, (colour, width, words) in enumerate(keys):
            line = QRectF(box.left() + px(34), box.top() + place * px(28), px(120), px(28))
            draw_line(
                painter,
                [(box.left(), line.center().y()), (box.left() + px(22), line.center().y())],
                pen(colour, px(width)),
            )
            draw_text(painter, line, words, px(18), theme.ink)

    def paint(self, painter: QPainter) -> None:
        model, theme, px = self.model, self.look.theme, self.look.px
        state = self.lens, model.puzzle, self._hides_path(), theme, self.look.unit
        self.pixels.draw(painter, self, state, self._paint_still)
        if self._traced != (self.lens, model.timeline.last):
            self._traced, self._trail = (self.lens, model.timeline.last), self.lens.trace(model.timeline)
        painter.setClipRect(QRectF(*self.lens.box))
        paint_progress(painter, self.lens, self._trail, model.number, self._here, theme, px(19))
        if self._hovered:
            x, y = self.lens.point(spot(self._hovered))
            fill_round(painter, QRectF(x - px(6), y - px(6), px(12), px(12)), px(6), theme.bad)
            box = QRectF(0, y - px(146) if y > px(156) else y + px(20), px(230), px(126))
            box.moveLeft(min(max(x - box.width() / 2, 8), self.width() - box.width() - 8))
            fill_round(painter, box, px(10), theme.card, pen(theme.muted, 1.5))
            paint_small_board(painter, box.adjusted(px(10), px(8), -px(10), 0), model.puzzle, self._hovered, theme)

    def wheelEvent(self, event: QWheelEvent) -> None:
        # A touchpad sends many small turns.
        self._turned += event.angleDelta().y()
        if abs(self._turned) >= 120:
            direction, self._turned = 1 if self._turned > 0 else -1, 0
            self._look_through(self.lens.zoomed(direction, (event.position().x(), event.position().y())))

    def pinch(self, direction: int, about: QPointF) -> None:
        at = self.mapFromGlobal(about)
        self._look_through(self.lens.zoomed(direction, (at.x(), at.y())))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._grip = point_of(event)
        self._hover(self.lens.position_at(self._grip, self.look.px(22)))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        x, y = point_of(event)
        if event.buttons() and self._grip and self.lens.zoom:
            self._look_through(self.lens.panned(x - self._grip[0], y - self._grip[1]))
            self._grip = x, y
        else:
            self._hover(self.lens.position_at((x, y), self.look.px(22)))

    def leaveEvent(self, event: QEvent) -> None:
        self._hover(None)

    def _hover(self, position: Position | None) -> None:
        self._hovered = position
        self.setAccessibleDescription(write_position(position or self.model.step.position, self.model.puzzle.rules))
        self.update()


class MapPanel(Panel):
    def build(self) -> None:
        self.column.addWidget(MapView(self.board, self.look))

    def why_not(self) -> str:
        return why_no_map(self.model.puzzle)
