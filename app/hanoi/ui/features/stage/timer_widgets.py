"""The timer's figures, and the tray of its choices."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from hanoi.scene.shapes import fill_round, pen
from hanoi.scene.typeset import CENTRE, draw_text
from hanoi.text.amounts import clock_face
from hanoi.text.language import tr
from hanoi.ui.features.stage.timer import Timer
from hanoi.ui.widgets.buttons import PaintedButton, named
from hanoi.ui.widgets.disabled import disable_for
from hanoi.ui.widgets.look import Look
from hanoi.ui.widgets.pills import Divider, Pill, PillButton


def timer_words(timer: Timer) -> str:
    return tr("Time's up") if timer.is_over else clock_face(timer.seconds)


class TimerFace(PaintedButton):
    def __init__(self, timer: Timer, look: Look) -> None:
        super().__init__(look)
        self._timer = timer
        named(self, "timer", tr("Timer"))
        self.clicked.connect(self._on_click)
        timer.changed.connect(self.refresh)

    def _on_click(self) -> None:
        if self._timer.is_over:
            self._timer.put_away()
        else:
            self._timer.toggle_pause()

    def _is_paused(self) -> bool:
        return not (self._timer.is_running or self._timer.is_over)

    def refresh(self) -> None:
        words = timer_words(self._timer)
        self.setAccessibleDescription(tr("{time}, paused", time=words) if self._is_paused() else words)
        self.setVisible(self._timer.is_shown)
        self.update()

    def shown_state(self) -> object:
        return self.accessibleDescription(), self._timer.limit

    def paint(self, painter: QPainter, box: QRectF) -> None:
        theme, px, timer = self.look.theme, self.look.px, self._timer
        rim = pen(theme.accent, 3) if self.hasFocus() else pen(theme.rim, 1)
        fill_round(painter, box, px(14), theme.bad if timer.is_over else theme.card, rim)
        box = box.adjusted(px(12), 0, -px(12), 0)
        if timer.limit and not timer.is_over:
            for share, colour in ((1, theme.track), (timer.seconds / timer.limit, theme.accent)):
                fill_round(
                    painter, QRectF(box.left(), box.bottom() - px(10), box.width() * share, px(5)), px(2), colour
                )
            box.setBottom(box.bottom() - px(8))
        if self._is_paused():
            for left in (0, px(11)):
                bar = QRectF(box.left() + left, box.center().y() - px(11), px(7), px(22))
                fill_round(painter, bar, px(2), theme.soft_ink)
            box.setLeft(box.left() + px(22))
        ink = theme.card if timer.is_over else theme.ink
        draw_text(painter, box, timer_words(timer), px(52), ink, bold=True, align=CENTRE)


_MINUTES = (1, 2, 3, 5, 10)


class TimerTray(Pill):
    works_hidden = True

    def __init__(self, timer: Timer, look: Look, close: Callable[[], None]) -> None:
        super().__init__(look, "timerTray", tr("Timer"))
        self._timer = timer

        def add(text: str, name: str, run: Callable[[], None], closes: bool = True) -> PillButton:
            self.row.addWidget(button := PillButton(look, text, name, run))
            if closes:
                button.clicked.connect(lambda: close())
            return button

        add(tr("Count up"), "countUp", partial(timer.start, None))
        for minutes in _MINUTES:
            add(tr("{minutes} min", minutes=minutes), f"countDown{minutes}", partial(timer.start, 60 * minutes))
        self.row.addWidget(Divider(look))
        self._longer = add("+" + tr("{minutes} min", minutes=1), "addMinute", timer.add_minute, closes=False)
        self._pause = add(tr("Pause"), "pauseTimer", timer.toggle_pause)
        self._stop = add(tr("Put away"), "stopTimer", timer.put_away)
        self.follow(timer.changed)

    def refresh(self) -> None:
        timer = self._timer
        no_timer = tr("No timer is running.")
        disable_for(self._longer, tr("Only a countdown can be made longer.") if timer.limit is None else "")
        disable_for(self._pause, no_timer if timer.is_over or not timer.is_shown else "")
        self._pause.setText(tr("Go on") if self._pause.isEnabled() and not timer.is_running else tr("Pause"))
        disable_for(self._stop, "" if timer.is_shown else no_timer)
