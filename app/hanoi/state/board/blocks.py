"""Stepping through the recursion with whole sub-towers as blocks."""

from __future__ import annotations

from typing import TYPE_CHECKING

from hanoi.core.history.calls import Task

if TYPE_CHECKING:
    from hanoi.state.classroom import Game


class Blocks:
    def __init__(self, game: Game) -> None:
        self._game, self._model = game, game.model

    def show(self, shown: bool) -> None:
        self._game.settle()
        self._model.set_level(int(shown))

    def step_over(self) -> None:
        if not self._model.level:
            self.show(True)
        self._game.step(1)

    def step_into(self) -> None:
        self._game.settle()
        if not self._model.level:
            self.show(True)
        if self._model.block(1):
            self._model.step_into()
        else:
            self._game.step(1)

    def step_out(self) -> None:
        """Finish the innermost open call."""
        self._game.settle()
        model, caller = self._model, self._model.focus and self._model.focus.caller
        if caller and model.timeline.leg_at(caller.end).plan is not model.timeline.leg_at(model.number).plan:
            self._game.drop_moves_ahead()
        if caller and caller.first == model.number and caller.part.length > 1:
            self._game.clock.stride(1, caller)
        elif caller:
            model.seek(caller.end)

    def go_to_call(self, task: Task) -> None:
        """Take it in hand as a block. The whole solution is opened, since it is never one."""
        self.show(True)
        self._model.seek(task.first)
        while (block := self._model.block(1)) and block.end > task.end:
            self._model.step_into()
