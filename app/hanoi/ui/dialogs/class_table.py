"""A whole class's verdicts."""

from PySide6.QtGui import QColor
from PySide6.QtWidgets import QTreeWidgetItem, QWidget

from hanoi.core.numbers import brief
from hanoi.core.phrase import excerpt
from hanoi.programs.checking import SOLVING
from hanoi.programs.verdicts import TITLES
from hanoi.state.checker import Checker
from hanoi.text.language import say, tr
from hanoi.ui.dialogs.base import Dialog
from hanoi.ui.dialogs.check import CheckDialog
from hanoi.ui.widgets.buttons import plain_label, text_button
from hanoi.ui.widgets.clipboard import Cell, copy_table
from hanoi.ui.widgets.look import Look
from hanoi.ui.widgets.tables import row, table

_WORDED = (0, 1, 5)


class ClassTableDialog(Dialog):
    def __init__(self, checker: Checker, look: Look, parent: QWidget) -> None:
        super().__init__(tr("The class's programs"), "classDialog", look, parent, 1240, 660)
        self._checker, rows = checker, checker.rows
        headings = [tr("File"), tr("Verdict"), tr("Moves in all"), tr("Minimum"), tr("Line"), tr("Note")]
        self._table, cells = table("classTable", headings, _WORDED[-1:], _WORDED), list[list[Cell]]()
        for each in rows:
            name, title, note = each.path.name, say(TITLES[each.verdict]), say(each.message)
            numbers: list[Cell] = ["" if number is None else number for number in (each.moves, each.minimum, each.line)]
            shown = [brief(number, 9) if isinstance(number, int) else number for number in numbers]
            item = row([excerpt(name, 32), title, *shown, note], _WORDED)
            item.setForeground(1, QColor(look.theme.good if each.verdict in SOLVING else look.theme.bad))
            self._table.addTopLevelItem(item)
            cells.append([name, title, *numbers, note, "; ".join(map(say, each.reading))])
        self._table.itemClicked.connect(self._open)
        self._table.itemActivated.connect(self._open)
        self.column.addWidget(plain_label(tr("Tap a row to see it on the board."), "soft"))
        self.column.addWidget(self._table)
        copy, correct = (
            text_button(tr("Copy for a spreadsheet"), "copyTable"),
            text_button(tr("Correct the reading…"), "correctAll"),
        )
        copy.clicked.connect(lambda: copy_table([[*headings, tr("Read as")], *cells]))
        correct.clicked.connect(self._correct)
        self.finish("", copy, correct)

    def _correct(self) -> None:
        self.accept()
        CheckDialog(
            self._checker, self.look, self.parentWidget() or self, [each.path for each in self._checker.rows]
        ).open()

    def _open(self, item: QTreeWidgetItem) -> None:
        checker = self._checker
        self.accept()
        checker.check(checker.rows[self._table.indexOfTopLevelItem(item)].path, checker.options)
