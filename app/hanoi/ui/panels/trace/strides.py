"""The choice of what forward does."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout

from hanoi.state.board.board import Board
from hanoi.text.language import tr
from hanoi.text.moments import stride_names
from hanoi.ui.panels.base.view import View
from hanoi.ui.widgets.buttons import on_click, text_button
from hanoi.ui.widgets.fields import plain_label
from hanoi.ui.widgets.layouts import flush
from hanoi.ui.widgets.look import Look


class StrideChoice(View):
    def __init__(self, board: Board, look: Look) -> None:
        super().__init__(board, look, "stride", tr("Step by"))
        self._row = flush(QHBoxLayout(self))
        self.label = plain_label(self.title, "soft")
        self._row.addWidget(self.label)
        spoken = {"line": tr("Step by line"), "move": tr("Step by move"), "block": tr("Step by block")}
        self._buttons = {name: text_button(text, f"{name}Stride", "side") for name, text in stride_names().items()}
        for name, button in self._buttons.items():
            button.setAccessibleName(spoken[name])
            button.setCheckable(True)
            self._row.addWidget(button)
            on_click(button, partial(self._choose, name))

    def _choose(self, stride: str) -> None:
        self.board.set_stride(stride)

    def restyle(self) -> None:
        self._row.setSpacing(self.look.px(3))
        for button in self._buttons.values():
            words = button.fontMetrics().horizontalAdvance(button.text())
            button.setMinimumWidth(max(self.look.target, words + self.look.px(22)))
        self.label.setContentsMargins(0, 0, self.look.px(4), 0)

    def refresh(self) -> None:
        for name, button in self._buttons.items():
            button.setChecked(name == self.model.stride)
        # A student's program has no plan to cut into blocks.
        self._buttons["block"].setVisible(self.model.code.program(self.model.timeline) is None)
        self.setAccessibleDescription(self._buttons[self.model.stride].text())
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
