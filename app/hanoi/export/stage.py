"""The board with its caption and counter, drawn at any size on any device."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from hanoi.core.history.route import Step
from hanoi.core.numbers import brief
from hanoi.core.puzzle.position import Move
from hanoi.core.teach.hiding import Secret
from hanoi.core.teach.lesson import BoardSnapshot
from hanoi.scene.board import BoardScene
from hanoi.scene.picture import Airborne, Picture
from hanoi.scene.theme import Theme
from hanoi.scene.typeset import CENTRE, Span, draw_text
from hanoi.text import captions
from hanoi.text.captions import Caption, Line, Tone

_SMALLEST_LAYOUT = 800, 450
"""Anything smaller is drawn at this size and scaled down, since the scene's smallest type would crowd it."""


def layout_scale(box: QRectF) -> float:
    return min(1.0, box.width() / _SMALLEST_LAYOUT[0], box.height() / _SMALLEST_LAYOUT[1])


def draw_scene(painter: QPainter, scene: BoardScene, box: QRectF, scale: float) -> None:
    width, height = round(box.width() / scale), round(box.height() / scale)
    if scene.sceneRect().size().toTuple() != (width, height):
        scene.resize(width, height)
    scene.render(painter, box, scene.sceneRect())


def picture_at(board: BoardSnapshot, step: Step, phase: float | None = None) -> Picture:
    puzzle, move = board.timeline.puzzle, step.move
    airborne = Airborne(move.src, move.dst, phase) if move and phase is not None else None
    return Picture(puzzle, step.position, airborne).beside(board.panel)


def caption_at(board: BoardSnapshot, step: Step, last_move: Move | None, flying: bool = False) -> Caption:
    if flying and step.move:
        return Caption(captions.moving(step.number + 1, step.move, board.timeline.puzzle.rules))
    return captions.at_rest(board.timeline, step, last_move)


class Stage:
    def __init__(self, board: BoardSnapshot, picture: Picture, theme: Theme) -> None:
        self._board, self._theme, self._scene = board, theme, BoardScene(picture, theme)

    def paint(self, painter: QPainter, box: QRectF, picture: Picture, caption: Caption, number: int) -> None:
        theme, unit = self._theme, min(box.width() / 1000, box.height() / 640)
        painter.fillRect(box, theme.ground)
        line = QRectF(box.left() + 20 * unit, box.top() + 12 * unit, box.width() - 40 * unit, 54 * unit)
        draw_text(painter, line, caption.headline.text, 38 * unit, theme.ink, bold=True, align=CENTRE)
        rest = captions.after_moves_made(self._board.timeline, self._board.may_show(Secret.MINIMUM))
        counter = Span(brief(number), bold=True), Span(f" {rest}", 0.8, ink=theme.soft_ink)
        # A note in the plain tone is advice on using the window.
        note = caption.note if caption.note.tone != Tone.PLAIN else Line()
        remark = (Span(f"    {note.text}", 0.8, ink=theme.good if note.tone == Tone.GOOD else theme.accent),)
        line = QRectF(line.left(), line.bottom(), line.width(), 44 * unit)
        draw_text(painter, line, counter + remark * bool(note.text), 32 * unit, theme.ink, align=CENTRE)
        self._scene.show(picture)
        top = round(line.bottom())
        draw_scene(
            painter,
            self._scene,
            QRectF(box.left(), top, box.width(), box.bottom() - top - round(8 * unit)),
            layout_scale(box),
        )
