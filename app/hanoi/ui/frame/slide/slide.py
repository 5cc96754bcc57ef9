"""What the class sees, without any controls: the page's words, the counter, the board and the view."""

from PySide6.QtCore import QEvent, QRect
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from hanoi.state.classroom import Classroom
from hanoi.state.slide_contents import SlideContents
from hanoi.state.storage.preferences import Preferences
from hanoi.text.language import tr
from hanoi.ui.frame.board_pane import BoardPane, BoardSource
from hanoi.ui.frame.cards import TreeUnderBoard
from hanoi.ui.frame.commands import Actions
from hanoi.ui.frame.page_picture import PagePicture
from hanoi.ui.frame.slide.regions import Regions, ViewWidths, lay_out, words_over_body, words_without_tower
from hanoi.ui.frame.slide.view import SlideView
from hanoi.ui.frame.slide.words import SlideWords
from hanoi.ui.panels.counter import LargeCounter
from hanoi.ui.widgets.look import Look
from hanoi.ui.widgets.painted import Painted


class Slide(Painted):
    def __init__(
        self,
        classroom: Classroom,
        contents: SlideContents,
        preferences: Preferences,
        look: Look,
        actions: Actions | None,
        body: QWidget | None = None,
    ) -> None:
        """With no `actions` it is only a picture. A `body` takes the place of the board and the view."""
        super().__init__(look, "stage", tr("Stage"))
        self.classroom, self.contents = classroom, contents
        self._caption_scale = 1.0
        self.body, self._has_body = body or QWidget(), body is not None
        self._arranged_for: object = None
        self.pane = BoardPane(BoardSource.of(classroom, preferences), look, lambda: self._caption_scale)
        tree = TreeUnderBoard(
            classroom.board, look, self.pane, lambda: contents.shows_panel and not classroom.pages.lesson
        )
        tree.follow(contents.changed)
        self.pane.column.addWidget(tree, 1)
        self._words = SlideWords(classroom, look)
        self._picture = PagePicture(lambda: classroom.pages.page, look, classroom.pages.changed)
        self.counter = LargeCounter(
            classroom.board, look, lambda: contents.counts_moves, lambda: contents.shows_minimum
        )
        self.counter.follow(contents.changed, classroom.pages.changed)
        self._view = SlideView(classroom, contents, preferences, look, actions)
        for widget in (self._words, self.counter, self.pane.captions, self.pane, self._view, self._picture, self.body):
            widget.setParent(self)
        self.follow(classroom.changed, contents.changed)

    def shows_body(self) -> bool:
        return self._has_body

    def is_timed(self) -> bool:
        """Whether to leave room for a timer."""
        return False

    def room(self) -> QRect:
        return self.rect().adjusted(0, 0, 0, -self.look.margin(20))

    def place(self, regions: Regions) -> None:
        self._caption_scale = regions.caption_scale
        for line in self.pane.lines:
            line.restyle()
            line.update()
        if not regions.view.isNull():
            self._view.fit(regions.view.size())
        for widget, box in (
            (self._words, regions.words),
            (self.counter, regions.counter),
            (self.pane.captions, regions.captions),
            (self.pane, regions.board),
            (self._view, regions.view),
            (self.body, regions.body),
            (self._picture, regions.picture),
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
        page, panel, room = self.classroom.pages.page, self.classroom.board.panel, self.room()
        widths, is_timed = self._view.widths() if self.contents.shows_view else None, self.is_timed()
        if (
            state := (self.size(), room, page, self.classroom.player.predicting, panel, widths, is_timed)
        ) != self._arranged_for:
            self._arranged_for = state
            self.place(self._regions(room, widths, is_timed))

    def _regions(self, room: QRect, widths: ViewWidths | None, is_timed: bool) -> Regions:
        page, look, words_height = self.classroom.pages.page, self.look, self._words.needed_height
        if self.shows_body():
            return words_over_body(room, look, words_height, is_timed)
        if page is None or page.has_tower:
            return lay_out(room, look, words_height if page else None, widths, is_timed)
        if widths and self.classroom.board.panel == "recurrence" and not page.picture:
            regions = words_over_body(room, look, words_height, is_timed)
        else:
            beside = room.width() if page.picture else widths[0] if widths else 0
            regions = words_without_tower(room, look, words_height, beside, is_timed)
        if page.picture:
            return regions._replace(picture=regions.body, body=QRect())
        return regions._replace(view=regions.body, body=QRect())
