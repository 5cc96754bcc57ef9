"""The overview: the formula, and the comparison with other peg counts."""

from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from hanoi.core.numbers import brief, grouped
from hanoi.core.puzzle.puzzle import Puzzle
from hanoi.core.rules import RULES
from hanoi.core.solve.frame_stewart import MOST_PEGS_PROVED
from hanoi.core.solve.minimums import compared_pegs
from hanoi.core.teach.hiding import Secret
from hanoi.scene.boxes import columns, rows
from hanoi.scene.shapes import fill_round
from hanoi.scene.typeset import CENTRE, RIGHT, Span, draw_text, fit
from hanoi.state.board.board import Board
from hanoi.text import amounts
from hanoi.text.language import say, tr
from hanoi.ui.panels.base.number_card import WIDEST_EXACT, NumberCard
from hanoi.ui.panels.base.panel import Panel
from hanoi.ui.widgets.look import Look


class FormulaCard(NumberCard):
    def __init__(self, board: Board, look: Look) -> None:
        super().__init__(board, look, "formula", tr("Fewest moves"))

    def _count(self) -> int:
        puzzle = self.model.puzzle
        return puzzle.rules.count(puzzle.sizes, *self._ends(), 3)

    def _ends(self) -> tuple[int, int]:
        return self.model.puzzle.ends if self.model.puzzle.pegs == 3 else (0, 2)

    def numbers(self) -> list[tuple[str, int]]:
        puzzle = self.model.puzzle
        tower = (puzzle.rules.formula(puzzle.sizes, *self._ends()).filled, self._count())
        own = [] if puzzle.is_standard else [(self._own_title(), self.model.timeline.solution.length)]
        if not self.board.may_show(Secret.MINIMUM):
            return []
        if not self.board.may_show(Secret.FORMULA):
            return [(self._own_title(), self.model.timeline.solution.length)]
        return [tower, *own]

    def _veiled(self) -> str:
        """What the card says in place of its workings while they are hidden."""
        puzzle, numbers = self.model.puzzle, self.numbers()
        if not self.board.may_show(Secret.FORMULA):
            return "?" if not numbers else "…" if self.model.timeline.solution.pending else brief(numbers[0][1])
        return "" if numbers else f"{puzzle.rules.formula(puzzle.sizes, *self._ends()).general} = ?"

    def describe(self) -> str:
        if veiled := self._veiled():
            return veiled
        (filled, count), *own = self.numbers()
        busy = self.model.timeline.solution.pending
        return "; ".join(
            [f"{filled} = {grouped(count)}", *(f"{name}: {'…' if busy else grouped(n)}" for name, n in own)]
        )

    def _own_title(self) -> str:
        puzzle, solution = self.model.puzzle, self.model.timeline.solution
        if puzzle.is_standard and puzzle.pegs <= MOST_PEGS_PROVED:
            return tr("Fewest moves on {pegs} pegs", pegs=puzzle.pegs)
        if puzzle.is_standard:
            return tr("Best known on {pegs} pegs", pegs=puzzle.pegs)
        return (
            tr("Fewest moves from this start")
            if solution.shortest or solution.pending
            else tr("Our solution from this start")
        )

    def paint(self, painter: QPainter) -> None:
        theme, px, puzzle = self.look.theme, self.look.px, self.model.puzzle
        box, count = self.paint_card(painter), self._count()
        formula = puzzle.rules.formula(puzzle.sizes, *self._ends())
        sign = "= " if count < WIDEST_EXACT else ""
        value = Span(brief(count), bold=True)
        on_three_pegs = tr("Fewest moves on {pegs} pegs", pegs=3)
        if veiled := self._veiled():
            title, big = rows(box, px(26), box.height() - px(26))
            self.paint_title(
                painter, title, self._own_title() if not self.board.may_show(Secret.FORMULA) else on_three_pegs
            )
            draw_text(painter, big, veiled, px(68), theme.ink, bold=True, align=CENTRE)
            return
        if not puzzle.is_standard:
            solution = self.model.timeline.solution
            title, big, label, small = rows(box, 24, 48, 22, 30)
            self.paint_title(painter, title, self._own_title())
            draw_text(painter, big, "…" if solution.pending else brief(solution.length), px(40), theme.ink, bold=True)
            draw_text(painter, label, tr("A whole tower on 3 pegs"), px(17), theme.soft_ink)
            draw_text(painter, small, [(Span(f"{formula.filled} {sign}"), value), (value,)], px(24), theme.ink)
            return
        chain = f"{formula.general} = {formula.filled}" if puzzle.sizes else formula.filled
        one_line = (Span(f"{chain} {sign}"), value)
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
        formula = self.model.puzzle.rules.formula(self.model.puzzle.sizes, *self._ends())
        lines = formula.recurrence.split("\n")
        return (
            [f"{lines[0]} = {formula.worked}"] if formula.worked and len(lines) == 1 and self._count() < 200 else lines
        )


