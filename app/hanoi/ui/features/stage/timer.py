"""The class's timer. It reads the system's clock, so a busy moment never slows it."""

from math import ceil
from time import monotonic

from PySide6.QtCore import QObject, QTimer, Signal

_TICK_MS = 100


class Timer(QObject):
    changed = Signal()
    ran_out = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.is_shown = False
        self.limit: int | None = None
        """The seconds to count down from. Without one it counts up."""
        self._banked = 0.0
        self._since: float | None = None
        self._told = 0
        self._ticks = QTimer(self, interval=_TICK_MS)
        self._ticks.timeout.connect(self._tick)

    @property
    def is_running(self) -> bool:
        return self._since is not None

    @property
    def seconds(self) -> int:
        """As shown."""
        passed = self._passed()
        return int(passed) if self.limit is None else max(0, ceil(self.limit - passed))

    @property
    def is_over(self) -> bool:
        return self.limit is not None and not self.seconds

    def start(self, limit: int | None) -> None:
        self.is_shown, self.limit = True, limit
        self._go_on(0.0, running=True)

    def toggle_pause(self) -> None:
        if self.is_shown and not self.is_over:
            self._go_on(self._passed(), running=not self.is_running)

    def add_minute(self) -> None:
        if self.limit is not None:
            passed, running = min(self._passed(), self.limit), self.is_running or self.is_over
            self.limit += 60
            self._go_on(passed, running)

    def put_away(self) -> None:
        self.is_shown, self.limit = False, None
        self._go_on(0.0, running=False)

    def _passed(self) -> float:
        return self._banked + (0 if self._since is None else monotonic() - self._since)

    def _go_on(self, passed: float, running: bool) -> None:
        self._banked, self._since = passed, monotonic() if running else None
        self._told = self.seconds
        if running:
            self._ticks.start()
        else:
            self._ticks.stop()
        self.changed.emit()

    def _tick(self) -> None:
        if self.is_over:
            self._go_on(self._passed(), running=False)
            self.ran_out.emit()
        elif self.seconds != self._told:
            self._told = self.seconds
            self.changed.emit()
