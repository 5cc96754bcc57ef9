"""The commands of the stage."""

from collections.abc import Callable
from functools import partial

from hanoi.state.stage.stage import Stage, Tray
from hanoi.text.language import tr
from hanoi.ui.commands.actions import Command


def with_stage_commands(commands: list[Command], stage: Stage) -> list[Command]:
    """Esc first puts away a tray or the pen, and while the pen is on, undo and redo are the pen's."""
    pen = stage.pen

    def shared(command: Command, run: Callable[[], None], is_usable: Callable[[], bool]) -> Command:
        return command._replace(
            run=lambda: run() if pen.is_on else command.run(),
            enabled=lambda: is_usable() if pen.is_on else not command.enabled or command.enabled(),
        )

    def on_stage(command: Command) -> Command:
        match command.name:
            case "escape":
                return command._replace(run=lambda: stage.back_out() or command.run())
            case "undo":
                return shared(command, pen.undo, lambda: pen.can_undo)
            case "redo":
                return shared(command, pen.redo, lambda: pen.can_redo)
        return command

    return [
        *map(on_stage, commands),
        Command("pen", tr("Pen"), lambda: pen.switch(not pen.is_on), ("Ctrl+D",), repeats=False),
        Command(
            "clearInk",
            tr("Clear the ink"),
            pen.clear,
            ("Ctrl+Shift+D",),
            lambda: pen.ink,
            why_not=tr("This page has no ink."),
        ),
        Command("timer", tr("Timer"), partial(stage.toggle_tray, Tray.TIMER), ("Ctrl+T",), repeats=False),
        Command("puzzle", tr("Discs and pegs"), partial(stage.toggle_tray, Tray.PUZZLE)),
        Command("view", tr("Show the view"), stage.toggle_view, ("Ctrl+J",), checked=lambda: stage.shows_view),
        Command("playBar", tr("Timeline and speed"), stage.toggle_play_bar, checked=lambda: stage.shows_play_bar),
    ]
