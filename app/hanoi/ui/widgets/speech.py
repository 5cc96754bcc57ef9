"""Having a screen reader speak, and telling it what a self-painted widget is."""

import re
import sys

from PySide6.QtCore import QCoreApplication, QObject, QProcess, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QAccessibleEvent
from PySide6.QtWidgets import QAccessibleWidget, QApplication, QWidget
from shiboken6 import isValid

_in_use: list[QAccessibleWidget] = []
"""Holds the accessible interfaces. Qt deletes each with its widget; PySide would do so sooner if nothing held it."""


def make_a_tab(widget: QWidget) -> None:
    _set_role(widget, QAccessible.Role.PageTab)


def _set_role(widget: QWidget, role: QAccessible.Role) -> None:
    """Tell screen readers its role. Connect signals first: that alters the class by which Qt keeps the role."""
    _in_use[:] = [*filter(isValid, _in_use), QAccessibleWidget(widget, role)]
    QAccessible.registerAccessibleInterface(_in_use[-1])


_FIRST_ORCA_WITH_ANNOUNCEMENTS = (45, 2)


class _Speaker(QObject):
    """Says all that one command brought about in one go, because each announcement cuts the last one off."""

    def __init__(self, parent: QObject | None) -> None:
        super().__init__(parent)
        self.setObjectName("speaker")
        self._waiting: list[str] = []
        self._orca: QProcess | None = None
        self._has_old_orca = False

    def add(self, text: str) -> None:
        if not self._waiting:
            QTimer.singleShot(0, self, self._speak)
        self._waiting += [line for line in text.splitlines() if line.strip() and line not in self._waiting]

    def _speak(self) -> None:
        if sys.platform == "linux" and QAccessible.isActive() and not self._orca:
            self._ask_orca()
        if self._orca and self._orca.state() != QProcess.ProcessState.NotRunning:
            return
        text, self._waiting = "\n".join(self._waiting), []
        if text and (window := QApplication.activeWindow()):
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(window, text))
            if self._has_old_orca:
                _notify(window, text)

    def _ask_orca(self) -> None:
        self._orca = orca = QProcess(self)

        def answered() -> None:
            version = tuple(map(int, re.findall(r"\d+", orca.readAllStandardOutput().toStdString())))
            self._has_old_orca = bool(version) and version < _FIRST_ORCA_WITH_ANNOUNCEMENTS
            self._speak()

        orca.finished.connect(answered)
        orca.errorOccurred.connect(answered)
        orca.start("orca", ["--version"])


def _notify(window: QWidget, text: str) -> None:
    """Have an older Orca speak the text by showing it as a notification, which it reads wherever the focus is."""
    if not (note := next((child for child in window.children() if child.objectName() == "notification"), None)):
        note = QWidget(window)
        _set_role(note, QAccessible.Role.Notification)
        note.setObjectName("notification")
        note.setFixedSize(1, 1)
        note.show()
    note.setProperty("accessibleName", text)
    QAccessible.updateAccessibility(QAccessibleEvent(note, QAccessible.Event.ObjectShow))


def announce(text: str) -> None:
    application = QCoreApplication.instance()
    speakers = (child for child in application.children() if isinstance(child, _Speaker)) if application else iter(())
    (next(speakers, None) or _Speaker(application)).add(text)
