"""Tables and trees."""

from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTreeWidget, QTreeWidgetItem

from hanoi.scene.shapes import draw_chevron


class _Table(QTreeWidget):
    def drawBranches(self, painter: QPainter, rect: QRect, index: QModelIndex | QPersistentModelIndex) -> None:
        """Draw a chevron on a row that opens. Qt's own mark keeps its size, and is lost on a projector."""
        if self.rootIsDecorated() and self.model().hasChildren(index):
            painter.save()
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(rect.right() - self.indentation() / 2, rect.center().y() + 1)
            painter.rotate(0 if self.isExpanded(index) else -90)
            draw_chevron(painter, (0, 0), self.indentation() * 0.22, self.palette().text().color())
            painter.restore()


def table(
    name: str, headings: Sequence[str], stretched: Sequence[int] = (0,), worded: Sequence[int] = (0,)
) -> QTreeWidget:
    """A table with these headings. The columns that are not `worded` hold numbers, and are aligned to the right."""
    view = _Table()
    view.setObjectName(name)
    view.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    view.setRootIsDecorated(False)
    view.setUniformRowHeights(True)
    view.setMinimumHeight(1)
    view.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
    view.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
    view.setHeaderItem(row(headings, worded))
    view.header().setStretchLastSection(False)
    view.header().setSectionsMovable(False)
    view.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
    for column in stretched:
        view.header().setSectionResizeMode(column, QHeaderView.ResizeMode.Stretch)
    view.header().setResizeContentsPrecision(0)
    return view


def row(cells: Sequence[str], worded: Sequence[int] = (0,)) -> QTreeWidgetItem:
    item = QTreeWidgetItem(list(cells))
    for column in set(range(len(cells))) - set(worded):
        item.setTextAlignment(column, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
    return item
