"""Copies of unsaved work, to offer back after a crash or a close."""

import time
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QLockFile

from hanoi.core.phrase import Problem
from hanoi.core.teach.work import Work
from hanoi.lazy import on_first_use
from hanoi.state.storage.paths import settings_folder

with on_first_use():
    from hanoi.files import work_files


MOST_PLAY_COPIES = 30
"""The most copies kept that hold only moves and answers. One with a lesson or class results stays until discarded."""
_ONLY_PLAY = "-play"
_THROWAWAY = "-game" + _ONLY_PLAY


def lock_for(path: Path) -> QLockFile:
    return QLockFile(str(path.with_suffix(".lock")))


def is_in_use(path: Path) -> bool:
    """Whether a running window holds this copy. Qt can't tell that of a lock from another PC, such as one on a USB
    stick, but removing a lock fails for as long as any process holds it open."""
    lock = lock_for(path)
    return path.with_suffix(".lock").exists() and not lock.removeStaleLockFile() and _is_refused(lock)


def _is_refused(lock: QLockFile) -> bool:
    if lock.tryLock(0):
        lock.unlock()
    return lock.error() == QLockFile.LockError.LockFailedError


def holds_only_play(path: Path) -> bool:
    return path.stem.endswith(_ONLY_PLAY)


def is_worth_a_banner(path: Path) -> bool:
    """A game that was simply closed is kept too, but only the File menu offers it."""
    return not path.stem.endswith(_THROWAWAY)


class Recovery:
    """Each window has a copy of its own, and locks it so that other windows leave it alone."""

    def __init__(self) -> None:
        self._folder = settings_folder() / "unsaved"
        self._own: tuple[Path, QLockFile] | None = None

    def keep(self, work: Work) -> bool:
        """Write this window's copy of the work, and return whether that succeeded."""
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            if self._own is None:
                path = self._unused_path()
                self._own = path, lock_for(path)
                self._own[1].tryLock(0)
            work_files.write_file(self._own[0], work)
        except (OSError, Problem):
            return False
        return True

    def _unused_path(self) -> Path:
        # Windows' clock can give two copies the same time.
        stamp = time.time_ns()
        while any(self._folder.glob(f"{stamp}*")):
            stamp += 1
        return self._folder / f"{stamp}.hanoi"

    def release(self, only_play: bool, is_throwaway: bool) -> None:
        """Leave the copy behind, to be offered."""
        if self._own:
            (path, lock), self._own = self._own, None
            if only_play:
                with suppress(OSError):
                    path.rename(path.with_stem(path.stem + (_THROWAWAY if is_throwaway else _ONLY_PLAY)))
            lock.unlock()
            for old in list(filter(holds_only_play, self.left_behind()))[MOST_PLAY_COPIES:]:
                self.discard(old)

    def forget(self) -> None:
        if self._own:
            (path, lock), self._own = self._own, None
            self.discard(path)
            lock.unlock()

    def left_behind(self) -> list[Path]:
        """The copies that no running window holds, newest first."""
        try:
            return [path for path in sorted(self._folder.glob("[0-9]*.hanoi"), reverse=True) if not is_in_use(path)]
        except OSError:
            return []

    def discard(self, path: Path) -> None:
        with suppress(OSError):
            path.unlink()

    def put_away(self, path: Path) -> Path:
        """Stop offering a copy that can't be read, without destroying it. Returns where it now is."""
        target = self._folder / "unreadable" / path.name
        try:
            target.parent.mkdir(exist_ok=True)
            return path.replace(target)
        except OSError:
            return path
