"""Sets a lesson's page in type. The card, the stage, the student's screen, the preview and paper all use this."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from hanoi.core.teach.lesson import Page, wording
from hanoi.scene.painting import columns
from hanoi.scene.shapes import fill_round
from hanoi.scene.theme import Theme
from hanoi.scene.typeset import CENTRE, Block, Span, Text, draw_block, draw_text, fit, kept_together
from hanoi.text.language import language, say

_NUMBERED = re.compile(r"([0-9]{1,2})(?:[.)] |[、．）](?![0-9]))\s*(\S.*)")
# In units of the type size.
_TITLE, _GAP, _INDENT, _CONTROL_HEIGHT, _CONTROL_PADDING = 1.3, 0.3, 1.5, 1.6, 0.8
_SMALLEST_TITLE, _CODE, _FIELD = 1.05, 0.85, 14
_UNBOUNDED = 1e6
_TIGHTEST_CHOICE = 0.85
"""Choices shrink this far to stand side by side."""


class _Piece(NamedTuple):
    box: QRectF
    block: Block
    number: str = ""


def _items(text: str) -> list[tuple[str, str]]:
    """Each line with its number in a list. Only lines that count 1, 2… are one: “1、2 号盘” names two discs."""
    lines = [(line, _NUMBERED.fullmatch(line)) for line in text.split("\n") if line.strip()]
    numbers = [int(listed[1]) for _, listed in lines if listed]
    is_list = len(numbers) > 1 and numbers == list(range(1, len(numbers) + 1))
    return [(listed[1], listed[2]) if listed and is_list else ("", line) for line, listed in lines]


def _block(text: Text, width: float, px: float) -> Block:
    return fit(text, QRectF(0, 0, max(width, px), _UNBOUNDED), px, wrap=True)


def _label_width(text: str, px: float) -> float:
    return _block(text, _UNBOUNDED, px).width + px * _CONTROL_PADDING


class AnswerControls(NamedTuple):
    check: str
    """The label of the button beside the field."""
    least_height: int


class PageDocument:
    """The page's words at one width and type size, and the boxes in which its question is answered."""

    def __init__(
        self,
        page: Page,
        theme: Theme,
        width: float,
        px: int,
        title: str = "",
        status: Span | None = None,
        controls: AnswerControls | None = None,
        more: Sequence[Span] = (),
    ) -> None:
        """`status` says how the task or the question stands. `more` goes between the text and the question."""
        self.px, self._theme, self._width, self._top = px, theme, width, 0.0
        self._pieces: list[_Piece] = []
        self.boxes: list[QRectF] = []
        """One for each choice, or else one for the field and one for its button."""
        if title:
            on_one_line = fit(title, QRectF(0, 0, width - 1, _UNBOUNDED), px * _TITLE, bold=True).px
            self._add(Span(title, bold=True, ink=theme.accent), max(on_one_line, px * _SMALLEST_TITLE))
        for span in (*page_spans(page), *more, Span(wording(page.question, language()), bold=True)):
            self._add_paragraphs(span)
        if controls:
            self.boxes = self._control_boxes(page, controls)
            self._top = self.boxes[-1].bottom() + px * _GAP
        # A reply comes under the controls, so that they stay where they were.
        if status:
            self._add_paragraphs(status)
        self.height = max(0.0, self._top - px * _GAP / 2)

    def _add(self, span: Span, size: float, number: str = "") -> None:
        indent = self.px * _INDENT if number else 0
        block = _block((span,), self._width - indent, size)
        self._pieces.append(_Piece(QRectF(indent, self._top, self._width - indent, block.height), block, number))
        self._top += block.height + self.px * _GAP

    def _add_paragraphs(self, span: Span) -> None:
        for number, text in [("", span.text)] if span.code else _items(kept_together(span.text)):
            self._add(span._replace(text=text), self.px * _CODE if span.code else self.px, number)

    def _control_boxes(self, page: Page, controls: AnswerControls) -> list[QRectF]:
        px, width, top = self.px, self._width, self._top
        height, gap = max(controls.least_height, px * _CONTROL_HEIGHT), px * _GAP
        if not page.choices:
            check = _label_width(controls.check, px) + px * _CONTROL_PADDING
            field = min(width - check - gap, px * _FIELD if page.answer else width)
            return [QRectF(0, top, field, height), QRectF(field + gap, top, check, height)]
        count = len(page.choices)
        widest = max(_label_width(wording(choice, language()), px) for choice in page.choices)
        across = next((each for each in (count, 2) if each * (widest * _TIGHTEST_CHOICE + gap) - gap <= width), 1)
        cells = columns(QRectF(0, 0, min(width + gap, across * max(widest + 2 * gap, px * 6)), height), *[1] * across)
        return [
            cells[place % across].adjusted(0, 0, -gap, 0).translated(0, top + place // across * (height + gap))
            for place in range(count)
        ]

    def label_size(self, label: str, box: QRectF) -> int:
        return fit(label, box.adjusted(0, 0, -self.px * _CONTROL_PADDING / 2, 0), self.px).px

    def paint(self, painter: QPainter, corner: QPointF) -> None:
        theme, px = self._theme, self.px
        for box, block, number in self._pieces:
            draw_block(painter, box.translated(corner), block, theme.ink)
            if number:
                badge = QRectF(0, box.top() + px * 0.07, px * 1.15, px * 1.15).translated(corner)
                fill_round(painter, badge, badge.width() / 2, theme.tint)
                draw_text(painter, badge, number, px * 0.8, theme.accent, bold=True, align=CENTRE)


def page_spans(page: Page) -> list[Span]:
    """The page's own text, and what its kind adds to that."""
    passages = (Span(say(passage.text), code=passage.is_code) for passage in page.kind.passages(page))
    return [Span(wording(page.text, language())), *passages]


def largest_size(height_at: Callable[[int], float], px: int, room: float) -> int:
    """The largest type, up to `px`, at which the words are no taller than the room."""
    while px > 2 and height_at(px) > room:
        px -= 1
    return px
