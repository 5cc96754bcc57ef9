"""Runs a whole class's programs, and marks them as their output would be."""

import os
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from hanoi.core.phrase import Phrase, Problem
from hanoi.core.slices import Slices, together
from hanoi.core.teach.verdict import Verdict
from hanoi.files.folders import FoundFile, walk
from hanoi.files.kinds import is_program
from hanoi.judge.marking.class_check import Row, flagged, row_of, short_names
from hanoi.judge.marking.submissions import Found, alone, by_itself, in_folder, in_zip
from hanoi.judge.output.options import check_options
from hanoi.judge.running.endings import sentences
from hanoi.judge.running.judgement import Judgement, judge_program
from hanoi.judge.running.task import ProgramTask
from hanoi.judge.sandbox.process import AT_ONCE

_NOBODYS_WORK = (".json", ".csv", ".toml", ".ini", ".pyc", ".xml", ".iml", ".h", ".hpp")
"""What lies beside a class's programs. Anything else may be all that a student handed in."""
_NO_PROGRAM = Phrase("It is not a program in Python, C or C++. If it is output, check it")


class Marked(NamedTuple):
    row: Row
    source_line: int | None = None
    general: bool | None = None
    fails_at: int | None = None
    fails_pegs: int | None = None


class ClassPrograms(NamedTuple):
    found: list[Found]
    passed_over: int
    """The other files: a program's modules and data, and what lies beside the programs."""


def _in_zip(path: Path) -> ClassPrograms:
    found, files = in_zip(path)
    return ClassPrograms(found or [Found(path, Phrase("The zip has no program"))], files - len(found))


def _in_own_folder(folder: Path, files: list[FoundFile]) -> ClassPrograms:
    found = in_folder(folder, files)
    passed_over = sum(not each.lack for each in files) - len(found)
    for each in [] if found else [_in_zip(each.path) for each in files if _is_zip(each.path) and not each.lack]:
        found, passed_over = found + each.found, passed_over + each.passed_over - 1
    lack = files[0].lack if len(files) == 1 else None
    return ClassPrograms(found or [Found(folder, lack or Phrase("The folder has no program"))], passed_over)


def _is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip"


def _in_class_folder(top: Path) -> list[ClassPrograms]:
    """Each folder or zip in it is one student's, and so is each loose file."""
    files = list(walk(top))
    stems = {each.path.with_suffix("") for each in files if is_program(each.path)}
    made = []
    for own, group in groupby(files, lambda each: top.joinpath(*each.path.relative_to(top).parts[:1])):
        inside = list(group)
        if inside[0].path != own:
            made.append(_in_own_folder(own, inside))
        elif inside[0].lack:
            made.append(ClassPrograms([Found(own, inside[0].lack)], 0))
        elif is_program(own) or _is_zip(own):
            made.append(_in_zip(own) if _is_zip(own) else ClassPrograms([alone(own)], 0))
        elif own.suffix.lower() in _NOBODYS_WORK or own.with_suffix("") in stems or own.stem.lower() == "readme":
            made.append(ClassPrograms([], 1))
        else:
            made.append(ClassPrograms([Found(own, _NO_PROGRAM)], 0))
    return made


def find_programs(paths: Sequence[Path]) -> ClassPrograms:
    made = []
    for path in paths:
        if os.path.isdir(path):  # noqa: PTH112 - Path.is_dir raises for a name that is too long.
            made += _in_class_folder(path)
        else:
            made.append(_in_zip(path) if _is_zip(path) else ClassPrograms([by_itself(path)], 0))
    return ClassPrograms([found for each in made for found in each.found], sum(each.passed_over for each in made))


def _of_judgement(path: Path, name: str, judgement: Judgement) -> Marked:
    """A program that fails at some size has the row of that size."""
    run, case = judgement.deciding_run, judgement.wrong_case
    message = judgement.diagnosis.text
    if run is not judgement.run:
        message = sentences(message, run.diagnosis.text)
    row = row_of(path, name, run.report) if run.report else Row(path, name, run.verdict, message, None, 0, 0)
    row = row._replace(verdict=run.verdict, message=message, crash=run.crash, discs=run.discs, departure=None)
    return Marked(row, run.diagnosis.line, judgement.is_general, judgement.fails_at, case.pegs if case else None)


def _marked(found: Found, name: str, task: ProgramTask) -> Slices[Marked]:
    if isinstance(found.submission, Phrase):
        return Marked(Row(found.path, name, Verdict.UNREADABLE, found.submission, has_text=False))
    try:
        return _of_judgement(found.path, name, (yield from judge_program(found.submission(), task)))
    except Problem as problem:
        return Marked(Row(found.path, name, Verdict.UNREADABLE, Phrase(problem.template, **problem.values)))


def run_class(programs: Sequence[Found], task: ProgramTask) -> Slices[list[Marked]]:
    """The sandbox should be prepared first, or several runs would each do it."""
    check_options(task.options)
    names = short_names([FoundFile(each.path) for each in programs])
    marks = yield from together([_marked(*pair, task) for pair in zip(programs, names, strict=True)], AT_ONCE)
    # A program that works for every size has not misread the task.
    moved = [each for each in marks if each.row.verdict is not Verdict.RIGHT_COUNT]
    flags = {id(each): row.flag for each, row in zip(moved, flagged([each.row for each in moved]), strict=True)}
    return [each if each.general else each._replace(row=each.row._replace(flag=flags.get(id(each)))) for each in marks]
