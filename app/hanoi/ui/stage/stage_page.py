"""What the class sees, without any controls: the page's words, the counter, the board and the view."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QEvent, QRect
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from hanoi.state.classroom import Classroom
from hanoi.text.language import tr
from hanoi.ui.board.caption import CaptionLine
from hanoi.ui.panels.base.panel import Panel
from hanoi.ui.stage.counter import LargeCounter
from hanoi.ui.stage.regions import Regions, lay_out
from hanoi.ui.stage.view import StageView
from hanoi.ui.stage.words import StageWords
from hanoi.ui.widgets.look import Look
from hanoi.ui.widgets.on_demand import OnDemand
from hanoi.ui.widgets.painted import Painted


class PageParts(NamedTuple):
    """What the stage shows just as the first screen does."""

    board: QWidget
    load_panel: Callable[[str, Look], Panel]
    review: OnDemand | None = None
    """It goes under the board."""
    result: Callable[[Look], OnDemand] | None = None
    reveal: QAction | None = None


def stacked(*widgets: QWidget) -> QWidget:
    holder = QWidget()
    column = QVBoxLayout(holder)
    column.setContentsMargins(0, 0, 0, 0)
    column.setSpacing(0)
    for widget in widgets:
        column.addWidget(widget)
    return holder


class StagePage(Painted):
    def __init__(self, classroom: Classroom, look: Look, parts: PageParts) -> None:
        super().__init__(look, "stage", tr("Stage"))
        self.classroom, board, pages, stage = classroom, classroom.board, classroom.pages, classroom.stage
        self._caption_scale = 1.0
        self._arranged_for: object = None
        self._lines = [
            CaptionLine(board, look, classroom.caption, lambda: self._caption_scale, main) for main in (True, False)
        ]
        for line in self._lines:
            line.follow(classroom.player.changed)
        self._words = StageWords(board, pages, classroom.player, look)
        self._counter = LargeCounter(board, look, lambda: stage.counts_moves, lambda: stage.shows_minimum)
        self._counter.follow(stage.changed, pages.changed)
        self._captions, self._board = stacked(*self._lines), stacked(parts.board, *filter(None, [parts.review]))
        self._view = StageView(classroom, look, parts.load_panel, parts.result, parts.reveal)
        for widget in (self._words, self._counter, self._captions, self._board, self._view):
            widget.setParent(self)
        self.follow(classroom.changed)

    def room(self) -> QRect:
        return self.rect().adjusted(0, 0, 0, -self.look.margin(20))

    def place(self, regions: Regions) -> None:
        self._caption_scale = regions.caption_scale
        for line in self._lines:
            line.restyle()
            line.update()
        if not regions.view.isNull():
            self._view.fit(regions.view.size())
        for widget, box in (
            (self._words, regions.words),
            (self._counter, regions.counter),
            (self._captions, regions.captions),
            (self._board, regions.board),
            (self._view, regions.view),
        ):
            if not box.isNull():
                widget.setGeometry(box)
            widget.setVisible(not box.isNull())
        self._words.arrange()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.refresh()
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.refresh()

    def restyle(self) -> None:
        self._arranged_for = None
        self.refresh()

    def refresh(self) -> None:
        page, stage, room = self.classroom.pages.page, self.classroom.stage, self.room()
        widths, is_timed = self._view.widths() if stage.shows_view else None, stage.timer.is_shown
        if (state := (self.size(), room, page, self.classroom.board.panel, widths, is_timed)) != self._arranged_for:
            self._arranged_for = state
            self.place(lay_out(room, self.look, self._words.needed_height if page else None, widths, is_timed))
