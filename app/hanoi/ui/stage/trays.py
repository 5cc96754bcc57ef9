"""What the bar's buttons bring up over it: the timer's choices, and the puzzle's settings."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import QWidget

from hanoi.state.stage.timer import Timer
from hanoi.text.language import tr
from hanoi.ui.board.puzzle_controls import PuzzleControls
from hanoi.ui.stage.pills import Divider, Pill, PillButton
from hanoi.ui.widgets.buttons import close_button
from hanoi.ui.widgets.disabled import disable_for
from hanoi.ui.widgets.look import Look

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


def puzzle_tray(controls: PuzzleControls, look: Look, close: Callable[[], None]) -> Pill:
    closer = close_button(look, "closeTray", tr("Close"), close)
    tray = Pill(look, "puzzleTray", tr("Discs and pegs"), controls, closer)
    tray.row.insertSpacing(0, look.px(12))
    return tray


def show_tray(tray: QWidget, is_open: bool, foot: QPoint) -> None:
    """`foot` is the middle of its lower edge, as far as the screen allows."""
    window, was_open = tray.window(), not tray.isHidden()
    if not is_open:
        if (focused := window.focusWidget()) and tray.isAncestorOf(focused):
            window.setFocus()
        tray.hide()
        return
    tray.show()
    size = tray.sizeHint()
    left = min(max(foot.x() - size.width() // 2, 8), window.width() - size.width() - 8)
    tray.setGeometry(QRect(QPoint(left, foot.y() - size.height()), size))
    if not was_open:
        # So that Tab goes on from here. The keys keep their meaning meanwhile.
        tray.setProperty("passesKeys", True)
        tray.setFocus()
