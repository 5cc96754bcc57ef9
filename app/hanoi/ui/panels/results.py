"""The class's best counts and predictions, with the minimums beside them once revealed."""

from functools import partial
from math import cos, pi, sin
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QLabel, QSizePolicy, QWidget

from hanoi.core.numbers import brief, grouped, read_number
from hanoi.core.phrase import Problem
from hanoi.core.solve.counts import Count
from hanoi.core.teach.grading import grade_count
from hanoi.core.teach.hiding import Secret
from hanoi.core.teach.pattern import growth
from hanoi.core.teach.results import COLUMNS, LARGEST_COUNT, Cell, PuzzleKind
from hanoi.scene.shapes import draw_arrow
from hanoi.scene.typeset import draw_text
from hanoi.text import amounts
from hanoi.text.language import tr
from hanoi.ui.panels.base.panel import Panel
from hanoi.ui.widgets.buttons import named, text_button
from hanoi.ui.widgets.disabled import disable_for
from hanoi.ui.widgets.fields import ValueField, plain_label
from hanoi.ui.widgets.layouts import scroll_area
from hanoi.ui.widgets.look import Look
from hanoi.ui.widgets.painted import Painted

_FEWEST_ROWS = 6
_MARKS = {True: "✓", False: "✗", None: ""}


class _ResultRow(NamedTuple):
    size: QLabel
    fields: list[ValueField]
    marks: list[QLabel]
    minimum: QLabel
    plus_one: QLabel


def _centred(text: str = "", role: str = "") -> QLabel:
    label = plain_label(text, role)
    label.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return label


class _Arrows(Painted):
    """The arrows from each row's minimum to the next, each labelled with its step, such as “× 2 + 1”."""

    def __init__(self, look: Look) -> None:
        super().__init__(look, "growthArrows", tr("Growth"))
        self._labels, self._steps = list[QLabel](), list[str]()

    def lead_through(self, labels: list[QLabel], counts: list[int]) -> None:
        self._labels, self._steps = labels, growth(counts)
        self.setAccessibleDescription(", ".join(self._steps))
        self.update()

    def paint(self, painter: QPainter) -> None:
        px, ink = self.look.px, self.look.theme.accent
        for above, below, step in zip(self._labels, self._labels[1:], self._steps, strict=False):
            top, bottom = (label.geometry().center().y() - self.y() for label in (above, below))
            middle, reach = (top + bottom) / 2, (bottom - top) / 2 - px(5)
            turns = (pi * part / 16 for part in range(16))
            draw_arrow(painter, [(px(6) + px(22) * sin(a), middle - reach * cos(a)) for a in turns], ink, px(2.6))
            draw_text(painter, QRectF(px(38), top, self.width() - px(38), bottom - top), step, px(26), ink, bold=True)


