"""The stage: the page, the ink over it, the timer, and one small bar."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from hanoi.state.classroom import Classroom
from hanoi.state.stage.stage import Tray
from hanoi.state.storage.preferences import Preferences
from hanoi.text.language import tr
from hanoi.ui.board.play_bar import PlayBar
from hanoi.ui.board.puzzle_controls import PuzzleControls
from hanoi.ui.commands.actions import Actions
from hanoi.ui.stage.bar import Bar
from hanoi.ui.stage.ink_layer import InkLayer
from hanoi.ui.stage.menu import stage_menu
from hanoi.ui.stage.pills import Pill, PillButton
from hanoi.ui.stage.regions import Regions
from hanoi.ui.stage.stage_page import PageParts, StagePage, stacked
from hanoi.ui.stage.timer_face import TimerFace
from hanoi.ui.stage.trays import TimerTray, puzzle_tray, show_tray
from hanoi.ui.widgets.buttons import IconButton
from hanoi.ui.widgets.look import Look
from hanoi.ui.widgets.on_demand import OnDemand


class StageScreen(StagePage):
    def __init__(
        self,
        classroom: Classroom,
        preferences: Preferences,
        look: Look,
        actions: Actions,
        parts: PageParts,
        notices: list[QWidget],
        main_menu: Callable[[QWidget], QMenu],
    ) -> None:
        super().__init__(classroom, look, parts)
        board, stage = classroom.board, classroom.stage
        self._preferences, self._stage = preferences, stage
        self._ink, self._timer = InkLayer(stage.pen, classroom.pages, look), TimerFace(stage.timer, look)
        play_bar = OnDemand(look, lambda: stage.shows_play_bar, partial(PlayBar, board, look, actions), stage.changed)
        self._top, self._foot = stacked(*notices), stacked(play_bar)
        self._bar = Bar(classroom, look, actions, lambda bar: stage_menu(bar, actions, main_menu(bar)))
        undo, hint = IconButton(look, "undo", "bare", actions["undo"]), PillButton.of(look, actions["hint"])
        self._helps = Pill(look, "helps", tr("Help with the puzzle"), undo, hint)
        self._sizes = Pill(look, "sizes", tr("Discs and pegs"), PillButton.of(look, actions["puzzle"], tr("Discs")))
        self._trays = {
            Tray.TIMER: TimerTray(stage.timer, look, stage.close_tray),
            Tray.PUZZLE: puzzle_tray(PuzzleControls(board, look, actions), look, stage.close_tray),
        }
        for widget in (
            self._foot,
            self._ink,
            self._top,
            self._timer,
            self._bar,
            self._helps,
            self._sizes,
            *self._trays.values(),
        ):
            widget.setParent(self)
        for tray in self._trays.values():
            tray.hide()
        self._timer.refresh()
        self._ink.refresh()
        self.follow(stage.timer.changed)
        stage.timer.ran_out.connect(self._on_time_up)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """A key that the focused control did not want."""
        event.setAccepted(event.key() == Qt.Key.Key_Escape and self._stage.back_out())
        if event.isAccepted():
            self.window().setFocus()

    def _on_time_up(self) -> None:
        self.announce(tr("Time's up"))
        if self._preferences.is_on("sound"):
            QApplication.beep()

    def room(self) -> QRect:
        look = self.look
        bar = look.target + 2 * look.margin(6)
        return super().room().adjusted(0, self._top.sizeHint().height(), 0, -bar - self._foot.sizeHint().height())

    def place(self, regions: Regions) -> None:
        super().place(regions)
        room = self.room()
        self._top.setGeometry(0, 0, room.width(), room.top())
        self._foot.setGeometry(0, room.bottom() + 1, room.width(), self._foot.sizeHint().height())
        self._ink.setGeometry(self.rect())
        self._timer.setGeometry(regions.timer)

    def refresh(self) -> None:
        super().refresh()
        look, width, page, stage = self.look, self.width(), self.classroom.pages.page, self._stage
        size, gap = self._bar.sizeHint(), look.px(8)
        left = min((width - size.width() + self._bar.extra_width()) // 2, width - size.width() - gap)
        bar = QRect(QPoint(left, self.height() - size.height() - look.margin(12)), size)
        self._bar.setGeometry(bar)
        helps = QRect(bar.topLeft(), self._helps.sizeHint())
        helps.moveRight(width - look.px(20))
        self._helps.setGeometry(helps)
        is_by_hand = (page is None or page.kind.is_by_hand) and not (stage.pen.is_on or stage.shows_play_bar)
        self._helps.setVisible(is_by_hand and helps.left() > bar.right() + gap)
        self._sizes.setGeometry(QRect(QPoint(look.px(20), bar.top()), self._sizes.sizeHint()))
        self._sizes.setVisible(stage.invites_other_sizes and not stage.pen.is_on)
        for name, tray in self._trays.items():
            show_tray(tray, name is stage.tray, QPoint(width // 2, bar.top() - gap))
