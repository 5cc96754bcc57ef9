"""The picture that is shown while the window is built."""

import subprocess
import sys

import pytest
from PySide6.QtCore import QPoint, QRect

from hanoi.ui.frame.first_picture import FirstPicture


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("size", [(1024, 768), (1280, 720), (1366, 700), (1920, 1080)])
def test_the_board_does_not_move_when_the_window_takes_over(start, size, language):
    app = start(f"--lang {language}", size)
    board, first = app.find("board"), FirstPicture(app.board.model.puzzle, app.window.look)
    first.resize(app.window.size())
    assert first.board_box() == QRect(board.mapTo(app.window, QPoint()), board.size())


def test_it_has_the_first_screens_puzzle_and_waits_for_no_timeline_and_no_lesson():
    code = """
import os, sys, types
from hanoi.cli.main import main
from hanoi.ui.frame.window import Window
def shown(window, puzzle, fill):
    print(*(name for name, module in sys.modules.items() if type(module) is types.ModuleType))
    fill()
    print(puzzle == window.classroom.board.model.puzzle, flush=True)
    os._exit(0)
Window.show_first_picture = shown
main(["--lang", "zh"])
"""
    *loaded, is_same = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout.split()
    assert is_same == "True" and "hanoi.scene.board" in loaded
    assert set(loaded) & {"hanoi.core.history.timeline", "hanoi.core.teach.lesson", "hanoi.ui.app"} == set()
