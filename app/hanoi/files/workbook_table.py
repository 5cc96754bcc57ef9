"""A student's part of a `.hanoi` file: who they are, and their visits to each page."""

from hanoi.core.phrase import Phrase, Problem
from hanoi.core.puzzle.puzzle import Puzzle
from hanoi.core.teach.lesson import Lesson
from hanoi.core.teach.student import Student, tidy_name
from hanoi.core.teach.versions import Asked, Outline
from hanoi.core.teach.workbook import PageWork, PlainAttempt, Visit, Workbook
from hanoi.files.board_table import BOARD_KEYS, MOST_HINTS, PUZZLE_KEYS, has_same_moves, names_a_puzzle, puzzle_of
from hanoi.files.fields import Fields
from hanoi.files.keys import TIME, Key, Keys, Table, given
from hanoi.files.progress_table import ANSWERS, ATTEMPT_KEYS, EFFORT, PROGRESS, by_page, progress_place
from hanoi.files.results_table import RESULTS_KEYS, read_results, write_results


def _name(fields: Fields, key: str) -> str:
    typed = fields.text(key)
    with fields.at(key):
        return tidy_name(typed)


def _aliases(fields: Fields, key: str) -> frozenset[tuple[str, str]]:
    return frozenset(text.partition(" ")[::2] for text in fields.texts(key))


# The id is the last key of the last table, so a file that was cut short is never taken for a whole one.
STUDENT = Keys(
    Key("name", _name),
    Key("handed_in", TIME),
    Key("picture", Fields.identifier),
    Key("changed", TIME),
    Key("former", _aliases, write=lambda aliases: sorted(map(" ".join, aliases))),
    Key("language", Fields.text),
    Key("id", Fields.identifier),
)
_VISIT = Keys(Key("sitting", Fields.identifier), Key("at", TIME), Key("moved_at", TIME), Key("coded_at", TIME), *EFFORT)
_ASKED = Keys(
    Key("id", Fields.identifier),
    *(Key(name, Fields.text) for name in ("title", "text", "puzzle", "task", "program", "question")),
    Key("choices", Fields.texts),
)


def read_student(top: Fields) -> Student:
    student = Student(**STUDENT.read_table(top.table.get("student", {}), "[student]"))
    if student.id:
        return student
    if "progress" in top.table and "assignment" in top.table:
        raise Problem("It is cut short. Ask the student to hand in again")
    raise Problem("It is not a hand-in: no student's name is in it")


def plain_attempt(fields: Fields, usual: Puzzle | None) -> PlainAttempt | None:
    """The attempt that the keys describe, without replaying it. None for a board with no moves on it."""
    is_usual = not names_a_puzzle(fields) or puzzle_of(fields) == usual
    keys = ("parked", "listed") if is_usual else (*PUZZLE_KEYS, "parked", "listed")
    setup = tuple((key, fields.text(key)) for key in keys if key in fields.table)
    moves, hints = " ".join(fields.text("moves").upper().split()), fields.number("hints", 0, MOST_HINTS)
    return PlainAttempt(moves, hints, fields.text("step", "0"), setup) if moves or fields.text("listed") else None


def attempt_table(attempt: PlainAttempt) -> Table:
    step = int(attempt.step) if attempt.step.isdecimal() and len(attempt.step) < 16 else attempt.step
    return dict(attempt.setup) | given({"moves": attempt.moves, "hints": attempt.hints, "step": step})


def _visit(fields: Fields, place: Phrase | str, usual: Puzzle | None) -> Visit:
    earlier, current = [], None
    for table in fields.tables("attempts", place, ATTEMPT_KEYS):
        attempt = plain_attempt(table, usual)
        if table.flag("current") and current is None:
            current = attempt
        elif attempt:
            earlier.append(attempt)
    return Visit(earlier=tuple(earlier), current=current, **_VISIT.read(fields))


