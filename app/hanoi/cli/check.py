"""`hanoi check`: a row for each file."""

import json
import os
import sys
from argparse import Namespace
from contextlib import suppress
from pathlib import Path

from hanoi.cli.terminal import expand_wildcards, progress
from hanoi.core.phrase import excerpt
from hanoi.core.slices import finish
from hanoi.core.teach.verdict import Verdict
from hanoi.files.disk import read_output, text_of
from hanoi.judge.marking.class_check import Row, check_class, summary, table_csv
from hanoi.judge.output.checking import LARGEST_LIST
from hanoi.judge.output.options import Options

_ALWAYS = ("verdict", "moves", "legal_moves", "minimum", "line")
_IF_READ = ("discs", "pegs", "start", "goal", "assumed", "skipped", "first_lost")


def facts_of(name: str, row: Row) -> dict[str, object]:
    facts = {"file": name, **{key: getattr(row, key) for key in _ALWAYS}, "message": row.note()}
    if row.verdict is not Verdict.UNREADABLE:
        facts |= {key: getattr(row, key) for key in _IF_READ}
    return {**facts, "crash": row.crash, "other_size": row.flag is not None}


def _sentence(name: str, row: Row) -> str:
    said = f"{excerpt(name, 4096)}: {row.verdict}. {row.note()}"
    return said if row.verdict is Verdict.UNREADABLE else f"{said}. [{'; '.join(map(str, row.reading))}]"


def _is_our_output(path: Path) -> bool:
    """The shell makes marks.csv before `hanoi check . --csv > marks.csv` looks in the folder."""
    with suppress(OSError, ValueError):
        return os.path.samestat(path.stat(), os.fstat(sys.stdout.fileno()))
    return False


def run(arguments: Namespace) -> int:
    options = Options(*(getattr(arguments, name) for name in Options._fields))
    names = expand_wildcards(arguments.files)
    # By identity, since paths that are equal may be typed differently: “-” is standard input, and “./-” a file.
    paths = [Path(name) for name in names]
    typed = {id(path): name for path, name in zip(paths, names, strict=True)}

    def read(path: Path) -> str:
        return (
            text_of(sys.stdin.buffer, LARGEST_LIST) if typed.get(id(path)) == "-" else read_output(path, LARGEST_LIST)
        )

    with progress(names[0]) as report:
        marks = finish(check_class(paths, options, read), report)
    marks = marks._replace(rows=[row for row in marks.rows if id(row.path) in typed or not _is_our_output(row.path)])
    if arguments.csv:
        sys.stdout.buffer.write(table_csv(marks.rows))
    else:
        for row in marks.rows:
            name = typed.get(id(row.path), str(row.path))
            print(json.dumps(facts_of(name, row)) if arguments.json else _sentence(name, row))
    if not (arguments.json or arguments.csv) and any(id(row.path) not in typed for row in marks.rows):
        sys.stdout.flush()
        print("; ".join(map(str, summary(marks))), file=sys.stderr)
    return status_of(marks.rows)


def status_of(rows: list[Row]) -> int:
    verdicts = {row.verdict for row in rows}
    if Verdict.UNREADABLE in verdicts or not verdicts:
        return 2
    return 0 if all(verdict.passes for verdict in verdicts) else 1
