"""The screen with two boards."""

from functools import partial

from PySide6.QtCore import QEvent, QPoint
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QMenu, QVBoxLayout, QWidget

from hanoi.core.teach.hiding import Secret
from hanoi.text.language import tr
from hanoi.ui.features.race.bars import ComparingBar, ModeBar, RaceBar
from hanoi.ui.features.race.keyboard import press
from hanoi.ui.features.race.lane import Lane
from hanoi.ui.features.race.race import RIGHT, SIDES, SUFFIXES, Race
from hanoi.ui.features.race.scoreboard import Scoreboard
from hanoi.ui.frame.board_commands import playback_commands, puzzle_commands
from hanoi.ui.frame.commands import Actions, Command, Need, only
from hanoi.ui.frame.keys import peg_key
from hanoi.ui.frame.puzzle_controls import PuzzleControls, puzzle_tray
from hanoi.ui.frame.screen import Screen, Session
from hanoi.ui.widgets.layouts import flush
from hanoi.ui.widgets.painted import Painted
from hanoi.ui.widgets.pills import Divider, show_tray


class RaceScreen(Screen):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        board = session.classroom.board
        self.race = Race(board.model.puzzle, board.hidden, self)
        self.boards = self.race.boards
        self.race.changed.connect(self.changed)

    def commands(self) -> list[Command]:
        race, (left, right) = self.race, self.boards
        second = (each._replace(name=each.name + SUFFIXES[RIGHT], keys="") for each in puzzle_commands(right))
        # An elbow must not change the puzzle in mid-race.
        is_idle = Need(lambda: not race.is_under_way, tr("The puzzle stays the same during a race."))
        end = Command("end", tr("To the end"), self._seek_ends, "End")
        comparing = [
            Command("previous", tr("One move back"), partial(race.step, -1), "PgUp Up Left"),
            Command("forward", tr("One move forward"), partial(race.step, 1), "Right"),
            Command("start", tr("To the start"), race.restart, "Home"),
            end.needing(lambda: left.may_show(Secret.MINIMUM), tr("The answers are hidden.")),
            *only(playback_commands(right), "faster slower"),
        ]
        return [
            *(each._replace(needs=(is_idle, *each.needs)) for each in (*puzzle_commands(left), *second)),
            *(each.needing(lambda: not race.is_timed) for each in comparing),
            Command("play", tr("Play or pause"), self._go, "Space", repeats=False),
            Command("restart", tr("Start again"), race.restart, "Ctrl+R"),
        ]

    def _go(self) -> None:
        """A stray press, among four hands on one keyboard, must not end a race."""
        if not self.race.is_timed:
            self.race.toggle_play()
        elif not self.race.has_begun or all(self.race.finishes):
            self.race.count_down()

    def _seek_ends(self) -> None:
        for board in self.boards:
            board.seek_end()

    def build(self, actions: Actions) -> QWidget:
        bar = ModeBar(self.race, self.look, actions, self.finished.emit, lambda button: self.menu(button, actions))
        self._track = _Track(self.race, self.session, actions, bar)
        return self._track

    def menu(self, parent: QWidget, actions: Actions) -> QMenu:
        return actions.fill(QMenu(parent), "restart blank export sound reduced_motion language")

    def forward(self) -> None:
        if self.race.is_timed:
            self._go()
        else:
            self.race.step(1)

    def escape(self) -> bool:
        return self._track.close_tray() or super().escape()

    def press(self, event: QKeyEvent) -> bool:
        press(self.race, peg_key(event), event)
        return True

    def settle(self) -> None:
        self.race.settle()

    def close(self) -> None:
        self.race.close()


class _Track(Painted):
    def __init__(self, race: Race, session: Session, actions: Actions, top_bar: QWidget) -> None:
        super().__init__(look := session.look, "race", tr("Two boards"))
        self._race = race
        self._open_tray: int | None = None
        self._race_bar, self._play_bar = (
            RaceBar(race, look, actions),
            ComparingBar(race, look, actions, self._toggle_tray),
        )
        left, right = (Lane(race, side, look, lambda: session.is_still) for side in SIDES)
        lanes = flush(QHBoxLayout(), left, Divider(look), right)
        column = flush(QVBoxLayout(self), top_bar, Scoreboard(race, look), lanes, self._race_bar, self._play_bar)
        column.setStretchFactor(lanes, 1)
        self._trays = []
        for side, lane in enumerate((left, right)):
            lanes.setStretchFactor(lane, 1)
            controls = PuzzleControls(race.boards[side], look, actions, f"shuffle{SUFFIXES[side]}", SUFFIXES[side])
            self._trays.append(tray := puzzle_tray(controls, look, partial(self._toggle_tray, side)))
            tray.setParent(self)
            tray.hide()
        self.follow(race.changed)

    def _toggle_tray(self, side: int | None) -> None:
        self._open_tray = None if side == self._open_tray else side
        self.refresh()

    def close_tray(self) -> bool:
        """Returns whether one was open."""
        was_open = self._open_tray is not None
        self._toggle_tray(None)
        return was_open

    def event(self, event: QEvent) -> bool:
        handled = super().event(event)
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Resize) and self.isVisible():
            self.refresh()
        return handled

    def refresh(self) -> None:
        race = self._race
        if race.is_timed or race.is_playing:
            self._open_tray = None
        self._race_bar.setVisible(race.is_timed)
        self._play_bar.setVisible(not race.is_timed)
        for side, tray in enumerate(self._trays):
            show_tray(tray, side == self._open_tray, QPoint(self.width() * side, self._play_bar.y() - self.look.px(6)))
