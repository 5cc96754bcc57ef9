"""Pages that are filled from the top down, in vectors and selectable text."""

import re
from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QBuffer, QMarginsF, QRectF
from PySide6.QtGui import QFontDatabase, QPageLayout, QPageSize, QPainter, QPdfWriter, QRawFont

from hanoi.export.stage import draw_scene
from hanoi.scene.board import BoardScene
from hanoi.scene.boxes import columns
from hanoi.scene.picture import Picture
from hanoi.scene.shapes import draw_line, fill_round, pen
from hanoi.scene.theme import LIGHT
from hanoi.scene.typeset import CENTRE, LEFT, RIGHT, draw_block, draw_text, fit, font
from hanoi.text.language import tr

PRINT = LIGHT._replace(ground="#ffffff", ink="#000000", accent="#000000", soft_ink="#333333", muted="#777777")
BODY = 23
"""Type of 11.5 points, at 144 dots an inch."""
_BLANKS_ACROSS, _MOST_BLANKS = 5, 70
_SIZES = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter}


def blanks_for(moves: int) -> int:
    """Always some to spare, so that their number does not give the minimum away."""
    return min(_MOST_BLANKS, 10 * ceil((min(moves, _MOST_BLANKS) + 3) / 10))


def _with_true_characters(pdf: bytes) -> bytes:
    """Qt names each glyph by the lowest character that uses it, so 日 would be copied out as the radical ⽇,
    and a space as a tab.
    """
    face = QRawFont.fromFont(font(BODY), QFontDatabase.WritingSystem.SimplifiedChinese)
    ideographs, radicals = ("".join(map(chr, codes)) for codes in (range(0x4E00, 0xA000), range(0x2E80, 0x2FE0)))
    by_glyph = dict(zip(face.glyphIndexesForString(ideographs), ideographs, strict=False))
    shared = zip(radicals, face.glyphIndexesForString(radicals), strict=False)
    true = {
        b"<%04X>" % ord(radical): b"<%04X>" % ord(by_glyph[glyph])
        for radical, glyph in shared
        if glyph and glyph in by_glyph
    }
    true[b"<0009>"] = b"<0020>"
    # The codes keep their length, so the file's offsets stay right.
    return re.sub(
        rb"(?s)beginbfrange.*?endbfrange",
        lambda table: re.sub(
            rb"(?m)(^<.{4}> <.{4}>)|<.{4}>", lambda code: code[1] or true.get(code[0], code[0]), table[0]
        ),
        pdf,
    )


class Paper:
    def __init__(self, size: str, title: str) -> None:
        self._buffer, self._title, self._page = QBuffer(), title, 1
        self._buffer.open(QBuffer.OpenModeFlag.WriteOnly)
        self._writer = writer = QPdfWriter(self._buffer)
        writer.setPageSize(QPageSize(_SIZES[size]))
        writer.setPageMargins(QMarginsF(16, 15, 16, 12), QPageLayout.Unit.Millimeter)
        writer.setResolution(144)
        writer.setTitle(title)
        writer.setCreator(tr("Hanoi Classroom"))
        self.width, self.height, self.top = float(writer.width()), writer.height() - 44.0, 0.0
        self.painter = QPainter(writer)
        self._scene: BoardScene | None = None

    def _sign(self) -> None:
        foot = QRectF(0, self.height + 16, self.width, 26)
        draw_text(self.painter, foot.adjusted(0, 0, -80, 0), self._title, 17, PRINT.soft_ink)
        draw_text(self.painter, foot, str(self._page), 17, PRINT.soft_ink, align=RIGHT)

    def need(self, height: float) -> None:
        if self.top and self.top + height > self.height + 0.5:
            self._sign()
            self._writer.newPage()
            self._page, self.top = self._page + 1, 0.0

    def end_sheet(self) -> None:
        self.top = self.height

    def take(self, height: float) -> QRectF:
        self.need(height)
        self.top += height
        return QRectF(0, self.top - height, self.width, height)

    def paragraph(self, text: str, px: float = BODY, bold: bool = False, before: float = 6, keeps: float = 0) -> None:
        """It stays on one page with the next `keeps` dots."""
        block = fit(text, QRectF(0, 0, self.width, self.height / 2), px, bold=bold, wrap=True)
        self.need(before + block.height + keeps)
        self.top += before * bool(self.top)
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
            for text, box in zip(cells, columns(self.take(52), 2, *[1] * (len(cells) - 1)), strict=True):
                fill_round(self.painter, box, 0, PRINT.ground, pen(PRINT.muted, 1))
                self.text(box.adjusted(6, 0, -6, 0), text, align=CENTRE)

    def board(self, box: QRectF, picture: Picture) -> None:
        self._scene = self._scene or BoardScene(picture, PRINT)
        self._scene.show(picture)
        draw_scene(self.painter, self._scene, box, 0.85)

    def close(self) -> bytes:
        if self.painter.isActive():
            self._sign()
            self.painter.end()
        return _with_true_characters(bytes(self._buffer.data().data()))
