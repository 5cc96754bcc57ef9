"""Plain text that fits its box: it shrinks, wraps or falls back on a shorter wording, and raises exponents."""

import os
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QFont, QFontDatabase, QPainter, QTextCharFormat, QTextLayout, QTextOption
from PySide6.QtWidgets import QApplication

from hanoi.core.numbers import LOWER, SUPERSCRIPTS

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
_LEADING, _BASELINE = 1.24, 0.98
_FULL_WIDTH_LANGUAGES = ("zh", "ja", "ko")
_NOTO = "Noto Sans CJK SC"
_FAMILIES = {"win32": ["Segoe UI", "Microsoft YaHei UI"], "darwin": ["Helvetica Neue", "PingFang SC"]}
_CODE_FAMILIES = ["DejaVu Sans Mono", "Consolas", "Menlo", "Noto Sans Mono", "Liberation Mono", "monospace"]
_RAISED = re.compile(f"([{SUPERSCRIPTS}]+)")
_KEPT_TOGETHER = re.compile(r" [−+·×=≤≥] |\([^()]{1,16}\)")
_features_off: list[str] = []


class Span(NamedTuple):
    text: str
    scale: float = 1.0
    bold: bool = False
    ink: str | None = None
    code: bool = False


Text = str | tuple[Span, ...]


class Block(NamedTuple):
    layout: QTextLayout
    px: int
    width: float
    height: float
    choice: int = 0
    """The index of the wording that was chosen from those offered."""


def set_application_font(language: str) -> None:
    # Qt caches no glyph over 64 px, and would trace the outlines of the large digits again in every frame.
    os.environ.setdefault("QT_MAX_CACHED_GLYPH_SIZE", "256")
    if bundle := getattr(sys, "_MEIPASS", None):
        for path in Path(bundle).glob("fonts/*") if not QFontDatabase.hasFamily(_NOTO) else ():
            QFontDatabase.addApplicationFont(str(path))
    # Naming the Simplified face keeps Japanese glyph shapes out of Chinese text.
    face = QFont(_FAMILIES.get(sys.platform, [_NOTO, "Noto Sans", "DejaVu Sans", "sans-serif"]))
    # Unhinted type keeps its proportions at every size, in the window and in exports.
    face.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    if language[:2] not in _FULL_WIDTH_LANGUAGES:
        # A Chinese face gives quotation marks the width of a character.
        face.setFeature(QFont.Tag("pwid"), 1)
    QApplication.setFont(face)
    _forget_layouts()


def _forget_layouts() -> None:
    _lay_out.cache_clear()
    _fit.cache_clear()


@contextmanager
def plain_glyphs() -> Iterator[None]:
    """For a PDF, in which substituted glyphs, such as Noto's Latin digits, could not be selected."""
    _features_off.extend(("locl", "liga", "pwid"))
    _forget_layouts()
    try:
        yield
    finally:
        _features_off.clear()
        _forget_layouts()


def font(px: float, bold: bool = False, code: bool = False) -> QFont:
    result = QFont()
    if code:
        result.setFamilies([*_CODE_FAMILIES, *result.families()])
        result.setStyleHint(QFont.StyleHint.Monospace)
    # Qt takes two thirds of this for an exponent, and complains of 0.
    result.setPixelSize(max(2, round(px)))
    result.setBold(bold)
    for feature in _features_off:
        result.setFeature(QFont.Tag(feature), 0)
    return result


def code_font_rule() -> str:
    """The font of code, for a style sheet. A bare “monospace” would give Chinese comments Japanese shapes."""
    return f"font-family: {', '.join(map(repr, font(1, code=True).families()))};"


def kept_together(text: str) -> str:
    """With no place for a line to break at a sign, or among a call's arguments."""
    return _KEPT_TOGETHER.sub(lambda found: found[0].replace(" ", "\N{NO-BREAK SPACE}"), text)


def _qt_length(text: str) -> int:
    return len(text.encode("utf-16-le", "replace")) // 2


