"""Where each name's progress is kept on this computer: a folder for the name, and in it a file for each assignment."""

import hashlib
import secrets
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QLockFile

from hanoi.core.phrase import Problem
from hanoi.core.teach.work import Student, Work
from hanoi.files.lesson_writer import write_file
from hanoi.state.storage.paths import settings_folder
from hanoi.state.storage.recovery import is_in_use, lock_for

_NAME_FILE = "name.txt"


def _folder(name: str) -> Path:
    return settings_folder() / "students" / hashlib.sha256(name.casefold().encode()).hexdigest()[:16]


def known_names() -> list[str]:
    names = []
    with suppress(OSError):
        for path in (settings_folder() / "students").glob(f"*/{_NAME_FILE}"):
            with suppress(OSError, ValueError):
                names.append(path.read_text("utf-8"))
    return sorted(filter(None, names), key=str.casefold)


class StudentFile:
    """Locked while it is open. A second window with the same name is taken for a second student."""

    def __init__(self, assignment: str, name: str, wanted_id: str = "") -> None:
        folder, self._lock = _folder(name), list[QLockFile]()
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
        for student_id in (*self._stored_ids(folder, assignment, wanted_id), secrets.token_hex(4)):
            self.student, self.path = Student(name, student_id), folder / f"{assignment}-{student_id}.hanoi"
            if not folder.is_dir():
                return
            lock = lock_for(self.path)
            if not is_in_use(self.path) and (lock.tryLock(0) or lock.error() != QLockFile.LockError.LockFailedError):
                self._lock.append(lock)
                return

    @staticmethod
    def _stored_ids(folder: Path, assignment: str, wanted_id: str) -> list[str]:
        if wanted_id:
            return [wanted_id]
        try:
            newest_first = sorted(folder.glob(f"{assignment}-*.hanoi"), key=lambda path: -path.stat().st_mtime)
        except OSError:
            return []
        return [path.stem.rpartition("-")[2] for path in newest_first]

    @property
    def exists(self) -> bool:
        with suppress(OSError):
            return self.path.is_file()
        return False

    def keep(self, work: Work) -> bool:
        """Whether it could be written."""
        try:
            write_file(self.path, work)
            if not (name_file := self.path.with_name(_NAME_FILE)).exists():
                name_file.write_text(self.student.name, "utf-8")
        except (OSError, Problem):
            return False
        return True

    def put_away(self) -> Path:
        """Keep a file that can't be read from being overwritten. Returns where it now is."""
        with suppress(OSError):
            return self.path.replace(self.path.with_suffix(f".{secrets.token_hex(2)}.unreadable"))
        self.path = self.path.with_stem(f"{self.path.stem.rpartition('-')[0]}-{secrets.token_hex(4)}")
        return self.path.parent

    def remove(self) -> None:
        with suppress(OSError):
            self.path.unlink()

    def close(self) -> None:
        while self._lock:
            self._lock.pop().unlock()
