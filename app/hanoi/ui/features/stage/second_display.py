"""Keeps the teacher's notes on the display that the stage is not on, while a lesson is presented."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QWidget

from hanoi.lazy import on_first_use
from hanoi.ui.features.stage.stage import Stage
from hanoi.ui.frame.commands import Actions
from hanoi.ui.frame.screen import Session

if TYPE_CHECKING:
    from PySide6.QtGui import QScreen

with on_first_use():
    from hanoi.ui.features.stage import notes_window


class SecondDisplay(QObject):
    def __init__(self, session: Session, stage: Stage, actions: Actions, slide: QWidget) -> None:
        super().__init__(slide)
        self._session, self._stage, self._actions, self._slide = session, stage, actions, slide
        self._notes: notes_window.NotesWindow | None = None
        self._shown_on: QScreen | None = None
        slide.installEventFilter(self)
        session.presenter.displays_changed.connect(self._follow)
        session.classroom.pages.changed.connect(self._follow)

    def reopen(self) -> bool:
        """Returns whether there is a display for the notes."""
        self._shown_on = None
        self._follow()
        return self._notes is not None

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Show:
            QTimer.singleShot(0, self, self._follow)
        elif isinstance(event, QHideEvent) and not event.spontaneous():
            self._show_on(None)
        return False

    def _follow(self) -> None:
        is_wanted = self._session.classroom.pages.lesson and self._slide.isVisible()
        if (display := self._session.presenter.other_display() if is_wanted else None) is not self._shown_on:
            self._show_on(display)

    def _show_on(self, display: QScreen | None) -> None:
        self._shown_on = display
        if self._notes:
            self._notes.hide()
            self._notes.deleteLater()
            # It may be one of its own buttons that asked for this, so it must outlive the call.
            self._notes.setParent(self._slide)
            self._notes = None
        if display:
            self._notes = notes_window.NotesWindow(self._session, self._stage, self._actions)
            self._notes.show_on(display)
