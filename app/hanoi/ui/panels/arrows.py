"""Drawing your own rules: the pegs in a ring, with a switch for each direction between two of them."""

from functools import partial
from itertools import combinations, permutations
from math import atan2, cos, degrees, dist, pi, sin

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QResizeEvent

from hanoi.core.puzzle.position import PEG_NAMES, Arrow
from hanoi.core.rules.base import MOST_PEGS_WITH_ARROWS, Offer
from hanoi.core.solve.counts import Count, Missing
from hanoi.core.teach.hiding import Secret
from hanoi.core.teach.results import PuzzleKind
from hanoi.scene.geometry import Point
from hanoi.scene.painting import columns, rows
from hanoi.scene.shapes import draw_arrow, draw_flag, draw_line, fill_round, pen
from hanoi.scene.typeset import CENTRE, RIGHT, draw_text
from hanoi.state.board.board import Board
from hanoi.state.class_results import ClassResults
from hanoi.text import amounts
from hanoi.text.language import tr
from hanoi.ui.panels.base.panel import Panel
from hanoi.ui.panels.base.view import View
from hanoi.ui.widgets.buttons import PaintedButton, named, on_click, text_button
from hanoi.ui.widgets.look import Look
from hanoi.ui.widgets.painted import Painted

_TRIED_IN_SIGHT = 3


class _Switch(PaintedButton):
    def __init__(self, look: Look, arrow: Arrow) -> None:
        super().__init__(look)
        src, dst = (PEG_NAMES[peg] for peg in arrow)
        self.heading = 0.0
        self.setCheckable(True)
        named(self, f"arrow{src}{dst}", f"{src} → {dst}")

    def shown_state(self) -> object:
        return self.heading

    def paint(self, painter: QPainter, box: QRectF) -> None:
        theme, is_on = self.look.theme, self.isChecked()
        rim = pen(theme.ink, 3) if self.hasFocus() else pen(theme.accent if is_on else theme.muted, 1.5, not is_on)
        fill_round(painter, box, box.width() / 2, theme.accent if is_on else theme.card, rim)
        painter.translate(box.center())
        painter.rotate(self.heading)
        reach, ink = box.width() * 0.27, theme.on_accent if is_on else theme.muted
        draw_arrow(painter, [(-reach, 0), (reach * 0.3, 0)], ink, box.width() * (0.085 if is_on else 0.05))


class _Ring(View):
    def __init__(self, board: Board, results: ClassResults, look: Look) -> None:
        super().__init__(board, look, "arrowRing", tr("Your own rules"))
        self._switches: dict[Arrow, _Switch] = {}
        self._places: list[Point] = []
        self._headline, self._results = "", results
        self._reveal = text_button(tr("Reveal"), "revealCount", "main", partial(board.reveal, "count"))
        self._reveal.setParent(self)
        self._shown: object = None
        for arrow in permutations(range(MOST_PEGS_WITH_ARROWS), 2):
            switch = self._switches[arrow] = _Switch(look, arrow)
            switch.setParent(self)
            on_click(switch, partial(self._toggle, arrow))

    def _toggle(self, arrow: Arrow) -> None:
        # A change that is refused must not leave its switch thrown.
        self._shown = None
        self._results.toggle_arrow(*arrow)

    def still_state(self) -> object:
        return self._shown

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.refresh()

    def _count_words(self) -> str:
        count = self.model.timeline.solution.count
        if not self.board.may_show(Secret.MINIMUM):
            return tr("Fewest moves: {count}", count="?")
        if self.model.timeline.solution.impossible:
            return tr("No solution")
        if isinstance(count, Count) and not count.proved:
            return tr("Best known: {count}", count=amounts.count_or_why_not(count))
        return tr("Fewest moves: {count}", count=amounts.count_or_why_not(count))

    def refresh(self) -> None:
        puzzle, px = self.model.puzzle, self.look.px
        shown = self.model.timeline.solution, self.board.hidden, self.size(), self.look.unit
        if shown == self._shown or not puzzle.offers(Offer.ARROWS):
            return
        self._shown, self._headline = shown, self._count_words()
        self.setAccessibleDescription(self._headline)
        self._reveal.setVisible(self.board.may_reveal and not self.board.may_show(Secret.MINIMUM))
        self._reveal.setGeometry(self.width() - px(140), px(10), px(128), self.look.target)
        # Clockwise from the lower left, stretched to fill the card.
        angles = [pi / 2 + pi * (1 + 2 * peg) / puzzle.pegs for peg in range(puzzle.pegs)]
        across, down = [cos(angle) for angle in angles], [sin(angle) for angle in angles]
        room = QRectF(self.rect()).adjusted(px(52), px(84), -px(52), -px(36))
        self._places = [
            (
                room.center().x() + room.width() * x / 2 / max(across),
                room.top() + room.height() * (y - min(down)) / (max(down) - min(down)),
            )
            for x, y in zip(across, down, strict=True)
        ]
        self._place_switches()
        self.update()

    def _place_switches(self) -> None:
        puzzle, spots = self.model.puzzle, {}
        for src, dst in permutations(range(puzzle.pegs), 2):
            (x0, y0), (x1, y1) = self._places[src], self._places[dst]
            # A switch sits near the peg that it leads to, and nearer still on a longer line, clear of the crossings.
            share = 0.34 if (src - dst) % puzzle.pegs in (1, puzzle.pegs - 1) else 0.25
            spots[src, dst] = x1 + (x0 - x1) * share, y1 + (y0 - y1) * share
            self._switches[src, dst].heading = degrees(atan2(y1 - y0, x1 - x0))
        nearest = min(dist(one, other) for one, other in combinations(spots.values(), 2))
        side, allowed = round(min(self.look.target * 1.15, nearest)), puzzle.rules.arrows(puzzle.pegs)
        for arrow, switch in self._switches.items():
            switch.setVisible(arrow in spots)
            switch.setChecked(arrow in allowed)
            if arrow in spots:
                switch.setGeometry(round(spots[arrow][0] - side / 2), round(spots[arrow][1] - side / 2), side, side)

    def paint(self, painter: QPainter) -> None:
        theme, px, puzzle, box = self.look.theme, self.look.px, self.model.puzzle, self.paint_card(painter)
        ink = (
            theme.bad if self.model.timeline.solution.impossible and self.board.may_show(Secret.MINIMUM) else theme.ink
        )
        draw_text(
            painter,
            QRectF(box.left(), box.top(), box.width() - (px(130) if self._reveal.isVisible() else 0), px(42)),
            self._headline,
            px(32),
            ink,
            bold=True,
        )
        allowed = puzzle.rules.arrows(puzzle.pegs)
        for one, other in combinations(range(len(self._places)), 2):
            is_used = bool({(one, other), (other, one)} & allowed)
            stroke = pen(theme.accent, px(3)) if is_used else pen(theme.track, px(2), dashed=True)
            draw_line(painter, [self._places[one], self._places[other]], stroke)
        for peg, (x, y) in enumerate(self._places):
            circle = QRectF(x - px(22), y - px(22), px(44), px(44))
            fill_round(painter, circle, px(10), theme.base)
            draw_text(painter, circle, PEG_NAMES[peg], px(28), theme.card, bold=True, align=CENTRE)
            if peg == puzzle.goal_peg:
                left = circle.right() + px(6) if x >= self.width() / 2 else circle.left() - px(18)
                draw_flag(painter, QRectF(left, y - px(10), px(14), px(20)), theme.accent)


