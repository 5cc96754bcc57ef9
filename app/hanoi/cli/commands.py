"""`hanoi count`, `moves` and `show`."""

import re
import sys
from argparse import Namespace
from collections.abc import Iterator

from hanoi.core.history.route import Route
from hanoi.core.numbers import digits, number_between, read_number
from hanoi.core.phrase import Phrase, Problem, excerpt
from hanoi.core.puzzle.notation import read_puzzle
from hanoi.core.puzzle.puzzle import MOST_COUNTED, Puzzle, read_pegs, read_sizes, read_step
from hanoi.core.rules import read_rules
from hanoi.core.rules.base import Rules
from hanoi.core.solve.counts import Count
from hanoi.core.solve.minimums import minimum, search_minimum
from hanoi.core.solve.planner import NO_SOLUTION, check_has_solution, solve
from hanoi.files.move_lists import MOVE_FORMATS
from hanoi.files.pictures import POSITION_FORMATS
from hanoi.lazy import on_first_use

with on_first_use():
    from hanoi.files import disk


_BEST_KNOWN = "hanoi: with 5 or more pegs the count is the best known; it is not proved minimal"
_NOT_SHORTEST = "hanoi: this is the best known solution; the puzzle is too large to search, so it may not be shortest"


def _puzzle(options: Namespace, most_sizes: int | None = None) -> Puzzle:
    return read_puzzle(
        read_rules(options.rules, options.arrows), options.discs, options.pegs, options.start, options.goal, most_sizes
    )


def _solution(puzzle: Puzzle) -> Route:
    route = solve(puzzle)
    check_has_solution(route)
    if not route.shortest and not puzzle.is_standard:
        print(_NOT_SHORTEST, file=sys.stderr)
    return route


def count(options: Namespace) -> None:
    if options.source:
        _count_pairs(options)
        return
    puzzle = _puzzle(options, MOST_COUNTED)
    route = _solution(puzzle)
    print(digits(route.length))
    if puzzle.is_standard and not route.shortest:
        print(_BEST_KNOWN, file=sys.stderr)


def _words() -> Iterator[tuple[int, str]]:
    """Each with its line's number. Lines that are typed are answered as they come."""
    source = sys.stdin.buffer
    pieces = (
        (disk.decode(typed).text for typed in source) if source.isatty() else [disk.text_of(source, 128 * disk.MIB)]
    )
    line = 1
    for piece in pieces:
        for word in re.findall(r"\S+|\n", piece):
            if word == "\n":
                line += 1
            else:
                yield line, word


def _fewest(rules: Rules, sizes: int, pegs: int) -> Count:
    if not rules.method:
        for _ in search_minimum(rules, sizes, pegs, 0, pegs - 1):
            pass
    fewest = minimum(rules, sizes, pegs, 0, pegs - 1)
    if not isinstance(fewest, Count):
        raise Problem(NO_SOLUTION.template)
    return fewest


def _count_pairs(options: Namespace) -> None:
    if any(value is not None for value in (options.discs, options.pegs, options.start, options.goal)):
        raise Problem(
            "“count -” reads its pegs and discs from the input, so it takes no puzzle option but --rules or --arrows"
        )
    rules, words, unproved = read_rules(options.rules, options.arrows), _words(), False
    for line, word in words:
        try:
            pegs = read_pegs(word)
            on_pegs = rules.on(pegs)
            line, word = next(words, (line, ""))
            if not word:
                raise Problem(
                    "{pegs} is left over: it needs a number of discs, 0 to {most:,}", pegs=pegs, most=MOST_COUNTED
                )
            fewest = _fewest(on_pegs, read_sizes(word, on_pegs, MOST_COUNTED), pegs)
        except Problem as problem:
            raise Problem("line {line}: {problem}", line=line, problem=problem) from None
        sys.stdout.write(f"{digits(fewest.moves)}\n")
        unproved |= not fewest.proved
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
    step = next(route.walk(read_step("0" if options.step is None else options.step, route.length)))
    sys.stdout.write(POSITION_FORMATS[options.format](step.position, puzzle.rules))
