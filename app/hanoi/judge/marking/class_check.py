"""Checks a whole class's files against one puzzle, for the command line and the window alike."""

import os
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from hanoi.core.phrase import Phrase, Plural, Problem, excerpt
from hanoi.core.puzzle.notation import write_briefly
from hanoi.core.rules import CLASSIC
from hanoi.core.slices import Slices, scaled
from hanoi.core.teach.verdict import Verdict
from hanoi.files.disk import read_output
from hanoi.files.folders import FoundFile
from hanoi.files.spreadsheet import Cell, csv_bytes
from hanoi.judge.marking.outputs import find_files
from hanoi.judge.output import verdicts
from hanoi.judge.output.checking import LARGEST_LIST, check
from hanoi.judge.output.options import Options, check_options
from hanoi.judge.output.report import OutputReport

Say = Callable[[Phrase], str]


class Row(NamedTuple):
    """Small, so that a class's long lists are not all kept. Moves count from 1 here."""

    path: Path
    name: str
    """As much of the path as tells it from the others."""
    verdict: Verdict
    message: Phrase
    line: int | None = None
    moves: int | None = None
    legal_moves: int | None = None
    minimum: int | None = None
    discs: int | None = None
    pegs: int | None = None
    start: str | None = None
    goal: str | None = None
    assumed: tuple[str, ...] = ()
    skipped: int | None = None
    first_lost: int | None = None
    crash: str | None = None
    departure: Phrase | None = None
    reading: tuple[Phrase, ...] = ()
    size: Phrase | None = None
    """The discs in words."""
    flag: Phrase | None = None
    """Set if it solves another size than most of the class."""
    outcome: Phrase | None = None
    """The message without a question about the size, or the options for other readings."""
    has_text: bool = True
    """Not for a folder with no files, or a program with no output."""

    def note(self, say: Say = str) -> str:
        """Everything that there is to say, as sentences."""
        note = self.message
        for more in filter(None, (self.departure, self.flag)):
            note = Phrase("{sentence}. {more}", sentence=note, more=more)
        return say(note)


class Marks(NamedTuple):
    rows: list[Row]
    skipped: int = 0
    """Programs that were passed over because their output lies beside them."""


def _read(path: Path) -> str:
    return read_output(path, LARGEST_LIST)


def check_class(paths: Sequence[Path], options: Options, read: Callable[[Path], str] = _read) -> Slices[Marks]:
    """A row for each file that is named, and for each that is found in a folder."""
    check_options(options)
    entries, skipped = yield from find_files(paths)
    rows = []
    for done, (entry, name) in enumerate(zip(entries, short_names(entries), strict=True)):
        row = yield from scaled(row_for(entry, name, options, read), done / len(entries), (done + 1) / len(entries))
        rows.append(row)
    return Marks(flagged(rows), skipped)


def short_names(entries: list[FoundFile]) -> list[str]:
    """Each path from below the folder that holds them all."""
    parts = [Path(os.path.abspath(entry.path)).parts for entry in entries]  # noqa: PTH100 - links keep their names.
    levels = zip(*(each[:-1] for each in parts), strict=False)
    shared = len(list(takewhile(lambda level: len(set(level)) == 1, levels)))
    return [Path(*each[shared:]).as_posix() for each in parts]


def row_for(entry: FoundFile, name: str, options: Options, read: Callable[[Path], str]) -> Slices[Row]:
    if entry.lack:
        return Row(entry.path, name, Verdict.UNREADABLE, entry.lack, has_text=False)
    try:
        report = yield from check(read(entry.path), options)
    except Problem as problem:
        # The problem itself would keep the whole text alive through its traceback.
        message = Phrase(problem.template, **problem.values)
        return Row(
            entry.path,
            name,
            Verdict.UNREADABLE,
            message,
            getattr(problem, "line", None),
            outcome=getattr(problem, "doubt", None),
        )
    return row_of(entry.path, name, report)


def row_of(path: Path, name: str, report: OutputReport) -> Row:
    timeline, puzzle = report.timeline, report.timeline.puzzle
    return Row(
        path,
        name,
        report.verdict,
        verdicts.verdict(report),
        line=report.line,
        moves=report.moves,
        legal_moves=timeline.listed,
        minimum=None if timeline.solution.impossible else timeline.solution.length,
        discs=puzzle.sizes,
        pegs=puzzle.pegs,
        start=write_briefly(puzzle.start, puzzle.rules),
        goal=write_briefly(puzzle.goal, puzzle.rules),
        assumed=report.assumed,
        skipped=report.scan.skipped,
        first_lost=None if report.first_lost is None else report.first_lost + 1,
        crash=report.crash,
        departure=verdicts.departure(report),
        reading=tuple(verdicts.reading(report)),
        size=verdicts.size(puzzle),
        outcome=verdicts.outcome(report),
    )


