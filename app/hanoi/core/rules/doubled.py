"""Two discs of each size. Twins may lie on each other, and a pair turns over each time it moves."""

from __future__ import annotations

from array import array
from collections.abc import Sequence

from hanoi.core.history.route import Call, Hop, Part, Route
from hanoi.core.numbers import superscript
from hanoi.core.phrase import Phrase
from hanoi.core.puzzle.position import Position, places, third, tower_peg
from hanoi.core.rules.base import Formula, Rules
from hanoi.core.solve import three_pegs
from hanoi.core.solve.method import Method, with_base

_MOST_PAIRS_NAMED = 6
_ANY_ORDER = """
def pairs(n, src, via, dst):
  pairs(n-1, src, dst, via)
  move(src, dst)
  move(src, dst)
  pairs(n-1, via, src, dst)
"""
_IN_ORDER = """
def in_order(n, src, via, dst):
  pairs(n-1, src, via, dst)
  move(src, via)
  pairs(n-1, dst, src, via)
  move(src, dst)
  pairs(n-1, via, dst, src)
  move(via, dst)
  pairs(n-1, src, via, dst)
"""
_ANY_ORDER_LOOP = """
def solve(n, src, dst):
  push(n, src, dst)
  while stack:
    n, src, dst = pop()
    via = third(src, dst)
    if n == 1:
      move(src, dst)
    else:
      push(n-2, via, dst)
      push(1, src, dst)
      push(1, src, dst)
      push(n-2, src, via)
"""
_WHOLE_TOWER_IN_ORDER = """\
    elif n == whole:
      push(n-2, src, dst)
      push(1, via, dst)
      push(n-2, via, src)
      push(1, src, dst)
      push(n-2, dst, via)
      push(1, src, via)
      push(n-2, src, dst)
    else:"""


class _InAnyOrder(Method):
    discs_per_size = 2

    def count(self, sizes: int, src: int, dst: int, pegs: int) -> int:
        return (2 << sizes) - 2

    def landed(self, discs: array[int]) -> array[int]:
        # Only the bottom pair moves an odd number of times.
        discs[0], discs[1] = discs[1], discs[0]
        return discs

    def solves_exactly(self, pegs: int) -> bool:
        return False

    def solve(self, position: Position, goal: Position) -> tuple[Part, ...]:
        pegs = places(position)

        def errand(size: int, target: int) -> Sequence[Hop]:
            return [Hop(peg, target) for peg in sorted(pegs[2 * size - 2 : 2 * size]) if peg != target]

        return tuple(three_pegs.gather(_PAIRS, len(pegs) // 2, places(goal)[0], errand))

    def at_least(self, position: Position, goal: Position) -> int:
        """A lower bound on the moves: the light discs and the dark ones must each play a classic game of their own."""
        pegs, home = places(position), places(goal)[0]
        return three_pegs.moves_to_tower(pegs[::2], home) + three_pegs.moves_to_tower(pegs[1::2], home)

    def source(self, pegs: int, base: int = 0) -> str:
        return with_base(_ANY_ORDER, base, "move(src, dst)", "move(src, dst)")

    def loop(self, pegs: int) -> str:
        return _ANY_ORDER_LOOP


_PAIRS = _InAnyOrder()


class _InOrder(_InAnyOrder):
    def count(self, sizes: int, src: int, dst: int, pegs: int) -> int:
        return (4 << sizes) - 5 if sizes else 0

    def landed(self, discs: array[int]) -> array[int]:
        return discs

    def expand(self, call: Call) -> tuple[Part, ...]:
        # The smaller tower moves four times, so whatever it turns over it turns back.
        via = third(call.src, call.dst)
        hops = [Hop(call.src, via), Hop(call.src, call.dst), Hop(via, call.dst)]
        return three_pegs.weave(_PAIRS, call.sizes - 1, call.src, hops, call.dst)

    def solve(self, position: Position, goal: Position) -> tuple[Part, ...]:
        """Gather the tower in any order, then turn each upside-down pair over, largest first."""
        gathering = Route(position, super().solve(position, goal))
        parts, stacks = list(gathering.parts), gathering.stacks(played=True)
        home = places(goal)[0]
        one, other = (peg for peg in range(3) if peg != home)
        turn_over = [Hop(home, one), Hop(home, other), Hop(one, home), Hop(other, home)]
        for height in range(0, len(goal[home]), 2):
            if stacks[home][height] != goal[home][height]:
                for part in three_pegs.weave(_PAIRS, (goal[home][height] - 1) // 2, home, turn_over, home):
                    part.carry(stacks)
                    parts.append(part)
        return tuple(parts)

    def source(self, pegs: int, base: int = 0) -> str:
        first = with_base(_IN_ORDER, base, "move(src, via)", "move(src, dst)", "move(via, dst)")
        return f"{first}\n\n{super().source(pegs, base)}"

    def loop(self, pegs: int) -> str:
        return _ANY_ORDER_LOOP.replace("  push", "  whole = n\n  push", 1).replace("    else:", _WHOLE_TOWER_IN_ORDER)


class Doubled(Rules):
    name = "doubled"
    title = Phrase("Doubled discs")
    summary = Phrase("There are two discs of each size. Twins may lie on each other, and may finish in either order.")
    discs_per_size = 2
    twins_alike = True
    method = _PAIRS

    def formula(self, sizes: int, src: int, dst: int) -> Formula:
        return Formula("2ⁿ⁺¹ − 2", f"2{superscript(sizes + 1)} − 2", "J(n) = 2·J(n−1) + 2")

    def remark(self, position: Position, goal: Position) -> Phrase | None:
        peg = tower_peg(goal)
        if peg is None or tower_peg(position) != peg:
            return None
        pairs = zip(position[peg][::-2], goal[peg][::-2], strict=True)
        turned = [str(self.size(disc)) for disc, wanted in pairs if disc != wanted]
        if len(turned) == 1:
            return Phrase("The tower has arrived with pair {size} upside down", size=turned[0])
        if len(turned) > _MOST_PAIRS_NAMED:
            turned = ["…", *turned[-_MOST_PAIRS_NAMED:]]
        return (
            Phrase("The tower has arrived with pairs {sizes} upside down", sizes=", ".join(turned)) if turned else None
        )


class DoubledOrdered(Doubled):
    name = "doubled-ordered"
    title = Phrase("Doubled, in order")
    summary = Phrase("There are two discs of each size, and every pair must finish the right way up.")
    twins_alike = False
    method = _InOrder()

    def formula(self, sizes: int, src: int, dst: int) -> Formula:
        # The closed form starts at n = 1.
        filled = f"2{superscript(sizes + 2)} − 5" if sizes else "K(0)"
        return Formula("2ⁿ⁺² − 5", filled, "K(n) = 2·K(n−1) + 5,  K(1) = 3")
