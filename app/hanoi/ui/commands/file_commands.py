"""The commands that bring work in and send it out."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from hanoi.files.kinds import is_lesson, is_python, looks_like_python
from hanoi.state.checker import Checker
from hanoi.state.classroom import Classroom
from hanoi.state.storage.document import Document
from hanoi.state.storage.preferences import Preferences
from hanoi.text.language import tr
from hanoi.ui.commands.actions import Command
from hanoi.ui.widgets.look import Look

if TYPE_CHECKING:
    from hanoi.export.camera import OpenCamera


def can_receive(data: QMimeData) -> bool:
    return data.hasText() or any(url.isLocalFile() for url in data.urls())


def open_any(paths: list[Path], document: Document, checker: Checker) -> None:
    """Whatever is not a program or a lesson is a program's output, or a folder of them."""
    if len(paths) == 1 and is_python(paths[0]):
        document.open_program(paths[0])
    elif len(paths) == 1 and is_lesson(paths[0]):
        document.open_file(paths[0])
    else:
        checker.check_files(paths)


def receive(data: QMimeData, document: Document, checker: Checker) -> None:
    """Take what was dropped or pasted."""
    if paths := [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]:
        open_any(paths, document, checker)
    elif looks_like_python(data.text()):
        document.open_program(data.text().replace("\xa0", " ").replace("\r\n", "\n"))
    else:
        checker.check(data.text())


def file_commands(
    classroom: Classroom,
    document: Document,
    preferences: Preferences,
    look: Look,
    owner: QWidget,
    open_studio: "OpenCamera",
) -> list[Command]:
    checker = classroom.checker

    def ask_to_open() -> None:
        from hanoi.ui.dialogs import files

        kinds = (
            f"{files.lesson_filter()};;" + tr("Python programs") + " (*.py *.pyw);;" + tr("A program's output") + " (*)"
        )
        files.ask_to_open(owner, tr("Open…"), kinds, lambda paths: open_any(paths, document, checker), several=True)

    def save() -> None:
        from hanoi.ui.dialogs import saving

        saving.save(document, owner)

    def save_as() -> None:
        from hanoi.ui.dialogs import saving

        saving.save_as(document, owner)

    def restore() -> None:
        from hanoi.ui.dialogs.copies import CopiesDialog

        CopiesDialog(document, look, owner).open()

    def export() -> None:
        from hanoi.ui.dialogs.export import ExportDialog

        ExportDialog(classroom, preferences, open_studio, look, owner).open()

    def print_sheet() -> None:
        from hanoi.ui.dialogs.print_sheet import PrintSheetDialog

        PrintSheetDialog(classroom, look, owner).open()

    def ask_to_check() -> None:
        from hanoi.ui.dialogs.check import CheckDialog

        CheckDialog(checker, look, owner).open()

    def paste() -> None:
        data = QGuiApplication.clipboard().mimeData()
        if data and can_receive(data):
            receive(data, document, checker)
        else:
            ask_to_check()

    busy = tr("Working out the shortest way…")
    return [
        Command("open", tr("Open…"), ask_to_open, ("Ctrl+O",), opens_dialog=True),
        Command("save", tr("Save"), save, ("Ctrl+S",), opens_dialog=True),
        Command("saveAs", tr("Save as…"), save_as, opens_dialog=True),
        Command(
            "restore",
            tr("Restore unsaved work…"),
            restore,
            enabled=lambda: document.copies,
            opens_dialog=True,
            why_not=tr("There is none."),
        ),
        Command(
            "export",
            tr("Export…"),
            export,
            ("Ctrl+Shift+S",),
            lambda: not classroom.board.model.busy,
            opens_dialog=True,
            why_not=busy,
        ),
        Command(
            "print",
            tr("Print…"),
            print_sheet,
            ("Ctrl+P",),
            lambda: not classroom.board.model.busy,
            opens_dialog=True,
            why_not=busy,
        ),
        Command("check", tr("Check a program…"), ask_to_check, ("Ctrl+K",), opens_dialog=True),
        Command("paste", tr("Check the copied output"), paste, ("Ctrl+V",), repeats=False, opens_dialog=True),
    ]
