"""The picture that is shown while the window is built."""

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
