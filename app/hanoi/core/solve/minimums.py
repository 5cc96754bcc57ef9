"""The counts that a puzzle is compared with."""

from hanoi.core.puzzle.puzzle import Puzzle


def compared_pegs(puzzle: Puzzle) -> tuple[int, ...]:
    return (3, 4, 5, max(6, puzzle.pegs)) if puzzle.rules.most_pegs > 3 else (3,)


def tower_count(puzzle: Puzzle, sizes: int, pegs: int) -> int:
    """The count under this puzzle's rules, between its two pegs."""
    return puzzle.rules.count(sizes, *puzzle.ends, pegs)
