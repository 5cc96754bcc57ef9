"""Plays short sounds over one another. The device is opened by a thread, and only while there is something to play."""

from array import array
from collections import deque
from collections.abc import Generator, Sequence
from contextlib import suppress
from itertools import zip_longest
from threading import Thread, main_thread
from time import monotonic, sleep

from PySide6.QtCore import QObject, Signal

_OPEN_SECONDS, _BUFFER_MS, _LOUDEST = 3, 40, 32767


def mixer(waiting: deque[Sequence[int]]) -> Generator[Sequence[int], int, None]:
    """Is sent the number of samples that the device wants, and gives the sum of all that are sounding."""
    sounding: list[Sequence[int]] = []
    count = yield array("h")
    while True:
        while waiting:
            sounding.append(waiting.popleft())
        sums = map(sum, zip_longest(*(sound[:count] for sound in sounding), fillvalue=0))
        sounding = [sound[count:] for sound in sounding if len(sound) > count]
        count = yield array("h", (max(-_LOUDEST, min(each, _LOUDEST)) for each in sums))


class Speaker(QObject):
    failed = Signal()

    def __init__(self, rate: int, parent: QObject) -> None:
        super().__init__(parent)
        self._rate, self._waiting, self._quiet_at = rate, deque[Sequence[int]](maxlen=4), 0.0
        self._thread: Thread | None = None

    def play(self, samples: Sequence[int]) -> None:
        self._waiting.append(samples)
        self._quiet_at = monotonic() + _OPEN_SECONDS
        if not (self._thread and self._thread.is_alive()):
            self._thread = Thread(target=self._keep_open)
            self._thread.start()

    def _keep_open(self) -> None:
        # It loads NumPy, for which the window should not wait.
        import miniaudio

        real = [backend for backend in miniaudio.Backend if backend.name not in ("NULL", "CUSTOM")]
        next(source := mixer(self._waiting))
        try:
            with miniaudio.PlaybackDevice(
                nchannels=1, sample_rate=self._rate, buffersize_msec=_BUFFER_MS, backends=real
            ) as device:
                device.start(source)
                while monotonic() < self._quiet_at and main_thread().is_alive():
                    sleep(0.05)
        except miniaudio.MiniaudioError:
            # The window may have been closed meanwhile.
            with suppress(RuntimeError):
                self.failed.emit()
