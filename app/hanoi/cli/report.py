"""`hanoi report`: a line for each student."""

import json
import sys
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from hanoi.cli.desktop import start_qt
from hanoi.cli.run import task_in
from hanoi.cli.terminal import expand_wildcards, progress
from hanoi.core.phrase import Problem, excerpt
from hanoi.core.slices import Slices, finish
from hanoi.core.teach.answers import mark_answer
from hanoi.core.teach.lesson import Page
from hanoi.core.teach.program import Program
from hanoi.core.teach.verdict import Verdict
from hanoi.files.class_lists import read_class_list
from hanoi.files.decision_log import find_log, read_log
from hanoi.files.spreadsheet import Cell, csv_bytes, plain_number
from hanoi.judge.marking.class_marking import Terms, whole_mark_book
from hanoi.judge.marking.examiner import Examiner
from hanoi.judge.marking.inbox import Inbox, read_key
from hanoi.judge.marking.mark_book import Grade, Mark, MarkBook, StudentMarks
from hanoi.judge.marking.names import Register
from hanoi.lazy import on_first_use
from hanoi.state.storage.paths import decisions_folder, findings_folder
from hanoi.text.amounts import iso_time
from hanoi.text.assignments import judging_words
from hanoi.text.language import language, set_language, system_language

with on_first_use():
    from hanoi.export import feedback
    from hanoi.scene import typeset

_ALWAYS = ("solved", "moves", "minimum", "hints", "answer", "right", "seconds")


def _page_facts(mark: Mark) -> dict[str, Cell]:
    """None where a fact does not apply."""
    result, page, facts = mark.result, mark.result.page, dict[str, Cell].fromkeys(_ALWAYS)
    if page.kind.is_by_hand:
        facts |= {"solved": bool(result.scores), "moves": len(result.shown.ways), "hints": result.hints}
        facts["minimum"] = page.board.timeline.solution.length
    if page.program:
        program = result.program or Program("")
        facts |= {"solved": None if program.verdict is Verdict.UNREADABLE else program.is_right}
        facts |= {"verdict": program.verdict, "source_line": program.line or None, "runs": program.runs}
        facts["hints"] = result.hints if page.kind.holds_back_line else None
        if mark.judged is Grade.UNMARKED and len(mark.findings) == 1:
            facts["verdict"] = mark.findings[0][1].on_a_page or mark.findings[0][1].verdict
    if page.kind.is_exercise:
        facts |= {"solved": result.is_done, "right": result.is_effortless if result.answers else None}
    if page.question and result.answers:
        facts |= {"answer": result.answers[0].text, "right": mark_answer(page, result.answers[0])}
    if result.has_other_version:
        facts["other_version"] = True
    return facts | {"seconds": result.seconds, "score": mark.points if page.is_asked else None}


def _student_facts(student: StudentMarks, book: MarkBook) -> dict[str, Cell]:
    return {
        "student": student.person.name,
        "file": str(student.path) if student.path else None,
        "score": student.score,
        "out_of": book.out_of,
        "handed_in": iso_time(student.handed_in) if student.handed_in else None,
        "number": student.person.number or None,
        "late": student.is_late,
    }


def _columns_of(page: Page) -> Iterator[str]:
    yield from ("solved", "verdict", "source_line", "runs") if page.program else ()
    yield from ("hints",) if page.kind.holds_back_line else ()
    yield from ("solved", "moves", "minimum", "hints") if page.kind.is_by_hand else ()
    yield from ("answer", "right") if page.question else ()
    yield from ("solved", "right") if page.kind.is_exercise else ()
    yield "seconds"


