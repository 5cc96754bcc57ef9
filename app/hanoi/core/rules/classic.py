"""The classic rules: the plain recursion on three pegs, Frame–Stewart on more."""

from hanoi.core.history.route import Call, Hop, Part
from hanoi.core.numbers import superscript
from hanoi.core.phrase import Phrase
from hanoi.core.puzzle.position import PEG_NAMES, Position
from hanoi.core.rules.base import FEWEST_PEGS, Formula, Offer, Rules
from hanoi.core.solve import many_pegs
from hanoi.core.solve.counts import Known
from hanoi.core.solve.frame_stewart import MOST_PEGS_PROVED, best_parking, fewest_moves, how_known
from hanoi.core.solve.method import Method

_THREE_PEGS = """
def hanoi(n, src, via, dst):
  if n == 0:
    return
  hanoi(n-1, src, dst, via)  # call 0
  move(n, src, dst)  # move 0
  hanoi(n-1, via, src, dst)  # call 1
"""
_FRAME_STEWART = """
def fs(n, src, dst, pegs):
  if n == 0:
    return
  k = best_to_park(n, pegs)
  via = spare(src, dst, pegs)
  fs(k, src, via, pegs)  # park
  if n - k == 1:
    move(src, dst)  # move
  else:
    fs(n-k, src, dst, omit(pegs, via))  # rest
  fs(k, via, dst, pegs)  # fetch
"""


class FrameStewart(Method):
    def count(self, sizes: int, src: int, dst: int, pegs: int) -> int:
        return fewest_moves(sizes, pegs)

    def is_proved(self, pegs: int) -> bool:
        return pegs <= MOST_PEGS_PROVED

    def known(self, sizes: int, pegs: int) -> Known:
        return how_known(sizes, pegs)

    def expand(self, call: Call) -> tuple[Part, ...]:
        return self.parking(call, best_parking(call.sizes, len(call.pegs)))

    def parking(self, call: Call, parked: int) -> tuple[Part, ...]:
        """Set this many discs aside, move the rest without that peg, and fetch them back."""
        discs, src, dst, pegs = call.sizes, call.src, call.dst, call.pegs
        rest: tuple[Part, ...] = (Hop(src, dst),)
        if discs == 1:
            return rest
        aside = sum(pegs) - src - dst if len(pegs) == 3 else call.spare[0]
        if parked < discs - 1:
            rest = self.tower(discs - parked, src, dst, tuple(peg for peg in pegs if peg != aside))
        return self.tower(parked, src, aside, pegs) + rest + self.tower(parked, aside, dst, pegs)

    def solves_exactly(self, pegs: int) -> bool:
        return pegs == 3

    def solve(self, position: Position, goal: Position) -> tuple[Part, ...]:
        return super().solve(position, goal) if len(position) == 3 else many_pegs.gather(self, position, goal)

    def at_least(self, position: Position, goal: Position) -> int:
        return many_pegs.at_least(position, goal)

    def source(self, pegs: int) -> str:
        return _THREE_PEGS if pegs == 3 else _FRAME_STEWART

    def running_line(self, call: Call, place: int, pegs: int) -> str:
        if pegs == 3:
            return super().running_line(call, place, pegs)
        return "move" if isinstance(call.parts()[place], Hop) else ("park", "rest", "fetch")[place]

    def signature(self, call: Call, pegs: int) -> str:
        if pegs == 3:
            return super().signature(call, pegs)
        usable = "".join(PEG_NAMES[peg] for peg in call.pegs)
        shown = usable if len(usable) <= 6 else f"{usable[:2]}…{usable[-1]}"
        return f"fs({call.sizes}, {PEG_NAMES[call.src]}, {PEG_NAMES[call.dst]}, {shown})"


class Classic(Rules):
    name = "classic"
    title = Phrase("Classic")
    summary = Phrase("A disc may go to any peg.")
    peg_counts = range(FEWEST_PEGS, len(PEG_NAMES) + 1)
    method = FrameStewart()

    def formula(self, sizes: int, src: int, dst: int) -> Formula:
        half = fewest_moves(max(sizes - 1, 0), 3)
        worked = f"{half} + 1 + {half}" if sizes else ""
        return Formula("2ⁿ − 1", f"2{superscript(sizes)} − 1", "H(n) = 2·H(n−1) + 1", worked)

    def offers(self, pegs: int) -> set[Offer]:
        return super().offers(pegs) | {Offer.PROOF, Offer.MORE_PEGS, Offer.BINARY if pegs == 3 else Offer.PARKING}


CLASSIC = Classic()
