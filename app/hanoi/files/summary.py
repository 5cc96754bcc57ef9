"""What a `.hanoi` file holds, found without replaying its moves."""

from pathlib import Path
from typing import NamedTuple

from hanoi.core.phrase import Problem
from hanoi.core.teach.lesson import Words
from hanoi.core.teach.results import COLUMNS
from hanoi.files.disk import read_text
from hanoi.files.fields import Fields
from hanoi.files.work_files import LARGEST_FILE, top_of


class Summary(NamedTuple):
    title: Words | None
    """None for a game outside any lesson."""
    pages: int
    moves: int
    answers: int
    programs: int
    results: int
    has_ink: bool
    written: int
    """When the file was last written, in seconds since 1970."""


def _tables(fields: Fields, key: str) -> list[Fields]:
    return fields.tables(key, key, None)


def _moves(board: Fields) -> int:
    by_hand = sum(not word.startswith("@") for word in board.text("moves").split())
    return by_hand + len("".join(board.text("listed").split())) // 2


def summary_of(path: Path) -> Summary:
    top = top_of(read_text(path, LARGEST_FILE))
    try:
        written = int(path.stat().st_mtime)
    except OSError as error:
        raise Problem("It can't be read: {cause}", cause=error.strerror) from None
    pages, progress = _tables(top, "pages"), _tables(top, "progress")
    title = (top.words("title") or pages[0].words("title")) if "title" in top.table else None
    boards = [attempt for page in progress for attempt in _tables(page, "attempts")]
    if "now" in top.table:
        boards.append(Fields(top.table["now"], "[now]", None))
    elif title is None:
        boards.append(pages[0])
    columns = (Fields(table.table.get(name, {}), name, None) for table in _tables(top, "results") for name in COLUMNS)
    programs = sum("program" in page.table for page in progress)
    answers = sum(len(page.items("answers")) for page in progress)
    results = sum(len(column.table) for column in columns)
    return Summary(title, len(pages), sum(map(_moves, boards)), answers, programs, results, "ink" in top.table, written)
