"""A student at work on an assignment or on the challenges."""

from pathlib import Path

from hanoi.core.phrase import Phrase
from hanoi.core.teach.work import Work
from hanoi.lazy import on_first_use
from hanoi.text.language import tr
from hanoi.ui.frame.commands import Command
from hanoi.ui.frame.screen import Feature, Session

with on_first_use():
    from hanoi.files import work_files
    from hanoi.ui.features.student import screen


class StudentFeature(Feature):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        session.document.assignment_opened.connect(self.open)

    def commands(self) -> list[Command]:
        return [Command("challenges", tr("Challenges"), self._open_challenges, opens_dialog=True)]

    def _open_challenges(self) -> None:
        self.session.classroom.jobs.start(Phrase("Opening the challenges"), work_files.read_challenges(), self.open)

    def open(self, work: Work, name: str = "", hand_in_folder: Path | None = None, may_leave: bool = True) -> None:
        self.opened.emit(lambda: screen.StudentScreen(self.session, work, name, hand_in_folder, may_leave))
