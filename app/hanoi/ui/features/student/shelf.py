"""One student's files for one assignment, in their folder on this computer.

A file is never changed. Each save makes a new one and then deletes those that were merged into it, so several
windows need no lock, and one that is killed loses nothing.
"""

from contextlib import suppress
from pathlib import Path

from hanoi.core.phrase import Phrase, Problem
from hanoi.core.slices import Slices
from hanoi.core.teach.ids import new_id
from hanoi.core.teach.lesson import Lesson
from hanoi.core.teach.marking import Marker, WorkbookFile
from hanoi.core.teach.versions import is_same_assignment
from hanoi.core.teach.workbook import Workbook
from hanoi.files.disk import read_bytes, stamp_of
from hanoi.files.work_files import LARGEST_FILE, write_file
from hanoi.files.workbook_files import WorkbookReader, as_work

_BLOCKED = Phrase("Some of your earlier work can't be read just now. It will come back as soon as it can be.")


class Shelf:
    def __init__(self, folder: Path, lesson: Lesson) -> None:
        self._folder, self._marker, self._reader = folder, Marker(lesson), WorkbookReader()
        self._seen: set[Path] = set()
        self._merged: set[Path] = set()
        self.warning: Phrase | None = None

    def _unseen(self) -> list[Path]:
        try:
            return sorted(set(self._folder.glob("[!.]*.hanoi")) - self._seen)
        except OSError:
            return []

    def news(self) -> Slices[list[WorkbookFile]]:
        """The student's work on any version of the assignment, from the files that have not been read yet."""
        found, blocked = [], set[Path]()
        # Another window may put a new file in the place of one that was listed.
        while paths := [path for path in self._unseen() if path not in blocked]:
            for path in paths:
                try:
                    data = read_bytes(path, LARGEST_FILE)
                except Problem:
                    blocked.add(path)
                    continue
                if file := (yield from self._read(path, data)):
                    found.append(file)
                self._seen.add(path)
        if any(map(stamp_of, blocked)):
            self.warning = _BLOCKED
        elif self.warning is _BLOCKED:
            self.warning = None
        # Another version's file stays, in case the two turn out to be different assignments.
        own = self._marker.outline[:2]
        self._merged.update(file.path for file in found if file.workbook.outline[:2] == own)
        return found

    def _read(self, path: Path, data: bytes) -> Slices[WorkbookFile | None]:
        try:
            file = yield from self._reader.read(path, data)
            is_same_kind = file.lesson.is_quiz == self._marker.lesson.is_quiz
            if not (is_same_kind and is_same_assignment(file.workbook.outline, self._marker.outline)):
                return None
            self._marker.results(file.workbook)
        except Problem:
            with suppress(OSError):
                path = path.replace(path.with_suffix(f".{new_id()[:4]}.unreadable"))
            self.warning = Phrase("Your earlier work can't be read. It is kept as {path}", path=path)
            return None
        return file

    def keep(self, lesson: Lesson, book: Workbook) -> None:
        """`book` must hold all that `news` has given. Raises a Problem if it can't be written."""
        path = self._folder / f"{lesson.id}-{new_id()}.hanoi"
        write_file(path, as_work(lesson, book))
        self.clear()
        self._seen.add(path)
        self._merged.add(path)

    def clear(self) -> None:
        """Delete the files whose work is now kept elsewhere."""
        for path in list(self._merged):
            with suppress(OSError):
                path.unlink(missing_ok=True)
                self._merged.discard(path)
                self._seen.discard(path)
