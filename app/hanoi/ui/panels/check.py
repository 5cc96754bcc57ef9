"""A checked program: its verdict, how its text was read, and its lines beside the board."""

from pathlib import Path

from PySide6.QtCore import QRectF
from PySide6.QtGui import QMouseEvent, QPainter

from hanoi.core.phrase import excerpt
from hanoi.programs import verdicts
from hanoi.programs.checking import Report
from hanoi.scene.boxes import columns, rows
from hanoi.scene.shapes import fill_round, pen
from hanoi.scene.typeset import RIGHT, Span, draw_text
from hanoi.state.board.board import Board
from hanoi.state.checker import Checker
from hanoi.text.language import say, tr
from hanoi.ui.dialogs.check import CheckDialog
from hanoi.ui.panels.base.panel import Panel
from hanoi.ui.widgets.buttons import text_button
from hanoi.ui.widgets.look import Look
from hanoi.ui.widgets.view import View


class _Verdict(View):
    def __init__(self, board: Board, look: Look, checker: Checker) -> None:
        super().__init__(board, look, "verdict", tr("Verdict"))
        self._checker = checker
        self._report: Report | None = None
        self._texts = "", "", ""

    def still_state(self) -> object:
        return self._report

    def refresh(self) -> None:
        if (report := self._checker.shown) and report is not self._report:
            self._report, source = report, self._checker.source
            title = say(verdicts.TITLES[report.verdict]) + (
                f"  ·  {excerpt(source.name)}" if isinstance(source, Path) else ""
            )
            how = tr("{name}: {summary}", name=tr("Read as"), summary=tr("; ").join(map(say, verdicts.reading(report))))
            self._texts = title, say(verdicts.verdict(report)), how
            self.setAccessibleDescription("\n".join(self._texts))
            self.update()

    def paint(self, painter: QPainter) -> None:
        if self._report:
            theme, px, (title, message, how) = self.look.theme, self.look.px, self._texts
            top, middle, bottom = rows(self.paint_card(painter), 34, 52, 66)
            draw_text(painter, top, title, px(27), theme.good if self._report.solves else theme.bad, bold=True)
            draw_text(painter, middle, message, px(21), theme.ink, wrap=True)
            draw_text(painter, bottom, how, px(17), theme.soft_ink, wrap=True)


class _Lines(View):
    def __init__(self, board: Board, look: Look, checker: Checker) -> None:
        super().__init__(board, look, "lines", tr("Line"))
        self._checker = checker
        self._rows: list[tuple[int, int, str]] = []
        self._lit, self._faulty = -1, -1
        self._counted: tuple[Report | None, int, int] = None, 0, 1

    def _room(self) -> int:
        return max(1, (self.height() - self.look.px(12)) // self.look.target)

    def _line_of(self, report: Report, move: int) -> int:
        """Counted on from the last one asked for, since the text may have a million."""
        offset, (_, known, line) = (
            report.scan.offsets[move],
            self._counted if self._counted[0] is report else (None, 0, 1),
        )
        line += report.text.count("\n", known, offset) - report.text.count("\n", offset, known)
        self._counted = report, offset, line
        return line

    def refresh(self) -> None:
        model, flight, room, report = self.model, self.board.clock.flight, self._room(), self._checker.shown
        if report is None:
            return
        legal, listed = report.timeline.listed, model.timeline.listed
        self._faulty = legal if report.fault else -1
        named = self.board.clock.named_move - 1
        at_fault = model.number == listed == self._faulty and not flight
        self._lit = legal if at_fault else named if named < listed else -1
        first = max(0, min(min(model.number, listed) - room // 2, report.moves - room))
        self._rows = [
            (move, self._line_of(report, move), report.words_of(move))
            for move in range(first, min(first + room, report.moves))
        ]
        self.setAccessibleDescription(
            next((f"{line}: {words}" for move, line, words in self._rows if move == self._lit), "")
        )
        self.update()

    def resizeEvent(self, event: object) -> None:
        self.refresh()

    def _boxes(self) -> list[QRectF]:
        margin = self.look.px(6)
        return rows(QRectF(self.rect()).adjusted(margin, margin, -margin, -margin), *[1] * self._room())

    def paint(self, painter: QPainter) -> None:
        theme, px = self.look.theme, self.look.px
        self.paint_card(painter)
        for (move, line, words), box in zip(self._rows, self._boxes(), strict=False):
            lit, faulty = move == self._lit, move == self._faulty
            ink = (
                theme.bad
                if faulty
                else theme.accent
                if lit
                else theme.ink
                if move < self.model.timeline.listed
                else theme.soft_ink
            )
            if lit:
                fill_round(painter, box, px(8), theme.tint, pen(theme.bad, 2) if faulty else None)
            number, _, text = columns(box, 17, 3, 80)
            draw_text(painter, number, f"✗ {line}" if faulty else str(line), px(18), ink, align=RIGHT)
            shortened = [(Span(excerpt(words, longest), bold=lit, code=True),) for longest in (60, 40, 24)]
            draw_text(painter, text.adjusted(0, 0, -px(6), 0), list(shortened), px(20), ink, least=px(15))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        for (move, _, _), box in zip(self._rows, self._boxes(), strict=False):
            if box.contains(event.position()):
                self.board.seek(min(move + 1, self.model.timeline.listed))
                return


class CheckPanel(Panel):
    def __init__(self, board: Board, look: Look, checker: Checker) -> None:
        super().__init__(board, look, "check")
        self._checker = checker
        self.follow(checker.tabulated)
        self._verdict = _Verdict(board, look, checker)
        self.column.addWidget(self._verdict)
        self.column.addWidget(_Lines(board, look, checker), 1)
        correct = text_button(tr("Correct the reading…"), "correct", "side")
        correct.clicked.connect(lambda: CheckDialog(checker, look, self, checker.source).open())
        self._class = text_button(tr("The class's programs"), "backToClass", "side")
        self._class.clicked.connect(checker.show_class)
        self.add_row(correct, self._class)

    def restyle(self) -> None:
        super().restyle()
        self._verdict.setFixedHeight(self.look.px(170))

    def why_not(self) -> str:
        return "" if self._checker.shown else tr("Copy what a program printed, and press Ctrl+V to check it here.")

    def show_board(self) -> None:
        self._class.setVisible(bool(self._checker.rows))
