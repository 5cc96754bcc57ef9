"""`hanoi export`. The window runs it too, with `--worker`, so that a long export leaves playback smooth."""

import _thread
import os
import signal
import sys
from argparse import Namespace
from contextlib import nullcontext, suppress
from threading import Thread

from hanoi.cli.board import work_for
from hanoi.cli.desktop import start_qt
from hanoi.cli.terminal import progress, redirect_to_nothing
from hanoi.core.history.timeline import Timeline
from hanoi.core.phrase import Problem
from hanoi.core.puzzle.puzzle import read_step
from hanoi.core.slices import finish
from hanoi.core.solve.planner import check_has_solution
from hanoi.core.teach.assignment import allows
from hanoi.core.teach.panels import PANELS
from hanoi.export.request import (
    LISTS,
    PICTURES,
    VIDEOS,
    Request,
    clock_time,
    read_size,
    read_speed,
    usual_size,
    usual_speed,
)
from hanoi.files.kinds import is_lesson
from hanoi.lazy import on_first_use

with on_first_use():
    from hanoi.export import writing
    from hanoi.scene import typeset
    from hanoi.text import language


def _request(options: Namespace) -> Request:
    ending = options.out.suffix.lower()
    for name, endings in (
        ("view", PICTURES),
        ("speed", VIDEOS),
        ("size", PICTURES + VIDEOS),
        ("beside", PICTURES + VIDEOS),
        ("stride", PICTURES + VIDEOS),
        ("code", PICTURES + VIDEOS),
        ("sheet", (".pdf",)),
        ("paper", (".pdf",)),
    ):
        if getattr(options, name) and ending not in endings:
            raise Problem("--{name} is only for {endings}", name=name, endings=", ".join(endings))
    if options.view not in (None, "board") and (options.beside or options.stride or options.code):
        raise Problem("--view {view} has no board, so nothing can stand beside it", view=options.view)
    work, _, _, warning = work_for(options, options.file, solved=True)
    if warning:
        print(f"hanoi: {warning}", file=sys.stderr)
    if not options.file:
        check_has_solution(work.board.timeline.solution)
    board = work.board._replace(logarithmic=options.logarithmic or work.board.logarithmic)
    if ending in LISTS:
        board = board._replace(timeline=Timeline.of(board.timeline.puzzle))
    length, beside = board.timeline.length, options.beside or ""
    if not beside and (options.code or options.stride not in (None, "move")):
        beside = board.panel if PANELS[board.panel].board_look == "calls" else "recursion"
    stride = options.stride or (board.stride if beside and PANELS[beside].board_look == "calls" else "move")
    request = Request(
        options.out,
        work._replace(board=board),
        first=board.step if options.step is not None or ending in PICTURES else 0,
        last=length if options.until is None else read_step(options.until, length),
        size=read_size(options.size) if options.size else usual_size(ending),
        speed=read_speed(options.speed) if options.speed else usual_speed(stride),
        view=options.view or "board",
        sheet=options.sheet or "storyboard",
        paper=options.paper or "a4",
        theme=options.theme,
        beside=beside,
        stride=stride,
        code=options.code or "python",
    )
    if not allows(work.lesson, "answers") and (ending, request.sheet) != (".pdf", "lesson"):
        raise Problem("A students' copy gives no answers, so it exports only its handout: OUT.pdf --sheet lesson")
    request.check()
    return request


def _stop_with_the_window() -> None:
    """It closes our input to cancel, and so does its death."""
    # On Windows a library that is being loaded looks at standard input, and waits for ever if a thread is reading it.
    # NumPy has such a library, so the pipe is read under another number.
    pipe = os.dup(0)
    redirect_to_nothing(0)

    def wait() -> None:
        os.read(pipe, 1)
        _thread.interrupt_main()

    Thread(target=wait, daemon=True).start()


def run(options: Namespace) -> int:
    request = _request(options)
    if not options.worker and os.path.isfile(request.path) and is_lesson(request.path):  # noqa: PTH113
        raise Problem("“{name}” holds a lesson or saved work, so it is not replaced", name=request.path.name)
    if request.ending in VIDEOS and not options.worker:
        print(f"hanoi: the video will last {clock_time(request.seconds)}", file=sys.stderr)
    start_qt(windowless=True)
    # So that being told to stop removes the unfinished file.
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        signal.signal(getattr(signal, name, signal.SIGINT), signal.default_int_handler)

    language.set_language(options.lang or language.system_language())
    typeset.set_application_font(language.language())
    with typeset.plain_glyphs() if request.ending == ".pdf" else nullcontext():
        return _export(request, options.worker)


def _export(request: Request, is_worker: bool) -> int:
    steps = writing.export(request)
    if not is_worker:
        with progress(request.path.name) as report:
            finish(steps, report)
        return 0
    if sys.platform != "win32":
        with suppress(OSError):
            os.nice(10)
    _stop_with_the_window()
    try:
        finish(steps, lambda share: print(f"{share:.3f}", flush=True))
    except Problem as problem:
        sys.stderr.buffer.write(language.say(problem).encode(errors="replace"))
        return 2
    return 0
