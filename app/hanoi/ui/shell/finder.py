"""macOS gives a file that was double-clicked to the running app as an event, not as an argument."""

from pathlib import Path

from PySide6.QtCore import QCoreApplication, QEvent, QObject
from PySide6.QtGui import QFileOpenEvent

from hanoi.state.checker import Checker
from hanoi.state.storage.document import Document
from hanoi.ui.commands.file_commands import open_any


class FinderFiles(QObject):
    def __init__(self, document: Document, checker: Checker, parent: QObject) -> None:
        super().__init__(parent)
        self._document, self._checker = document, checker
        if application := QCoreApplication.instance():
            application.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file():
            open_any([Path(event.file())], self._document, self._checker)
            return True
        return False