def _page_work(fields: Fields, place: Phrase | str, usual: Puzzle | None = None) -> PageWork:
    visits = (_visit(table, place, usual) for table in fields.tables("visits", place, ("attempts", *_VISIT.names)))
    return PageWork(frozenset(visits), frozenset(ANSWERS.read(fields, "answers")))


def _pages_of_format_2(top: Fields, lesson: Lesson) -> dict[int, PageWork]:
    """Read the pages of a format 2 file. It has totals but no times, so the seconds, which only grow, stand in."""
    puzzles = [page.board.timeline.puzzle for page in lesson.pages]
    entries = dict(by_page(top, "progress", len(puzzles), ("attempts", *PROGRESS.names)))
    visits = {index: _visit(entry, progress_place(index), puzzles[index]) for index, entry in entries.items()}
    at = 1 + sum(visit.seconds for visit in visits.values())
    now = Fields(top.table.get("now", {}), "[now]", (*BOARD_KEYS, "page"))
    open_page = now.number("page", 1, len(puzzles), 1) - 1
    visits.setdefault(open_page, Visit("", 0))
    if now.table and not has_same_moves(now, top.tables("pages", "", None)[open_page]):
        visit = visits[open_page]
        earlier = (*visit.earlier, visit.current) if visit.current else visit.earlier
        visits[open_page] = visit._replace(earlier=earlier, current=plain_attempt(now, puzzles[open_page]))
    found = {}
    for index, visit in visits.items():
        answers = ANSWERS.read(entries[index], "answers") if index in entries else ()
        timed = visit._replace(at=at + 1 if index == open_page else at, moved_at=at, coded_at=at)
        found[index] = PageWork(frozenset([timed]), frozenset(a._replace(at=n) for n, a in enumerate(answers, 1)))
    return found


def read_workbook(top: Fields, lesson: Lesson, outline: Outline) -> Workbook:
    student, count = read_student(top), len(lesson.pages)
    if top.number("format", 1, 10**9) < 3:
        pages = _pages_of_format_2(top, lesson)
    else:
        pages = {
            index: _page_work(entry, progress_place(index), lesson.pages[index].board.timeline.puzzle)
            for index, entry in by_page(top, "progress", count, ("answers", "visits"))
        }
    set_aside: dict[Asked, PageWork] = {}
    for entry in top.tables("set_aside", "[[set_aside]]", ("answers", "visits", *_ASKED.names)):
        asked = Asked(**_ASKED.read(entry))
        set_aside[asked] = _page_work(entry, "[[set_aside]]").with_work(set_aside.get(asked, PageWork()))
    results = {
        cell: (TIME(entry, "at"), count)
        for entry in top.tables("results", "[[results]]", ("at", *RESULTS_KEYS))
        for cell, count in read_results(entry, least=0).items()
    }
    return Workbook(student, outline, tuple(pages.get(index, PageWork()) for index in range(count)), set_aside, results)


def _visit_table(visit: Visit) -> Table:
    attempts = list(map(attempt_table, visit.earlier))
    if visit.current:
        attempts.append(attempt_table(visit.current) | {"current": True})
    return _VISIT.write(visit) | given({"attempts": attempts})


def _page_table(work: PageWork) -> Table:
    visits = sorted(work.visits, key=lambda visit: (visit.at, visit.sitting))
    return given({"answers": ANSWERS.write(work.answers), "visits": list(map(_visit_table, visits))})


def write_workbook(book: Workbook) -> Table:
    pages = enumerate(map(_page_table, book.pages), 1)
    results = (write_results({cell: count})[0] | {"at": at} for cell, (at, count) in book.results.items())
    return given(
        {
            "progress": [{"page": number, **table} for number, table in pages if table],
            "set_aside": [_ASKED.write(asked) | _page_table(work) for asked, work in sorted(book.set_aside.items())],
            "results": list(results),
            "student": STUDENT.write(book.student),
        }
    )
