"""The keys that the teacher's own clicker sends. They come before any other meaning that those keys have."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QWidget

from hanoi.state.storage.preferences import CLICKER_BUTTONS, Preferences
from hanoi.ui.shell.curtain import Curtain
from hanoi.ui.widgets.key_names import key_name

_COMMANDS = dict(zip(CLICKER_BUTTONS, ("next", "previous", "blank"), strict=True))


class Clicker(QObject):
    def __init__(self, window: QWidget, preferences: Preferences) -> None:
        super().__init__(window)
        self._window, self._preferences = window, preferences
        # The native window hears of a key before the shortcuts and the focused control do.
        window.windowHandle().installEventFilter(self)

    def _command(self, event: QKeyEvent) -> str | None:
        focused = self._window.focusWidget()
        is_typing = isinstance(focused, QLineEdit) and event.text() != ""
        if is_typing or isinstance(focused, Curtain) or QApplication.activePopupWidget():
            return None
        name = key_name(event)
        return next((command for button, command in _COMMANDS.items() if self._preferences[button] == name), None)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or not (command := self._command(event)):
            return False
        if event.type() == QEvent.Type.KeyPress and not event.isAutoRepeat():
            # The last is the newest: a screen that was rebuilt may not have been deleted yet.
            self._window.findChildren(QAction, command)[-1].trigger()
        event.accept()
        return True
