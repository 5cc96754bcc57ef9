"""The side of the window: the tabs, the step counter that is always in sight, and the open panel."""

from functools import partial
from pkgutil import resolve_name
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QMenu, QSizePolicy, QVBoxLayout, QWidget

from hanoi.core.phrase import Phrase
from hanoi.core.teach.panels import PANEL_TABS, TABS
from hanoi.state.classroom import Game
from hanoi.text.language import say
from hanoi.ui.commands.actions import Actions
from hanoi.ui.panels.base.panel import Panel
from hanoi.ui.panels.counter import CounterCard
from hanoi.ui.widgets.buttons import Tab, action_button
from hanoi.ui.widgets.choices import MenuButton, choice_menu, drop_down
from hanoi.ui.widgets.look import Look
from hanoi.ui.widgets.on_demand import OnDemand
from hanoi.ui.widgets.view import View


class _Entry(NamedTuple):
    title: Phrase
    source: str
    """Its module and class in `panels`, loaded when first opened."""


_TAB_TITLES = {
    "numbers": Phrase("Numbers"),
    "recursion": Phrase("Recursion"),
    "moves": Phrase("Moves"),
    "map": Phrase("Map"),
}
_REVEALS = {
    "count": Phrase("Reveal the fewest moves"),
    "formula": Phrase("Reveal the formula"),
    "pegs": Phrase("Reveal the other counts"),
}
_PANELS = {
    "numbers": _Entry(Phrase("Overview"), "cards:Cards"),
    "recurrence": _Entry(Phrase("The proof"), "recurrence:RecurrencePanel"),
    "tally": _Entry(Phrase("Moves per disc"), "tally:TallyPanel"),
    "growth": _Entry(Phrase("Growth"), "growth:GrowthPanel"),
    "table": _Entry(Phrase("Table"), "minimums:TablePanel"),
    "calculator": _Entry(Phrase("Calculator"), "calculator:CalculatorPanel"),
    "parking": _Entry(Phrase("Parking discs"), "parking:ParkingPanel"),
    "legend": _Entry(Phrase("The legend"), "legend:LegendPanel"),
    "results": _Entry(Phrase("Class results"), "results:ResultsPanel"),
    "recursion": _Entry(Phrase("Code and calls"), "calls:CodePanel"),
    "tree": _Entry(Phrase("Call tree"), "tree:TreePanel"),
    "stack": _Entry(Phrase("Task stack"), "stack:StackPanel"),
    "alternating": _Entry(Phrase("Alternating rule"), "alternating:AlternatingPanel"),
    "data": _Entry(Phrase("As data"), "data:DataPanel"),
    "moves": _Entry(Phrase("Moves"), "moves:MovesPanel"),
    "check": _Entry(Phrase("Program"), "check:CheckPanel"),
    "map": _Entry(Phrase("Map"), "map:MapPanel"),
}


class Side(View):
    def __init__(self, game: Game, look: Look, actions: Actions) -> None:
        super().__init__(game, look)
        self._column, self._head, self._strip = QVBoxLayout(self), QHBoxLayout(), QWidget()
        tabs = QHBoxLayout(self._strip)
        tabs.setSpacing(0)
        tabs.setContentsMargins(0, 0, 0, 0)
        self._tabs = {name: Tab(look, say(_TAB_TITLES[name]), f"{name}Tab", len(TABS[name]) > 1) for name in TABS}
        for name, tab in self._tabs.items():
            tab.clicked.connect(partial(self._on_tab, name))
            tabs.addWidget(tab)
        self._counter = CounterCard(game, look)
        self._chooser = MenuButton("viewButton", self._views_menu, "side")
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
        self._column.addWidget(OnDemand(game, look, lambda: game.coach.predicting, "panels.prediction:PredictionCard"))
        self._column.addWidget(self._standard)
        self._column.addWidget(self._reveal)
        self._panels: dict[str, Panel] = {}
        self._panel("numbers")

    def _on_tab(self, name: str, _checked: bool = False) -> None:
        if name == PANEL_TABS[self.game.panel] and len(TABS[name]) > 1:
            drop_down(self._views_menu(), self._tabs[name])
            self.refresh()
        else:
            self.game.open_panel(name)

    def _views_menu(self) -> QMenu:
        titles = {name: say(_PANELS[name].title) for name in TABS[PANEL_TABS[self.game.panel]]}
        return choice_menu(self, titles, self.game.panel, self.game.open_panel)

    def _panel(self, name: str) -> Panel:
        """Panels do no work while hidden."""
        if name not in self._panels:
            self._panels[name] = resolve_name(f"hanoi.ui.panels.{_PANELS[name].source}")(self.game, self.look)
            self._panels[name].setAccessibleName(say(_PANELS[name].title))
            self._column.addWidget(self._panels[name], 1)
        return self._panels[name]

    def restyle(self) -> None:
        px = self.look.px
        self._column.setContentsMargins(0, px(2), px(16), px(12))
        self._column.setSpacing(px(8))
        self._strip.setFixedWidth(px(340))
        self.refresh()

    def refresh(self) -> None:
        px, name, length = (
            self.look.px,
            self.game.panel,
            self.model.number if "count" in self.game.hidden else self.model.timeline.length,
        )
        opened = self._panel(name)
        for panel in sorted(self._panels.values(), key=lambda panel: panel is opened):
            panel.setVisible(panel is opened)
        for tab_name, tab in self._tabs.items():
            tab.setChecked(tab_name == PANEL_TABS[name])
        predicting = self.game.coach.predicting
        strayed = self.model.timeline.parting is not None and "count" not in self.game.hidden
        answer = self.game.to_reveal if name == "numbers" or opened.is_veiled() else ""
        self._reveal.setVisible(bool(answer))
        self._reveal.setText(say(_REVEALS[answer]) if answer else "")
        self._standard.setVisible(strayed and not (answer or predicting) and name in ("numbers", "moves", "parking"))
        self._chooser.setVisible(name not in ("numbers", "moves") and len(TABS[PANEL_TABS[name]]) > 1)
        self._chooser.setText(say(_PANELS[name].title))
        # The other rules have longer formulas, and a row more to compare with.
        roomy = name == "numbers" and self.model.puzzle.rules.most_pegs > 3 and not (predicting or strayed or answer)
        self._counter.setFixedHeight(px(124 if roomy else 88 if length > 10**20 else 70 if length > 10**6 else 62))
        self.setFixedWidth(min(px(opened.wanted_width()), round(self.window().width() * 0.52)))
