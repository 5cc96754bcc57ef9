"""Whole `.hanoi` files in and out. Replaying one may need a search, so reading yields its progress as it goes."""

import os
from pathlib import Path

from hanoi.assets import read_asset
from hanoi.core.phrase import Phrase, Problem, excerpt
from hanoi.core.slices import Slices
from hanoi.core.teach.lesson import Lesson, Page
from hanoi.core.teach.marking import Marker
from hanoi.core.teach.page_limits import check_page_count
from hanoi.core.teach.results import Cell
from hanoi.core.teach.versions import outline_of
from hanoi.core.teach.work import OpenedFile, Work
from hanoi.files.board_table import BOARD_KEYS, board_of, has_same_moves, timeline_of, write_board
from hanoi.files.disk import MIB, cannot_write, decode, fingerprint, read_bytes, read_text, replacing, too_large
from hanoi.files.fields import Fields
from hanoi.files.keys import Table, given
from hanoi.files.lesson_table import LESSON, read_lesson, write_lesson, write_page
from hanoi.files.progress_table import read_progress, write_progress
from hanoi.files.results_table import RESULTS_KEYS, read_results, write_results
from hanoi.files.sitting import work_from
from hanoi.files.toml_text import parse_toml, write_toml
from hanoi.files.workbook_table import read_workbook, write_workbook

FORMAT = 3
LARGEST_FILE = 16 * MIB
_OF_FORMAT_1 = ("format", "title", "pages", "now", "results")
_OF_WORK = ("progress", "ink", "set_aside", "student", "results", "now")
_TOP_KEYS = ("format", "pages", "assignment", *LESSON.names, *_OF_WORK)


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
        # The warning is added because a wrong guess at the encoding can swallow a closing quote.
        raise (Problem("{one}. {two}", one=refusal, two=warning) if warning else refusal) from None


def has_changed(path: Path, known: bytes | None) -> bool:
    """Whether the file no longer has the `known` fingerprint. One that has gone has nothing to lose, so it is False."""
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
    top = Fields(table, place, _TOP_KEYS if version > 1 else _OF_FORMAT_1)
    check_page_count(len(top.items("pages")))
    return top


def read_cover(text: str) -> Slices[Lesson]:
    """Read the lesson with only its cover page, which is much quicker than reading it all."""
    top = top_of(text)
    top.table["pages"] = [top.items("pages")[top.number("cover", 1, len(top.items("pages")), 1) - 1]]
    return read_lesson(top)


def read_work(text: str) -> Slices[Work]:
    top = top_of(text)
    lesson = yield from read_lesson(top)
    if lesson.assignment and not top.table.keys().isdisjoint(("student", "progress")):
        book = read_workbook(top, lesson, outline_of(lesson))
        # A file that a report would refuse must not get into the student's other work.
        Marker(lesson).results(book)
        return (yield from work_from(book, lesson))
    pages = lesson.pages
    board, page = pages[0].board, 0
    if "now" in top.table:
        now = Fields(top.table["now"], "[now]", (*BOARD_KEYS, "page"))
        page = now.number("page", 1, len(pages), 1) - 1
        # Moves that the teacher wrote into the page must not come back as the class's own.
        is_given = has_same_moves(now, top.tables("pages", "", None)[page])
        board = board_of(now, pages[page].board.timeline if is_given else (yield from timeline_of(now)))
    results: dict[Cell, int] = {}
    for fields in top.tables("results", "[[results]]", RESULTS_KEYS):
        results.update(read_results(fields))
    is_game = "title" not in top.table and not lesson.assignment and pages == (Page(pages[0].board, id=pages[0].id),)
    return Work(board, None if is_game else lesson, page, results, (yield from read_progress(top, pages, page)))


def read_challenges() -> Slices[Work]:
    return read_work(read_asset("challenges.hanoi").decode())


def write_work(work: Work) -> str:
    pages = work.lesson.pages if work.lesson else (Page(work.board),)
    top: Table = {"format": FORMAT}
    top |= write_lesson(work.lesson) if work.lesson else {"pages": [write_page(pages[0])]}
    if work.workbook:
        return write_toml(top | write_workbook(work.workbook))
    top |= given({"results": write_results(work.results)}) | write_progress(work.progress, pages)
    if work.page or work.board != pages[0].board:
        top["now"] = {"page": work.page + 1, **write_board(work.board)}
    return write_toml(top)


def file_bytes(path: Path, work: Work) -> bytes:
    data = write_work(work).encode()
    if len(data) > LARGEST_FILE:
        raise cannot_write(path, too_large(LARGEST_FILE))
    return data


def write_file(path: Path, work: Work) -> bytes:
    """Write the work to a file, and return the fingerprint of what was written."""
    data = file_bytes(path, work)
    with replacing(path) as draft:
        draft.write_bytes(data)
    return fingerprint(data)


def _holds_only_a_handout(path: Path) -> bool:
    try:
        text = read_text(path, LARGEST_FILE)
        table = top_of(text).table if text else {"assignment": {}}
    except Problem:
        return False
    return "assignment" in table and table.keys().isdisjoint(_OF_WORK)


def write_handout(path: Path, handout: Work) -> None:
    """Write the students' copy. It may replace only another such copy, since its lesson can make that again."""
    if os.path.exists(path) and not _holds_only_a_handout(path):  # noqa: PTH110 - Path raises if permission is denied
        raise Problem(
            "“{name}” holds a lesson or saved work, so it is not replaced. Give the students' copy another name",
            name=path.name,
        )
    write_file(path, handout)
