"""The immutable timeline: what was played so far, then a plan to the goal. Every view is derived from it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property, lru_cache
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from hanoi.core.history.route import Call, Hop, Part, Route, Stacks, Step
from hanoi.core.puzzle.position import Move
from hanoi.core.puzzle.puzzle import Puzzle
from hanoi.core.rules import CLASSIC
from hanoi.core.solve.planner import needs_search, plan, replan

if TYPE_CHECKING:
    from hanoi.core.history.recording import Recording


class HandMove(NamedTuple):
    """A move made by hand when `step` moves had been made."""

    step: int
    move: Move
    hinted: bool = False
    predicted: bool = False


class Arrival(NamedTuple):
    """A step, the move that led to it, and the steps after it."""

    last_move: Move | None
    step: Step
    onward: Iterator[Step]


class Verdict(Enum):
    BEST = auto()
    WASTEFUL = auto()
    AS_GOOD_AS_KNOWN = auto()
    LONGER_THAN_KNOWN = auto()
    PENDING = auto()


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Leg:
    """A stretch of the timeline, from step `first` until the next leg: playback of a plan, or one move by hand."""

    first: int
    plan: Route
    """The way to the goal at this point, whether or not it was followed."""
    zero: int
    """The step at which the plan starts."""
    by_hand: HandMove | None
    next_plan: Route | None
    """The plan that took over, if the move by hand left this one."""
    before: Leg | None
    # Legs are shared between timelines as a linked list, with skips that make a look-up logarithmic.
    far_before: Leg | None
    depth: int

    @property
    def remaining(self) -> int:
        """The moves left to the goal when the leg begins."""
        return self.zero + self.plan.length - self.first

    @property
    def planned(self) -> Move | None:
        return next(self.plan.walk(self.first - self.zero)).move

    def parts(self, end: int, longest: int) -> Iterator[tuple[int, Part, Stacks]]:
        def fits(first: int, call: Call) -> bool:
            return call.length <= min(longest, end - self.zero - first)

        stacks = self.plan.stacks()
        for frame, _ in self.plan.unfold(stacks, self.first - self.zero, fits):
            if self.by_hand or self.zero + frame.first >= end:
                break
            yield self.zero + frame.first, frame.part, stacks
        if self.by_hand:
            yield self.first, Hop(self.by_hand.move.src, self.by_hand.move.dst), stacks

    @property
    def waste(self) -> int:
        return 1 + self.next_plan.length - self.remaining if self.next_plan else 0

    @property
    def verdict(self) -> Verdict:
        plans = (self.plan, self.next_plan or self.plan)
        if any(route.pending for route in plans):
            return Verdict.PENDING
        if all(route.shortest for route in plans):
            return Verdict.WASTEFUL if self.waste else Verdict.BEST
        return Verdict.LONGER_THAN_KNOWN if self.waste > 0 else Verdict.AS_GOOD_AS_KNOWN


def _extend(
    before: Leg | None, first: int, route: Route, zero: int, by_hand: HandMove | None = None, then: Route | None = None
) -> Leg:
    if before and before.first == first:
        before = before.before
    far = before
    if before and (near := before.far_before) and (further := near.far_before):
        far = further if before.depth - near.depth == near.depth - further.depth else before
    return Leg(first, route, zero, by_hand, then, before, far, before.depth + 1 if before else 0)


@lru_cache(maxsize=4)
def _listed_leg(puzzle: Puzzle, recording: Recording, number: int, _searching: bool) -> Leg:
    """A listed move gets its leg only when it is looked at: a million of them would be too slow to plan."""
    before, after = (plan(puzzle, step.position) for step in islice(recording.walk(number), 2))
    return _extend(None, number, before, number, HandMove(number, recording.move(number)), after)


@dataclass(frozen=True, eq=False, repr=False)
class Timeline:
    """A chain of legs that ends in a plan."""

    puzzle: Puzzle
    solution: Route
    """The standard solution, from the start."""
    last: Leg
    hints: int = 0
    parked: int | None = None
    """How many discs the first call parks, if the class chose that itself."""
    recording: Recording | None = None
    """Moves that came as a list. They fill the steps before the first leg."""

    @staticmethod
    def recorded(puzzle: Puzzle, recording: Recording, listed: int | None = None) -> Timeline:
        listed = recording.length if listed is None else listed
        onward = plan(puzzle, next(recording.walk(listed)).position)
        return Timeline(puzzle, plan(puzzle, puzzle.start), _extend(None, listed, onward, listed), recording=recording)

    @cached_property
    def listed(self) -> int:
        """How many moves of the recording still stand."""
        return self.legs()[0].first if self.recording else 0

    @staticmethod
    def of(puzzle: Puzzle, parked: int | None = None) -> Timeline:
        route = solution = plan(puzzle, puzzle.start)
        if parked:
            (whole,) = CLASSIC.tower(puzzle.sizes, *puzzle.ends, tuple(range(puzzle.pegs)))
            call = whole.made_of(CLASSIC.parking(whole, parked))
            route = Route(puzzle.start, (call,), solution.shortest and call.length == solution.length)
        return Timeline(puzzle, solution, _extend(None, 0, route, 0), parked=parked)

    @property
    def length(self) -> int:
        return self.last.zero + self.last.plan.length

    @property
    def pending(self) -> bool:
        """Whether some plan waits for a search; `settled` fills those in once it has finished."""
        return self._has_placeholder or (self.listed > 0 and needs_search(self.puzzle))

    @cached_property
    def _has_placeholder(self) -> bool:
        return any(leg.plan.pending for leg in self._backwards())

    def legs(self) -> list[Leg]:
        return list(self._backwards())[::-1]

    def hand_legs(self) -> list[Leg]:
        return [leg for leg in self.legs() if leg.by_hand]

    @property
    def is_attempt(self) -> bool:
        """Whether any move was made by hand or came from a list."""
        return self.listed > 0 or any(leg.by_hand for leg in self._backwards())

    def leg_at(self, number: int) -> Leg:
        if self.recording and number < self.listed:
            return _listed_leg(self.puzzle, self.recording, number, needs_search(self.puzzle))
        leg = self.last
        while leg.before and leg.first > number:
            leg = leg.far_before if leg.far_before and leg.far_before.first > number else leg.before
        return leg

    def walk(self, number: int = 0) -> Iterator[Step]:
        """Every step from `number` on, lazily."""
        if self.recording and number < self.listed:
            yield from islice(self.recording.walk(number), self.listed - number)
            number = self.listed
        while True:
            leg = self.leg_at(number)
            for step in leg.plan.walk(number - leg.zero):
                if leg.by_hand and leg.next_plan:
                    yield Step(number, step.position, leg.by_hand.move)
                else:
                    yield step._replace(number=number)
                if number == self.length:
                    return
                number += 1
                following = self.leg_at(number)
                if following.plan is not leg.plan or leg.next_plan:
                    break
                leg = following

    def step(self, number: int) -> Step:
        return next(self.walk(number))

    def arrival(self, number: int) -> Arrival:
        steps = self.walk(max(number - 1, 0))
        return Arrival(next(steps).move if number else None, next(steps), steps)

    def plan_from(self, number: int) -> Route:
        """The way to the goal from this step, whatever was in fact played next."""
        leg = self.leg_at(number)
        return leg.plan.remainder(number - leg.zero)

    def with_move(self, by_hand: HandMove) -> Timeline:
        """Keep everything before a legal move, record it, and plan the rest from where it leads."""
        number = by_hand.step
        leg, ahead = self.leg_at(number), self.plan_from(number)
        then = None if next(ahead.walk()).move == by_hand.move else replan(self.puzzle, ahead, by_hand.move)
        made = _extend(leg, number, leg.plan, leg.zero, by_hand, then)
        route, zero = (then, number + 1) if then else (leg.plan, leg.zero)
        return replace(self, last=_extend(made, number + 1, route, zero))

    def solved_from(self, number: int) -> Timeline:
        """Drop what was played after this step in favour of the plan."""
        leg = self.leg_at(number)
        return replace(self, last=_extend(leg, number, leg.plan, leg.zero))

    @cached_property
    def parting(self) -> int | None:
        """The last step that the attempt shares with the standard solution, if it ever leaves it."""
        return 0 if self.parked or self.recording else next((leg.first for leg in self.legs() if leg.next_plan), None)

    def landmarks(self, detail: int) -> Iterator[tuple[int, int]]:
        """The number and disc of the moves that stand out: all of a short timeline, the big ones of a long one."""
        stretch = -(-self.listed // (4 * detail)) or 1
        for first in range(0, self.listed, stretch):
            discs = self.recording.discs[first : min(first + stretch, self.listed)] if self.recording else [0]
            yield first + discs.index(max(discs)) + 1, max(discs)
        for first, part, stacks in self.parts(self.length, self.length // detail):
            if isinstance(part, Hop):
                yield first + 1, stacks[part.src][-1]

    def parts(self, stop: int, longest: int | None = None) -> Iterator[tuple[int, Part, Stacks]]:
        """The legs up to a step, in whole calls no longer than `longest`, each with its step and position."""
        legs = [leg for leg in self.legs() if leg.first < stop]
        for leg, end in zip(legs, [*(leg.first for leg in legs[1:]), stop], strict=False):
            yield from leg.parts(end, self.length if longest is None else longest)

    def with_hint(self, count: int = 1) -> Timeline:
        return replace(self, hints=self.hints + count)

    def settled(self) -> Timeline:
        timeline = Timeline.of(self.puzzle, self.parked)
        if self.recording:
            timeline = Timeline.recorded(self.puzzle, self.recording, self.listed)
        for leg in self.hand_legs():
            if leg.by_hand:
                timeline = timeline.with_move(leg.by_hand)
        return replace(timeline, hints=self.hints)

    def _backwards(self) -> Iterator[Leg]:
        leg: Leg | None = self.last
        while leg:
            yield leg
            leg = leg.before
