"""Pages that are filled from the top down, in vectors and selectable text."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QMarginsF, QRectF
from PySide6.QtGui import QPagedPaintDevice, QPageLayout, QPageSize, QPainter

from hanoi.core.phrase import Problem
from hanoi.scene.board import BoardScene
from hanoi.scene.painting import columns
from hanoi.scene.picture import Picture
from hanoi.scene.shapes import draw_line, fill_round, pen
from hanoi.scene.theme import LIGHT
from hanoi.scene.typeset import CENTRE, LEFT, RIGHT, Span, draw_block, draw_text, fit

PRINT = LIGHT._replace(ground="#ffffff", ink="#000000", accent="#000000", soft_ink="#333333", muted="#777777")
RESOLUTION = 144
"""Dots an inch, whatever the printer's own."""
BODY = 23
"""Type of 11.5 points."""
_CODE_PITCH = 28
_BLANKS_ACROSS, _MOST_BLANKS = 5, 70
_SIZES = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter}


def blanks_for(moves: int) -> int:
    """Always some to spare, so that their number does not give the minimum away."""
    return min(_MOST_BLANKS, 10 * ceil((min(moves, _MOST_BLANKS) + 3) / 10))


def sheet_layout(paper: str) -> QPageLayout:
    return QPageLayout(
        QPageSize(_SIZES[paper]),
        QPageLayout.Orientation.Portrait,
        QMarginsF(16, 15, 16, 12),
        QPageLayout.Unit.Millimeter,
    )


class Paper:
    def __init__(self, device: QPagedPaintDevice, title: str) -> None:
        self._device, self._title, self._page = device, title, 1
        scale = device.logicalDpiX() / RESOLUTION
        self.width, self.height, self.top = device.width() / scale, device.height() / scale - 44, 0.0
        self.painter = QPainter(device)
        if not self.painter.isActive():
            raise Problem("The printer can't be reached, or its file can't be written")
        self.painter.scale(scale, scale)
        self._scene: BoardScene | None = None
        self._is_last = False

    def _sign(self) -> None:
        foot = QRectF(0, self.height + 16, self.width, 26)
        draw_text(self.painter, foot.adjusted(0, 0, -80, 0), self._title, 17, PRINT.soft_ink)
        draw_text(self.painter, foot, str(self._page), 17, PRINT.soft_ink, align=RIGHT)

    def need(self, height: float) -> None:
        if self.top and self.top + height > self.height + 0.5:
            self._sign()
            self._device.newPage()
            self._page, self.top, self._is_last = 1 if self._is_last else self._page + 1, 0.0, False

    def end_sheet(self) -> None:
        self.top = self.height

    def end_document(self, fills_the_back: bool) -> None:
        """What follows is someone else's, so its pages are numbered from 1 again, and may need a fresh sheet."""
        if fills_the_back and self._page % 2:
            self.end_sheet()
            self.need(1)
        self.top, self._is_last = self.height, True

    def listing(self, lines: Sequence[tuple[int, str]], marked: int | None) -> None:
        """Numbered lines of code, with a frame round one."""
        self.need(_CODE_PITCH * len(lines) + 8)
        self.take(8)
        for number, line in lines:
            box = self.take(_CODE_PITCH)
            if number == marked:
                fill_round(self.painter, box, 5, PRINT.tint, pen(PRINT.ink, 1.5))
            text = (Span(f"{number:3}  {line}", bold=number == marked, code=True),)
            draw_text(self.painter, box.adjusted(6, 0, -6, 0), text, 19, PRINT.ink)

    def take(self, height: float) -> QRectF:
        self.need(height)
        self.top += height
        return QRectF(0, self.top - height, self.width, height)

    def paragraph(self, text: str, px: float = BODY, bold: bool = False, before: float = 6, keeps: float = 0) -> None:
        """It stays on one page with the next `keeps` dots."""
        block = fit(text, QRectF(0, 0, self.width, self.height / 2), px, bold=bold, wrap=True)
        self.need(before + block.height + keeps)
        self.top += before if self.top else 0
        draw_block(self.painter, self.take(block.height + 4), block, PRINT.ink)

    def text(self, box: QRectF, text: str, px: float = BODY, bold: bool = False, align: float = LEFT) -> float:
        return draw_text(self.painter, box, text, px, PRINT.ink, bold=bold, align=align).width

    def rule(self, box: QRectF) -> None:
        """A line to write on, along the bottom of the box."""
        draw_line(self.painter, [(box.left(), box.bottom()), (box.right(), box.bottom())], pen(PRINT.muted, 1))

    def blank(self, box: QRectF, label: str, answer: str = "") -> None:
        rest = box.adjusted(self.text(box, label) + 10, 0, -16, -4)
        self.rule(rest)
        self.text(rest.adjusted(8, 4, 0, 4), answer, bold=True)

    def numbered_blanks(self, answers: Sequence[str]) -> None:
        for first in range(0, len(answers), _BLANKS_ACROSS):
            for number, box in enumerate(columns(self.take(46), *[1] * _BLANKS_ACROSS), first):
                self.blank(box, f"{number + 1}.", answers[number])

    def table(self, *rows: Sequence[str]) -> None:
        """Each row begins with its heading."""
        self.need(52 * len(rows))
        for cells in rows:
            self.row(cells, (2, *[1] * (len(cells) - 1)), 52)

    def row(self, cells: Sequence[str], widths: Sequence[float], height: float) -> None:
        for text, box in zip(cells, columns(self.take(height), *widths), strict=True):
            fill_round(self.painter, box, 0, PRINT.ground, pen(PRINT.muted, 1))
            self.text(box.adjusted(6, 0, -6, 0), text, align=CENTRE)

    def board(self, box: QRectF, picture: Picture) -> None:
        self._scene = self._scene or BoardScene(picture, PRINT)
        self._scene.show(picture)
        _draw_scene(self.painter, self._scene, box, 0.85)

    def close(self) -> None:
        if self.painter.isActive():
            self._sign()
            self.painter.end()


def _draw_scene(painter: QPainter, scene: BoardScene, box: QRectF, scale: float) -> None:
    width, height = round(box.width() / scale), round(box.height() / scale)
    if scene.sceneRect().size().toTuple() != (width, height):
        scene.resize(width, height)
    scene.render(painter, box, scene.sceneRect())
