"""Frame–Stewart counts without a table: successive discs add 2ᵗ moves each, C(t + p − 3, p − 3) times."""

from functools import lru_cache
from math import comb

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
