"""The base of the widgets that show a board."""

from hanoi.state.board.board import Board
from hanoi.ui.widgets.look import Look
from hanoi.ui.widgets.painted import Painted


class View(Painted):
    def __init__(self, board: Board, look: Look, name: str = "", title: str = "") -> None:
        super().__init__(look, name, title)
        self.board, self.model = board, board.model
        self.follow(board.changed)
