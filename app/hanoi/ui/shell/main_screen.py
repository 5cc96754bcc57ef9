"""The first screen: the board between its bars, with the panels beside it. It holds no state."""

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
from hanoi.ui.shell.panel_loader import load_panel
from hanoi.ui.shell.presenter import Presenter
from hanoi.ui.shell.side import Side
from hanoi.ui.shell.studio import open_studio
from hanoi.ui.shell.top_bar import TopBar
from hanoi.ui.widgets.look import Look
from hanoi.ui.widgets.on_demand import OnDemand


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
        board, jobs, pages = classroom.board, classroom.jobs, classroom.pages
        commands = [
            *board_commands(board, look, self),
            *lesson_commands(classroom, document, look, self),
            *file_commands(classroom, document, preferences, look, self, open_studio),
            *window_commands,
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
        stage.addWidget(
            OnDemand(look, lambda: classroom.report and classroom.report.replayed, self._replay_strip, board.changed)
        )
        stage.addWidget(OnDemand(look, lambda: pages.page, self._lesson_card, classroom.changed))
        for main in (True, False):
            line = CaptionLine(board, look, classroom.caption, self._caption_scale, main)
            line.follow(classroom.player.changed)
            stage.addWidget(line)
        view = BoardView(board, look, lambda: classroom.picture(preferences.is_on("reduced_motion")))
        Celebration(board, view, look, lambda: not preferences.is_on("reduced_motion"))
        stage.addWidget(view, 1)
        stage.addWidget(OnDemand(look, self._needs_review, self._review, board.changed))
        result = OnDemand(look, self._needs_result, self._result, board.changed)
        middle.addWidget(
            Side(board, look, actions, lambda name: load_panel(name, classroom, preferences, look), result)
        )
        column.addWidget(PlayBar(board, look, actions))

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

    def _replay_strip(self) -> QWidget:
        from hanoi.ui.report.replay_strip import ReplayStrip

        assert self._classroom.report
        return ReplayStrip(self._classroom.report, self._classroom.board, self._look, self._actions["report"])

    def _needs_result(self) -> bool:
        """It takes the overview's place. Its stars would tell whether a count is the minimum."""
        board = self._classroom.board
        is_free_play = not self._classroom.pages.lesson and board.panel == OVERVIEW
        return is_free_play and board.may_show(Secret.MINIMUM) and board.feedback.score is not None

    def _result(self) -> QWidget:
        from hanoi.core.teach.grading import Score, score_of
        from hanoi.ui.board.result_card import Onward, ResultCard

        board = self._classroom.board

        def others() -> list[Score]:
            same = (each.timeline for each in board.model.earlier if each.timeline.puzzle == board.model.puzzle)
            return list(filter(None, map(score_of, same)))

        return ResultCard(
            board,
            self._look,
            Onward(tr("One more disc  ›"), "oneMoreDisc", self._actions["moreDiscs"].trigger),
            board.restart,
            others,
        )

    def _needs_review(self) -> bool:
        # A lesson's card says how the task went, and the board needs the room.
        crowded = self._classroom.pages.lesson and self.window().height() < self._look.px(800)
        feedback = self._classroom.board.feedback
        if self._classroom.checker.shows_a_failure:
            return False
        return feedback.review is not None and not crowded and (feedback.is_review_open or not self._needs_result())

    def _review(self) -> QWidget:
        from hanoi.ui.panels.review import ReviewPanel

        return ReviewPanel(self._classroom.board, self._look, self._classroom.results)
