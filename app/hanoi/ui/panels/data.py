"""The position as a program would hold it: a grid of widths and a text picture, with the changed cells lit."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from hanoi.core.puzzle.position import PEG_NAMES
from hanoi.files import pictures
from hanoi.scene.painting import columns, rows, windowed
from hanoi.scene.shapes import fill_round
from hanoi.scene.typeset import CENTRE, Span, draw_text
from hanoi.state.board.board import Board
from hanoi.text.language import tr
from hanoi.ui.panels.base.panel import Panel
from hanoi.ui.panels.base.view import View
from hanoi.ui.widgets.buttons import text_button
from hanoi.ui.widgets.clipboard import copy
from hanoi.ui.widgets.look import Look

_WIDEST_DRAWN = 40
"""The most characters across in the text picture. A wider one is too small to read."""
_MOST_CELLS_READ = 200
"""The most cells that a screen reader is given here. It gets a larger position from the board, a peg at a time."""


class _Sheet(View):
    def __init__(self, board: Board, look: Look, name: str, title: str, drawn: bool) -> None:
        super().__init__(board, look, name, title)
        self._drawn = drawn

    def changed_cells(self) -> list[tuple[int, int]]:
        """The row and peg that the last move emptied, and those that it filled."""
        move, position, discs = self.model.last_move, self.model.step.position, self.model.puzzle.discs
        return (
            [(discs - 1 - len(position[move.src]), move.src), (discs - len(position[move.dst]), move.dst)]
            if move
            else []
        )

    def still_state(self) -> object:
        return self.model.step.position, self.model.last_move, self.model.puzzle.rules

    def refresh(self) -> None:
        cells = (tr("row {row}, peg {peg}", row=row + 1, peg=PEG_NAMES[peg]) for row, peg in self.changed_cells())
        puzzle, lines = self.model.puzzle, [" → ".join(cells)]
        if puzzle.discs * puzzle.pegs <= _MOST_CELLS_READ:
            write = pictures.picture if self._drawn else pictures.array
            lines += write(self.model.step.position, puzzle.rules).splitlines()
        self.setAccessibleDescription("\n".join(filter(None, lines)))
        self.update()

    def paint(self, painter: QPainter) -> None:
        theme, px, puzzle, changed = self.look.theme, self.look.px, self.model.puzzle, self.changed_cells()
        box, across = self.paint_card(painter), 2 * puzzle.sizes + 1
        title, box = rows(box, px(26), box.height() - px(26))
        draw_text(painter, title, self.title, px(17), theme.soft_ink)
        if self._drawn and across * puzzle.pegs > _WIDEST_DRAWN:
            draw_text(
                painter, box, tr("Too wide to show here. Copy it to see it all."), px(19), theme.soft_ink, wrap=True
            )
            return
        wanted_rows, wanted_pegs = zip(*changed or [(0, 0)], strict=True)
        heights = windowed(puzzle.discs, max(5, int(box.height() / px(21)) - 1), *wanted_rows)
        pegs = windowed(puzzle.pegs, 20 if self._drawn else max(5, int(box.width() / px(46))), *wanted_pegs)
        box.setHeight(min(box.height(), px(44) * (len(heights) + 1)))
        *lines, names = rows(box, *[1] * (len(heights) + 1))
        size = min(px(26), box.width() / len(pegs) / (across if self._drawn else len(str(across)) + 0.5) / 0.61)
        for peg, cell in zip(pegs, columns(names, *[1] * len(pegs)), strict=True):
            draw_text(painter, cell, "⋯" if peg is None else PEG_NAMES[peg], px(19), theme.soft_ink, align=CENTRE)
        for row, line in zip(heights, lines, strict=True):
            for peg, cell in zip(pegs, columns(line, *[1] * len(pegs)), strict=True):
                self._paint_cell(painter, cell, row, peg, size, (row, peg) in changed)

    def _paint_cell(
        self, painter: QPainter, cell: QRectF, row: int | None, peg: int | None, size: float, lit: bool
    ) -> None:
        theme, puzzle, text, disc = self.look.theme, self.model.puzzle, "⋮" if row is None else "⋯", 0
        if row is not None and peg is not None:
            stack, height = self.model.step.position[peg], puzzle.discs - 1 - row
            disc = stack[height] if height < len(stack) else 0
            text = pictures.drawn(disc, puzzle.rules) if self._drawn else str(pictures.width(disc, puzzle.rules))
        if lit:
            fill_round(painter, cell, self.look.px(6), theme.tint)
        ink = theme.accent if lit else theme.ink if disc else theme.soft_ink
        draw_text(painter, cell, (Span(text, bold=lit, code=True),), size, ink, align=CENTRE)


class DataPanel(Panel):
    def build(self) -> None:
        self._sheets = self.add_row(
            _Sheet(self.board, self.look, "dataGrid", tr("Disc widths"), drawn=False),
            _Sheet(self.board, self.look, "dataPicture", tr("Text picture"), drawn=True),
            stretch=1,
        )
        buttons = (
            text_button(tr("Copy the grid"), "copyGrid", "side"),
            text_button(tr("Copy the picture"), "copyPicture", "side"),
        )
        for button, write in zip(buttons, (pictures.array, pictures.picture), strict=True):
            button.clicked.connect(
                lambda _checked=False, write=write: copy(write(self.model.step.position, self.model.puzzle.rules))
            )
        self.add_row(*buttons)

    def show_board(self) -> None:
        puzzle = self.model.puzzle
        self._sheets.setStretch(0, 3)
        self._sheets.setStretch(1, 7 if (2 * puzzle.sizes + 1) * puzzle.pegs <= _WIDEST_DRAWN else 2)
