"""What a program has printed, up to the step that is on the board. Tapping a line goes there."""

from bisect import bisect_left
from typing import NamedTuple, Protocol

from PySide6.QtCore import QRectF, QSize, Qt, SignalInstance
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QWheelEvent

from hanoi.core.phrase import excerpt
from hanoi.judge.output.report import OutputReport
from hanoi.judge.running.playback import line_starts
from hanoi.scene.shapes import fill_round, pen
from hanoi.scene.typeset import CENTRE, RIGHT, Span, Text, draw_text
from hanoi.state.board.board import Board
from hanoi.state.checker import Checker
from hanoi.text.language import tr
from hanoi.ui.features.workbench.program_run import ProgramRun
from hanoi.ui.panels.base.view import View
from hanoi.ui.panels.trace.trace_view import SMALLEST_TYPE
from hanoi.ui.widgets.look import Look

_LONGEST_TOLD = 20_000
"""A screen reader gets only the end of a longer output."""
_LONGEST_ROW = 120


class PrintedRow(NamedTuple):
    line: int
    words: str
    mark: str = ""


class Printed(Protocol):
    def place(self) -> tuple[int, int]:
        """How many rows there are now, and the one that is lit, or -1."""

    def row(self, index: int) -> PrintedRow: ...

    def so_far(self) -> str: ...

    def go_to(self, index: int) -> None: ...


class PrintedByRun:
    """A row for each line, as far as the run has come."""

    def __init__(self, runner: ProgramRun) -> None:
        self._runner, self._output, self._starts = runner, b"", line_starts(b"")

    def place(self) -> tuple[int, int]:
        runner = self._runner
        if (output := runner.last.record.output if runner.last else b"") is not self._output:
            self._output, self._starts = output, line_starts(output)
        count = runner.playback.printed(runner.board.moment.number) if runner.board.moment and runner.last else 0
        return count, count - 1

    def _end_of(self, count: int) -> int:
        return int(self._starts[count]) if count < len(self._starts) else len(self._output)

    def row(self, index: int) -> PrintedRow:
        start, run = int(self._starts[index]), self._runner.last
        words = self._output[start : min(self._end_of(index + 1), start + 4 * _LONGEST_ROW)].decode(errors="ignore")
        is_illegal = run and run.moves and run.moves.kind == "printed" and run.moves.report.line == index + 1
        return PrintedRow(index + 1, words.rstrip(), "✗" if is_illegal else "")

    def so_far(self) -> str:
        end = self._end_of(self.place()[0])
        return self._output[max(0, end - _LONGEST_TOLD) : end].decode(errors="ignore").rstrip()

    def go_to(self, index: int) -> None:
        playback = self._runner.playback
        self._runner.board.seek_moment(bisect_left(range(playback.trace.length), index + 1, key=playback.printed))


class PrintedElsewhere:
    """A row for each move of a text that was pasted or opened. A crash is one more, after the last."""

    def __init__(self, checker: Checker, board: Board) -> None:
        self._checker, self._board = checker, board
        self._counted: tuple[OutputReport | None, int, int] = None, 0, 1

    @property
    def _report(self) -> OutputReport | None:
        shown = self._checker.shown
        return shown.report if shown and not shown.problem else None

    def place(self) -> tuple[int, int]:
        if (report := self._report) is None:
            return 0, -1
        board, listed, count = self._board, self._board.model.timeline.listed, report.moves + bool(report.crash)
        named = board.feedback.slip.first if board.feedback.slip else board.clock.named_move - 1
        is_at_fault = board.model.number == listed == report.timeline.listed < count and not board.clock.flight
        return count, listed if is_at_fault else min(named, listed - 1)

    def _line_of(self, report: OutputReport, move: int) -> int:
        """It is counted on from the last one asked for, since there may be a million."""
        offset = report.scan.offsets[move]
        _, known, line = self._counted if self._counted[0] is report else (None, 0, 1)
        line += report.text.count("\n", known, offset) - report.text.count("\n", offset, known)
        self._counted = report, offset, line
        return line

    def row(self, index: int) -> PrintedRow:
        report = self._report
        assert report
        if index == report.moves:
            return PrintedRow(report.crash_line or 0, report.crash or "", "✗")
        mark = "✗" if report.fault and index == report.timeline.listed else "!" if index == report.first_lost else ""
        return PrintedRow(self._line_of(report, index), report.words_of(index), mark)

    def so_far(self) -> str:
        lit = self.place()[1]
        return "\n".join(self.row(index).words for index in range(max(0, lit - 199), lit + 1))

    def go_to(self, index: int) -> None:
        self._board.seek(min(index + 1, self._board.model.timeline.listed))


