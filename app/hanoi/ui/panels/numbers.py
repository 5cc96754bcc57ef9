"""The overview: the formula, and the comparison with other peg counts."""

from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from hanoi.core.history.timeline import Timeline
from hanoi.core.numbers import brief, grouped
from hanoi.core.puzzle.puzzle import Puzzle
from hanoi.core.rules.base import Formula, Offer
from hanoi.core.solve.counts import Count, Missing
from hanoi.core.solve.minimums import comparisons, tower_count
from hanoi.core.solve.parking import Split, breakdown
from hanoi.core.teach.hiding import Secret
from hanoi.scene.painting import columns, rows
from hanoi.scene.shapes import fill_round
from hanoi.scene.typeset import CENTRE, RIGHT, Span, draw_text, fit
from hanoi.state.board.board import Board
from hanoi.text import amounts
from hanoi.text.language import say, tr
from hanoi.ui.panels.base.number_card import WIDEST_EXACT, NumberCard
from hanoi.ui.panels.base.panel import Panel
from hanoi.ui.widgets.look import Look


def _own_title(timeline: Timeline) -> str:
    puzzle, solution = timeline.puzzle, timeline.solution
    if puzzle.is_standard and (solution.shortest or solution.missing):
        return tr("Fewest moves on {pegs} pegs", pegs=puzzle.pegs)
    if puzzle.is_standard:
        return tr("Best known on {pegs} pegs", pegs=puzzle.pegs)
    return (
        tr("Fewest moves from this start")
        if solution.shortest or solution.missing
        else tr("Our solution from this start")
    )


class FormulaCard(NumberCard):
    def __init__(self, board: Board, look: Look) -> None:
        super().__init__(board, look, "formula", tr("Fewest moves"))

    def _count(self) -> int:
        puzzle = self.model.puzzle
        return tower_count(puzzle, puzzle.sizes, 3).moves

    def _formula(self) -> Formula:
        formula = self.model.puzzle.rules.formula(self.model.puzzle.sizes, *self._ends())
        assert formula
        return formula

    def _count_only(self) -> bool:
        return not self.board.may_show(Secret.FORMULA) or not self.model.puzzle.offers(Offer.FORMULA)

    def _ends(self) -> tuple[int, int]:
        return self.model.puzzle.ends if self.model.puzzle.pegs == 3 else (0, 2)

    def numbers(self) -> list[tuple[str, int]]:
        puzzle = self.model.puzzle
        own = [(_own_title(self.model.timeline), self.model.timeline.solution.length)]
        if not self.board.may_show(Secret.MINIMUM):
            return []
        if self._count_only():
            return own
        return [(self._formula().filled, self._count()), *([] if puzzle.is_standard else own)]

    def _veiled(self) -> str:
        """What the card says in place of its workings, while they are hidden or where there are none."""
        if self._count_only():
            return amounts.count_or_why_not(self.model.timeline.solution.count) if self.numbers() else "?"
        return "" if self.numbers() else f"{self._formula().general} = ?"

    def describe(self) -> str:
        if veiled := self._veiled():
            return veiled
        (filled, count), *own = self.numbers()
        busy = self.model.timeline.solution.pending
        return "; ".join(
            [f"{filled} = {grouped(count)}", *(f"{name}: {'…' if busy else grouped(n)}" for name, n in own)]
        )

    def paint(self, painter: QPainter) -> None:
        theme, px, puzzle = self.look.theme, self.look.px, self.model.puzzle
        box = self.paint_card(painter)
        on_three_pegs = tr("Fewest moves on {pegs} pegs", pegs=3)
        if veiled := self._veiled():
            title, big = rows(box, px(26), box.height() - px(26))
            self.paint_title(painter, title, _own_title(self.model.timeline) if self._count_only() else on_three_pegs)
            draw_text(painter, big, veiled, px(68), theme.ink, bold=True, align=CENTRE)
            return
        count, formula = self._count(), self._formula()
        sign = "= " if count < WIDEST_EXACT else ""
        value = Span(brief(count), bold=True)
        if not puzzle.is_standard:
            solution = self.model.timeline.solution
            title, big, label, small = rows(box, 24, 48, 22, 30)
            self.paint_title(painter, title, _own_title(self.model.timeline))
            draw_text(painter, big, "…" if solution.pending else brief(solution.length), px(40), theme.ink, bold=True)
            draw_text(painter, label, tr("A whole tower on 3 pegs"), px(17), theme.soft_ink)
            draw_text(painter, small, [(Span(f"{formula.filled} {sign}"), value), (value,)], px(24), theme.ink)
            return
        chain = f"{formula.general} = {formula.filled}" if puzzle.sizes else formula.filled
        one_line = (Span(f"{chain} {sign}"), value)
        if breakdown(puzzle):
            # The card above has this puzzle's own count.
            title, main = rows(box, 24, 36)
            self.paint_title(painter, title, tr("On 3 pegs it would take"))
            draw_text(painter, main, [one_line, (Span(f"{formula.filled} {sign}"), value), (value,)], px(26), theme.ink)
            return
        if fit(one_line, QRectF(0, 0, box.width(), px(60)), px(34)).px >= px(26):
            title, main, recurrence, time = rows(box, 24, 46, 24 * len(self._recurrence()), 24)
            draw_text(painter, main, one_line, px(34), theme.ink)
        else:
            lines = 1 if len(chain) < 30 else 1.6
            title, main, result, recurrence, time = rows(box, 24, 30 * lines, 32, 22 * len(self._recurrence()), 22)
            draw_text(painter, main, chain if lines == 1 else chain.replace(" = ", "\n= "), px(28), theme.ink)
            draw_text(painter, result, (Span(sign), value), px(30), theme.ink)
        self.paint_title(painter, title, on_three_pegs)
        draw_text(painter, recurrence, "\n".join(self._recurrence()), px(19), theme.ink)
        how_long = tr("{duration} at one move a second", duration=amounts.duration(count))
        briefly = tr("{duration} at 1 move/s", duration=amounts.duration(count))
        draw_text(painter, time, [how_long, briefly], px(17), theme.soft_ink, least=px(16))

    def _recurrence(self) -> list[str]:
        formula = self._formula()
        lines = formula.recurrence.split("\n")
        return (
            [f"{lines[0]} = {formula.worked}"] if formula.worked and len(lines) == 1 and self._count() < 200 else lines
        )


