"""Every command as data. This one table feeds the keys, the buttons, the menus and the help."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QLineEdit, QWidget

from hanoi.core.puzzle.puzzle import FEWEST_PEGS, MOST_PEGS, most_sizes
from hanoi.state.classroom import Game
from hanoi.text.language import tr
from hanoi.ui.dialogs import open_dialog
from hanoi.ui.widgets.look import Look


class Command(NamedTuple):
    name: str
    text: str
    run: Callable[[], object]
    keys: tuple[str, ...] = ()
    enabled: Callable[[], object] | None = None
    checked: Callable[[], bool] | None = None
    repeats: bool = True
    """Whether holding its key repeats it. A clicker held down must not flash through a lesson."""


def _playback(game: Game) -> list[Command]:
    model, clock = game.model, game.clock

    def can_go_on() -> object:
        return model.step.move or model.busy or clock.flight or model.can_wrap(1)

    def can_go_back() -> object:
        return model.number or clock.flight or model.can_wrap(-1)

    return [
        Command("play", tr("Play or pause"), game.toggle_play, ("Space",), lambda: model.timeline.length or model.busy),
        Command("forward", tr("One move forward"), lambda: game.step(1), ("Right",), can_go_on),
        Command("back", tr("One move back"), lambda: game.step(-1), ("Left",), can_go_back),
        Command("start", tr("To the start"), lambda: game.seek(0), ("Home",), can_go_back),
        Command("end", tr("To the end"), game.seek_end, ("End",), lambda: can_go_on() and "count" not in game.hidden),
        Command("faster", tr("Faster"), lambda: clock.set_rung(clock.rung + 1), ("+", "=")),
        Command("slower", tr("Slower"), lambda: clock.set_rung(clock.rung - 1), ("-",)),
    ]


def _puzzle(game: Game) -> list[Command]:
    model = game.model

    def discs(name: str, text: str, key: str, change: int) -> Command:
        return Command(
            name,
            text,
            lambda: game.change_puzzle(lambda old: old.resized(sizes=old.sizes + change)),
            (key,),
            lambda: 0 <= model.puzzle.sizes + change <= most_sizes(model.puzzle.rules),
        )

    def pegs(name: str, text: str, key: str, change: int) -> Command:
        return Command(
            name,
            text,
            lambda: game.change_puzzle(lambda old: old.resized(pegs=old.pegs + change)),
            (key,),
            lambda: FEWEST_PEGS <= model.puzzle.pegs + change <= MOST_PEGS,
        )

    return [
        discs("moreDiscs", tr("One disc more"), "Ctrl+Up", 1),
        discs("fewerDiscs", tr("One disc fewer"), "Ctrl+Down", -1),
        pegs("morePegs", tr("One peg more"), "Ctrl+Shift+Up", 1),
        pegs("fewerPegs", tr("One peg fewer"), "Ctrl+Shift+Down", -1),
        Command("nextGoal", tr("Next goal peg"), lambda: game.shift_goal(1), enabled=lambda: model.puzzle.discs),
        Command(
            "previousGoal", tr("Previous goal peg"), lambda: game.shift_goal(-1), enabled=lambda: model.puzzle.discs
        ),
        Command("shuffle", tr("Shuffle the start"), game.shuffle, enabled=lambda: model.puzzle.discs),
    ]


def _practice(game: Game) -> list[Command]:
    model, coach = game.model, game.coach
    return [
        Command("hint", tr("Hint"), game.hint, ("?",), lambda: model.puzzle.discs),
        Command("undo", tr("Undo"), game.undo, ("Ctrl+Z",), lambda: model.can_undo),
        Command("redo", tr("Redo"), game.redo, ("Ctrl+Shift+Z", "Ctrl+Y"), lambda: model.can_redo),
        Command("restart", tr("Start again"), game.restart, ("Ctrl+R",), lambda: model.number or model.can_undo),
        Command(
            "standard",
            tr("Back to the standard solution"),
            game.back_to_standard,
            enabled=lambda: model.timeline.parting is not None and "count" not in game.hidden,
        ),
        Command(
            "solveFromHere",
            tr("Solve from here"),
            game.solve_from_here,
            enabled=lambda: model.step.move and not coach.predicting,
        ),
        Command(
            "predict",
            tr("Predict the next move"),
            lambda: game.set_predicting(not coach.predicting),
            checked=lambda: coach.predicting,
        ),
    ]


def _dialogs(game: Game, look: Look, owner: QWidget) -> list[Command]:
    def show(dialog: str) -> None:
        game.settle()
        open_dialog(dialog, game, look, owner)

    return [
        Command(
            "goTo",
            tr("Go to a step…"),
            lambda: show("go_to:GoToDialog"),
            ("Ctrl+G",),
            lambda: not game.model.busy and "count" not in game.hidden,
        ),
        Command(
            "arrange",
            tr("Start and goal…"),
            lambda: show("arrange:ArrangeDialog"),
            enabled=lambda: game.model.puzzle.discs,
        ),
        Command(
            "export",
            tr("Export…"),
            lambda: show("export:ExportDialog"),
            ("Ctrl+Shift+S",),
            lambda: not game.model.busy,
        ),
        Command("help", tr("Rules and keys"), lambda: show("help:HelpDialog"), ("F1",)),
    ]


class Actions(QObject):
    def __init__(self, game: Game, look: Look, owner: QWidget, extra: list[Command]) -> None:
        super().__init__(owner)
        self._owner = owner
        self._commands = [*_playback(game), *_puzzle(game), *_practice(game), *_dialogs(game, look, owner), *extra]
        self._actions: dict[str, QAction] = {}
        for command in self._commands:
            action = self._actions[command.name] = QAction(command.text, self)
            action.setObjectName(command.name)
            action.setShortcuts([QKeySequence(key) for key in command.keys])
            action.setAutoRepeat(command.repeats)
            action.setCheckable(command.checked is not None)
            action.triggered.connect(lambda _checked=False, run=command.run: self._run(run))
            owner.addAction(action)
        game.changed.connect(self._refresh)
        self._refresh()

    def _run(self, run: Callable[[], object]) -> None:
        # What is being typed counts first. A field that the command hid would also pass the focus to some button.
        if isinstance(field := self._owner.window().focusWidget(), QLineEdit):
            field.window().setFocus()
        run()

    def __getitem__(self, name: str) -> QAction:
        return self._actions[name]

    def _refresh(self) -> None:
        for command in self._commands:
            if command.enabled:
                self[command.name].setEnabled(bool(command.enabled()))
            if command.checked:
                self[command.name].setChecked(command.checked())
