"""A feedback sheet for each student, in their own language and with nothing of anyone else's."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path

from PySide6.QtCore import QLocale, QRectF
from PySide6.QtGui import QPagedPaintDevice

from hanoi.assets import languages
from hanoi.core.history.timeline import Timeline
from hanoi.core.phrase import excerpt
from hanoi.core.slices import Slices, scaled
from hanoi.core.teach.lesson import wording
from hanoi.export.paper import BODY, Paper, sheet_layout
from hanoi.export.pdf import pdf_of
from hanoi.files.causes import cause
from hanoi.files.disk import cannot_write, file_name_part, replacing
from hanoi.judge.marking.arrivals import FEEDBACK_ENDING
from hanoi.judge.marking.finding import Played
from hanoi.judge.marking.mark_book import Grade, Mark, MarkBook, StudentMarks
from hanoi.judge.marking.mistakes import moves_of
from hanoi.scene.picture import Picture
from hanoi.scene.typeset import RIGHT, plain_glyphs
from hanoi.text import assignments, marks
from hanoi.text.language import language, speaking, tr

_LINES_AROUND, _LONGEST_LINE = 4, 84
_WrongMove = tuple[Played, Timeline] | None


def _wrong_move(paper: Paper, played: Played, timeline: Timeline) -> None:
    assert played.wrong_at is not None and played.wrong_way
    position, puzzle = timeline.step(played.wrong_at).position, timeline.puzzle
    headline, note = marks.wrong_move(puzzle, position, played.wrong_at + 1, played.wrong_way)
    paper.paragraph(tr(". ").join(filter(None, (headline.text, note.text))), 21, keeps=230)
    box = paper.take(230)
    paper.board(QRectF(0, box.top(), 600, box.height()), Picture(puzzle, position).about_to(played.wrong_way))


def _page(paper: Paper, book: MarkBook, mark: Mark, index: int, wrong: _WrongMove) -> None:
    page = mark.result.page
    paper.need(110)
    head = paper.take(56).adjusted(0, 18, 0, 0)
    points = "" if mark.points is None else f"    {assignments.out_of(mark.points, mark.out_of)}"
    taken = paper.text(head, marks.grade_words(mark) + points, 25, bold=True, align=RIGHT)
    paper.text(head.adjusted(0, 0, -taken - 20, 0), excerpt(marks.title_of(page, index), 60), 25, bold=True)
    paper.rule(head)
    # Once the teacher has marked it, why the app could not is no concern of the student's.
    is_overruled = mark.is_overruled or (mark.given and mark.judged is Grade.UNMARKED and mark.findings)
    for line in filter(None, (wording(page.question, language()), *([] if is_overruled else marks.story(mark)))):
        paper.paragraph(line, 21)
    for item, finding in () if mark.is_overruled else mark.findings[:1]:
        if item.program and (at := finding.source_line):
            lines = [
                (number, excerpt(line.expandtabs(4), _LONGEST_LINE))
                for number, line in enumerate(item.text.rstrip().split("\n"), 1)
            ]
            paper.listing(lines[max(0, at - 1 - _LINES_AROUND) : at + _LINES_AROUND], at)
    if wrong:
        _wrong_move(paper, *wrong)
    if mark.given:
        paper.paragraph(tr("Your teacher gave this mark"), 21)
    for comment in marks.comments(book, mark, index):
        paper.paragraph(tr("Your teacher says: {comment}", comment=comment), 21, bold=True)


def _heading(paper: Paper, book: MarkBook, student: StudentMarks) -> None:
    head = paper.take(64)
    score = tr("Score: {score}", score=assignments.out_of(student.score, book.out_of))
    has_none = student.may_have_work or not (student.path or student.score)
    taken = paper.text(head, "" if has_none else score, 40, bold=True, align=RIGHT)
    paper.text(head.adjusted(0, 0, -taken - 30, 0), student.person.name, 40, bold=True)
    status = marks.status(student) if student.is_late or not student.path else ""
    paper.paragraph("  ·  ".join(filter(None, (student.person.number, wording(book.lesson.title, language()), status))))
    if any(mark.points is None for mark in student.marks):
        paper.paragraph(tr("Some of your work is not marked yet, so the score may still rise"), 21)
    if student.comment:
        paper.paragraph(tr("Your teacher says: {comment}", comment=student.comment.value), BODY, bold=True, before=14)


def _sheet(paper: Paper, book: MarkBook, student: StudentMarks) -> Slices[None]:
    @contextmanager
    def for_the_student() -> Iterator[None]:
        """It is left before each pause, when the window is drawn."""
        with speaking(student.language if student.language in languages() else language()), plain_glyphs():
            yield

    with for_the_student():
        _heading(paper, book, student)
    for index in book.asked_pages:
        mark, wrong = student.marks[index], None
        played = yield from moves_of(mark)
        if played and played.wrong_way and mark.judged is not Grade.UNMARKED and not mark.is_overruled:
            wrong = played, (yield from played.timeline())
        if student.path or mark.given or mark.comment:
            with for_the_student():
                _page(paper, book, mark, index, wrong)
        yield None


def draw_sheets(
    book: MarkBook, students: Sequence[StudentMarks], device: QPagedPaintDevice, may_be_two_sided: bool = True
) -> Slices[None]:
    """A PDF may be printed on both sides, so a blank page keeps one student's marks off the back of another's."""
    with closing(Paper(device, "")) as paper:
        for done, student in enumerate(students):
            yield from _sheet(paper, book, student)
            paper.end_document(fills_the_back=may_be_two_sided and done + 1 < len(students))
            yield (done + 1) / len(students)


def write_pdf(book: MarkBook, students: Sequence[StudentMarks], path: Path) -> Slices[None]:
    is_letter = QLocale.system().territory() in (QLocale.Country.UnitedStates, QLocale.Country.Canada)
    layout = sheet_layout("letter" if is_letter else "a4")
    data = yield from pdf_of(layout, path.stem, partial(draw_sheets, book, students))
    with replacing(path) as draft:
        draft.write_bytes(data)


def write_sheets(book: MarkBook, folder: Path) -> Slices[None]:
    """A file for each student. Namesakes are numbered."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise cannot_write(folder, cause(error, folder)) from None
    used, count = Counter[str](), len(book.students)
    for done, student in enumerate(book.students):
        name = " ".join(filter(None, map(file_name_part, student.person[:2]))) or tr("Student")
        used[name.casefold()] += 1
        name += f" ({used[name.casefold()]})" if used[name.casefold()] > 1 else ""
        yield from scaled(
            write_pdf(book, [student], folder / f"{name}{FEEDBACK_ENDING}"), done / count, (done + 1) / count
        )
