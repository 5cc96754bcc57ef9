"""The code and what is said of it on the left; the board and the tree of calls on the right."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QTimer, SignalInstance
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QVBoxLayout, QWidget

from hanoi.core.numbers import grouped
from hanoi.core.phrase import Phrase, Problem
from hanoi.state.storage.preferences import Preferences
from hanoi.state.workbench import Workbench
from hanoi.text.language import say, tr
from hanoi.ui.board.board_view import BoardView
from hanoi.ui.board.caption import CaptionLine
from hanoi.ui.commands.actions import Actions, Command
from hanoi.ui.commands.preference_commands import preference_commands
from hanoi.ui.dialogs.message import MessageDialog
from hanoi.ui.lesson.lesson_card import LessonCard
from hanoi.ui.program.bars import BottomBar, TopBar
from hanoi.ui.program.commands import program_commands
from hanoi.ui.program.diagnosis import DiagnosisCard
from hanoi.ui.program.dialogs import ForeignCodeDialog
from hanoi.ui.program.editor import Editor
from hanoi.ui.trace.frames import FramesView
from hanoi.ui.trace.tree import TreeView
from hanoi.ui.widgets.buttons import plain_label
from hanoi.ui.widgets.look import Look
from hanoi.ui.widgets.on_demand import OnDemand

_ROOM_FOR_THE_TREE = 400


class _Frames(FramesView):
    def why_no_calls(self) -> str:
        if self.trace and self.trace.length == 1:
            return tr("The open calls and their variables will be here.")
        return tr("No call is open.")


class _Tree(TreeView):
    def why_no_calls(self) -> str:
        if self.trace and self.trace.length == 1:
            return tr("The tree of calls will grow here.")
        return tr("No call is open.")


class Surroundings(NamedTuple):
    """What differs between a teacher's screen and a student's."""

    commands: Callable[[QWidget], list[Command]]
    """For their owner. They include `save`, and those of the lesson's card."""
    back: Callable[[], object]
    warning: Callable[[], Phrase | None]
    changed: SignalInstance


class ProgramScreen(QWidget):
    def __init__(self, bench: Workbench, preferences: Preferences, look: Look, around: Surroundings) -> None:
        super().__init__()
        self._bench, self._look, self._warning_of = bench, look, around.warning
        runner, board, pages = bench.runner, bench.board, bench.classroom.pages
        self._editor = Editor(bench, look)
        others = {command.name: command for command in around.commands(self)}
        for name, direction in (("next", 1), ("previous", -1)):
            others[name] = others[name]._replace(run=partial(self._click, others[name].run, direction))
        commands = [
            *program_commands(bench, others.pop("save").run, look, self),
            Command("edit", tr("Edit the code"), self._editor.setFocus, ("F2",)),
            *others.values(),
            *preference_commands(preferences, look, self),
        ]
        signals = (
            bench.changed,
            board.changed,
            pages.changed,
            around.changed,
            preferences.changed,
            look.presenting_changed,
        )
        self._actions = actions = Actions(commands, self, board.settle, *signals)
        self._warning = plain_label(role="error")
        self._warning.setObjectName("warning")
        self._warning.setWordWrap(True)
        column, self._middle = QVBoxLayout(self), QGridLayout()
        self._left, self._right, caption = QVBoxLayout(), QVBoxLayout(), QVBoxLayout()
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(TopBar(bench, look, actions, around.back, "handIn" in others))
        column.addWidget(self._warning)
        column.addLayout(self._middle, 1)
        for place, side in enumerate((self._left, self._right)):
            self._middle.addLayout(side, 0, place)
            self._middle.setColumnStretch(place, 1)
        self._frames, self._tree = _Frames(board, look), _Tree(board, look)
        self._left.addWidget(self._editor, 5)
        self._left.addWidget(DiagnosisCard(bench, look, actions["trySize"], actions["showFault"]))
        self._left.addWidget(self._frames, 2)
        self._card = OnDemand(look, lambda: pages.page and pages.page.program, self._lesson_card, pages.changed)
        self._right.addWidget(self._card)
        self._right.addLayout(caption, 5)
        caption.setSpacing(0)
        for main in (True, False):
            line = CaptionLine(board, look, runner.caption, lambda: 0.84, main)
            line.follow(bench.changed)
            caption.addWidget(line)
        caption.addWidget(BoardView(board, look, lambda: runner.picture(preferences.is_on("reduced_motion"))), 1)
        self._right.addWidget(self._tree, 4)
        self._bottom = BottomBar(board, look, actions)
        self._bottom.setObjectName("stepCounter")
        self._bottom.setAccessibleName(tr("Moves made"))
        column.addWidget(self._bottom)
        self.setAcceptDrops(True)
        self._was_running = False
        bench.asking.connect(self._ask)
        bench.failed.connect(self._report)
        bench.changed.connect(self._follow_run)
        board.changed.connect(self._count)
        for signal in (look.changed, pages.changed, around.changed):
            signal.connect(self._arrange)
        self._arrange()
        self._count()
        # A file comes only after its screen.
        QTimer.singleShot(0, self, self._invite_typing)

    def _invite_typing(self) -> None:
        bench = self._bench
        if not (bench.path or bench.author or bench.runner.last or bench.classroom.pages.lesson):
            self._editor.setFocus()

    def _click(self, in_the_lesson: Callable[[], object], direction: int) -> None:
        """A clicker turns the pages of a lesson, and otherwise steps through the run."""
        if self._card.is_needed():
            in_the_lesson()
        else:
            self._bench.board.step(direction)

    def _lesson_card(self) -> QWidget:
        classroom = self._bench.classroom
        return LessonCard(classroom.board, classroom.pages, classroom.player, self._look, self._actions)

    def _count(self) -> None:
        model = self._bench.board.model
        self._bottom.setAccessibleDescription(
            f"{grouped(model.number)} " + tr("of {total}", total=grouped(model.last_step))
        )

    def _arrange(self) -> None:
        look, warning = self._look, self._warning_of()
        self._warning.setText(say(warning) if warning else "")
        self._warning.setMargin(look.px(8))
        self._warning.setVisible(warning is not None)
        self._middle.setContentsMargins(look.px(16), look.margin(12), look.px(16), look.margin(12))
        self._middle.setSpacing(look.px(14))
        for side in (self._left, self._right):
            side.setSpacing(look.margin(10))
        # Beside a lesson's words, the board needs what room is left.
        room = self.height() / look.unit - 150 - (190 if self._card.is_needed() else 0)
        self._tree.setVisible(room >= _ROOM_FOR_THE_TREE or not self._card.is_needed())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _follow_run(self) -> None:
        """After a run the keys play it, unless it did not get as far as that."""
        runner, was_running = self._bench.runner, self._was_running
        self._was_running = runner.is_running
        if was_running and not runner.is_running and runner.last and not self._bench.is_stale:
            if runner.last.diagnosis.line:
                self._editor.go_to(runner.last.diagnosis.line)
            if self._editor.hasFocus() and runner.last.record.ending.kind != "syntax":
                self.window().setFocus()

    def _ask(self) -> None:
        ForeignCodeDialog(self._bench, self._look, self).open()

    def _report(self, problem: Problem) -> None:
        MessageDialog(tr("That did not work"), say(problem), self._look, self).open()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(any(url.isLocalFile() for url in event.mimeData().urls()))

    def dropEvent(self, event: QDropEvent) -> None:
        files = [url.toLocalFile() for url in event.mimeData().urls() if url.isLocalFile()]
        self._bench.open_file(Path(files[0]))
