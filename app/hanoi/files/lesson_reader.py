"""Reads `.hanoi` files. Replaying one may need a search, so reading is a generator that yields its progress."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from hanoi.assets import read_asset
from hanoi.core.numbers import number_between
from hanoi.core.phrase import Phrase, Problem, excerpt
from hanoi.core.slices import Slices
from hanoi.core.teach.assignment import ALLOWANCES, assigned
from hanoi.core.teach.hiding import ANSWERS
from hanoi.core.teach.lesson import TASKS, Assignment, Lesson, Page
from hanoi.core.teach.page_limits import MOST_PAGES, check_page, check_page_count
from hanoi.core.teach.pattern import CLUES
from hanoi.core.teach.progress import LONGEST_TYPED_ANSWER, Answer, Attempt, Progress
from hanoi.core.teach.results import COLUMNS, LARGEST_COUNT, MOST_ROWS, Cell, Kind, Results
from hanoi.core.teach.work import OpenedFile, Student, Work, tidy_name
from hanoi.files.board_reader import (
    BOARD_KEYS,
    MOST_HINTS,
    TIMELINE_KEYS,
    board_of,
    puzzle_of,
    read_way,
    step_of,
    timeline_of,
)
from hanoi.files.disk import MIB, decode, fingerprint, read_bytes
from hanoi.files.fields import Fields
from hanoi.files.ink_tables import read_ink
from hanoi.files.program_tables import read_own_program, read_source
from hanoi.files.sealing import unseal
from hanoi.files.toml_text import parse_toml

FORMAT = 2
LARGEST_FILE = 16 * MIB
_PAGE = (
    *BOARD_KEYS,
    "title",
    "text",
    "notes",
    "task",
    "judge",
    "until",
    "play",
    "question",
    "choices",
    "answer",
    "reveal",
    "chapter",
    "shows",
    "extra",
    "golden",
    "screen_only",
    "sealed",
    "program",
)
_ATTEMPT = frozenset((*TIMELINE_KEYS, "step", "current"))
_SINCE_FORMAT_2 = ("progress", "ink", "assignment", "student", "ages", "minutes", "cover")
_MOST_SECONDS = 10**9
_MOST_SHOWN = 100
_MOST_MINUTES = 1000


def open_file(path: Path) -> Slices[OpenedFile]:
    warning = None
    try:
        data = read_bytes(path, LARGEST_FILE)
        decoded = decode(data)
        if decoded.is_guess:
            warning = Phrase(
                "“{name}” is not UTF-8, so it was read as {encoding}. If any letters look wrong, open it in a text "
                "editor and save it with the encoding UTF-8.",
                name=excerpt(path.name, 60),
                encoding=decoded.encoding.upper(),
            )
        return OpenedFile((yield from read_work(decoded.text)), path, fingerprint(data), warning)
    except Problem as cause:
        refusal = Problem("“{name}” can't be opened. {cause}", name=path.name, cause=cause)
        # A wrong guess can swallow a closing quote.
        raise (Problem("{one}. {two}", one=refusal, two=warning) if warning else refusal) from None


def has_changed(path: Path, known: bytes | None) -> bool:
    """A file that has gone has nothing to lose."""
    try:
        return path.exists() and fingerprint(read_bytes(path, LARGEST_FILE)) != known
    except (OSError, Problem):
        return True


def top_of(text: str) -> Fields:
    table, place = parse_toml(text), Phrase("The top of the file")
    if "format" not in table:
        raise Problem("It is not a lesson or a saved game: those begin with “format = {version}”", version=FORMAT)
    if (version := Fields(table, place, None).number("format", 1, 10**9)) > FORMAT:
        raise Problem(
            "It has format {version}, from a newer Hanoi Classroom. This one reads up to {most}",
            version=version,
            most=FORMAT,
        )
    top = Fields(table, place, ("format", "title", "pages", "now", "results", *_SINCE_FORMAT_2 * (version > 1)))
    check_page_count(len(top.items("pages")))
    return top


def _identifier(fields: Fields) -> str:
    """It becomes part of a file's name."""
    if not re.fullmatch("[a-z0-9]{1,32}", text := fields.text("id")):
        raise fields.problem(Phrase("up to 32 small letters and digits are expected here"), "id")
    return text


def student_of(top: Fields) -> Student | None:
    if "student" not in top.table:
        return None
    fields = Fields(top.table["student"], "[student]", ("name", "id", "handed_in"))
    typed = fields.text("name")
    with fields.at("name"):
        name = tidy_name(typed)
    return Student(name, _identifier(fields), fields.number("handed_in", 0, 10**15))


def lesson_of(top: Fields) -> Slices[Lesson]:
    assignment, pages = None, []
    if "assignment" in top.table:
        fields = Fields(top.table["assignment"], "[assignment]", ("id", "allows"))
        assignment = Assignment(_identifier(fields), fields.choices("allows", ALLOWANCES))
    for index, entry in enumerate(top.items("pages")):
        fields = Fields(entry, Phrase("Page {number}", number=index + 1), _PAGE)
        page = yield from _page(fields, sealing_key(assignment, index))
        if assignment:
            page = yield from assigned(page, assignment.allows)
        pages.append(page)
        yield (index + 1) / len(top.items("pages"))
    minutes, cover = top.number("minutes", 0, _MOST_MINUTES), top.number("cover", 0, MOST_PAGES)
    return Lesson(top.words("title"), tuple(pages), assignment, top.text("ages"), minutes, cover)


def read_cover(text: str) -> Slices[Lesson]:
    """The lesson with no page but its cover, which is quick."""
    top = top_of(text)
    top.table["pages"] = [top.items("pages")[top.number("cover", 1, len(top.items("pages")), 1) - 1]]
    return lesson_of(top)


