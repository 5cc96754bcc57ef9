"""The theme and the size of things. Sizes are given for a 1280×720 window and grow with it."""

from PySide6.QtCore import QObject, QSize, Signal

from hanoi.scene.theme import LIGHT, Theme
from hanoi.text.captions import Tone

SMALLEST_TARGET = 44


class Look(QObject):
    changed = Signal()
    presenting_changed = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.theme: Theme = LIGHT
        self.unit = 1.0
        self.presenting = False

    def px(self, size: float) -> int:
        return round(size * self.unit)

    @property
    def target(self) -> int:
        return max(SMALLEST_TARGET, self.px(SMALLEST_TARGET))

    def fit_window(self, size: QSize) -> None:
        # In steps, so that dragging the window's edge restyles only now and then.
        unit = max(0.9, round(min(size.width() / 1280, size.height() / 720) * 20) / 20)
        if unit != self.unit:
            self.unit = unit
            self.changed.emit()

    def set_presenting(self, presenting: bool) -> None:
        if presenting != self.presenting:
            self.presenting = presenting
            self.presenting_changed.emit()

    def ink(self, tone: Tone, plain: str) -> str:
        return {Tone.GOOD: self.theme.good, Tone.BAD: self.theme.bad, Tone.ADVICE: self.theme.accent}.get(tone, plain)
