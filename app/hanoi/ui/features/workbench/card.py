"""A card of a few paragraphs."""

from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QPushButton

from hanoi.scene.typeset import draw_text, fit
from hanoi.state.board.board import Board
from hanoi.text.tone import Tone
from hanoi.ui.panels.base.view import View
from hanoi.ui.widgets.look import Look

_TALLEST_PARAGRAPH = 130


class Paragraph(NamedTuple):
    text: str
    px: int
    tone: Tone = Tone.PLAIN
    bold: bool = False
    soft: bool = False


class Card(View):
    """A card that is as tall as its paragraphs, with its buttons on their right."""

    def __init__(self, board: Board, look: Look, name: str, title: str, *buttons: QPushButton) -> None:
        super().__init__(board, look, name, title)
        self._paragraphs, self._buttons, self._row = list[Paragraph](), buttons, QHBoxLayout(self)
        self._row.addStretch()
        for button in buttons:
            self._row.addWidget(button, 0, Qt.AlignmentFlag.AlignVCenter)

    def say(self, *paragraphs: Paragraph) -> None:
        self._paragraphs = [each for each in paragraphs if each.text]
        self.setAccessibleDescription("\n".join(each.text for each in self._paragraphs))
        self.setVisible(bool(self._paragraphs))
        self.restyle()

    def still_state(self) -> object:
        return tuple(self._paragraphs)

    def _boxes(self) -> list[QRectF]:
        px = self.look.px
        beside = sum(button.sizeHint().width() + px(6) for button in self._buttons if not button.isHidden())
        room, boxes = QRectF(px(17), self.look.margin(9), max(px(100), self.width() - px(34) - beside), 0), []
        for each in self._paragraphs:
            room.setHeight(px(_TALLEST_PARAGRAPH))
            room.setHeight(fit(each.text, room, px(each.px), bold=each.bold, wrap=True).height + 1)
            boxes.append(QRectF(room))
            room.moveTop(room.bottom() + self.look.margin(3))
        return boxes

    def restyle(self) -> None:
        px, boxes = self.look.px, self._boxes()
        self._row.setContentsMargins(0, 0, px(8), 0)
        self._row.setSpacing(px(6))
        least = self.look.target + self.look.margin(12)
        self.setFixedHeight(max(least, round(boxes[-1].bottom()) + self.look.margin(9) if boxes else 0))
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.restyle()

    def paint(self, painter: QPainter) -> None:
        theme, boxes = self.look.theme, self._boxes()
        self.paint_card(painter)
        for each, box in zip(self._paragraphs, boxes, strict=True):
            box.translate(0, (self.height() - boxes[-1].bottom() - self.look.margin(9)) / 2)
            ink = self.look.ink(each.tone, theme.soft_ink if each.soft else theme.ink)
            draw_text(painter, box, each.text, self.look.px(each.px), ink, bold=each.bold, wrap=True)
