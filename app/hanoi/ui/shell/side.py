"""The side of the window: the tabs, the step counter that is always in sight, and the open panel."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from hanoi.core.phrase import Phrase
from hanoi.core.rules.base import Offer
from hanoi.core.teach.hiding import Secret
from hanoi.core.teach.panels import OVERVIEW, PANELS, TABS, parts_of_view
from hanoi.state.board.board import Board
from hanoi.text.language import say
from hanoi.ui.commands.actions import Actions
from hanoi.ui.panels.base.panel import Panel
from hanoi.ui.panels.counter import CounterCard
from hanoi.ui.widgets.buttons import IconButton, Tab, action_button, text_button
from hanoi.ui.widgets.look import Look
from hanoi.ui.widgets.on_demand import OnDemand
from hanoi.ui.widgets.scrolling import scroll_area
from hanoi.ui.widgets.tab_order import join_tab_order
from hanoi.ui.widgets.view import View

_REVEALS = {
    "count": Phrase("Reveal the fewest moves"),
    "formula": Phrase("Reveal the formula"),
    "pegs": Phrase("Reveal the other counts"),
}


class Side(View):
    def __init__(
        self,
        board: Board,
        look: Look,
        actions: Actions,
        load_panel: Callable[[str], Panel],
        result: OnDemand,
        review: OnDemand,
    ) -> None:
        super().__init__(board, look)
        self._load_panel, self._result, self._review = load_panel, result, review
        self._column, self._head, self._strip = QVBoxLayout(self), QHBoxLayout(), QWidget()
        tabs = QHBoxLayout(self._strip)
        tabs.setSpacing(0)
        tabs.setContentsMargins(0, 0, 0, 0)
        self._tabs = {name: Tab(look, say(TABS[name]), f"{name}Tab") for name in TABS}
        for name, tab in self._tabs.items():
            tab.clicked.connect(partial(self._open, name))
            tabs.addWidget(tab)
        tabs.addWidget(IconButton(look, "views", "bare", actions["views"]))
        self._counter = CounterCard(board, look)
        self._chooser = text_button("", "viewButton", "side")
        self._chooser.clicked.connect(actions["views"].trigger)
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
        self._column.addWidget(OnDemand(look, lambda: board.feedback.predicting, self._prediction_card, board.changed))
        self._column.addWidget(OnDemand(look, self._has_parts, self._part_switch, board.changed))
        self._column.addWidget(self._standard)
        self._column.addWidget(self._reveal)
        self._holder = QWidget()
        self._shelf = QVBoxLayout(self._holder)
        self._shelf.setContentsMargins(0, 0, 0, 0)
        self._shelf.addWidget(review)
        self._shelf.addWidget(result)
        self._column.addWidget(scroll_area(self._holder), 1)
        self._panels: dict[str, Panel] = {}
        self._panel(OVERVIEW)

    def _prediction_card(self) -> QWidget:
        from hanoi.ui.panels.prediction import PredictionCard

        return PredictionCard(self.board, self.look)

    def _open(self, name: str, _checked: bool = False) -> None:
        self.board.open_panel(name)
        self.refresh()

    def _has_parts(self) -> bool:
        return len(parts_of_view(self.board.panel)) > 1

    def _part_switch(self) -> QWidget:
        from hanoi.ui.panels.part_switch import PartSwitch

        return PartSwitch(self.board, self.look)

    def _panel(self, name: str) -> Panel:
        """Panels do no work while hidden."""
        if name not in self._panels:
            self._panels[name] = self._load_panel(name)
            self._shelf.addWidget(self._panels[name])
            if name != OVERVIEW:
                join_tab_order(self._holder, self._panels[name])
        return self._panels[name]

    def restyle(self) -> None:
        px = self.look.px
        self._column.setContentsMargins(0, px(2), px(16), self.look.margin(12))
        self._column.setSpacing(self.look.margin(8))
        self._strip.setFixedWidth(px(340))
        self.refresh()

    def refresh(self) -> None:
        px, name, length = (
            self.look.px,
            self.board.panel,
            self.model.number if not self.board.may_show(Secret.MINIMUM) else self.model.timeline.length,
        )
        opened, has_result = self._panel(name), bool(self._result.is_needed())
        for panel in sorted(self._panels.values(), key=lambda panel: panel is opened):
            panel.setVisible(panel is opened and not has_result)
        for tab_name, tab in self._tabs.items():
            tab.setChecked(tab_name == PANELS[name].tab)
        has_other_card = has_result or self.board.feedback.predicting or self._review.is_needed()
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
        opened.setMinimumHeight(px(opened.least_height()))
        self._counter.setFixedHeight(
            px(124 if roomy else 88 if length > 10**20 else 70 if length > 10**6 or strayed else 62)
        )
        self.setFixedWidth(min(px(opened.wanted_width()), round(self.window().width() * 0.52)))
