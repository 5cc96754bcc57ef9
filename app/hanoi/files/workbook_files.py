"""Reads students' files quickly. A class's files all hold the same lesson, so that is worked out only once."""

from pathlib import Path

from hanoi.core.phrase import Problem
from hanoi.core.slices import Slices
from hanoi.core.teach.ids import with_ids
from hanoi.core.teach.lesson import Lesson
from hanoi.core.teach.marking import WorkbookFile
from hanoi.core.teach.versions import Outline, asked_on, outline_of
from hanoi.core.teach.work import Work
from hanoi.core.teach.workbook import Workbook
from hanoi.files.disk import decode
from hanoi.files.fields import Fields
from hanoi.files.keys import Table
from hanoi.files.lesson_table import read_lesson, read_page
from hanoi.files.work_files import top_of
from hanoi.files.workbook_table import read_student, read_workbook


def as_work(lesson: Lesson, workbook: Workbook) -> Work:
    """Wrap a lesson and a workbook as `Work`, ready to be written to a file."""
    return Work(lesson.pages[0].board, lesson, workbook=workbook)


class WorkbookReader:
    def __init__(self) -> None:
        self._lessons: dict[str, tuple[Lesson, Outline]] = {}

    def read(self, path: Path, data: bytes) -> Slices[WorkbookFile]:
        top = top_of(decode(data).text)
        read_student(top)
        if "assignment" not in top.table:
            raise Problem("It is not a hand-in: no student's name is in it")
        # Each child gets a different random challenge, so that last page is read apart from the shared lesson.
        pages = top.tables("pages", "[[pages]]", None)
        has_extra = len(pages) > 1 and pages[-1].flag("extra")
        shared: Table = {key: top.table[key] for key in ("format", "title", "assignment") if key in top.table}
        shared["pages"] = top.items("pages")[: -1 if has_extra else None]
        if (known := repr(shared)) not in self._lessons:
            lesson = yield from read_lesson(Fields(shared, "", None))
            self._lessons[known] = lesson, outline_of(lesson)
        lesson, outline = self._lessons[known]
        if has_extra:
            lesson = with_ids(lesson._replace(pages=(*lesson.pages, (yield from read_page(top, len(pages) - 1)))))
            outline = outline._replace(pages=(*outline.pages, asked_on(lesson.pages[-1])))
        return WorkbookFile(path, lesson, read_workbook(top, lesson, outline))
