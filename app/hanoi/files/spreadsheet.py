"""Tables as CSV files that a spreadsheet opens rightly."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

Cell = str | int | float | None
MOST_DIGITS = 15
"""A spreadsheet rounds a number with more digits than this."""
_NOT_KEPT_AS_TEXT = re.compile(r"\s*(?:[=+\-@＝＋－＠'#]|[\d.(（$¥￥€£][\d\s.,:/eE+\-%()年月日]*$|(?i:true|false)\s*$)")
"""The start of a formula, or text that would be turned into a number, a date or a truth value."""


def _written(cell: Cell) -> str:
    if cell is None:
        return ""
    if isinstance(cell, str):
        return f"'{cell}" if _NOT_KEPT_AS_TEXT.match(cell) else cell
    return f"'{cell}" if abs(cell) >= 10**MOST_DIGITS else str(int(cell) if isinstance(cell, bool) else cell)


def plain_number(cell: Cell) -> Cell:
    """A student's number needs no apostrophe if a spreadsheet will show it just as it is."""
    return int(cell) if isinstance(cell, str) and re.fullmatch("[1-9][0-9]{0,10}", cell) else cell


def csv_bytes(rows: Iterable[Sequence[Cell]]) -> bytes:
    """The rows as CSV with a byte order mark, without which Excel reads the file in the PC's code page."""
    text = io.StringIO()
    csv.writer(text).writerows(map(_written, row) for row in rows)
    return text.getvalue().encode("utf-8-sig", "replace")
