"""The lines that a program printed, around the move that is on the board."""

from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QMouseEvent, QPainter

from hanoi.core.phrase import excerpt
from hanoi.judge.output.report import OutputReport
from hanoi.scene.painting import columns, rows
from hanoi.scene.shapes import fill_round, pen
from hanoi.scene.typeset import RIGHT, Span, draw_text
from hanoi.state.board.board import Board
from hanoi.state.checker import Checker
from hanoi.text.language import tr
from hanoi.ui.panels.base.view import View
from hanoi.ui.widgets.look import Look


class _PrintedLine(NamedTuple):
    move: int
    """The index of the move. A crash is counted as one more, after the last."""
    line: int
    words: str
    mark: str


class ProgramLines(View):
    def __init__(self, board: Board, look: Look, checker: Checker) -> None:
        super().__init__(board, look, "lines", tr("Line"))
        self._checker = checker
        self._rows: list[_PrintedLine] = []
        self._lit = -1
        self._counted: tuple[OutputReport | None, int, int] = None, 0, 1
        self.follow(checker.checked)

    def restyle(self) -> None:
        self.setMinimumHeight(self.look.target + self.look.px(12))
        self.update()

    def _room(self) -> int:
        return max(1, (self.height() - self.look.px(12)) // self.look.target)

    def _line_of(self, report: OutputReport, move: int) -> int:
        """The line number of a move. It is counted on from the last one asked for, since there may be a million."""
        offset = report.scan.offsets[move]
        _, known, line = self._counted if self._counted[0] is report else (None, 0, 1)
        line += report.text.count("\n", known, offset) - report.text.count("\n", offset, known)
        self._counted = report, offset, line
        return line

    def _row(self, report: OutputReport, move: int) -> _PrintedLine:
        if move == report.moves:
            return _PrintedLine(move, report.crash_line or 0, report.crash or "", "✗")
        mark = "✗" if report.fault and move == report.timeline.listed else "!" if move == report.first_lost else ""
        return _PrintedLine(move, self._line_of(report, move), report.words_of(move), mark)

    def refresh(self) -> None:
        shown, self._rows = self._checker.shown, []
        if shown and not shown.problem:
            self._fill(shown.report)
        self.setAccessibleDescription(next((f"{r.line}: {r.words}" for r in self._rows if r.move == self._lit), ""))
        self.update()

    def _fill(self, report: OutputReport) -> None:
        model, room, listed = self.model, self._room(), self.model.timeline.listed
        count, named = report.moves + bool(report.crash), self.board.clock.named_move - 1
        if slip := self.board.feedback.slip:
            named = slip.first
        at_fault = model.number == listed == report.timeline.listed < count and not self.board.clock.flight
        self._lit = listed if at_fault else named if named < listed else -1
        middle = self._lit if self._lit >= 0 else min(model.number, listed)
        first = max(0, min(middle - room // 2, count - room))
        self._rows = [self._row(report, move) for move in range(first, min(first + room, count))]

    def resizeEvent(self, event: object) -> None:
        self.refresh()

    def _boxes(self) -> list[QRectF]:
        margin = self.look.px(6)
        return rows(QRectF(self.rect()).adjusted(margin, margin, -margin, -margin), *[1] * self._room())

    def paint(self, painter: QPainter) -> None:
        theme, px = self.look.theme, self.look.px
        self.paint_card(painter)
        for (move, line, words, mark), box in zip(self._rows, self._boxes(), strict=False):
            lit = move == self._lit
            ink = theme.accent if lit else theme.ink if move < self.model.timeline.listed else theme.soft_ink
            if mark:
                ink = theme.bad
            if lit:
                fill_round(painter, box, px(8), theme.tint, pen(theme.bad, 2) if mark else None)
            number, _, text = columns(box, 17, 3, 80)
            draw_text(painter, number, f"{mark} {line}".strip(), px(18), ink, align=RIGHT)
            shortened = [(Span(excerpt(words, longest), bold=lit, code=True),) for longest in (60, 40, 24)]
            draw_text(painter, text.adjusted(0, 0, -px(6), 0), list(shortened), px(20), ink, least=px(15))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        for row, box in zip(self._rows, self._boxes(), strict=False):
            if box.contains(event.position()):
                self.board.seek(min(row.move + 1, self.model.timeline.listed))
                return
