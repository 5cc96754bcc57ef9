"""`hanoi output.txt`: the window checks a program's output, against the puzzle options that were given."""

import os
from argparse import Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from hanoi.core.phrase import Problem
from hanoi.files.kinds import is_lesson
from hanoi.lazy import on_first_use

with on_first_use():
    from hanoi.judge.output import options as typed


if TYPE_CHECKING:
    from hanoi.state.checker import Checker

_PUZZLE_OPTIONS = ("discs", "pegs", "start", "goal", "rules", "arrows")


def output_among(options: Namespace) -> Path | None:
    """A file that is not there is left to be reported as any missing file is."""
    paths: list[Path] = [path for path in (options.open, options.file) if path]
    output = next((path for path in paths if os.path.exists(path) and not is_lesson(path)), None)  # noqa: PTH110
    if output and (options.challenges or options.step is not None):
        name = "challenges" if options.challenges else "step"
        raise Problem("--{name} is not for a program's output", name=name)
    return output


def puzzle_options(options: Namespace) -> dict[str, str]:
    return {name: getattr(options, name) for name in _PUZZLE_OPTIONS if getattr(options, name) is not None}


def tell_checker(checker: "Checker", options: Namespace, output: Path | None) -> None:
    given = puzzle_options(options)
    if given or (options.file and options.file != output):
        checker.take_task_from_board()
    if output:
        # As for `hanoi check`, a puzzle option that is not given is taken from the text.
        checker.check(output.absolute(), typed.Options(**given) if given else None)
