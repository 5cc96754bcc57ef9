"""Copies of unsaved work, to offer back after a crash or a close. A folder that can't be used is no error."""

import time
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QLockFile

from hanoi.core.phrase import Problem
from hanoi.core.teach.lesson import Work
from hanoi.state.storage.paths import home

_MOST_KEPT = 10


def _lock(path: Path) -> QLockFile:
    lock = QLockFile(str(path.with_suffix(".lock")))
    # Only the death of its process frees a lock, however long that has run.
    lock.setStaleLockTime(0)
    return lock


class Recovery:
    """Each window has a copy of its own, and locks it so that other windows leave it alone."""

    def __init__(self) -> None:
        self._folder = home() / "unsaved"
        self._own: tuple[Path, QLockFile] | None = None

    def keep(self, work: Work) -> None:
        from hanoi.files.lesson_writer import write_file

        with suppress(OSError, Problem):
            self._folder.mkdir(parents=True, exist_ok=True)
            if self._own is None:
                path = self._folder / f"{time.time_ns()}.hanoi"
                self._own = path, _lock(path)
                self._own[1].tryLock(0)
            write_file(self._own[0], work)

    def release(self) -> None:
        """Leave the copy behind, to be offered."""
        if self._own:
            self._own[1].unlock()
            self._own = None

    def forget(self) -> None:
        if self._own:
            self.discard([self._own[0]])
        self.release()

    def left_behind(self) -> list[Path]:
        """Newest first."""
        found: list[Path] = []
        with suppress(OSError):
            for path in sorted(self._folder.glob("[0-9]*.hanoi"), reverse=True):
                if (lock := _lock(path)).tryLock(0):
                    lock.unlock()
                    found.append(path)
        self.discard(found[_MOST_KEPT:])
        return found[:_MOST_KEPT]

    def discard(self, paths: list[Path]) -> None:
        for path in paths:
            with suppress(OSError):
                path.unlink()
