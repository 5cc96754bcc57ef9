"""The page's view: the open panel with no tabs, as large as its room allows."""

from collections.abc import Callable

from PySide6.QtCore import QSize
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QSizePolicy, QVBoxLayout, QWidget

from hanoi.core.teach.panels import OVERVIEW
from hanoi.state.classroom import Classroom
from hanoi.ui.panels.base.panel import Panel
from hanoi.ui.panels.cards import ComparisonCard, FormulaCard
from hanoi.ui.widgets.buttons import action_button
from hanoi.ui.widgets.look import Look
from hanoi.ui.widgets.on_demand import OnDemand
from hanoi.ui.widgets.scrolling import scroll_area
from hanoi.ui.widgets.style import style_sheet
from hanoi.ui.widgets.view import View

_ENLARGED, _SLIGHTLY_ENLARGED = 1.4, 1.15
_OWN_SIZES = {"results": QSize(430, 370)}
"""Panels that look well in less width than they ask for, and so can be enlarged further."""
_CARDS_SIZE = QSize(400, 170)
"""Of each card of the overview that a page shows alone."""


class StageView(View):
    def __init__(
        self,
        classroom: Classroom,
        look: Look,
        load_panel: Callable[[str, Look], Panel],
        result: Callable[[Look], OnDemand] | None,
        reveal: QAction | None,
    ) -> None:
        board, own = classroom.board, Look()
        own.enlarge(look, look.unit)
        super().__init__(board, own)
        own.setParent(self)
        self._classroom, self._window_look, self._load_panel = classroom, look, load_panel
        self._panels: dict[str, Panel] = {}
        self._cards = {"formula": FormulaCard, "pegs": ComparisonCard}
        self._made_cards: dict[str, QWidget] = {}
        self._result = result(own) if result else OnDemand(own, lambda: False, QWidget)
        self._reveal, self._is_live = action_button(reveal or QAction(self)), reveal is not None
        self._reveal.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        holder, frame = QWidget(), QVBoxLayout(self)
        self._shelf = QVBoxLayout(holder)
        for layout in (frame, self._shelf):
            layout.setContentsMargins(0, 0, 0, 0)
        self._shelf.addWidget(OnDemand(own, lambda: board.feedback.predicting, self._prediction, board.changed))
        self._shelf.addWidget(OnDemand(own, lambda: classroom.stage.shows_review, self._review, classroom.changed))
        self._shelf.addWidget(self._reveal)
        self._shelf.addWidget(self._result, 1)
        frame.addWidget(scroll_area(holder))
        self.follow(classroom.stage.changed, classroom.pages.changed)

    def _prediction(self) -> QWidget:
        from hanoi.ui.panels.prediction import PredictionCard

        return PredictionCard(self.board, self.look)

    def _review(self) -> QWidget:
        from hanoi.ui.lesson.review_card import ReviewCard

        return ReviewCard(self.board, self.look, self._classroom.results)

    def _panel(self) -> Panel:
        if (name := self.board.panel) not in self._panels:
            self._panels[name] = self._load_panel(name, self.look)
            self._shelf.addWidget(self._panels[name], 1)
        return self._panels[name]

    def _least_size(self) -> QSize:
        """In a window of 1280×720."""
        if cards := self._classroom.stage.cards:
            return QSize(_CARDS_SIZE.width(), _CARDS_SIZE.height() * len(cards))
        if size := _OWN_SIZES.get(self.board.panel):
            return size
        return QSize(self._panel().wanted_width(), self._panel().least_height())

    def widths(self) -> tuple[int, int]:
        """The one it would like, and the least. The overview, and a view beside a task, leave room to the board."""
        page = self._classroom.pages.page
        gives_way = (page and page.kind.is_by_hand) or (
            self._classroom.stage.shows_panel and self.board.panel == OVERVIEW
        )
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
        self._shelf.setSpacing(self.look.margin(8))
        self.refresh()

    def refresh(self) -> None:
        stage, px = self._classroom.stage, self.look.px
        opened = self._panel() if stage.shows_panel and not self._result.is_needed() else None
        for panel in sorted(self._panels.values(), key=lambda panel: panel is opened):
            panel.setVisible(panel is opened)
        if opened:
            opened.setMinimumHeight(px(opened.least_height()))
            opened.show_controls(self._is_live and stage.shows_debugger)
        for name in stage.cards:
            if name not in self._made_cards:
                self._made_cards[name] = self._cards[name](self.board, self.look)
                self._shelf.addWidget(self._made_cards[name], 1)
        for name, card in self._made_cards.items():
            card.setVisible(name in stage.cards)
            card.setMinimumHeight(px(_CARDS_SIZE.height() * 0.8))
            card.setMaximumHeight(px(_CARDS_SIZE.height() * 1.3))
        # In a lesson it is forward that reveals.
        is_covered = self._is_live and opened is not None and (self.board.panel == OVERVIEW or opened.needs_reveal())
        self._reveal.setVisible(is_covered and bool(self.board.to_reveal) and not self._classroom.pages.lesson)
