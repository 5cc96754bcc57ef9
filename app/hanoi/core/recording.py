"""A long run of given moves, packed, with a position now and then so that any step is near at hand."""

from __future__ import annotations

from array import array
from collections.abc import Generator, Iterator
from dataclasses import dataclass
from itertools import product

from hanoi.core.position import Move
from hanoi.core.puzzle import Puzzle
from hanoi.core.route import Step, snapshot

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


def record(puzzle: Puzzle, sources: bytes, targets: bytes) -> Generator[float, None, Recording]:
    """Play the moves for as long as they are legal, yielding the share done."""
    rules, pegs, discs, checkpoints = puzzle.rules, range(puzzle.pegs), array("H"), []
    stacks = [array("H", stack) for stack in puzzle.start]
    size = [rules.size(disc) for disc in range(puzzle.discs + 1)]
    ways = {
        (src, dst): (stacks[src], stacks[dst])
        for src, dst in product(pegs, pegs)
        if src != dst and rules.allows(src, dst)
    }
    for first in range(0, len(sources) + 1, CHUNK):
        checkpoints.append(tuple(stack.tobytes() for stack in stacks))
        for way in zip(sources[first : first + CHUNK], targets[first : first + CHUNK], strict=True):
            source, target = ways.get(way, (None, None))
            if not source or target is None or (target and size[source[-1]] > size[target[-1]]):
                return Recording(sources, targets, discs, checkpoints)
            disc = source.pop()
            target.append(disc)
            discs.append(disc)
        yield first / (len(sources) + 1)
    return Recording(sources, targets, discs, checkpoints)
