"""Notices when a file has been written again. It looks, since a shared drive tells of no changes."""

from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from hanoi.lazy import on_first_use

with on_first_use():
    from hanoi.files import disk


_LOOK_AGAIN_MS = 400


class FileWatch(QObject):
    rewritten = Signal()
    """The file has changed and then come to rest, so whatever wrote it has probably finished."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._path: Path | None = None
        self._read: object = None
        self._seen: object = None
        self._timer = QTimer(self, interval=_LOOK_AGAIN_MS)
        self._timer.timeout.connect(self.look)

    def follow(self, path: Path) -> None:
        """Call it just before the file is read."""
        self._path = path
        self._read = self._seen = disk.stamp_of(path)
        self._timer.start()

    def stop(self) -> None:
        self._path = None
        self._timer.stop()

    def look(self) -> None:
        if self._path:
            before, self._seen = self._seen, disk.stamp_of(self._path)
            if self._seen == before and self._seen not in (None, self._read):
                self.rewritten.emit()
