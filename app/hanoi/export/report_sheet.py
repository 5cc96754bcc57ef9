"""A class report on paper: students down the side, pages across, in as many sheets as that takes."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPagedPaintDevice, QPainter

from hanoi.core.phrase import excerpt
from hanoi.core.teach.lesson import wording
from hanoi.core.teach.report import Report
from hanoi.export.paper import PRINT
from hanoi.scene.painting import columns, paint_on
from hanoi.scene.shapes import fill_round, pen
from hanoi.scene.typeset import CENTRE, draw_text
from hanoi.text import report as words
from hanoi.text.language import language, tr

_WIDTH, _ROW, _HEAD, _MOST_ACROSS = 1500, 28, 84, 36
"""The sheet is scaled to this width, whatever the paper and the printer's resolution."""


def _draw_row(painter: QPainter, place: int, cells: list[str], bold: bool = False) -> None:
    line = QRectF(0, _HEAD + place * _ROW, min(_WIDTH - 1, 330 + 90 * len(cells)), _ROW)
    for column, (text, box) in enumerate(
        zip(cells, columns(line, 240, 70, *[(line.width() - 310) / (len(cells) - 2)] * (len(cells) - 2)), strict=True)
    ):
        fill_round(painter, box, 0, PRINT.ground, pen(PRINT.muted, 1))
        draw_text(painter, box.adjusted(3, 0, -3, 0), text, 17, PRINT.ink, bold=bold, align=CENTRE if column else 0)


def print_report(report: Report, device: QPagedPaintDevice) -> None:
    assert report.lesson
    asked, title, scale = report.asked_pages, wording(report.lesson.title, language()), device.width() / _WIDTH
    down = int((device.height() / scale - _HEAD) / _ROW) - 1
    sheets = [
        (asked[first : first + _MOST_ACROSS], report.hand_ins[top : top + down])
        for first in range(0, len(asked), _MOST_ACROSS)
        for top in range(0, len(report.hand_ins), down)
    ]

    def draw(painter: QPainter) -> None:
        painter.scale(scale, scale)
        for number, (pages, hand_ins) in enumerate(sheets):
            if number:
                device.newPage()
            draw_text(painter, QRectF(0, 0, _WIDTH, 44), title or tr("Class report"), 30, PRINT.ink, bold=True)
            draw_text(painter, QRectF(0, 46, _WIDTH, 30), words.key(), 18, PRINT.ink)
            _draw_row(painter, 0, [tr("Name"), tr("In all"), *(str(index + 1) for index in pages)], bold=True)
            for place, hand_in in enumerate(hand_ins, 1):
                done = f"{sum(hand_in.pages[index].is_done for index in asked)} / {len(asked)}"
                marks = (words.mark(hand_in.pages[index]).text for index in pages)
                _draw_row(painter, place, [excerpt(hand_in.student.name, 28), done, *marks])

    paint_on(device, draw)
