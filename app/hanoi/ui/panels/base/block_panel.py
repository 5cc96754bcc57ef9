"""The base of the panels that show calls, with the buttons that step by blocks."""

from hanoi.state.classroom import Game
from hanoi.text.language import tr
from hanoi.ui.panels.base.panel import Panel
from hanoi.ui.widgets.buttons import text_button
from hanoi.ui.widgets.look import Look


class BlockPanel(Panel):
    def __init__(self, game: Game, look: Look, name: str) -> None:
        super().__init__(game, look, name)
        self.buttons = []
        for text, button_name, run in (
            (tr("Blocks"), "blocksButton", lambda: game.blocks.show(not self.model.level)),
            (tr("Step into"), "stepInto", game.blocks.step_into),
            (tr("Step over"), "stepOver", game.blocks.step_over),
            (tr("Step out"), "stepOut", game.blocks.step_out),
        ):
            self.buttons.append(text_button(text, button_name, "side"))
            self.buttons[-1].clicked.connect(run)
        self.buttons[0].setCheckable(True)

    def why_not(self) -> str:
        return tr("This would give the next move away.") if self.game.coach.predicting else ""

    def show_game(self) -> None:
        found, (blocks, *strides) = self.model.focus, self.buttons
        blocks.setChecked(self.model.level > 0)
        for button, usable in zip(strides, (found, found, found and found.caller), strict=True):
            button.setEnabled(bool(usable))
