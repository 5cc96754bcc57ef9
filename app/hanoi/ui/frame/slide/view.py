"""The page's view: the open panel with no tabs, as large as its room allows."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QSizePolicy, QVBoxLayout

from hanoi.core.teach.panels import OVERVIEW
from hanoi.state.classroom import Classroom
from hanoi.state.slide_contents import SlideContents
from hanoi.state.storage.preferences import Preferences
from hanoi.ui.frame.cards import has_result, prediction_card, result_card, review_card
from hanoi.ui.frame.commands import Actions
from hanoi.ui.frame.panel_host import PanelHost
from hanoi.ui.panels.base.view import View
from hanoi.ui.panels.numbers import ComparisonCard, FormulaCard
from hanoi.ui.widgets.buttons import action_button
from hanoi.ui.widgets.layouts import flush, scroll_area
from hanoi.ui.widgets.look import Look
from hanoi.ui.widgets.style import style_sheet

_ENLARGED, _SLIGHTLY_ENLARGED = 1.4, 1.15
_OWN_SIZES = {"results": QSize(430, 370)}
"""Panels that look well in less width than they ask for, and so can be enlarged further."""
_CARDS_SIZE = QSize(400, 170)
"""Of each card of the overview that a page shows alone."""


class SlideView(View):
    def __init__(
        self,
        classroom: Classroom,
        contents: SlideContents,
        preferences: Preferences,
        look: Look,
        actions: Actions | None,
    ) -> None:
        board, own = classroom.board, Look()
        own.enlarge(look, look.unit)
        super().__init__(board, own)
        own.setParent(self)
        self._classroom, self._contents, self._window_look, self._is_live = classroom, contents, look, bool(actions)
        self._reveal = action_button(actions["reveal"] if actions else QAction(self))
        self._reveal.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        review = review_card(classroom, own, lambda: contents.shows_review, is_tall=True)
        self._host = PanelHost(classroom, preferences, own, prediction_card(board, own), review, self._reveal)
        self._cards = {"formula": FormulaCard(board, own), "pegs": ComparisonCard(board, own)}
        for card in self._cards.values():
            card.hide()
            self._host.shelf.addWidget(card, 1)
        if actions:
            result = result_card(classroom, own, actions, self._shows_result)
            result.follow(contents.changed)
            self._host.shelf.addWidget(result, 1)
        flush(QVBoxLayout(self), scroll_area(self._host))
        self.follow(contents.changed, classroom.pages.changed)

    def _shows_result(self) -> bool:
        return self._is_live and self._contents.shows_panel and has_result(self._classroom)

    def _least_size(self) -> QSize:
        """In a window of 1280×720."""
        if cards := self._contents.cards:
            return QSize(_CARDS_SIZE.width(), _CARDS_SIZE.height() * len(cards))
        if size := _OWN_SIZES.get(self.board.panel):
            return size
        panel = self._host.panel(self.board.panel)
        return QSize(panel.wanted_width(), panel.least_height())

    def widths(self) -> tuple[int, int]:
        """The one it would like, and the least. The overview, and a view beside a task, leave room to the board."""
        page = self._classroom.pages.page
        gives_way = (page and page.kind.is_by_hand) or (self._contents.shows_panel and self.board.panel == OVERVIEW)
        px, least = self._window_look.px, self._least_size().width()
        return px(least * (_SLIGHTLY_ENLARGED if gives_way else _ENLARGED)), px(least)

    def fit(self, room: QSize) -> None:
        least, unit = self._least_size(), self._window_look.unit
        largest = min(room.width() / least.width(), room.height() / max(1, least.height()), unit * _ENLARGED)
        before = self.look.unit, self.look.is_short
        self.look.enlarge(self._window_look, max(unit, int(largest * 20 + 0.1) / 20))
        if before != (self.look.unit, self.look.is_short) or not self.styleSheet():
            self.setStyleSheet(style_sheet(self.look))

    def restyle(self) -> None:
        self._host.shelf.setSpacing(self.look.margin(8))
        self.refresh()

    def refresh(self) -> None:
        contents, px, name = self._contents, self.look.px, self.board.panel
        opened = self._host.panel(name) if contents.shows_panel and not self._shows_result() else None
        self._host.show_panel(name if opened else None)
        if opened:
            opened.show_controls(self._is_live and contents.shows_debugger)
        for answer, card in self._cards.items():
            card.setVisible(answer in contents.cards)
            card.setMinimumHeight(px(_CARDS_SIZE.height() * 0.8))
            card.setMaximumHeight(px(_CARDS_SIZE.height() * 1.3))
        # In a lesson it is forward that reveals.
        is_covered = self._is_live and opened is not None and (self.board.panel == OVERVIEW or opened.needs_reveal())
        self._reveal.setVisible(is_covered and bool(self.board.to_reveal) and not self._classroom.pages.lesson)
