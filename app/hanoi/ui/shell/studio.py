"""A board of its own with its open view beside it, drawn for an export. It is on no display and has no controls."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING

from PySide6.QtCore import QPoint, QRectF
from PySide6.QtGui import QPainter, QRegion
from PySide6.QtWidgets import QAbstractButton, QScrollBar, QVBoxLayout, QWidget

from hanoi.core.phrase import Problem
from hanoi.core.teach.panels import PANELS
from hanoi.core.teach.work import Work
from hanoi.export.stage import Stage
from hanoi.scene.theme import THEMES, Theme
from hanoi.state.board.caption import caption_of
from hanoi.state.classroom import Classroom
from hanoi.state.storage.preferences import Preferences
from hanoi.ui.panels.base.panel import Panel
from hanoi.ui.shell.offscreen import get_ready_to_draw, show_off_screen
from hanoi.ui.shell.panel_loader import load_panel
from hanoi.ui.widgets.look import Look

if TYPE_CHECKING:
    from hanoi.export.request import Request
    from hanoi.export.strides import Stop

_LAYOUT = 1152, 648
"""Every size is laid out as about this one, and scaled."""
_MARGIN, _LARGEST_SHARE, _ENLARGED = 14, 0.58, 1.15


class _OneLanguage(Preferences):
    def __init__(self, code: str) -> None:
        super().__init__()
        self._code = code

    def __getitem__(self, name: str) -> str:
        return self._code if name == "code" else super().__getitem__(name)


class Studio:
    """It draws whatever `classroom` shows, so a caller may also turn its pages. Close it afterwards."""

    def __init__(self, work: Work, size: tuple[int, int], theme: Theme, code: str = "python") -> None:
        self._holder, self._look, self._preferences = QWidget(), Look(), _OneLanguage(code)
        self.classroom = Classroom(work, self._holder)
        self._look.theme, self._is_upright = theme, size[1] > size[0]
        self._scale = min(max(size) / _LAYOUT[0], min(size) / _LAYOUT[1])
        self._box = QRectF(0, 0, size[0] / self._scale, size[1] / self._scale)
        self._stage = Stage(work.board, self.classroom.picture(), theme)
        self._panels: dict[str, Panel] = {}
        self._shelf = QVBoxLayout(self._holder)
        self._shelf.setContentsMargins(0, 0, 0, 0)
        self._shelf.setSizeConstraint(QVBoxLayout.SizeConstraint.SetNoConstraint)
        show_off_screen(self._holder, self._look)

    def close(self) -> None:
        self.classroom.board.settle()
        self._holder.hide()
        self._holder.deleteLater()

    @property
    def panel(self) -> Panel:
        if (name := self.classroom.board.panel) not in self._panels:
            self._panels[name] = load_panel(name, self.classroom, self._preferences, self._look)
            self._shelf.addWidget(self._panels[name])
        return self._panels[name]

    def pose(self, stop: Stop, phase: float | None = None) -> None:
        board = self.classroom.board
        if (board.model.number, board.model.lines) != stop or (board.clock.flight and phase is None):
            board.model.seek(*stop)
        if phase is not None:
            board.clock.freeze_stride(phase)

    def _divide(self) -> tuple[QRectF, QRectF]:
        """The room for the board and for the view."""
        board, view = QRectF(self._box), self._box.adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
        if self._is_upright:
            view.setTop(round(self._box.height() * (1 - _LARGEST_SHARE)))
            board.setBottom(view.top())
        else:
            width = min(self.panel.wanted_width() * _ENLARGED, self._box.width() * _LARGEST_SHARE)
            view.setLeft(round(view.right() - width))
            board.setRight(view.left())
        return board, view

    def _lay_out(self, view: QRectF) -> None:
        for panel in sorted(self._panels.values(), key=lambda panel: panel is self.panel):
            panel.setVisible(panel is self.panel)
        self._holder.resize(view.size().toSize())
        get_ready_to_draw(self._holder, QAbstractButton, QScrollBar)

    def paint(self, painter: QPainter) -> None:
        classroom, theme = self.classroom, self._look.theme
        self.panel.show()
        board, view = self._divide()
        self._lay_out(view)
        caption = classroom.caption() if classroom.pages.lesson else caption_of(classroom.board, advises=False)
        painter.save()
        painter.scale(self._scale, self._scale)
        painter.fillRect(self._box, theme.ground)
        self._stage.paint_narrow(painter, board, classroom.picture(), caption, classroom.board.snapshot)
        painter.translate(view.topLeft())
        self._holder.render(painter, QPoint(), QRegion(), QWidget.RenderFlag.DrawChildren)
        painter.restore()


@contextmanager
def open_studio(request: Request) -> Iterator[Studio]:
    work = request.work._replace(board=request.board)
    with closing(Studio(work, request.size, THEMES[request.theme], request.code)) as studio:
        if request.stride == "line" and PANELS[request.beside].board_look != "calls":
            # The caption alone tells of the lines.
            studio.classroom.board.model.code.show("recursion")
        if reason := studio.panel.why_not():
            raise Problem("{cause}", cause=reason)
        yield studio
