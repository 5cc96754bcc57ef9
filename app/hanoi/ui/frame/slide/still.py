"""A slide as a drawing, for the editor's preview or a PDF."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QPainter

from hanoi.core.teach.assignment import first_code
from hanoi.core.teach.work import Work
from hanoi.scene.syntax import coloured
from hanoi.scene.theme import Theme
from hanoi.scene.typeset import Span, draw_text
from hanoi.state.classroom import Classroom
from hanoi.state.open_lesson import OpenLesson
from hanoi.state.slide_contents import SlideContents
from hanoi.state.storage.preferences import Preferences
from hanoi.ui.frame.render import get_ready_to_draw, render, show_off_screen
from hanoi.ui.frame.slide.slide import Slide
from hanoi.ui.widgets.look import Look
from hanoi.ui.widgets.painted import Painted

SLIDE_SIZE = 1280, 720


class _PageCode(Painted):
    """In the window, a page with a program has the workbench here."""

    def __init__(self, pages: OpenLesson, look: Look) -> None:
        super().__init__(look)
        self._pages = pages

    def paint(self, painter: QPainter) -> None:
        theme, spans = self.look.theme, list[Span]()
        lines = coloured(first_code(self._pages.page).rstrip() if self._pages.page else "", "python", theme)
        for number, line in enumerate(lines, 1):
            spans += [Span(("\n" if number > 1 else "") + f"{number:2}  ", ink=theme.soft_ink, code=True), *line]
        draw_text(painter, self.paint_card(painter), tuple(spans), self.look.px(30), theme.ink, wrap=True)


class StillSlide(Slide):
    """It has a classroom of its own, is on no display, and has no controls and no ink. Close it afterwards."""

    def __init__(self, work: Work, theme: Theme) -> None:
        classroom, preferences, look = Classroom(work), Preferences(), Look()
        look.theme, look.presenting = theme, True
        look.fit_window(QSize(*SLIDE_SIZE))
        contents = SlideContents(classroom.board, classroom.pages, classroom)
        super().__init__(classroom, contents, preferences, look, None, _PageCode(classroom.pages, look))
        for part in (look, preferences, classroom):
            part.setParent(self)
        self.setFixedSize(*SLIDE_SIZE)
        show_off_screen(self, look)

    def shows_body(self) -> bool:
        return bool((page := self.classroom.pages.page) and page.program)

    def draw_on(self, painter: QPainter, width: float) -> None:
        get_ready_to_draw(self)
        render(self, painter, width)
