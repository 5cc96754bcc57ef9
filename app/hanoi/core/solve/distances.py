"""Every position's exact distance from a goal, by breadth-first search. For rules whose moves can be reversed.

A position is a number with one digit for each size, saying how the discs of that size lie. What a hop adds to the
number is looked up in two small tables, one for the smaller half of the sizes and one for the larger.
"""

from collections.abc import Iterator
from itertools import combinations, permutations, product

import numpy as np
from numpy.typing import NDArray

from hanoi.core.history.route import Hop
from hanoi.core.puzzle.position import Position, moved
from hanoi.core.puzzle.puzzle import Puzzle

_Codes = NDArray[np.int32]
_HOPS_PER_SLICE = 100_000
_ASK_LARGER = np.iinfo(np.int32).min
"""None of these sizes is on either peg, so the larger sizes decide."""


class DistanceTable:
    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle = puzzle
        twins, pegs = range(puzzle.rules.discs_per_size), range(puzzle.pegs)
        layouts = {
            tuple(tuple(twin for twin in order if chosen[twin] == peg) for peg in pegs)
            for chosen in product(pegs, repeat=len(twins))
            for order in permutations(twins)
        }
        self._digit = {layout: digit for digit, layout in enumerate(sorted(layouts))}
        self._base = len(layouts)
        self._half = puzzle.sizes // 2
        self._split: int = self._base**self._half
        self._tables: dict[Hop, tuple[_Codes, _Codes]] = {}
        # Zero means unseen, so entries are one more than the distance. Only twins are ever 255 moves away.
        self._seen = np.zeros(self._base**puzzle.sizes, np.uint8 if len(twins) == 1 else np.uint16)

    @property
    def size(self) -> int:
        """In bytes."""
        return self._seen.nbytes + sum(half.nbytes for halves in self._tables.values() for half in halves)

    def fill(self) -> Iterator[None]:
        """Do the search, yielding every millisecond or so."""
        for src, dst in permutations(range(self._puzzle.pegs), 2):
            self._tables[Hop(src, dst)] = self._hop_tables(Hop(src, dst))
            yield
        channels = self._channels()
        chunk = _HOPS_PER_SLICE // len(channels)
        frontier = [np.array(self._goal_codes(), np.int32)]
        self._seen[frontier[0]] = level = 1
        while frontier:
            level += 1
            codes, frontier = np.concatenate(frontier), []
            for first in range(0, len(codes), chunk):
                batch = codes[first : first + chunk]
                large, small = np.divmod(batch, self._split)
                for of_small, of_large in channels:
                    change = of_small.take(small)
                    reached = batch + np.where(change == _ASK_LARGER, of_large.take(large), change)
                    # One hop never leads two positions to the same one, so these hold no repeats.
                    fresh = reached[self._seen.take(reached) == 0]
                    if len(fresh):
                        self._seen[fresh] = level
                        frontier.append(fresh)
                yield

    def descend(self, position: Position) -> tuple[Hop, ...]:
        """A shortest way to the goal."""
        code, hops = self._encode(position), []
        for level in range(int(self._seen[code]) - 1, 0, -1):
            large, small = divmod(code, self._split)
            for hop, (of_small, of_large) in self._tables.items():
                reached = code + int(of_large[large] if of_small[small] == _ASK_LARGER else of_small[small])
                if self._seen[reached] == level:
                    code = reached
                    hops.append(hop)
                    break
        return tuple(hops)

    def _layout(self, position: Position, size: int) -> Position:
        rules = self._puzzle.rules
        return tuple(tuple(rules.twin(disc) for disc in stack if rules.size(disc) == size) for stack in position)

    def _encode(self, position: Position) -> int:
        sizes = range(self._puzzle.sizes)
        return sum(self._digit[self._layout(position, size + 1)] * self._base**size for size in sizes)

    def _goal_codes(self) -> list[int]:
        """Every position that counts as the goal: twins may have a choice of order."""
        rules, codes = self._puzzle.rules, [0]
        as_discs = {layout: tuple(tuple(twin + 1 for twin in stack) for stack in layout) for layout in self._digit}
        for size in range(self._puzzle.sizes, 0, -1):
            wanted = as_discs[self._layout(self._puzzle.goal, size)]
            digits = [digit for layout, digit in self._digit.items() if rules.reached(as_discs[layout], wanted)]
            codes = [code * self._base + digit for code in codes for digit in digits]
        return codes

    def _hop_tables(self, hop: Hop) -> tuple[_Codes, _Codes]:
        """What the hop adds to a code, by its lower and by its upper digits; zero where it is illegal."""
        change = np.array(
            [self._digit[moved(layout, hop.src, hop.dst)] - digit for layout, digit in self._digit.items()], np.int32
        )
        involved = np.array([bool(layout[hop.src] or layout[hop.dst]) for layout in self._digit])

        def table(sizes: range, otherwise: int) -> _Codes:
            result = np.array([otherwise], np.int32)
            for size in reversed(sizes):
                result = np.where(involved, change * self._base**size, result[:, None]).ravel()
            return result

        return table(range(self._half), _ASK_LARGER), table(range(self._half, self._puzzle.sizes), 0)

    def _channels(self) -> list[tuple[_Codes, _Codes]]:
        """The hops to try. Without twins, only one direction between two pegs is legal, so both share a pass."""
        if self._puzzle.rules.discs_per_size > 1:
            return list(self._tables.values())
        channels = []
        for src, dst in combinations(range(self._puzzle.pegs), 2):
            (small, large), (small_back, large_back) = self._tables[Hop(src, dst)], self._tables[Hop(dst, src)]
            channels.append((np.where(small == 0, small_back, small), large + large_back))
        return channels
