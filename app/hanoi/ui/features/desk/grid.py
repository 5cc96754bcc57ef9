"""The report's table: a row for each student, then one for each file that was left out."""

from collections import Counter

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt
from PySide6.QtGui import QColor

from hanoi.core.phrase import excerpt
from hanoi.core.teach.report import HandIn, Report
from hanoi.scene.theme import blend
from hanoi.text import report as words
from hanoi.text.captions import Tone
from hanoi.text.language import say, tr
from hanoi.ui.features.desk.class_report import ClassReport
from hanoi.ui.widgets.look import Look

_Index = QModelIndex | QPersistentModelIndex
_Role = Qt.ItemDataRole
_ROOT = QModelIndex()


class ReportGrid(QAbstractTableModel):
    """Column 0 is each student's total."""

    def __init__(self, source: ClassReport, look: Look, parent: QObject) -> None:
        super().__init__(parent)
        self._source, self._look = source, look
        self.reload()

    def reload(self) -> None:
        self.beginResetModel()
        self.report = self._source.report or Report()
        self.pages, self._summaries = self.report.asked_pages, self._source.summaries
        self._namesakes = Counter(hand_in.student.name for hand_in in self.report.hand_ins)
        self.endResetModel()

    def rowCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.report.hand_ins) + len(self.report.left_out)

    def columnCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.pages) + 1

    def cell(self, index: _Index) -> tuple[HandIn, int] | None:
        """The student and the page."""
        if index.column() < 1 or not 0 <= index.row() < len(self.report.hand_ins):
            return None
        return self.report.hand_ins[index.row()], self.pages[index.column() - 1]

    def name(self, row: int) -> str:
        hand_ins = self.report.hand_ins
        if row >= len(hand_ins):
            return excerpt(self.report.left_out[row - len(hand_ins)][0].name, 22)
        student = hand_ins[row].student
        return excerpt(student.name, 16) + (f" ({student.id[:4]})" if self._namesakes[student.name] > 1 else "")

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole) -> object:
        if role != _Role.DisplayRole:
            return None
        if orientation == Qt.Orientation.Vertical:
            return f" {self.name(section)} "
        if not section:
            return tr("In all")
        index = self.pages[section - 1]
        return f"{index + 1}\n{words.share_done(self._summaries[index], len(self.report.hand_ins))}"

    def data(self, index: _Index, role: int = _Role.DisplayRole) -> object:
        theme, hand_ins = self._look.theme, self.report.hand_ins
        if index.row() >= len(hand_ins):
            cause = "" if index.column() else say(self.report.left_out[index.row() - len(hand_ins)][1])
            return {_Role.DisplayRole: cause, _Role.ForegroundRole: QColor(theme.bad)}.get(_Role(role))
        if role == _Role.TextAlignmentRole:
            return Qt.AlignmentFlag.AlignCenter
        if not (cell := self.cell(index)):
            results = hand_ins[index.row()].pages
            return (
                f"{sum(results[at].is_done for at in self.pages)} / {len(self.pages)}"
                if role == _Role.DisplayRole
                else None
            )
        result = cell[0].pages[cell[1]]
        if role == _Role.AccessibleTextRole or (
            role == _Role.ToolTipRole and (result.page.program or result.is_unmarked)
        ):
            return words.result_words(result)
        if role not in (_Role.DisplayRole, _Role.ForegroundRole, _Role.BackgroundRole):
            return None
        text, tone = words.mark(result)
        ink = self._look.ink(tone, theme.soft_ink)
        if role == _Role.BackgroundRole:
            return blend(theme.card, ink, {Tone.PLAIN: 0, Tone.BAD: 0.2}.get(tone, 0.1))
        if result.program and result.program.line and not result.is_done:
            text = f"{text} {result.program.line}"
        return text if role == _Role.DisplayRole else QColor(ink)
