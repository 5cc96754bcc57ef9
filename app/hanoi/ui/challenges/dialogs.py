"""Asking a student's name, and handing in."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QGridLayout, QLineEdit, QSizePolicy, QWidget

from hanoi.core.phrase import Problem, excerpt
from hanoi.core.teach.work import LONGEST_NAME, tidy_name
from hanoi.state.storage.student_files import known_names
from hanoi.state.student_work import StudentWork
from hanoi.text import assignments
from hanoi.text.language import say, tr
from hanoi.ui.dialogs.base import Dialog
from hanoi.ui.dialogs.files import ask_for_folder
from hanoi.ui.dialogs.message import NoticeDialog
from hanoi.ui.dialogs.question import Question
from hanoi.ui.widgets.buttons import plain_label, text_button
from hanoi.ui.widgets.look import Look

Action = Callable[[], object]
_NAMES_ACROSS = 3


class NameDialog(Dialog):
    def __init__(self, student: StudentWork, look: Look, parent: QWidget, then: Action | None = None) -> None:
        """With `then`, the name is for the work on the screen. Otherwise a known name brings back only its own."""
        super().__init__(tr("Your name"), "nameDialog", look, parent, 720)
        self._student, self._then, self._known = student, then, known_names()
        self._field, grid = QLineEdit(), QGridLayout()
        self._field.setObjectName("studentName")
        self._field.setAccessibleName(tr("Your name"))
        self._field.setMaxLength(LONGEST_NAME)
        self.column.addWidget(plain_label(tr("What is your name?"), "large"))
        self.column.addWidget(self._field)
        self.column.addLayout(grid)
        for place, name in enumerate(self._known):
            button = text_button(excerpt(name, 16).replace("&", "&&"), f"name{place + 1}")
            button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            button.clicked.connect(partial(self._pick, name))
            grid.addWidget(button, *divmod(place, _NAMES_ACROSS))
        for column in range(_NAMES_ACROSS):
            grid.setColumnStretch(column, 1)
        self.finish(tr("That's me"))
        self._field.setFocus()

    def _pick(self, name: str, _checked: bool = False) -> None:
        self._field.setText(name)
        self.confirm()

    def apply(self) -> None:
        if not (name := tidy_name(self._field.text())):
            raise Problem("Type your name first")
        known = next((each for each in self._known if each.casefold() == name.casefold()), None)
        self.hide()
        self._student.rename(known or name, carries_work=self._then is not None or known is None, then=self._then)


def hand_in(student: StudentWork, look: Look, parent: QWidget, then: Action | None = None) -> None:
    """Asks for whichever of the name and the folder is not yet known."""

    def choose_folder() -> None:
        ask_for_folder(parent, tr("Choose the folder to hand in to"), write)

    def write(folder: Path) -> None:
        try:
            path = student.hand_in(folder)
        except Problem as problem:
            text = tr("{problem}.\n\nNothing was handed in.", problem=say(problem))
            again = tr("Try again"), partial(write, folder)
            Question(
                tr("That did not work"), text, (tr("Choose another folder…"), choose_folder), again, look, parent
            ).open()
            return
        if then:
            then()
        else:
            where = tr("Your work is in {path}. If you do more, hand in again.", path=path)
            NoticeDialog(
                tr("✓ Handed in"), f"{where}\n\n{assignments.totals(student.standings())}", look, parent
            ).open()

    if not student.name:
        NameDialog(student, look, parent, partial(hand_in, student, look, parent, then)).open()
    elif student.hand_in_folder:
        write(student.hand_in_folder)
    else:
        choose_folder()


def leave(student: StudentWork, then: Action, look: Look, parent: QWidget) -> None:
    """Goes on at once if the work is safe."""
    if student.keep():
        then()
        return
    text = tr("Your work can't be kept on this computer. Hand it in before you leave.")
    safe = tr("Hand in"), partial(hand_in, student, look, parent, then)
    Question(tr("Unsaved work"), text, safe, (tr("Discard"), then), look, parent).open()
