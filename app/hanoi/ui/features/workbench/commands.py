"""The commands for a program. None shows a solution, so no key can give the answer away."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from hanoi.core.puzzle.puzzle import most_sizes
from hanoi.files.kinds import ENDINGS, is_notebook
from hanoi.text.language import tr
from hanoi.ui.features.workbench.workbench import Workbench
from hanoi.ui.frame.board_commands import playback_commands
from hanoi.ui.frame.commands import Command, Need
from hanoi.ui.widgets.file_dialogs import ask_to_open, ask_to_save, program_filter


def program_commands(
    bench: Workbench, save_work: Callable[[], object], take: Callable[[list[Path]], None], owner: QWidget
) -> list[Command]:
    runner, kinds = bench.runner, f"{program_filter()};;" + tr("A program's output") + " (*)"

    def discs(name: str, text: str, key: str, change: int) -> Command:
        def is_possible() -> bool:
            return runner.puzzle.is_standard and 1 <= runner.puzzle.sizes + change <= most_sizes(runner.puzzle.rules)

        command = Command(name, text, lambda: bench.choose_size(runner.puzzle.sizes + change), key)
        return command.needing(is_possible, tr("This puzzle can't have that size."))

    def save() -> None:
        if bench.path and is_notebook(bench.path.name):
            save_as()
        elif bench.path:
            bench.save_file(bench.path)
        else:
            save_work()

    def save_as() -> None:
        endings = ENDINGS.get(bench.language, ("txt",))
        kind = f"{bench.language} ({' '.join(f'*.{ending}' for ending in endings)})"
        path = bench.path or Path(f"towers.{endings[0]}")
        path = path.with_suffix(".py") if is_notebook(path.name) else path
        ask_to_save(owner, tr("Save the code as a file…"), kind, path, bench.save_file)

    def open_file() -> None:
        ask_to_open(owner, tr("Open a program…"), kinds, take)

    has_run = (Need(lambda: runner.last, tr("Run the program first.")),)
    play, *playback = playback_commands(bench.board)
    stop = Command("stop", tr("Stop"), runner.stop, "Shift+F9")
    return [
        play._replace(needs=(has_run[0]._replace(is_met=lambda: runner.board.model.last_moment),)),
        *playback,
        Command("run", tr("Run"), lambda: bench.run(), "F9", repeats=False),
        stop.needing(lambda: runner.is_running or runner.is_trying, tr("Nothing is running.")),
        Command("trySize", tr("Run it with the size that fails"), bench.try_failing_size),
        Command("showFault", tr("Go to the mistake"), runner.show_fault, needs=has_run),
        Command("hint", tr("Hint"), bench.hint, "?", repeats=False).needing(lambda: bench.may_hint),
        Command("addCompiler", tr("Add C and C++ (about 100 MB)"), lambda: bench.run(adds_compiler=True)),
        discs("moreDiscs", tr("One disc more"), "Ctrl+Up", 1),
        discs("fewerDiscs", tr("One disc fewer"), "Ctrl+Down", -1),
        Command("open", tr("Open a program…"), open_file, "Ctrl+O", opens_dialog=True),
        Command("save", tr("Save"), save, "Ctrl+S", opens_dialog=True),
        Command("saveProgram", tr("Save the code as a file…"), save_as, opens_dialog=True),
        Command("firstCode", tr("Back to the first code"), bench.start_again),
    ]