class _Tried(Painted):
    """The rules that the class has tried, the latest first, each with its count."""

    def __init__(self, results: ClassResults, look: Look) -> None:
        super().__init__(look, "rulesTried", tr("Rules that we tried"))
        self._results, self._rows = results, list[tuple[str, str]]()
        self.follow(results.changed)

    def restyle(self) -> None:
        self.setFixedHeight(self.look.px(30) * _TRIED_IN_SIGHT)

    def refresh(self) -> None:
        self._rows = []
        for kind, _, sizes in self._results.tried:
            if kind.minimum(sizes) is Missing.NEEDS_SEARCH:
                self._results.work_out_minimums(kind, sizes)
            self._rows.append(
                (
                    f"{_arrows_in_words(kind)}  ({amounts.discs(sizes)})",
                    amounts.count_or_why_not(kind.minimum(sizes), 7),
                )
            )
        self.setAccessibleDescription("; ".join(": ".join(row) for row in self._rows))
        self.setToolTip("\n".join(": ".join(row) for row in self._rows))
        self.update()

    def paint(self, painter: QPainter) -> None:
        theme, px, box = self.look.theme, self.look.px, QRectF(self.rect())
        if not self._rows:
            draw_text(
                painter,
                box,
                tr("Tap an arrow to allow or forbid that way."),
                px(19),
                theme.soft_ink,
                wrap=True,
                align=CENTRE,
            )
        across = 1 if len(self._rows) <= _TRIED_IN_SIGHT else 2
        cells = (cell for column in columns(box, *[1] * across) for cell in rows(column, *[1] * _TRIED_IN_SIGHT))
        for (arrows, count), cell in zip(self._rows, cells, strict=False):
            cell.adjust(px(6), 0, -px(10), 0)
            used = draw_text(painter, cell, count, px(22), theme.accent, bold=True, align=RIGHT).width
            draw_text(
                painter, cell.adjusted(0, 0, -used - px(8), 0), [arrows, arrows.partition("  ")[0]], px(21), theme.ink
            )


def _arrows_in_words(kind: PuzzleKind) -> str:
    allowed = kind.rules.arrows(kind.pegs)
    single = (arrow for arrow in sorted(allowed) if arrow[0] < arrow[1] or arrow[::-1] not in allowed)
    return " ".join(f"{PEG_NAMES[src]}{'↔' if (dst, src) in allowed else '→'}{PEG_NAMES[dst]}" for src, dst in single)


class ArrowsPanel(Panel):
    def build(self) -> None:
        self.column.addWidget(_Ring(self.board, self.classroom.results, self.look), 1)
        self.column.addWidget(_Tried(self.classroom.results, self.look))

    def why_not(self) -> str:
        if self.model.puzzle.offers(Offer.ARROWS):
            return ""
        return tr("Arrows can be drawn on up to {most} pegs, with one disc of each size", most=MOST_PEGS_WITH_ARROWS)

    def least_height(self) -> int:
        return super().least_height() + (60 if self.model.puzzle.pegs > 4 else 0)
