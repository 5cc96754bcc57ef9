"""Writing a student's hand-in, and reading a class's."""

import os
import re
import time
from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from hanoi.core.phrase import Phrase, Problem
from hanoi.core.slices import Slices
from hanoi.core.teach.assignment import what_is_asked
from hanoi.core.teach.lesson import Lesson
from hanoi.core.teach.report import HandIn, PageResult, Replay, Replayer, Report, Way, report_of
from hanoi.core.teach.work import Work
from hanoi.files.board_reader import BOARD_KEYS, MOST_HINTS, names_a_puzzle, puzzle_of, read_way
from hanoi.files.disk import read_text
from hanoi.files.fields import Fields
from hanoi.files.lesson_reader import LARGEST_FILE, lesson_of, stored_progress, student_of, top_of
from hanoi.files.lesson_writer import write_file
from hanoi.files.toml_text import parse_toml

MOST_FILES = 10_000
_STUDENTS_PART = "\n[student]\n"
_STUDENTS_KEYS = ("student", "results", "progress", "now")
_SYSTEM_FILES = ("desktop.ini", "thumbs.db")


def file_name_part(name: str) -> str:
    """Short, and allowed on every system."""
    return " ".join(re.findall(r"\w+", name))[:40].strip()


def hand_in(work: Work, folder: Path) -> Path:
    """The name is the student's own, so it replaces only their earlier hand-in."""
    assert work.student
    if not os.path.isdir(folder):  # noqa: PTH112  (Path.is_dir raises where permission is denied)
        raise Problem("The folder “{name}” can't be found", name=folder)
    path = folder / f"{file_name_part(work.student.name)} {work.student.id}.hanoi".strip()
    write_file(path, work._replace(student=work.student._replace(handed_in=time.time_ns() // 10**6)))
    return path


class _Assignment(NamedTuple):
    lesson: Lesson
    asked: str
    replayers: dict[int, Replayer]


def _files_in(paths: Sequence[Path], failed: list[tuple[Path, Phrase]]) -> Iterator[Path]:
    def note(error: OSError) -> None:
        failed.append((Path(error.filename), Phrase("It can't be read: {cause}", cause=error.strerror)))

    for path in paths:
        if not os.path.isdir(path):  # noqa: PTH112
            yield path
            continue
        for folder, folders, names in os.walk(path, onerror=note):
            folders[:] = [name for name in folders if not name.startswith(".")]
            # A hand-in that is still being written is hidden too.
            yield from (Path(folder, name) for name in names if name[0] != "." and name.lower() not in _SYSTEM_FILES)


def _stamp(path: Path) -> object:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino


class HandInReader:
    """Reads each file only when it is new or has changed, and each assignment once."""

    def __init__(self) -> None:
        self._assignments: dict[str, _Assignment] = {}
        self._files: dict[Path, tuple[object, HandIn | Problem]] = {}

    def report(self, paths: Sequence[Path]) -> Slices[Report]:
        found, failed = dict[Path, None](), list[tuple[Path, Phrase]]()
        for path in _files_in(paths, failed):
            found[path] = None
            if len(found) > MOST_FILES:
                raise Problem("There are more than {most:,} files. Choose the folder of one class", most=MOST_FILES)
            yield None
        for done, path in enumerate(found):
            stamp = _stamp(path)
            if stamp is None or path not in self._files or self._files[path][0] != stamp:
                try:
                    self._files[path] = stamp, (yield from self._read(path))
                except Problem as problem:
                    self._files[path] = stamp, problem.with_traceback(None)
            yield done / len(found)
        read = [(path, self._files[path][1]) for path in found]
        failed += [(path, each) for path, each in read if isinstance(each, Problem)]
        return report_of([each for _, each in read if isinstance(each, HandIn)], failed)

    def _read(self, path: Path) -> Slices[HandIn]:
        if path.suffix.lower() != ".hanoi" and _stamp(path):
            raise Problem("It is not a .hanoi file")
        text = read_text(path, LARGEST_FILE).replace("\r\n", "\n")
        head, marker, tail = text.partition(_STUDENTS_PART)
        try:
            if head not in self._assignments:
                self._assignments[head] = yield from _assignment(top_of(head))
            assignment, own = self._assignments[head], Fields(parse_toml(marker + tail), "", _STUDENTS_KEYS)
            if not marker:
                own = top_of(text)
        except Problem:
            # Read whole, it either makes sense after all or names the right line.
            own = top_of(text)
            assignment = yield from _assignment(own)
        student = student_of(own)
        if student is None or assignment.lesson.assignment is None:
            raise Problem("It is not a hand-in: no student's name is in it")
        return HandIn(path, student, assignment.lesson, assignment.asked, _results(own, assignment))


def _assignment(top: Fields) -> Slices[_Assignment]:
    lesson, replayers = (yield from lesson_of(top)), {}
    for index, page in enumerate(lesson.pages):
        timeline = page.board.timeline
        if page.task:
            replayers[index] = Replayer(timeline.puzzle, timeline.solution.length)
    return _Assignment(lesson, what_is_asked(lesson.pages), replayers)


@lru_cache(maxsize=4096)
def _way(word: str, pegs: int) -> Way:
    return read_way(word.rstrip("?!"), pegs)


def _replay(fields: Fields, assignment: _Assignment, index: int) -> Replay | None:
    """None for an attempt with no move of the student's own, or at another puzzle."""
    puzzle = assignment.lesson.pages[index].board.timeline.puzzle
    if "listed" in fields.table or (names_a_puzzle(fields) and puzzle_of(fields) != puzzle):
        return None
    by_hand = fields.text("moves").upper().partition("@")[0].split()
    # A move that a hint showed is a hint, whatever the count says.
    hints = max(fields.number("hints", 0, MOST_HINTS), "?" in fields.text("moves"))
    with fields.at("moves"):
        return (
            assignment.replayers[index].replay([_way(word, puzzle.pegs) for word in by_hand], hints)
            if by_hand
            else None
        )


def _results(own: Fields, assignment: _Assignment) -> tuple[PageResult, ...]:
    pages = assignment.lesson.pages
    results = [PageResult(page) for page in pages]
    attempts: dict[int, list[Fields]] = {}
    for index, stored, rest in stored_progress(own, len(pages)):
        program = rest.program if pages[index].program else None
        results[index] = PageResult(pages[index], (), rest.answers, rest.hints, rest.seconds, program)
        attempts[index] = stored
    if "now" in own.table:
        now = Fields(own.table["now"], "[now]", (*BOARD_KEYS, "page"))
        attempts.setdefault(now.number("page", 1, len(pages), 1) - 1, []).append(now)
    for index in attempts.keys() & assignment.replayers.keys():
        replays = (_replay(fields, assignment, index) for fields in attempts[index])
        results[index] = results[index]._replace(replays=tuple(filter(None, replays)))
    return tuple(result for result in results if not result.page.extra)
