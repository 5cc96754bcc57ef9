"""The mark book: a row for each student, for a spreadsheet or on paper."""

from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from PySide6.QtGui import QPagedPaintDevice

from hanoi.core.phrase import excerpt
from hanoi.core.slices import Slices
from hanoi.core.teach.answers import mark_answer
from hanoi.core.teach.lesson import wording
from hanoi.export.paper import Paper
from hanoi.files.disk import replacing
from hanoi.files.spreadsheet import Cell, csv_bytes, plain_number
from hanoi.judge.marking.mark_book import MarkBook, StudentMarks
from hanoi.lazy import on_first_use
from hanoi.scene.typeset import plain_glyphs
from hanoi.text import amounts, assignments, marks
from hanoi.text.language import language, tr

with on_first_use():
    from hanoi.files import excel

_MOST_ACROSS = 20


def _cells(book: MarkBook, student: StudentMarks) -> Iterator[tuple[str, Cell]]:
    """Each with its heading. A score is empty, and not 0, where nothing came or nothing is marked yet."""
    own = {index: student.marks[index] for index in book.asked_pages}
    yield tr("Name"), student.person.name
    yield tr("Student number"), student.person.number
    yield tr("Score"), student.score if student.has_score else None
    yield tr("Out of"), book.out_of
    yield tr("Status"), marks.status(student)
    yield tr("Pages still to mark"), sum(mark.points is None for mark in own.values())
    yield tr("Changed since you marked it"), sum(mark.has_changed for mark in own.values()) or int(student.has_changed)
    for index, mark in own.items():
        heading = tr("Page {number}: score out of {most}", number=index + 1, most=mark.out_of)
        yield heading, mark.points if student.path or mark.given else None
    for index, mark in own.items():
        result, first = mark.result, next(iter(mark.result.answers), None)
        if result.page.kind.is_by_hand:
            moves = len(result.shown.ways) if result.scores else None
            yield tr("Page {number}: moves in the best solution", number=index + 1), moves
        if result.page.answer:
            # Of a quiz only the last answer is looked at.
            is_right = mark_answer(result.page, first) if first and not first.in_quiz else None
            yield tr("Page {number}: right at the first try", number=index + 1), is_right
        yield tr("Page {number}: result", number=index + 1), tr(". ").join(marks.story(mark))
    said = [comment for index, mark in own.items() for comment in marks.comments(book, mark, index)]
    yield tr("Comments"), "\n".join([*said, *([student.comment.value] if student.comment else [])])
    yield tr("Last handed in"), amounts.date_and_time(student.handed_in // 1000) if student.handed_in else None
    yield tr("File"), student.path.name if student.path else None


def write_mark_book(book: MarkBook, path: Path) -> Slices[None]:
    """As an Excel file or as CSV, by the ending."""
    rows: list[list[Cell]] = []
    for done, student in enumerate(book.students):
        headings, cells = zip(*_cells(book, student), strict=True)
        rows += [list(cells)] if rows else [list(headings), list(cells)]
        yield done / len(book.students)
    if path.suffix.lower() == ".xlsx":
        data = yield from excel.excel_bytes(rows)
    else:
        data = csv_bytes([name, plain_number(number), *rest] for name, number, *rest in rows)
    with replacing(path) as draft:
        draft.write_bytes(data)


def print_mark_book(book: MarkBook, device: QPagedPaintDevice) -> Slices[None]:
    """Students down the side and pages across, in as many sheets as that takes."""
    title, asked = wording(book.lesson.title, language()) or tr("Mark book"), book.asked_pages
    with closing(Paper(device, title)) as paper:
        for first in range(0, len(asked), _MOST_ACROSS):
            pages = asked[first : first + _MOST_ACROSS]
            widths = (7, 3, *[1] * len(pages))
            for student in book.students:
                paper.need(40)
                if not paper.top:
                    paper.paragraph(title, 30, bold=True)
                    paper.paragraph(marks.legend(), 18)
                    paper.row([tr("Name"), tr("Score"), *(str(index + 1) for index in pages)], widths, 40)
                score = assignments.out_of(student.score, book.out_of) if student.path else "–"
                signs = (marks.sign(student.marks[index]).text for index in pages)
                with plain_glyphs():
                    paper.row([excerpt(student.person.name, 28), score, *signs], widths, 40)
                yield None
            paper.end_sheet()
