"""The window. It owns the state; its screen holds none, so a change of language or theme just builds it again."""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QSize, Qt, QTimer
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QGuiApplication,
    QKeyEvent,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QApplication, QDialog, QLineEdit, QVBoxLayout, QWidget

from hanoi.assets import read_asset
from hanoi.core.phrase import Problem
from hanoi.core.teach.work import OpenedFile
from hanoi.scene.theme import THEMES
from hanoi.scene.typeset import fonts_in_use, set_application_font
from hanoi.state.checker import Refused
from hanoi.state.classroom import Classroom
from hanoi.state.storage.document import Action, Document
from hanoi.state.storage.preferences import Preferences
from hanoi.text.language import language, say, set_language, system_language, tr
from hanoi.ui.commands.file_commands import can_receive, receive
from hanoi.ui.shell import keys
from hanoi.ui.shell.crash_handler import CrashHandler
from hanoi.ui.shell.presenter import Presenter
from hanoi.ui.shell.screens import Screens
from hanoi.ui.widgets.buttons import is_enter
from hanoi.ui.widgets.layouts import settle_layouts
from hanoi.ui.widgets.look import SMALLEST_WINDOW, Look
from hanoi.ui.widgets.style import palette, style_sheet

if TYPE_CHECKING:
    from hanoi.ui.shell.sound import Sound

_FRAME = QSize(16, 40)
"""Room for the title bar and borders, whose true size is known only once the window is shown."""


