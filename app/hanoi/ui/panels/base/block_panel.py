"""The base of the panels that show calls, with the buttons that step by blocks."""

from hanoi.core.rules.base import Offer
from hanoi.state.board import blocks
from hanoi.state.board.board import Board
from hanoi.text.language import tr
from hanoi.ui.panels.base.panel import Panel
from hanoi.ui.widgets.buttons import text_button
from hanoi.ui.widgets.look import Look


class BlockPanel(Panel):
    def __init__(self, board: Board, look: Look, name: str) -> None:
        super().__init__(board, look, name)
        self.buttons = []
        for text, button_name, run in (
            (tr("Blocks"), "blocksButton", lambda: board.show_blocks(not self.model.level)),
            (tr("Step into"), "stepInto", lambda: blocks.step_into(board)),
            (tr("Step over"), "stepOver", lambda: blocks.step_over(board)),
            (tr("Step out"), "stepOut", lambda: blocks.step_out(board)),
        ):
            self.buttons.append(text_button(text, button_name, "side"))
            self.buttons[-1].clicked.connect(run)
        self.buttons[0].setCheckable(True)

    def why_not(self) -> str:
        if self.model.puzzle.offers(Offer.LISTING):
            return ""
        return tr("These rules have no recursion to show: their moves are found by a search.")

    def show_board(self) -> None:
        found, (switch, *strides) = self.model.focus, self.buttons
        switch.setChecked(self.model.level > 0)
        for button, usable in zip(strides, (found, found, found and found.caller), strict=True):
            button.setEnabled(bool(usable))
