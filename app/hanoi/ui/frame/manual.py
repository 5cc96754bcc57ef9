"""Shows the manual's pages, which are Markdown files that ship with the app."""

from pathlib import Path

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QImage, QTextCharFormat, QTextCursor, QTextDocument
from PySide6.QtWidgets import QTextBrowser

import hanoi_manual
from hanoi.assets import SOURCE_LANGUAGE
from hanoi.scene.typeset import font
from hanoi.text.language import language
from hanoi.ui.widgets.look import Look

_ROOT = Path(hanoi_manual.__file__).parent


def manual_pages() -> dict[Path, str]:
    """With their titles. They are in English where the window's language has none."""
    paths = sorted((_ROOT / language()).glob("*.md")) or sorted((_ROOT / SOURCE_LANGUAGE).glob("*.md"))
    return {path: path.read_text("utf-8").partition("\n")[0].removeprefix("# ") for path in paths}


class ManualView(QTextBrowser):
    def __init__(self, look: Look) -> None:
        super().__init__()
        self._look, self._folder = look, _ROOT
        self.setOpenLinks(False)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def show_page(self, path: Path) -> None:
        self._folder = path.parent
        self.clear()
        self.document().setLayoutEnabled(False)
        self.setMarkdown(path.read_text("utf-8"))
        cursor = QTextCursor(self.document())
        self._style_paragraph(cursor)
        while cursor.movePosition(QTextCursor.MoveOperation.NextBlock):
            self._style_paragraph(cursor)
        self.document().setLayoutEnabled(True)

    def _style_paragraph(self, start: QTextCursor) -> None:
        spacing, px = start.blockFormat(), self._look.px
        spacing.setTopMargin(px(20 if spacing.headingLevel() else 4))
        spacing.setBottomMargin(px(8))
        # Or a long command would run out of the page.
        spacing.setNonBreakableLines(False)
        start.setBlockFormat(spacing)
        # Left to itself, Qt would set the Chinese in a command with Japanese shapes.
        code = QTextCharFormat()
        code.setFontFamilies(font(1, code=True).families())
        for part in start.block().textFormats():
            if part.format.hasProperty(QTextCharFormat.Property.FontFamilies):
                words = QTextCursor(start)
                words.setPosition(start.position() + part.start)
                words.setPosition(words.position() + part.length, QTextCursor.MoveMode.KeepAnchor)
                words.mergeCharFormat(code)

    def loadResource(self, kind: int, name: QUrl | str) -> object:
        """A picture is made to fit the page."""
        if kind != QTextDocument.ResourceType.ImageResource:
            return None
        picture, ratio = QImage(str(self._folder / QUrl(name).path())), self.devicePixelRatio()
        width = min(self.width() - self._look.px(60), picture.width())
        picture = picture.scaledToWidth(round(width * ratio), Qt.TransformationMode.SmoothTransformation)
        picture.setDevicePixelRatio(ratio)
        return picture