class Window(QWidget):
    def __init__(self, opened: OpenedFile, size: QSize, lang: str | None) -> None:
        super().__init__()
        self.preferences, self.look = Preferences(self), Look(self)
        set_language(lang or self.preferences["language"] or system_language())
        self.classroom = classroom = Classroom(opened.work, self)
        self.document = Document(classroom, opened, self)
        self.presenter = Presenter(self, self.preferences, self._has_notes)
        self.screens = Screens(classroom, self.document, self.preferences, self.presenter, self.look, self)
        rescues = [self.document.keep_unsaved, self.screens.keep_student_work, lambda: self.screens.board.settle()]
        self.crash_handler = CrashHandler(rescues, self)
        # The window itself holds the focus unless a field or a control reached by Tab has it.
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setAcceptDrops(True)
        self.setMinimumSize(SMALLEST_WINDOW.boundedTo(self.screen().availableSize() - _FRAME))
        self.resize(size)
        self._fit_look()
        self.look.changed.connect(self._restyle)
        self._frame = QVBoxLayout(self)
        self._frame.setContentsMargins(0, 0, 0, 0)
        self._content: QWidget | None = None
        self._built_for: object = None
        self._is_on_stage = False
        self._painted = False
        self.sound: Sound | None = None
        # Shown first, so that the window manager does its part while the widgets are built.
        if size == self.screen().availableSize():
            self.showMaximized()
        else:
            self.show()
        self._build()
        self.preferences.changed.connect(self._fit_look)
        self.preferences.changed.connect(self._build)
        self.screens.changed.connect(self._on_screen_change)
        self.look.presenting_changed.connect(self._on_presenting_change)
        for part in (classroom.jobs, self.document, self.crash_handler):
            part.failed.connect(self._report)
        self.document.no_safe_copy.connect(self._ask_about_unsaved)
        self.document.changed_elsewhere.connect(self._ask_about_changed_file)
        classroom.checker.unreadable.connect(self._ask_again)
        classroom.checker.tabulated.connect(self._show_class)
        if sys.platform == "darwin":
            from hanoi.ui.shell.finder import FinderFiles

            FinderFiles(self.document, classroom.checker, self)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._painted:
            self._painted = True
            QTimer.singleShot(0, self, self._finish_starting)

    def _finish_starting(self) -> None:
        """What the first picture does not need."""
        from PySide6.QtGui import QIcon, QPixmap

        from hanoi.ui.shell.clicker import Clicker
        from hanoi.ui.shell.sound import Sound
        from hanoi.ui.widgets.touch import Touch

        self.sound, icon = Sound(self.screens.board, self.preferences, self), QPixmap()
        icon.loadFromData(read_asset("icons/hanoi.png"))
        QApplication.setWindowIcon(QIcon(icon))
        self._follow_sounds()
        self.presenter.watch_screens()
        Touch(self, self.look)
        Clicker(self, self.preferences)
        self._fonts = fonts_in_use() if sys.platform == "linux" else []

    def _on_screen_change(self) -> None:
        self._build()
        self._follow_sounds()

    def _follow_sounds(self) -> None:
        if self.sound:
            from hanoi.ui.shell.sound import Sound

            self.sound.follow(self.screens.board)
            if race := self.screens.race:
                Sound(race.boards[-1], self.preferences, race)

    @property
    def _shows_teachers_screen(self) -> bool:
        return self.screens.board is self.classroom.board

    def _has_notes(self) -> bool:
        return self._shows_teachers_screen and self.classroom.pages.lesson is not None

    def _on_presenting_change(self) -> None:
        """A projector may be unplugged under an open dialog, which would go with its screen."""
        dialogs = self._content.findChildren(QDialog) if self._content else []
        if dialog := next((dialog for dialog in dialogs if dialog.isVisible()), None):
            dialog.finished.connect(self._on_presenting_change, Qt.ConnectionType.QueuedConnection)
        else:
            self._build()

    def _fit_look(self) -> None:
        self.look.always_offers_number_pad = self.preferences.is_on("number_pad")
        self.look.fit_window(self.size(), self.preferences["text_size"])

    def _build(self) -> None:
        is_on_stage = self.look.presenting and self._shows_teachers_screen
        if (wanted := (language(), self.preferences["theme"], self.screens.board, is_on_stage)) == self._built_for:
            return
        if self._is_on_stage and not is_on_stage:
            self.classroom.stage.leave()
        self._is_on_stage = is_on_stage
        self._built_for, self.look.theme = wanted, THEMES[wanted[1]]
        self.setFocus()
        if self._content:
            self._content.hide()
            self._content.deleteLater()
        set_application_font(language())
        self._restyle()
        self._content = self.screens.make()
        self._frame.addWidget(self._content)
        self._content.lower()
        self._content.show()
        # Or it would be painted in each of the shapes that it passes through.
        settle_layouts()
        self.setWindowTitle(tr("Hanoi Classroom"))

    def _restyle(self) -> None:
        colours = palette(self.look.theme)
        QApplication.setPalette(colours)
        if (sheet := style_sheet(self.look)) != self.styleSheet():
            self.setStyleSheet(sheet)
        # Last, because a new style sheet puts back the palette that the old one found.
        self.setPalette(colours)

    def _report(self, problem: Problem) -> None:
        from hanoi.ui.dialogs.message import MessageDialog

        MessageDialog(tr("That did not work"), say(problem), self.look, QApplication.activeModalWidget() or self).open()

    def _ask_about_unsaved(self, then: Action) -> None:
        from hanoi.ui.dialogs.saving import ask_about_unsaved

        ask_about_unsaved(self.document, then, self.look, self)

    def _ask_about_changed_file(self, then: Action | None) -> None:
        from hanoi.ui.dialogs.saving import ask_about_changed_file

        ask_about_changed_file(self.document, then, self.look, self)

    def _ask_again(self, refused: Refused) -> None:
        from hanoi.ui.dialogs.check import CheckDialog

        CheckDialog.about(refused, self.classroom.checker, self.look, self).open()

    def _show_class(self) -> None:
        from hanoi.ui.dialogs.class_table import ClassTableDialog

        ClassTableDialog(self.classroom.checker, self.look, self).open()

    def event(self, event: QEvent) -> bool:
        if (
            event.type() == QEvent.Type.ShortcutOverride
            and isinstance(event, QKeyEvent)
            and not ((focused := self.focusWidget()) and focused.property("passesKeys"))
            and keys.is_no_shortcut(self, self.screens.board, event)
        ):
            event.accept()
            return True
        if event.type() == QEvent.Type.WindowStateChange:
            self.look.set_presenting(self.isFullScreen())
        elif event.type() == QEvent.Type.WindowActivate and (student := self.screens.student):
            QTimer.singleShot(0, student, student.catch_up)
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event) and not isinstance(self.focusWidget(), QLineEdit):
            keys.press_button(self)
            return
        if self.screens.student and not self.screens.student.is_playing:
            return
        if self.screens.race and event.key() != Qt.Key.Key_Escape and not keys.blanks(self.preferences, event):
            from hanoi.ui.race.keyboard import press

            press(self.screens.race, keys.peg_key(event), event)
            return
        keys.handle(self, self.screens.board, self.presenter, self.preferences, event, bool(self.screens.program.bench))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_look()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(self._shows_teachers_screen and can_receive(event.mimeData()))

    def dropEvent(self, event: QDropEvent) -> None:
        receive(event.mimeData(), self.document, self.classroom.checker)

    def closeEvent(self, event: QCloseEvent) -> None:
        student = self.screens.student
        self.screens.program.rest()
        if not self.screens.keep_student_work():
            event.ignore()
            self.screens.leave_student(self.close)
        elif self.document.set_aside():
            if student:
                student.close()
            self.classroom.jobs.cancel_all()
        else:
            event.ignore()
            self._ask_about_unsaved(self.close)


def open_window(opened: OpenedFile, lang: str | None = None) -> Window:
    room = QGuiApplication.primaryScreen().availableSize()
    return Window(opened, room if room.width() < 1400 else room * 0.85, lang)