class _Bar(NamedTuple):
    label: str
    moves: int
    proved: bool
    current: bool


def _bars(puzzle: Puzzle) -> list[_Bar]:
    """Other peg counts beside this one, or other rules where these allow only three pegs."""
    rules, sizes = puzzle.rules, puzzle.sizes
    if rules.most_pegs == 3:
        return [
            _Bar(say(other.title), other.count(sizes, *puzzle.ends, 3), True, other is rules)
            for other in RULES.values()
        ]
    return [
        _Bar(amounts.pegs(pegs), rules.count(sizes, 0, 1, pegs), pegs <= MOST_PEGS_PROVED, pegs == puzzle.pegs)
        for pegs in compared_pegs(puzzle)
    ]


class ComparisonCard(NumberCard):
    widest_exact = 10**11

    def __init__(self, board: Board, look: Look) -> None:
        super().__init__(board, look, "multiPeg", tr("With more pegs"))

    def numbers(self) -> list[tuple[str, int]]:
        return [(bar.label, bar.moves) for bar in _bars(self.model.puzzle) if self._shows(bar)]

    def _shows(self, bar: _Bar) -> bool:
        return self.board.may_show(Secret.MINIMUM if bar.current else Secret.OTHER_MINIMUMS)

    def describe(self) -> str:
        bar = next(bar for bar in _bars(self.model.puzzle) if bar.current)
        return amounts.minimum(self.model.puzzle.pegs, bar.moves, exact=True) if self._shows(bar) else f"{bar.label}: ?"

    def paint(self, painter: QPainter) -> None:
        theme, px, puzzle = self.look.theme, self.look.px, self.model.puzzle
        bars, by_pegs = _bars(puzzle), puzzle.rules.most_pegs > 3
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
            if by_pegs:
                draw_text(painter, mark, tr("proved") if bar.proved else tr("best known"), px(16), theme.soft_ink)
            draw_text(
                painter, value, brief(bar.moves, 11) if self._shows(bar) else "?", px(22), ink, bold=True, align=RIGHT
            )
            thickness = min(under.height() * 0.8, px(7))
            length = max(thickness, under.width() * (bar.moves / longest)) if bar.moves and self._shows(bar) else 0
            fill_round(
                painter,
                QRectF(under.left(), under.top(), length, thickness),
                thickness / 2,
                theme.accent if bar.current else theme.muted,
            )


class Cards(Panel):
    def __init__(self, board: Board, look: Look) -> None:
        super().__init__(board, look, "numbers")
        self.column.addWidget(FormulaCard(board, look), 17)
        self.column.addWidget(ComparisonCard(board, look), 18)

    def least_height(self) -> int:
        is_plain = self.model.puzzle.rules.most_pegs > 3 and self.model.timeline.solution.length < 10**6
        return super().least_height() + (0 if is_plain else 60)

    def show_board(self) -> None:
        """The cards look after themselves."""