def _table(book: MarkBook) -> list[list[Cell]]:
    """The scores come last, so that no other column moves."""
    columns = [(index, key) for index in book.asked_pages for key in _columns_of(book.lesson.pages[index])]
    columns += [(index, "score") for index in book.asked_pages]
    totals = ("score", "out_of", "handed_in", "number", "late")
    headings = [f"page {index + 1} {key.removeprefix('source_')}" for index, key in columns]
    rows: list[list[Cell]] = [["student", "file", *headings, *totals]]
    for student in book.students:
        facts, pages = _student_facts(student, book), list(map(_page_facts, student.marks))
        facts["number"] = plain_number(facts["number"])
        cells = (pages[index][key] for index, key in columns)
        rows.append([facts["student"], facts["file"], *cells, *(facts[key] for key in totals)])
    return rows


def _line(student: StudentMarks, book: MarkBook) -> str:
    if student.path is None:
        return f"{student.person.name}: nothing handed in"
    marks = {index + 1: student.marks[index] for index in book.asked_pages}

    def pages(*grades: Grade) -> list[str]:
        return [str(number) for number, mark in marks.items() if mark.grade in grades]

    parts = [f"{len(pages(Grade.DONE, Grade.EFFORTLESS))} of {len(marks)} done"]
    for words, grade in (("stuck", Grade.NOT_DONE), ("can't tell", Grade.UNMARKED)):
        parts += [f"{words} on page {', '.join(pages(grade))}"] if pages(grade) else []
    parts += [f"hints: {sum(mark.result.hints for mark in marks.values())}"]
    parts += [f"minutes: {round(sum(mark.result.seconds for mark in student.marks) / 60)}"]
    parts += [f"score: {student.score} of {book.out_of}", *(["late"] if student.is_late else [])]
    return f"{student.person.name}: {'; '.join(parts)} [{excerpt(str(student.path), 4096)}]"


def _complaints(book: MarkBook) -> Iterator[tuple[Path, object]]:
    yield from book.left_out
    for student in book.students:
        if student.is_unplaced and student.path:
            names = sorted(" ".join(filter(None, person[:2])) for person in student.senders[0].could_be)
            yield student.path, f"It may be the work of {' or '.join(names)}" if names else "It is nobody's on the list"


def _marked(inbox: Inbox, terms: Terms) -> Slices[MarkBook]:
    yield from inbox.look()
    decisions = read_log((yield from find_log(decisions_folder(), inbox.paths, inbox.files)))
    return (yield from whole_mark_book(inbox, Examiner(findings_folder()), terms, decisions))


def _print(book: MarkBook, options: Namespace) -> None:
    if options.csv:
        sys.stdout.buffer.write(csv_bytes(_table(book)))
    for student in () if options.csv else book.students:
        if options.json:
            pages = [{"page": number, **_page_facts(mark)} for number, mark in enumerate(student.marks, 1)]
            print(json.dumps({**_student_facts(student, book), "pages": pages}))
        else:
            print(_line(student, book))
    sys.stdout.flush()


def run(options: Namespace) -> int:
    key = finish(read_key(options.key, judging_words())) if options.key else None
    register = Register(read_class_list(options.class_list) if options.class_list else ())
    terms = Terms(key, task_in(options), register, 0, tuple(filter(None, (options.key, options.class_list))))
    inbox = Inbox(list(map(Path, expand_wildcards(options.paths))))
    with progress("report") as show:
        book = finish(_marked(inbox, terms), show)
    _print(book, options)
    complaints = list(_complaints(book))
    for path, cause in complaints:
        print(f"hanoi: {excerpt(str(path), 4096)}: {cause}", file=sys.stderr)
    if book.lacks_key:
        print("hanoi: a quiz has no answers in it, so none is marked. Add --key and your lesson", file=sys.stderr)
    for student in book.students:
        if student.has_changed or any(mark.has_changed for mark in student.marks):
            print(f"hanoi: the work of {student.person.name} has changed since you marked it", file=sys.stderr)
    if not book.students:
        raise Problem("No hand-ins, programs or outputs were found")
    if options.feedback:
        start_qt(windowless=True)
        set_language(options.lang or system_language())
        typeset.set_application_font(language())
        with progress("feedback") as show:
            finish(feedback.write_sheets(book, options.feedback), show)
    return 2 if complaints else 0
