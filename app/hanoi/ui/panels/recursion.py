"""The running code with its frames, or with blocks the parts of the open call."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QVBoxLayout

from hanoi.core.history.calls import top_tasks
from hanoi.state.board.board import Board
from hanoi.text import recursion
from hanoi.text.language import tr
from hanoi.ui.panels.base.task_card import TaskCard, TaskRow
from hanoi.ui.panels.base.trace_panel import TracePanel
from hanoi.ui.panels.base.view import View
from hanoi.ui.panels.trace.code import PITCH, CodeView, first_function
from hanoi.ui.panels.trace.frames import FramesView
from hanoi.ui.widgets.look import Look

_SIDE_BY_SIDE = 560
"""The least width at which the code and the frames stand side by side, in the units of `Look.px`."""
_FRAMES_IN_SIGHT, _FRAMES_UNDER_CODE = 10, 5.5


class _PartsCard(TaskCard):
    def __init__(self, board: Board, look: Look) -> None:
        super().__init__(board, look, "parts", tr("Open calls"))

    def describe(self) -> str:
        return "; ".join(row.words for row in self._rows) or recursion.no_calls(self.model.has_ended)

    def rows(self) -> list[TaskRow]:
        found, timeline = self.model.focus, self.model.timeline
        if found is None:
            return []
        parts = found.caller.parts() if found.caller else top_tasks(timeline, timeline.leg_at(self.model.number))
        marks = ["✓"] * found.places[found.depth] + ["▸"] + ["○"] * len(parts)
        rows = [(task, "") for task in found.tasks[: found.depth]] + list(zip(parts, marks, strict=False))
        return [
            TaskRow(recursion.task_words(task), task.part.length, mark, bool(mark), mark == "▸") for task, mark in rows
        ]

    def wanted(self) -> tuple[int, ...]:
        found = self.model.focus
        return (found.depth + found.places[found.depth] if found else 0,)


class _Calls(View):
    """Holds whichever card suits the stride."""

    def __init__(self, board: Board, look: Look) -> None:
        super().__init__(board, look, "calls", tr("Calls around the next move"))
        self._frames, self._parts, column = FramesView(board, look), _PartsCard(board, look), QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self._frames)
        column.addWidget(self._parts)

    def refresh(self) -> None:
        self._frames.setVisible(not self.model.level)
        self._parts.setVisible(self.model.level > 0)
        found = self.model.focus
        is_solved = self.model.step.move is None and not self.model.busy
        self.setAccessibleDescription(recursion.open_calls(found) if found else recursion.no_calls(is_solved))
        # The card inside it takes the focus.
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)


class RecursionPanel(TracePanel):
    def build(self) -> None:
        super().build()
        code, self._cards = CodeView(self.board, self.look), QBoxLayout(QBoxLayout.Direction.TopToBottom)
        code.copy_wanted.connect(self.copy_program)
        self._cards.addWidget(code)
        self._cards.addWidget(_Calls(self.board, self.look))
        self.column.addLayout(self._cards, 1)
        self.column.addWidget(self.controls)

    def _rows(self) -> tuple[int, float]:
        """How many rows the code needs, and how many the frames need."""
        trace, model = self.model.trace, self.model
        frames = min(trace.depth if trace else 0, _FRAMES_IN_SIGHT) + (1.5 if model.stride == "line" else 0)
        return len(first_function(trace.source)) if trace else 0, 7 if model.level else max(frames, 4)

    def is_crowded(self) -> bool:
        return self._rows()[0] > 8 or sum(self._rows()) > 14

    def show_board(self) -> None:
        super().show_board()
        (lines, frames), unit = self._rows(), self.look.unit
        height = (self.height() - (self.controls.height() if self.controls.isVisible() else 0)) / unit - 16
        is_cramped = (lines + frames) * 15 * PITCH + 24 > height and frames > _FRAMES_UNDER_CODE
        # With more pegs a frame has more values, and needs the whole width.
        is_beside = is_cramped and self.width() / unit >= _SIDE_BY_SIDE and self.model.puzzle.pegs == 3
        self._cards.setDirection(QBoxLayout.Direction.LeftToRight if is_beside else QBoxLayout.Direction.TopToBottom)
        code = (height - 24) * lines / (lines + frames) + 14
        if self.look.presenting:
            # The back row must be able to read it: a thirtieth of the screen's height.
            code = max(code, lines * PITCH * (self.window().height() / unit / 30 + 1) + 16)
        code = min(code, height * 0.62)
        self._cards.setStretch(0, 1 if is_beside else max(1, round(code)))
        self._cards.setStretch(1, 1 if is_beside else max(1, round(height - code)))
