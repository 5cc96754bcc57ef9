"""`hanoi check`: a row for each file."""

import os
import sys
from argparse import Namespace
from contextlib import suppress
from functools import partial
from pathlib import Path

from hanoi.cli.findings import Row, print_csv, print_lines, print_remarks, status_of, totals
from hanoi.cli.terminal import expand_wildcards, progress
from hanoi.cli.texts import find_files
from hanoi.core.slices import Slices, finish, scaled
from hanoi.files.disk import read_output, text_of
from hanoi.judge.marking.finding import Finding, flagged, judge_output, unjudged
from hanoi.judge.output.checking import LARGEST_LIST
from hanoi.judge.output.options import Options, check_options


def _is_our_output(path: Path) -> bool:
    """The shell makes marks.csv before `hanoi check . --csv > marks.csv` looks in the folder."""
    with suppress(OSError, ValueError):
        return os.path.samestat(path.stat(), os.fstat(sys.stdout.fileno()))
    return False


def _read(name: str) -> str:
    return text_of(sys.stdin.buffer, LARGEST_LIST) if name == "-" else read_output(Path(name), LARGEST_LIST)


def _judged(files: list[tuple[str, Finding | None]], options: Options) -> Slices[list[Row]]:
    findings = []
    for done, (name, known) in enumerate(files):
        judging = scaled(judge_output(partial(_read, name), options), done / len(files), (done + 1) / len(files))
        findings.append(known or (yield from judging))
    return [Row(name, finding) for (name, _), finding in zip(files, flagged(findings), strict=True)]


def run(arguments: Namespace) -> int:
    options = Options(*(getattr(arguments, name) for name in Options._fields))
    check_options(options)
    names, files, skipped = expand_wildcards(arguments.files), list[tuple[str, Finding | None]](), 0
    folders = [name for name in names if name != "-" and os.path.isdir(name)]  # noqa: PTH112 - Path.is_dir may raise.
    for name in names:
        if name in folders:
            found = find_files(Path(name))
            files += [
                (str(path), unjudged(lack) if lack else None)
                for path, lack in found.entries
                if not _is_our_output(path)
            ]
            skipped += found.skipped
        else:
            files.append((name, None))
    with progress(names[0]) as report:
        rows = finish(_judged(files, options), report)
    if arguments.csv:
        print_csv(rows)
    else:
        print_lines(rows, arguments, lambda _: (), tells_reading=True)
    if folders and not (arguments.json or arguments.csv):
        print_remarks(totals(rows) + ([f"Programs skipped beside their output: {skipped}"] if skipped else []))
    return status_of(rows)
