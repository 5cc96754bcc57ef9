"""The program screen's commands. It has no hint and no solution, so no key can give the answer away."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from hanoi.core.puzzle.puzzle import most_sizes
from hanoi.state.workbench import Workbench
from hanoi.text.language import tr
from hanoi.ui.commands.actions import Command
from hanoi.ui.commands.board_commands import board_commands
from hanoi.ui.dialogs.files import ask_to_open, ask_to_save
from hanoi.ui.program.dialogs import OutputDialog
from hanoi.ui.widgets.look import Look

_OF_THE_BOARD = ("play", "forward", "back", "start", "end", "faster", "slower", "stepInto", "stepOver", "stepOut")


def program_commands(bench: Workbench, save_work: Callable[[], object], look: Look, owner: QWidget) -> list[Command]:
    runner, kinds = bench.runner, tr("Python programs") + " (*.py *.pyw)"

    def discs(name: str, text: str, key: str, change: int) -> Command:
        def is_possible() -> bool:
            return runner.puzzle.is_standard and 1 <= runner.puzzle.sizes + change <= most_sizes(runner.puzzle.rules)

        return Command(
            name,
            text,
            lambda: bench.choose_size(runner.puzzle.sizes + change),
            (key,),
            is_possible,
            why_not=tr("This puzzle can't have that size."),
        )

    def save() -> None:
        if bench.path:
            bench.save_file(bench.path)
        else:
            save_work()

    def save_as() -> None:
        ask_to_save(owner, tr("Save as a Python file…"), kinds, bench.path or Path("towers.py"), bench.save_file)

    def open_file() -> None:
        ask_to_open(owner, tr("Open a Python file…"), kinds, lambda paths: bench.open_file(paths[0]))

    def show_output() -> None:
        OutputDialog(runner.last.record.output if runner.last else b"", look, owner).open()

    def has_run() -> bool:
        return runner.last is not None

    run_first = tr("Run the program first.")
    playback = [command for command in board_commands(bench.board, look, owner) if command.name in _OF_THE_BOARD]
    return [
        *(
            each._replace(enabled=lambda: runner.board.model.last_moment, why_not=run_first)
            if each.name == "play"
            else each
            for each in playback
        ),
        Command("run", tr("Run"), bench.run, ("F9",), repeats=False),
        Command(
            "stop",
            tr("Stop"),
            runner.stop,
            ("Shift+F9",),
            lambda: runner.is_running or runner.is_trying,
            why_not=tr("Nothing is running."),
        ),
        Command("trySize", tr("Run it with the size that fails"), bench.try_failing_size),
        Command("showFault", tr("Go to the mistake"), runner.show_fault, enabled=has_run, why_not=run_first),
        Command("output", tr("What it printed"), show_output, enabled=has_run, opens_dialog=True, why_not=run_first),
        discs("moreDiscs", tr("One disc more"), "Ctrl+Up", 1),
        discs("fewerDiscs", tr("One disc fewer"), "Ctrl+Down", -1),
        Command("openProgram", tr("Open a Python file…"), open_file, ("Ctrl+O",), opens_dialog=True),
        Command("save", tr("Save"), save, ("Ctrl+S",), opens_dialog=True),
        Command("saveProgram", tr("Save as a Python file…"), save_as, opens_dialog=True),
        Command("firstCode", tr("Back to the first code"), bench.start_again),
    ]
