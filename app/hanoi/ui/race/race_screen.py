"""Two boards, with the choice of game above them and its controls below, where a child can reach."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QPoint, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QHBoxLayout, QMenu, QVBoxLayout, QWidget

from hanoi.core.teach.hiding import Secret
from hanoi.state.race import LEFT, RIGHT, SIDES, Mode, Race
from hanoi.state.storage.preferences import Preferences
from hanoi.text.language import tr
from hanoi.ui.board.puzzle_controls import PuzzleControls
from hanoi.ui.board.sliders import SpeedSlider
from hanoi.ui.commands.actions import Actions, Command
from hanoi.ui.commands.board_commands import board_commands
from hanoi.ui.commands.preference_commands import preference_commands
from hanoi.ui.race.lane import Lane
from hanoi.ui.race.scoreboard import Scoreboard
from hanoi.ui.stage.bar import puzzle_words, show_playing
from hanoi.ui.stage.pills import Divider, PillButton
from hanoi.ui.stage.trays import puzzle_tray, show_tray
from hanoi.ui.widgets.buttons import IconButton, action_button, text_button
from hanoi.ui.widgets.choices import drop_down
from hanoi.ui.widgets.disabled import disable_for
from hanoi.ui.widgets.look import Look
from hanoi.ui.widgets.painted import Painted

_PUZZLE_COMMANDS = ("moreDiscs", "fewerDiscs", "morePegs", "fewerPegs", "shuffle")


def _commands(race: Race, look: Look, owner: QWidget) -> list[Command]:
    left, right = race.boards

    def compares() -> bool:
        return not race.is_timed

    def puzzle_commands(side: int) -> list[Command]:
        """An elbow must not change the puzzle in mid-race."""
        chosen = (each for each in board_commands(race.boards[side], look, owner) if each.name in _PUZZLE_COMMANDS)
        return [
            each._replace(enabled=partial(may_change, each.enabled), why_not=partial(why_no_change, each))
            for each in chosen
        ]

    def may_change(is_usable: Callable[[], object] | None) -> object:
        return not race.is_under_way and (not is_usable or is_usable())

    def why_no_change(command: Command) -> str:
        if race.is_under_way:
            return tr("The puzzle stays the same during a race.")
        return command.why_not() if callable(command.why_not) else command.why_not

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

    second = [command._replace(name=f"{command.name}2", keys=()) for command in puzzle_commands(RIGHT)]
    return [
        *puzzle_commands(LEFT),
        *second,
        Command("play", tr("Play or pause"), go, ("Space",), repeats=False),
        Command("next", tr("One move forward"), forward, ("PgDown", "Down"), repeats=False),
        Command("previous", tr("One move back"), partial(race.step, -1), ("PgUp", "Up", "Left"), compares),
        Command("forward", tr("One move forward"), partial(race.step, 1), ("Right",), compares),
        Command("start", tr("To the start"), race.restart, ("Home",), compares),
        Command(
            "end",
            tr("To the end"),
            to_the_end,
            ("End",),
            lambda: compares() and left.may_show(Secret.MINIMUM),
            why_not=tr("The answers are hidden."),
        ),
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
        self._actions.fill(menu, "restart blank sound reduced_motion language")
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


class _PlayBar(_Strip):
    """For two puzzles. Each side's settings come up in a tray, since the bar has no room for both."""

    def __init__(self, race: Race, look: Look, actions: Actions, toggle_tray: Callable[[int], None]) -> None:
        super().__init__(look)
        self._race, self._play = race, IconButton(look, "play", "main", actions["play"])
        self._puzzles = [text_button("", "puzzleButton" + "2" * side) for side in SIDES]
        for side, button in enumerate(self._puzzles):
            button.clicked.connect(lambda _checked=False, side=side: toggle_tray(side))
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
        show_playing(self._play, self._race.is_playing)


class RaceScreen(Painted):
    def __init__(
        self, race: Race, preferences: Preferences, look: Look, commands: list[Command], leave: Callable[[], None]
    ) -> None:
        super().__init__(look, "race", tr("Two boards"))
        self._race = race
        self._open_tray: int | None = None
        commands = [self._closing_a_tray(each) if each.name == "escape" else each for each in commands]
        commands = [*_commands(race, look, self), *commands, *preference_commands(preferences, look, self)]
        actions = Actions(commands, self, race.settle, race.changed, preferences.changed, look.presenting_changed)
        self._race_bar, self._play_bar = _RaceBar(race, look, actions), _PlayBar(race, look, actions, self._toggle_tray)
        column, lanes = QVBoxLayout(self), QHBoxLayout()
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(_TopBar(race, look, actions, leave))
        column.addWidget(Scoreboard(race, look))
        column.addLayout(lanes, 1)
        column.addWidget(self._race_bar)
        column.addWidget(self._play_bar)
        self._trays = []
        for side, board in enumerate(race.boards):
            if side:
                lanes.addWidget(Divider(look))
            lanes.addWidget(Lane(race, side, look, lambda: preferences.is_on("reduced_motion")), 1)
            controls = PuzzleControls(board, look, actions, "shuffle" + "2" * side, "2" * side)
            self._trays.append(tray := puzzle_tray(controls, look, partial(self._toggle_tray, side)))
            tray.setParent(self)
            tray.hide()
        self.follow(race.changed)

    def _closing_a_tray(self, escape: Command) -> Command:
        return escape._replace(
            run=lambda: escape.run() if self._open_tray is None else self._toggle_tray(self._open_tray)
        )

    def _toggle_tray(self, side: int | None, _checked: bool = False) -> None:
        self._open_tray = None if side == self._open_tray else side
        self.refresh()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.setAccepted(event.key() == Qt.Key.Key_Escape and self._open_tray is not None)
        if event.isAccepted():
            self._toggle_tray(self._open_tray)

    def event(self, event: QEvent) -> bool:
        handled = super().event(event)
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Resize) and self.isVisible():
            self.refresh()
        return handled

    def refresh(self) -> None:
        race = self._race
        if race.is_timed or race.is_playing:
            self._open_tray = None
        self._race_bar.setVisible(race.is_timed)
        self._play_bar.setVisible(not race.is_timed)
        for side, tray in enumerate(self._trays):
            show_tray(tray, side == self._open_tray, QPoint(self.width() * side, self._play_bar.y() - self.look.px(6)))
