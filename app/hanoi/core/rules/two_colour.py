"""A light tower and a dark one change places."""

from hanoi.core.phrase import Phrase
from hanoi.core.puzzle.position import Position
from hanoi.core.rules.base import Rules

_MOST_SIZES = 7


class TwoColour(Rules):
    name = "two-colour"
    title = Phrase("Two colours")
    summary = Phrase("The light tower and the dark one change places. Discs of the same size may lie on each other.")
    discs_per_size = 2
    one_tower = False

    def towers(self, sizes: int, pegs: int, src: int, dst: int) -> tuple[Position, Position]:
        def standing(light: int, dark: int) -> Position:
            stacks = {light: range(2 * sizes - 1, 0, -2), dark: range(2 * sizes, 0, -2)}
            return tuple(tuple(stacks.get(peg, ())) for peg in range(pegs))

        return standing(src, dst), standing(dst, src)

    def most_sizes_searched(self, pegs: int) -> int:
        return _MOST_SIZES
