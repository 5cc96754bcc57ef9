"""Discs move only between neighbouring pegs."""

from hanoi.core.numbers import superscript
from hanoi.core.phrase import Phrase
from hanoi.core.puzzle.position import PEG_NAMES
from hanoi.core.rules.base import Formula, Rules


class Adjacent(Rules):
    name = "adjacent"
    title = Phrase("Adjacent pegs")
    summary = Phrase("A disc may move only to the peg next to it, never straight between A and C.")

    def allows(self, src: int, dst: int) -> bool:
        return abs(src - dst) == 1

    def why_not(self, src: int, dst: int) -> Phrase:
        return Phrase("{src} and {dst} are not neighbours: go by way of B", src=PEG_NAMES[src], dst=PEG_NAMES[dst])

    def count(self, sizes: int, src: int, dst: int, pegs: int) -> int:
        end_to_end: int = 3**sizes - 1
        return end_to_end // 2 if self.allows(src, dst) else end_to_end

    def formula(self, sizes: int, src: int, dst: int) -> Formula:
        if not self.allows(src, dst):
            return Formula("3ⁿ − 1", f"3{superscript(sizes)} − 1", "T(n) = 3·T(n−1) + 2")
        return Formula("(3ⁿ − 1)/2", f"(3{superscript(sizes)} − 1)/2", "M(n) = 3·M(n−1) + 1")
