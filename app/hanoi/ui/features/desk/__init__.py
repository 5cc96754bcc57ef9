"""The desk, at which a whole class's work is marked, and the list of the students on this computer."""

from collections.abc import Sequence
from pathlib import Path

from hanoi.core.phrase import Phrase
from hanoi.files.kinds import ClassWork
from hanoi.lazy import on_first_use
from hanoi.text.language import tr
from hanoi.ui.frame.commands import Command, dialog_command
from hanoi.ui.frame.screen import Feature, Screen, Session

with on_first_use():
    from hanoi.ui.features.desk import screen, students_dialog, welcome

_HEAVY = """
.files.class_lists .judge.reading.scan .judge.reading.reader .judge.marking.finding .judge.marking.items
.judge.languages.c.toolchain numpy .judge.marking.class_marking .text.marks .export.feedback
.ui.features.desk.work_view .ui.features.desk.layout .ui.features.desk.screen
"""
"""The modules that take longest to load, each after those that it needs."""


class DeskFeature(Feature):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._last: Sequence[Path] = ()
        """It is remembered only while the window is open: the next user of a school's computer may be a student."""
        session.classroom.class_opened.connect(self._open)

    def commands(self) -> list[Command]:
        look, top = self.session.look, self.session.top
        return [
            Command("desk", tr("Mark a class…"), lambda: self._open(ClassWork()), "Ctrl+M", opens_dialog=True),
            dialog_command(
                "students", tr("Students on this computer…"), lambda: students_dialog.StudentsDialog(look, top)
            ),
        ]

    def _open(self, work: ClassWork) -> None:
        def make() -> Screen:
            self._last = work.paths or self._last
            return screen.DeskScreen(self.session, work) if work.paths else welcome.Welcome(self.session, self._last)

        heavy = _HEAVY if work.paths else ""
        self.session.classroom.jobs.load(Phrase("Mark a class"), heavy, lambda: self.opened.emit(make))
