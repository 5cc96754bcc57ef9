"""The code and what is said of it on the left; the board and the tree of calls on the right."""

from functools import partial

from PySide6.QtCore import QMimeData, QTimer
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QMenu, QVBoxLayout, QWidget

from hanoi.core.phrase import Phrase, Problem
from hanoi.text.captions import Tone
from hanoi.text.language import tr
from hanoi.ui.features.workbench.bars import ProgramBar, RunBar
from hanoi.ui.features.workbench.commands import program_commands
from hanoi.ui.features.workbench.diagnosis import DiagnosisCard
from hanoi.ui.features.workbench.editor import Editor
from hanoi.ui.features.workbench.workbench import Workbench
from hanoi.ui.frame.board_pane import BoardPane, BoardSource
from hanoi.ui.frame.commands import Actions, Command, only
from hanoi.ui.frame.keys import peg_of
from hanoi.ui.frame.lesson_card import LessonCard
from hanoi.ui.frame.screen import Screen, Session, Then, local_files
from hanoi.ui.panels.trace.frames import FramesView
from hanoi.ui.panels.trace.tree import TreeView
from hanoi.ui.widgets.dialogs import show_problem
from hanoi.ui.widgets.layouts import flush
from hanoi.ui.widgets.on_demand import OnDemand

_ROOM_FOR_THE_TREE = 740


class _Frames(FramesView):
    def why_no_calls(self) -> str:
        if self.trace and self.trace.length == 1:
            return tr("The open calls and their variables will be here.")
        return tr("No call is open.")


class _CallTree(TreeView):
    def why_no_calls(self) -> str:
        if self.trace and self.trace.length == 1:
            return tr("The tree of calls will grow here.")
        return tr("No call is open.")


class WorkbenchScreen(Screen):
    def __init__(self, session: Session, below: Screen) -> None:
        super().__init__(session)
        assert below.classroom
        below.settle()
        self._below, self.bench = below, Workbench(below.classroom, self)
        self.boards, self.offers_picture, self.is_closed = [self.bench.board], below.offers_picture, False
        for part in (below, self.bench, self.bench.board):
            part.changed.connect(self.changed)
        self.bench.failed.connect(self._report)

    @property
    def warning(self) -> Phrase | None:
        return self._below.warning

    def commands(self) -> list[Command]:
        below = self._below.commands()
        return [
            *program_commands(self.bench, only(below, "save")[0].run, self.look, self.top),
            Command("edit", tr("Edit the code"), lambda: self._editor.setFocus(), "F2"),
            *only(below, "notes closeLesson handIn allPages"),
        ]

    def build(self, actions: Actions) -> QWidget:
        bench, look = self.bench, self.look
        self._editor = Editor(bench, look)
        go_back = actions["allPages"].trigger if actions.get("allPages") else self.finished.emit
        bar = ProgramBar(bench, look, actions, go_back, lambda button: self.menu(button, actions))
        column = flush(QVBoxLayout(content := QWidget()), bar, *self.notices(actions))
        column.addWidget(_Halves(bench, self._editor, self.session, actions), 1)
        column.addWidget(RunBar(bench.board, look, actions))
        return content

    def menu(self, parent: QWidget, actions: Actions) -> QMenu:
        menu = actions.fill(QMenu(parent), "edit output showFault - openProgram save saveProgram firstCode")
        program = self.bench.program
        sources = [
            each for each in dict.fromkeys((program.worked, *program.earlier)) if each not in ("", program.source)
        ]
        earlier = menu.addMenu(tr("Earlier code")) if sources else menu
        for number, source in enumerate(sources, 1):
            title = (
                tr("The code that worked") if source == program.worked else tr("Earlier code {number}", number=number)
            )
            earlier.addAction(title, partial(self.bench.edit, source))
        return actions.fill(menu, "- language present")

    def forward(self) -> None:
        self._click(self._below.forward, 1)

    def back(self) -> None:
        self._click(self._below.back, -1)

    def _click(self, in_the_lesson: Then, direction: int) -> None:
        """A clicker turns the pages of a lesson, and otherwise steps through the run."""
        if (page := self.bench.classroom.pages.page) and page.program:
            in_the_lesson()
        else:
            self.bench.board.step(direction)

    def press(self, event: QKeyEvent) -> bool:
        if (peg_of(event) or 0) < self.bench.board.model.puzzle.pegs:
            return super().press(event)
        self.bench.board.tell(Phrase("To change the code, click on it or press F2"), Tone.ADVICE)
        return True

    def can_receive(self, data: QMimeData) -> bool:
        return bool(local_files(data))

    def receive(self, data: QMimeData) -> None:
        self.bench.open_file(local_files(data)[0])

    def keep(self) -> bool:
        self.bench.rest()
        return True

    def close(self) -> None:
        self.is_closed = True
        self.bench.close()

    def _report(self, problem: Problem) -> None:
        show_problem(problem, self.look, self.top)


class _Halves(QWidget):
    def __init__(self, bench: Workbench, editor: Editor, session: Session, actions: Actions) -> None:
        super().__init__()
        runner, board, pages, look = bench.runner, bench.board, bench.classroom.pages, session.look
        self._bench, self._editor, self._look, self._was_running = bench, editor, look, False
        self._row, self._left, self._right = QGridLayout(self), QVBoxLayout(), QVBoxLayout()
        for place, side in enumerate((self._left, self._right)):
            self._row.addLayout(side, 0, place)
            self._row.setColumnStretch(place, 1)
        self._left.addWidget(editor, 5)
        self._left.addWidget(DiagnosisCard(bench, look, actions["trySize"], actions["showFault"]))
        self._left.addWidget(_Frames(board, look), 2)
        card = partial(LessonCard, bench.classroom, look, actions)
        self._card = OnDemand(look, lambda: pages.page and pages.page.program, card, pages.changed)
        source = BoardSource(board, lambda: runner.picture(session.is_still), runner.caption, (bench.changed,))
        self._tree = _CallTree(board, look)
        self._right.addWidget(self._card)
        self._right.addWidget(BoardPane(source, look, lambda: 0.84), 5)
        self._right.addWidget(self._tree, 4)
        bench.changed.connect(self._follow_run)
        for signal in (look.changed, pages.changed):
            signal.connect(self._arrange)
        self._arrange()
        # A file comes only after its screen.
        QTimer.singleShot(0, self, self._invite_typing)

    def _invite_typing(self) -> None:
        bench = self._bench
        if not (bench.path or bench.author or bench.runner.last or bench.classroom.pages.lesson):
            self._editor.setFocus()

    def _arrange(self) -> None:
        look = self._look
        self._row.setContentsMargins(look.px(16), look.margin(12), look.px(16), look.margin(12))
        self._row.setSpacing(look.px(14))
        for side in (self._left, self._right):
            side.setSpacing(look.margin(10))
        # Beside a lesson's words, the board needs what room is left.
        self._tree.setVisible(self.window().height() >= look.px(_ROOM_FOR_THE_TREE) or not self._card.is_needed())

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
