"""A PDF whose text can be selected and copied."""

import re
from collections.abc import Callable
from functools import cache

from PySide6.QtCore import QBuffer
from PySide6.QtGui import QFontDatabase, QPagedPaintDevice, QPageLayout, QPdfWriter, QRawFont

from hanoi.core.slices import Slices
from hanoi.export.paper import BODY, RESOLUTION
from hanoi.scene.typeset import font
from hanoi.text.language import tr


@cache
def _true_characters() -> dict[bytes, bytes]:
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
    return true | {b"<0009>": b"<0020>"}


def _with_true_characters(pdf: bytes) -> bytes:
    true = _true_characters()
    # The codes keep their length, so the file's offsets stay right.
    return re.sub(
        rb"(?s)beginbfrange.*?endbfrange",
        lambda table: re.sub(
            rb"(?m)(^<.{4}> <.{4}>)|<.{4}>", lambda code: code[1] or true.get(code[0], code[0]), table[0]
        ),
        pdf,
    )


def pdf_of(layout: QPageLayout, title: str, draw: Callable[[QPagedPaintDevice], Slices[None]]) -> Slices[bytes]:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setPageLayout(layout)
    writer.setResolution(RESOLUTION)
    writer.setTitle(title)
    writer.setCreator(tr("Hanoi Classroom"))
    yield from draw(writer)
    return _with_true_characters(bytes(buffer.data().data()))