class _CountBar(NamedTuple):
    label: str
    minimum: Count | Missing
    current: bool

    @property
    def moves(self) -> int:
        return self.minimum.moves if isinstance(self.minimum, Count) else 0


def _bars(puzzle: Puzzle) -> list[_CountBar]:
    by_pegs = puzzle.offers(Offer.MORE_PEGS)
    return [
        _CountBar(amounts.pegs(row.pegs) if by_pegs else say(row.rules.title), row.minimum, row.current)
        for row in comparisons(puzzle)
    ]


class ComparisonCard(NumberCard):
    widest_exact = 10**11

    def __init__(self, board: Board, look: Look) -> None:
        super().__init__(board, look, "multiPeg", tr("With more pegs"))

    def numbers(self) -> list[tuple[str, int]]:
        return [(bar.label, bar.moves) for bar in _bars(self.model.puzzle) if self._shows(bar)]

    def _shows(self, bar: _CountBar) -> bool:
        return self.board.may_show(Secret.MINIMUM if bar.current else Secret.OTHER_MINIMUMS)

    def describe(self) -> str:
        bar = next(bar for bar in _bars(self.model.puzzle) if bar.current)
        if not self._shows(bar):
            return f"{bar.label}: ?"
        if isinstance(bar.minimum, Count):
            return amounts.minimum(self.model.puzzle.pegs, bar.minimum, exact=True)
        return f"{bar.label}: {amounts.count_or_why_not(bar.minimum)}"

    def paint(self, painter: QPainter) -> None:
        theme, px, puzzle = self.look.theme, self.look.px, self.model.puzzle
        bars, by_pegs = _bars(puzzle), puzzle.offers(Offer.MORE_PEGS)
        title, *lines = rows(self.paint_card(painter), 0.75, *[1] * len(bars))
        if not by_pegs:
            self.paint_title(painter, title, tr("With other rules"))
        else:
            self.paint_title(
                painter, title, tr("With more pegs") if puzzle.is_standard else tr("A whole tower, by pegs")
            )
        longest = self._largest or 1
        for bar, line in zip(bars, lines, strict=True):
            words, under = rows(line, 4, 1)
            ink = theme.accent if bar.current else theme.ink
            label, mark, value = columns(words, 25, 32, 43) if by_pegs else columns(words, 55, 0, 45)
            draw_text(painter, label, bar.label, px(19), ink, bold=bar.current)
            if by_pegs and isinstance(bar.minimum, Count):
                draw_text(
                    painter, mark, tr("proved") if bar.minimum.proved else tr("best known"), px(16), theme.soft_ink
                )
            draw_text(
                painter,
                value,
                amounts.count_or_why_not(bar.minimum, 11) if self._shows(bar) else "?",
                px(22),
                ink,
                bold=True,
                align=RIGHT,
            )
            thickness = min(under.height() * 0.8, px(7))
            length = max(thickness, under.width() * (bar.moves / longest)) if bar.moves and self._shows(bar) else 0
            fill_round(
                painter,
                QRectF(under.left(), under.top(), length, thickness),
                thickness / 2,
                theme.accent if bar.current else theme.muted,
            )


