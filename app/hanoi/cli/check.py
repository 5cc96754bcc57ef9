"""`hanoi check`: a row for each file."""

import json
import sys
from argparse import Namespace
from pathlib import Path

from hanoi.cli.progress import progress
from hanoi.core.phrase import Problem, excerpt
from hanoi.core.puzzle.notation import write_briefly
from hanoi.core.slices import finish
from hanoi.files.disk import read_text, text_of
from hanoi.programs import verdicts
from hanoi.programs.checking import LARGEST_LIST, Options, Report, check, check_options


def _facts(name: str, result: Report | Problem) -> dict[str, object]:
    if isinstance(result, Problem):
        counts = dict.fromkeys(("moves", "legal_moves", "minimum"))
        return {
            "file": name,
            "verdict": "unreadable",
            **counts,
            "line": getattr(result, "line", None),
            "message": str(result),
        }
    timeline, puzzle = result.timeline, result.timeline.puzzle
    return {
        "file": name,
        "verdict": result.verdict,
        "moves": result.moves,
        "legal_moves": timeline.listed,
        "minimum": None if timeline.solution.impossible else timeline.solution.length,
        "line": result.line,
        "message": str(verdicts.verdict(result)),
        "discs": puzzle.sizes,
        "pegs": puzzle.pegs,
        "start": write_briefly(puzzle.start, puzzle.rules),
        "goal": write_briefly(puzzle.goal, puzzle.rules),
        "assumed": result.assumed,
        "skipped": result.scan.skipped,
        "first_lost": None if result.first_lost is None else result.first_lost + 1,
    }


def _row(name: str, result: Report | Problem) -> str:
    if isinstance(result, Problem):
        return f"{excerpt(name, 4096)}: unreadable. {result}"
    how = "; ".join(map(str, verdicts.reading(result)))
    return f"{excerpt(name, 4096)}: {result.verdict}. {verdicts.verdict(result)}. [{how}]"


def _expanded(pattern: str) -> list[str]:
    """Windows leaves wildcards to the program."""
    path = Path(pattern)
    found = sorted(map(str, path.parent.glob(path.name))) if sys.platform == "win32" and "*" in path.name else []
    return found or [pattern]


def run(arguments: Namespace) -> int:
    options, status = Options(*(getattr(arguments, name) for name in Options._fields)), 0
    check_options(options)
    for name in (each for pattern in arguments.files for each in _expanded(pattern)):
        result: Report | Problem
        try:
            text = text_of(sys.stdin.buffer, LARGEST_LIST) if name == "-" else read_text(Path(name), LARGEST_LIST)
            with progress(name) as report:
                result = finish(check(text, options), report)
        except Problem as problem:
            result = problem
        print(json.dumps(_facts(name, result)) if arguments.json else _row(name, result), flush=True)
        status = max(status, 2 if isinstance(result, Problem) else 0 if result.solves else 1)
    return status
