"""The side of the window: the tabs, the step counter that is always in sight, and the open panel."""

from collections.abc import Callable

from PySide6.QtWidgets import QButtonGroup, QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from hanoi.core.phrase import Phrase
from hanoi.text.language import say
from hanoi.ui.actions import Actions
from hanoi.ui.buttons import Tab, action_button
from hanoi.ui.game import Game
from hanoi.ui.look import Look
from hanoi.ui.panels.cards import ComparisonCard, CounterCard, FormulaCard
from hanoi.ui.panels.moves import MovesPanel
from hanoi.ui.panels.prediction import PredictionCard
from hanoi.ui.view import View


class _Cards(View):
    def __init__(self, game: Game, look: Look) -> None:
        super().__init__(game, look)
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.addWidget(FormulaCard(game, look), 17)
        self._column.addWidget(ComparisonCard(game, look), 18)

    def restyle(self) -> None:
        self._column.setSpacing(self.look.px(10))

    def refresh(self) -> None:
        """The cards look after themselves."""


PANELS: dict[str, tuple[Phrase, Callable[[Game, Look], QWidget]]] = {
    "numbers": (Phrase("Numbers"), _Cards),
    "moves": (Phrase("Moves"), MovesPanel),
}


class Side(View):
    def __init__(self, game: Game, look: Look, actions: Actions) -> None:
        super().__init__(game, look)
        self._column, tabs, self._tabs = QVBoxLayout(self), QHBoxLayout(), QButtonGroup(self)
        tabs.setSpacing(0)
        for name, (title, _) in PANELS.items():
            tab = Tab(look, say(title), f"{name}Tab")
            tab.clicked.connect(lambda _checked=False, name=name: game.open_panel(name))
            self._tabs.addButton(tab, len(self._tabs.buttons()))
            tabs.addWidget(tab)
        self._counter, self._score = CounterCard(game, look), PredictionCard(game, look)
        self._standard = action_button(actions["standard"])
        self._standard.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._column.addLayout(tabs)
        for widget in (self._counter, self._score, self._standard):
            self._column.addWidget(widget)
        self._panels: dict[str, QWidget] = {}
        self._panel("numbers")

    def _panel(self, name: str) -> QWidget:
        """Panels are built when first opened, and do no work while hidden."""
        if name not in self._panels:
            self._panels[name] = PANELS[name][1](self.game, self.look)
            self._column.addWidget(self._panels[name], 1)
        return self._panels[name]

    def restyle(self) -> None:
        px = self.look.px
        self._column.setContentsMargins(0, px(4), px(16), px(12))
        self._column.setSpacing(px(10))
        self.refresh()

    def refresh(self) -> None:
        px, name = self.look.px, self.game.panel
        opened = self._panel(name)
        for panel in sorted(self._panels.values(), key=lambda panel: panel is opened):
            panel.setVisible(panel is opened)
        self._tabs.button(list(PANELS).index(name)).setChecked(True)
        predicting, strayed = self.game.coach.predicting, self.model.timeline.parting is not None
        self._score.setVisible(predicting)
        self._standard.setVisible(strayed)
        roomy = name == "numbers" and not (predicting or strayed)
        self._counter.setFixedHeight(px(124 if roomy else 88 if self.model.timeline.length > 10**20 else 70))
        self.setFixedWidth(px(356))
