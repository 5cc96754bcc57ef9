"""Sets any start and goal, by dragging discs, typing or shuffling."""

import random
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QVBoxLayout, QWidget

from hanoi.core.phrase import Problem
from hanoi.core.puzzle.notation import read_ends, write_briefly
from hanoi.core.puzzle.position import Position
from hanoi.core.puzzle.puzzle import Puzzle, shuffled
from hanoi.core.solve.planner import check_solvable
from hanoi.scene.picture import Airborne, Picture
from hanoi.state.board.board import Board
from hanoi.text.language import say, tr
from hanoi.ui.frame.board_view import Canvas
from hanoi.ui.widgets.buttons import named, text_button
from hanoi.ui.widgets.dialogs import Dialog
from hanoi.ui.widgets.fields import plain_label
from hanoi.ui.widgets.look import Look
from hanoi.ui.widgets.painted import point_of


class ArrangingBoard(Canvas):
    """Here any disc can be taken, and it slips into its place by size."""

    arranged = Signal(object)

    def __init__(self, puzzle: Puzzle, look: Look) -> None:
        super().__init__(Picture(puzzle, puzzle.start, marks_goal=False), look)
        self._puzzle, self._position = puzzle, puzzle.start
        self._held: tuple[int, int] | None = None

    def show_position(self, puzzle: Puzzle, position: Position) -> None:
        self._puzzle, self._position, self._held = puzzle, position, None
        self.board_scene.show(Picture(puzzle, position, marks_goal=False))

    def _with_held_on(self, dst: int, on_top: bool) -> Position:
        assert self._held
        disc = self._held[1]
        stacks = [[other for other in stack if other != disc] for stack in self._position]
        stacks[dst].append(disc)
        if not on_top:
            stacks[dst].sort(key=self._puzzle.rules.size, reverse=True)
        return tuple(map(tuple, stacks))

    def _show_held(self, event: QMouseEvent | None) -> None:
        if self._held:
            src, at = self._held[0], self.carried_foot(point_of(event)) if event else None
            airborne = Airborne(src, src, lifted=True, at=at)
            self.board_scene.show(
                Picture(self._puzzle, self._with_held_on(src, on_top=True), airborne, marks_goal=False)
            )

    def _drop(self, peg: int) -> None:
        position = self._with_held_on(peg, on_top=False)
        self.show_position(self._puzzle, position)
        self.arranged.emit(position)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        layout = self.board_scene.layout
        peg = layout.peg_at(point_of(event))
        if self._held:
            self._drop(peg)
        elif stack := self._position[peg]:
            height = int((layout.feet[peg][1] - event.position().y()) / layout.thickness)
            self._held = peg, stack[max(0, min(height, len(stack) - 1))]
            self._show_held(None)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons():
            self._show_held(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        peg = self.board_scene.layout.peg_at(point_of(event))
        if self._held and peg != self._held[0]:
            self._drop(peg)
        else:
            self._show_held(None)


class ArrangeDialog(Dialog):
    """The two fields are the truth; the boards show the last text that could be read."""

    def __init__(self, board: Board, look: Look, parent: QWidget) -> None:
        super().__init__(tr("Start and goal"), "arrangeDialog", look, parent, 1120, 560)
        self._board, self._puzzle = board, board.model.puzzle
        self._fields: list[QLineEdit] = []
        self._boards: list[ArrangingBoard] = []
        halves = QHBoxLayout()
        halves.setSpacing(look.px(24))
        for end, (name, title) in enumerate((("start", tr("Start")), ("goal", tr("Goal")))):
            halves.addLayout(self._half(end, name, title), 1)
        advice = plain_label(
            tr("Drag any disc, or type the pegs bottom first, as in 3/2,1/ – a letter means the whole tower."), "soft"
        )
        advice.setWordWrap(True)
        self.column.addWidget(advice)
        self.column.addLayout(halves, 1)
        self.finish(tr("Use these"))
        self._write(self._puzzle)

    def _half(self, end: int, name: str, title: str) -> QVBoxLayout:
        board, field = ArrangingBoard(self._puzzle, self.look), QLineEdit()
        shuffle = text_button(tr("Shuffle"), f"{name}Shuffle")
        board.setObjectName(f"{name}Board")
        named(field, f"{name}Text", title)
        board.arranged.connect(partial(self._set, end))
        field.textEdited.connect(self._read)
        shuffle.clicked.connect(lambda: self._shuffle(end))
        self._boards.append(board)
        self._fields.append(field)
        half, row = QVBoxLayout(), QHBoxLayout()
        for widget in (plain_label(title), field, shuffle):
            row.addWidget(widget)
        half.addWidget(board, 1)
        half.addLayout(row)
        return half

    def _shuffle(self, end: int) -> None:
        self._set(end, shuffled(self._puzzle, self._puzzle.start if end else self._puzzle.goal, random.Random()))

    def _set(self, end: int, position: Position) -> None:
        old = self._puzzle
        self._write(Puzzle(old.rules, old.start, position) if end else Puzzle(old.rules, position, old.goal))

    def _write(self, puzzle: Puzzle) -> None:
        self._puzzle = puzzle
        for field, position in zip(self._fields, (puzzle.start, puzzle.goal), strict=True):
            field.setText(write_briefly(position, puzzle.rules))
        self._read()

    def _parse(self) -> Puzzle:
        old, (start, goal) = self._puzzle, self._fields
        self._puzzle = puzzle = Puzzle(old.rules, *read_ends(start.text(), goal.text(), old.rules, old.sizes, old.pegs))
        for board, position in zip(self._boards, (puzzle.start, puzzle.goal), strict=True):
            board.show_position(puzzle, position)
        check_solvable(puzzle)
        return puzzle

    def _read(self) -> None:
        try:
            self._parse()
        except Problem as problem:
            self.error.setText(say(problem))
        else:
            self.error.clear()

    def apply(self) -> None:
        puzzle = self._parse()
        self._board.change_puzzle(lambda _old: puzzle)
