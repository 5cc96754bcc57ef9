"""Copying text, and tables for a spreadsheet."""

from collections.abc import Sequence
from html import escape

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QGuiApplication

Cell = str | int
_SPREADSHEET_DIGITS = 15


def copy(text: str) -> None:
    QGuiApplication.clipboard().setText(text)


def copy_table(rows: Sequence[Sequence[Cell]]) -> None:
    """Copy rows for a spreadsheet, marked so that text stays text, and so does a number that it would round."""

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
