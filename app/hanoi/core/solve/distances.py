"""Every position's exact distance from a goal, by breadth-first search backwards from it.

A position is a number with one digit for each size, saying how the discs of that size lie. What a hop adds to the
number is looked up in two small tables, one for the smaller half of the sizes and one for the larger.
"""

from collections.abc import Iterator
from itertools import permutations, product

import numpy as np
from numpy.typing import NDArray

from hanoi.core.history.route import Hop
from hanoi.core.puzzle.position import Position, top
from hanoi.core.puzzle.puzzle import Puzzle

_Codes = NDArray[np.int32]
_Halves = tuple[_Codes, _Codes]
"""What a hop adds to a code, by its lower and by its upper digits; zero where it is illegal."""
_HOPS_PER_SLICE = 100_000
_ASK_LARGER = np.iinfo(np.int32).min
"""Marks a table entry where none of the smaller sizes is on either peg, so the larger sizes decide the hop."""


class DistanceTable:
    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle = puzzle
        rules, pegs = puzzle.rules, range(puzzle.pegs)
        # A layout is one way to place the discs of one size. They are numbered as those of size 1 are.
        layouts = {
            tuple(tuple(disc for disc, at in zip(order, chosen, strict=True) if at == peg) for peg in pegs)
            for chosen in product(pegs, repeat=rules.discs_per_size)
            for order in permutations(range(1, rules.shades + 1), rules.discs_per_size)
        }
        self._digit = {layout: digit for digit, layout in enumerate(sorted(layouts))}
        self._base = len(layouts)
        self._half = puzzle.sizes // 2
        self._split: int = self._base**self._half
        self._tables: dict[Hop, _Halves] = {}
        # Zero means unseen, so entries are one more than the distance. The type is widened when they outgrow it;
        # twins soon would, and their table is too large to copy in one slice.
        self._seen: NDArray[np.unsignedinteger] = np.zeros(
            self._base**puzzle.sizes, np.uint8 if rules.discs_per_size == 1 else np.uint16
        )

    @property
    def size(self) -> int:
        """The memory that the table takes, in bytes."""
        return self._seen.nbytes + sum(half.nbytes for halves in self._tables.values() for half in halves)

    def fill(self) -> Iterator[None]:
        """Do the search, yielding every millisecond or so."""
        backwards = {}
        for src, dst in sorted(self._puzzle.rules.arrows(self._puzzle.pegs)):
            hop = self._puzzle.rules.hop(src, dst)
            self._tables[hop], backwards[hop] = self._hop_tables(hop)
            yield
        channels = self._channels(backwards)
        chunk = _HOPS_PER_SLICE // max(len(channels), 1)
        frontier = [np.array(self._goal_codes(), np.int32)]
        self._seen[frontier[0]] = level = 1
        while frontier:
            level += 1
            if level >> 8 * self._seen.itemsize:
                self._seen = self._seen.astype(np.min_scalar_type(level))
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

    def distance(self, position: Position) -> int | None:
        """The fewest moves from this position to the goal, or None if the goal can't be reached."""
        level = int(self._seen[self._encode(position)])
        return level - 1 if level else None

    def descend(self, position: Position) -> tuple[Hop, ...]:
        """A shortest way to the goal, or no moves if there is none."""
        # Plain memory views are used, since NumPy is slow at reading one number at a time.
        tables = [(hop, of_small.data, of_large.data) for hop, (of_small, of_large) in self._tables.items()]
        seen, code, hops = self._seen.data, self._encode(position), []
        for level in range(seen[code] - 1, 0, -1):
            large, small = divmod(code, self._split)
            for hop, of_small, of_large in tables:
                reached = code + (of_large[large] if of_small[small] == _ASK_LARGER else of_small[small])
                if seen[reached] == level:
                    code = reached
                    hops.append(hop)
                    break
        return tuple(hops)

    def _layout(self, position: Position, size: int) -> Position:
        rules = self._puzzle.rules
        return tuple(tuple(rules.twin(disc) + 1 for disc in stack if rules.size(disc) == size) for stack in position)

    def _encode(self, position: Position) -> int:
        sizes = range(self._puzzle.sizes)
        return sum(self._digit[self._layout(position, size + 1)] * self._base**size for size in sizes)

    def _goal_codes(self) -> list[int]:
        """Every position that counts as the goal: twins may have a choice of order."""
        rules, codes = self._puzzle.rules, [0]
        for size in range(self._puzzle.sizes, 0, -1):
            wanted = self._layout(self._puzzle.goal, size)
            digits = [digit for layout, digit in self._digit.items() if rules.reached(layout, wanted)]
            codes = [code * self._base + digit for code in codes for digit in digits]
        return codes

    def _hop_tables(self, hop: Hop) -> tuple[_Halves, _Halves]:
        """The tables for making the hop and for taking it back. The smallest size on either peg decides each entry."""
        forward, backward = np.zeros((2, self._base), np.int32)
        for layout, digit in self._digit.items():
            disc, under = top(layout[hop.src]), top(layout[hop.dst])
            if self._puzzle.rules.is_legal(disc, hop.src, hop.dst, under):
                after = self._digit[self._puzzle.rules.after(layout, hop.src, hop.dst)]
                forward[digit], backward[after] = after - digit, digit - after
        involved = np.array([bool(layout[hop.src] or layout[hop.dst]) for layout in self._digit])

        def table(change: _Codes, sizes: range, otherwise: int) -> _Codes:
            result = np.array([otherwise], np.int32)
            for size in reversed(sizes):
                result = np.where(involved, change * self._base**size, result[:, None]).ravel()
            return result

        def halves(change: _Codes) -> _Halves:
            return table(change, range(self._half), _ASK_LARGER), table(
                change, range(self._half, self._puzzle.sizes), 0
            )

        return halves(forward), halves(backward)

    def _channels(self, tables: dict[Hop, _Halves]) -> list[_Halves]:
        """The tables to search with. Without twins, a hop and its reverse are never both legal, so they share one."""
        if self._puzzle.rules.discs_per_size > 1:
            return list(tables.values())
        channels: dict[frozenset[int], _Halves] = {}
        for hop, (small, large) in tables.items():
            pegs = frozenset((hop.src, hop.dst))
            if pegs in channels:
                other_small, other_large = channels[pegs]
                small, large = np.where(small == 0, other_small, small), large + other_large
            channels[pegs] = small, large
        return list(channels.values())
