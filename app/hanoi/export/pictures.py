"""The board, the map or the growth plot, as pixels or as vectors."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from PySide6.QtCore import QBuffer, QRect, QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtSvg import QSvgGenerator

from hanoi.core.history.sierpinski import spot
from hanoi.core.history.timeline import Timeline
from hanoi.core.phrase import Problem
from hanoi.core.teach.hiding import Secret
from hanoi.core.teach.lesson import BoardSnapshot
from hanoi.export.request import Request
from hanoi.export.studio import OnScreen, open_studio
from hanoi.scene.growth import paint_growth, why_no_counts
from hanoi.scene.lens import Lens
from hanoi.scene.map import paint_map, paint_progress, why_no_map
from hanoi.scene.painting import Drawing, paint_on
from hanoi.scene.theme import THEMES, Theme
from hanoi.text.language import tr
from hanoi.ui.frame.render import as_image, png_of


def _map(painter: QPainter, box: QRectF, board: BoardSnapshot, theme: Theme) -> None:
    timeline, puzzle, px = board.timeline, board.timeline.puzzle, min(box.width(), box.height()) / 32
    lens = Lens((0, 0, box.width(), box.height()), puzzle.discs)
    paint_map(
        painter, lens, puzzle, lens.trace(Timeline.of(puzzle)) if board.may_show(Secret.WAY_AHEAD) else [], theme, px
    )
    here = spot(timeline.step(board.step).position)
    paint_progress(painter, lens, lens.trace(timeline), board.step, here, theme, px)


def _plot(request: Request, painter: QPainter) -> None:
    board, theme, box = (
        request.work.board._replace(step=request.first),
        THEMES[request.theme],
        QRectF(0, 0, *request.size),
    )
    px = min(box.width(), box.height()) / 26
    painter.fillRect(box, theme.card)
    if request.view == "map":
        _map(painter, box, board, theme)
    else:
        paint_growth(painter, box.adjusted(px, px, -px, -px), board.timeline.puzzle, board.logarithmic, theme, px)


@contextmanager
def still(request: Request, shown: OnScreen | None = None) -> Iterator[Drawing]:
    if request.view == "board":
        with open_studio(request, shown) as studio:
            yield studio.draw_on
    elif reason := (why_no_map if request.view == "map" else why_no_counts)(request.work.board.timeline.puzzle):
        raise Problem("{cause}", cause=reason)
    else:
        yield partial(_plot, request)


def encoded(request: Request, draw: Drawing) -> bytes:
    if request.ending == ".png":
        return png_of(as_image(request.size, draw))
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    # Widgets need clipping, which SVG Tiny lacks.
    svg = QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)
    svg.setOutputDevice(buffer)
    svg.setResolution(96)
    svg.setSize(QSize(*request.size))
    svg.setViewBox(QRect(0, 0, *request.size))
    svg.setTitle(tr("Hanoi Classroom"))
    svg.setDescription("")
    paint_on(svg, draw)
    return bytes(buffer.data().data())
