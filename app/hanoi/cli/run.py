"""`hanoi run`: a row for each program."""

import json
import sys
from argparse import Namespace
from pathlib import Path

from hanoi.cli.check import facts_of, status_of
from hanoi.cli.terminal import expand_wildcards, progress
from hanoi.core.phrase import excerpt
from hanoi.core.slices import finish
from hanoi.core.teach.verdict import Verdict
from hanoi.files.spreadsheet import csv_bytes
from hanoi.judge.marking.class_check import Marks, summary, table
from hanoi.judge.marking.class_run import Marked, find_programs, run_class
from hanoi.judge.output.options import Options, check_options
from hanoi.judge.running.task import ProgramTask
from hanoi.judge.sandbox import preparing

_MORE = Marked._fields[1:]


def _facts(name: str, marked: Marked, counts: bool) -> dict[str, object]:
    facts = facts_of(name, marked.row) | dict(zip(_MORE, marked[1:], strict=True))
    if not (counts or marked.fails_pegs or marked.row.verdict is Verdict.RIGHT_COUNT):
        del facts["fails_pegs"]
    return facts


def run(arguments: Namespace) -> int:
    options = Options(*(getattr(arguments, name, None) for name in Options._fields))
    check_options(options)
    names = expand_wildcards(arguments.files)
    typed = {Path(name): name for name in names}
    answers = None if arguments.input is None else "\n".join(arguments.input)
    programs, passed_over = find_programs([Path(name) for name in names])
    with progress("Getting ready, only once") as report:
        finish(preparing.prepare(), report)
    with progress(names[0]) as report:
        marks = finish(run_class(programs, ProgramTask(options, None, answers, arguments.counts or None)), report)
    rows = [marked.row for marked in marks]
    if arguments.csv:
        more = [_MORE, *([int(cell) if isinstance(cell, bool) else cell for cell in each[1:]] for each in marks)]
        sys.stdout.buffer.write(csv_bytes([[*line, *rest] for line, rest in zip(table(rows), more, strict=True)]))
    for marked in () if arguments.csv else marks:
        row = marked.row
        name = typed.get(row.path, str(row.path))
        if arguments.json:
            print(json.dumps(_facts(name, marked, arguments.counts)))
        else:
            print(f"{excerpt(name, 4096)}: {row.verdict}. {row.note()}")
    totals = [] if arguments.json or arguments.csv or all(row.path in typed for row in rows) else summary(Marks(rows))
    if said := [*map(str, totals), *([f"Other files passed over: {passed_over}"] if passed_over else [])]:
        sys.stdout.flush()
        print("; ".join(said), file=sys.stderr)
    return status_of(rows)
