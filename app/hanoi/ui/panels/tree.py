"""The call tree."""

from hanoi.state.board.board import Board
from hanoi.state.storage.preferences import Preferences
from hanoi.ui.panels.base.trace_panel import TracePanel
from hanoi.ui.trace.tree import TreeView
from hanoi.ui.widgets.look import Look


class TreePanel(TracePanel):
    def __init__(self, board: Board, look: Look, preferences: Preferences) -> None:
        super().__init__(board, look, "tree", preferences)
        self.column.addWidget(TreeView(board, look), 1)
        self.column.addWidget(self.controls)
