"""The grid: a row for each student, with their score and then a mark for each page."""

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QResizeEvent
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from hanoi.core.phrase import excerpt
from hanoi.judge.marking.mark_book import Grade, Mark, StudentMarks
from hanoi.judge.marking.rulings import LOOSE_PAGE
from hanoi.scene.shapes import fill_round, pen
from hanoi.scene.theme import blend
from hanoi.scene.typeset import CENTRE, draw_text
from hanoi.text import marks
from hanoi.text.captions import Line
from hanoi.text.language import tr
from hanoi.text.tone import Tone
from hanoi.ui.features.desk.viewing import Viewing
from hanoi.ui.widgets.buttons import named
from hanoi.ui.widgets.look import Look

_Index = QModelIndex | QPersistentModelIndex
_Role = Qt.ItemDataRole
_ROOT = QModelIndex()
_NAME_WIDTH, _SCORE_WIDTH, _PAGE_WIDTH, _ONLY_PAGE_WIDTH = 170, 116, 50, 96
_NARROWEST_PAGE, _EDGES = 36, 32


def _work_in(viewing: Viewing, index: _Index) -> tuple[StudentMarks, Mark | None]:
    student, page = viewing.rows[index.row()], viewing.columns[index.column()]
    return student, None if page is None else student.marks[page]


def _line(student: StudentMarks, mark: Mark | None) -> Line:
    if mark:
        return marks.sign(mark)
    if student.path is None and not student.score:
        return Line(tr("missing"), Tone.BAD)
    if student.is_unplaced:
        return Line(tr("whose?"), Tone.ADVICE)
    score = f"{student.score:g} / {sum(each.out_of for each in student.marks)}"
    return Line(tr("{score} late", score=score) if student.is_late else score)


class _Cells(QAbstractTableModel):
    def __init__(self, viewing: Viewing, parent: QObject) -> None:
        super().__init__(parent)
        self._viewing, self._size = viewing, (0, 0)

    def reload(self) -> None:
        if (size := (len(self._viewing.rows), len(self._viewing.columns))) != self._size:
            self.beginResetModel()
            self._size = size
            self.endResetModel()
        for orientation, count in zip((Qt.Orientation.Vertical, Qt.Orientation.Horizontal), size, strict=True):
            self.headerDataChanged.emit(orientation, 0, max(0, count - 1))

    def rowCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else self._size[0]

    def columnCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else self._size[1]

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole) -> object:
        viewing, is_name = self._viewing, orientation == Qt.Orientation.Vertical
        if role != _Role.DisplayRole or section >= len(viewing.rows if is_name else viewing.columns):
            return None
        if is_name:
            return excerpt(viewing.name_of(section), 60)
        if (index := viewing.columns[section]) is None:
            return tr("Score")
        is_loose = viewing.rows and viewing.rows[0].marks[index].result.page.id == LOOSE_PAGE
        return tr("Code") if is_loose else str(index + 1)

    def data(self, index: _Index, role: int = _Role.DisplayRole) -> object:
        if role not in (_Role.DisplayRole, _Role.AccessibleTextRole):
            return None
        student, mark = _work_in(self._viewing, index)
        return marks.grade_words(mark) if mark and role == _Role.AccessibleTextRole else _line(student, mark).text


class _CellPainter(QStyledItemDelegate):
    def __init__(self, viewing: Viewing, look: Look, parent: QObject) -> None:
        super().__init__(parent)
        self._viewing, self._look = viewing, look

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        theme, px, chosen = self._look.theme, self._look.px, self._viewing.cell
        student, mark = _work_in(self._viewing, index)
        (text, tone), whole = _line(student, mark), QRectF(option.rect)
        box, ink = whole.adjusted(px(3), px(3), -px(3), -px(3)), self._look.ink(tone, theme.ink)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if chosen and chosen[0] == index.row():
            painter.fillRect(whole, QColor(theme.tint))
        if mark and mark.grade not in (Grade.NOT_STARTED, Grade.WAITING):
            fill_round(painter, box, px(8), blend(theme.card, ink, 0.12))
        if (mark or student).has_changed:
            text, ink = f"{text} !", theme.accent
        draw_text(painter, box, text, px(20 if mark else 18), ink, bold=not mark and tone is Tone.PLAIN, align=CENTRE)
        if (mark or student).comment or (mark and mark.given):
            # A dot shows where the teacher has had a say.
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(theme.ink))
            painter.drawEllipse(box.topRight() + QPointF(-px(6), px(6)), px(3), px(3))
        if chosen == (index.row(), index.column()):
            fill_round(painter, box, px(8), QColor(0, 0, 0, 0), pen(theme.accent, 3))
        painter.restore()


class Grid(QTableView):
    """The arrow keys are the screen's own commands, so they work wherever the focus is."""

    def __init__(self, viewing: Viewing, look: Look) -> None:
        super().__init__()
        self._viewing, self._look, self._cells = viewing, look, _Cells(viewing, self)
        self._shown: tuple[int, int] | None = None
        named(self, "grid", tr("Marks"))
        self.setModel(self._cells)
        self.setItemDelegate(_CellPainter(viewing, look, self))
        self.setShowGrid(False)
        self.setProperty("passesKeys", True)
        self.setTabKeyNavigation(False)
        self.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
            header.setHighlightSections(False)
            header.setMinimumSectionSize(1)
            header.setTextElideMode(Qt.TextElideMode.ElideRight)
        self.verticalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        self.verticalHeader().sectionClicked.connect(lambda row: viewing.choose((row, 0)))
        self.clicked.connect(lambda index: viewing.choose((index.row(), index.column())))
        viewing.changed.connect(self._refresh)
        look.changed.connect(self._refresh)
        self._refresh()

    def wanted_width(self) -> int:
        pages = len(self._viewing.columns) - 1
        return self._look.px(_NAME_WIDTH + _SCORE_WIDTH + max(_ONLY_PAGE_WIDTH, pages * _PAGE_WIDTH) + _EDGES)

    def _size_columns(self) -> None:
        """The pages' columns give way a little, where that brings more of them into sight."""
        px, pages = self._look.px, len(self._viewing.columns) - 1
        share = (self.width() - px(_NAME_WIDTH + _SCORE_WIDTH + _EDGES)) // max(pages, 1)
        width = min(px(_PAGE_WIDTH), max(px(_NARROWEST_PAGE), share)) if pages > 1 else px(_ONLY_PAGE_WIDTH)
        self.horizontalHeader().setDefaultSectionSize(width)
        self.setColumnWidth(0, px(_SCORE_WIDTH))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._size_columns()
        super().resizeEvent(event)

    def _refresh(self) -> None:
        px, cell, bars = self._look.px, self._viewing.cell, (self.horizontalScrollBar(), self.verticalScrollBar())
        places = [bar.value() for bar in bars]
        self._cells.reload()
        self.verticalHeader().setFixedWidth(px(_NAME_WIDTH))
        self.verticalHeader().setDefaultSectionSize(px(38))
        self.horizontalHeader().setFixedHeight(self._look.target)
        self._size_columns()
        self.updateGeometries()
        for bar, place in zip(bars, places, strict=True):
            bar.setValue(place)
        if cell and cell != self._shown:
            # This scrolls to it, and has a screen reader say it.
            self.setCurrentIndex(self._cells.index(*cell))
        self._shown = cell
        self.viewport().update()
