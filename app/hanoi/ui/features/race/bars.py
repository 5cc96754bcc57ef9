"""The choice of game above the two boards, and its controls below them, where a child can reach."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from hanoi.text.language import tr
from hanoi.ui.features.race.race import LEFT, RIGHT, SIDES, SUFFIXES, Mode, Race
from hanoi.ui.frame.bar import Bar
from hanoi.ui.frame.commands import Actions
from hanoi.ui.frame.puzzle_controls import PuzzleControls, puzzle_words
from hanoi.ui.frame.screen import Then
from hanoi.ui.frame.sliders import SpeedSlider
from hanoi.ui.widgets.buttons import IconButton, PlayButton, action_button, text_button
from hanoi.ui.widgets.choices import menu_button
from hanoi.ui.widgets.disabled import disable_for
from hanoi.ui.widgets.look import Look
from hanoi.ui.widgets.pills import PillButton


class ModeBar(Bar):
    def __init__(self, race: Race, look: Look, actions: Actions, leave: Then, menu: Callable[[QWidget], QMenu]) -> None:
        super().__init__(look)
        self._race, self._present = race, action_button(actions["present"])
        titles = {Mode.PLAYERS: tr("Two players"), Mode.APP: tr("Against the app"), Mode.PUZZLES: tr("Two puzzles")}
        self._modes = {
            mode: PillButton(look, title, f"{mode.value}Mode", partial(race.choose_mode, mode))
            for mode, title in titles.items()
        }
        self.add(text_button(tr("‹ Back"), "leaveRace", run=leave))
        self.row.addStretch()
        self.add(*self._modes.values())
        self.row.addStretch()
        self.add(self._present, menu_button(look, menu))
        self.follow(race.changed, look.presenting_changed)

    def refresh(self) -> None:
        self._present.setText(tr("Leave") if self.look.presenting else tr("Present"))
        for mode, button in self._modes.items():
            button.light(mode is self._race.mode)


class RaceBar(Bar):
    works_hidden = True

    def __init__(self, race: Race, look: Look, actions: Actions) -> None:
        super().__init__(look)
        self._race = race
        self._puzzle = PuzzleControls(race.boards[LEFT], look, actions, "shuffle")
        self._speed, self._start = SpeedSlider(race.boards[RIGHT], look), text_button("", "startRace", "main")
        self._start.clicked.connect(self._on_start)
        self.row.addWidget(self._puzzle)
        self.row.addStretch()
        self.row.addWidget(self._speed)
        self.row.addWidget(self._start)
        self.follow(race.changed)

    def _on_start(self) -> None:
        if self._race.is_under_way:
            self._race.restart()
        else:
            self._race.count_down()

    def refresh(self) -> None:
        race = self._race
        self._start.setText(
            tr("Rematch") if race.winners else tr("Start again") if race.has_begun else tr("Start the race")
        )
        disable_for(self._start, "" if race.can_run else tr("There is nothing to race for. Choose another puzzle"))
        disable_for(self._puzzle, tr("The puzzle stays the same during a race.") if race.is_under_way else "")
        self._speed.setVisible(race.mode is Mode.APP)


class ComparingBar(Bar):
    """For two puzzles. Each side's settings come up in a tray, since the bar has no room for both."""

    def __init__(self, race: Race, look: Look, actions: Actions, toggle_tray: Callable[[int], None]) -> None:
        super().__init__(look)
        self._race, self._play = race, PlayButton(look, "main", actions["play"])
        self._puzzles = [
            text_button("", f"puzzleButton{SUFFIXES[side]}", run=partial(toggle_tray, side)) for side in SIDES
        ]
        self.row.addWidget(self._puzzles[LEFT])
        self.row.addStretch()
        for name in ("start", "previous", "play", "forward", "end"):
            glyph = "back" if name == "previous" else name
            self.row.addWidget(self._play if name == "play" else IconButton(look, glyph, "round", actions[name]))
        self.row.addWidget(SpeedSlider(race.boards[RIGHT], look))
        self.row.addStretch()
        self.row.addWidget(self._puzzles[RIGHT])
        self.follow(race.changed)

    def refresh(self) -> None:
        for button, board in zip(self._puzzles, self._race.boards, strict=True):
            button.setText(puzzle_words(board.model.puzzle))
        self._play.show_playing(self._race.is_playing)
