"""The open page's words, at a size for the back row."""

import re
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QWidget

from hanoi.core.teach.lesson import Page, wording
from hanoi.scene.boxes import columns
from hanoi.scene.shapes import fill_round
from hanoi.scene.typeset import CENTRE, Block, Span, Text, draw_block, draw_text, fit
from hanoi.state.board.board import Board
from hanoi.state.lesson_player import LessonPlayer, Reply
from hanoi.state.open_lesson import OpenLesson
from hanoi.text.captions import Line
from hanoi.text.language import language
from hanoi.ui.lesson.page_view import PageView, reply_lines, task_lines
from hanoi.ui.widgets.look import Look

_SMALLEST_SHARE, _LARGEST_SHARE = 1 / 20, 1 / 17
"""Of the screen's height. Only words that can't fit go smaller."""
_NUMBERED = re.compile(r"([0-9]{1,2})(?:[.)] |[、．）](?![0-9]))\s*(\S.*)")
_KEPT_TOGETHER = re.compile(r" [−+·×] |\([^()]{1,16}\)")
"""A line does not break at a sign, or among a call's arguments."""
# In units of the type size.
_TITLE, _GAP, _INDENT, _CONTROL_HEIGHT, _CONTROL_PADDING = 1.3, 0.3, 1.5, 1.6, 0.8
_SMALLEST_TITLE = 1.05
_UNBOUNDED = 1e6


class _Piece(NamedTuple):
    box: QRectF
    block: Block
    number: str = ""


class _Setting(NamedTuple):
    pieces: list[_Piece]
    controls: list[QRectF]
    height: float


def _bound(text: str) -> str:
    return _KEPT_TOGETHER.sub(lambda found: found[0].replace(" ", "\N{NO-BREAK SPACE}"), text)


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


class StageWords(PageView):
    def __init__(self, board: Board, pages: OpenLesson, player: LessonPlayer, look: Look) -> None:
        super().__init__(board, pages, player, look)
        self._pieces: list[_Piece] = []
        self.text_px = 0
        for control in (self.field, self.check, *self.choices):
            control.setParent(self)

    def needed_height(self, width: int) -> int:
        """At the smallest size, for whichever of the page's beats needs most."""
        page = self.pages.page
        return ceil(self._tallest(page, width, ceil(self.window().height() * _SMALLEST_SHARE))) if page else 0

    def _tallest(self, page: Page, width: int, px: int) -> float:
        if page.question:
            beats = [(line, reply not in (Reply.RIGHT, Reply.SHOWN)) for reply, line in reply_lines(page).items()]
        else:
            beats = [(line, False) for line in (task_lines(page).values() if page.kind.is_by_hand else [Line()])]
        return max(self._set(page, line, asking, width, px).height for line, asking in beats)

    def _set(self, page: Page, line: Line, asking: bool, width: int, px: int) -> _Setting:
        pieces, top, gap = list[_Piece](), 0.0, px * _GAP

        def add(span: Span, size: float = px, number: str = "") -> float:
            indent = px * _INDENT if number else 0
            block = _block((span,), width - indent, size)
            pieces.append(_Piece(QRectF(indent, top, width - indent, block.height), block, number))
            return top + block.height + gap

        if title := wording(page.title, language()):
            on_one_line = fit(title, QRectF(0, 0, width - 1, _UNBOUNDED), px * _TITLE, bold=True).px
            top = add(Span(title, bold=True, ink=self.look.theme.accent), max(on_one_line, px * _SMALLEST_TITLE))
        paragraphs = self.paragraphs(page, line)
        # A wrong answer's line comes under the controls, so that they stay where they were.
        reply = paragraphs.pop() if asking and line.text else None
        for span in paragraphs:
            for number, text in _items(_bound(span.text)):
                top = add(span._replace(text=text), px, number)
        controls = self._control_boxes(page, top, width, px) if asking else []
        top = controls[-1].bottom() + gap if controls else top
        return _Setting(pieces, controls, (add(reply) if reply else top) - gap / 2)

    def _control_boxes(self, page: Page, top: float, width: int, px: int) -> list[QRectF]:
        height, gap = max(self.look.target, px * _CONTROL_HEIGHT), px * _GAP
        if not page.choices:
            check = _label_width(self.check.text(), px) + px * _CONTROL_PADDING
            field = min(width - check - gap, px * 9)
            return [QRectF(0, top, field, height), QRectF(field + gap, top, check, height)]
        count = len(page.choices)
        widest = max(_label_width(wording(choice, language()), px) for choice in page.choices)
        across = next((each for each in (count, 2) if each * (widest + gap) - gap <= width), 1)
        cells = columns(QRectF(0, 0, min(width + gap, across * max(widest + 2 * gap, px * 4)), height), *[1] * across)
        return [
            cells[place % across].adjusted(0, 0, -gap, 0).translated(0, top + place // across * (height + gap))
            for place in range(count)
        ]

    def arrange(self) -> None:
        page, width = self.pages.page, self.width()
        if not page or page is not self.page:
            return
        px = ceil(self.window().height() * _LARGEST_SHARE)
        while px > 2 and self._tallest(page, width, px) > self.height():
            px -= 1
        self.text_px = px
        self._pieces, boxes, _ = self._set(page, self.line, self.asking, width, px)
        controls: list[QWidget] = [*self.choices] if page.choices else [self.field, self.check]
        labels = [wording(choice, language()) for choice in page.choices] or ["", self.check.text()]
        for control, box, label in zip(controls, boxes, labels, strict=False):
            size = fit(label, box.adjusted(0, 0, -px * _CONTROL_PADDING / 2, 0), px).px
            control.setStyleSheet(f"font-size: {size}px; padding: 0; background: {self.look.theme.card};")
            control.setGeometry(box.toRect())
        self.field.setTextMargins(px // 3, 0, px // 3, 0)

    def restyle(self) -> None:
        self.arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()

    def still_state(self) -> object:
        return self.accessibleDescription(), self.page, self.text_px

    def paint(self, painter: QPainter) -> None:
        theme, px = self.look.theme, self.text_px
        for box, block, number in self._pieces:
            draw_block(painter, box, block, theme.ink)
            if number:
                badge = QRectF(0, box.top() + px * 0.07, px * 1.15, px * 1.15)
                fill_round(painter, badge, badge.width() / 2, theme.tint)
                draw_text(painter, badge, number, px * 0.8, theme.accent, bold=True, align=CENTRE)
