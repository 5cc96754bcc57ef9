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
from hanoi.scene.typeset import CENTRE, Span, draw_block, draw_text, fit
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


def _counter(board: BoardSnapshot, number: int, theme: Theme) -> tuple[Span, ...]:
    rest = captions.after_moves_made(board.timeline, board.may_show(Secret.MINIMUM))
    return Span(brief(number), bold=True), Span(f" {rest}", 0.8, ink=theme.soft_ink)


class Stage:
    def __init__(self, board: BoardSnapshot, picture: Picture, theme: Theme) -> None:
        self._board, self._theme, self._scene = board, theme, BoardScene(picture, theme)

    def paint(self, painter: QPainter, box: QRectF, picture: Picture, caption: Caption, number: int) -> None:
        theme, unit = self._theme, min(box.width() / 1000, box.height() / 640)
        painter.fillRect(box, theme.ground)
        line = QRectF(box.left() + 20 * unit, box.top() + 12 * unit, box.width() - 40 * unit, 54 * unit)
        draw_text(painter, line, caption.headline.text, 38 * unit, theme.ink, bold=True, align=CENTRE)
        # A note in the plain tone is advice on using the window.
        note = caption.note if caption.note.tone != Tone.PLAIN else Line()
        remark = (Span(f"    {note.text}", 0.8, ink=theme.good if note.tone == Tone.GOOD else theme.accent),)
        line = QRectF(line.left(), line.bottom(), line.width(), 44 * unit)
        counter = _counter(self._board, number, theme)
        draw_text(painter, line, counter + (remark if note.text else ()), 32 * unit, theme.ink, align=CENTRE)
        self._scene.show(picture)
        top = round(line.bottom())
        draw_scene(
            painter,
            self._scene,
            QRectF(box.left(), top, box.width(), box.bottom() - top - round(8 * unit)),
            layout_scale(box),
        )

    def paint_narrow(
        self, painter: QPainter, box: QRectF, picture: Picture, caption: Caption, board: BoardSnapshot
    ) -> None:
        """Beside a view, at the sizes of the window: the note has its own line, and the counter is under the board."""
        theme, left, width = self._theme, box.left() + 14, box.width() - 28
        headline, note = QRectF(left, box.top() + 10, width, 60), QRectF(left, box.top() + 70, width, 30)
        block = fit(caption.headline.text, headline, 31, bold=True, align=CENTRE)
        if block.px < 23:
            block = fit(caption.headline.text, headline, 23, bold=True, wrap=True, align=CENTRE)
        draw_block(painter, headline, block, theme.ink, CENTRE)
        inks = {Tone.GOOD: theme.good, Tone.BAD: theme.bad, Tone.ADVICE: theme.accent}
        draw_text(painter, note, caption.note.text, 22, inks.get(caption.note.tone, theme.soft_ink), align=CENTRE)
        counter = QRectF(left, box.bottom() - 48, width, 38)
        draw_text(painter, counter, _counter(board, board.step, theme), 28, theme.ink, align=CENTRE)
        self._scene.show(picture)
        height = round(counter.top() - note.bottom())
        draw_scene(painter, self._scene, QRectF(box.left(), note.bottom(), round(box.width()), height), 1)