class ResultsPanel(Panel):
    def build(self) -> None:
        self._results, self._player = self.classroom.results, self.classroom.player
        self.follow(self._results.changed, self._player.changed)
        sheet = QWidget()
        self._grid = QGridLayout(sheet)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setVerticalSpacing(2)
        self._grid.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._headings = [_centred(text, "soft") for text in ("", "", tr("Our best"), tr("We predict"), "", "")]
        for column, heading in enumerate(self._headings):
            heading.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            self._grid.addWidget(heading, 0, column)
        self._arrows = _Arrows(self.look)
        self._grid.addWidget(self._arrows, 1, 4, -1, 1)
        self.column.addWidget(scroll_area(sheet), 1)
        self._take = text_button(tr("Add to class results"), "takeResult", "side", run=self._results.record_finished)
        self._reveal = text_button(
            "", "revealResults", "side", run=lambda: self.board.hide(set(self.board.hidden) ^ {"results"})
        )
        self.add_row(self._take, self._reveal)
        self._rows: list[_ResultRow] = []
        self._shown: object = None

    def _cell(self, column: str, sizes: int) -> Cell:
        return Cell(PuzzleKind.of(self.model.puzzle), column, sizes)

    def _text(self, column: str, sizes: int) -> str:
        count = self._results.counts.get(self._cell(column, sizes))
        return "" if count is None else grouped(count)

    def _enter(self, column: str, sizes: int, typed: str) -> None:
        count = read_number(typed) if typed else None
        if typed and not count:
            self.board.tell(Problem("Type a whole number above 0"))
        elif count and count > LARGEST_COUNT:
            self.board.tell(Problem("That number is too large"))
        else:
            self._results.enter(self._cell(column, sizes), count)

    def _add_row(self) -> None:
        sizes = len(self._rows) + 1
        fields = [
            ValueField(partial(self._text, column, sizes), partial(self._enter, column, sizes), may_be_empty=True)
            for column in COLUMNS
        ]
        marks = [_centred(role="large") for _ in COLUMNS]
        row = _ResultRow(_centred(str(sizes), "large"), fields, marks, _centred(role="count"), _centred(role="count"))
        self._rows.append(row)
        self._grid.addWidget(row.size, sizes, 0)
        self._grid.addWidget(row.minimum, sizes, 1)
        self._grid.addWidget(row.plus_one, sizes, 5)
        for widget in (row.size, row.minimum, row.plus_one, *fields):
            # What a cell holds must not change its column's width, or the table would slide from under the ink.
            widget.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        row.minimum.setObjectName(f"minimum{sizes}")
        row.plus_one.setObjectName(f"plusOne{sizes}")
        for place, (column, field, mark) in enumerate(zip(COLUMNS, fields, row.marks, strict=True), 2):
            named(field, f"{column}{sizes}", f"{self._headings[place].text()}: {sizes}")
            mark.setObjectName(f"{column}Mark{sizes}")
            pair = QHBoxLayout()
            pair.setSpacing(0)
            pair.addWidget(field, 1)
            pair.addWidget(mark)
            self._grid.addLayout(pair, sizes, place)
        self.restyle()

    def restyle(self) -> None:
        super().restyle()
        for row in self._rows:
            row.size.setFixedHeight(self.look.target + 2)
            for mark in row.marks:
                mark.setFixedWidth(self.look.px(26))

    def show_board(self) -> None:
        board, counts, kind = self.board, self._results.counts, PuzzleKind.of(self.model.puzzle)
        disable_for(self._take, tr("Solve the puzzle wholly by hand first.") if self._results.finished is None else "")
        hidden, uncovered = not board.may_show(Secret.MINIMUMS_IN_RESULTS), self._player.uncovered
        filled = max((cell.sizes for cell in counts if cell.kind == kind), default=0)
        wanted = min(max(_FEWEST_ROWS, filled + 1, uncovered.rows), kind.most_rows)
        known = min(uncovered.rows, wanted) if hidden else wanted
        if known:
            self._results.work_out_minimums(kind, known)
        minimums = [kind.minimum(sizes) for sizes in range(1, known + 1)]
        if (shown := (kind, counts, hidden, uncovered, minimums, self.classroom.pages.page)) == self._shown:
            return
        self._shown = shown
        # The pattern is shown on the minimums, and takes the room of the class's own counts.
        has_pattern = uncovered.growth or uncovered.plus_one
        self._show_columns((True, True, not has_pattern, not has_pattern, has_pattern, has_pattern))
        page = self.classroom.pages.page
        self._take.setVisible(not has_pattern and (page is None or page.has_tower))
        self._reveal.setVisible(board.may_reveal and not has_pattern)
        self._reveal.setText(tr("Reveal the minimums") if hidden else tr("Hide the minimums"))
        self._headings[0].setText(amounts.sizes_title(kind.rules))
        last = kind.minimum(wanted)
        self._headings[5].setText(tr("Minimum + 1") if uncovered.plus_one else "")
        self._headings[1].setText(tr("Best known") if isinstance(last, Count) and not last.proved else tr("Minimum"))
        while len(self._rows) < wanted:
            self._add_row()
        for sizes, row in enumerate(self._rows, 1):
            minimum = minimums[sizes - 1] if sizes <= known else None
            for column, field, mark in zip(COLUMNS, row.fields, row.marks, strict=True):
                field.show_value()
                count = counts.get(cell := Cell(kind, column, sizes))
                mark.setText(_MARKS[grade_count(cell, count) if count and minimum else None])
                for widget in (field, mark):
                    widget.setVisible(sizes <= wanted and not has_pattern)
            row.minimum.setText(amounts.count_or_why_not(minimum, 7) if minimum else "?")
            row.plus_one.setText(brief(minimum.moves + 1, 7) if isinstance(minimum, Count) else "?")
            row.plus_one.setVisible(sizes <= wanted and uncovered.plus_one)
            row.size.setVisible(sizes <= wanted)
            row.minimum.setVisible(sizes <= wanted)
        moves = [minimum.moves for minimum in minimums if isinstance(minimum, Count)]
        self._arrows.lead_through([row.minimum for row in self._rows], moves)

    def _show_columns(self, shown: tuple[bool, ...]) -> None:
        for column, (heading, is_shown) in enumerate(zip(self._headings, shown, strict=True)):
            heading.setVisible(is_shown)
            self._grid.setColumnStretch(column, (3 if column else 2) if is_shown else 0)
        self._arrows.setVisible(shown[4] and self._player.uncovered.growth)
