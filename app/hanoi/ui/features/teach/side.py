"""The side of the window: the tabs, the step counter that is always in sight, and the open panel."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from hanoi.core.phrase import Phrase
from hanoi.core.rules.base import Offer
from hanoi.core.teach.hiding import Secret
from hanoi.core.teach.panels import OVERVIEW, PANELS, TABS, parts_of_view
from hanoi.state.board.board import Board
from hanoi.state.classroom import Classroom
from hanoi.state.storage.preferences import Preferences
from hanoi.text.language import say
from hanoi.ui.frame.cards import has_result, prediction_card, result_card
from hanoi.ui.frame.commands import Actions
from hanoi.ui.frame.panel_host import PanelHost
from hanoi.ui.panels.base.view import View
from hanoi.ui.panels.counter import CounterCard
from hanoi.ui.widgets.buttons import IconButton, Tab, action_button, on_click, text_button
from hanoi.ui.widgets.layouts import flush, scroll_area
from hanoi.ui.widgets.look import Look
from hanoi.ui.widgets.on_demand import OnDemand


class PartSwitch(View):
    def __init__(self, board: Board, look: Look) -> None:
        super().__init__(board, look)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        self._tabs = {
            name: Tab(look, say(entry.title), f"{name}Part")
            for name, entry in PANELS.items()
            if len(parts_of_view(name)) > 1
        }
        for name, tab in self._tabs.items():
            on_click(tab, partial(self._open, name))
            row.addWidget(tab)

    def _open(self, name: str) -> None:
        self.board.open_panel(name)
        self.refresh()

    def refresh(self) -> None:
        for name, tab in self._tabs.items():
            tab.setVisible(name in parts_of_view(self.board.panel))
            tab.setChecked(name == self.board.panel)


_REVEALS = {
    "count": Phrase("Reveal the fewest moves"),
    "formula": Phrase("Reveal the formula"),
    "pegs": Phrase("Reveal the other counts"),
}


class Side(View):
    def __init__(
        self, classroom: Classroom, preferences: Preferences, look: Look, actions: Actions, review: OnDemand
    ) -> None:
        super().__init__(board := classroom.board, look)
        self._result, self._review = result_card(classroom, look, actions, lambda: has_result(classroom)), review
        self._column, self._head, self._strip = QVBoxLayout(self), QHBoxLayout(), QWidget()
        self._tabs = {name: Tab(look, say(TABS[name]), f"{name}Tab") for name in TABS}
        tabs = (on_click(tab, partial(self._open, name)) for name, tab in self._tabs.items())
        flush(QHBoxLayout(self._strip), *tabs, IconButton(look, "views", "bare", actions["views"]))
        self._counter = CounterCard(board, look)
        self._chooser = text_button("", "viewButton", "side", actions["views"].trigger)
        self._chooser.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)
        self._standard = action_button(actions["standard"])
        self._reveal = action_button(actions["reveal"])
        for button in (self._standard, self._reveal):
            button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._head.addWidget(self._counter, 1)
        self._head.addWidget(self._chooser)
        # The tabs stay under the pointer when a panel widens the side.
        self._column.addWidget(self._strip, 0, Qt.AlignmentFlag.AlignRight)
        self._column.addLayout(self._head)
        self._column.addWidget(prediction_card(board, look))
        self._column.addWidget(OnDemand(look, self._has_parts, partial(PartSwitch, board, look), board.changed))
        self._column.addWidget(self._standard)
        self._column.addWidget(self._reveal)
        self._host = PanelHost(classroom, preferences, look, review, self._result)
        self._column.addWidget(scroll_area(self._host), 1)
        self._host.panel(OVERVIEW)

    def _open(self, name: str) -> None:
        self.board.open_panel(name)
        self.refresh()

    def _has_parts(self) -> bool:
        return len(parts_of_view(self.board.panel)) > 1

    def restyle(self) -> None:
        px = self.look.px
        self._column.setContentsMargins(0, px(2), px(16), self.look.margin(12))
        self._column.setSpacing(self.look.margin(8))
        self._strip.setFixedWidth(px(340))
        self.refresh()

    def refresh(self) -> None:
        px, name = self.look.px, self.board.panel
        length = self.model.timeline.length if self.board.may_show(Secret.MINIMUM) else self.model.number
        opened, shows_result = self._host.panel(name), bool(self._result.is_needed())
        self._host.show_panel(None if shows_result else name)
        for tab_name, tab in self._tabs.items():
            tab.setChecked(tab_name == PANELS[name].tab)
        has_other_card = shows_result or self.board.feedback.predicting or self._review.is_needed()
        strayed = self.model.timeline.parting is not None and self.board.may_show(Secret.MINIMUM)
        answer = self.board.to_reveal if name == OVERVIEW or opened.needs_reveal() else ""
        self._reveal.setVisible(bool(answer))
        self._reveal.setText(say(_REVEALS[answer]) if answer else "")
        self._standard.setVisible(strayed and not (answer or has_other_card) and PANELS[name].offers_way_back)
        self._chooser.setVisible(PANELS[name].shows_title and not self._has_parts())
        self._chooser.setText(say(PANELS[name].title))
        # Other puzzles have longer formulas, or a card or rows more.
        roomy = (
            name == OVERVIEW
            and self.model.puzzle.offers(Offer.PROOF)
            and self.model.puzzle.pegs == 3
            and not (has_other_card or strayed or answer)
        )
        roomy = roomy and not self.look.is_short
        self._counter.setFixedHeight(
            px(124 if roomy else 88 if length > 10**20 else 70 if length > 10**6 or strayed else 62)
        )
        self.setFixedWidth(min(px(opened.wanted_width()), round(self.window().width() * 0.52)))
