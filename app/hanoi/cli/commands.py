"""What each command does."""

import gc
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from hanoi.core.frame_stewart import MOST_PEGS_PROVED
from hanoi.core.notation import read_ends
from hanoi.core.numbers import digits, number_between, read_number
from hanoi.core.phrase import Phrase, Problem, excerpt
from hanoi.core.planner import check_solvable, solve
from hanoi.core.puzzle import MOST_COUNTED, Puzzle, check_pegs, read_pegs, read_sizes, read_step
from hanoi.core.route import Route
from hanoi.core.rules import RULES
from hanoi.files.move_lists import MOVE_FORMATS
from hanoi.files.pictures import POSITION_FORMATS

if TYPE_CHECKING:
    from hanoi.ui.window import Window

_BEST_KNOWN = "hanoi: with 5 or more pegs the count is the best known; it is not proved minimal"
_NOT_SHORTEST = "hanoi: this is the best known solution; the puzzle is too large to search, so it may not be shortest"


def _puzzle(options: Namespace, most_sizes: int | None = None) -> Puzzle:
    rules = RULES[options.rules]
    sizes = 3 if options.discs is None else read_sizes(options.discs, rules, most_sizes)
    pegs = 3 if options.pegs is None else read_pegs(options.pegs)
    puzzle = Puzzle(
        rules, *read_ends("A" if options.start is None else options.start, options.goal, rules, sizes, pegs)
    )
    for name, given, asked, written in (
        ("--discs", options.discs, sizes, puzzle.sizes),
        ("--pegs", options.pegs, pegs, puzzle.pegs),
    ):
        if given is not None and asked != written:
            raise Problem("{name} is {asked}, but the position has {written}", name=name, asked=asked, written=written)
    return puzzle


def _solution(puzzle: Puzzle) -> Route:
    route = solve(puzzle)
    if not route.shortest and not puzzle.is_standard:
        print(_NOT_SHORTEST, file=sys.stderr)
    return route


def count(options: Namespace) -> None:
    if options.source:
        _count_pairs(options)
        return
    puzzle = _puzzle(options, MOST_COUNTED)
    print(digits(_solution(puzzle).length))
    if puzzle.is_standard and puzzle.pegs > MOST_PEGS_PROVED:
        print(_BEST_KNOWN, file=sys.stderr)


def _words() -> Iterator[tuple[int, str]]:
    with open(sys.stdin.fileno(), encoding="utf-8-sig", errors="replace", closefd=False) as source:
        for number, line in enumerate(source, 1):
            for word in line.split():
                yield number, word


def _count_pairs(options: Namespace) -> None:
    if any(value is not None for value in (options.discs, options.pegs, options.start, options.goal)):
        raise Problem("“count -” reads its pegs and discs from the input, so it takes no puzzle option but --rules")
    rules, words, unproved = RULES[options.rules], _words(), False
    for line, word in words:
        try:
            pegs = read_pegs(word)
            check_pegs(rules, pegs)
            line, word = next(words, (line, ""))
            if not word:
                raise Problem(
                    "{pegs} is left over: it needs a number of discs, 0 to {most:,}", pegs=pegs, most=MOST_COUNTED
                )
            sizes = read_sizes(word, rules, MOST_COUNTED)
        except Problem as problem:
            raise Problem("line {line}: {problem}", line=line, problem=problem) from None
        print(digits(rules.count(sizes, 0, pegs - 1, pegs)))
        unproved |= pegs > MOST_PEGS_PROVED
    if unproved:
        print(_BEST_KNOWN, file=sys.stderr)


def moves(options: Namespace) -> None:
    puzzle = _puzzle(options)
    route = _solution(puzzle)
    skip = number_between(options.skip, 0, route.length, Phrase("--skip"))
    limit = route.length if options.limit is None else read_number(options.limit)
    if limit is None or limit < 0:
        raise Problem("--limit must be a whole number from 0 up, not “{typed}”", typed=excerpt(options.limit))
    sys.stdout.writelines(MOVE_FORMATS[options.format](route, puzzle.rules, range(skip, skip + limit)))


def show(options: Namespace) -> None:
    puzzle = _puzzle(options)
    route = _solution(puzzle)
    step = next(route.walk(read_step(options.step, route.length)))
    sys.stdout.write(POSITION_FORMATS[options.format](step.position, puzzle.rules))


def window_for(options: Namespace) -> Callable[[], "Window"]:
    """Check the options before Qt starts, and return what opens the window once it has."""
    puzzle = _puzzle(options)
    check_solvable(puzzle)
    # Step 0 always exists, so the window can open while it searches.
    step = 0 if options.step == "0" else read_step(options.step, solve(puzzle).length)

    def opened() -> "Window":
        from hanoi.ui.window import open_window

        return open_window(puzzle, step, options.play, options.panel, options.lang)

    return opened


def window(options: Namespace) -> None:
    from hanoi.cli.desktop import start_qt

    opened = window_for(options)
    application = start_qt()
    shown = opened()
    # A full collection that walks Qt's bindings would drop a frame now and then.
    gc.freeze()
    application.exec()
    shown.deleteLater()
