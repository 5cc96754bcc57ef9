"""Full screen on the chosen display, and which display is left for the teacher's notes."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QMargins, QObject, QRect, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from hanoi.state.storage.preferences import Preferences

if TYPE_CHECKING:
    from PySide6.QtGui import QScreen

_WAYLAND_ANSWER_MS = 500


def _on_wayland() -> bool:
    """There the desktop alone places windows, and it puts one back as it was after full screen."""
    return QGuiApplication.platformName().startswith("wayland")


def _display_besides(taken: QScreen) -> QScreen | None:
    """One that mirrors it is no other."""
    return next((each for each in QGuiApplication.screens() if not each.geometry().intersects(taken.geometry())), None)


class Presenter(QObject):
    displays_changed = Signal()

    def __init__(self, window: QWidget, preferences: Preferences, has_notes: Callable[[], bool]) -> None:
        super().__init__(window)
        self._window, self._preferences, self._has_notes = window, preferences, has_notes
        self._display: QScreen | None = None
        """The one asked for. The window may not have reached it yet."""
        self._before = window.geometry(), False
        self._frame = QMargins()
        self._wayland_display = ""

    def watch_screens(self) -> None:
        application = QGuiApplication.instance()
        assert isinstance(application, QGuiApplication)
        application.screenRemoved.connect(self._on_screen_removed)

    def other_display(self) -> QScreen | None:
        return _display_besides(self._display or self._window.screen())

    def swap(self) -> None:
        if other := self.other_display():
            self.choose_display(other.name())

    def _wanted_display(self) -> QScreen:
        """Until the teacher chooses, the notes get the primary display: that is the laptop's, as a rule."""
        name, own = self._preferences["display"], self._window.screen()
        if chosen := next((screen for screen in QGuiApplication.screens() if name and screen.name() == name), None):
            return chosen
        if self._window.isFullScreen():
            return self._display or own
        if self._has_notes() and own is QGuiApplication.primaryScreen():
            return _display_besides(own) or own
        return own

    def present(self) -> None:
        self._display = self._wanted_display()
        self._fill(self._display)
        self.displays_changed.emit()

    def _fill(self, screen: QScreen) -> None:
        window = self._window
        if not window.isFullScreen():
            self._before = window.normalGeometry(), window.isMaximized()
            self._frame = self._frame | window.windowHandle().frameMargins()
        if _on_wayland():
            self._present_on_wayland(screen)
            return
        if screen is not window.screen():
            window.showNormal()
            window.windowHandle().setScreen(screen)
            window.setGeometry(screen.availableGeometry())
        window.showFullScreen()

    def leave(self) -> None:
        window, (geometry, maximised) = self._window, self._before
        self._display = None
        if not window.isFullScreen():
            return
        if _on_wayland():
            self._set_full_screen(False)
            return
        window.showNormal()
        window.setGeometry(geometry)
        self._bring_into_sight()
        if maximised:
            window.showMaximized()

    def _present_on_wayland(self, screen: QScreen) -> None:
        window = self._window
        if not window.isFullScreen():
            self._wayland_display = screen.name()
            window.windowHandle().setScreen(screen)
            self._set_full_screen(True)
        # Not `window.screen()`, which stays the old display for as long as the window's shadow falls there.
        elif screen.name() != self._wayland_display:
            # Only the request to go full screen names a display, and Qt makes none until the last has ended.
            self._set_full_screen(False)
            QTimer.singleShot(_WAYLAND_ANSWER_MS, self, self.present)

    def _set_full_screen(self, wanted: bool) -> None:
        """Changes nothing else: Weston ends an app that asks to be maximised while it has the full screen's size."""
        if self._window.isFullScreen() != wanted:
            self._window.setWindowState(self._window.windowState() ^ Qt.WindowState.WindowFullScreen)

    def toggle(self) -> None:
        self.leave() if self._window.isFullScreen() else self.present()

    def choose_display(self, name: str) -> None:
        self._preferences.choose("display", name)
        self.present()

    def _on_screen_removed(self, _screen: QScreen) -> None:
        self._display = None
        # Qt finishes moving its windows only after this signal.
        QTimer.singleShot(0, self, self._come_home)

    def _come_home(self) -> None:
        self.leave()
        self._bring_into_sight()
        self.displays_changed.emit()

    def _bring_into_sight(self) -> None:
        """Shrinks and moves the window no more than it takes to have all of it on a screen, title bar included."""
        window, now = self._window, self._window.geometry()
        if window.isMaximized() or _on_wayland():
            return
        # Just after full screen the frame may not be back yet, so the one from before counts too.
        self._frame = self._frame | window.windowHandle().frameMargins()
        screen = QGuiApplication.screenAt(now.center()) or QGuiApplication.primaryScreen()
        room = screen.availableGeometry().marginsRemoved(self._frame)
        if not room.contains(now):
            fitted = QRect(now.topLeft(), now.size().boundedTo(room.size()).expandedTo(window.minimumSize()))
            fitted.moveRight(min(fitted.right(), room.right()))
            fitted.moveBottom(min(fitted.bottom(), room.bottom()))
            # Last, so that a window too large for the screen keeps its title bar.
            fitted.moveTo(max(fitted.left(), room.left()), max(fitted.top(), room.top()))
            window.setGeometry(fitted)
