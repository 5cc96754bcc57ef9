"""The board that a command line asks for: a file's, or a puzzle's."""

from argparse import Namespace
from pathlib import Path

from hanoi.core.history.timeline import Timeline
from hanoi.core.phrase import Problem
from hanoi.core.puzzle.notation import read_puzzle
from hanoi.core.puzzle.puzzle import read_step
from hanoi.core.rules import read_rules
from hanoi.core.slices import finish
from hanoi.core.solve.planner import check_solvable, solve
from hanoi.core.teach.lesson import BoardSnapshot
from hanoi.core.teach.work import OpenedFile, Work
from hanoi.lazy import on_first_use

with on_first_use():
    from hanoi.files import work_files


def work_for(options: Namespace, file: Path | None, solved: bool = False) -> OpenedFile:
    """Unless it must be `solved`, a puzzle that needs a search is left for the window to finish."""
    given = options.discs, options.pegs, options.start, options.goal
    if file and any(value is not None for value in (*given, options.rules, options.arrows)):
        raise Problem("A file brings its own puzzle, so it takes no puzzle options")
    if file:
        opened = finish(work_files.open_file(file))
    else:
        puzzle = read_puzzle(read_rules(options.rules, options.arrows), *given)
        check_solvable(puzzle)
        if solved or options.step is not None:
            solve(puzzle)
        opened = OpenedFile(Work(BoardSnapshot(Timeline.of(puzzle), hidden=("results",))))
    if options.step is None:
        return opened
    board = opened.work.board
    board = board._replace(step=read_step(options.step, board.timeline.length), lines=0)
    return opened._replace(work=opened.work._replace(board=board))
