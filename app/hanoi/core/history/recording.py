"""A long list of given moves, packed, with a position saved at intervals so that any step is quick to reach."""

from __future__ import annotations

from array import array
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache

from hanoi.core.history.route import Step, snapshot
from hanoi.core.puzzle.position import Move
from hanoi.core.puzzle.puzzle import Puzzle
from hanoi.core.rules.base import Rules
from hanoi.core.slices import Slices

CHUNK = 512
_MOST_KINDS_OF_MOVE = 1 << 14
_STRETCHES_KEPT = 512


@dataclass(frozen=True, eq=False)
class Recording:
    rules: Rules
    sources: bytes
    targets: bytes
    discs: array[int]
    """The disc that each move took, up to the first illegal move, where playing stops."""
    checkpoints: list[tuple[bytes, ...]]

    @property
    def length(self) -> int:
        return len(self.discs)

    def move(self, number: int) -> Move:
        return Move(self.discs[number], self.sources[number], self.targets[number])

    def walk(self, skip: int) -> Iterator[Step]:
        stacks = [array("H", packed) for packed in self.checkpoints[skip // CHUNK]]
        for number in range(skip - skip % CHUNK, self.length):
            if number >= skip:
                yield Step(number, snapshot(stacks), self.move(number))
            self.rules.hop(self.sources[number], self.targets[number]).carry(stacks)
        yield Step(self.length, snapshot(stacks), None)


_Tops = tuple[tuple[int, ...], ...]
"""The upper discs of each peg. Disc 0 is a peg's base."""


@lru_cache(_STRETCHES_KEPT)
def _depths(sources: bytes, targets: bytes) -> list[int]:
    """For each peg, how many of its top discs these moves can lift or land on."""
    away, depths = [0] * 256, [1] * 256
    for src, dst in zip(sources, targets, strict=True):
        away[src] += 1
        if away[src] == depths[src]:
            depths[src] += 1
        away[dst] -= 1
    return depths


def record(puzzle: Puzzle, sources: bytes, targets: bytes) -> Slices[Recording]:
    """Play the moves for as long as they are legal."""
    is_legal, discs, checkpoints = lru_cache(_MOST_KINDS_OF_MOVE)(puzzle.rules.is_legal), array("H"), []
    carries = [[puzzle.rules.hop(src, dst).carry for dst in range(puzzle.pegs)] for src in range(puzzle.pegs)]

    # A long list comes from a recursion, which makes the same moves with the same discs again and again.
    @lru_cache(_STRETCHES_KEPT)
    def play(srcs: bytes, dsts: bytes, tops: _Tops) -> tuple[array[int], list[list[int]]]:
        stacks, taken = list(map(list, tops)), []
        # A list may name a peg that is not there.
        with suppress(IndexError):
            for src, dst in zip(srcs, dsts, strict=True):
                disc = stacks[src][-1]
                if not is_legal(disc, src, dst, stacks[dst][-1]):
                    break
                carries[src][dst](stacks)
                taken.append(disc)
        return array("H", taken), stacks

    stacks = [[0, *stack] for stack in puzzle.start]
    for first in range(0, len(sources) + 1, CHUNK):
        checkpoints.append(tuple(array("H", stack[1:]).tobytes() for stack in stacks))
        srcs, dsts = sources[first : first + CHUNK], targets[first : first + CHUNK]
        reached = list(zip(stacks, _depths(srcs, dsts), strict=False))
        taken, tops = play(srcs, dsts, tuple(tuple(stack[-depth:]) for stack, depth in reached))
        for (stack, depth), top in zip(reached, tops, strict=True):
            stack[-depth:] = top
        discs += taken
        if len(taken) < len(srcs):
            break
        yield first / (len(sources) + 1)
    return Recording(puzzle.rules, sources, targets, discs, checkpoints)