@lru_cache(maxsize=512)
def _lay_out(spans: tuple[Span, ...], px: int, wrap_at: float | None, align: float) -> Block:
    text, ranges = "", []
    for span in spans:
        for index, piece in enumerate(_RAISED.split(span.text)):
            style = QTextCharFormat()
            style.setFont(font(px * span.scale, span.bold, span.code))
            if span.ink:
                style.setForeground(QColor(span.ink))
            if index % 2:
                style.setVerticalAlignment(QTextCharFormat.VerticalAlignment.AlignSuperScript)
            piece_range = QTextLayout.FormatRange()
            piece_range.start, piece_range.length, piece_range.format = _qt_length(text), _qt_length(piece), style
            ranges.append(piece_range)
            text += piece.translate(LOWER).replace("\n", "\u2028")
    layout, option = QTextLayout(text, font(px, code=spans[0].code)), QTextOption()
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    layout.setTextOption(option)
    layout.setCacheEnabled(True)
    layout.setFormats(ranges)
    layout.beginLayout()
    lines = []
    while (line := layout.createLine()).isValid():
        line.setLineWidth(wrap_at or 1e6)
        lines.append(line)
    layout.endLayout()
    width = max(line.naturalTextWidth() for line in lines)
    # Lines are spaced by the type size: Chinese fonts declare far more leading than they need.
    for row, line in enumerate(lines):
        baseline = (row * _LEADING + _BASELINE) * px
        line.setPosition(QPointF((width - line.naturalTextWidth()) * align, baseline - line.ascent()))
    return Block(layout, px, width, len(lines) * _LEADING * px)


def fonts_in_use() -> list[object]:
    """Objects to hold on Linux: once Qt lets any font go it reopens the others, at megabytes for each Chinese one."""
    samples = ((Span("A汉✓✗⋮⋯▸▶", bold=bold, code=code),) for bold in (False, True) for code in (False, True))
    return [_lay_out(spans, 12, None, LEFT).layout.glyphRuns() for spans in samples]


@lru_cache(maxsize=512)
def _fit(
    wordings: tuple[tuple[Span, ...], ...], width: float, height: float, px: int, least: int, wrap: bool, align: float
) -> Block:
    for choice, spans in enumerate(wordings):
        size = max(1, min(px, int(height / _LEADING * 1.15)))
        floor = min(least, size) if choice < len(wordings) - 1 else 1
        while size >= floor:
            block = _lay_out(spans, size, width if wrap else None, align)
            if block.width <= width and block.height <= height + 0.17 * size:
                return block._replace(choice=choice)
            size = min(size - 1, int(size * (0.94 if wrap or block.width <= width else width / block.width)))
    return _lay_out(wordings[-1], 1, None, align)


def fit(
    text: Text | list[Text],
    box: QRectF,
    px: float,
    *,
    bold: bool = False,
    wrap: bool = False,
    align: float = LEFT,
    least: float = 0,
) -> Block:
    """Set the text at `px` or smaller. Of a list of wordings, take the first that fits at `least` or larger."""
    wordings: Sequence[Text] = text if isinstance(text, list) else [text]
    spans = tuple((Span(wording, bold=bold),) if isinstance(wording, str) else wording for wording in wordings)
    return _fit(spans, box.width(), box.height(), round(px), round(least or px * 0.7), wrap, align)


def draw_block(painter: QPainter, box: QRectF, block: Block, ink: str, align: float = LEFT) -> None:
    painter.setPen(QColor(ink))
    left = box.left() + (box.width() - block.width) * align
    block.layout.draw(painter, QPointF(round(left), round(box.center().y() - block.height / 2)))


def draw_text(
    painter: QPainter,
    box: QRectF,
    text: Text | list[Text],
    px: float,
    ink: str,
    *,
    bold: bool = False,
    wrap: bool = False,
    align: float = LEFT,
    least: float = 0,
) -> Block:
    block = fit(text, box, px, bold=bold, wrap=wrap, align=align, least=least)
    draw_block(painter, box, block, ink, align)
    return block
