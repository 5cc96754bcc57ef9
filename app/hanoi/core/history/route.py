"""Lazy sequences of moves. A route is a few parts, each of which knows its length without being unfolded."""

from __future__ import annotations

from array import array
from collections.abc import Callable, Iterator, MutableSequence, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import NamedTuple, Protocol, TypeAlias

from hanoi.core.puzzle.position import Move, Position, compact, third
from hanoi.core.solve.counts import Count, Known, Missing

Stacks: TypeAlias = "list[array[int]]"
"""A position being played on. Arrays, so that a sub-tower moves as one block of memory."""


@dataclass(slots=True, unsafe_hash=True)
class Hop:
    """Move the top disc of a peg. Every move happens in `carry`, so rules that move discs differently subclass this."""

    src: int
    dst: int

    length = 1
    discs = 1

    @property
    def bystander(self) -> int:
        """The peg that takes no part in this hop, on a board of three pegs."""
        return third(self.src, self.dst)

    def carry(self, stacks: Sequence[MutableSequence[int]]) -> None:
        stacks[self.dst].append(stacks[self.src].pop())


class Recursion(Protocol):
    """What a call needs of the method that it follows. `Method` explains each of these."""

    discs_per_size: int

    def count(self, sizes: int, src: int, dst: int, pegs: int) -> int: ...
    def tower(self, sizes: int, src: int, dst: int, pegs: tuple[int, ...] = ...) -> tuple[Call, ...]: ...
    def hops(self, src: int, dst: int) -> list[Hop]: ...
    def expand(self, call: Call) -> tuple[Part, ...]: ...
    def landed(self, discs: array[int]) -> array[int]: ...
    def source(self, pegs: int, base: int = ...) -> str: ...
    def loop(self, pegs: int) -> str: ...
    def __hash__(self) -> int: ...


class Call:
    """Move the tower of the top `sizes` sizes from one peg to another, using the spare pegs.

    Plain and slotted, since one seek can make two thousand of them. `Method.tower` shares equal calls.
    """

    __slots__ = ("_parts", "discs", "dst", "length", "pegs", "rules", "sizes", "src")

    def __init__(self, rules: Recursion, sizes: int, src: int, dst: int, pegs: tuple[int, ...]) -> None:
        self.rules, self.sizes, self.src = rules, sizes, src
        self.dst, self.pegs = dst, pegs
        self.discs = sizes * rules.discs_per_size
        self.length = rules.count(sizes, src, dst, len(pegs))
        self._parts: tuple[Part, ...] = ()

    def made_of(self, parts: tuple[Part, ...]) -> Call:
        """A copy of this call that is carried out by the given parts instead of the usual ones."""
        call = Call(self.rules, self.sizes, self.src, self.dst, self.pegs)
        call._parts, call.length = parts, sum(part.length for part in parts)
        return call

    @property
    def spare(self) -> tuple[int, ...]:
        return tuple(peg for peg in self.pegs if peg not in (self.src, self.dst))

    def parts(self) -> tuple[Part, ...]:
        return self._parts or _expansion(self)

    def carry(self, stacks: Stacks) -> None:
        source, cut = stacks[self.src], -self.discs
        stacks[self.dst] += self.rules.landed(source[cut:])
        del source[cut:]


Part = Hop | Call


@lru_cache(maxsize=1 << 13)
def _expansion(call: Call) -> tuple[Part, ...]:
    """The parts of a call. They are cached here, not in the call, or each plan kept for undo would hold its tree."""
    return call.rules.expand(call)


class PlacedPart(NamedTuple):
    """A part in its place: it is `siblings[place]`, and starts after `first` moves of its route."""

    first: int
    siblings: tuple[Part, ...]
    place: int

    @property
    def part(self) -> Part:
        return self.siblings[self.place]


class Step(NamedTuple):
    """The position after `number` moves, the next move, and the calls around that move, outermost first."""

    number: int
    position: Position
    move: Move | None
    calls: tuple[PlacedPart, ...] = ()


