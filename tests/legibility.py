"""Finds text that is tiny, clipped, overlapping or untranslated, by watching what the window really draws."""

import re
from contextlib import contextmanager
from itertools import combinations
from unittest.mock import patch

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QTextLayout
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QDialog,
    QGraphicsView,
    QLabel,
    QPlainTextEdit,
    QPushButton,
    QWidget,
)

from hanoi.ui.widgets.painted import PixelCache

SMALLEST_PX = 13
SMALLEST_TARGET, SMALLEST_TARGET_WHEN_SHORT = 44, 35
# Names and code, which Chinese text keeps as they are.
_KEPT = re.compile(
    r"字段：[a-z, ]+|English|hanoi|Python|Java|Bousch|Frame|Stewart|Letter|Esc|Ctrl|Shift|Page\w+|\b[A-Z0-9]+\b|\.\w+"
    r"|\b(src|via|dst)\b"
)


@contextmanager
def _drawn_text():
    drawn, draw = [], QTextLayout.draw

    def spy(layout, painter, at):
        px = layout.font().pixelSize()
        for line in map(layout.lineAt, range(layout.lineCount())):
            baseline = at.y() + line.y() + line.ascent()
            ink = QRectF(at.x() + line.x(), baseline - 0.75 * px, line.naturalTextWidth(), 0.8 * px)
            is_code = layout.font().styleHint() == layout.font().StyleHint.Monospace
            drawn.append((painter.device(), layout.text(), px, painter.worldTransform().mapRect(ink), is_code))
        draw(layout, painter, at)

    with patch.object(QTextLayout, "draw", spy):
        yield drawn


def drawn_afresh(top):
    """The window's picture with no cache used."""
    picture = PixelCache.picture
    for board in top.findChildren(QGraphicsView):
        board.resetCachedContent()
    with patch.object(PixelCache, "picture", lambda _cache, *arguments: picture(PixelCache(), *arguments)):
        return top.grab().toImage()


def drawn_texts(top):
    with _drawn_text() as drawn:
        drawn_afresh(top)
    return [text for _, text, *_ in drawn]


def _is_blank(button):
    """Whether all that is inside its rim is of much the same lightness."""
    grey = button.grab(button.rect().adjusted(8, 8, -8, -8)).toImage().convertToFormat(QImage.Format.Format_Grayscale8)
    rows = range(0, grey.sizeInBytes(), grey.bytesPerLine())
    shades = {shade for row in rows for shade in set(grey.constBits()[row : row + grey.width()])}
    return max(shades) - min(shades) < 60


def faults(top, chinese):
    with _drawn_text() as drawn:
        drawn_afresh(top)
    assert drawn or isinstance(top, QDialog), "nothing was drawn"
    found, texts = [], [text for _, text, _, _, is_code in drawn if not is_code]
    smallest_target = SMALLEST_TARGET_WHEN_SHORT if top.look.is_short else SMALLEST_TARGET
    for device, text, px, ink, _ in drawn:
        if px < SMALLEST_PX and len(text) > 1:
            found.append(f"tiny ({px} px): {text}")
        if text.strip() and not QRectF(-1, -1, device.width() + 2, device.height() + 2).contains(ink):
            found.append(f"clipped: {text}")
    for (one, a, _, ink_a, _), (other, b, _, ink_b, _) in combinations(drawn, 2):
        if one is other and a != b and ink_a.adjusted(1, 1, -1, -1).intersects(ink_b):
            found.append(f"overlap: {a} and {b}")
    for widget in filter(lambda w: w.isVisible() and w.window() is top, top.findChildren(QWidget)):
        name, parent = widget.objectName() or type(widget).__name__, widget.parentWidget()
        scrolls = isinstance(parent.parentWidget(), QAbstractScrollArea)
        if scrolls and widget.width() > parent.width():
            found.append(f"cut off at the side: {name}")
        if not parent.rect().contains(widget.geometry()) and not scrolls:
            found.append(f"outside its parent: {name}")
        if isinstance(widget, QAbstractButton) and min(widget.width(), widget.height()) < smallest_target:
            found.append(f"small target: {name}")
        if isinstance(widget, QPushButton) and widget.text().strip() and _is_blank(widget):
            found.append(f"its label can't be seen: {name}")
        if isinstance(widget, QLabel | QPushButton):
            texts.append(widget.text())
            wraps = isinstance(widget, QLabel) and widget.wordWrap()
            if not wraps and widget.fontMetrics().horizontalAdvance(widget.text()) > widget.width():
                found.append(f"clipped: {widget.text()}")
            if wraps and widget.text() and widget.heightForWidth(widget.width()) > widget.height():
                found.append(f"clipped: {widget.text()}")
        if isinstance(widget, QPlainTextEdit) and widget.viewport().height() < widget.fontMetrics().height() + 8:
            found.append(f"no room for a line: {name}")
        texts.append(widget.accessibleName())
    if chinese:
        found += [f"untranslated: {text}" for text in texts if re.search("[a-z]{3}", _KEPT.sub("", text))]
    return sorted(set(found))
