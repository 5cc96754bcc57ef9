"""Checks the window's options, and fills a window with what they ask for."""

import os
from argparse import Namespace
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from hanoi.cli.arguments import parse
from hanoi.cli.board import work_for
from hanoi.cli.outputs import output_among, puzzle_options, tell_checker
from hanoi.core.phrase import Problem
from hanoi.core.slices import finish
from hanoi.core.teach.panels import PANELS
from hanoi.core.teach.program import check_length
from hanoi.core.teach.student import tidy_name
from hanoi.core.teach.work import Work
from hanoi.files.kinds import ClassWork, is_class, is_program
from hanoi.lazy import on_first_use

if TYPE_CHECKING:
    from hanoi.ui.frame.window import Window

with on_first_use():
    from hanoi.files import programs, work_files
    from hanoi.ui import app
    from hanoi.ui.frame import window as frame


def _assignment(options: Namespace, opened: Work) -> Work:
    teachers = ("discs", "pegs", "start", "goal", "rules", "arrows", "step", "panel", "stride", "play", "open", "race")
    if given := next((name for name in teachers if getattr(options, name)), None):
        raise Problem("--{name} is not for a student's screen", name=given)
    if not options.challenges:
        return opened
    if options.file:
        raise Problem("Give a file or --challenges, not both")
    return finish(work_files.read_challenges())


def _program_among(options: Namespace) -> Path | None:
    path: Path | None = options.file or options.open
    if path is None or not is_program(path):
        return None
    others = {"challenges": options.challenges, "step": options.step, "play": options.play, "panel": options.panel}
    others["stride block"] = options.stride == "block"
    if given := next((name for name, value in others.items() if value), None):
        raise Problem("--{name} is not for a program", name=given)
    if options.file:
        try:
            check_length(programs.read_program(path).source)
        except Problem as cause:
            raise Problem("“{name}” can't be opened. {cause}", name=path.name, cause=cause) from None
    return path.absolute()


def _class_among(options: Namespace) -> ClassWork | None:
    named: Path | None = options.file or options.open
    path = options.desk or (named if named and is_class(named) else None)
    if path is None:
        if options.key or options.class_list:
            raise Problem("--key and --class need --desk")
        return None
    others = (
        "challenges",
        "student",
        "race",
        "step",
        "play",
        "panel",
        "stride",
        *(("file", "open") if options.desk else ()),
    )
    if given := next((name for name in others if getattr(options, name)), None):
        raise Problem("{given} is not for the desk", given="A file" if given == "file" else f"--{given}")
    given_paths = (options.desk, options.key, options.class_list)
    if missing := next((each for each in given_paths if each and not os.path.exists(each)), None):  # noqa: PTH110
        raise Problem("“{name}” can't be found", name=missing)
    key, class_list = (each and each.absolute() for each in given_paths[1:])
    return ClassWork([path.absolute()], key, class_list, puzzle_options(options))


def window_for(options: Namespace) -> Callable[..., "Window"]:
    """Check the options before Qt starts, and return what opens the window, or fills one, once it has."""
    work = _class_among(options)
    program = None if work else _program_among(options)
    if program or work:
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

    def opened(shown: "Window | None" = None) -> "Window":
        app.fill_window(window := shown or frame.Window(options.lang), first)
        board = window.classroom.board
        if assignment:
            folder = options.hand_in and options.hand_in.absolute()
            window.document.assignment_opened.emit(assignment, name, folder, False)
        tell_checker(window.classroom.checker, options, output)
        if options.open and options.open != output:
            window.document.open_file(options.open)
        if program:
            window.classroom.open_program(program)
        if work:
            window.classroom.class_opened.emit(work)
        if options.panel == "check" and not output:
            window.classroom.checker.ask_for_text()
        window.classroom.jobs.finish_loading()
        if options.stride:
            window.screens.shown.boards[0].choose_stride(options.stride)
        if options.panel in PANELS:
            board.open_panel(options.panel)
        if options.hide_answers and not board.to_reveal:
            board.toggle_answers()
        if options.race:
            next(command for command in window.screens.home.commands() if command.name == "race").run()
        if options.present:
            window.presenter.present()
        if options.play:
            board.toggle_play()
        return window

    return opened
