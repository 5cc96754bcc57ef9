"""Frame–Stewart counts without a table: successive discs add 2ᵗ moves each, C(t + p − 3, p − 3) times."""

from functools import lru_cache
from math import comb

from hanoi.core.solve.counts import Count, Known
from hanoi.core.solve.limits import searchable_sizes

MOST_PEGS_PROVED = 4


def _discs_adding(pegs: int, power: int) -> int:
    return comb(power + pegs - 3, pegs - 3)


@lru_cache(maxsize=1 << 14)
def fewest_moves(discs: int, pegs: int) -> int:
    if pegs == 3 or discs < 2:
        return (1 << discs) - 1
    moves, power, batch = 0, 0, 1
    while discs > batch:
        moves += batch << power
        discs -= batch
        power += 1
        # The next binomial coefficient, from this one.
        batch = batch * (power + pegs - 3) // power
    return moves + (discs << power)


def how_known(discs: int, pegs: int) -> Known:
    # With fewer discs than pegs the count is 2n − 1, and every disc but the largest must move twice.
    if pegs <= MOST_PEGS_PROVED or discs < pegs:
        return Known.PROOF
    # The tests run each of these searches.
    return Known.SEARCH if discs <= searchable_sizes(pegs) else Known.BEST_FOUND


def minimum(discs: int, pegs: int) -> Count:
    return Count(fewest_moves(discs, pegs), how_known(discs, pegs))


def proved_floor(discs: int, pegs: int) -> int:
    """A proved lower bound: the count if proved, else the largest proved tower's plus two moves for each extra disc."""
    if minimum(discs, pegs).proved:
        return fewest_moves(discs, pegs)
    proved = max(pegs - 1, searchable_sizes(pegs))
    return fewest_moves(proved, pegs) + 2 * (discs - proved)


@lru_cache(maxsize=1 << 14)
def best_parking(discs: int, pegs: int) -> int:
    """How many of the smallest discs to set aside first."""
    if pegs == 3 or discs < 2:
        return discs - 1
    # Parked discs travel twice, so the batch that adds 2ᵗ takes the parked tower's batch that adds 2ᵗ⁻¹.
    parked, left, power = 0, discs - 1, 1
    while left > 0:
        parked += min(left, _discs_adding(pegs, power - 1))
        left -= _discs_adding(pegs, power)
        power += 1
    return parked


def parking_costs(discs: int, pegs: int) -> list[tuple[int, int, int]]:
    """For each number of discs to park: that number, the moves to park them, and the moves of the rest."""
    return [(parked, fewest_moves(parked, pegs), fewest_moves(discs - parked, pegs - 1)) for parked in range(1, discs)]
