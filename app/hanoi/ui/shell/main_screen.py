"""The teacher's screen: the board between its bars with the panels beside it, or the stage. It holds no state."""

from contextlib import AbstractContextManager
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QHBoxLayout, QMenu, QVBoxLayout, QWidget

from hanoi.core.teach.hiding import Secret
from hanoi.core.teach.panels import OVERVIEW
from hanoi.state.classroom import Classroom
from hanoi.state.storage.document import Document
from hanoi.state.storage.preferences import Preferences
from hanoi.text.language import tr
from hanoi.ui.board.board_view import BoardView
from hanoi.ui.board.caption import CaptionLine
from hanoi.ui.board.confetti import Celebration
from hanoi.ui.board.play_bar import PlayBar
from hanoi.ui.commands.actions import Actions, Command
from hanoi.ui.commands.board_commands import board_commands
from hanoi.ui.commands.file_commands import file_commands
from hanoi.ui.commands.lesson_commands import lesson_commands
from hanoi.ui.commands.preference_commands import preference_commands
from hanoi.ui.panels.base.panel import Panel
from hanoi.ui.shell.panel_loader import load_panel
from hanoi.ui.shell.presenter import Presenter
from hanoi.ui.shell.side import Side
from hanoi.ui.shell.top_bar import TopBar
from hanoi.ui.widgets.look import Look
from hanoi.ui.widgets.on_demand import OnDemand

if TYPE_CHECKING:
    from hanoi.export.camera import Camera
    from hanoi.export.request import Request


def _open_studio(request: "Request") -> "AbstractContextManager[Camera]":
    from hanoi.ui.shell.studio import open_studio

    return open_studio(request)


