"""The call tree."""

from hanoi.ui.panels.base.trace_panel import TracePanel
from hanoi.ui.panels.trace.tree import TreeView


class TreePanel(TracePanel):
    def build(self) -> None:
        super().build()
        self.column.addWidget(TreeView(self.board, self.look), 1)
        self.column.addWidget(self.controls)
