"""The stage's commands and menu. Most are those of the teacher's screen, which it covers."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QMenu, QWidget

from hanoi.text.language import tr
from hanoi.ui.features.stage.live_slide import LiveSlide
from hanoi.ui.features.stage.second_display import SecondDisplay
from hanoi.ui.features.stage.stage import Stage, Tray
from hanoi.ui.frame.commands import Actions, Command, Need
from hanoi.ui.frame.received import Received
from hanoi.ui.frame.screen import Screen, Session


class StageScreen(Screen):
    def __init__(self, session: Session, stage: Stage, below: Screen) -> None:
        super().__init__(session)
        self._stage, self._below, self.boards = stage, below, below.boards
        self._second_display: SecondDisplay | None = None
        for part in (below, stage):
            part.changed.connect(self.changed)
        session.classroom.board.panel_opened.connect(self._bring_out_panel)
        if not below.classroom:
            below.boards[0].model.moved.connect(self._put_pen_away)

    def _put_pen_away(self) -> None:
        if self._stage.pen.is_on:
            self._stage.pen.switch(False)

    def _bring_out_panel(self) -> None:
        self._stage.contents.bring_out_panel()

    @property
    def has_notes(self) -> bool:
        return self._below.has_notes

    def commands(self) -> list[Command]:
        stage, pen, contents = self._stage, self._stage.pen, self._stage.contents
        # A screen that has nothing of its own to undo still needs the pen's keys.
        below = {
            "undo": Command("undo", tr("Undo"), pen.undo, "Ctrl+Z").needing(
                lambda: False, tr("There is nothing to undo.")
            ),
            "redo": Command("redo", tr("Redo"), pen.redo, "Ctrl+Y").needing(
                lambda: False, tr("Nothing has been undone.")
            ),
        } | {command.name: command for command in reversed(self._below.commands())}

        def shared(command: Command, run: Callable[[], None], is_usable: Callable[[], bool]) -> Command:
            """While the pen is on, undo and redo are the pen's."""
            need = Need(lambda: is_usable() if pen.is_on else command.why_not() is None, command.needs[0].reason)
            return command._replace(run=lambda: run() if pen.is_on else command.run(), needs=(need,))

        def show_notes() -> None:
            if not (self._second_display and self._second_display.reopen()):
                below["notes"].run()

        clear = Command("clearInk", tr("Clear the ink"), pen.clear, "Ctrl+Shift+D")
        of_the_board = [
            Command("puzzle", tr("Discs and pegs"), partial(stage.toggle_tray, Tray.PUZZLE)),
            Command("view", tr("Show the view"), contents.toggle_view, "Ctrl+J", lambda: contents.shows_view),
            Command("playBar", tr("Timeline and speed"), stage.toggle_play_bar, checked=lambda: stage.shows_play_bar),
        ]
        return [
            shared(below["undo"], pen.undo, lambda: pen.can_undo),
            shared(below["redo"], pen.redo, lambda: pen.can_redo),
            below["notes"]._replace(run=show_notes),
            *below.values(),
            Command("pen", tr("Pen"), lambda: pen.switch(not pen.is_on), "Ctrl+D", repeats=False),
            clear.needing(lambda: pen.ink, tr("This page has no ink.")),
            Command("timer", tr("Timer"), partial(stage.toggle_tray, Tray.TIMER), "Ctrl+T", repeats=False),
            *(of_the_board if self._below.classroom else ()),
        ]

    def build(self, actions: Actions) -> QWidget:
        menu = partial(self.menu, actions=actions)
        notices, body = self._below.notices(actions), self._below.build_for_stage(actions)
        slide = LiveSlide(self.session, self._stage, actions, notices, menu, body)
        self._second_display = SecondDisplay(self.session, self._stage, actions, slide)
        return slide

    def menu(self, parent: QWidget, actions: Actions) -> QMenu:
        """First come the things that are wanted in mid-lesson."""
        menu = actions.fill(QMenu(parent), "hint undo restart reveal - view views puzzle playBar race lessons blank -")
        whole = self._below.menu(menu, actions)
        whole.setTitle(tr("Menu"))
        menu.addMenu(whole)
        return menu

    def forward(self) -> None:
        self._below.forward()

    def back(self) -> None:
        self._below.back()

    def escape(self) -> bool:
        if self._stage.tray:
            self._stage.close_tray()
        elif self._stage.pen.is_on:
            self._stage.pen.switch(False)
        else:
            return self._below.escape()
        return True

    def press(self, event: QKeyEvent) -> bool:
        return self._below.press(event)

    def can_receive(self, data: QMimeData) -> bool:
        return self._below.can_receive(data)

    def receive(self, data: Received) -> None:
        self._below.receive(data)

    def close(self) -> None:
        """The timer runs on, since a clicker's Esc is easily pressed by mistake."""
        self.session.classroom.board.panel_opened.disconnect(self._bring_out_panel)
        self._stage.pen.switch(False)
        self._stage.close_tray()