class ParkingCard(NumberCard):
    """How the minimum on four or more pegs arises."""

    def __init__(self, board: Board, look: Look) -> None:
        super().__init__(board, look, "breakdown", tr("Parking discs"))

    def _split(self) -> Split | None:
        puzzle, may_show = self.model.puzzle, self.board.may_show
        return (
            breakdown(puzzle) if puzzle.is_standard and may_show(Secret.MINIMUM) and may_show(Secret.FORMULA) else None
        )

    def numbers(self) -> list[tuple[str, int]]:
        return [(_own_title(self.model.timeline), sum(split.terms))] if (split := self._split()) else []

    def describe(self) -> str:
        split = self._split()
        return f"{' + '.join(map(grouped, split.terms))} = {grouped(sum(split.terms))}" if split else ""

    def refresh(self) -> None:
        super().refresh()
        self.setHidden(self._split() is None)

    def paint(self, painter: QPainter) -> None:
        if not (split := self._split()):
            return
        theme, px, total = self.look.theme, self.look.px, Span(brief(sum(split.terms)), bold=True)
        title, main, words = rows(self.paint_card(painter), 24, 44, 24)
        self.paint_title(painter, title, _own_title(self.model.timeline))
        terms = Span(" + ".join(map(brief, split.terms)) + " = ")
        draw_text(painter, main, [(terms, total), (total,)], px(36), theme.ink, least=px(20))
        parts = {"parked": split.parked.discs, "rest": split.rest.discs}
        long = tr("park {parked} + move {rest} + fetch {parked} discs", **parts)
        draw_text(painter, words, long, px(18), theme.soft_ink)


class NumbersPanel(Panel):
    def build(self) -> None:
        board, look = self.board, self.look
        self._parking = ParkingCard(board, look)
        self._planned: tuple[object, tuple[int, int, int]] = None, (0, 0, 0)
        for card in (self._parking, FormulaCard(board, look), ComparisonCard(board, look)):
            self.column.addWidget(card)

    def _heights(self) -> tuple[int, int, int]:
        """The least height that each card needs. Spare room is shared in the same proportions."""
        puzzle, is_long = self.model.puzzle, self.model.timeline.solution.length >= 10**6
        if not self._parking.isHidden():
            formula = 84
        elif not puzzle.offers(Offer.FORMULA):
            formula = 100
        else:
            formula = 150 if puzzle.offers(Offer.PROOF) and not is_long else 184
        return (
            0 if self._parking.isHidden() else 108,
            formula,
            44 + (29 + (3 if is_long else 0)) * len(comparisons(puzzle)),
        )

    def least_height(self) -> int:
        self.show_board()
        return sum(self._planned[1]) + 8

    def show_board(self) -> None:
        """Share the height among the cards, which look after their own contents."""
        if (state := self._parking.state()) != self._planned[0]:
            self._parking.refresh()
            self._planned = state, self._heights()
            for place, height in enumerate(self._planned[1]):
                self.column.setStretch(place, height)
