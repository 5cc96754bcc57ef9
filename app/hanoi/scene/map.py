"""Drawing the map of three-peg positions. Detail stops at the pixel, so any number of discs will do."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby, pairwise

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from hanoi.core.history import sierpinski
from hanoi.core.history.sierpinski import Spot, Triangle
from hanoi.core.puzzle.position import PEG_NAMES
from hanoi.core.puzzle.puzzle import Puzzle
from hanoi.core.rules.base import Offer, Rules
from hanoi.scene.geometry import Point
from hanoi.scene.lens import HEIGHT, Lens, Trace
from hanoi.scene.shapes import draw_flag, draw_line, fill_round, pen
from hanoi.scene.theme import Theme
from hanoi.scene.typeset import CENTRE, draw_text
from hanoi.text.language import tr

_TILE = 260
_MOST_JOINED_CORNERS = 700
_WINDING_WIDTH = 3
_LARGEST_HEAD = 11


def why_no_map(puzzle: Puzzle) -> str:
    fits = puzzle.offers(Offer.MAP) and puzzle.discs
    return "" if fits else tr("The map is for 3 pegs, with one disc of each size.")


def _bridges(path: QPainterPath, top: Point, half: float, move: float) -> None:
    """The three moves of the largest disc, which join the thirds of a triangle."""
    for ends in (
        ((half - move, 0), (half, 0)),
        ((0, half - move), (0, half)),
        ((half, half - move), (half - move, half)),
    ):
        (x0, y0), (x1, y1) = ((top[0] + (right - left) / 2, top[1] + (left + right) * HEIGHT) for left, right in ends)
        path.moveTo(x0, y0)
        path.lineTo(x1, y1)


@lru_cache(maxsize=16)
def _tile(half: float, move: float, levels: int) -> QPainterPath:
    path = QPainterPath()
    if levels:
        inner = _tile(half / 2, move, levels - 1)
        for across, down in ((0, 0), (-half / 2, half * HEIGHT), (half / 2, half * HEIGHT)):
            path.addPath(inner.translated(across, down))
        _bridges(path, (0, 0), half, move)
    elif (side := 2 * half - move) > 0.5:
        path.addPolygon(
            [QPointF(0, 0), QPointF(-side / 2, side * HEIGHT), QPointF(side / 2, side * HEIGHT), QPointF(0, 0)]
        )
    return path


def _paint_directed(painter: QPainter, lens: Lens, rules: Rules, theme: Theme) -> None:
    """Paint only the allowed moves, each with an arrowhead if it goes one way."""
    move, lines, heads, dots = lens.pixels(1), QPainterPath(), QPainterPath(), set()
    head = min(move * 0.24, _LARGEST_HEAD)
    for edge in sierpinski.edges(rules, Triangle(lens.discs), 0, lens.sees):
        start, end = QPointF(*lens.point(edge.start)), QPointF(*lens.point(edge.end))
        lines.moveTo(start)
        lines.lineTo(end)
        dots |= {(start.x(), start.y()), (end.x(), end.y())}
        if not edge.both_ways:
            middle, along = (start + end) / 2, (end - start) * (head / move)
            side = QPointF(-along.y(), along.x()) * 0.7
            heads.addPolygon([middle + along, middle - along * 0.7 + side, middle - along * 0.7 - side])
    painter.strokePath(lines, pen(theme.muted, 1 if move < 16 else 2))
    painter.fillPath(heads, QColor(theme.soft_ink))
    _paint_dots(painter, dots if move >= 16 else (), move, theme)


def _paint_dots(painter: QPainter, dots: Iterable[Point], move: float, theme: Theme) -> None:
    radius = min(move * 0.13, 7)
    for x, y in dots:
        fill_round(painter, QRectF(x - radius, y - radius, 2 * radius, 2 * radius), radius, theme.muted)


def paint_graph(painter: QPainter, lens: Lens, rules: Rules, theme: Theme) -> None:
    # Moves too short to tell apart are only texture, whatever their direction.
    if rules.is_directed(3) and not lens.discs_within(8):
        _paint_directed(painter, lens, rules, theme)
        return
    move, path, triangles, dots = lens.pixels(1), QPainterPath(), [Triangle(lens.discs)], []
    smallest = lens.discs_within(4) if lens.discs_within(2) else 0
    while triangles:
        triangle = triangles.pop()
        if not lens.sees(triangle):
            continue
        top, half = lens.point(triangle.top), lens.pixels(1 << triangle.discs) / 2
        if not triangle.discs:
            dots.append(top)
        elif half * 2 <= _TILE and move < 16:
            path.addPath(_tile(half, move, max(0, triangle.discs - smallest)).translated(*top))
        else:
            triangles += map(triangle.part, range(3))
            if half < 1e5 or move > 1:
                _bridges(path, top, half, move)
    # Only a pen of one pixel is quick enough for thousands of lines.
    painter.strokePath(path, pen(theme.muted, 1 if move < 16 else 2))
    _paint_dots(painter, dots, move, theme)


def _draw_way(painter: QPainter, points: list[Point], lens: Lens, colour: str, width: float, corners: int) -> None:
    for stretch in (list(stretch) for near, stretch in groupby(points, lens.is_near) if near):
        if corners < _MOST_JOINED_CORNERS:
            draw_line(painter, stretch, pen(colour, width))
        else:
            # So many corners would blot under a wide pen, and be slow to join.
            painter.setPen(QPen(QColor(colour), _WINDING_WIDTH))
            painter.drawLines([QLineF(*start, *end) for start, end in pairwise(stretch)])


def paint_map(painter: QPainter, lens: Lens, puzzle: Puzzle, shortest: Trace, theme: Theme, px: float) -> None:
    """Paint the parts of the map that do not depend on the step."""
    paint_graph(painter, lens, puzzle.rules, theme)
    _draw_way(painter, [point for _, point in shortest], lens, theme.path, px * 0.42, len(shortest))
    for peg, (across, down) in enumerate(((-1, 0.9), (0, -1.2), (1, 0.9))):
        x, y = lens.point(Triangle(lens.discs).corner(peg))
        label = QRectF(x + (across - 1) * px, y + (down - 0.75) * px, px * 2, px * 1.5)
        if QRectF(*lens.box).contains(x, y):
            label.moveLeft(min(max(label.left(), lens.box[0]), lens.box[0] + lens.box[2] - label.width()))
            label.moveTop(min(max(label.top(), lens.box[1]), lens.box[1] + lens.box[3] - label.height()))
            draw_text(painter, label, PEG_NAMES[peg], px * 1.2, theme.ink, bold=True, align=CENTRE)
    for position, is_goal in ((puzzle.start, False), (puzzle.goal, True)):
        x, y = lens.point(sierpinski.spot(position))
        if QRectF(*lens.box).contains(x, y):
            fill_round(painter, QRectF(x - px * 0.35, y - px * 0.35, px * 0.7, px * 0.7), 2, theme.ink)
            if is_goal:
                draw_flag(painter, QRectF(x, y - px * 1.7, px, px * 1.5), theme.ink)


def paint_progress(
    painter: QPainter, lens: Lens, trail: Trace, number: int, here: Spot, theme: Theme, px: float
) -> None:
    x, y = lens.point(here)
    behind = trail[: bisect_right(trail, number, key=lambda corner: corner[0])]
    _draw_way(painter, [*(point for _, point in behind), (x, y)], lens, theme.accent, px * 0.24, len(trail))
    if QRectF(*lens.box).contains(x, y):
        fill_round(painter, QRectF(x - px / 2, y - px / 2, px, px), px / 2, theme.card, pen(theme.accent, px * 0.24))
