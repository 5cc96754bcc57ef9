"""The call tree. A call gets its rows only when it is opened."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHeaderView, QTreeWidgetItem

from hanoi.core.history.calls import Task, top_tasks
from hanoi.core.numbers import brief
from hanoi.core.teach.hiding import Secret
from hanoi.state.board import blocks
from hanoi.state.board.board import Board
from hanoi.text import recursion
from hanoi.text.language import tr
from hanoi.ui.panels.base.block_panel import BlockPanel
from hanoi.ui.widgets.look import Look
from hanoi.ui.widgets.tables import row, table


class TreePanel(BlockPanel):
    def __init__(self, board: Board, look: Look) -> None:
        super().__init__(board, look, "tree")
        self._tree = table("callTree", [tr("Tap a call to open it and go there"), tr("moves")])
        self._tree.setRootIsDecorated(True)
        self._tree.setExpandsOnDoubleClick(False)
        self._tree.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)
        self._tree.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self._tree.header().setStretchLastSection(True)
        self._tree.itemExpanded.connect(self._fill)
        self._tree.itemClicked.connect(self._go)
        self._tree.itemActivated.connect(self._go)
        self.column.addWidget(self._tree)
        self.add_row(*self.buttons)
        # Steps are too large for Qt's item data, so an item holds only its place in this list.
        self._tasks: list[Task] = []
        self._planted: object = None
        self._lit: QTreeWidgetItem | None = None

    def _task(self, item: QTreeWidgetItem) -> Task:
        index: int = item.data(0, Qt.ItemDataRole.UserRole)
        return self._tasks[index]

    def _add(self, parent: QTreeWidgetItem, tasks: list[Task]) -> None:
        for task in tasks:
            item = row(
                [
                    recursion.task_words(task),
                    "" if not self.board.may_show(Secret.MINIMUM) else brief(task.part.length, 7),
                ]
            )
            item.setData(0, Qt.ItemDataRole.UserRole, len(self._tasks))
            if task.part.length > 1:
                item.setChildIndicatorPolicy(QTreeWidgetItem.ChildIndicatorPolicy.ShowIndicator)
            self._tasks.append(task)
            parent.addChild(item)

    def _fill(self, item: QTreeWidgetItem) -> None:
        if not item.childCount():
            self._add(item, self._task(item).parts())

    def _go(self, item: QTreeWidgetItem) -> None:
        task = self._task(item)
        item.setExpanded(task.part.length > 1)
        blocks.go_to_call(self.board, task)

    def restyle(self) -> None:
        super().restyle()
        self._tree.setIndentation(self.look.px(26))

    def why_not(self) -> str:
        if reason := super().why_not():
            return reason
        timeline = self.model.timeline
        if (key := (timeline.last.plan, self.board.hidden)) != self._planted:
            self._planted, self._tasks, self._lit = key, [], None
            self._tree.clear()
            self._add(self._tree.invisibleRootItem(), top_tasks(timeline, timeline.last))
            if len(self._tasks) == 1 and (root := self._tree.topLevelItem(0)):
                root.setExpanded(True)
        return "" if self._tasks else recursion.no_calls(self.model.step.move is None and not self.model.busy)

    def show_board(self) -> None:
        """Light the innermost row in sight that holds the next move, or the block in hand."""
        super().show_board()
        lit, parent, block = None, self._tree.invisibleRootItem(), self.model.block(1)
        while lit is None or (lit.isExpanded() and self._task(lit) != block):
            children = (child for index in range(parent.childCount()) if (child := parent.child(index)))
            inner = next((c for c in children if self._task(c).first <= self.model.number < self._task(c).end), None)
            if inner is None:
                break
            lit = parent = inner
        if lit is not self._lit:
            self._lit = lit
            if lit:
                self._tree.setCurrentItem(lit)
            else:
                self._tree.clearSelection()
        self.setAccessibleDescription(lit.text(0) if lit else "")
