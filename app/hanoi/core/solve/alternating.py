"""The rule without recursion: disc 1 goes one peg clockwise, then the only other legal move is made."""

from hanoi.core.puzzle.position import third
from hanoi.core.puzzle.puzzle import Puzzle
from hanoi.core.rules.base import Offer


def clockwise(puzzle: Puzzle) -> tuple[int, int, int] | None:
    """The order in which disc 1 visits the pegs, from the start peg, if the rule solves this puzzle."""
    if not (puzzle.offers(Offer.BINARY) and puzzle.is_standard and puzzle.discs):
        return None
    src, dst = puzzle.ends
    return (src, dst, third(src, dst)) if puzzle.discs % 2 else (src, third(src, dst), dst)
