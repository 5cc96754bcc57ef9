"""Full screen on the chosen display."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from hanoi.state.board.board import Board
from hanoi.state.storage.preferences import Preferences

if TYPE_CHECKING:
    from PySide6.QtGui import QScreen


class Presenter(QObject):
    def __init__(self, window: QWidget, board: Board, preferences: Preferences) -> None:
        super().__init__(window)
        self._window, self._board, self._preferences = window, board, preferences
        self._before = window.geometry(), False

    def watch_screens(self) -> None:
        application = QGuiApplication.instance()
        assert isinstance(application, QGuiApplication)
        application.screenRemoved.connect(self._on_screen_removed)

    def blank(self) -> None:
        from hanoi.ui.shell.curtain import Curtain

        self._board.settle()
        Curtain(self._window)

    def present(self) -> None:
        window, wanted = self._window, self._preferences["display"]
        screen = next((screen for screen in QGuiApplication.screens() if screen.name() == wanted), window.screen())
        if not window.isFullScreen():
            self._before = window.normalGeometry(), window.isMaximized()
        if screen is not window.screen():
            window.showNormal()
            window.setGeometry(screen.availableGeometry())
        window.showFullScreen()

    def leave(self) -> None:
        if self._window.isFullScreen():
            self._window.showNormal()
            self._window.setGeometry(self._before[0])
            self._bring_into_sight()
            if self._before[1]:
                self._window.showMaximized()

    def toggle(self) -> None:
        self.leave() if self._window.isFullScreen() else self.present()

    def escape(self) -> None:
        if self._board.hand.peg is not None:
            self._board.put()
        else:
            self.leave()

    def choose_display(self, name: str) -> None:
        self._preferences.choose("display", name)
        self.present()

    def _on_screen_removed(self, _screen: QScreen) -> None:
        # Qt finishes moving its windows only after this signal.
        QTimer.singleShot(0, self, self._come_home)

    def _come_home(self) -> None:
        self.leave()
        self._bring_into_sight()

    def _bring_into_sight(self) -> None:
        window = self._window
        room = (
            QGuiApplication.screenAt(window.geometry().center()) or QGuiApplication.primaryScreen()
        ).availableGeometry()
        if not room.contains(window.geometry()):
            window.resize(window.size().boundedTo(room.size()))
            window.move(room.topLeft())
