"""Prints a row for each file, for `hanoi check` and `hanoi run`."""

import json
import os
import sys
from argparse import Namespace
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from hanoi.core.phrase import excerpt
from hanoi.core.teach.verdict import Verdict
from hanoi.files.spreadsheet import Cell, csv_bytes
from hanoi.judge.marking.finding import Finding
from hanoi.judge.output.verdicts import TITLES

_ALWAYS = ("verdict", "moves", "legal_moves", "minimum", "line")
_IF_READ = ("discs", "pegs", "start", "goal", "assumed", "skipped", "first_lost")
_COLUMNS = ("file", *_ALWAYS, "first_lost", "discs", "crash", "other_size", "message", "reading")


class Row(NamedTuple):
    name: str
    """As it was typed, or else the whole path."""
    finding: Finding


def _facts(row: Row, more: Sequence[str]) -> dict[str, object]:
    finding = row.finding
    facts = {"file": row.name, **{key: getattr(finding, key) for key in _ALWAYS}, "message": finding.note()}
    if finding.verdict is not Verdict.UNREADABLE:
        facts |= {key: getattr(finding, key) for key in _IF_READ}
    facts |= {"crash": finding.crash, "other_size": finding.flag is not None}
    return facts | {key: getattr(finding, key) for key in more}


def _short_names(names: Sequence[str]) -> list[str]:
    """Each path from below the folder that holds them all."""
    parts = [Path(os.path.abspath(name)).parts for name in names]  # noqa: PTH100 - links keep their names.
    levels = zip(*(each[:-1] for each in parts), strict=False)
    shared = len(list(takewhile(lambda level: len(set(level)) == 1, levels)))
    return [Path(*each[shared:]).as_posix() for each in parts]


def print_csv(rows: Sequence[Row], more: Sequence[str] = ()) -> None:
    lines: list[list[Cell]] = [[*_COLUMNS, *more]]
    for name, (_, finding) in zip(_short_names([row.name for row in rows]), rows, strict=True):
        cells = finding._asdict() | {
            "file": name,
            "message": finding.note(),
            "other_size": "yes" if finding.flag else None,
        }
        cells |= {"discs": finding.discs if finding.moves else None, "reading": "; ".join(map(str, finding.reading))}
        lines.append([cells[key] for key in (*_COLUMNS, *more)])
    sys.stdout.buffer.write(csv_bytes(lines))


def print_lines(
    rows: Sequence[Row], arguments: Namespace, more: Callable[[Finding], Sequence[str]], tells_reading: bool
) -> None:
    for row in rows:
        name, finding = row
        said = f"{excerpt(name, 4096)}: {finding.verdict}. {finding.note()}"
        if tells_reading and finding.verdict is not Verdict.UNREADABLE:
            said += f". [{'; '.join(map(str, finding.reading))}]"
        print(json.dumps(_facts(row, more(finding))) if arguments.json else said)


def totals(rows: Sequence[Row]) -> list[str]:
    verdicts = Counter(row.finding.verdict for row in rows)
    counts = {str(title): verdicts[verdict] for verdict, title in TITLES.items()}
    counts["Another size"] = sum(row.finding.flag is not None for row in rows)
    return [
        f"{len(rows)} file{'s' if len(rows) != 1 else ''}",
        *(f"{name}: {count}" for name, count in counts.items() if count),
    ]


def print_remarks(remarks: Sequence[str]) -> None:
    sys.stdout.flush()
    if remarks:
        print("; ".join(remarks), file=sys.stderr)


def status_of(rows: Sequence[Row]) -> int:
    verdicts = {row.finding.verdict for row in rows}
    if Verdict.UNREADABLE in verdicts or not verdicts:
        return 2
    return 0 if all(verdict.passes for verdict in verdicts) else 1
