"""Opens the window. With nothing to open in it, the first picture is shown before the rest is loaded."""

import gc
import sys
from argparse import Namespace

from hanoi.cli import desktop
from hanoi.core.puzzle.notation import read_puzzle
from hanoi.core.rules import CLASSIC
from hanoi.lazy import on_first_use

with on_first_use():
    from hanoi.cli import opening
    from hanoi.ui.frame import window as frame


def run(options: Namespace) -> int:
    # An empty option counts as given, so that it is refused before Qt starts.
    is_plain = {name for name, value in vars(options).items() if value not in (None, False)} <= {"command", "lang"}
    opened = None if is_plain else opening.window_for(options)
    application = desktop.start_qt()
    window, failures = frame.Window(options.lang), list[Exception]()

    def fill() -> None:
        try:
            (opened or opening.window_for(options))(window)
        except Exception as error:
            failures.append(error)
            application.exit()
            return
        sys.excepthook = window.crash_handler.handle
        # A full collection that walks Qt's bindings would drop a frame now and then.
        gc.freeze()
        gc.enable()

    if is_plain:
        window.show_first_picture(read_puzzle(CLASSIC, None, None, None, None), fill)
    else:
        fill()
    if not failures:
        application.exec()
    if failures:
        raise failures[0]
    window.close()
    return 0
