"""Which screen the window shows: the teacher's, a student's, a program, or two boards."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from hanoi.core.phrase import Phrase
from hanoi.core.teach.work import Work
from hanoi.state.board.board import Board
from hanoi.state.classroom import Classroom
from hanoi.state.storage.document import Document
from hanoi.state.storage.preferences import Preferences
from hanoi.text.language import tr
from hanoi.ui.commands.actions import Command
from hanoi.ui.shell.main_screen import MainScreen
from hanoi.ui.shell.panel_loader import load_panel
from hanoi.ui.shell.presenter import Presenter
from hanoi.ui.shell.program_switch import ProgramSwitch
from hanoi.ui.widgets.look import Look

if TYPE_CHECKING:
    from hanoi.state.race import Race
    from hanoi.state.student_work import StudentWork


class Screens(QObject):
    changed = Signal()

    def __init__(
        self,
        classroom: Classroom,
        document: Document,
        preferences: Preferences,
        presenter: Presenter,
        look: Look,
        top: QWidget,
    ) -> None:
        super().__init__(top)
        self._classroom, self._document, self._preferences = classroom, document, preferences
        self._presenter, self._look, self._top = presenter, look, top
        self.student: StudentWork | None = None
        self.race: Race | None = None
        self.program = ProgramSwitch(classroom, document, self)
        self.program.changed.connect(self.changed)
        document.assignment_opened.connect(self.open_assignment)

    @property
    def board(self) -> Board:
        if self.race:
            return self.race.boards[0]
        if self.program.bench:
            return self.program.bench.board
        return (self.student.classroom if self.student else self._classroom).board

    def keep_student_work(self) -> bool:
        return self.student is None or self.student.keep()

    def make(self) -> QWidget:
        presenter, look, board, preferences = self._presenter, self._look, self.board, self._preferences
        commands = [
            # Clickers send F5 to begin and Esc to end, some of them twice.
            Command("startPresenting", tr("Present"), presenter.present, ("F5", "Shift+F5")),
            Command("present", tr("Present, or stop"), presenter.toggle, ("F11",), checked=lambda: look.presenting),
            Command("escape", tr("Put a disc back, or stop presenting"), partial(presenter.escape, board), ("Esc",)),
            Command("blank", tr("Blank the screen"), partial(presenter.blank, board), (".",), repeats=False),
        ]
        if self.program.bench:
            return self.program.screen(commands, preferences, look)
        if student := self.student:
            from hanoi.ui.challenges.student_screen import StudentScreen

            panels = partial(load_panel, classroom=student.classroom, preferences=preferences, look=look)
            return StudentScreen(student, preferences, look, commands, panels, self.leave_student)
        if self.race:
            from hanoi.ui.race.race_screen import RaceScreen

            return RaceScreen(self.race, preferences, look, commands, self.leave_race)
        commands.append(Command("race", tr("Two boards"), self.open_race, opens_dialog=True))
        commands.append(Command("program", tr("Write a program"), self.program.open, ("F9",), opens_dialog=True))
        commands.append(Command("challenges", tr("Challenges"), self.open_challenges, opens_dialog=True))
        return MainScreen(self._classroom, self._document, preferences, presenter, look, commands)

    def open_race(self) -> None:
        from hanoi.state.race import Race

        board = self._classroom.board
        self.race = Race(board.model.puzzle, board.hidden, self)
        self.changed.emit()

    def leave_race(self) -> None:
        race, self.race = self.race, None
        if race:
            race.close()
            self.changed.emit()
            race.deleteLater()

    def open_challenges(self) -> None:
        from hanoi.files.work_files import read_challenges

        self._classroom.jobs.start(Phrase("Opening the challenges"), read_challenges(), self.open_assignment)

    def open_assignment(self, work: Work, name: str = "", hand_in_folder: Path | None = None) -> None:
        from hanoi.state.student_work import StudentWork
        from hanoi.ui.challenges.signing_in import sign_in

        if self.student:
            self.leave_student(partial(self.open_assignment, work, name, hand_in_folder))
            return
        self.leave_race()
        self._classroom.board.settle()
        assert work.lesson
        self.student = student = StudentWork(work.lesson, hand_in_folder, self)
        self.program.follow(student)
        self.changed.emit()
        sign_in(student, work, name, self._look, self._top)

    def leave_student(self, then: Callable[[], object] | None = None) -> None:
        """Asks first if their work would be lost."""
        from hanoi.ui.challenges.dialogs import leave

        def left() -> None:
            student, self.student = self.student, None
            if student:
                self.program.follow(None)
                student.close()
                self.changed.emit()
                student.deleteLater()
            if then:
                then()

        if self.student:
            leave(self.student, left, self._look, self._top)
