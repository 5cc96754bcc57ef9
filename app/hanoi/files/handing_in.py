"""Writes a student's hand-in. It takes no lock and overwrites nothing, so it works in a drop folder too."""

import os
from contextlib import suppress
from pathlib import Path

from hanoi.core.phrase import Problem
from hanoi.core.slices import finish
from hanoi.core.teach.ids import digest, new_id, now
from hanoi.core.teach.lesson import Lesson
from hanoi.core.teach.marking import Marker
from hanoi.core.teach.versions import is_same_assignment
from hanoi.core.teach.workbook import Workbook, carried, merged
from hanoi.files.causes import cause
from hanoi.files.disk import cannot_write, file_name_part, read_bytes
from hanoi.files.work_files import LARGEST_FILE, file_bytes
from hanoi.files.workbook_files import WorkbookReader, as_work


def _earlier_work(path: Path, lesson: Lesson, book: Workbook) -> Workbook | None:
    """The work in an earlier hand-in. None unless the file is sound, this student's and for this assignment."""
    with suppress(Problem):
        earlier = finish(WorkbookReader().read(path, read_bytes(path, LARGEST_FILE))).workbook
        if earlier.student.aliases & book.student.aliases and is_same_assignment(earlier.outline, book.outline):
            Marker(lesson).results(earlier)
            return carried(earlier, book.outline)
    return None


def _create(path: Path, data: bytes) -> None:
    with path.open("xb") as file:
        try:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        except OSError:
            with suppress(OSError):
                file.close()
            with suppress(OSError):
                path.unlink()
            raise


def hand_in(lesson: Lesson, book: Workbook, folder: Path) -> tuple[Path, Workbook]:
    """Write the hand-in, and return its file and the work in it, which includes that of an earlier hand-in.

    The earlier one is moved aside, merged into the new one and only then deleted. Where that is not allowed it stays,
    and the report merges the two.
    """
    student, outline = book.student, book.outline
    # A quiz has a name of its own, so that it never takes in the work on a practice copy.
    code = digest(student.id, outline.id, outline.title, *(["quiz"] if lesson.is_quiz else []))
    stem = f"{file_name_part(student.name)} {code[:8]}".strip()
    path, aside, spare = (folder / f"{stem}{tail}.hanoi" for tail in ("", f"-{new_id()[:6]}", f"-{new_id()[:6]}"))
    with suppress(OSError):
        path.rename(aside)
    if earlier := _earlier_work(aside, lesson, book):
        book = merged(book, earlier)
    handed_in = max(now(), book.student.handed_in + 1)
    book = book._replace(student=book.student._replace(handed_in=handed_in, language=student.language))
    data = file_bytes(path, as_work(lesson, book))
    try:
        try:
            _create(path, data)
        except (FileExistsError, PermissionError):
            _create(path := spare, data)
    except (FileNotFoundError, NotADirectoryError):
        raise Problem("The folder “{name}” can't be found", name=folder) from None
    except OSError as error:
        raise cannot_write(path, cause(error, path)) from None
    if earlier:
        with suppress(OSError):
            aside.unlink()
    return path, book
