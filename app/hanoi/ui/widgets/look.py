"""The theme and the size of things. Sizes are given for a 1280×720 window, and scale with it."""

from PySide6.QtCore import QObject, QSize, Signal

from hanoi.scene.theme import LIGHT, Theme
from hanoi.text.tone import Tone

SMALLEST_TARGET = 44
WOBBLE = 18
"""A finger that slides less than this is still tapping."""
SMALLEST_WINDOW = QSize(900, 450)
_LEAST_ROOMY_UNIT = 0.9
"""Things shrink with the window down to this, and further only where the window could not hold them."""
_TIGHTEST_ROOM = 1125, 562
_SHORT = 660


class Look(QObject):
    changed = Signal()
    presenting_changed = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.theme: Theme = LIGHT
        self.unit = 1.0
        self.is_short = False
        """Whether height is scarce, so that margins and targets give way."""
        self.presenting = False
        self.always_offers_number_pad = False

    def px(self, size: float) -> int:
        return round(size * self.unit)

    def margin(self, size: float) -> int:
        """The pixels for a margin above or below something. It is halved where height is scarce."""
        return self.px(size / 2 if self.is_short else size)

    @property
    def target(self) -> int:
        return self.px(SMALLEST_TARGET) if self.is_short else max(SMALLEST_TARGET, self.px(SMALLEST_TARGET))

    def fit_window(self, size: QSize, text_scale: float = 1.0) -> None:
        def scale_to_fit(width: int, height: int) -> float:
            # In steps, so that dragging the window's edge restyles only now and then.
            return round(min(size.width() / width, size.height() / height) * 20) / 20

        usual = max(scale_to_fit(1280, 720), min(_LEAST_ROOMY_UNIT, scale_to_fit(*_TIGHTEST_ROOM)), 0.5)
        largest = min(size.width() / SMALLEST_WINDOW.width(), size.height() / SMALLEST_WINDOW.height())
        unit = max(usual, min(usual * text_scale, int(largest * 20) / 20))
        fitted = unit, size.height() / unit < _SHORT
        if fitted != (self.unit, self.is_short):
            self.unit, self.is_short = fitted
            self.changed.emit()

    def enlarge(self, other: "Look", unit: float) -> None:
        """Copy another look at a different size, for a part of the window that the back row must read."""
        self.theme, self.presenting = other.theme, other.presenting
        if (unit, other.is_short) != (self.unit, self.is_short):
            self.unit, self.is_short = unit, other.is_short
            self.changed.emit()

    def set_presenting(self, presenting: bool) -> None:
        if presenting != self.presenting:
            self.presenting = presenting
            self.presenting_changed.emit()

    def ink(self, tone: Tone, plain: str) -> str:
        return {Tone.GOOD: self.theme.good, Tone.BAD: self.theme.bad, Tone.ADVICE: self.theme.accent}.get(tone, plain)
