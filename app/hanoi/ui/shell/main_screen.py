"""The first screen: the board between its bars, with the panels beside it. It holds no state."""

from functools import partial

from PySide6.QtWidgets import QHBoxLayout, QMenu, QVBoxLayout, QWidget

from hanoi.state.classroom import Classroom
from hanoi.state.storage.document import Document
from hanoi.state.storage.preferences import Preferences
from hanoi.text.language import tr
from hanoi.ui.board.board_view import BoardView
from hanoi.ui.board.caption import CaptionLine
from hanoi.ui.board.play_bar import PlayBar
from hanoi.ui.commands.actions import Actions, Command
from hanoi.ui.commands.board_commands import board_commands
from hanoi.ui.commands.file_commands import file_commands
from hanoi.ui.commands.lesson_commands import lesson_commands
from hanoi.ui.commands.preference_commands import preference_commands
from hanoi.ui.shell.panel_loader import load_panel
from hanoi.ui.shell.presenter import Presenter
from hanoi.ui.shell.side import Side
from hanoi.ui.shell.top_bar import TopBar
from hanoi.ui.widgets.look import Look
from hanoi.ui.widgets.on_demand import OnDemand


def _presenting_commands(presenter: Presenter, look: Look) -> list[Command]:
    return [
        # Clickers send F5 to begin and Esc to end, some of them twice.
        Command("startPresenting", tr("Present"), presenter.present, ("F5", "Shift+F5")),
        Command("present", tr("Present, or stop"), presenter.toggle, ("F11",), checked=lambda: look.presenting),
        Command("escape", tr("Put a disc back, or stop presenting"), presenter.escape, ("Esc",)),
        Command("blank", tr("Blank the screen"), presenter.blank, (".",), repeats=False),
    ]


class MainScreen(QWidget):
    def __init__(
        self, classroom: Classroom, document: Document, preferences: Preferences, presenter: Presenter, look: Look
    ) -> None:
        super().__init__()
        self._classroom, self._document, self._presenter, self._look = classroom, document, presenter, look
        board, jobs, pages = classroom.board, classroom.jobs, classroom.pages
        commands = [
            *board_commands(board, look, self),
            *lesson_commands(classroom, document, look, self),
            *file_commands(classroom, document, preferences, look, self),
            *_presenting_commands(presenter, look),
            *preference_commands(preferences, look, self),
        ]
        signals = classroom.changed, document.changed, preferences.changed, look.presenting_changed
        self._actions = actions = Actions(commands, self, board.settle, *signals)
        column, middle, stage = QVBoxLayout(self), QHBoxLayout(), QVBoxLayout()
        for layout in (column, middle, stage):
            layout.setContentsMargins(0, 0, 0, 0)
            layout.setSpacing(0)
        column.addWidget(TopBar(board, look, actions, self._main_menu))
        column.addLayout(middle, 1)
        middle.addLayout(stage, 1)
        stage.addWidget(OnDemand(look, self._needs_banner, self._banner, jobs.changed, document.changed))
        stage.addWidget(OnDemand(look, lambda: pages.page, self._lesson_card, classroom.changed))
        for main in (True, False):
            line = CaptionLine(board, look, classroom.caption, self._caption_scale, main)
            line.follow(classroom.player.changed)
            stage.addWidget(line)
        stage.addWidget(BoardView(board, look, lambda: classroom.picture(preferences.is_on("reduced_motion"))), 1)
        stage.addWidget(OnDemand(look, self._needs_review, self._review, board.changed))
        middle.addWidget(
            Side(board, look, actions, partial(load_panel, classroom=classroom, preferences=preferences, look=look))
        )
        column.addWidget(PlayBar(board, look, actions))

    def showEvent(self, event: object) -> None:
        for place in self.findChildren(OnDemand):
            place.refresh()

    def _caption_scale(self) -> float:
        """Larger for the back row, unless a lesson's card needs the room."""
        if self._classroom.pages.lesson:
            return 0.84
        if self._look.is_short:
            return 0.9
        return 1.22 if self._look.presenting else 1

    def _main_menu(self, parent: QWidget) -> QMenu:
        from hanoi.ui.shell.menu import main_menu

        return main_menu(parent, self._actions, self._presenter, self._classroom)

    def _needs_banner(self) -> object:
        return self._classroom.jobs.running or self._document.warning or self._document.offering

    def _banner(self) -> QWidget:
        from hanoi.ui.shell.banner import Banner

        return Banner(self._classroom.jobs, self._document, self._actions["restore"], self._look)

    def _lesson_card(self) -> QWidget:
        from hanoi.ui.lesson.lesson_card import LessonCard

        classroom = self._classroom
        return LessonCard(classroom.board, classroom.pages, classroom.player, self._look, self._actions)

    def _needs_review(self) -> bool:
        # A lesson's card says how the task went, and the board needs the room.
        crowded = self._classroom.pages.lesson and self.window().height() < self._look.px(800)
        return self._classroom.board.feedback.review is not None and not crowded

    def _review(self) -> QWidget:
        from hanoi.ui.panels.review import ReviewPanel

        return ReviewPanel(self._classroom.board, self._look, self._classroom.results)
