"""Every move goes to the hub or leaves it."""

from hanoi.core.phrase import Phrase
from hanoi.core.puzzle.position import PEG_NAMES, Arrow
from hanoi.core.rules.adjacent import Adjacent
from hanoi.core.rules.arrows import Preset
from hanoi.core.rules.base import Formula

_HUB = 1


class Star(Preset):
    name = "star"
    title = Phrase("Star")
    summary = Phrase("B is the hub: every move goes to B or comes from B.")

    @staticmethod
    def pattern(pegs: int) -> set[Arrow]:
        return {arrow for peg in range(pegs) if peg != _HUB for arrow in ((peg, _HUB), (_HUB, peg))}

    def why_not(self, src: int, dst: int) -> Phrase:
        return Phrase("{src} and {dst} are not joined: go by way of the hub, B", src=PEG_NAMES[src], dst=PEG_NAMES[dst])

    def formula(self, sizes: int, src: int, dst: int) -> Formula | None:
        """The formula for adjacent pegs, since a star of three pegs is the same as three in a row."""
        return Adjacent(self.pegs).formula(sizes, src, dst)
