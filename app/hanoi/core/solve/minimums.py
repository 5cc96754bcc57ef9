"""The fewest moves for the usual puzzles, and for the other puzzles that one is compared with."""

from collections.abc import Iterator
from typing import NamedTuple

from hanoi.core.phrase import Problem
from hanoi.core.puzzle.puzzle import Puzzle, most_sizes
from hanoi.core.rules import RULES
from hanoi.core.rules.base import Offer, Rules
from hanoi.core.solve.counts import Count, Known, Missing
from hanoi.core.solve.search import finished_table, search

_searched: dict[tuple[Rules, int, int, int], Count | Missing] = {}
"""The minimums found by search, by rules, sizes and the two pegs. They outlive the large tables they came from."""


class Comparison(NamedTuple):
    rules: Rules
    pegs: int
    minimum: Count | Missing
    current: bool
    """Whether these are the puzzle's own rules and pegs. Only that row can need a search."""


def minimum(rules: Rules, sizes: int, pegs: int, src: int, dst: int) -> Count | Missing:
    """The fewest moves for the usual puzzle, without waiting. A finished search answers for smaller sizes too."""
    rules = rules.on(pegs)
    if method := rules.method:
        return Count(method.count(sizes, src, dst, pegs), method.known(sizes, pegs))
    if not sizes:
        return Count(0, Known.PROOF)
    if sizes > most_sizes(rules):
        return Missing.TOO_LARGE
    if (rules, sizes, src, dst) not in _searched:
        for larger in range(sizes, most_sizes(rules) + 1):
            _read_off(Puzzle.of_towers(larger, pegs, rules, src, dst), src, dst)
    return _searched.get((rules, sizes, src, dst), Missing.NEEDS_SEARCH)


def search_minimum(rules: Rules, sizes: int, pegs: int, src: int, dst: int) -> Iterator[None]:
    """Search, in short slices, if `minimum` needs that."""
    if minimum(rules, sizes, pegs, src, dst) is Missing.NEEDS_SEARCH:
        puzzle = Puzzle.of_towers(sizes, pegs, rules, src, dst)
        yield from search(puzzle)
        _read_off(puzzle, src, dst)


def _read_off(puzzle: Puzzle, src: int, dst: int) -> None:
    """Note the minimums of this size and all smaller from one finished table: larger discs at home block nothing."""
    table, rules = finished_table(puzzle), puzzle.rules
    if table is None:
        return
    for sizes in range(1, puzzle.sizes + 1):
        start, _ = rules.towers(sizes, puzzle.pegs, src, dst)
        home = (tuple(disc for disc in stack if rules.size(disc) > sizes) for stack in puzzle.goal)
        moves = table.distance(tuple(under + stack for under, stack in zip(home, start, strict=True)))
        _searched[rules, sizes, src, dst] = Missing.NO_SOLUTION if moves is None else Count(moves, Known.SEARCH)


def tower_count(puzzle: Puzzle, sizes: int, pegs: int) -> Count:
    """The method's count for this puzzle's usual form at another size and peg count, one of `compared_pegs`."""
    like = puzzle if pegs == puzzle.pegs else puzzle.resized(1, pegs)
    method = like.rules.method
    if method is None:
        raise Problem("On {pegs} pegs these rules have no formula: each count needs a search", pegs=pegs)
    return Count(method.count(sizes, *like.ends, pegs), method.known(sizes, pegs))


def compared_pegs(puzzle: Puzzle) -> tuple[int, ...]:
    """The peg counts for a table or a plot: those on which its rules have a count at every size. May be none."""
    if puzzle.offers(Offer.MORE_PEGS):
        return 3, 4, 5, max(6, puzzle.pegs)
    return (puzzle.pegs,) if puzzle.rules.method else ()


def comparisons(puzzle: Puzzle) -> list[Comparison]:
    """The rows to compare with: its rules on other pegs if they offer that, or else other rules that need no search."""
    own, sizes, pegs = puzzle.rules, puzzle.sizes, puzzle.pegs
    if puzzle.offers(Offer.MORE_PEGS):
        return [Comparison(own, n, tower_count(puzzle, sizes, n), n == pegs) for n in compared_pegs(puzzle)]
    suited = (rules.on(pegs) for rules in RULES.values() if rules.usual_pegs <= pegs and pegs in rules.peg_counts)
    listed = dict.fromkeys([*(rules for rules in suited if rules.method), own])
    return [Comparison(rules, pegs, minimum(rules, sizes, pegs, *puzzle.ends), rules == own) for rules in listed]