def with_report(marks: Marks, path: Path, report: OutputReport) -> Marks:
    """The marks after one file was checked again."""
    rows = [row_of(path, row.name, report) if row.path == path else row._replace(flag=None) for row in marks.rows]
    return marks._replace(rows=flagged(rows))


def usual_size(rows: Sequence[Row]) -> Row | None:
    """A row of the size that most files solve, if one size is the commonest."""
    return next((row for row in rows if row.verdict.passes and row.flag is None), None)


def task_in_words(options: Options, rows: Sequence[Row]) -> Phrase:
    """What the class was marked against."""
    read = next((row for row in rows if row.size and "discs" not in row.assumed), None)
    if read is None:
        if usual := usual_size(rows):
            return Phrase("Most files solve {discs}; was that the task?", discs=usual.size)
        return Phrase("No task is set, so each file is judged by its own size")
    task = Phrase("The task: {discs}", discs=read.size)
    if options.start and options.goal:
        start, goal = excerpt(options.start), excerpt(options.goal)
        task = Phrase("The task: {discs}, from {start} to {goal}", discs=read.size, start=start, goal=goal)
    rules = options.rule_set
    return task if rules == CLASSIC else Phrase("{label} ({option})", label=task, option=rules.title)


def flagged(rows: list[Row]) -> list[Row]:
    """Only a list that solves something shows its size. If no size is the commonest, all are in doubt."""
    solving = [row for row in rows if row.verdict.passes]
    sizes = Counter(row.discs for row in solving).most_common(2)
    if len(sizes) < 2:
        return rows
    (usual, most), (_, next_most) = sizes
    if most == next_most:
        usual, flag = None, Phrase("The files solve different numbers of discs: say which was the task")
    else:
        size = next(row.size for row in solving if row.discs == usual)
        flag = Phrase("Another size than the class: most files solve {discs}", discs=size)
    return [row._replace(flag=flag) if row.verdict.passes and row.discs != usual else row for row in rows]


def totals(rows: Sequence[Row]) -> dict[Verdict, int]:
    """How many have each verdict that occurs, the best first."""
    counts = Counter(row.verdict for row in rows)
    return {verdict: counts[verdict] for verdict in verdicts.TITLES if counts[verdict]}


def summary(marks: Marks) -> list[Phrase]:
    """The totals in words."""
    counts: dict[Phrase, int] = {verdicts.TITLES[verdict]: count for verdict, count in totals(marks.rows).items()}
    counts[Phrase("Another size")] = sum(row.flag is not None for row in marks.rows)
    counts[Phrase("Programs skipped beside their output")] = marks.skipped
    parts = [Phrase("{name}: {summary}", name=name, summary=count) for name, count in counts.items() if count]
    return [Plural("{count} files", "{count} file", len(marks.rows)), *parts]


_COLUMNS = {
    "file": Phrase("File"),
    "verdict": Phrase("Verdict"),
    "moves": Phrase("Moves in all"),
    "legal_moves": Phrase("Legal moves"),
    "minimum": Phrase("Minimum"),
    "line": Phrase("Line"),
    "first_lost": Phrase("First lost move"),
    "discs": Phrase("Discs"),
    "crash": Phrase("Error"),
    "other_size": Phrase("Another size"),
    "message": Phrase("Note"),
    "reading": Phrase("Read as"),
}


def table(rows: Sequence[Row], say: Say | None = None) -> list[list[Cell]]:
    """Headings, then a line for each row. Without `say`, headings and verdicts are the command line's keys."""
    words = say or str
    lines: list[list[Cell]] = [[say(title) if say else key for key, title in _COLUMNS.items()]]
    for row in rows:
        verdict = say(verdicts.TITLES[row.verdict]) if say else row.verdict
        counts = row.moves, row.legal_moves, row.minimum, row.line, row.first_lost, row.discs if row.moves else None
        flag = words(Phrase("yes")) if row.flag else None
        reading = words(Phrase("; ")).join(map(words, row.reading))
        lines.append([row.name, verdict, *counts, row.crash, flag, row.note(words), reading])
    return lines


def table_csv(rows: Sequence[Row], say: Say | None = None) -> bytes:
    return csv_bytes(table(rows, say))
