"""A whole class's verdicts."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QHBoxLayout, QLabel, QTreeWidgetItem, QWidget

from hanoi.core.numbers import brief
from hanoi.core.phrase import Phrase, Problem, excerpt
from hanoi.files.disk import replacing
from hanoi.files.folders import natural
from hanoi.judge.marking import class_check
from hanoi.judge.marking.class_check import Row
from hanoi.judge.output.verdicts import TITLES
from hanoi.state.checker import Checker, Unsettled
from hanoi.text.language import say, tr
from hanoi.ui.widgets.buttons import text_button
from hanoi.ui.widgets.choices import Chooser
from hanoi.ui.widgets.clipboard import copy_table
from hanoi.ui.widgets.dialogs import Dialog
from hanoi.ui.widgets.fields import plain_label
from hanoi.ui.widgets.file_dialogs import ask_to_save
from hanoi.ui.widgets.look import Look
from hanoi.ui.widgets.tables import row, table


class _Column(NamedTuple):
    title: Phrase
    text: Callable[[Row], str]
    key: Callable[[Row], Any]


def _numbers(title: Phrase, number: Callable[[Row], int | None]) -> _Column:
    return _Column(
        title,
        lambda each: "" if number(each) is None else brief(number(each) or 0, 9),
        lambda each: (number(each) is None, number(each) or 0),
    )


def _note(each: Row) -> str:
    return say(each.flag or each.outcome or each.message)


def _shortened(name: str) -> str:
    """A student's folder comes first in a path and the file's name last, so the middle goes."""
    return excerpt(name) if len(name) <= 28 else f"{excerpt(name[:17])}…{excerpt(name[-10:])}"


_COLUMNS = (
    _Column(Phrase("File"), lambda each: _shortened(each.name), lambda each: natural(each.name)),
    _Column(
        Phrase("Verdict"),
        lambda each: say(TITLES[each.verdict]) + (" ?" if each.flag else ""),
        lambda each: (list(TITLES).index(each.verdict), bool(each.flag)),
    ),
    _numbers(Phrase("Discs"), lambda each: each.discs if each.moves else None),
    _numbers(Phrase("Moves in all"), lambda each: each.moves),
    _Column(Phrase("Note"), _note, lambda each: natural(_note(each))),
)
_WORDED = (0, 1, 4)


class ClassTableDialog(Dialog):
    def __init__(self, checker: Checker, look: Look, parent: QWidget) -> None:
        super().__init__(tr("The class's programs"), "classDialog", look, parent, 1600, 1000)
        assert checker.checked_class
        self._checker, self._class = checker, checker.checked_class
        self._rows = list(self._class.marks.rows)
        self._table = table("classTable", [""] * len(_COLUMNS), _WORDED[-1:], _WORDED)
        self._table.setAccessibleName(tr("The class's programs"))
        self._table.setWordWrap(False)
        self._table.header().setSectionsClickable(True)
        self._table.header().setMinimumHeight(look.target)
        self._table.header().sectionClicked.connect(self._sort_by)
        self._table.itemClicked.connect(self._open)
        self._table.itemActivated.connect(self._open)
        orders = {str(at): tr("Sort by: {column}", column=say(each.title)) for at, each in enumerate(_COLUMNS)}
        self._order = Chooser("sortClass", orders, lambda: self._sort_by(int(self._order.choice)))
        self.column.addLayout(self._task_row())
        self.column.addWidget(self._table, 1)
        self._totals = self._label("classTotals", "  ·  ".join(map(say, class_check.summary(self._class.marks))))
        self._note = self._label("classNote", tr("Tap a row to see it on the board."), "soft")
        foot = QHBoxLayout()
        foot.addWidget(self._totals, 1)
        foot.addWidget(self._order)
        self.column.addLayout(foot)
        copy = text_button(tr("Copy for a spreadsheet"), "copyTable", run=self._copy)
        export = text_button(
            tr("Export CSV…"),
            "exportClass",
            run=lambda: ask_to_save(self, tr("Export"), "*.csv", Path(tr("marks") + ".csv"), self._save),
        )
        self.column.addWidget(self._note)
        self.finish("", copy, export)
        self._fill()
        self._table.setFocus()

    def _label(self, name: str, text: str, role: str = "") -> QLabel:
        return plain_label(text, role, name=name, wraps=True)

    def _task_row(self) -> QHBoxLayout:
        line, usual = QHBoxLayout(), class_check.usual_size(self._rows)
        task = self._label("classTask", say(class_check.task_in_words(self._class.options, self._rows)), "large")
        line.addWidget(task, 1)
        if usual and "discs" in usual.assumed:
            yes = text_button(tr("It was"), "classSizeIsRight", run=lambda: self._mark_against(usual))
            line.addWidget(yes)
        change = text_button(tr("Set the task…"), "correctAll", run=self._correct)
        line.addWidget(change)
        return line

    def _sort_by(self, column: int) -> None:
        self._checker.class_order = column, self._checker.class_order == (column, False)
        self._fill()

    def _fill(self) -> None:
        (column, backwards), theme, last = self._checker.class_order, self.look.theme, self._checker.last
        self._rows = sorted(self._class.marks.rows, key=_COLUMNS[column].key, reverse=backwards)
        self._order.show_choice(str(column))
        self._table.clear()
        for at, each in enumerate(_COLUMNS):
            arrow = " ↓" if backwards else " ↑"
            self._table.headerItem().setText(at, say(each.title) + (arrow if at == column else ""))
        for mark in self._rows:
            item = row([each.text(mark) for each in _COLUMNS], _WORDED)
            ink = theme.accent if mark.flag else theme.good if mark.verdict.passes else theme.bad
            item.setForeground(1, QColor(ink))
            item.setData(_WORDED[-1], Qt.ItemDataRole.AccessibleTextRole, mark.note(say))
            self._table.addTopLevelItem(item)
            if last and last.source == mark.path:
                self._table.setCurrentItem(item)

    def _copy(self) -> None:
        lines = class_check.table(self._rows, say)
        copy_table([[cell if isinstance(cell, int) else str(cell or "") for cell in cells] for cells in lines])
        self._note.setText(tr("Copied"))

    def _save(self, path: Path) -> None:
        try:
            with replacing(path) as draft:
                draft.write_bytes(class_check.table_csv(self._rows, say))
        except Problem as problem:
            self.error.setText(say(problem))
        else:
            self.error.clear()
            self._note.setText(tr("Saved as “{name}”", name=path.name))

    def _mark_against(self, usual: Row) -> None:
        self.accept()
        self._checker.check_files(self._class.paths, self._class.options._replace(discs=str(usual.discs)))

    def _correct(self) -> None:
        self.accept()
        self._checker.asked.emit(Unsettled(self._class.paths, self._class.options, asks_for_discs=True))

    def _open(self, item: QTreeWidgetItem) -> None:
        mark = self._rows[self._table.indexOfTopLevelItem(item)]
        if not mark.has_text:
            self._note.setText(tr("{name}: {summary}", name=excerpt(mark.name, 60), summary=say(mark.message)))
        elif self.isVisible():
            self.accept()
            self._checker.open_from_class(mark.path)
