"""Keeps the teacher's notes on the display that the stage is not on, while a lesson is presented."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QWidget

from hanoi.state.classroom import Classroom
from hanoi.ui.commands.actions import Actions
from hanoi.ui.shell.presenter import Presenter
from hanoi.ui.widgets.look import Look

if TYPE_CHECKING:
    from PySide6.QtGui import QScreen

    from hanoi.ui.stage.notes_window import NotesWindow


class SecondDisplay(QObject):
    def __init__(
        self, classroom: Classroom, presenter: Presenter, look: Look, actions: Actions, screen_widget: QWidget
    ) -> None:
        super().__init__(screen_widget)
        self._classroom, self._presenter, self._look, self._actions = classroom, presenter, look, actions
        self._stage = screen_widget
        self._notes: NotesWindow | None = None
        self._shown_on: QScreen | None = None
        screen_widget.installEventFilter(self)
        presenter.displays_changed.connect(self._follow)
        classroom.pages.changed.connect(self._follow)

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
        is_wanted = self._classroom.pages.lesson and self._stage.isVisible()
        if (display := self._presenter.other_display() if is_wanted else None) is not self._shown_on:
            self._show_on(display)

    def _show_on(self, display: QScreen | None) -> None:
        self._shown_on = display
        if self._notes:
            self._notes.hide()
            self._notes.deleteLater()
            # It may be one of its own buttons that asked for this, so it must outlive the call.
            self._notes.setParent(self._stage)
            self._notes = None
        if display:
            from hanoi.ui.stage.notes_window import NotesWindow

            self._notes = NotesWindow(self._classroom, self._look, self._actions, self._stage, self._presenter.swap)
            self._notes.show_on(display)
