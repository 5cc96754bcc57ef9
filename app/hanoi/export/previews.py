"""The first sheets of a PDF as pictures, drawn by the code that draws the PDF."""

from contextlib import suppress
from typing import cast

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPagedPaintDevice

from hanoi.core.slices import finish
from hanoi.export.paper import sheet_layout
from hanoi.export.request import Request
from hanoi.export.worksheets import draw_sheet

_DOTS_AN_INCH, _METRE = 72, 39.37


class _EnoughError(Exception):
    pass


class _Sheets(QImage):
    def __init__(self, paper: str, most: int) -> None:
        super().__init__(sheet_layout(paper).paintRectPixels(_DOTS_AN_INCH).size(), QImage.Format.Format_RGB32)
        self.setDotsPerMeterX(round(_DOTS_AN_INCH * _METRE))
        self.setDotsPerMeterY(round(_DOTS_AN_INCH * _METRE))
        self.fill(Qt.GlobalColor.white)
        self.done, self._most = list[QImage](), most

    def newPage(self) -> None:
        self.done.append(self.copy())
        self.fill(Qt.GlobalColor.white)
        if len(self.done) == self._most:
            raise _EnoughError


def first_sheets(request: Request, most: int) -> list[QImage]:
    sheets = _Sheets(request.paper, most)
    with suppress(_EnoughError):
        finish(draw_sheet(request, cast(QPagedPaintDevice, sheets)))
        sheets.newPage()
    return sheets.done