def sealing_key(assignment: Assignment | None, index: int) -> str:
    return f"{assignment.id if assignment else ''} {index}"


def read_work(text: str) -> Slices[Work]:
    top = top_of(text)
    lesson = yield from lesson_of(top)
    pages = lesson.pages
    board, page = pages[0].board, 0
    if "now" in top.table:
        now = Fields(top.table["now"], "[now]", (*BOARD_KEYS, "page"))
        page = now.number("page", 1, len(pages), 1) - 1
        # Moves that the teacher wrote into the page must not come back as the class's own.
        is_given = _played(now.table) == _played(top.table["pages"][page])
        board = board_of(now, pages[page].board.timeline if is_given else (yield from timeline_of(now)))
    is_game = "title" not in top.table and not lesson.assignment and pages == (Page(pages[0].board),)
    progress = yield from _progress(top, pages, page)
    return Work(board, None if is_game else lesson, page, _results(top), progress, student_of(top))


def read_challenges() -> Slices[Work]:
    return read_work(read_asset("challenges.hanoi").decode())


def _played(table: dict[str, Any]) -> list[str]:
    return [repr(table.get(key)) for key in TIMELINE_KEYS]


def _page(fields: Fields, key: str) -> Slices[Page]:
    board = board_of(fields, (yield from timeline_of(fields)))
    judged = fields.text("judge").upper()
    with fields.at("judge"):
        judge = read_way(judged, board.timeline.puzzle.pegs) if judged else None
    sealed = fields.text("sealed")
    with fields.at("sealed"):
        answer = unseal(sealed, key) if sealed else fields.table.get("answer", "")
    page = Page(
        board,
        title=fields.words("title"),
        text=fields.words("text"),
        notes=fields.words("notes"),
        task=fields.choice("task", TASKS, ""),
        judge=judge,
        until=step_of(fields, "until", board.timeline) if "until" in fields.table else None,
        play=fields.flag("play"),
        question=fields.words("question"),
        choices=tuple(fields.as_words(choice, "choices") for choice in fields.items("choices")),
        answer=fields.as_words(answer, "answer"),
        chapter=fields.words("chapter"),
        shows=fields.number("shows", 0, _MOST_SHOWN),
        extra=fields.flag("extra"),
        program=read_source(fields, "program"),
        golden=fields.flag("golden"),
        screen_only=fields.flag("screen_only"),
        reveal=fields.choices("reveal", (*ANSWERS, *CLUES)),
    )
    with fields.at(""):
        check_page(page)
    return page


class StoredProgress(NamedTuple):
    page: int
    attempts: list[Fields]
    rest: Progress
    """Everything but the attempts."""


def stored_progress(top: Fields, page_count: int) -> Iterator[StoredProgress]:
    seen = set()
    for entry in top.items("progress"):
        fields = Fields(entry, "[[progress]]", ("page", "hints", "seconds", "answers", "attempts", "program"))
        page = fields.number("page", 1, page_count, 1) - 1
        if page in seen:
            raise fields.problem(Phrase("page {number} is listed twice", number=page + 1), "page")
        seen.add(page)
        place = Phrase("The progress on page {number}", number=page + 1)
        attempts = [Fields(table, place, _ATTEMPT) for table in fields.items("attempts")]
        answers = tuple(_answer(Fields(table, place, ("text", "language"))) for table in fields.items("answers"))
        hints, seconds = fields.number("hints", 0, MOST_HINTS), fields.number("seconds", 0, _MOST_SECONDS)
        yield StoredProgress(
            page, attempts, Progress((), None, answers, hints, seconds, program=read_own_program(fields))
        )


def _progress(top: Fields, pages: tuple[Page, ...], open_page: int) -> Slices[tuple[Progress, ...]]:
    found: dict[int, Progress] = {}
    for page, attempts, rest in stored_progress(top, len(pages)):
        earlier, current = [], None
        for fields in attempts:
            timeline = yield from timeline_of(fields, pages[page].board.timeline.puzzle)
            attempt = Attempt(timeline, step_of(fields, "step", timeline))
            if fields.flag("current") and page != open_page and current is None:
                current = attempt
            else:
                earlier.append(attempt)
        found[page] = rest._replace(earlier=tuple(earlier), current=current)
    for page, ink in read_ink(top, len(pages)).items():
        found[page] = found.get(page, Progress())._replace(ink=ink)
    return tuple(found.get(page, Progress()) for page in range(max(found, default=-1) + 1))


def _answer(fields: Fields) -> Answer:
    if len(text := fields.text("text")) > LONGEST_TYPED_ANSWER:
        too_long = Phrase(
            "“{typed}” is too long: the most is {most:,} characters", typed=excerpt(text), most=LONGEST_TYPED_ANSWER
        )
        raise fields.problem(too_long, "text")
    return Answer(text, fields.language(fields.text("language", "en"), "language"))


def _results(top: Fields) -> Results:
    results = {}
    for entry in top.items("results"):
        fields = Fields(entry, "[[results]]", ("rules", "arrows", "pegs", "start", "goal", *COLUMNS))
        kind = Kind.of(puzzle_of(fields))
        for column in COLUMNS:
            counts = Fields(fields.table.get(column, {}), f"[results.{column}]", None)
            for key in counts.table:
                with counts.at(key):
                    sizes = number_between(key, 1, MOST_ROWS, Phrase("The number of discs"))
                results[Cell(kind, column, sizes)] = counts.number(key, 1, LARGEST_COUNT)
    return results
