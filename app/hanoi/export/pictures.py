"""The board, the map or the growth plot, as pixels or as vectors."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QBuffer, QRect, QRectF, QSize
from PySide6.QtGui import QImage, QImageWriter, QPainter
from PySide6.QtSvg import QSvgGenerator

from hanoi.core.history.sierpinski import spot
from hanoi.core.history.timeline import Timeline
from hanoi.core.phrase import Problem
from hanoi.core.teach.hiding import Secret
from hanoi.core.teach.lesson import BoardSnapshot
from hanoi.export.camera import OpenCamera
from hanoi.export.request import Request
from hanoi.export.stage import Stage, caption_at, picture_at
from hanoi.scene.growth import paint_growth, why_no_counts
from hanoi.scene.lens import Lens
from hanoi.scene.map import paint_map, paint_progress, why_no_map
from hanoi.scene.painting import Drawing, paint_on
from hanoi.scene.picture import Picture
from hanoi.scene.theme import THEMES, Theme
from hanoi.text.captions import Caption
from hanoi.text.language import tr

OnScreen = tuple[Picture, Caption]
"""The window's own picture, with its role labels and outlines."""


def _board(painter: QPainter, box: QRectF, board: BoardSnapshot, theme: Theme, shown: OnScreen | None) -> None:
    last_move, step, _ = board.timeline.arrival(board.step)
    picture, caption = shown or (picture_at(board, step), caption_at(board, step, last_move))
    Stage(board, picture, theme).paint(painter, box, picture, caption, board.step)


def _map(painter: QPainter, box: QRectF, board: BoardSnapshot, theme: Theme) -> None:
    timeline, puzzle, px = board.timeline, board.timeline.puzzle, min(box.width(), box.height()) / 32
    lens = Lens((0, 0, box.width(), box.height()), puzzle.discs)
    paint_map(
        painter, lens, puzzle, lens.trace(Timeline.of(puzzle)) if board.may_show(Secret.WAY_AHEAD) else [], theme, px
    )
    here = spot(timeline.step(board.step).position)
    paint_progress(painter, lens, lens.trace(timeline), board.step, here, theme, px)


def drawing(request: Request, shown: OnScreen | None = None) -> Drawing:
    board, theme, box = (
        request.work.board._replace(step=request.first),
        THEMES[request.theme],
        QRectF(0, 0, *request.size),
    )
    if request.view == "map" and (reason := why_no_map(board.timeline.puzzle)):
        raise Problem("{cause}", cause=reason)
    if request.view == "growth" and (reason := why_no_counts(board.timeline.puzzle)):
        raise Problem("{cause}", cause=reason)

    def draw(painter: QPainter) -> None:
        px = min(box.width(), box.height()) / 26
        if request.view == "board":
            _board(painter, box, board, theme, shown)
            return
        painter.fillRect(box, theme.card)
        if request.view == "map":
            _map(painter, box, board, theme)
        else:
            paint_growth(painter, box.adjusted(px, px, -px, -px), board.timeline.puzzle, board.logarithmic, theme, px)

    return draw


@contextmanager
def still(request: Request, open_studio: OpenCamera, shown: OnScreen | None = None) -> Iterator[Drawing]:
    if request.beside:
        with open_studio(request) as camera:
            yield camera.paint
    else:
        yield drawing(request, shown)


def as_image(size: tuple[int, int], draw: Drawing) -> QImage:
    image = QImage(*size, QImage.Format.Format_RGB32)
    paint_on(image, draw)
    return image


def encoded(request: Request, draw: Drawing) -> bytes:
    """Made in memory, because Qt's writers keep quiet about a full disk."""
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    if request.ending == ".png":
        QImageWriter(buffer, b"png").write(as_image(request.size, draw))
    else:
        # The views need clipping, which SVG Tiny lacks.
        svg = QSvgGenerator(QSvgGenerator.SvgVersion.Svg11 if request.beside else QSvgGenerator.SvgVersion.SvgTiny12)
        svg.setOutputDevice(buffer)
        svg.setResolution(96)
        svg.setSize(QSize(*request.size))
        svg.setViewBox(QRect(0, 0, *request.size))
        svg.setTitle(tr("Hanoi Classroom"))
        svg.setDescription("")
        paint_on(svg, draw)
    return bytes(buffer.data().data())