class OutputPane(View):
    def __init__(self, board: Board, look: Look, printed: Printed, changed: SignalInstance) -> None:
        super().__init__(board, look, "output", tr("What it printed"))
        self._printed, self._count, self._lit = printed, 0, -1
        self._scrolled = 0
        """How many rows the wheel has gone from the lit one."""
        self.allow_tab_focus()
        self.follow(changed)

    def minimumSizeHint(self) -> QSize:
        return QSize(1, self.look.px(40))

    def refresh(self) -> None:
        if (place := self._printed.place()) != (self._count, self._lit):
            (self._count, self._lit), self._scrolled = place, 0
        self.setAccessibleDescription(self._printed.so_far())
        self.update()

    @property
    def _is_wide(self) -> bool:
        return self.width() > self.look.px(380)

    def boxes(self) -> dict[int, QRectF]:
        """For each row in sight."""
        margin, height = self.look.px(6), max(self.look.px(34 if self._is_wide else 26), SMALLEST_TYPE * 1.4)
        room = max(1, int((self.height() - 2 * margin) // height))
        first = max(0, min(min(self._lit - room // 2, self._count - room) + self._scrolled, self._count - room))
        return {
            index: QRectF(margin, margin + (index - first) * height, self.width() - 2 * margin, height)
            for index in range(first, min(first + room, self._count))
        }

    def paint(self, painter: QPainter) -> None:
        theme, px, card = self.look.theme, self.look.px, self.paint_card(painter)
        if not self._count:
            draw_text(painter, card, tr("Output"), px(20), theme.soft_ink, wrap=True, align=CENTRE)
        for index, box in self.boxes().items():
            (line, words, mark), is_lit = self._printed.row(index), index == self._lit
            ink = theme.bad if mark else theme.accent if is_lit else theme.ink if index < self._lit else theme.soft_ink
            if is_lit:
                fill_round(painter, box, px(8), theme.tint, pen(theme.bad, 2) if mark else None)
            gutter = px(84) if self._is_wide else px(5)
            if self._is_wide:
                number = QRectF(box.left(), box.top(), gutter - px(14), box.height())
                draw_text(painter, number, f"{mark} {line}".strip(), px(17), ink, align=RIGHT)
            words = words if self._is_wide or not mark else f"{mark} {words}"
            cut: list[Text] = [
                (Span(excerpt(words, most), code=True),) for most in (_LONGEST_ROW, 60, 44, 34, 27, 21, 15, 9)
            ]
            size = max(px(20 if self._is_wide else 17), SMALLEST_TYPE)
            draw_text(painter, box.adjusted(gutter, 0, -px(3), 0), cut, size, ink, least=SMALLEST_TYPE)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._scrolled = max(-self._count, min(self._scrolled - round(event.angleDelta().y() / 40), self._count))
        self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        for index, box in self.boxes().items():
            if box.contains(event.position()):
                self._printed.go_to(index)
                return

    def keyPressEvent(self, event: QKeyEvent) -> None:
        change = {Qt.Key.Key_Up.value: -1, Qt.Key.Key_Down.value: 1}.get(event.key())
        if change is None:
            super().keyPressEvent(event)
            return
        self._printed.go_to(max(0, self._lit + change))
        if self._lit >= 0:
            self.announce(self._printed.row(self._lit).words)
