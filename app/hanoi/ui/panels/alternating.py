"""The two rules that take turns, with the next one lit."""

from PySide6.QtGui import QPainter

from hanoi.core.puzzle.position import PEG_NAMES
from hanoi.core.solve.alternating import clockwise
from hanoi.scene.painting import rows
from hanoi.scene.shapes import fill_round
from hanoi.scene.typeset import draw_text
from hanoi.text import amounts, recursion
from hanoi.text.language import tr
from hanoi.ui.panels.base.panel import Panel


class AlternatingPanel(Panel):
    def build(self) -> None:
        self._rules = recursion.alternating_rules()
        self._next: int | None = None
        self._remark = ""

    def is_crowded(self) -> bool:
        return self.model.timeline.length > 10**6

    def why_not(self) -> str:
        return (
            "" if clockwise(self.model.puzzle) else tr("This rule moves a whole tower by the classic rules on 3 pegs.")
        )

    def show_board(self) -> None:
        model, parting = self.model, self.model.timeline.parting
        strayed = parting is not None and model.number > parting
        self._next = None if strayed or model.step.move is None else model.number % 2
        self._remark = tr("The moves have left the rule. Undo to rejoin it.") if strayed else ""
        self.setAccessibleDescription(self._remark if self._next is None else self._rules[self._next])
        self.update()

    def still_state(self) -> object:
        return self.model.puzzle, self._next, self._remark, self._reason

    def draw(self, painter: QPainter) -> None:
        theme, px, puzzle = self.look.theme, self.look.px, self.model.puzzle
        title, first, second, order = rows(self.paint_card(painter), 2, 3, 3, 3)
        draw_text(
            painter,
            title,
            self._remark or tr("Take turns. The lit rule comes next:"),
            px(21),
            theme.soft_ink,
            wrap=True,
        )
        for turn, box in enumerate((first, second)):
            lit = turn == self._next
            if lit:
                fill_round(painter, box.adjusted(-px(8), px(4), px(8), -px(4)), px(10), theme.tint)
            ink = theme.accent if lit else theme.ink
            draw_text(painter, box.adjusted(px(6), 0, 0, 0), self._rules[turn], px(28), ink, bold=True, wrap=True)
        pegs = clockwise(puzzle) or ()
        values = {"discs": amounts.discs(puzzle.discs), "way": " → ".join(PEG_NAMES[peg] for peg in pegs + pegs[:1])}
        if puzzle.discs % 2:
            text = tr("{discs}: odd, so clockwise is\n{way}", **values)
        else:
            text = tr("{discs}: even, so clockwise is\n{way}", **values)
        draw_text(painter, order, text, px(21), theme.ink, wrap=True)
