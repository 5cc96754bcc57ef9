"""Runs a search in short slices, and holds the few finished ones that are kept."""

from __future__ import annotations

from collections.abc import Iterator
from importlib import import_module
from typing import TYPE_CHECKING

from hanoi.core.puzzle.position import Position
from hanoi.core.puzzle.puzzle import Puzzle
from hanoi.core.rules.base import Rules
from hanoi.core.slices import on_a_thread

if TYPE_CHECKING:
    from hanoi.core.solve.distances import DistanceTable

_MOST_BYTES_KEPT = 20 << 20
_tables: dict[tuple[Rules, Position], DistanceTable] = {}


def finished_table(puzzle: Puzzle) -> DistanceTable | None:
    return _tables.get((puzzle.rules, puzzle.goal))


def search(puzzle: Puzzle) -> Iterator[None]:
    """Build the puzzle's table in short slices, so that a caller can draw between them or walk away."""
    if finished_table(puzzle):
        return
    # NumPy loads only now, and on another thread, since that takes as long as ten frames.
    yield from on_a_thread(lambda: import_module("numpy"))
    from hanoi.core.solve.distances import DistanceTable

    table = DistanceTable(puzzle)
    while _tables and table.size + sum(kept.size for kept in _tables.values()) > _MOST_BYTES_KEPT:
        del _tables[next(iter(_tables))]
    yield from table.fill()
    _tables[puzzle.rules, puzzle.goal] = table
