"""The stage as a drawing, for a preview or a slide."""

from PySide6.QtCore import QCoreApplication, QEvent, QPoint, QSize, Qt
from PySide6.QtGui import QPainter, QPicture
from PySide6.QtWidgets import QGraphicsView, QWidget

from hanoi.core.teach.work import Work
from hanoi.scene.syntax import coloured
from hanoi.scene.theme import Theme
from hanoi.scene.typeset import Span, draw_text
from hanoi.state.classroom import Classroom
from hanoi.state.open_lesson import OpenLesson
from hanoi.state.storage.preferences import Preferences
from hanoi.ui.board.board_view import BoardView
from hanoi.ui.shell.panel_loader import load_panel
from hanoi.ui.stage.regions import Regions
from hanoi.ui.stage.stage_page import PageParts, StagePage
from hanoi.ui.widgets.look import Look
from hanoi.ui.widgets.painted import Painted
from hanoi.ui.widgets.pixel_cache import Uncached
from hanoi.ui.widgets.style import palette, style_sheet

STAGE_SIZE = 1280, 720
_LAYOUT_ROUNDS = 4
"""A change of layout inside a scroll area asks for another."""


class _PageCode(Painted):
    """In the window, a page with a program opens the program screen instead."""

    def __init__(self, pages: OpenLesson, look: Look) -> None:
        super().__init__(look)
        self._pages = pages

    def paint(self, painter: QPainter) -> None:
        theme, spans = self.look.theme, list[Span]()
        lines = coloured(self._pages.page.program.rstrip() if self._pages.page else "", "python", theme)
        for number, line in enumerate(lines, 1):
            spans += [Span("\n" * (number > 1) + f"{number:2}  ", ink=theme.soft_ink, code=True), *line]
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
        self.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.setStyleSheet(style_sheet(look))
        self.setPalette(palette(theme))
        self.setFixedSize(*STAGE_SIZE)
        self.show()

    def place(self, regions: Regions) -> None:
        has_code = bool((page := self.classroom.pages.page) and page.program)
        super().place(regions)
        self._code.setGeometry((regions.board | regions.captions).adjusted(self.look.px(40), 0, -self.look.px(40), 0))
        self._code.setVisible(has_code)
        for covered in (self._board, self._captions, self._counter) if has_code else ():
            covered.hide()

    def draw_on(self, painter: QPainter, width: float) -> None:
        for _ in range(_LAYOUT_ROUNDS):
            for controls in self.findChildren(QWidget, "traceControls"):
                controls.hide()
            QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        for widget in self.findChildren(Painted):
            widget.pixels = Uncached()
        # Rendered straight into a PDF, a widget becomes pixels.
        recording = QPicture()
        with QPainter(recording) as recorder:
            self.render(recorder, QPoint())
        scale = width / self.width() * recording.logicalDpiX() / painter.device().logicalDpiX()
        painter.save()
        painter.scale(scale, scale)
        painter.drawPicture(0, 0, recording)
        painter.restore()
