"""Keeps the screen from dimming or locking while a window fills it."""

from contextlib import suppress
from threading import Event, Thread

from PySide6.QtCore import QObject
from PySide6.QtGui import QWindow


def _hold_until(released: Event) -> None:
    # The class goes on whatever the desktop answers: at worst the screen sleeps as it always does.
    with suppress(Exception):
        from wakepy import keep

        with keep.presenting(on_fail="pass"):
            released.wait()


class KeepAwake(QObject):
    """Follows the window's own state, since the desktop too can end full screen, or minimise it."""

    def __init__(self, window: QWindow, parent: QObject) -> None:
        super().__init__(parent)
        self._release: Event | None = None
        window.visibilityChanged.connect(self._follow)
        self._follow(window.visibility())

    def _follow(self, visibility: QWindow.Visibility) -> None:
        presenting = visibility == QWindow.Visibility.FullScreen
        if presenting and self._release is None:
            self._release = Event()
            # A desktop may take seconds to answer, or never do. Every system drops the request when the app ends.
            Thread(target=_hold_until, args=(self._release,), daemon=True).start()
        elif not presenting and self._release is not None:
            self._release.set()
            self._release = None
