"""The class's best counts and predictions, with the minimums beside them once revealed."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLabel, QLineEdit, QWidget

from hanoi.core.numbers import brief, grouped, number_between
from hanoi.core.phrase import Phrase, Problem
from hanoi.core.solve.frame_stewart import MOST_PEGS_PROVED
from hanoi.core.teach.grading import matches_minimum
from hanoi.core.teach.hiding import Secret
from hanoi.core.teach.results import COLUMNS, LARGEST_COUNT, MOST_ROWS, Cell, Kind
from hanoi.state.board.board import Board
from hanoi.state.class_results import ClassResults
from hanoi.text import amounts
from hanoi.text.language import tr
from hanoi.ui.panels.base.panel import Panel
from hanoi.ui.widgets.buttons import plain_label, text_button
from hanoi.ui.widgets.look import Look
from hanoi.ui.widgets.scrolling import scroll_area
from hanoi.ui.widgets.value_field import ValueField

_FEWEST_ROWS = 6


def _centred(text: str = "", role: str = "") -> QLabel:
    label = plain_label(text, role)
    label.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return label


class ResultsPanel(Panel):
    def __init__(self, board: Board, look: Look, results: ClassResults) -> None:
        super().__init__(board, look, "results")
        self._results = results
        self.follow(results.changed)
        sheet = QWidget()
        self._grid = QGridLayout(sheet)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setVerticalSpacing(2)
        self._grid.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._headings = [_centred(text, "soft") for text in ("", tr("Our best"), tr("We predict"), "")]
        for column, heading in enumerate(self._headings):
            self._grid.addWidget(heading, 0, column)
            self._grid.setColumnStretch(column, 3 if column else 2)
        self.column.addWidget(scroll_area(sheet), 1)
        self._take = text_button(tr("Add to class results"), "takeResult", "side")
        self._take.clicked.connect(self._results.record_finished)
        self._reveal = text_button("", "revealResults", "side")
        self._reveal.clicked.connect(lambda: board.hide(set(board.hidden) ^ {"results"}))
        self.add_row(self._take, self._reveal)
        self._rows: list[tuple[QLabel, list[ValueField], QLabel]] = []
        self._shown: object = None

    def _cell(self, column: str, sizes: int) -> Cell:
        return Cell(Kind.of(self.model.puzzle), column, sizes)

    def _text(self, column: str, sizes: int) -> str:
        count = self._results.counts.get(self._cell(column, sizes))
        return "" if count is None else grouped(count)

    def _enter(self, column: str, sizes: int, typed: str) -> None:
        try:
            count = number_between(typed, 1, LARGEST_COUNT, Phrase("The number of moves")) if typed else None
        except Problem as problem:
            self.board.tell(problem)
        else:
            self._results.enter(self._cell(column, sizes), count)

    def _add_row(self) -> None:
        sizes = len(self._rows) + 1
        fields = [
            ValueField(partial(self._text, column, sizes), partial(self._enter, column, sizes), may_be_empty=True)
            for column in COLUMNS
        ]
        self._rows.append((_centred(str(sizes), "large"), fields, _centred(role="large")))
        widgets: list[QLabel | QLineEdit] = [self._rows[-1][0], *fields, self._rows[-1][2]]
        for column, (widget, name) in enumerate(zip(widgets, ("row", *COLUMNS, "minimum"), strict=True)):
            widget.setObjectName(f"{name}{sizes}")
            self._grid.addWidget(widget, sizes, column)
        for field, heading in zip(fields, self._headings[1:], strict=False):
            field.setAccessibleName(f"{heading.text()}: {sizes}")

    def show_board(self) -> None:
        board, kind = self.board, Kind.of(self.model.puzzle)
        self._take.setEnabled(self._results.finished is not None)
        if (shown := (kind, self._results.counts, not board.may_show(Secret.MINIMUMS_IN_RESULTS))) == self._shown:
            return
        self._shown, hidden = shown, not board.may_show(Secret.MINIMUMS_IN_RESULTS)
        self._reveal.setText(tr("Reveal the minimums") if hidden else tr("Hide the minimums"))
        self._headings[0].setText(amounts.sizes_title(kind.rules))
        self._headings[3].setText(tr("Minimum") if kind.pegs <= MOST_PEGS_PROVED else tr("Best known"))
        filled = max((cell.sizes for cell in self._results.counts if cell.kind == kind), default=0)
        while len(self._rows) < min(max(_FEWEST_ROWS, filled + 1), MOST_ROWS):
            self._add_row()
        for sizes, (_, fields, minimum) in enumerate(self._rows, 1):
            for field in fields:
                field.show_value()
            matched = " ✓" if matches_minimum(self._results.counts, kind, sizes) else ""
            minimum.setText("?" if hidden else brief(kind.minimum(sizes), 7) + matched)
