"""Painting what never moves: pegs, bases, letters, the goal and the allowed directions."""

from math import cos, radians, sin

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from hanoi.core.puzzle.position import PEG_NAMES, Position
from hanoi.core.puzzle.puzzle import Puzzle
from hanoi.scene.discs import paint_disc, paint_stacks
from hanoi.scene.geometry import Geometry, in_rows
from hanoi.scene.shapes import draw_arrow, draw_flag, fill_round, pen
from hanoi.scene.theme import Theme, disc_colours
from hanoi.scene.typeset import CENTRE, draw_block, draw_text, fit
from hanoi.text.language import tr

_NARROWEST_LABELLED = 44
"""A column narrower than this has no room for the word under its goal flag."""
_SMALLEST_LETTER = 12
"""A small picture of a board goes without its letters if they would be smaller than this."""


def letter_box(geometry: Geometry, peg: int) -> QRectF:
    x, y = geometry.feet[peg]
    return QRectF(
        x - geometry.column / 2,
        y + geometry.base_height + geometry.letter * 0.08,
        geometry.column,
        geometry.letter * 1.25,
    )


def _paint_stand(painter: QPainter, geometry: Geometry, theme: Theme) -> None:
    width, base = geometry.peg_width, geometry.base_height
    for x, y in geometry.feet:
        fill_round(
            painter,
            QRectF(x - width / 2, y - geometry.peg_height, width, geometry.peg_height + base / 2),
            width / 2,
            theme.peg,
        )
    for plate in _plates(geometry):
        fill_round(painter, plate, base / 2, theme.base)


def paint_pegs(painter: QPainter, geometry: Geometry, theme: Theme, goal: int | None, flag_only: bool = False) -> None:
    _paint_stand(painter, geometry, theme)
    for peg in range(len(geometry.feet)):
        ink = theme.accent if peg == goal else theme.ink
        draw_text(painter, letter_box(geometry, peg), PEG_NAMES[peg], geometry.letter, ink, bold=True, align=CENTRE)
    if goal is not None and (flag_only or geometry.column < _NARROWEST_LABELLED):
        middle, size = letter_box(geometry, goal).center(), geometry.letter
        draw_flag(
            painter, QRectF(middle.x() + size * 0.6, middle.y() - size * 0.3, size * 0.5, size * 0.7), theme.accent
        )
    elif goal is not None:
        _paint_goal_label(painter, *label_box(geometry, goal), theme)


def _plates(geometry: Geometry) -> list[QRectF]:
    """The rectangles of the bases. Pegs that stand side by side share one."""
    plates: list[QRectF] = []
    for x, y in geometry.feet:
        plate = QRectF(x - geometry.column / 2, y, geometry.column, geometry.base_height)
        plates.append(plates.pop() | plate if plates and plates[-1].intersects(plate.adjusted(-1, 0, 1, 0)) else plate)
    return plates


def label_box(geometry: Geometry, peg: int) -> tuple[QRectF, float]:
    """The room under a peg's letter, and the size of type that suits it."""
    above, px = letter_box(geometry, peg), max(14.0, geometry.letter * 0.56)
    return QRectF(above.left(), above.bottom() - px * 0.1, above.width(), px * 1.2), px


def paint_clockwise(painter: QPainter, geometry: Geometry, theme: Theme, top: int, floor: float) -> None:
    """Paint a ring of arrows around disc 1, in the middle of the triangle."""
    above = label_box(geometry, top)[0].bottom()
    x, y, radius = geometry.feet[top][0], (above + floor) / 2, min(geometry.column * 0.42, (floor - above) * 0.4)
    for start in (-75, 45, 165):
        ring = [(x + radius * cos(radians(a)), y + radius * sin(radians(a))) for a in range(start, start + 85, 4)]
        draw_arrow(painter, ring, theme.accent, radius * 0.09)
    paint_disc(painter, QRectF(x - radius * 0.5, y - radius * 0.33, radius, radius * 0.66), disc_colours(1, 1), "1")


def _paint_goal_label(painter: QPainter, box: QRectF, px: float, theme: Theme) -> None:
    words = box.adjusted(px * 0.9, 0, 0, 0)
    block = fit(tr("goal"), words, px)
    draw_block(painter, words, block, theme.accent, CENTRE)
    left = words.center().x() - block.width / 2 - px * 0.9
    draw_flag(painter, QRectF(left, box.center().y() - px * 0.4, px * 0.65, px * 0.85), theme.accent)


def paint_goal_picture(painter: QPainter, box: QRectF, puzzle: Puzzle, theme: Theme) -> None:
    fill_round(painter, box, 12, theme.card, pen(theme.accent, 1.5))
    px = max(14.0, box.height() * 0.13)
    _paint_goal_label(painter, QRectF(box.left() + 6, box.top() + 6, px * 3.6, px * 1.3), px, theme)
    # The board goes beside the label where the picture is wide enough, so that the discs get its whole height.
    is_wide = box.width() > box.height() * 0.55 * puzzle.pegs + px * 3.6
    inner = box.adjusted(px * 3.6 + 12, 10, -12, -2) if is_wide else box.adjusted(12, 8 + px * 1.2, -12, -2)
    paint_small_board(painter, inner, puzzle, puzzle.goal, theme)


def paint_small_board(
    painter: QPainter, inner: QRectF, puzzle: Puzzle, position: Position, theme: Theme, letters: bool = True
) -> Geometry:
    small = in_rows(
        (inner.x(), inner.y(), inner.width(), inner.height()), puzzle.pegs, puzzle.discs, puzzle.sizes, lettered=False
    )
    if letters and small.letter >= _SMALLEST_LETTER:
        paint_pegs(painter, small, theme, None)
    else:
        _paint_stand(painter, small, theme)
    paint_stacks(painter, small, puzzle.rules, position)
    return small
