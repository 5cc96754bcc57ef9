"""Opens the window."""

import gc
import sys
from argparse import Namespace
from collections.abc import Callable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from hanoi.ui.shell.window import Window


def window_for(options: Namespace) -> Callable[[], "Window"]:
    """Check the options before Qt starts, and return what opens the window once it has."""
    from hanoi.cli.board import work_for

    first = work_for(options, options.file)

    def opened() -> "Window":
        from hanoi.ui.shell.window import open_window

        window = open_window(first, options.lang)
        board = window.classroom.board
        if options.open:
            window.document.open_file(options.open)
        if options.panel:
            board.open_panel(options.panel)
        if options.hide_answers and not board.to_reveal:
            board.toggle_answers()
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
