"""A long run of given moves, packed, with a position now and then so that any step is near at hand."""

from __future__ import annotations

from array import array
from collections.abc import Iterator
from dataclasses import dataclass

from hanoi.core.history.route import Step, snapshot
from hanoi.core.puzzle.position import Move
from hanoi.core.puzzle.puzzle import Puzzle
from hanoi.core.slices import Slices

CHUNK = 512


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
    rules, pegs, discs, checkpoints = puzzle.rules, range(puzzle.pegs), array("H"), []
    # By any two bytes, since a list may name a peg that is not there.
    allowed = [bytes(256)] * 256
    for src in pegs:
        allowed[src] = bytes(dst in pegs and dst != src and rules.allows(src, dst) for dst in range(256))
    # Disc 0 is each peg's base: it bears any disc, and is too heavy to go anywhere.
    stacks = [[0, *stack] for stack in puzzle.start]
    sizes = [rules.size(disc) for disc in range(1, puzzle.discs + 1)]
    weight, bears = [puzzle.discs + 1, *sizes], [puzzle.discs, *sizes]
    for first in range(0, len(sources) + 1, CHUNK):
        checkpoints.append(tuple(array("H", stack[1:]).tobytes() for stack in stacks))
        srcs, dsts, taken = sources[first : first + CHUNK], targets[first : first + CHUNK], []
        for src, dst in zip(srcs, dsts, strict=True):
            if not allowed[src][dst]:
                break
            disc, target = stacks[src].pop(), stacks[dst]
            if weight[disc] > bears[target[-1]]:
                break
            target.append(disc)
            taken.append(disc)
        discs.extend(taken)
        if len(taken) < len(srcs):
            break
        yield first / (len(sources) + 1)
    return Recording(sources, targets, discs, checkpoints)
