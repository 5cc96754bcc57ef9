"""The commands that choose, play and edit lessons."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from hanoi.core.phrase import Problem
from hanoi.core.teach.lesson import wording
from hanoi.state.classroom import Classroom
from hanoi.state.storage.document import Document
from hanoi.text.language import language, tr
from hanoi.ui.commands.actions import Command
from hanoi.ui.widgets.look import Look


def lesson_commands(
    classroom: Classroom, document: Document, look: Look, owner: QWidget, preview: Callable[[], QWidget] = QWidget
) -> list[Command]:
    board, pages, player = classroom.board, classroom.pages, classroom.player

    def choose() -> None:
        from hanoi.ui.lesson.lesson_list import LessonsDialog

        others = [action for name in ("newLesson", "open") if (action := owner.findChild(QAction, name))]
        LessonsDialog(document, others, look, owner).open()

    def edit() -> None:
        from hanoi.ui.lesson.editor.dialog import EditorDialog

        EditorDialog(pages, board.snapshot, document, preview(), look, owner).open()

    def add_page() -> None:
        try:
            pages.add_page()
        except Problem as problem:
            board.tell(problem)
        else:
            edit()

    def for_students() -> None:
        from hanoi.ui.lesson.for_students import ForStudentsDialog

        if pages.lesson:
            ForStudentsDialog(pages.lesson, document, look, owner).open()

    def show_report() -> None:
        from hanoi.ui.dialogs.files import ask_for_folder
        from hanoi.ui.report.report_dialog import ReportDialog

        def report_on(folder: Path) -> None:
            classroom.report_on(folder)
            show_report()

        if classroom.report:
            ReportDialog(classroom.report, classroom, look, owner).open()
        else:
            ask_for_folder(owner, tr("Choose the folder with the hand-ins"), report_on)

    def show_students() -> None:
        from hanoi.ui.report.students_dialog import StudentsDialog

        StudentsDialog(look, owner).open()

    def notes() -> None:
        from hanoi.ui.dialogs.message import MessageDialog

        if pages.page:
            MessageDialog(tr("Teacher's notes"), wording(pages.page.notes, language()), look, owner).open()

    busy, no_lesson = tr("Working out the shortest way…"), tr("No lesson is open.")
    return [
        Command("next", tr("Forward in the lesson"), player.forward, ("PgDown", "Down"), repeats=False),
        Command("previous", tr("Back in the lesson"), player.back, ("PgUp", "Up"), repeats=False),
        Command("lessons", tr("Lessons"), choose, ("Ctrl+L",), opens_dialog=True),
        Command(
            "newLesson",
            tr("New lesson…"),
            lambda: document.new_lesson(edit),
            enabled=lambda: not board.model.busy,
            why_not=busy,
            opens_dialog=True,
        ),
        Command(
            "addPage",
            tr("Add this board as a page…"),
            add_page,
            enabled=lambda: not board.model.busy,
            why_not=busy,
            opens_dialog=True,
        ),
        Command(
            "editLesson",
            tr("Edit the lesson…"),
            edit,
            why_not=no_lesson,
            enabled=lambda: pages.lesson,
            opens_dialog=True,
        ),
        Command(
            "forStudents",
            tr("Save for students…"),
            for_students,
            why_not=no_lesson,
            enabled=lambda: pages.lesson,
            opens_dialog=True,
        ),
        Command("report", tr("Class report…"), show_report, opens_dialog=True),
        Command("students", tr("Students on this computer…"), show_students, opens_dialog=True),
        Command(
            "notes",
            tr("Teacher's notes"),
            notes,
            enabled=lambda: pages.page and pages.page.notes,
            why_not=tr("There are no notes here."),
        ),
        Command(
            "closeLesson",
            tr("Close the lesson"),
            document.close_lesson,
            why_not=no_lesson,
            enabled=lambda: pages.lesson,
        ),
        Command("results", tr("Class results"), partial(board.open_panel, "results")),
    ]
