"""The stage: the page, the ink over it, the timer, and one small bar."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from hanoi.core.teach.page_kinds import PLAN
from hanoi.text.language import tr
from hanoi.ui.features.stage.bar import StageBar
from hanoi.ui.features.stage.ink_layer import InkLayer
from hanoi.ui.features.stage.stage import Stage, Tray
from hanoi.ui.features.stage.timer_widgets import TimerFace, TimerTray
from hanoi.ui.frame.bar import play_bar
from hanoi.ui.frame.cards import has_result, has_review, review_card
from hanoi.ui.frame.commands import Actions
from hanoi.ui.frame.puzzle_controls import PuzzleControls, puzzle_tray
from hanoi.ui.frame.screen import Session
from hanoi.ui.frame.slide.regions import Regions
from hanoi.ui.frame.slide.slide import Slide
from hanoi.ui.widgets.buttons import IconButton
from hanoi.ui.widgets.layouts import stacked
from hanoi.ui.widgets.on_demand import OnDemand
from hanoi.ui.widgets.pills import Pill, PillButton, show_tray


class LiveSlide(Slide):
    def __init__(
        self,
        session: Session,
        stage: Stage,
        actions: Actions,
        notices: list[QWidget],
        menu: Callable[[QWidget], QMenu],
        body: QWidget | None,
    ) -> None:
        classroom, board, look = session.classroom, session.classroom.board, session.look
        super().__init__(classroom, stage.contents, session.preferences, look, None if body else actions, body)
        self._preferences, self._stage = session.preferences, stage
        self._ink, self._timer = InkLayer(stage.pen, classroom.pages, look), TimerFace(stage.timer, look)
        timeline = OnDemand(
            look, lambda: stage.shows_play_bar and not body, partial(play_bar, board, look, actions), stage.changed
        )
        self._top, self._foot = stacked(*notices), stacked(timeline)
        self._bar = StageBar(classroom, stage, look, actions, menu)
        undo, hint = IconButton(look, "undo", "bare", actions["undo"]), PillButton.of(look, actions["hint"])
        self._helps = Pill(look, "helps", tr("Help with the puzzle"), undo, hint)
        self._sizes = Pill(look, "sizes", tr("Discs and pegs"))
        self._trays: dict[Tray, QWidget] = {Tray.TIMER: TimerTray(stage.timer, look, stage.close_tray)}
        if not body:
            self._add_controls_of_the_board(session, actions)
        controls = self._bar, self._helps, self._sizes, *self._trays.values()
        for widget in (self._foot, self._ink, self._top, self._timer, *controls):
            widget.setParent(self)
        for tray in self._trays.values():
            tray.hide()
        self._timer.refresh()
        self._ink.refresh()
        self.follow(stage.changed, stage.timer.changed)
        stage.timer.ran_out.connect(self._on_time_up)

    def _add_controls_of_the_board(self, session: Session, actions: Actions) -> None:
        classroom, look, stage = self.classroom, self.look, self._stage
        self.pane.celebrate(lambda: not session.is_still)
        self.pane.column.addWidget(review := review_card(classroom, look, self._has_review_below))
        review.follow(stage.changed)
        self._sizes.row.addWidget(PillButton.of(look, actions["puzzle"], tr("Discs")))
        self._trays[Tray.PUZZLE] = puzzle_tray(PuzzleControls(classroom.board, look, actions), look, stage.close_tray)

    def _has_review_below(self) -> bool:
        """In a lesson that shows a view, the review goes there."""
        shows_result = self.contents.shows_panel and has_result(self.classroom)
        is_in_the_view = self.classroom.pages.lesson and self.contents.shows_view
        return has_review(self.classroom, shows_result) and not is_in_the_view

    def is_timed(self) -> bool:
        return self._stage.timer.is_shown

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
        is_by_hand = (page is None or page.kind.is_by_hand or page.kind is PLAN) and not (
            stage.pen.is_on or stage.shows_play_bar
        )
        self._helps.setVisible(is_by_hand and helps.left() > bar.right() + gap)
        self._sizes.setGeometry(QRect(QPoint(look.px(20), bar.top()), self._sizes.sizeHint()))
        self._sizes.setVisible(stage.contents.invites_other_sizes and not stage.pen.is_on)
        for name, tray in self._trays.items():
            show_tray(tray, name is stage.tray, QPoint(width // 2, bar.top() - gap))
