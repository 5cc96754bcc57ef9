"""Asks for a step."""

from PySide6.QtWidgets import QWidget

from hanoi.core.numbers import brief
from hanoi.core.puzzle.puzzle import read_step
from hanoi.state.board.board import Board
from hanoi.text.language import tr
from hanoi.ui.widgets.buttons import named
from hanoi.ui.widgets.dialogs import Dialog
from hanoi.ui.widgets.fields import number_field, plain_label
from hanoi.ui.widgets.look import Look


class GoToDialog(Dialog):
    def __init__(self, board: Board, look: Look, parent: QWidget) -> None:
        super().__init__(tr("Go to a step"), "goToDialog", look, parent, 600)
        self._board = board
        self._field = named(number_field(), "step", tr("The step"))
        self.error.setMinimumHeight(look.px(54))
        self.column.addWidget(plain_label(tr("A step from 0 to {last}", last=brief(board.model.timeline.length))))
        self.column.addWidget(self._field)
        self.column.addWidget(plain_label(tr("You can write 1000, 1,000, 2^10 or 2^10-1."), "soft"))
        self.finish(tr("Go"))

    def apply(self) -> None:
        self._board.seek(read_step(self._field.text(), self._board.model.timeline.length))
