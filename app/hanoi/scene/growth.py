"""The plot of fewest moves against discs, for several peg counts."""

from math import log10

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from hanoi.core.numbers import brief, superscript
from hanoi.core.puzzle.puzzle import Puzzle
from hanoi.core.solve.minimums import compared_pegs, tower_count
from hanoi.scene.shapes import draw_line, fill_round, pen
from hanoi.scene.theme import Theme
from hanoi.scene.typeset import CENTRE, RIGHT, draw_text
from hanoi.text import amounts
from hanoi.text.language import tr

_FEWEST_DISCS = 10
_MOST_POINTS = 100


def _ticks(highest: int, logarithmic: bool) -> list[tuple[int, str]]:
    decades = len(str(highest)) - 1
    if logarithmic:
        exponents = range(0, decades + 1, decades // 6 + 1)
        return [(10**e, brief(10**e) if decades < 5 else f"10{superscript(e)}") for e in exponents]
    step = next(m * 10 ** (decades - 1) for m in (2, 5, 10, 20) if m * 10 ** (decades - 1) * 5 >= highest)
    scientific = f" × 10{superscript(decades)}"
    values = range(0, highest + 1, step)
    return [(v, brief(v) if decades < 7 or not v else f"{v / 10**decades:g}{scientific}") for v in values]


def why_no_counts(puzzle: Puzzle) -> str:
    if compared_pegs(puzzle):
        return ""
    return tr("On {pegs} pegs these rules have no formula: each count needs a search", pegs=puzzle.pegs)


def paint_growth(painter: QPainter, box: QRectF, puzzle: Puzzle, logarithmic: bool, theme: Theme, px: float) -> None:
    most = max(_FEWEST_DISCS, puzzle.sizes)
    highest, ticks = tower_count(puzzle, most, 3).moves, _ticks(tower_count(puzzle, most, 3).moves, logarithmic)
    left = px * (1.2 + 0.5 * max(len(text) for _, text in ticks))
    area = box.adjusted(left, px * 2.2, -px * 5.4, -px * 2.7)

    def point(sizes: int, moves: int) -> tuple[float, float]:
        share = log10(max(moves, 1)) / log10(highest) if logarithmic else moves / highest
        return area.left() + area.width() * sizes / most, area.bottom() - area.height() * share

    heading = QRectF(box.left(), box.top(), box.width(), px * 1.4)
    draw_text(painter, heading, tr("Fewest moves"), px, theme.soft_ink)
    if len(compared_pegs(puzzle)) > 1:
        draw_text(painter, heading, tr("dashed: best known"), px * 0.9, theme.soft_ink, align=RIGHT)
    for value, text in ticks:
        y = point(0, value)[1]
        draw_line(painter, [(area.left(), y), (area.right(), y)], pen(theme.rim, 1))
        draw_text(
            painter, QRectF(box.left(), y - px, left - px * 0.4, px * 2), text, px * 0.9, theme.soft_ink, align=RIGHT
        )
    across = next(step for step in (2, 5, 10, 20, 50, 100, 200, 250) if step * 5 >= most)
    for sizes in range(0, most + 1, across):
        label = QRectF(point(sizes, 0)[0] - px * 2, area.bottom() + 2, px * 4, px * 1.3)
        draw_text(painter, label, str(sizes), px * 0.9, theme.soft_ink, align=CENTRE)
    foot = QRectF(area.left(), box.bottom() - px * 1.3, area.width(), px * 1.3)
    draw_text(painter, foot, amounts.sizes_title(puzzle.rules), px, theme.soft_ink, align=CENTRE)
    floor, samples = area.bottom() + px * 1.2, [*range(1, most, most // _MOST_POINTS + 1), most]
    for pegs in reversed(compared_pegs(puzzle)):
        current = pegs == puzzle.pegs
        ink = theme.accent if current else theme.soft_ink
        points = [point(sizes, tower_count(puzzle, sizes, pegs).moves) for sizes in samples]
        draw_line(
            painter,
            points,
            pen(ink, px * (0.22 if current else 0.12), dashed=not tower_count(puzzle, most, pegs).proved),
        )
        # Labels keep their order and their distance where the lines end close together.
        floor = min(points[-1][1], floor - px * 1.25)
        draw_line(painter, [points[-1], (area.right() + px * 0.9, floor)], pen(theme.muted, 1))
        label = QRectF(area.right() + px, floor - px * 0.7, px * 4.4, px * 1.4)
        draw_text(painter, label, amounts.pegs(pegs), px, ink, bold=current)
    x, y = point(puzzle.sizes, tower_count(puzzle, puzzle.sizes, puzzle.pegs).moves)
    fill_round(
        painter, QRectF(x - px * 0.4, y - px * 0.4, px * 0.8, px * 0.8), px * 0.4, theme.accent, pen(theme.card, 2)
    )
