"""The choice of what forward does, and a debugger's three buttons."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QPushButton

from hanoi.state.board import stepping
from hanoi.state.board.board import Board
from hanoi.text.language import tr
from hanoi.text.moments import stride_names
from hanoi.ui.panels.base.view import View
from hanoi.ui.widgets.buttons import on_click, text_button
from hanoi.ui.widgets.disabled import disable_for
from hanoi.ui.widgets.fields import plain_label
from hanoi.ui.widgets.look import Look


class _ButtonRow(View):
    def __init__(self, board: Board, look: Look, name: str, title: str) -> None:
        super().__init__(board, look, name, title)
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(0, 0, 0, 0)

    def _add(self, text: str, name: str, spoken: str) -> QPushButton:
        button = text_button(text, name, "side")
        button.setAccessibleName(spoken)
        self._row.addWidget(button)
        return button

    def restyle(self) -> None:
        self._row.setSpacing(self.look.px(3))
        for button in self.findChildren(QPushButton):
            words = button.fontMetrics().horizontalAdvance(button.text())
            button.setMinimumWidth(max(self.look.target, words + self.look.px(22)))


class StrideChoice(_ButtonRow):
    def __init__(self, board: Board, look: Look) -> None:
        super().__init__(board, look, "stride", tr("Step by"))
        self.label = plain_label(self.title, "soft")
        self._row.addWidget(self.label)
        spoken = {"line": tr("Step by line"), "move": tr("Step by move"), "block": tr("Step by block")}
        self._buttons = {name: self._add(text, f"{name}Stride", spoken[name]) for name, text in stride_names().items()}
        for name, button in self._buttons.items():
            button.setCheckable(True)
            on_click(button, partial(self._choose, name))

    def _choose(self, stride: str) -> None:
        self.board.set_stride(stride)

    def restyle(self) -> None:
        super().restyle()
        self.label.setContentsMargins(0, 0, self.look.px(4), 0)

    def refresh(self) -> None:
        for name, button in self._buttons.items():
            button.setChecked(name == self.model.stride)
        # A student's program has no plan to cut into blocks.
        self._buttons["block"].setVisible(self.model.code.program(self.model.timeline) is None)
        self.setAccessibleDescription(self._buttons[self.model.stride].text())
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)


class StepButtons(_ButtonRow):
    def __init__(self, board: Board, look: Look) -> None:
        super().__init__(board, look, "stepButtons", "")
        self._into = self._add(tr("Into"), "stepInto", tr("Step into"))
        self._over = self._add(tr("Over"), "stepOver", tr("Step over"))
        self._out = self._add(tr("Out"), "stepOut", tr("Step out"))
        self._into.clicked.connect(lambda: stepping.step_into(board))
        self._over.clicked.connect(lambda: stepping.step_over(board))
        self._out.clicked.connect(lambda: stepping.step_out(board))

    def refresh(self) -> None:
        can_step, can_step_out = stepping.can_step(self.board), stepping.can_step_out(self.board)
        why_not = tr("No call is open.") if can_step else tr("No line is left to run.")
        for button, is_usable, purpose in (
            (self._into, can_step, tr("Run one line, and follow a call") + "  (F7)"),
            (self._over, can_step, tr("Run one line, with all that it calls") + "  (F8)"),
            (self._out, can_step_out, tr("Finish this call") + "  (Shift+F8)"),
        ):
            disable_for(button, "" if is_usable else why_not)
            button.setToolTip(purpose if is_usable else why_not)
            button.setAccessibleDescription(button.toolTip())
