"""The workbench's two halves: on the left what the student made, and on the right the board."""

from PySide6.QtWidgets import QGridLayout, QVBoxLayout

from hanoi.ui.widgets.look import Look
from hanoi.ui.widgets.painted import Painted


class Halves(Painted):
    def __init__(self, look: Look) -> None:
        super().__init__(look)
        self._row, self.left, self.right = QGridLayout(self), QVBoxLayout(), QVBoxLayout()
        self._row.addLayout(self.left, 0, 0)
        self._row.addLayout(self.right, 0, 1)
        self.share_width(9, 10)

    def share_width(self, left: int, right: int) -> None:
        self._row.setColumnStretch(0, left)
        self._row.setColumnStretch(1, right)

    def restyle(self) -> None:
        look = self.look
        self._row.setContentsMargins(look.px(16), look.margin(12), look.px(16), look.margin(12))
        self._row.setSpacing(look.px(12))
        for side in (self.left, self.right):
            side.setSpacing(look.margin(10))
