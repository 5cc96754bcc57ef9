"""The class types a formula, and sees its values beside their own table."""

from fractions import Fraction
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLineEdit, QSizePolicy

from hanoi.core.numbers import brief
from hanoi.core.phrase import Problem
from hanoi.core.solve.counts import Count
from hanoi.core.teach.formulas import values_for
from hanoi.core.teach.hiding import Secret
from hanoi.core.teach.results import Cell, PuzzleKind
from hanoi.scene.painting import columns, rows, windowed
from hanoi.scene.shapes import fill_round
from hanoi.scene.theme import blend
from hanoi.scene.typeset import CENTRE, draw_text
from hanoi.text import amounts
from hanoi.text.captions import Line
from hanoi.text.language import say, tr
from hanoi.text.tone import Tone
from hanoi.ui.panels.base.panel import Panel
from hanoi.ui.widgets.buttons import named, text_button
from hanoi.ui.widgets.look import Look
from hanoi.ui.widgets.painted import Painted

_ROWS, _LONGEST = 6, 100
_KEYS = {"N": "n", "One": "1", "Two": "2", "Three": "3", "Power": "^", "Plus": "+", "Minus": "−", "Times": "×"}


class _Row(NamedTuple):
    sizes: int
    ours: int | None
    value: Fraction | None
    is_tried: bool

    @property
    def fails(self) -> bool:
        return self.is_tried and self.ours is not None and self.value != self.ours

    @property
    def value_text(self) -> str:
        if self.value is None:
            return "–" if self.is_tried else ""
        sign, size = "−" if self.value < 0 else "", abs(self.value)
        return sign + (brief(int(size), 7) if size.denominator == 1 or size > 10**7 else f"≈ {float(size):.2f}")


def _verdict(table: list[_Row]) -> Line:
    if failing := next((row for row in table if row.fails), None):
        gives = {"n": failing.sizes, "value": failing.value_text, "ours": brief(failing.ours or 0, 7)}
        return Line(tr("At n = {n} it gives {value}, not {ours}", **gives), Tone.BAD)
    if all(row.ours is None for row in table):
        return Line(tr("Fill in the class results first"), Tone.ADVICE)
    return Line(tr("It fits every row so far"), Tone.GOOD) if table[0].is_tried else Line()


class _Table(Painted):
    def __init__(self, look: Look) -> None:
        super().__init__(look, "formulaValues", tr("Values"))
        self.rows, self.verdict, self.heading = list[_Row](), Line(), ""

    def still_state(self) -> object:
        return tuple(self.rows), self.verdict, self.heading

    def paint(self, painter: QPainter) -> None:
        theme, px, box = self.look.theme, self.look.px, self.paint_card(painter)
        first = next((at for at, row in enumerate(self.rows) if row.fails), None)
        head, *lines, foot = rows(box, 0.8, *[1] * _ROWS, 1.3)
        for text, cell in zip(
            (f"{self.heading} n", tr("Our table"), tr("Our formula")), columns(head, 3, 4, 4, 1), strict=False
        ):
            draw_text(painter, cell, text, px(19), theme.soft_ink, align=CENTRE)
        for at, line in zip(windowed(len(self.rows), _ROWS, first or 0), lines, strict=False):
            if at is None:
                draw_text(painter, line, "⋮", px(22), theme.soft_ink, align=CENTRE)
                continue
            row = self.rows[at]
            if at == first:
                fill_round(painter, line, px(7), blend(theme.card, theme.bad, 0.12))
            mark = "✗" if row.fails else "✓" if row.is_tried and row.ours is not None else ""
            texts = str(row.sizes), "?" if row.ours is None else brief(row.ours, 7), row.value_text, mark
            inks = theme.soft_ink, theme.ink, theme.accent, theme.bad if row.fails else theme.good
            for text, ink, cell in zip(texts, inks, columns(line, 3, 4, 4, 1), strict=True):
                draw_text(painter, cell, text, px(30), ink, bold=True, align=CENTRE)
        ink = self.look.ink(self.verdict.tone, theme.ink)
        draw_text(painter, foot, self.verdict.text, px(26), ink, bold=True, wrap=True, align=CENTRE)


class FormulasPanel(Panel):
    def build(self) -> None:
        self._player, self._table = self.classroom.player, _Table(self.look)
        self._field = named(QLineEdit(placeholderText=tr("A formula in n, such as 3n + 2")), "ourFormula", self.title)
        self._field.setMaxLength(_LONGEST)
        self._field.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._field.setInputMethodHints(Qt.InputMethodHint.ImhPreferLatin)
        self._field.textEdited.connect(self._player.try_formula)
        self._field.returnPressed.connect(lambda: self.window().setFocus())
        # A projector's touch screen has no keyboard.
        keys = [
            text_button(sign, f"formula{name}", "side", partial(self._field.insert, sign))
            for name, sign in _KEYS.items()
        ]
        keys.append(named(text_button("←", role="side", run=self._field.backspace), "formulaDelete", tr("Delete")))
        for key in keys:
            key.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.column.addWidget(self._field)
        self.add_row(*keys).setSpacing(2)
        self.column.addWidget(self._table, 1)
        self.follow(self._player.changed, self.classroom.results.changed)

    def restyle(self) -> None:
        super().restyle()
        self._field.setStyleSheet(f"font-size: {self.look.px(28)}px;")

    def _ours(self) -> list[int | None]:
        """The minimums as far as they are revealed, and below those the class's best counts."""
        kind, counts = PuzzleKind.of(self.model.puzzle), self.classroom.results.counts
        filled = max((cell.sizes for cell in counts if (cell.kind, cell.column) == (kind, "best")), default=0)
        count = min(max(_ROWS, filled, self._player.uncovered.rows), kind.most_rows)
        known = count if self.board.may_show(Secret.MINIMUMS_IN_RESULTS) else min(count, self._player.uncovered.rows)
        if known:
            self.classroom.results.work_out_minimums(kind, known)
        minimums = [kind.minimum(sizes) if sizes <= known else None for sizes in range(1, count + 1)]
        return [
            each.moves if isinstance(each, Count) else counts.get(Cell(kind, "best", sizes))
            for sizes, each in enumerate(minimums, 1)
        ]

    def show_board(self) -> None:
        typed, ours, table = self._player.formula, self._ours(), self._table
        if typed != self._field.text():
            self._field.setText(typed)
        sizes, values, complaint = range(1, len(ours) + 1), list[Fraction | None](), None
        try:
            values = values_for(typed, sizes) if typed.strip() else []
        except Problem as problem:
            complaint = Line(say(problem), Tone.ADVICE)
        table.rows = [_Row(*each, bool(values)) for each in zip(sizes, ours, values or [None] * len(ours), strict=True)]
        table.verdict, table.heading = complaint or _verdict(table.rows), amounts.sizes_title(self.model.puzzle.rules)
        table.setAccessibleDescription(
            "; ".join(f"{row.sizes}: {row.ours or '?'}, {row.value_text}" for row in table.rows)
        )
        self.setAccessibleDescription(table.verdict.text)
        table.update()
