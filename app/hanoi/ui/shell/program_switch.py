"""When the program screen is shown: on request, and on every page that sets a program."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QApplication, QWidget

from hanoi.state.classroom import Classroom
from hanoi.state.storage.document import Document
from hanoi.state.storage.preferences import Preferences
from hanoi.text.language import tr
from hanoi.ui.commands.actions import Command
from hanoi.ui.commands.lesson_commands import lesson_commands
from hanoi.ui.widgets.look import Look

if TYPE_CHECKING:
    from hanoi.state.student_work import StudentWork
    from hanoi.state.workbench import Workbench

_A_TEACHERS = ("next", "previous", "notes", "closeLesson", "save")
_A_STUDENTS = ("next", "previous", "handIn", "save")


class ProgramSwitch(QObject):
    changed = Signal()

    def __init__(self, classroom: Classroom, document: Document, parent: QObject) -> None:
        super().__init__(parent)
        self._classroom, self._document = classroom, document
        self._student: StudentWork | None = None
        self.bench: Workbench | None = None
        self._chosen: bool | None = None
        """Whether the teacher has opened or left it on this page."""
        classroom.pages.turned.connect(self._forget_choice)
        classroom.pages.changed.connect(self._update)
        classroom.program_opened.connect(self._open_program)
        self._update()

    def follow(self, student: StudentWork | None) -> None:
        self._student = student
        if student:
            student.changed.connect(self._update)
            student.classroom.pages.changed.connect(self._update)
        self._update()

    def open(self) -> None:
        self._chosen = True
        self._update()

    def rest(self) -> None:
        """Before the window closes."""
        if self.bench:
            self.bench.rest()

    def _leave(self) -> None:
        self._chosen = False
        self._update()

    def _forget_choice(self) -> None:
        self._chosen = None

    def _open_program(self, program: Path | str, author: str) -> None:
        if self._student:
            return
        self.open()
        assert self.bench
        if isinstance(program, Path):
            self.bench.open_file(program)
        else:
            self.bench.take(program, author)

    def _wanted(self) -> Classroom | None:
        if student := self._student:
            return student.classroom if student.is_playing and student.page.program else None
        page, dialog = self._classroom.pages.page, QApplication.activeModalWidget()
        if dialog and dialog.objectName() == "editorDialog":
            # It turns the pages too, and the teacher comes back from it to the screen that they left.
            self._chosen = False
        is_wanted = bool(page and page.program) if self._chosen is None else self._chosen
        return self._classroom if is_wanted else None

    def _update(self) -> None:
        wanted, old = self._wanted(), self.bench
        if wanted is (old.classroom if old else None):
            return
        if old:
            old.close()
        self.bench = None
        if wanted:
            from hanoi.state.workbench import Workbench

            wanted.board.settle()
            self.bench = Workbench(wanted, self)
            if wanted is self._classroom:
                self.bench.replacing.connect(self._set_aside)
        self.changed.emit()
        if old:
            old.deleteLater()

    def _set_aside(self) -> None:
        """A copy of the code is kept, among the unsaved work."""
        self._document.set_aside(keeps_results=True)

    def screen(self, window_commands: list[Command], preferences: Preferences, look: Look) -> QWidget:
        from hanoi.ui.challenges.student_screen import student_commands
        from hanoi.ui.dialogs.saving import save
        from hanoi.ui.program.program_screen import ProgramScreen, Surroundings

        student, classroom, document = self._student, self._classroom, self._document

        def commands(owner: QWidget) -> list[Command]:
            if student:
                offered, names = student_commands(student, look, owner), set(_A_STUDENTS)
            else:
                offered, names = lesson_commands(classroom, document, look, owner), set(_A_TEACHERS)
                offered.append(Command("save", tr("Save"), partial(save, document, owner)))
            return [*(command for command in offered if command.name in names), *window_commands]

        assert self.bench
        if student:
            around = Surroundings(commands, student.show_list, lambda: student.warning, student.changed)
        else:
            around = Surroundings(commands, self._leave, lambda: document.warning, document.changed)
        return ProgramScreen(self.bench, preferences, look, around)
