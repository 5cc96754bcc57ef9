"""The stage as a drawing, for a preview or a slide."""

from PySide6.QtCore import QPoint, QSize, Qt
from PySide6.QtGui import QPainter, QPicture
from PySide6.QtWidgets import QGraphicsView

from hanoi.core.teach.work import Work
from hanoi.scene.syntax import coloured
from hanoi.scene.theme import Theme
from hanoi.scene.typeset import Span, draw_text
from hanoi.state.classroom import Classroom
from hanoi.state.open_lesson import OpenLesson
from hanoi.state.storage.preferences import Preferences
from hanoi.ui.board.board_view import BoardView
from hanoi.ui.shell.offscreen import get_ready_to_draw, show_off_screen
from hanoi.ui.shell.panel_loader import load_panel
from hanoi.ui.stage.regions import Regions
from hanoi.ui.stage.stage_page import PageParts, StagePage
from hanoi.ui.widgets.look import Look
from hanoi.ui.widgets.painted import Painted

STAGE_SIZE = 1280, 720


class _PageCode(Painted):
    """In the window, a page with a program opens the program screen instead."""

    def __init__(self, pages: OpenLesson, look: Look) -> None:
        super().__init__(look)
        self._pages = pages

    def paint(self, painter: QPainter) -> None:
        theme, spans = self.look.theme, list[Span]()
        lines = coloured(self._pages.page.program.rstrip() if self._pages.page else "", "python", theme)
        for number, line in enumerate(lines, 1):
            spans += [Span(("\n" if number > 1 else "") + f"{number:2}  ", ink=theme.soft_ink, code=True), *line]
        draw_text(painter, self.paint_card(painter), tuple(spans), self.look.px(30), theme.ink, wrap=True)


class OffscreenStage(StagePage):
    """It has a classroom of its own, is on no display, and has no controls and no ink. Close it afterwards."""

    def __init__(self, work: Work, theme: Theme) -> None:
        classroom, preferences, look = Classroom(work), Preferences(), Look()
        look.theme, look.presenting = theme, True
        look.fit_window(QSize(*STAGE_SIZE), "normal")
        board = BoardView(classroom.board, look, lambda: classroom.picture(reduced_motion=True))
        board.setCacheMode(QGraphicsView.CacheModeFlag.CacheNone)
        super().__init__(
            classroom, look, PageParts(board, lambda name, own: load_panel(name, classroom, preferences, own))
        )
        self._code = _PageCode(classroom.pages, look)
        self._code.setParent(self)
        for part in (look, preferences, classroom):
            part.setParent(self)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setFixedSize(*STAGE_SIZE)
        show_off_screen(self, look)

    def place(self, regions: Regions) -> None:
        has_code = bool((page := self.classroom.pages.page) and page.program)
        super().place(regions)
        self._code.setGeometry((regions.board | regions.captions).adjusted(self.look.px(40), 0, -self.look.px(40), 0))
        self._code.setVisible(has_code)
        for covered in (self._board, self._captions, self._counter) if has_code else ():
            covered.hide()

    def draw_on(self, painter: QPainter, width: float) -> None:
        get_ready_to_draw(self)
        # Rendered straight into a PDF, a widget becomes pixels.
        recording = QPicture()
        with QPainter(recording) as recorder:
            self.render(recorder, QPoint())
        scale = width / self.width() * recording.logicalDpiX() / painter.device().logicalDpiX()
        painter.save()
        painter.scale(scale, scale)
        painter.drawPicture(0, 0, recording)
        painter.restore()
