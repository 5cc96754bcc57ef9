"""The classic rules: the plain recursion on three pegs, Frame–Stewart on more."""

from hanoi.core import many_pegs
from hanoi.core.frame_stewart import best_parking, fewest_moves
from hanoi.core.numbers import superscript
from hanoi.core.phrase import Phrase
from hanoi.core.position import PEG_NAMES, Position
from hanoi.core.route import Call, Hop, Part
from hanoi.core.rules.base import Formula, Rules


class Classic(Rules):
    name = "classic"
    title = Phrase("Classic")
    summary = Phrase("A disc may go to any peg.")
    most_pegs = len(PEG_NAMES)

    def count(self, sizes: int, src: int, dst: int, pegs: int) -> int:
        return fewest_moves(sizes, pegs)

    def formula(self, sizes: int, src: int, dst: int) -> Formula:
        half = fewest_moves(max(sizes - 1, 0), 3)
        worked = f"{half} + 1 + {half}" if sizes else ""
        return Formula("2ⁿ − 1", f"2{superscript(sizes)} − 1", "H(n) = 2·H(n−1) + 1", worked)

    def expand(self, call: Call) -> tuple[Part, ...]:
        discs, src, dst, pegs = call.sizes, call.src, call.dst, call.pegs
        rest: tuple[Part, ...] = (Hop(src, dst),)
        if discs == 1:
            return rest
        if len(pegs) == 3:
            parked, aside = discs - 1, sum(pegs) - src - dst
        else:
            parked, aside = best_parking(discs, len(pegs)), call.spare[0]
            if parked < discs - 1:
                rest = self.tower(discs - parked, src, dst, tuple(peg for peg in pegs if peg != aside))
        return self.tower(parked, src, aside, pegs) + rest + self.tower(parked, aside, dst, pegs)

    def solves_exactly(self, pegs: int) -> bool:
        return pegs == 3

    def solve(self, position: Position, goal: Position) -> tuple[Part, ...]:
        return super().solve(position, goal) if len(position) == 3 else many_pegs.gather(self, position, goal)
