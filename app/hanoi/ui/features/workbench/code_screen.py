"""The workbench while it holds a program: the code and its frames, beside the board, the tree and the output."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, QTimer, QUrl, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QMenu, QVBoxLayout, QWidget

from hanoi.core.phrase import Phrase, Problem
from hanoi.files.kinds import language_written_in
from hanoi.text.captions import Tone
from hanoi.text.language import tr
from hanoi.ui.features.workbench.bars import OUTPUT, ProgramBar, RunBar, language_button
from hanoi.ui.features.workbench.commands import program_commands
from hanoi.ui.features.workbench.diagnosis import DiagnosisCard
from hanoi.ui.features.workbench.editor import Editor
from hanoi.ui.features.workbench.find_bar import FindBar
from hanoi.ui.features.workbench.halves import Halves
from hanoi.ui.features.workbench.output_pane import OutputPane, PrintedByRun
from hanoi.ui.features.workbench.workbench import Workbench
from hanoi.ui.frame.board_pane import BoardPane, BoardSource
from hanoi.ui.frame.commands import Actions, Command, only
from hanoi.ui.frame.keys import peg_of
from hanoi.ui.frame.lesson_card import LessonCard
from hanoi.ui.frame.screen import Screen, Session, Then, local_files, pasted_code
from hanoi.ui.panels.trace.frames import FramesView
from hanoi.ui.panels.trace.tree import TreeView
from hanoi.ui.widgets.dialogs import Question, show_problem
from hanoi.ui.widgets.layouts import flush
from hanoi.ui.widgets.on_demand import OnDemand

_ROOM_FOR_THE_TREE = 640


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


class CodeScreen(Screen):
    output_wanted = Signal()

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

    @property
    def _is_free(self) -> bool:
        """Whether it may hold anything. A page that sets a program takes only code."""
        page = self.bench.classroom.pages.page
        return self.bench.classroom is self.session.classroom and not (page and page.program)

    def choose_language(self, language: str) -> None:
        if language == OUTPUT:
            self.output_wanted.emit()
        elif self.bench.is_untouched or self.bench.program.is_on_disk:
            self.bench.choose_language(language)
        elif language != self.bench.language:
            text = tr(
                "Your code will be replaced by a beginning in {language}. It is not translated.", language=language
            )
            replace = tr("Begin again"), partial(self.bench.choose_language, language)
            Question(
                tr("Programming language"), text, (tr("Keep my code"), lambda: None), replace, self.look, self.top
            ).open()

    def commands(self) -> list[Command]:
        below = self._below.commands()
        return [
            *program_commands(self.bench, only(below, "save")[0].run, self._open, self.top),
            Command("edit", tr("Edit the code"), lambda: self._editor.setFocus(), "F2"),
            Command("find", tr("Find and replace"), lambda: self._find_bar.open(), "Ctrl+F Ctrl+H"),
            Command(
                "comment", tr("Turn lines into comments, or back"), lambda: self._editor.toggle_comment(), "Ctrl+/"
            ),
            Command("zoomIn", tr("Larger code"), lambda: self._editor.zoom(1), "Ctrl+= Ctrl++"),
            Command("zoomOut", tr("Smaller code"), lambda: self._editor.zoom(-1), "Ctrl+-"),
            Command("zoomToFit", tr("Fit the code"), lambda: self._editor.zoom(0), "Ctrl+0"),
            Command("paste", tr("Paste a program or its output"), self._paste, "Ctrl+V", repeats=False),
            *only(below, "notes closeLesson handIn allPages"),
        ]

    def build(self, actions: Actions) -> QWidget:
        bench, look = self.bench, self.look
        self._editor = Editor(bench, look, lambda: self._is_free)
        self._editor.given.connect(self.receive)
        self._find_bar = FindBar(self._editor)
        language = language_button(lambda: bench.language, self.choose_language, lambda: self._is_free)
        go_back = actions["allPages"].trigger if actions.get("allPages") else self.finished.emit
        untitled = self._below.program_title
        bar = ProgramBar(bench, look, actions, go_back, lambda button: self.menu(button, actions), language, untitled)
        column = flush(QVBoxLayout(content := QWidget()), bar, *self.notices(actions))
        column.addWidget(_CodeHalves(bench, self._editor, self._find_bar, self.session, actions), 1)
        column.addWidget(RunBar(bench.board, look, actions))
        return content

    def menu(self, parent: QWidget, actions: Actions) -> QMenu:
        menu = actions.fill(QMenu(parent), "paste open save saveProgram -")
        actions.fill(menu.addMenu(tr("Editor")), "edit find comment - zoomIn zoomOut zoomToFit")
        actions.fill(menu.addMenu(tr("Stepping")), "start end showFault - stepInto stepOver stepOut")
        actions.fill(menu, "firstCode")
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

    def escape(self) -> bool:
        if was_open := self._find_bar.isVisible():
            self._find_bar.dismiss()
        return was_open

    def press(self, event: QKeyEvent) -> bool:
        if (peg_of(event) or 0) < self.bench.board.model.puzzle.pegs:
            return super().press(event)
        self.bench.board.tell(Phrase("To change the code, click on it or press F2"), Tone.ADVICE)
        return True

    def can_receive(self, data: QMimeData) -> bool:
        return data.hasText() or bool(local_files(data))

    def receive(self, data: QMimeData) -> None:
        if self._is_free:
            self._below.receive(data)
        elif paths := local_files(data):
            self.bench.open_file(paths[0])
        elif language_written_in(data.text()):
            self.bench.take(pasted_code(data))
        else:
            self.bench.board.tell(Phrase("To change the code, click on it or press F2"), Tone.ADVICE)

    def _open(self, paths: list[Path]) -> None:
        (data := QMimeData()).setUrls([QUrl.fromLocalFile(path) for path in paths])
        self.receive(data)

    def _paste(self) -> None:
        if (data := QGuiApplication.clipboard().mimeData()) and self.can_receive(data):
            self.receive(data)

    def keep(self) -> bool:
        self.bench.rest()
        return True

    def close(self) -> None:
        self.is_closed = True
        self.bench.close()

    def _report(self, problem: Problem) -> None:
        show_problem(problem, self.look, self.top)


class _CodeHalves(Halves):
    def __init__(self, bench: Workbench, editor: Editor, find_bar: FindBar, session: Session, actions: Actions) -> None:
        super().__init__(look := session.look)
        runner, board, pages = bench.runner, bench.board, bench.classroom.pages
        self._bench, self._editor, self._was_running = bench, editor, False
        self.left.addWidget(editor, 5)
        self.left.addWidget(find_bar)
        self.left.addWidget(DiagnosisCard(bench, look, actions))
        self.left.addWidget(_Frames(board, look), 2)
        card = partial(LessonCard, bench.classroom, look, actions)
        self._card = OnDemand(look, self._has_words, card, pages.changed)
        source = BoardSource(board, lambda: runner.picture(session.is_still), runner.caption, (bench.changed,))
        self._calls = QWidget()
        self._beside = flush(QHBoxLayout(self._calls))
        self._beside.addWidget(_CallTree(board, look), 3)
        self._beside.addWidget(OutputPane(board, look, PrintedByRun(runner), runner.changed), 2)
        self.right.addWidget(self._card)
        self.right.addWidget(BoardPane(source, look, lambda: 0.84), 5)
        self.right.addWidget(self._calls, 4)
        bench.changed.connect(self._follow_run)
        self.follow(pages.changed)
        # A file comes only after its screen.
        QTimer.singleShot(0, self, self._invite_typing)

    def _has_words(self) -> bool:
        """Whether a lesson sets the program, and has something to say or another page to go to."""
        lesson, page = self._bench.classroom.pages.lesson, self._bench.classroom.pages.page
        return bool(lesson and page and page.program and (page.title or page.text or page.question or lesson.pages[1:]))

    def _invite_typing(self) -> None:
        bench = self._bench
        if not (bench.path or bench.runner.last or bench.classroom.pages.lesson):
            self._editor.setFocus()

    def refresh(self) -> None:
        self._beside.setSpacing(self.look.margin(10))
        # Beside a lesson's words, the board needs what room is left.
        self._calls.setVisible(self.window().height() >= self.look.px(_ROOM_FOR_THE_TREE) or not self._card.is_needed())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.refresh()

    def _follow_run(self) -> None:
        """After a run the keys play it, unless it did not get as far as that."""
        runner, was_running = self._bench.runner, self._was_running
        self._was_running = runner.is_running
        if was_running and not runner.is_running and runner.last and not self._bench.is_stale:
            if runner.wrong_line:
                self._editor.go_to(runner.wrong_line)
            if self._editor.hasFocus() and runner.last.record.ending.kind != "syntax":
                self.window().setFocus()
