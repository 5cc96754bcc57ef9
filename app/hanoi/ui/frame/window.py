"""The window. It shows whichever screen is on top, and knows that only through the `Screen` contract."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QSize, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QPixmap
from PySide6.QtWidgets import QApplication, QLineEdit, QVBoxLayout, QWidget

from hanoi.assets import read_asset
from hanoi.lazy import on_first_use
from hanoi.scene.theme import THEMES
from hanoi.scene.typeset import fonts_in_use, set_application_font
from hanoi.state.storage.preferences import TEXT_SCALES, Preferences
from hanoi.text.language import language, set_language, system_language, tr
from hanoi.ui.frame.first_picture import FirstPicture
from hanoi.ui.widgets.look import SMALLEST_WINDOW, Look

if TYPE_CHECKING:
    from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QPaintEvent, QResizeEvent

    from hanoi.core.phrase import Problem
    from hanoi.core.puzzle.puzzle import Puzzle
    from hanoi.core.teach.work import OpenedFile
    from hanoi.ui.frame.screen import Feature, Screen, Session

# The first picture needs none of these.
with on_first_use():
    from hanoi.state import classroom
    from hanoi.state.storage import document
    from hanoi.ui.frame import (
        commands,
        crash_handler,
        frame_commands,
        keep_awake,
        keys,
        presenter,
        received,
        screens,
        sound,
    )
    from hanoi.ui.frame import screen as screen_contract
    from hanoi.ui.widgets import buttons, dialogs, layouts, style, touch

_LONGEST_WAIT_MS = 500
"""For the first picture to be shown. A window that starts minimised is never painted."""
_FRAME = QSize(16, 40)
"""Room for the title bar and borders, whose true size is known only once the window is shown."""


class Window(QWidget):
    def __init__(self, lang: str | None) -> None:
        """It is shown at once, so that the window manager does its part while `fill` builds the widgets."""
        super().__init__()
        self.preferences, self.look = Preferences(self), Look(self)
        set_language(lang or self.preferences["language"] or system_language())
        # The window itself holds the focus unless a field or a control reached by Tab has it.
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setWindowTitle(tr("Hanoi Classroom"))
        self._frame = QVBoxLayout(self)
        self._frame.setContentsMargins(0, 0, 0, 0)
        self._content: QWidget | None = None
        self._built_for: object = None
        self._is_filled = self._painted = False
        self._go_on: Callable[[], object] | None = None
        self.sound: sound.Sound | None = None
        self._show_at_usual_size()

    def show_first_picture(self, puzzle: Puzzle, go_on: Callable[[], object]) -> None:
        """`go_on` must fill the window. It is called once the picture is on the screen, or at the first key."""
        self.look.theme, self._go_on = THEMES[self.preferences["theme"]], go_on
        set_application_font(language())
        self._content = FirstPicture(puzzle, self.look)
        self._frame.addWidget(self._content)
        self._content.show()
        QTimer.singleShot(_LONGEST_WAIT_MS, self, self._leave_first_picture)

    def _leave_first_picture(self) -> None:
        go_on, self._go_on = self._go_on, None
        if go_on:
            go_on()

    def fill(
        self,
        opened: OpenedFile,
        home: Callable[[Session, Sequence[Feature]], Screen],
        features: Iterable[type[Feature]],
    ) -> None:
        self.classroom = classroom.Classroom(opened.work, self)
        self.document = document.Document(self.classroom, opened, self)
        self.presenter = presenter.Presenter(self, self.preferences, lambda: self.screens.shown.has_notes)
        shared = self.look, self.preferences, self.presenter, self.classroom, self.document
        session = screen_contract.Session(self, *shared)
        made = [feature(session) for feature in features]
        self.screens: screens.Screens = screens.Screens(home(session, made), made, self)
        rescues = [self.document.keep_unsaved, self._keep_opened, lambda: self.screens.shown.settle()]
        self.crash_handler = crash_handler.CrashHandler(rescues, self)
        self.setAcceptDrops(True)
        self._is_filled = True
        self._build()
        self.look.changed.connect(self._restyle)
        self.preferences.changed.connect(self._fit_look)
        self.preferences.changed.connect(self._build)
        self.screens.changed.connect(self._build)
        self.look.presenting_changed.connect(self.screens.update_cover)
        for part in (self.classroom.jobs, self.document, self.crash_handler):
            part.failed.connect(self._report)

    def _show_at_usual_size(self) -> None:
        room = self.screen().availableSize()
        self.setMinimumSize(SMALLEST_WINDOW.boundedTo(room - _FRAME))
        self.resize(room if room.width() < 1400 else room * 0.85)
        self._fit_look()
        if room.width() < 1400:
            self.showMaximized()
        else:
            self.show()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._is_filled:
            QTimer.singleShot(0, self, self._leave_first_picture)
        elif not self._painted:
            self._painted = True
            QTimer.singleShot(0, self, self._finish_starting)

    def _finish_starting(self) -> None:
        """Set up what the first picture does not need."""
        self.sound, icon = sound.Sound(self.preferences, self), QPixmap()
        self.sound.follow(self.screens.shown.boards)
        icon.loadFromData(read_asset("icons/hanoi.png"))
        QApplication.setWindowIcon(icon)
        self.presenter.watch_screens()
        keep_awake.KeepAwake(self.windowHandle(), self)
        touch.Touch(self, self.look)
        keys.Clicker(self, self.preferences, lambda name: self.commands[name].trigger())
        self._fonts = fonts_in_use() if sys.platform == "linux" else []

    def _keep_opened(self) -> None:
        if self.screens.opened:
            self.screens.opened.keep()

    def _report(self, problem: Problem) -> None:
        dialogs.show_problem(problem, self.look, self)

    # Building the screen

    def _fit_look(self) -> None:
        self.look.always_offers_number_pad = self.preferences.is_on("number_pad")
        self.look.fit_window(self.size(), TEXT_SCALES[self.preferences["text_size"]])

    def _build(self) -> None:
        screen = self.screens.shown
        if (wanted := (language(), self.preferences["theme"], screen)) == self._built_for:
            return
        self._built_for, self.look.theme = wanted, THEMES[wanted[1]]
        self.setFocus()
        if self._content:
            self._content.hide()
            self._content.deleteLater()
        set_application_font(language())
        self._restyle()
        all_commands = [*screen.commands(), *frame_commands.frame_commands(screen)]
        self.commands: commands.Actions = commands.Actions(all_commands, self, screen.settle)
        for signal in (screen.changed, self.preferences.changed, self.look.presenting_changed):
            signal.connect(self.commands.refresh)
        self._content = content = screen.build(self.commands)
        self.commands.setParent(content)
        content.addActions(list(self.commands))
        self._frame.addWidget(content)
        content.lower()
        content.show()
        # Or it would be painted in each of the shapes that it passes through.
        layouts.settle_layouts()
        self.setWindowTitle(tr("Hanoi Classroom"))
        if self.sound:
            self.sound.follow(screen.boards)

    def _restyle(self) -> None:
        colours = style.palette(self.look.theme)
        QApplication.setPalette(colours)
        if (sheet := style.style_sheet(self.look)) != self.styleSheet():
            self.setStyleSheet(sheet)
        # This comes last, because a new style sheet puts back the palette that the old one found.
        self.setPalette(colours)

    # Events

    def event(self, event: QEvent) -> bool:
        kind = event.type()
        if kind in (QEvent.Type.ShortcutOverride, QEvent.Type.KeyPress, QEvent.Type.Close):
            self._leave_first_picture()
        if kind == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            pegs = max((board.model.puzzle.pegs for board in self.screens.shown.boards), default=0)
            if keys.is_no_shortcut(self, pegs, event):
                event.accept()
                return True
        elif kind == QEvent.Type.WindowStateChange:
            self.look.set_presenting(self.isFullScreen())
        elif kind == QEvent.Type.WindowActivate and self._is_filled and (opened := self.screens.opened):
            QTimer.singleShot(0, opened, opened.catch_up)
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if buttons.is_enter(event) and not isinstance(self.focusWidget(), QLineEdit):
            keys.press_button(self)
        elif event.key() == Qt.Key.Key_Escape:
            self.setFocus()
            self.commands["escape"].trigger()
        elif keys.blanks(self.preferences, event):
            self.commands["blank"].trigger()
        elif not self.screens.shown.press(event):
            keys.explain_disabled(self, self.commands, event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_look()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(self.screens.shown.can_receive(event.mimeData()))

    def dropEvent(self, event: QDropEvent) -> None:
        self.screens.shown.receive(received.Received.of(event.mimeData()))

    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(self.screens.close_all(self.close))
