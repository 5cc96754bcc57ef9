"""Takes whatever is opened, dropped or pasted on the teacher's screen."""

from pathlib import Path

from PySide6 import QtGui
from PySide6.QtCore import QCoreApplication, QEvent, QObject

from hanoi.files.kinds import ClassWork, is_class, is_lesson, is_program, language_written_in
from hanoi.ui.frame.received import Received
from hanoi.ui.frame.screen import Session


def open_any(session: Session, paths: list[Path]) -> None:
    """A file that is no zip, program or lesson is a program's output."""
    if len(paths) > 1 or is_class(paths[0]):
        session.classroom.class_opened.emit(ClassWork(paths))
    elif is_program(paths[0]):
        session.classroom.open_program(paths[0])
    elif is_lesson(paths[0]):
        session.document.open_file(paths[0])
    else:
        session.classroom.checker.check(paths[0])


def receive(session: Session, data: Received) -> None:
    if data.paths:
        open_any(session, list(data.paths))
    elif language_written_in(data.text):
        session.classroom.open_program(data.code)
    else:
        session.classroom.checker.check(data.text)


class FinderFiles(QObject):
    """macOS gives a file that was double-clicked to the running app as an event, not as an argument."""

    def __init__(self, session: Session) -> None:
        super().__init__(session.top)
        self._session = session
        if application := QCoreApplication.instance():
            application.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QtGui.QFileOpenEvent) and event.file():
            open_any(self._session, [Path(event.file())])
            return True
        return False
