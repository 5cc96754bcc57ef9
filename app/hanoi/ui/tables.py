"""Tables and trees."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QScroller, QTreeWidget, QTreeWidgetItem


def table(name: str, headings: Sequence[str], stretched: Sequence[int] = (0,)) -> QTreeWidget:
    """It scrolls under a finger, and every column but the first is for numbers."""
    view = QTreeWidget()
    view.setObjectName(name)
    view.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    view.setRootIsDecorated(False)
    view.setUniformRowHeights(True)
    view.setMinimumHeight(1)
    view.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
    view.setHeaderItem(row(headings))
    view.header().setStretchLastSection(False)
    view.header().setSectionsMovable(False)
    view.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
    for column in stretched:
        view.header().setSectionResizeMode(column, QHeaderView.ResizeMode.Stretch)
    view.header().setResizeContentsPrecision(0)
    QScroller.grabGesture(view.viewport(), QScroller.ScrollerGestureType.TouchGesture)
    return view


def row(cells: Sequence[str]) -> QTreeWidgetItem:
    item = QTreeWidgetItem(list(cells))
    for column in range(1, len(cells)):
        item.setTextAlignment(column, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
    return item
