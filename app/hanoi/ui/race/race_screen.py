"""Two boards, with the choice of game above them and its controls below, where a child can reach."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QMenu, QVBoxLayout, QWidget

from hanoi.state.race import LEFT, RIGHT, SIDES, Mode, Race
from hanoi.state.storage.preferences import Preferences
from hanoi.text.language import tr
from hanoi.ui.board.puzzle_controls import PuzzleControls
from hanoi.ui.board.sliders import SpeedSlider
from hanoi.ui.commands.actions import Actions, Command
from hanoi.ui.commands.board_commands import puzzle_commands
from hanoi.ui.commands.preference_commands import preference_commands
from hanoi.ui.race.lane import Lane
from hanoi.ui.race.scoreboard import Scoreboard
from hanoi.ui.stage.pills import PillButton
from hanoi.ui.widgets.buttons import IconButton, action_button, text_button
from hanoi.ui.widgets.choices import drop_down
from hanoi.ui.widgets.look import Look
from hanoi.ui.widgets.painted import Painted


def _commands(race: Race) -> list[Command]:
    left, right = race.boards

    def compares() -> bool:
        return not race.is_timed

    def is_under_way() -> bool:
        return race.has_begun and not race.winners

    def go() -> None:
        """A stray press, among four hands on one keyboard, must not end a race."""
        if compares():
            race.toggle_play()
        elif not race.has_begun or all(race.finishes):
            race.count_down()

    def forward() -> None:
        if compares():
            race.step(1)
        else:
            go()

    def to_the_end() -> None:
        for board in race.boards:
            board.seek_end()

    second = [command._replace(name=f"{command.name}2", keys=()) for command in puzzle_commands(right)]
    return [
        *puzzle_commands(left),
        *second,
        Command("play", tr("Play or pause"), go, ("Space",), repeats=False),
        Command("next", tr("One move forward"), forward, ("PgDown", "Down"), repeats=False),
        Command("previous", tr("One move back"), partial(race.step, -1), ("PgUp", "Up", "Left"), compares),
        Command("forward", tr("One move forward"), partial(race.step, 1), ("Right",), compares),
        Command("start", tr("To the start"), race.restart, ("Home",), compares),
        Command("end", tr("To the end"), to_the_end, ("End",), compares),
        Command("restart", tr("Start again"), race.restart, ("Ctrl+R",)),
        Command("faster", tr("Faster"), lambda: right.clock.set_rung(right.clock.rung + 1), ("+", "="), compares),
        Command("slower", tr("Slower"), lambda: right.clock.set_rung(right.clock.rung - 1), ("-",), compares),
    ]


class _Strip(Painted):
    def __init__(self, look: Look) -> None:
        super().__init__(look)
        self.row = QHBoxLayout(self)

    def restyle(self) -> None:
        px, margin = self.look.px, self.look.margin
        self.row.setContentsMargins(px(16), margin(8), px(16), margin(8))
        self.row.setSpacing(px(8))

    def minimumSizeHint(self) -> QSize:
        return QSize(1, self.row.sizeHint().height())

    def paint(self, painter: QPainter) -> None:
        painter.fillRect(self.rect(), self.look.theme.card)
        for y in (0, self.height() - 1):
            painter.fillRect(0, y, self.width(), 1, self.look.theme.rim)


class _TopBar(_Strip):
    def __init__(self, race: Race, look: Look, actions: Actions, leave: Callable[[], None]) -> None:
        super().__init__(look)
        self._race, self._actions = race, actions
        back, self._present = text_button(tr("‹ Back"), "leaveRace"), action_button(actions["present"])
        back.clicked.connect(lambda: leave())
        titles = {Mode.PLAYERS: tr("Two players"), Mode.APP: tr("Against the app"), Mode.PUZZLES: tr("Two puzzles")}
        self._modes = {
            mode: PillButton(look, title, f"{mode.value}Mode", partial(race.choose_mode, mode))
            for mode, title in titles.items()
        }
        self._menu = IconButton(look, "menu")
        self._menu.setObjectName("menuButton")
        self._menu.setAccessibleName(tr("Menu"))
        self._menu.clicked.connect(self._open_menu)
        self.row.addWidget(back)
        self.row.addStretch()
        for button in self._modes.values():
            self.row.addWidget(button)
        self.row.addStretch()
        self.row.addWidget(self._present)
        self.row.addWidget(self._menu)
        self.follow(race.changed, look.presenting_changed)

    def _open_menu(self) -> None:
        menu = QMenu(self)
        menu.addActions([self._actions[name] for name in ("restart", "blank", "sound", "reduced_motion", "language")])
        drop_down(menu, self._menu)

    def refresh(self) -> None:
        self._present.setText(tr("Leave") if self.look.presenting else tr("Present"))
        for mode, button in self._modes.items():
            button.light(mode is self._race.mode)


class _RaceBar(_Strip):
    works_hidden = True

    def __init__(self, race: Race, look: Look, actions: Actions) -> None:
        super().__init__(look)
        self._race = race
        self._puzzle = PuzzleControls(race.boards[LEFT], look, actions, ("shuffle",))
        self._speed, self._start = SpeedSlider(race.boards[RIGHT], look), text_button("", "startRace", "main")
        self._start.clicked.connect(self._on_start)
        self.row.addWidget(self._puzzle)
        self.row.addStretch()
        self.row.addWidget(self._speed)
        self.row.addWidget(self._start)
        self.follow(race.changed)

    def _on_start(self) -> None:
        if self._is_under_way():
            self._race.restart()
        else:
            self._race.count_down()

    def _is_under_way(self) -> bool:
        return self._race.has_begun and not self._race.winners

    def refresh(self) -> None:
        race = self._race
        self._start.setText(tr("Rematch") if race.winners else tr("Start again") if race.has_begun else tr("Start"))
        self._start.setEnabled(race.can_run)
        # An elbow must not change the puzzle in mid-race.
        self._puzzle.setEnabled(not self._is_under_way())
        self._speed.setVisible(race.mode is Mode.APP)


class _PlayBar(_Strip):
    def __init__(self, race: Race, look: Look, actions: Actions) -> None:
        super().__init__(look)
        self._race, self._play = race, IconButton(look, "play", "main", actions["play"])
        self._puzzles = [
            PuzzleControls(race.boards[side], look, actions, ("shuffle" + "2" * side,), "2" * side) for side in SIDES
        ]
        self.follow(race.changed)
