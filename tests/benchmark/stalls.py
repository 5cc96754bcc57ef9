"""How long the window is deaf during everyday commands, after a game of 2,000 moves by hand. Each is its first use."""

from functools import partial

from frames import draw_pending
from measuring import milliseconds, window
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication

from hanoi.core.teach.panels import PANELS

COMMANDS = "language dark light undo redo start end hint help lessons arrange export print"


def play_long_game(board):
    for _ in range(1000):
        for src, dst in ((0, 1), (1, 0)):
            board.touch(src)
            board.touch(dst)
            board.settle()
    while move := board.model.step.move:
        board.touch(move.src)
        board.touch(move.dst)
        board.settle()


def run():
    with window("--discs 6") as shown:
        top = shown.window()

        def command(name):
            top.findChildren(QAction, name)[-1].trigger()

        def stall(act):
            time = milliseconds(act) + milliseconds(draw_pending)
            while any(job.title for job in top.classroom.jobs._jobs):
                time = max(time, milliseconds(top.classroom.jobs._work) + milliseconds(draw_pending))
            if dialog := QApplication.activeModalWidget():
                dialog.reject()
            return time

        play_long_game(shown.classroom.board)
        draw_pending()
        acts = {"review": shown.classroom.board.open_review, "copy": top.document.keep_unsaved}
        acts |= {name: partial(command, name) for name in COMMANDS.split()}
        acts |= {name: partial(shown.classroom.board.open_panel, name) for name in PANELS}
        # The workbench comes last, since it covers the views.
        acts |= {name: partial(command, name) for name in ("restart", "check")}
        times = {name: stall(act) for name, act in acts.items()}
    print("  " + ", ".join(f"{name} {times[name]:.0f} ms" for name in sorted(times, key=times.get, reverse=True)))
