"""A student's program or its output, on the board. Its screen covers any page that sets a program."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Literal

from hanoi.core.phrase import Phrase
from hanoi.lazy import on_first_use
from hanoi.state.checker import Unsettled
from hanoi.text.language import tr
from hanoi.ui.frame.commands import Command
from hanoi.ui.frame.screen import Feature, Screen, Session

with on_first_use():
    from hanoi.ui.features.workbench import code_screen, output_screen

_Holding = Literal["code", "output", ""]
_HEAVY = """
.judge.languages.c.toolchain .judge.reading.scan .judge.reading.reader .judge.running.sizes numpy
.judge.running.playback .ui.features.workbench.workbench .ui.features.workbench.code_screen
.ui.features.workbench.output_screen
"""
"""The modules that take longest to load, each after those that it needs."""


class WorkbenchFeature(Feature):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._chosen: _Holding | None = None
        """What the teacher has opened it with on this page. It is empty once they have left it."""
        self._code: code_screen.CodeScreen | None = None
        self._asked: Unsettled | None = None
        classroom = session.classroom
        classroom.pages.turned.connect(self._forget_choice)
        classroom.program_opened.connect(lambda program: self._once_loaded(partial(self._open_program, program)))
        classroom.checker.asked.connect(lambda asked: self._once_loaded(partial(self._open_output, asked)))
        classroom.checker.checked.connect(lambda: self._once_loaded(partial(self._open_output, None)))

    def commands(self) -> list[Command]:
        code = partial(self._once_loaded, partial(self._choose, "code"))
        output = partial(self._once_loaded, partial(self._open_output, None))
        return [
            Command("program", tr("Run a program, or check its output"), code, "F9", opens_dialog=True),
            Command("check", tr("Check a program's output"), output, "Ctrl+K", opens_dialog=True),
        ]

    def covers(self, below: Screen) -> _Holding:
        if below.classroom is None:
            return ""
        pages = below.classroom.pages
        if pages.is_being_edited:
            # The teacher comes back from the editor to the screen that they left.
            self._chosen = ""
        if below.classroom is self.session.classroom and self._chosen is not None:
            # A page's program is always on the stage, even if the teacher had left it.
            return self._chosen or (
                "code" if self.session.look.presenting and pages.page and pages.page.program else ""
            )
        return "code" if pages.page and pages.page.program else ""

    def cover(self, below: Screen) -> Screen:
        if below.classroom is not self.session.classroom:
            return code_screen.CodeScreen(self.session, below)
        made: Screen
        if self._chosen == "output":
            made = output_screen.OutputScreen(self.session, below, self._asked)
            made.code_wanted.connect(self._open_code)
        else:
            made = self._code = code_screen.CodeScreen(self.session, below)
            made.output_wanted.connect(partial(self._open_output, None))
            made.bench.replacing.connect(self._set_aside)
        made.finished.connect(partial(self._choose, ""))
        return made

    def _once_loaded(self, then: Callable[[], None]) -> None:
        self.session.classroom.jobs.load(Phrase("Code"), _HEAVY, then)

    def _choose(self, holding: _Holding) -> None:
        self._chosen = holding
        self.changed.emit()

    def _forget_choice(self) -> None:
        self._chosen = None

    def _set_aside(self) -> None:
        """A copy of the code is kept, among the unsaved work."""
        self.session.document.set_aside(keeps_results=True)

    def _open_code(self, language: str) -> None:
        self._choose("code")
        if self._code and not self._code.is_closed:
            self._code.choose_language(language)

    def _open_program(self, program: Path | str) -> None:
        self._choose("code")
        if (shown := self._code) and not shown.is_closed:
            if isinstance(program, Path):
                shown.bench.open_file(program)
            else:
                shown.bench.take(program)

    def _open_output(self, asked: Unsettled | None) -> None:
        self._asked = asked
        self._choose("output")
