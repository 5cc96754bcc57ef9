"""The recursion's work as a loop over a stack of tasks."""

from functools import lru_cache

from PySide6.QtWidgets import QBoxLayout

from hanoi.core.puzzle.position import PEG_NAMES
from hanoi.core.trace.derived import DerivedTrace, Waiting
from hanoi.state.board.board import Board
from hanoi.text import recursion
from hanoi.text.language import tr
from hanoi.ui.panels.base.task_card import TaskCard, TaskRow
from hanoi.ui.panels.base.trace_panel import TracePanel
from hanoi.ui.panels.trace.code import CodeView, first_function, fitting_size
from hanoi.ui.widgets.look import Look

_CODE_SHARE, _PROJECTED_SHARE = 0.6, 0.66
_STACK_HEIGHT = 160
"""The least height that the stack needs under the code, in the units of `Look.px`."""


class _StackCard(TaskCard):
    def __init__(self, board: Board, look: Look) -> None:
        super().__init__(board, look, "tasks", tr("The stack, top first"))
        self._in_hand: Waiting | None = None
        # A move changes only the top of a stack that may be thousands deep.
        self._words = lru_cache(maxsize=4096)(recursion.part_words)

    def _row(self, task: Waiting, lit: bool) -> TaskRow:
        size = self.model.puzzle.rules.size(task.largest)
        words = self._words(task.discs if task.discs > 1 else 0, size, task.src, task.dst)
        return TaskRow(words, mark="+" if task.is_new else "", lit=lit)

    def rows(self) -> list[TaskRow]:
        trace, moment = self.model.trace, self.board.moment
        self._in_hand, stack = trace.tasks(moment.number) if isinstance(trace, DerivedTrace) and moment else (None, [])
        return [self._row(task, lit=task is stack[0]) for task in stack]

    def heading(self) -> str:
        if (in_hand := self._in_hand) is None:
            return tr("No task in hand")
        return f"n={in_hand.discs}  src={PEG_NAMES[in_hand.src]}  dst={PEG_NAMES[in_hand.dst]}"

    def describe(self) -> str:
        trace = self.model.trace
        if trace and trace.length == 1 and not self.model.has_ended:
            return recursion.no_calls(False)
        return "; ".join(row.words for row in self._rows) or tr("The stack is empty.")

    def wanted(self) -> tuple[int, ...]:
        return 0, 1, 2


class StackPanel(TracePanel):
    def build(self) -> None:
        super().build()
        code, self._cards = CodeView(self.board, self.look), QBoxLayout(QBoxLayout.Direction.LeftToRight)
        code.copy_wanted.connect(self.copy_program)
        self._cards.addWidget(code)
        self._cards.addWidget(_StackCard(self.board, self.look))
        self.column.addLayout(self._cards, 1)
        self.column.addWidget(self.controls)

    def show_board(self) -> None:
        super().show_board()
        source = first_function(trace.source) if (trace := self.model.trace) else ("",)
        width, height = self.width(), self.height() - (self.controls.height() if self.controls.isVisible() else 0)
        share = _PROJECTED_SHARE if self.look.presenting else _CODE_SHARE
        above = min(height * share, height - self.look.px(_STACK_HEIGHT))
        is_beside = fitting_size(source, width * _CODE_SHARE, height) >= fitting_size(source, width, above)
        self._cards.setDirection(QBoxLayout.Direction.LeftToRight if is_beside else QBoxLayout.Direction.TopToBottom)
        code = round(100 * (_CODE_SHARE if is_beside else share))
        self._cards.setStretch(0, code)
        self._cards.setStretch(1, 100 - code)
