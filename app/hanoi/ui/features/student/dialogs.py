"""Handing in, and making sure that a student leaves nothing behind."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from hanoi.core.phrase import Problem
from hanoi.text import assignments
from hanoi.text.language import say, tr
from hanoi.ui.features.student.signing_in import NameDialog
from hanoi.ui.features.student.student_work import StudentWork
from hanoi.ui.frame.screen import Then
from hanoi.ui.widgets.dialogs import NoticeDialog, Question
from hanoi.ui.widgets.file_dialogs import ask_for_folder
from hanoi.ui.widgets.look import Look


def hand_in(student: StudentWork, look: Look, parent: QWidget, then: Then | None = None) -> None:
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
                tr("✓ Handed in"),
                f"{where}\n\n{assignments.receipt(student.standings(), student.lesson.is_quiz)}",
                look,
                parent,
            ).open()

    if not student.name:
        NameDialog(student, look, parent, partial(hand_in, student, look, parent, then)).open()
    elif student.hand_in_folder:
        write(student.hand_in_folder)
    else:
        choose_folder()


def ask_about_work(student: StudentWork, then: Then, look: Look, parent: QWidget) -> None:
    text = tr("Your work can't be kept on this computer. Hand it in before you leave.")
    safe = tr("Hand in"), partial(hand_in, student, look, parent, then)
    Question(tr("Unsaved work"), text, safe, (tr("Discard"), then), look, parent).open()