def snapshot(stacks: Stacks) -> Position:
    return tuple(map(tuple, stacks))


@dataclass(frozen=True, eq=False, repr=False)
class Route:
    """A start, and the parts that are played from it."""

    start: Position
    parts: tuple[Part, ...]
    known: Known = Known.BEST_FOUND
    missing: Missing | None = None
    """Why this is a placeholder with no moves: the search has not finished, or it found no way to the goal."""
    at_least: int = 0
    """For a route not proved shortest, a number of moves that no way from its start can beat."""
    proved_tail: int = 0
    """For a route not proved shortest, how many of its last moves are a shortest way from where they begin."""

    @cached_property
    def length(self) -> int:
        return sum(part.length for part in self.parts)

    @property
    def count(self) -> Count | Missing:
        return self.missing or Count(self.length, self.known)

    @property
    def shortest(self) -> bool:
        return self.known is not Known.BEST_FOUND

    @property
    def pending(self) -> bool:
        return self.missing is Missing.NEEDS_SEARCH

    @property
    def impossible(self) -> bool:
        return self.missing is Missing.NO_SOLUTION

    @property
    def floor(self) -> int:
        """The fewest moves that any way from its start could take, as far as that is proved."""
        return self.length if self.shortest else self.at_least

    def is_shortest_after(self, skip: int) -> bool:
        return self.shortest or (not self.missing and self.length - skip <= self.proved_tail)

    def with_floor(self, moves: int) -> Route:
        """The route with `moves` as a proved lower bound. If it has just that many moves, it is now proved shortest."""
        if self.shortest or self.missing or moves <= self.at_least:
            return self
        return replace(self, at_least=moves, known=Known.PROOF if moves == self.length else self.known)

    def walk(self, skip: int = 0) -> Iterator[Step]:
        """Every step from number `skip` on. The last has no move."""
        stacks = self.stacks()
        for frame, around in self.unfold(stacks, skip, lambda _first, _call: False):
            hop = frame.part
            yield Step(frame.first, snapshot(stacks), Move(stacks[hop.src][-1], hop.src, hop.dst), tuple(around))
        yield Step(self.length, snapshot(stacks), None)

    def remainder(self, skip: int) -> Route:
        """What is left after `skip` moves."""
        stacks = self.stacks()
        parts: list[Part] = []
        for frame, around in self.unfold(stacks, skip, lambda _first, _call: True):
            parts += frame.siblings[frame.place :]
            for outer in reversed(around):
                parts += outer.siblings[outer.place + 1 :]
            break
        known = Known.PROOF if self.is_shortest_after(skip) and not self.shortest else self.known
        return Route(compact(stacks), tuple(parts), known, self.missing, max(self.at_least - skip, 0), self.proved_tail)

    def stacks(self, played: bool = False) -> Stacks:
        """The position at the start, or once the route has been played."""
        stacks = [array("I", stack) for stack in self.start]
        for part in self.parts if played else ():
            part.carry(stacks)
        return stacks

    def unfold(
        self, stacks: Stacks, skip: int, keep_whole: Callable[[int, Call], bool]
    ) -> Iterator[tuple[PlacedPart, list[PlacedPart]]]:
        """Yield each hop or call kept whole from `skip` on, with the calls around it, playing them on `stacks`.

        A loop, since calls nest a thousand deep. Parts before `skip` are jumped over in one go.
        """
        around: list[PlacedPart] = []
        parts, place, number = self.parts, 0, 0
        while place < len(parts) or around:
            if place == len(parts):
                _, parts, place = around.pop()
                place += 1
                continue
            part = parts[place]
            end = number + part.length
            if end > skip:
                frame = PlacedPart(number, parts, place)
                if isinstance(part, Call) and (number < skip or not keep_whole(number, part)):
                    around.append(frame)
                    parts, place = part.parts(), 0
                    continue
                yield frame, around
            part.carry(stacks)
            number, place = end, place + 1
