"""The board as a QGraphicsScene. A few layers paint many discs each, which is far quicker than an item per disc."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QRect, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem, QGraphicsScene, QStyleOptionGraphicsItem, QWidget

from hanoi.scene import overlays, pegs
from hanoi.scene.discs import colours_of, disc_box, paint_disc, paint_stack, paint_stacks
from hanoi.scene.geometry import Geometry, Point, along, in_rows, in_triangle
from hanoi.scene.picture import Airborne, Picture
from hanoi.scene.shapes import draw_line, pen
from hanoi.scene.theme import Theme
from hanoi.scene.ways import paint_ways, ways_of


class _Layer(QGraphicsItem):
    def __init__(self, draw: Callable[[QPainter], None]) -> None:
        super().__init__()
        self._draw = draw
        self._box = QRectF()

    def cover(self, box: QRectF) -> None:
        self.prepareGeometryChange()
        self._box = box
        self.update()

    def boundingRect(self) -> QRectF:
        return self._box

    def paint(self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self._draw(painter)


def _still(picture: Picture) -> Picture:
    """The picture without what changes from one frame of a flight to the next."""
    airborne = picture.airborne
    return picture._replace(airborne=airborne._replace(phase=0, at=airborne.at and (0, 0))) if airborne else picture


class BoardScene(QGraphicsScene):
    layout: Geometry

    def __init__(self, picture: Picture, theme: Theme, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.picture, self._theme = picture, theme
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self._ground, self._air = _Layer(self._paint_ground), _Layer(self._paint_air)
        self.addItem(self._ground)
        self.addItem(self._air)
        self.resize(640, 400)

    def resize(self, width: int, height: int) -> None:
        self.setSceneRect(0, 0, width, height)
        self._lay_out()
        self._cover_air()

    def show(self, picture: Picture) -> None:
        before, self.picture = self.picture, picture
        if picture.puzzle is not before.puzzle or picture.clockwise != before.clockwise:
            self._lay_out()
        elif picture.welcoming != before.welcoming or (picture.roles is None) != (before.roles is None):
            self.invalidate(self.sceneRect())
        elif _still(picture) != _still(before):
            self._ground.update()
        self._cover_air()

    def _cover_air(self) -> None:
        is_block = len(self.picture.carried) > 1
        self._air.cover(self.sceneRect() if is_block else self.air_box().adjusted(-2, -2, 2, 2))

    def air_box(self) -> QRectF:
        """Where the disc or block in the air is now."""
        airborne, layout = self.picture.airborne, self.layout
        if airborne is None:
            return QRectF()
        foot = along(self._path(airborne), airborne.phase)
        width = layout.disc_width(self.picture.puzzle.rules.size(self.picture.carried[0]))
        if airborne.discs > 1:
            return disc_box(foot, width, layout.thickness * airborne.discs)
        # A thin disc swells as it leaves the stack and shrinks again as it lands.
        swell = min(1.0, 6 * (1 - airborne.phase), 1.0 if airborne.lifted else 6 * airborne.phase)
        thickness = max(3.0, layout.thickness + (layout.air_thickness - layout.thickness) * swell)
        return disc_box(foot, max(width, min(thickness * 1.6, layout.disc_width(1) * 4)), thickness)

    def _lay_out(self) -> None:
        puzzle, area = self.picture.puzzle, self.sceneRect()
        margin = area.width() * 0.025
        box = area.adjusted(margin, 0, -margin, -4)
        self._goal_box = QRectF()
        if puzzle.goal_peg is None and self.picture.marks_goal:
            width = min(box.width(), area.height() * (0.17 + 0.22 * min(puzzle.pegs, 8)))
            self._goal_box = QRectF(box.center().x() - width / 2, 6, width, area.height() * 0.3)
            box.setTop(self._goal_box.bottom())
        self._ways = ways_of(puzzle)
        if self._ways and self._ways.lanes:
            box.setHeight(box.height() * (1 - 0.03 * self._ways.lane_count))
        room = box.x(), box.y(), box.width(), box.height()
        if self.picture.clockwise:
            self.layout = in_triangle(room, self.picture.clockwise, puzzle.discs)
        else:
            self.layout = in_rows(room, puzzle.pegs, puzzle.discs, puzzle.sizes, one_row=self._ways is not None)
        self._ground.cover(area)
        self.invalidate(self.sceneRect())

    def _path(self, airborne: Airborne) -> list[Point]:
        layout, resting = self.layout, self.picture.resting
        start = airborne.at or layout.hover(airborne.dst if airborne.poised else airborne.src)
        landing = layout.rest(airborne.dst, len(resting[airborne.dst]))
        lift = [] if airborne.lifted else [layout.rest(airborne.src, len(resting[airborne.src]))]
        if airborne.at and layout.peg_at(start) == airborne.dst:
            return [start, (landing[0], min(start[1], landing[1])), landing]
        path = [*lift, *layout.arc(start, layout.hover(airborne.dst)), landing]
        if airborne.discs == 1:
            return path
        # A tall block can't clear the pegs, so it passes in front of them, as high as the board allows.
        height = layout.thickness * airborne.discs + overlays.badge_height(layout) * (
            1.3 if self.picture.badge else 0.3
        )
        ceiling = min(height, layout.rest(airborne.src, len(resting[airborne.src]))[1], landing[1])
        return [(x, max(y, ceiling)) for x, y in path]

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        """Paint what stays the same from move to move, so that a view can keep it as pixels."""
        picture, layout, theme, puzzle = self.picture, self.layout, self._theme, self.picture.puzzle
        painter.fillRect(rect, theme.ground)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for peg in picture.welcoming:
            overlays.paint_welcome(painter, layout, theme, peg)
        if not self._goal_box.isEmpty():
            pegs.paint_goal_picture(painter, self._goal_box, puzzle, theme)
        flag_only = picture.roles is not None or bool(self._ways and self._ways.lanes)
        pegs.paint_pegs(painter, layout, theme, puzzle.goal_peg if picture.marks_goal else None, flag_only)
        if picture.clockwise:
            pegs.paint_clockwise(painter, layout, theme, picture.clockwise[0], self.sceneRect().bottom())
        if self._ways:
            paint_ways(painter, layout, theme, self._ways, self.sceneRect().bottom())

    def _paint_ground(self, painter: QPainter) -> None:
        picture, layout, theme = self.picture, self.layout, self._theme
        puzzle, airborne = picture.puzzle, picture.airborne
        overlays.paint_ghosts(painter, layout, theme, picture)
        paint_stacks(painter, layout, puzzle.rules, picture.resting, picture.golden)
        overlays.paint_roles(painter, layout, theme, picture.roles or ())
        if picture.badge and len(picture.carried) < 2:
            overlays.paint_badge(
                painter, layout, theme, layout.hover(picture.badge[0]), picture.badge[1], self.sceneRect()
            )
        if airborne and airborne.src != airborne.dst and not airborne.at and airborne.discs == 1:
            (x0, y0), (x1, y1), half = layout.hover(airborne.src), layout.hover(airborne.dst), layout.air_thickness / 2
            trail = [(x0, y0), *((x, y - half) for x, y in layout.arc((x0, y0), (x1, y1))), (x1, y1)]
            draw_line(painter, trail, pen(theme.muted, max(2.0, layout.letter * 0.075), dashed=True))
        if picture.outlined:
            overlays.paint_outline(painter, layout, theme, picture)
        if picture.suggested:
            overlays.paint_suggestion(painter, layout, theme, picture.suggested)

    def _paint_air(self, painter: QPainter) -> None:
        picture, layout, box = self.picture, self.layout, self.air_box()
        rules, carried, middle = picture.puzzle.rules, picture.carried, box.center().x()
        if len(carried) == 1:
            paint_disc(
                painter, box, colours_of(carried[0], rules, layout.sizes, picture.golden), rules.label(carried[0])
            )
        elif carried:
            overlays.paint_frame(painter, layout, self._theme, box, filled=True)
            paint_stack(painter, layout, rules, carried, (middle, box.bottom()))
            if picture.badge:
                overlays.paint_badge(
                    painter, layout, self._theme, (middle, box.top()), picture.badge[1], self.sceneRect()
                )
