"""Puts the desk's parts on the screen."""

from collections.abc import Callable

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QMenu, QVBoxLayout, QWidget

from hanoi.core.phrase import excerpt
from hanoi.judge.marking.mistakes import CommonMistake
from hanoi.text import marks
from hanoi.text.language import tr
from hanoi.ui.features.desk.desk import Desk
from hanoi.ui.features.desk.grid import Grid
from hanoi.ui.features.desk.mistake_list import MistakeList
from hanoi.ui.features.desk.viewing import Viewing
from hanoi.ui.features.desk.work_pane import WorkPane
from hanoi.ui.frame.bar import TitleBar
from hanoi.ui.frame.commands import Actions
from hanoi.ui.frame.screen import Session, Then
from hanoi.ui.widgets.buttons import action_button
from hanoi.ui.widgets.choices import menu_button
from hanoi.ui.widgets.fields import plain_label
from hanoi.ui.widgets.layouts import flush
from hanoi.ui.widgets.look import Look
from hanoi.ui.widgets.on_demand import OnDemand
from hanoi.ui.widgets.painted import Painted

_WIDEST_GRID = 0.48
"""As a share of the window."""


class DeskBar(TitleBar):
    def __init__(
        self, desk: Desk, viewing: Viewing, look: Look, actions: Actions, leave: Then, menu: Callable[[QWidget], QMenu]
    ) -> None:
        super().__init__(look, "desk", leave)
        self._desk, self._viewing = desk, viewing
        buttons = {name: action_button(actions[name]) for name in ("classList", "task", "hideNames", "giveBack")}
        self._hide = buttons["hideNames"]
        buttons["giveBack"].setProperty("role", "main")
        self.add(*buttons.values(), menu_button(look, menu))
        self.follow(viewing.changed)

    def refresh(self) -> None:
        desk = self._desk
        reading = tr("Reading {path}…", path=excerpt(desk.inbox.paths[0].name, 40))
        self.show_title(marks.summary(desk.book) if desk.book else "" if desk.problem else reading)
        self._hide.setText(tr("Show names") if self._viewing.hides_names else tr("Hide names"))


class DeskBody(Painted):
    def __init__(
        self, desk: Desk, viewing: Viewing, session: Session, actions: Actions, show: Callable[[CommonMistake], None]
    ) -> None:
        super().__init__(look := session.look)
        self._viewing, self._grid = viewing, Grid(viewing, look)
        self._legend = plain_label(marks.legend(), "soft", wraps=True)
        self._mistakes = MistakeList(desk, viewing, look, show)
        work = OnDemand(
            look,
            lambda: viewing.cell,
            lambda: WorkPane(desk, viewing, look, actions, lambda: session.is_still),
            viewing.changed,
        )
        flush(QVBoxLayout(left := QWidget()), self._grid, self._legend).setSpacing(look.px(6))
        self._left, self._row = left, QHBoxLayout(self)
        self._row.addWidget(left)
        self._row.addWidget(self._mistakes, 1)
        self._row.addWidget(work, 1)
        self.follow(viewing.changed)

    def restyle(self) -> None:
        px, margin = self.look.px, self.look.margin
        self._row.setContentsMargins(px(16), margin(8), px(16), margin(12))
        self._row.setSpacing(px(16))
        self.refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.refresh()

    def refresh(self) -> None:
        self._left.setFixedWidth(min(self._grid.wanted_width(), round(self.window().width() * _WIDEST_GRID)))
        self._legend.setVisible(not self.look.is_short)
        self._mistakes.setVisible(self._viewing.cell is None)
