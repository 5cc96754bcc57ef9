"""Tables and trees, and copying a table to a spreadsheet."""

from collections.abc import Sequence
from html import escape

from PySide6.QtCore import QMimeData, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QScroller, QTreeWidget, QTreeWidgetItem

Cell = str | int
_SPREADSHEET_DIGITS = 15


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


def copy_table(rows: Sequence[Sequence[Cell]]) -> None:
    """Text stays text, and so does a number that a spreadsheet would round."""

    def plain(cell: Cell) -> str:
        text = " ".join(str(cell).split())
        return f"'{text}" if isinstance(cell, str) and text.startswith(tuple('=+-@"')) else text

    def marked_up(cell: Cell) -> str:
        if isinstance(cell, int) and cell < 10**_SPREADSHEET_DIGITS:
            return f"<td>{cell}</td>"
        return f"""<td style="mso-number-format:'\\@'" sdnum="0;0;@">{escape(str(cell))}</td>"""

    data = QMimeData()
    data.setText("".join("\t".join(map(plain, cells)) + "\n" for cells in rows))
    body = "".join(f"<tr>{''.join(map(marked_up, cells))}</tr>" for cells in rows)
    data.setHtml(f'<meta charset="utf-8"><table>{body}</table>')
    QGuiApplication.clipboard().setMimeData(data)
