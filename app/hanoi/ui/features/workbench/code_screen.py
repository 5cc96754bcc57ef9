"""The workbench while it holds a program: the code and its frames, beside the board, the tree and the output."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QMenu, QVBoxLayout, QWidget

from hanoi.core.phrase import Phrase, Problem
from hanoi.files.kinds import language_written_in
from hanoi.text.language import say, tr
from hanoi.text.tone import Tone
from hanoi.ui.features.workbench.bars import OUTPUT, ProgramBar, RunBar, language_button
from hanoi.ui.features.workbench.code_halves import CodeHalves
from hanoi.ui.features.workbench.commands import program_commands
from hanoi.ui.features.workbench.editor import Editor
from hanoi.ui.features.workbench.workbench import Workbench
from hanoi.ui.frame.commands import Actions, Command, only
from hanoi.ui.frame.keys import peg_of
from hanoi.ui.frame.received import Received, has_text_or_files
from hanoi.ui.frame.screen import PageCover, Screen, Session
from hanoi.ui.widgets.dialogs import Question, show_problem
from hanoi.ui.widgets.layouts import flush

_ONLY_ARRANGING = Phrase("On this page the lines are arranged, not typed.")


class CodeScreen(PageCover):
    output_wanted = Signal()

    def __init__(self, session: Session, below: Screen) -> None:
        super().__init__(session, below)
        assert below.classroom
        self.bench = Workbench(below.classroom, self)
        self.boards, self.is_closed = [self.bench.board], False
        for part in (self.bench, self.bench.board):
            part.changed.connect(self.changed)
        self.bench.failed.connect(self._report)

    @property
    def goes_on_stage(self) -> bool:
        return self.is_teachers and not self._is_free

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
        bench, below = self.bench, super().commands()
        typing = [
            Command("find", tr("Find and replace"), lambda: self._halves.find_bar.open(), "Ctrl+F Ctrl+H"),
            Command(
                "comment", tr("Turn lines into comments, or back"), lambda: self._editor.toggle_comment(), "Ctrl+/"
            ),
            Command("zoomIn", tr("Larger code"), lambda: self._editor.zoom(1), "Ctrl+= Ctrl++"),
            Command("zoomOut", tr("Smaller code"), lambda: self._editor.zoom(-1), "Ctrl+-"),
            Command("zoomToFit", tr("Fit the code"), lambda: self._editor.zoom(0), "Ctrl+0"),
            Command("paste", tr("Paste a program or its output"), self.paste, "Ctrl+V", repeats=False),
        ]
        return [
            *program_commands(bench, only(below, "save")[0].run, self._open, self.top),
            Command("edit", tr("Edit the code"), lambda: self._halves.edit(), "F2"),
            *(command.needing(lambda: not bench.is_arranging, say(_ONLY_ARRANGING)) for command in typing),
            *below,
        ]

    @property
    def _editor(self) -> Editor:
        return self._halves.editor

    def _build_halves(self, actions: Actions, is_on_stage: bool) -> QWidget:
        self._halves: CodeHalves = CodeHalves(self.bench, self.session, actions, lambda: self._is_free, is_on_stage)
        self._editor.given.connect(self.receive)
        return self._halves

    def build(self, actions: Actions) -> QWidget:
        bench, look = self.bench, self.look
        language = language_button(lambda: bench.language, self.choose_language, lambda: self._is_free)
        go_back = actions["allPages"].trigger if actions.get("allPages") else self.finished.emit
        untitled = self.below.program_title
        bar = ProgramBar(bench, look, actions, go_back, lambda button: self.menu(button, actions), language, untitled)
        column = flush(QVBoxLayout(content := QWidget()), bar, *self.notices(actions))
        column.addWidget(self._build_halves(actions, is_on_stage=False), 1)
        column.addWidget(RunBar(bench.board, look, actions))
        return content

    def build_for_stage(self, actions: Actions) -> QWidget:
        return self._build_halves(actions, is_on_stage=True)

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
        """A clicker goes through a lesson, and otherwise steps through the run."""
        if self._is_free:
            self.bench.board.step(1)
        elif not (self.is_teachers and self.bench.demonstrate()):
            self.below.forward()

    def back(self) -> None:
        if self._is_free:
            self.bench.board.step(-1)
        else:
            self.below.back()

    def escape(self) -> bool:
        if was_open := self._halves.find_bar.isVisible():
            self._halves.find_bar.dismiss()
        return was_open

    def press(self, event: QKeyEvent) -> bool:
        if (peg_of(event) or 0) < self.bench.board.model.puzzle.pegs:
            return super().press(event)
        self.bench.board.tell(Phrase("To change the code, click on it or press F2"), Tone.ADVICE)
        return True

    def can_receive(self, data: QMimeData) -> bool:
        return has_text_or_files(data)

    def receive(self, data: Received) -> None:
        if self._is_free:
            self.below.receive(data)
        elif self.bench.is_arranging:
            self.bench.board.tell(_ONLY_ARRANGING, Tone.ADVICE)
        elif data.paths:
            self.bench.open_file(data.paths[0])
        elif language_written_in(data.text):
            self.bench.take(data.code)
        else:
            self.bench.board.tell(Phrase("To change the code, click on it or press F2"), Tone.ADVICE)

    def _open(self, paths: list[Path]) -> None:
        self.receive(Received(paths))

    def keep(self) -> bool:
        self.bench.rest()
        return True

    def close(self) -> None:
        self.is_closed = True
        self.bench.close()

    def _report(self, problem: Problem) -> None:
        show_problem(problem, self.look, self.top)
