"""The top bar: the puzzle's settings on the left, presenting and the menu on the right."""

from collections.abc import Callable

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QMenu, QWidget

from hanoi.state.board.board import Board
from hanoi.text.language import tr
from hanoi.ui.frame.bar import Bar
from hanoi.ui.frame.commands import Actions
from hanoi.ui.frame.puzzle_controls import PuzzleControls
from hanoi.ui.widgets.buttons import action_button
from hanoi.ui.widgets.choices import menu_button
from hanoi.ui.widgets.look import Look


class TopBar(Bar):
    def __init__(self, board: Board, look: Look, actions: Actions, main_menu: Callable[[QWidget], QMenu]) -> None:
        super().__init__(look)
        self._board, self._puzzle = board, PuzzleControls(board, look, actions)
        names = "language", "hideAnswers", "lessons", "challenges", "program", "present"
        self._lesser = {name: action_button(actions[name]) for name in names}
        self._lesser["hideAnswers"].setCheckable(True)
        self._lesser["present"].setText(tr("Present"))
        self._lesser["program"].setText(tr("Code"))
        self._fitted: object = None
        self.add(self._puzzle)
        self.row.addStretch()
        self.add(*self._lesser.values(), menu_button(look, main_menu))
        self.follow(board.changed)

    def restyle(self) -> None:
        super().restyle()
        self._puzzle.restyle()
        self._fitted = None
        self.refresh()

    def refresh(self) -> None:
        self._puzzle.refresh()
        self._lesser["hideAnswers"].setChecked(bool(self._board.to_reveal))
        if (state := (self.width(), self.look.unit, self._puzzle.sizeHint().width())) != self._fitted:
            self._fitted = state
            self._fit_buttons()

    def _fit_buttons(self) -> None:
        """Drop the lesser buttons, first to last, until the rest fit. The menu has them all."""
        for button in self._lesser.values():
            button.show()
        self._puzzle.updateGeometry()
        for name in ("language", "hideAnswers", "program", "lessons", "present", "challenges"):
            self.row.invalidate()
            if self.row.sizeHint().width() > self.width():
                self._lesser[name].hide()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.refresh()
