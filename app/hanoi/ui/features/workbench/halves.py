"""The workbench's two halves: on the left what the student made, and on the right the board."""

from PySide6.QtWidgets import QGridLayout, QVBoxLayout

from hanoi.ui.widgets.look import Look
from hanoi.ui.widgets.painted import Painted


class Halves(Painted):
    def __init__(self, look: Look) -> None:
        super().__init__(look)
        self._row, self.left, self.right = QGridLayout(self), QVBoxLayout(), QVBoxLayout()
        for place, (side, share) in enumerate(((self.left, 9), (self.right, 10))):
            self._row.addLayout(side, 0, place)
            self._row.setColumnStretch(place, share)

    def restyle(self) -> None:
        look = self.look
        self._row.setContentsMargins(look.px(16), look.margin(12), look.px(16), look.margin(12))
        self._row.setSpacing(look.px(12))
        for side in (self.left, self.right):
            side.setSpacing(look.margin(10))
