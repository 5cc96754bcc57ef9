"""The moves around the current one. Only the rows in sight exist, however long the solution is."""

from itertools import islice

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QWheelEvent

from hanoi.core.puzzle.position import PEG_NAMES, Move
from hanoi.core.teach.hiding import Secret
from hanoi.scene.discs import colours_of, paint_disc
from hanoi.scene.painting import columns
from hanoi.scene.shapes import fill_round
from hanoi.scene.typeset import CENTRE, RIGHT, draw_text
from hanoi.text import captions
from hanoi.text.language import tr
from hanoi.ui.panels.base.panel import Panel


class MovesPanel(Panel):
    def build(self) -> None:
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self._rows: list[tuple[int, Move | None]] = []
        self._listed: object = None
        self._current = 0
        self._scrolled = 0.0

    def row_box(self, row: int) -> QRectF:
        margin = self.look.px(7)
        height = (self.height() - 2 * margin) / self._room()
        return QRectF(margin, margin + row * height, self.width() - 2 * margin, height)

    def _room(self) -> int:
        return max(1, (self.height() - 2 * self.look.px(7)) // self.look.target)

    def show_board(self) -> None:
        model, room = self.model, self._room()
        current = self.board.clock.named_move
        if current != self._current:
            self._current, self._scrolled = current, 0.0
        last = model.timeline.length if self.board.may_show(Secret.WAY_AHEAD) else current
        centred = max(0, min(current - room // 2, last + 1 - room))
        self._scrolled = max(-min(centred, 10**6), min(self._scrolled, max(0, min(last + 1 - room - centred, 10**6))))
        first = centred + round(self._scrolled)
        if (listed := (model.timeline.last, first, min(room, last + 1 - first))) != self._listed:
            self._listed = listed
            moves = [step.move for step in islice(model.timeline.walk(max(first - 1, 0)), room)]
            self._rows = list(enumerate(moves if first else [None, *moves], first))[: listed[2]]
        lit_first = sorted(self._rows, key=lambda row: row[0] != current)
        lines = (captions.moving(number, move, model.puzzle.rules).text for number, move in lit_first if move)
        self.setAccessibleDescription("\n".join(lines))
        self.update()

    def resizeEvent(self, event: object) -> None:
        self.refresh()

    def draw(self, painter: QPainter) -> None:
        theme, px, puzzle = self.look.theme, self.look.px, self.model.puzzle
        self.paint_card(painter)
        for row, (number, move) in enumerate(self._rows):
            box, lit = self.row_box(row), number == self._current
            if lit:
                fill_round(painter, box, px(8), theme.tint)
            ink = theme.accent if lit else theme.ink if number < self._current else theme.soft_ink
            if move is None:
                draw_text(painter, box, tr("Start"), px(21), ink, bold=lit, align=CENTRE)
                continue
            counter, chip, way = columns(box, 34, 32, 34)
            draw_text(
                painter,
                counter.adjusted(px(4), 0, -px(4), 0),
                captions.move_number(number, 9),
                px(20),
                ink,
                bold=lit,
                align=RIGHT,
            )
            disc = QRectF(0, 0, px(64), px(30))
            disc.moveCenter(chip.center())
            paint_disc(painter, disc, colours_of(move.disc, puzzle.rules, puzzle.sizes), puzzle.rules.label(move.disc))
            draw_text(painter, way, f"{PEG_NAMES[move.src]} → {PEG_NAMES[move.dst]}", px(23), ink, bold=lit)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        for row, (number, _) in enumerate(self._rows):
            if event.button() == Qt.MouseButton.LeftButton and self.row_box(row).contains(event.position()):
                self.board.seek(number)
                return

    def swipe(self, by: QPointF) -> None:
        self._scrolled -= by.y() / self.row_box(0).height()
        self.refresh()

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._scrolled -= event.angleDelta().y() / 60
        self.refresh()
