"""Tables as Excel files."""

import io
import re
from collections.abc import Sequence

import xlsxwriter

from hanoi.core.slices import Slices
from hanoi.files.spreadsheet import MOST_DIGITS, Cell

_NARROWEST, _WIDEST = 12, 40
"""Of a column, in characters."""


def excel_bytes(rows: Sequence[Sequence[Cell]]) -> Slices[bytes]:
    """The first row holds the headings. Each cell says if it is a number or text, so no locale can misread it."""
    with xlsxwriter.Workbook(data := io.BytesIO(), {"in_memory": True}) as book:
        sheet, heading = book.add_worksheet(), book.add_format({"bold": True, "text_wrap": True, "valign": "top"})
        sheet.freeze_panes(1, 1)
        for across, column in enumerate(zip(*rows, strict=True)):
            widest = max((len(str(cell).encode(errors="replace")) for cell in column[1:]), default=0)
            sheet.set_column(across, across, min(max(widest + 2, _NARROWEST), _WIDEST))
            for down, cell in enumerate(column):
                if isinstance(cell, int | float) and abs(cell) < 10**MOST_DIGITS:
                    sheet.write_number(down, across, float(cell))
                elif cell:
                    text = str(cell).encode(errors="replace").decode()
                    # The library would take a text between <r> and </r> for markup.
                    sheet.write_string(down, across, re.sub("</r>$", "</r> ", text), None if down else heading)
            yield None
    return data.getvalue()
