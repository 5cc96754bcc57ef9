"""Discs move only between neighbouring pegs."""

from hanoi.core.numbers import superscript
from hanoi.core.phrase import Phrase
from hanoi.core.puzzle.position import PEG_NAMES, Arrow
from hanoi.core.rules.arrows import Preset
from hanoi.core.rules.base import Formula
from hanoi.core.solve.by_arrows import ByArrows


class _AlongThreePegs(ByArrows):
    def count(self, sizes: int, src: int, dst: int, pegs: int) -> int:
        end_to_end: int = 3**sizes - 1
        return end_to_end // 2 if (src, dst) in self.arrows else end_to_end


class Adjacent(Preset):
    name = "adjacent"
    title = Phrase("Adjacent pegs")
    three_peg_method = _AlongThreePegs

    @staticmethod
    def pattern(pegs: int) -> set[Arrow]:
        return {arrow for peg in range(pegs - 1) for arrow in ((peg, peg + 1), (peg + 1, peg))}

    @property
    def summary(self) -> Phrase:
        if self.pegs > 3:
            return Phrase("A disc may move only to a peg next to it.")
        return Phrase("A disc may move only to the peg next to it, never straight between A and C.")

    def why_not(self, src: int, dst: int) -> Phrase:
        via = PEG_NAMES[src + 1 if dst > src else src - 1]
        return Phrase(
            "{src} and {dst} are not neighbours: go by way of {via}", src=PEG_NAMES[src], dst=PEG_NAMES[dst], via=via
        )

    def formula(self, sizes: int, src: int, dst: int) -> Formula | None:
        if self.pegs > 3:
            return None
        if not self.allows(src, dst):
            return Formula("3ⁿ − 1", f"3{superscript(sizes)} − 1", "T(n) = 3·T(n−1) + 2")
        return Formula("(3ⁿ − 1)/2", f"(3{superscript(sizes)} − 1)/2", "M(n) = 3·M(n−1) + 1")
