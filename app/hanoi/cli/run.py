"""`hanoi run`: a row for each program."""

import json
import sys
from argparse import Namespace
from pathlib import Path

from hanoi.cli.check import facts_of, status_of
from hanoi.cli.terminal import expand_wildcards, progress
from hanoi.core.phrase import excerpt
from hanoi.core.slices import finish
from hanoi.files.spreadsheet import Cell, csv_bytes
from hanoi.judge.marking.class_check import Marks, summary, table
from hanoi.judge.marking.class_run import Marked, run_class
from hanoi.judge.output.options import Options
from hanoi.judge.running.runner import ProgramTask

_MORE = ("source_line", "general", "fails_at")


def _more(marked: Marked) -> tuple[Cell, ...]:
    trial = marked.trial
    return marked.source_line, trial.is_general if trial else None, trial.fails_at if trial else None


def run(arguments: Namespace) -> int:
    options = Options(*(getattr(arguments, name, None) for name in Options._fields))
    names = expand_wildcards(arguments.files)
    typed = {Path(name): name for name in names}
    task = ProgramTask(options, typed=None if arguments.input is None else "\n".join(arguments.input))
    with progress(names[0]) as report:
        marks = finish(run_class([Path(name) for name in names], task), report)
    rows = [marked.row for marked in marks]
    if arguments.csv:
        more = [_MORE, *([int(cell) if isinstance(cell, bool) else cell for cell in _more(each)] for each in marks)]
        sys.stdout.buffer.write(csv_bytes([[*line, *rest] for line, rest in zip(table(rows), more, strict=True)]))
    for marked in () if arguments.csv else marks:
        row = marked.row
        name = typed.get(row.path, str(row.path))
        if arguments.json:
            print(json.dumps(facts_of(name, row) | dict(zip(_MORE, _more(marked), strict=True))))
        else:
            print(f"{excerpt(name, 4096)}: {row.verdict}. {row.note()}")
    if not (arguments.json or arguments.csv) and any(row.path not in typed for row in rows):
        sys.stdout.flush()
        print("; ".join(map(str, summary(Marks(rows)))), file=sys.stderr)
    return status_of(rows)
