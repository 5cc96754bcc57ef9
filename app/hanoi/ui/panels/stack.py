"""The recursion's work as an explicit stack of tasks."""

from hanoi.core.history.calls import Task, pending
from hanoi.scene.typeset import Span
from hanoi.state.board.board import Board
from hanoi.text import recursion
from hanoi.text.language import tr
from hanoi.ui.panels.base.block_panel import BlockPanel
from hanoi.ui.panels.base.task_card import TaskCard, TaskRow
from hanoi.ui.widgets.look import Look


class _StackCard(TaskCard):
    def __init__(self, board: Board, look: Look) -> None:
        super().__init__(board, look, "tasks", tr("Pending tasks, top first"))

    def rows(self) -> list[TaskRow]:
        model, found = self.model, self.model.focus
        tasks = pending(model.timeline, found) if found else []
        # The parts of a call that began at this very step have just been pushed.
        popped = [task for task in found.tasks[: found.depth] if task.first == model.number] if found else []
        pushed_until = popped[0].end if popped else 0
        return [TaskRow(task, "+" if task.end <= pushed_until else "", lit=task is tasks[0]) for task in tasks]

    def describe(self) -> str:
        empty = tr("The stack is empty: all is done.") if self.model.step.move is None else recursion.no_calls(False)
        return "; ".join(self.words(row.task).text for row in self._rows) or empty

    def words(self, task: Task) -> Span:
        return Span(recursion.task_words(task, lone_call_as_move=True))

    def wanted(self, count: int) -> tuple[int, ...]:
        return 0, 1, 2


class StackPanel(BlockPanel):
    def __init__(self, board: Board, look: Look) -> None:
        super().__init__(board, look, "stack")
        self.add_note(tr("Pop the top task. If it is one disc, move it. If it is a tower, push its parts (+) instead."))
        self.column.addWidget(_StackCard(board, look), 1)
        self.add_row(*self.buttons)
