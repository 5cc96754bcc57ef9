"""The class's best counts and predictions, with the minimums beside them once revealed."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QLabel, QWidget

from hanoi.core.numbers import grouped, number_between
from hanoi.core.phrase import Phrase, Problem
from hanoi.core.solve.counts import Count
from hanoi.core.teach.grading import grade_count
from hanoi.core.teach.hiding import Secret
from hanoi.core.teach.results import COLUMNS, LARGEST_COUNT, Cell, Kind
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
_MARKS = {True: "✓", False: "✗", None: ""}


class _Row(NamedTuple):
    size: QLabel
    fields: list[ValueField]
    marks: list[QLabel]
    minimum: QLabel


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
        self._rows: list[_Row] = []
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
        row = _Row(
            _centred(str(sizes), "large"), fields, [_centred(role="large") for _ in COLUMNS], _centred(role="large")
        )
        self._rows.append(row)
        self._grid.addWidget(row.size, sizes, 0)
        self._grid.addWidget(row.minimum, sizes, 3)
        row.minimum.setObjectName(f"minimum{sizes}")
        for place, (column, field, mark) in enumerate(zip(COLUMNS, fields, row.marks, strict=True), 1):
            field.setObjectName(f"{column}{sizes}")
            field.setAccessibleName(f"{self._headings[place].text()}: {sizes}")
            mark.setObjectName(f"{column}Mark{sizes}")
            mark.setFixedWidth(self.look.px(26))
            pair = QHBoxLayout()
            pair.setSpacing(0)
            pair.addWidget(field)
            pair.addWidget(mark)
            self._grid.addLayout(pair, sizes, place)

    def show_board(self) -> None:
        board, counts, kind = self.board, self._results.counts, Kind.of(self.model.puzzle)
        self._take.setEnabled(self._results.finished is not None)
        hidden = not board.may_show(Secret.MINIMUMS_IN_RESULTS)
        filled = max((cell.sizes for cell in counts if cell.kind == kind), default=0)
        wanted = min(max(_FEWEST_ROWS, filled + 1), kind.most_rows)
        if not hidden:
            self._results.work_out_minimums(kind, wanted)
        last = kind.minimum(wanted)
        if (shown := (kind, counts, hidden, last)) == self._shown:
            return
        self._shown = shown
        self._reveal.setVisible(board.may_reveal)
        self._reveal.setText(tr("Reveal the minimums") if hidden else tr("Hide the minimums"))
        self._headings[0].setText(amounts.sizes_title(kind.rules))
        self._headings[3].setText(tr("Best known") if isinstance(last, Count) and not last.proved else tr("Minimum"))
        while len(self._rows) < wanted:
            self._add_row()
        for sizes, row in enumerate(self._rows, 1):
            for column, field, mark in zip(COLUMNS, row.fields, row.marks, strict=True):
                field.show_value()
                count = counts.get(cell := Cell(kind, column, sizes))
                mark.setText(_MARKS[grade_count(cell, count) if count and not hidden else None])
            minimum = kind.minimum(sizes)
            row.minimum.setText("?" if hidden else amounts.count_or_why_not(minimum, 7))
            for widget in (row.size, *row.fields, *row.marks, row.minimum):
                widget.setVisible(sizes <= wanted)
