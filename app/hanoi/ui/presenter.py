"""Full screen on the chosen display, and the blank screen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QGuiApplication, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from hanoi.text.language import tr
from hanoi.ui.game import Game

if TYPE_CHECKING:
    from PySide6.QtGui import QScreen

_MODIFIERS = (Qt.Key.Key_Shift, Qt.Key.Key_Control, Qt.Key.Key_Alt, Qt.Key.Key_Meta)


class _Curtain(QWidget):
    """Any tap or key lifts it, and does nothing else."""

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), Qt.GlobalColor.black)

    def event(self, event: QEvent) -> bool:
        kind = event.type()
        lifts = kind == QEvent.Type.MouseButtonRelease or (
            isinstance(event, QKeyEvent)
            and kind == QEvent.Type.KeyPress
            and not event.isAutoRepeat()
            and event.key() not in _MODIFIERS
        )
        if lifts:
            self.window().setFocus()
            self.hide()
        if lifts or kind in (QEvent.Type.ShortcutOverride, QEvent.Type.KeyPress, QEvent.Type.MouseButtonPress):
            event.accept()
            return True
        return super().event(event)


class Presenter(QObject):
    def __init__(self, window: QWidget, game: Game) -> None:
        super().__init__(window)
        self._window, self._game = window, game
        self._before = window.geometry(), False
        self._curtain = _Curtain(window)
        self._curtain.setObjectName("blank")
        self._curtain.hide()

    def watch_screens(self) -> None:
        application = QGuiApplication.instance()
        assert isinstance(application, QGuiApplication)
        application.screenRemoved.connect(self._on_screen_removed)

    def blank(self) -> None:
        self._game.settle()
        self._curtain.setAccessibleName(tr("Blank the screen"))
        self.fit_curtain()
        self._curtain.show()
        self._curtain.raise_()
        self._curtain.setFocus()

    def fit_curtain(self) -> None:
        self._curtain.setGeometry(self._window.rect())

    def present(self) -> None:
        window, wanted = self._window, self._game.preferences["display"]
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
        self._game.hand.put() if self._game.hand.peg is not None else self.leave()

    def choose_display(self, name: str) -> None:
        self._game.preferences.choose("display", name)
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
