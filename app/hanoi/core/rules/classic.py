"""The classic rules: the plain recursion on three pegs, Frame–Stewart on more."""

from hanoi.core.history.route import Call, Hop, Part
from hanoi.core.numbers import superscript
from hanoi.core.phrase import Phrase
from hanoi.core.puzzle.position import PEG_NAMES, Position
from hanoi.core.rules.base import FEWEST_PEGS, Formula, Offer, Rules
from hanoi.core.solve import many_pegs
from hanoi.core.solve.counts import Known
from hanoi.core.solve.frame_stewart import MOST_PEGS_PROVED, best_parking, fewest_moves, how_known
from hanoi.core.solve.method import Method, with_base

_THREE_PEGS = """
def hanoi(n, src, via, dst):
  hanoi(n-1, src, dst, via)
  move(n, src, dst)
  hanoi(n-1, via, src, dst)
"""
_THREE_PEG_LOOP = """
def solve(n, src, dst):
  push(n, src, dst)
  while stack:
    n, src, dst = pop()
    if n == 1:
      move(src, dst)
    else:
      via = third(src, dst)
      push(n-1, via, dst)
      push(1, src, dst)
      push(n-1, src, via)
"""
_FRAME_STEWART = """
def fs(n, src, dst, pegs):
  k = best_k(n, len(pegs))
  via = spare(src, dst, pegs)
  fs(k, src, via, pegs)
  if n - k == 1:
    move(src, dst)
  else:
    fs(n-k, src, dst, omit(pegs, via))
  fs(k, via, dst, pegs)
"""
_FRAME_STEWART_LOOP = """
def solve(n, src, dst, pegs):
  push(n, src, dst, pegs)
  while stack:
    n, src, dst, pegs = pop()
    if n == 1:
      move(src, dst)
    else:
      k = best_k(n, len(pegs))
      via = spare(src, dst, pegs)
      push(k, via, dst, pegs)
      push(n-k, src, dst, omit(pegs, via))
      push(k, src, via, pegs)
"""
_BEST_K = """

def best_k(n, p):
  if p == 3 or n == 1:
    return n - 1
  best = 1
  for k in range(2, n):
    if cost(n, k, p) <= cost(n, best, p):
      best = k
  return best

def cost(n, k, p):
  return 2*fewest(k, p) + fewest(n-k, p-1)

def fewest(n, p):
  if n == 1:
    return 1
  if known[p][n] == 0:
    known[p][n] = cost(n, best_k(n, p), p)
  return known[p][n]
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
        """The parts of a call that sets `parked` discs aside, moves the rest without that peg, and fetches them."""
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

    def source(self, pegs: int, base: int = 0) -> str:
        if pegs == 3:
            return with_base(_THREE_PEGS, base, "move(1, src, dst)")
        return with_base(_FRAME_STEWART, base, "move(src, dst)") + _BEST_K

    def loop(self, pegs: int) -> str:
        return _THREE_PEG_LOOP if pegs == 3 else _FRAME_STEWART_LOOP.rstrip() + _BEST_K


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