class MainScreen(QWidget):
    def __init__(
        self,
        classroom: Classroom,
        document: Document,
        preferences: Preferences,
        presenter: Presenter,
        look: Look,
        window_commands: list[Command],
    ) -> None:
        super().__init__()
        self._classroom, self._document, self._presenter, self._look = classroom, document, presenter, look
        self._preferences, self._is_stage, board = preferences, look.presenting, classroom.board
        commands = [
            *board_commands(board, look, self),
            *lesson_commands(classroom, document, look, self, self._page_preview),
            *file_commands(classroom, document, preferences, look, self, _open_studio),
            *window_commands,
            *preference_commands(preferences, look, self),
        ]
        signals = classroom.changed, document.changed, preferences.changed, look.presenting_changed
        self._actions = Actions(self._for_stage(commands) if self._is_stage else commands, self, board.settle, *signals)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        notices: list[QWidget] = [
            OnDemand(look, self._needs_banner, self._banner, classroom.jobs.changed, document.changed),
            OnDemand(look, lambda: classroom.report and classroom.report.replayed, self._replay_strip, board.changed),
        ]
        view = BoardView(board, look, lambda: classroom.picture(preferences.is_on("reduced_motion")))
        Celebration(board, view, look, lambda: not preferences.is_on("reduced_motion"))
        review = OnDemand(look, self._needs_review_below, self._review, classroom.changed, look.changed)
        if self._is_stage:
            self._add_stage(column, notices, view, review)
        else:
            self._add_bars(column, notices, view, review)

    def _add_bars(self, column: QVBoxLayout, notices: list[QWidget], view: QWidget, review: OnDemand) -> None:
        classroom, board, look, actions = self._classroom, self._classroom.board, self._look, self._actions
        middle, centre = QHBoxLayout(), QVBoxLayout()
        column.addWidget(TopBar(board, look, actions, self._main_menu))
        column.addLayout(middle, 1)
        middle.addLayout(centre, 1)
        for notice in notices:
            centre.addWidget(notice)
        centre.addWidget(OnDemand(look, lambda: classroom.pages.page, self._lesson_card, classroom.changed))
        for main in (True, False):
            line = CaptionLine(board, look, classroom.caption, self._caption_scale, main)
            line.follow(classroom.player.changed)
            centre.addWidget(line)
        centre.addWidget(view, 1)
        centre.addWidget(review)
        beside = OnDemand(look, self._needs_review_beside, self._review_card, classroom.changed, look.changed)
        middle.addWidget(Side(board, look, actions, lambda name: self._panel(name, look), self._result(look), beside))
        column.addWidget(PlayBar(board, look, actions))

    def _for_stage(self, commands: list[Command]) -> list[Command]:
        from hanoi.ui.commands.view_commands import with_stage_commands

        def adapted(command: Command) -> Command:
            if command.name == "notes":
                return command._replace(run=lambda: self._second_display.reopen() or command.run())
            return command._replace(run=self._choose_view) if command.name == "views" else command

        return with_stage_commands(list(map(adapted, commands)), self._classroom.stage)

    def _choose_view(self) -> None:
        """Through the stage, so that a view which was put away comes out."""
        from hanoi.ui.dialogs.views import ViewsDialog

        board, stage = self._classroom.board, self._classroom.stage
        dialog = ViewsDialog(board, self._look, self)
        dialog.accepted.connect(lambda: QTimer.singleShot(0, self, lambda: stage.open_panel(board.panel)))
        dialog.open()

    def _add_stage(self, column: QVBoxLayout, notices: list[QWidget], view: QWidget, review: OnDemand) -> None:
        from hanoi.ui.shell.second_display import SecondDisplay
        from hanoi.ui.stage.stage_page import PageParts
        from hanoi.ui.stage.stage_screen import StageScreen

        classroom, look, actions = self._classroom, self._look, self._actions
        parts = PageParts(view, self._panel, review, self._result, actions["reveal"])
        column.addWidget(StageScreen(classroom, self._preferences, look, actions, parts, notices, self._main_menu))
        self._second_display = SecondDisplay(classroom, self._presenter, look, actions, self)

    def _panel(self, name: str, look: Look) -> Panel:
        return load_panel(name, self._classroom, self._preferences, look)

    def _page_preview(self) -> QWidget:
        from hanoi.ui.shell.page_preview import PagePreview

        return PagePreview(self._classroom.pages, self._look)

    def _caption_scale(self) -> float:
        if self._classroom.pages.lesson:
            return 0.84
        return 0.9 if self._look.is_short else 1

    def _main_menu(self, parent: QWidget) -> QMenu:
        from hanoi.ui.shell.menu import main_menu

        return main_menu(parent, self._actions, self._presenter, self._classroom)

    def _needs_banner(self) -> object:
        is_offering = self._document.offering and not self._is_stage
        return self._classroom.jobs.running or self._document.warning or is_offering

    def _banner(self) -> QWidget:
        from hanoi.ui.shell.banner import Banner

        return Banner(self._classroom.jobs, self._document, self._actions["restore"], self._look)

    def _lesson_card(self) -> QWidget:
        from hanoi.ui.lesson.lesson_card import LessonCard

        classroom = self._classroom
        return LessonCard(classroom.board, classroom.pages, classroom.player, self._look, self._actions)

    def _replay_strip(self) -> QWidget:
        from hanoi.ui.report.replay_strip import ReplayStrip

        assert self._classroom.report
        return ReplayStrip(self._classroom.report, self._classroom.board, self._look, self._actions["report"])

    def _needs_result(self) -> bool:
        """It takes the overview's place. Its stars would tell whether a count is the minimum."""
        board = self._classroom.board
        is_free_play = not self._classroom.pages.lesson and board.panel == OVERVIEW
        is_free_play = is_free_play and (not self._is_stage or self._classroom.stage.shows_panel)
        return is_free_play and board.may_show(Secret.MINIMUM) and board.feedback.score is not None

    def _result(self, look: Look) -> OnDemand:
        return OnDemand(look, self._needs_result, lambda: self._result_card(look), self._classroom.changed)

    def _result_card(self, look: Look) -> QWidget:
        from hanoi.core.teach.grading import Score, score_of
        from hanoi.ui.board.result_card import Onward, ResultCard

        board = self._classroom.board

        def others() -> list[Score]:
            same = (each.timeline for each in board.model.earlier if each.timeline.puzzle == board.model.puzzle)
            return list(filter(None, map(score_of, same)))

        return ResultCard(
            board,
            look,
            Onward(tr("One more disc  ›"), "oneMoreDisc", self._actions["moreDiscs"].trigger),
            board.restart,
            others,
        )

    def _needs_review(self) -> bool:
        feedback = self._classroom.board.feedback
        if self._classroom.checker.shows_a_failure:
            return False
        return feedback.review is not None and (feedback.is_review_open or not self._needs_result())

    def _needs_review_beside(self) -> bool:
        """A lesson's words over the board leave no room under it."""
        if not (self._classroom.pages.lesson and self._needs_review()):
            return False
        return self._classroom.stage.shows_view if self._is_stage else self.window().height() < self._look.px(800)

    def _needs_review_below(self) -> bool:
        return self._needs_review() and not self._needs_review_beside()

    def _review_card(self) -> QWidget:
        from hanoi.ui.lesson.review_card import ReviewCard

        return ReviewCard(self._classroom.board, self._look, self._classroom.results)

    def _review(self) -> QWidget:
        from hanoi.ui.panels.review import ReviewPanel

        return ReviewPanel(self._classroom.board, self._look, self._classroom.results)
