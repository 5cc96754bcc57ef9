"""A student's program or its output, on the board. Its screen covers any page that sets a program."""

from functools import partial
from pathlib import Path

from hanoi.lazy import on_first_use
from hanoi.state.checker import Unsettled
from hanoi.text.language import tr
from hanoi.ui.frame.commands import Command
from hanoi.ui.frame.screen import Feature, Screen, Session

with on_first_use():
    from hanoi.ui.features.workbench import check_dialog, screen


class WorkbenchFeature(Feature):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._chosen: bool | None = None
        """Whether the teacher has opened or left it on this page."""
        self._teachers_screen: screen.WorkbenchScreen | None = None
        session.classroom.pages.turned.connect(self._forget_choice)
        session.classroom.program_opened.connect(self._open_program)
        session.classroom.checker.asked.connect(self._ask)

    def commands(self) -> list[Command]:
        return [
            Command("program", tr("Write a program"), partial(self._choose, True), "F9", opens_dialog=True),
            Command("check", tr("Check a program…"), lambda: self._ask(Unsettled()), "Ctrl+K", opens_dialog=True),
        ]

    def covers(self, below: Screen) -> bool:
        if below.classroom is None:
            return False
        pages = below.classroom.pages
        if pages.is_being_edited:
            # The teacher comes back from the editor to the screen that they left.
            self._chosen = False
        if below.classroom is self.session.classroom and self._chosen is not None:
            return self._chosen
        return bool(pages.page and pages.page.program)

    def cover(self, below: Screen) -> Screen:
        made = screen.WorkbenchScreen(self.session, below)
        if below.classroom is self.session.classroom:
            self._teachers_screen = made
            made.finished.connect(self._leave)
            made.bench.replacing.connect(self._set_aside)
        return made

    def _choose(self, is_wanted: bool) -> None:
        self._chosen = is_wanted
        self.changed.emit()

    def _leave(self) -> None:
        self._choose(False)

    def _forget_choice(self) -> None:
        self._chosen = None

    def _set_aside(self) -> None:
        """A copy of the code is kept, among the unsaved work."""
        self.session.document.set_aside(keeps_results=True)

    def _open_program(self, program: Path | str, author: str) -> None:
        self._choose(True)
        if (shown := self._teachers_screen) and not shown.is_closed:
            if isinstance(program, Path):
                shown.bench.open_file(program)
            else:
                shown.bench.take(program, author)

    def _ask(self, asked: Unsettled) -> None:
        check_dialog.CheckDialog(self.session.classroom.checker, asked, self.session.look, self.session.top).open()
