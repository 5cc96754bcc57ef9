"""A lesson as a PDF with a page for each press of the clicker, for a room without the app."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QCoreApplication, QMarginsF, QSizeF
from PySide6.QtGui import QPagedPaintDevice, QPageLayout, QPageSize, QPainter

from hanoi.core.slices import Slices
from hanoi.core.teach.lesson import Lesson
from hanoi.core.teach.work import Work
from hanoi.export.pdf import pdf_of
from hanoi.export.request import MOST_SLIDES, Request, too_many_slides
from hanoi.export.worksheets import title_of
from hanoi.scene.theme import THEMES
from hanoi.state.classroom import Classroom
from hanoi.ui.frame.slide.still import StillSlide

_INCHES = QSizeF(40 / 3, 7.5)


def _shown(classroom: Classroom) -> object:
    board, player = classroom.board, classroom.player
    return classroom.pages.index, board.snapshot, player.uncovered, player.reply, player.pending_move, player.page


def _presses(classroom: Classroom) -> Iterator[None]:
    """Stops before each press, until one changes nothing."""
    before = None
    while True:
        while classroom.jobs.running:
            QCoreApplication.processEvents()
        if before == (before := _shown(classroom)):
            return
        yield
        classroom.player.forward()
        if classroom.board.clock.playing:
            # A second press goes to the end of what is being played.
            classroom.player.forward()
        classroom.board.settle()


def _draw(request: Request, lesson: Lesson, device: QPagedPaintDevice) -> Slices[None]:
    stage = StillSlide(Work(lesson.pages[0].board, lesson, results=request.work.results), THEMES[request.theme])
    try:
        with QPainter(device) as painter:
            for number, _ in enumerate(_presses(stage.classroom)):
                if number == MOST_SLIDES:
                    raise too_many_slides()
                if number:
                    device.newPage()
                stage.draw_on(painter, device.width())
                yield stage.classroom.pages.index / len(lesson.pages)
    finally:
        stage.close()


def slides_of(request: Request) -> Slices[bytes]:
    assert request.work.lesson
    size = QPageSize(_INCHES, QPageSize.Unit.Inch, "", QPageSize.SizeMatchPolicy.ExactMatch)
    layout = QPageLayout(size, QPageLayout.Orientation.Portrait, QMarginsF())
    return pdf_of(layout, title_of(request), partial(_draw, request, request.work.lesson))
