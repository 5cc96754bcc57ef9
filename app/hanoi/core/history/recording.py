"""A long run of given moves, packed, with a position now and then so that any step is near at hand."""

from __future__ import annotations

from array import array
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache

from hanoi.core.history.route import Step, snapshot
from hanoi.core.puzzle.position import Move
from hanoi.core.puzzle.puzzle import Puzzle
from hanoi.core.slices import Slices

CHUNK = 512
_MOST_KINDS_OF_MOVE = 1 << 14


@dataclass(frozen=True, eq=False)
class Recording:
    sources: bytes
    targets: bytes
    discs: array[int]
    """The disc that each legal move took. The moves stop being played at the first that is not."""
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
            stacks[self.targets[number]].append(stacks[self.sources[number]].pop())
        yield Step(self.length, snapshot(stacks), None)


def record(puzzle: Puzzle, sources: bytes, targets: bytes) -> Slices[Recording]:
    """Play the moves for as long as they are legal."""
    is_legal, discs, checkpoints = lru_cache(_MOST_KINDS_OF_MOVE)(puzzle.rules.is_legal), array("H"), []
    # Disc 0 is each peg's base.
    stacks = [[0, *stack] for stack in puzzle.start]
    for first in range(0, len(sources) + 1, CHUNK):
        checkpoints.append(tuple(array("H", stack[1:]).tobytes() for stack in stacks))
        srcs, dsts, taken = sources[first : first + CHUNK], targets[first : first + CHUNK], []
        # A list may name a peg that is not there.
        with suppress(IndexError):
            for src, dst in zip(srcs, dsts, strict=True):
                disc, target = stacks[src][-1], stacks[dst]
                if not is_legal(disc, src, dst, target[-1]):
                    break
                target.append(stacks[src].pop())
                taken.append(disc)
        discs.extend(taken)
        if len(taken) < len(srcs):
            break
        yield first / (len(sources) + 1)
    return Recording(sources, targets, discs, checkpoints)
