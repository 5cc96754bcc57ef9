"""Painting what never moves: pegs, bases, letters, the goal and the allowed directions."""

from itertools import groupby, permutations

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from hanoi.core.position import PEG_NAMES
from hanoi.core.puzzle import Puzzle
from hanoi.scene.discs import paint_stacks
from hanoi.scene.geometry import Geometry, in_rows
from hanoi.scene.shapes import draw_arrow, draw_flag, fill_round, pen
from hanoi.scene.theme import Theme
from hanoi.scene.typeset import CENTRE, draw_block, draw_text, fit
from hanoi.text.language import tr


def letter_box(geometry: Geometry, peg: int) -> QRectF:
    x, y = geometry.feet[peg]
    return QRectF(
        x - geometry.column / 2,
        y + geometry.base_height + geometry.letter * 0.08,
        geometry.column,
        geometry.letter * 1.25,
    )


def paint_pegs(painter: QPainter, geometry: Geometry, theme: Theme, goal: int | None) -> None:
    width, base = geometry.peg_width, geometry.base_height
    for peg, (x, y) in enumerate(geometry.feet):
        fill_round(
            painter,
            QRectF(x - width / 2, y - geometry.peg_height, width, geometry.peg_height + base / 2),
            width / 2,
            theme.peg,
        )
        ink = theme.accent if peg == goal else theme.ink
        draw_text(painter, letter_box(geometry, peg), PEG_NAMES[peg], geometry.letter, ink, bold=True, align=CENTRE)
    for y, row in groupby(geometry.feet, key=lambda foot: foot[1]):
        xs = [x for x, _ in row]
        fill_round(
            painter,
            QRectF(min(xs) - geometry.column / 2, y, max(xs) - min(xs) + geometry.column, base),
            base / 2,
            theme.base,
        )
    if goal is not None:
        above = letter_box(geometry, goal)
        px = max(14.0, geometry.letter * 0.56)
        _paint_goal_label(painter, QRectF(above.left(), above.bottom() - px * 0.1, above.width(), px * 1.2), px, theme)


def _paint_goal_label(painter: QPainter, box: QRectF, px: float, theme: Theme) -> None:
    words = box.adjusted(px * 0.9, 0, 0, 0)
    block = fit(tr("goal"), words, px)
    draw_block(painter, words, block, theme.accent, CENTRE)
    left = words.center().x() - block.width / 2 - px * 0.9
    draw_flag(painter, QRectF(left, box.center().y() - px * 0.4, px * 0.65, px * 0.85), theme.accent)


def directions(puzzle: Puzzle) -> list[tuple[int, int]]:
    """The allowed directions, if the rules forbid any."""
    pairs = list(permutations(range(puzzle.pegs), 2))
    allowed = [pair for pair in pairs if puzzle.rules.allows(*pair)]
    return allowed if allowed != pairs else []


def paint_directions(painter: QPainter, geometry: Geometry, theme: Theme, allowed: list[tuple[int, int]]) -> None:
    letter, width = geometry.letter, geometry.letter * 0.1
    for src, dst in allowed:
        start, end = letter_box(geometry, src).center(), letter_box(geometry, dst).center()
        onward = 1 if dst > src else -1
        if abs(src - dst) == 1:
            y = start.y() - (onward * letter * 0.26 if (dst, src) in allowed else 0)
            gap = onward * geometry.column * 0.33
            path = [(start.x() + gap, y), (end.x() - gap, y)]
        else:
            under = start.y() + letter * 2.1
            path = [
                (start.x(), under - letter * 0.55),
                (start.x(), under),
                (end.x(), under),
                (end.x(), start.y() + letter),
            ]
        draw_arrow(painter, path, theme.soft_ink, width)


def paint_goal_picture(painter: QPainter, box: QRectF, puzzle: Puzzle, theme: Theme) -> None:
    fill_round(painter, box, 12, theme.card, pen(theme.accent, 1.5))
    px = max(14.0, box.height() * 0.13)
    _paint_goal_label(painter, QRectF(box.left() + 6, box.top() + 6, px * 3.6, px * 1.3), px, theme)
    inner = box.adjusted(12, 8 + px * 1.2, -12, -2)
    small = in_rows(
        (inner.x(), inner.y(), inner.width(), inner.height()), puzzle.pegs, puzzle.discs, puzzle.sizes, lettered=False
    )
    paint_pegs(painter, small, theme, None)
    paint_stacks(painter, small, puzzle.rules, puzzle.goal)
