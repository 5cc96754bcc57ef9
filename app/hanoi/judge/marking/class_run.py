"""Runs a whole class's programs, and marks them as their output would be."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from hanoi.core.phrase import Phrase, Problem
from hanoi.core.slices import Slices
from hanoi.core.teach.verdict import Verdict
from hanoi.files.folders import FoundFile, walk
from hanoi.files.kinds import is_python
from hanoi.files.programs import read_program
from hanoi.judge.marking.class_check import Row, flagged, row_of, short_names
from hanoi.judge.output import verdicts
from hanoi.judge.output.options import check_options
from hanoi.judge.running.endings import sentences
from hanoi.judge.running.runner import ProgramTask, Trial, run_program, try_sizes
from hanoi.judge.running.verdict import Run

_NO_PROGRAMS = (".txt", ".md", ".json", ".csv", ".toml", ".ini", ".log", ".out", ".pyc", ".xml", ".iml", ".hanoi", "")
"""What lies beside programs. Anything else may be all that a student handed in."""
_ENVIRONMENTS = {"venv", "site-packages"}
_NOT_PYTHON = Phrase("It is not a Python program. Run it yourself, and check what it prints")


class Marked(NamedTuple):
    row: Row
    source_line: int | None = None
    trial: Trial | None = None


def _in_folder(top: Path) -> Iterator[FoundFile]:
    entries = [each for each in walk(top) if not _ENVIRONMENTS.intersection(each.path.relative_to(top).parts)]
    programs = [path for path, lack in entries if not lack and is_python(path)]
    served = {folder for path in programs for folder in path.parents}
    stems, missing = {path.with_suffix("") for path in programs}, set()
    for entry in entries:
        path, lack = entry
        # Below the top, a folder is one student's.
        own = top.joinpath(*path.relative_to(top).parts[:-1][:1])
        if lack or is_python(path):
            yield entry
        elif own not in served and own not in missing:
            missing.add(own)
            yield FoundFile(own, Phrase("The folder has no Python program"))
        elif own == top and path.suffix.lower() not in _NO_PROGRAMS and path.with_suffix("") not in stems:
            yield FoundFile(path, _NOT_PYTHON)


def _row(path: Path, name: str, run: Run, trial: Trial | None, task: ProgramTask) -> Row:
    row = row_of(path, name, run.report) if run.report else Row(path, name, run.verdict, run.diagnosis.text, None, 0, 0)
    words = [run.diagnosis.text, *([trial.remark] if trial else ())]
    if run.report and run.report.moves and task.options.discs and run.discs != task.puzzle.sizes:
        words.append(Phrase("Its own call is for {discs}", discs=verdicts.size(run.report.timeline.puzzle)))
    message = sentences(*words)
    return row._replace(verdict=run.verdict, message=message, crash=run.crash, discs=run.discs, departure=None)


def _marked(entry: FoundFile, name: str, task: ProgramTask) -> Slices[Marked]:
    if entry.lack:
        return Marked(Row(entry.path, name, Verdict.UNREADABLE, entry.lack, has_text=False))
    try:
        outcome = yield from run_program(read_program(entry.path).source, task)
        trial = (yield from try_sizes(outcome)) if outcome.run.solves else None
    except Problem as problem:
        return Marked(Row(entry.path, name, Verdict.UNREADABLE, Phrase(problem.template, **problem.values)))
    return Marked(_row(entry.path, name, outcome.run, trial, task), outcome.run.diagnosis.line, trial)


def run_class(paths: Sequence[Path], task: ProgramTask) -> Slices[list[Marked]]:
    """A row for each file that is named, and for each program that is found in a folder."""
    check_options(task.options)
    entries = [entry for path in paths for entry in (_in_folder(path) if os.path.isdir(path) else [FoundFile(path)])]  # noqa: PTH112
    marks = []
    for entry, name in zip(entries, short_names(entries), strict=True):
        marks.append((yield from _marked(entry, name, task)))
        yield len(marks) / len(entries)
    rows = [each.row for each in marks]
    # A program that works for every size has not misread the task.
    general = [bool(each.trial and each.trial.is_general) for each in marks]
    rows = [plain if is_general else row for plain, row, is_general in zip(rows, flagged(rows), general, strict=True)]
    return [each._replace(row=row) for each, row in zip(marks, rows, strict=True)]
