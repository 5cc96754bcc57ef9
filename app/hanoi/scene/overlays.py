"""Painting what points things out: the pegs that can take a disc, a suggested move, an outline."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from hanoi.core.puzzle.position import Move
from hanoi.scene.discs import disc_box, paint_stack
from hanoi.scene.geometry import Geometry, Point
from hanoi.scene.pegs import label_box, letter_box
from hanoi.scene.picture import Picture
from hanoi.scene.shapes import draw_arrow, draw_chevron, fill_round, pen
from hanoi.scene.theme import Theme
from hanoi.scene.typeset import CENTRE, draw_block, fit

_GHOST_OPACITY = 0.3
_WIDE_COLUMN = 6
"""In letters."""


def paint_welcome(painter: QPainter, geometry: Geometry, theme: Theme, peg: int) -> None:
    inset = geometry.column * 0.02
    fill_round(
        painter, QRectF(*geometry.column_box(peg)).adjusted(inset, 0, -inset, 0), geometry.letter * 0.4, theme.tint
    )
    (x, y), size = geometry.hover(peg), min(geometry.air_thickness * 0.3, geometry.letter * 0.5)
    draw_chevron(painter, (x, y - geometry.air_thickness * 0.3 - size / 2), size, theme.accent)


def paint_suggestion(painter: QPainter, geometry: Geometry, theme: Theme, move: Move) -> None:
    width = max(3.0, geometry.letter * 0.17)
    (x0, y0), (x1, y1) = geometry.hover(move.src), geometry.hover(move.dst)
    arc = geometry.arc((x0, y0 - width * 3), (x1, y1 - width * 4))
    draw_arrow(painter, [(x0, y0 - width), *arc, (x1, y1 - width * 2.6)], theme.accent, width)


def paint_frame(painter: QPainter, geometry: Geometry, theme: Theme, box: QRectF, filled: bool = False) -> None:
    margin = max(3.0, geometry.letter * 0.14)
    painter.setPen(pen(theme.accent, margin * 0.65, dashed=True))
    painter.setBrush(QColor(theme.tint) if filled else Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(box.adjusted(-margin, -margin, margin, margin * 0.3), margin * 2, margin * 2)


def paint_outline(painter: QPainter, geometry: Geometry, theme: Theme, picture: Picture) -> None:
    for peg, stack in enumerate(picture.resting):
        if heights := [height for height, disc in enumerate(stack) if disc in picture.outlined]:
            width = geometry.disc_width(picture.puzzle.rules.size(stack[heights[0]]))
            box = disc_box(geometry.rest(peg, heights[0]), width, geometry.thickness * len(heights))
            paint_frame(painter, geometry, theme, box)


def paint_ghosts(painter: QPainter, geometry: Geometry, theme: Theme, picture: Picture) -> None:
    """They go behind the real discs."""
    rules = picture.puzzle.rules
    for peg, height, discs in picture.ghosts:
        foot = geometry.rest(peg, height)
        painter.setOpacity(_GHOST_OPACITY)
        paint_stack(painter, geometry, rules, discs, foot, picture.golden)
        painter.setOpacity(1)
        box = disc_box(foot, geometry.disc_width(rules.size(discs[0])), geometry.thickness * len(discs))
        paint_frame(painter, geometry, theme, box)


def paint_roles(painter: QPainter, geometry: Geometry, theme: Theme, roles: tuple[str, ...]) -> None:
    for peg, role in enumerate(roles):
        if role:
            # Beside the peg's letter it can be as large as that. A narrow column has room only underneath.
            letter, px = letter_box(geometry, peg), geometry.letter * 0.85
            if geometry.column > geometry.letter * _WIDE_COLUMN:
                box = letter.adjusted(0, 0, -geometry.column / 2 - geometry.letter * 0.5, 0)
                box.setLeft(box.right() - px * 2.9)
            else:
                box, px = label_box(geometry, peg)
                box.translate(0, px * 0.15)
            _paint_pill(painter, box, role, px, theme.tint, theme.accent)


def badge_height(geometry: Geometry) -> float:
    return max(26.0, geometry.letter * 0.95)


def paint_badge(painter: QPainter, geometry: Geometry, theme: Theme, foot: Point, text: str, board: QRectF) -> None:
    height = badge_height(geometry)
    width = fit(text, QRectF(0, 0, board.width() - height * 2, height), height * 0.6, bold=True).width + height
    left = min(max(foot[0] - width / 2, 2), board.right() - width - 2)
    box = QRectF(left, max(1, foot[1] - height * 1.25), width, height)
    _paint_pill(painter, box, text, height * 0.6, theme.accent, theme.on_accent)


def _paint_pill(painter: QPainter, box: QRectF, text: str, px: float, fill: str, ink: str) -> None:
    block = fit(text, box, px, bold=True)
    spare = max(0.0, (box.width() - block.width - box.height()) / 2)
    fill_round(painter, box.adjusted(spare, 0, -spare, 0), box.height() / 2, fill)
    draw_block(painter, box, block, ink, CENTRE)
