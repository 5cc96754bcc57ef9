"""A board of its own, with a counter and perhaps a view, from which pictures and videos are drawn."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from math import ceil

from PySide6.QtCore import QRectF
from PySide6.QtGui import QCloseEvent, QPainter
from PySide6.QtWidgets import QAbstractButton, QScrollBar, QVBoxLayout, QWidget

from hanoi.core.numbers import brief
from hanoi.core.phrase import Problem
from hanoi.core.teach.hiding import Secret
from hanoi.core.teach.panels import PANELS
from hanoi.export.request import Request
from hanoi.export.strides import Stop
from hanoi.scene.picture import Picture
from hanoi.scene.theme import THEMES
from hanoi.scene.typeset import CENTRE, Span, draw_text
from hanoi.state.board.caption import caption_of
from hanoi.state.classroom import Classroom
from hanoi.state.storage.preferences import Preferences
from hanoi.text import captions
from hanoi.text.captions import Caption
from hanoi.ui.frame.board_pane import BoardPane, BoardSource
from hanoi.ui.frame.panel_host import PanelHost
from hanoi.ui.frame.render import get_ready_to_draw, render, show_off_screen
from hanoi.ui.panels.base.view import View
from hanoi.ui.widgets.look import Look

OnScreen = tuple[Picture, Caption]
"""What the window itself shows, with its hint or its disc in the air."""
_LAYOUT = 1152, 648
"""Every size is laid out as about this one, and scaled."""
_MARGIN, _LARGEST_SHARE, _ENLARGED = 14, 0.58, 1.15


class _OneLanguage(Preferences):
    def __init__(self, code: str) -> None:
        super().__init__()
        self._code = code

    def __getitem__(self, name: str) -> str:
        return self._code if name == "code" else super().__getitem__(name)


class _Counter(View):
    def paint(self, painter: QPainter) -> None:
        theme, rest = (
            self.look.theme,
            captions.after_moves_made(self.model.timeline, self.board.may_show(Secret.MINIMUM)),
        )
        text = Span(brief(self.model.number), bold=True), Span(f" {rest}", 0.8, ink=theme.soft_ink)
        draw_text(painter, QRectF(self.rect()).adjusted(14, 0, -14, -10), text, 30, theme.ink, align=CENTRE)


class Studio(QWidget):
    """It is on no display and has no controls. Close it afterwards."""

    def __init__(self, request: Request, shown: OnScreen | None = None) -> None:
        super().__init__()
        (width, height), look, preferences = request.size, Look(self), _OneLanguage(request.code)
        preferences.setParent(self)
        classroom = Classroom(request.work._replace(board=request.board), self)
        self._board, self._width, look.theme = classroom.board, width, THEMES[request.theme]
        if request.stride == "line" and PANELS[request.beside].board_look != "calls":
            # The caption alone tells of the lines.
            self._board.model.code.show("recursion")

        def caption() -> Caption:
            return classroom.caption() if classroom.pages.lesson else caption_of(classroom.board, advises=False)

        source = BoardSource(self._board, classroom.picture, caption)
        if shown and not request.beside:
            source = BoardSource(self._board, lambda: shown[0], lambda: shown[1])
        self._pane = BoardPane(source, look, lambda: 1 if request.beside else _ENLARGED)
        self._pane.column.addWidget(counter := _Counter(self._board, look))
        counter.setFixedHeight(48)
        self._pane.setParent(self)
        self._host = PanelHost(classroom, preferences, look)
        self._host.setParent(self)
        self._host.shelf.setSizeConstraint(QVBoxLayout.SizeConstraint.SetNoConstraint)
        self.panel = self._host.panel(request.beside) if request.beside else None
        scale = min(max(request.size) / _LAYOUT[0], min(request.size) / _LAYOUT[1])
        self.setFixedSize(ceil(width / scale), ceil(height / scale) + 1)
        show_off_screen(self, look)

    def closeEvent(self, event: QCloseEvent) -> None:
        self._board.settle()

    def pose(self, stop: Stop, phase: float | None = None) -> None:
        """`phase` is how far the next disc or block has flown."""
        board = self._board
        if (board.model.number, board.model.lines) != stop or (board.clock.flight and phase is None):
            board.model.seek(*stop)
        if phase is not None:
            board.clock.freeze_stride(phase)
        board.announce()

    def draw_on(self, painter: QPainter) -> None:
        board, view = self.rect(), self.rect().adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
        if self.panel and self.height() > self.width() + 1:
            view.setTop(round(self.height() * (1 - _LARGEST_SHARE)))
            board.setBottom(view.top())
        elif self.panel:
            view.setLeft(
                round(view.right() - min(self.panel.wanted_width() * _ENLARGED, self.width() * _LARGEST_SHARE))
            )
            board.setRight(view.left())
        self._pane.setGeometry(board)
        self._host.setGeometry(view)
        get_ready_to_draw(self, QAbstractButton, QScrollBar)
        render(self, painter, self._width)


@contextmanager
def open_studio(request: Request, shown: OnScreen | None = None) -> Iterator[Studio]:
    with closing(Studio(request, shown)) as studio:
        if studio.panel and (reason := studio.panel.why_not()):
            raise Problem("{cause}", cause=reason)
        yield studio
