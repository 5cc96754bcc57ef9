"""Opens the window."""

import gc
import sys
from argparse import Namespace
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from hanoi.cli.arguments import parse
from hanoi.cli.outputs import output_among, tell_checker
from hanoi.core.phrase import Problem
from hanoi.core.slices import finish
from hanoi.core.teach.program import check_length
from hanoi.core.teach.student import tidy_name
from hanoi.core.teach.work import Work
from hanoi.files.kinds import is_python

if TYPE_CHECKING:
    from hanoi.ui.shell.window import Window


def _assignment(options: Namespace, opened: Work) -> Work:
    teachers = ("discs", "pegs", "start", "goal", "rules", "arrows", "step", "panel", "stride", "play", "open", "race")
    if given := next((name for name in teachers if getattr(options, name)), None):
        raise Problem("--{name} is not for a student's screen", name=given)
    if not options.challenges:
        return opened
    if options.file:
        raise Problem("Give a file or --challenges, not both")
    from hanoi.files.work_files import read_challenges

    return finish(read_challenges())


def _program_among(options: Namespace) -> Path | None:
    path: Path | None = options.file or options.open
    if path is None or not is_python(path):
        return None
    others = {"challenges": options.challenges, "step": options.step, "play": options.play, "panel": options.panel}
    others["stride block"] = options.stride == "block"
    if given := next((name for name, value in others.items() if value), None):
        raise Problem("--{name} is not for a Python program", name=given)
    if options.file:
        from hanoi.files.programs import read_program

        try:
            check_length(read_program(path).source)
        except Problem as cause:
            raise Problem("“{name}” can't be opened. {cause}", name=path.name, cause=cause) from None
    return path.absolute()


def window_for(options: Namespace) -> Callable[[], "Window"]:
    """Check the options before Qt starts, and return what opens the window once it has."""
    from hanoi.cli.board import work_for

    program = _program_among(options)
    if program:
        options = Namespace(**vars(options) | {"file": None, "open": None})
    output = output_among(options)
    first, assignment = work_for(options, None if output and output == options.file else options.file), None
    if options.challenges or first.work.is_assignment:
        first, assignment = work_for(parse([]), None), _assignment(options, first.work)
    elif options.student is not None or options.hand_in:
        raise Problem("--student and --hand-in need a students' copy (see hanoi assign) or --challenges")
    alone = [name for name in ("step", "panel", "stride", "play", "open") if getattr(options, name)]
    if options.race and (alone or output):
        raise Problem("{given} can't be used with --race", given=f"--{alone[0]}" if alone else str(output))
    name = tidy_name(options.student or "")

    def opened() -> "Window":
        from hanoi.ui.shell.window import open_window

        window = open_window(first, options.lang)
        board = window.classroom.board
        if assignment:
            window.screens.open_assignment(assignment, name, options.hand_in and options.hand_in.absolute())
        tell_checker(window.classroom.checker, options, output)
        if options.open and options.open != output:
            window.document.open_file(options.open)
        if program:
            window.document.open_program(program)
        if options.stride:
            window.screens.board.choose_stride(options.stride)
        if options.panel:
            board.open_panel(options.panel)
        if options.hide_answers and not board.to_reveal:
            board.toggle_answers()
        if options.race:
            window.screens.open_race()
        if options.present:
            window.presenter.present()
        if options.play:
            board.toggle_play()
        return window

    return opened


def run(options: Namespace) -> None:
    from hanoi.cli.desktop import start_qt

    # Starting up makes many objects and no garbage.
    gc.disable()
    opened = window_for(options)
    application = start_qt()
    window = opened()
    sys.excepthook = window.crash_handler.handle
    # A full collection that walks Qt's bindings would drop a frame now and then.
    gc.freeze()
    gc.enable()
    application.exec()
    window.close()
