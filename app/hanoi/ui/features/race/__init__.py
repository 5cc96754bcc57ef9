"""Two boards: a race, or two puzzles side by side."""

from hanoi.lazy import on_first_use
from hanoi.text.language import tr
from hanoi.ui.frame.commands import Command
from hanoi.ui.frame.screen import Feature

with on_first_use():
    from hanoi.ui.features.race import screen


class RaceFeature(Feature):
    def commands(self) -> list[Command]:
        return [Command("race", tr("Two boards"), self.open, opens_dialog=True)]

    def open(self) -> None:
        self.opened.emit(lambda: screen.RaceScreen(self.session))
