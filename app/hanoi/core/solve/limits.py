"""How large a puzzle a search can cover."""

from functools import cache
from math import comb, perm

# Where a rule set has a method too, these decide which plan a saved game replays, so they are part of the file format.
_MOST_POSITIONS = 4**12
_MOST_HOPS_TRIED = 180_000_000


@cache
def searchable_sizes(pegs: int, discs_per_size: int = 1, most_positions: int = _MOST_POSITIONS) -> int:
    layouts = perm(pegs + discs_per_size - 1, discs_per_size)
    most_positions = min(most_positions, _MOST_HOPS_TRIED // comb(pegs, 2))
    sizes = 0
    while layouts ** (sizes + 1) <= most_positions:
        sizes += 1
    return sizes
