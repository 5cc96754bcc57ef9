"""Reads a class's hand-ins from files and folders."""

from collections.abc import Sequence
from pathlib import Path

from hanoi.core.phrase import Phrase, Problem
from hanoi.core.slices import Slices
from hanoi.core.teach.assignment import JudgingWords, for_students
from hanoi.core.teach.lesson import Lesson
from hanoi.core.teach.marking import WorkbookFile, report_of
from hanoi.core.teach.report import Report
from hanoi.files.disk import read_bytes, stamp_of
from hanoi.files.folders import EMPTY_FOLDER, files_in, is_draft
from hanoi.files.work_files import LARGEST_FILE, open_file
from hanoi.files.workbook_files import WorkbookReader
from hanoi.lazy import on_first_use

with on_first_use():
    from hanoi.judge.marking import handed_in_programs

MOST_FILES = 10_000


def read_key(path: Path, words: JudgingWords) -> Slices[Lesson]:
    """The teacher's lesson as its students got it. A copy for students will do, if it has the answers."""
    lesson = (yield from open_file(path)).work.lesson
    if lesson is None or lesson.is_quiz:
        raise Problem("“{name}” holds no key. Choose the lesson that you made the students' copy from", name=path.name)
    key = lesson if lesson.assignment else (yield from for_students(lesson, (), words)).lesson
    assert key
    return key


class HandInReader:
    """Reads each file only when it is new or has changed."""

    def __init__(self, key: Lesson | None = None) -> None:
        """`key` decides what is right. It is the teacher's lesson, made into a copy for students."""
        self._key, self._reader = key, WorkbookReader()
        self._files: dict[Path, tuple[object, WorkbookFile | Problem]] = {}
        self._last: tuple[list[WorkbookFile], Report] = [], Report()
        self._programs: handed_in_programs.ProgramMarker | None = None

    def report(self, paths: Sequence[Path]) -> Slices[Report]:
        found, failed, files = dict[Path, None](), list[tuple[Path, Phrase]](), list[WorkbookFile]()
        for path, lack in files_in(paths):
            if lack is None:
                found[path] = None
            elif lack is not EMPTY_FOLDER:
                failed.append((path, lack))
            if len(found) > MOST_FILES:
                raise Problem("There are more than {most:,} files. Choose the folder of one class", most=MOST_FILES)
            yield None
        for done, path in enumerate(found):
            read = yield from self._read(path)
            if isinstance(read, WorkbookFile):
                files.append(read)
            elif not is_draft(path):
                failed.append((path, read))
            yield done / len(found)
        if list(map(id, files)) != list(map(id, self._last[0])):
            report = yield from report_of(files, self._key)
            if any(result.program for each in report.hand_ins for result in each.pages):
                self._programs = self._programs or handed_in_programs.ProgramMarker()
                report = yield from self._programs.marked(report)
            self._last = files, report
        report = self._last[1]
        return report._replace(left_out=tuple(sorted([*failed, *report.left_out], key=lambda entry: entry[0])))

    def _read(self, path: Path) -> Slices[WorkbookFile | Problem]:
        stamp = stamp_of(path)
        if stamp and path.suffix.lower() != ".hanoi":
            return Problem("It is not a .hanoi file")
        if path not in self._files or self._files[path][0] != stamp:
            try:
                data = read_bytes(path, LARGEST_FILE)
            except Problem as problem:
                # It is not remembered: the file may be locked for only a moment.
                return problem
            try:
                self._files[path] = stamp, (yield from self._reader.read(path, data))
            except Problem as problem:
                self._files[path] = stamp, problem.with_traceback(None)
        return self._files[path][1]
