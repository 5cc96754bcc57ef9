"""The stage: the page's words, the board, its view if it has one, and one small bar."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPoint, QRect, Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QMenu, QVBoxLayout, QWidget

from hanoi.state.classroom import Classroom
from hanoi.state.storage.preferences import Preferences
from hanoi.text.language import tr
from hanoi.ui.board.caption import CaptionLine
from hanoi.ui.board.play_bar import PlayBar
from hanoi.ui.commands.actions import Actions, Command
from hanoi.ui.panels.base.panel import Panel
from hanoi.ui.stage.bar import Bar
from hanoi.ui.stage.counter import LargeCounter
from hanoi.ui.stage.ink_layer import InkLayer
from hanoi.ui.stage.menu import stage_menu
from hanoi.ui.stage.pills import Pill, PillButton
from hanoi.ui.stage.regions import lay_out
from hanoi.ui.stage.timer_face import TimerFace
from hanoi.ui.stage.trays import TimerTray, puzzle_tray
from hanoi.ui.stage.view import StageView
from hanoi.ui.stage.words import StageWords
from hanoi.ui.widgets.buttons import IconButton
from hanoi.ui.widgets.look import Look
from hanoi.ui.widgets.on_demand import OnDemand
from hanoi.ui.widgets.painted import Painted


class SharedParts(NamedTuple):
    """What the stage shows just as the first screen does."""

    board: QWidget
    strips: list[QWidget]
    """Notices that go across the top."""
    review: QWidget
    result: Callable[[Look], OnDemand]
    load_panel: Callable[[str, Look], Panel]
    main_menu: Callable[[QWidget], QMenu]


def _column(*widgets: QWidget) -> QWidget:
    holder = QWidget()
    column = QVBoxLayout(holder)
    column.setContentsMargins(0, 0, 0, 0)
    column.setSpacing(0)
    for widget in widgets:
        column.addWidget(widget)
    return holder


class StageScreen(Painted):
    def __init__(
        self, classroom: Classroom, preferences: Preferences, look: Look, actions: Actions, parts: SharedParts
    ) -> None:
        super().__init__(look, "stage", tr("Stage"))
        self._classroom, self._preferences, self._stage = classroom, preferences, classroom.stage
        board, stage, pages = classroom.board, classroom.stage, classroom.pages
        actions.add(self._commands(), self)
        self._caption_scale = 1.0
        self._arranged_for: object = None
        self._lines = [
            CaptionLine(board, look, classroom.caption, lambda: self._caption_scale, main) for main in (True, False)
        ]
        for line in self._lines:
            line.follow(classroom.player.changed)
        self._words, self._counter = StageWords(board, pages, classroom.player, look), LargeCounter(board, look)
        self._captions, self._board = _column(*self._lines), parts.board
        self._view = StageView(classroom, look, actions, parts.load_panel, parts.result)
        self._ink, self._timer = InkLayer(stage.pen, pages, look), TimerFace(stage.timer, look)
        play_bar = OnDemand(look, lambda: stage.shows_play_bar, partial(PlayBar, board, look, actions), stage.changed)
        self._top, self._foot = _column(*parts.strips), _column(parts.review, play_bar)
        self._bar = Bar(
            classroom, look, actions, lambda parent: stage_menu(parent, classroom, actions, parts.main_menu(parent))
        )
        undo, hint = IconButton(look, "undo", "bare", actions["undo"]), PillButton.of(look, actions["hint"])
        self._helps = Pill(look, "helps", tr("Help with the puzzle"), undo, hint)
        self._trays = {
            "timer": TimerTray(stage.timer, look, self._close_trays),
            "puzzle": puzzle_tray(board, look, actions, self._close_trays),
        }
        under_ink = self._words, self._counter, self._captions, self._board, self._view, self._foot
        for widget in (*under_ink, self._ink, self._top, self._timer, self._bar, self._helps, *self._trays.values()):
            widget.setParent(self)
        self._close_trays()
        self._timer.refresh()
        self._ink.refresh()
        self.follow(classroom.changed, stage.timer.changed)
        stage.timer.ran_out.connect(self._on_time_up)
        stage.pen.changed.connect(self._close_trays)
        pages.turned.connect(self._close_trays)

    def _commands(self) -> list[Command]:
        stage, pen = self._stage, self._stage.pen
        return [
            Command("pen", tr("Pen"), lambda: pen.switch(not pen.is_on), ("Ctrl+D",), repeats=False),
            Command("clearInk", tr("Clear the ink"), pen.clear, ("Ctrl+Shift+D",), lambda: pen.ink),
            Command("timer", tr("Timer"), partial(self._toggle_tray, "timer"), ("Ctrl+T",), repeats=False),
            Command("puzzle", tr("Discs and pegs"), partial(self._toggle_tray, "puzzle")),
            Command("view", tr("Show the view"), stage.toggle_view, ("Ctrl+J",), checked=lambda: stage.shows_view),
            Command("playBar", tr("Timeline and speed"), stage.toggle_play_bar, checked=lambda: stage.shows_play_bar),
        ]

    def back_out(self) -> bool:
        """Esc first closes a tray, or puts the pen away. Returns whether there was one."""
        if any(tray.isVisible() for tray in self._trays.values()):
            self._close_trays()
        elif self._stage.pen.is_on:
            self._stage.pen.switch(False)
        else:
            return False
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """A key that the focused control did not want."""
        event.setAccepted(event.key() == Qt.Key.Key_Escape and self.back_out())
        if event.isAccepted():
            self.window().setFocus()

    def _close_trays(self) -> None:
        for tray in self._trays.values():
            if (focused := self.window().focusWidget()) and tray.isAncestorOf(focused):
                self.window().setFocus()
            tray.hide()

    def _toggle_tray(self, name: str) -> None:
        tray, was_open = self._trays[name], self._trays[name].isVisible()
        self._close_trays()
        if not was_open:
            tray.show()
            self._place_bars()
            # So that Tab goes on from here.
            tray.setFocus()

    def _on_time_up(self) -> None:
        self.announce(tr("Time's up"))
        if self._preferences.is_on("sound"):
            QApplication.beep()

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
        page, stage = self._classroom.pages.page, self._stage
        view_width = self._view.wanted_width() if stage.shows_view else 0
        strips = self._top.sizeHint().height(), self._foot.sizeHint().height()
        shown = page, self._classroom.board.panel, view_width, stage.timer.is_shown
        if (state := (self.size(), strips, shown)) != self._arranged_for:
            self._arranged_for = state
            self._arrange(*strips, view_width)
        self._place_bars()

    def _arrange(self, top: int, foot: int, view_width: int) -> None:
        look, width, has_words = self.look, self.width(), self._classroom.pages.page is not None
        bottom = self.height() - look.target - 2 * look.margin(6) - look.margin(20) - foot
        self._top.setGeometry(0, 0, width, top)
        self._foot.setGeometry(0, bottom, width, foot)
        self._ink.setGeometry(self.rect())
        words_height = self._words.needed_height if has_words else None
        regions = lay_out(QRect(0, top, width, bottom - top), look, words_height, view_width, self._stage.timer.is_shown)
        self._caption_scale = regions.caption_scale
        for line in self._lines:
            line.restyle()
            line.update()
        if view_width:
            self._view.fit(regions.view.size())
        self._timer.setGeometry(regions.timer)
        for widget, box in (
            (self._words, regions.words),
            (self._counter, regions.counter),
            (self._captions, regions.captions),
            (self._board, regions.board),
            (self._view, regions.view),
        ):
            if not box.isNull():
                widget.setGeometry(box)
            widget.setVisible(not box.isNull())
        self._words.arrange()

    def _place_bars(self) -> None:
        look, width, page = self.look, self.width(), self._classroom.pages.page
        size, gap = self._bar.sizeHint(), look.px(8)
        left = min((width - size.width() + self._bar.extra_width()) // 2, width - size.width() - gap)
        bar = QRect(QPoint(left, self.height() - size.height() - look.margin(12)), size)
        self._bar.setGeometry(bar)
        helps = QRect(bar.topLeft(), self._helps.sizeHint())
        helps.moveRight(width - look.px(20))
        self._helps.setGeometry(helps)
        is_by_hand = (page is None or bool(page.task)) and not (self._stage.pen.is_on or self._stage.shows_play_bar)
        self._helps.setVisible(is_by_hand and helps.left() > bar.right() + gap)
        for tray in self._trays.values():
            if tray.isVisible():
                size = tray.sizeHint()
                tray.setGeometry(QRect(QPoint((width - size.width()) // 2, bar.top() - gap - size.height()), size))
