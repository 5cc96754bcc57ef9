"""Assembles the window. Its widgets hold no game state, so a change of language or theme just builds them again."""

from pathlib import Path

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
from PySide6.QtWidgets import QApplication, QHBoxLayout, QVBoxLayout, QWidget

from hanoi.assets import read_asset
from hanoi.core.phrase import Problem
from hanoi.core.teach.lesson import Work
from hanoi.scene.theme import THEMES
from hanoi.scene.typeset import set_application_font
from hanoi.state.classroom import Game
from hanoi.state.storage.document import Desk, can_receive
from hanoi.text.language import language, say, set_language, system_language, tr
from hanoi.ui.board.board_view import BoardView
from hanoi.ui.board.caption import CaptionLine
from hanoi.ui.board.play_bar import Transport
from hanoi.ui.commands import class_actions, keys
from hanoi.ui.commands.actions import Actions
from hanoi.ui.dialogs import open_dialog
from hanoi.ui.shell.crash_handler import Mishaps
from hanoi.ui.shell.presenter import Presenter
from hanoi.ui.shell.side import Side
from hanoi.ui.shell.top_bar import TopBar
from hanoi.ui.widgets.look import Look
from hanoi.ui.widgets.on_demand import OnDemand
from hanoi.ui.widgets.style import palette, style_sheet


class Window(QWidget):
    def __init__(self, work: Work, path: Path | None, size: QSize, lang: str | None) -> None:
        super().__init__()
        self.game, self.look = Game(work, self), Look(self)
        set_language(lang or self.game.preferences["language"] or system_language())
        self.desk, self.presenter = Desk(self.game, path, self), Presenter(self, self.game)
        self.mishaps = Mishaps(self.game, self.desk, self)
        # The window itself holds the focus unless a field or a control reached by Tab has it.
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setAcceptDrops(True)
        self.setMinimumSize(980, 600)
        self.resize(size)
        self.look.fit_window(self.size())
        self.look.changed.connect(self._restyle)
        self._frame = QVBoxLayout(self)
        self._frame.setContentsMargins(0, 0, 0, 0)
        self._content: QWidget | None = None
        self._built_for: object = None
        self._painted = False
        # Shown first, so that the window manager does its part while the widgets are built.
        self.showMaximized() if size == self.screen().availableSize() else self.show()
        self._build()
        self.game.preferences.changed.connect(self._build)
        self.game.jobs.failed.connect(self._report)
        self.game.checker.unreadable.connect(self._ask_again)
        self.game.checker.tabulated.connect(self._show_class)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._painted:
            self._painted = True
            QTimer.singleShot(0, self, self._finish_starting)

    def _finish_starting(self) -> None:
        """What the first picture does not need."""
        from PySide6.QtGui import QIcon, QPixmap

        from hanoi.ui.shell.sound import Sound

        self.sound, icon = Sound(self.game, self), QPixmap()
        icon.loadFromData(read_asset("icons/hanoi.png"))
        QApplication.setWindowIcon(QIcon(icon))
        self.presenter.watch_screens()

    def _build(self) -> None:
        game, look, desk = self.game, self.look, self.desk
        if (wanted := (language(), game.preferences["theme"])) == self._built_for:
            return
        self._built_for, look.theme = wanted, THEMES[wanted[1]]
        self.setFocus()
        if self._content:
            self._content.hide()
            self._content.deleteLater()
        set_application_font(language())
        self._restyle()
        content = QWidget()
        commands = class_actions.lessons(game, look, desk, content) + class_actions.files(game, desk, content)
        commands += class_actions.presenting(game, self.presenter) + class_actions.preferences(game)
        commands += class_actions.checking(game, look, desk, content)
        actions = Actions(game, look, content, commands)
        column, middle, stage = QVBoxLayout(content), QHBoxLayout(), QVBoxLayout()
        for layout in (column, middle, stage):
            layout.setContentsMargins(0, 0, 0, 0)
            layout.setSpacing(0)
        column.addWidget(TopBar(game, look, actions, self.presenter))
        column.addLayout(middle, 1)
        middle.addLayout(stage, 1)
        stage.addWidget(OnDemand(game, look, lambda: game.jobs.running or desk.offering, "shell.banner:Banner", desk))
        stage.addWidget(OnDemand(game, look, lambda: game.tutor.page, "lesson.lesson_card:LessonCard", actions))
        stage.addWidget(CaptionLine(game, look, main=True))
        stage.addWidget(CaptionLine(game, look, main=False))
        stage.addWidget(BoardView(game, look), 1)
        stage.addWidget(OnDemand(game, look, self._shows_review, "panels.review:ReviewPanel"))
        middle.addWidget(Side(game, look, actions))
        column.addWidget(Transport(game, look, actions))
        self._frame.addWidget(content)
        self._content = content
        content.show()
        self.setWindowTitle(tr("Hanoi Classroom"))
        game.changed.emit()

    def _shows_review(self) -> bool:
        # A lesson's card says how the task went, and the board needs the room.
        crowded = self.game.tutor.lesson and self.height() < self.look.px(800)
        return self.game.coach.review is not None and not crowded

    def _restyle(self) -> None:
        colours = palette(self.look.theme)
        QApplication.setPalette(colours)
        self.setStyleSheet(style_sheet(self.look))
        # Last, because a new style sheet puts back the palette that the old one found.
        self.setPalette(colours)

    def _report(self, problem: Problem) -> None:
        open_dialog(
            "message:MessageDialog",
            tr("That did not work"),
            say(problem),
            self.look,
            QApplication.activeModalWidget() or self,
        )

    def _ask_again(self, problem: Problem) -> None:
        open_dialog("check:CheckDialog", self.game, self.look, self, self.game.checker.source, problem)

    def _show_class(self) -> None:
        open_dialog("class_table:ClassTableDialog", self.game, self.look, self)

    def event(self, event: QEvent) -> bool:
        if (
            event.type() == QEvent.Type.ShortcutOverride
            and isinstance(event, QKeyEvent)
            and keys.stays_with_focus(self, event)
        ):
            event.accept()
            return True
        if event.type() == QEvent.Type.WindowStateChange:
            self.game.set_presenting(self.isFullScreen())
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        keys.handle(self, self.game, self.presenter, event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.look.fit_window(event.size())

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(can_receive(event.mimeData()))

    def dropEvent(self, event: QDropEvent) -> None:
        self.desk.receive(event.mimeData())

    def closeEvent(self, event: QCloseEvent) -> None:
        self.game.jobs.cancel_all()
        self.desk.close()


def open_window(work: Work, path: Path | None = None, lang: str | None = None) -> Window:
    room = QGuiApplication.primaryScreen().availableSize()
    return Window(work, path, room if room.width() < 1400 else room * 0.85, lang)
