"""The immutable timeline: what was played so far, then a plan to the goal. Every view is derived from it."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import groupby, islice
from typing import TYPE_CHECKING, NamedTuple

from hanoi.core.history.legs import HandMove, Leg, Played, extend
from hanoi.core.history.move_grade import LOOK_BACK, MoveGrade, of_following, of_leaving, shortcut
from hanoi.core.history.route import Hop, Part, Route, Stacks, Step
from hanoi.core.puzzle.position import Move
from hanoi.core.puzzle.puzzle import Puzzle
from hanoi.core.solve.parking import parked_route
from hanoi.core.solve.planner import bounded, is_exact, needs_search, plan, replan

if TYPE_CHECKING:
    from hanoi.core.history.recording import Recording


class Arrival(NamedTuple):
    """A step, the move that led to it, and the steps after it."""

    last_move: Move | None
    step: Step
    onward: Iterator[Step]


@lru_cache(maxsize=4)
def _listed_leg(puzzle: Puzzle, recording: Recording, number: int, floor: int, _searching: bool) -> Leg:
    """The leg of one move of a recording. It is made only on demand, since a million would be too slow to plan."""
    steps = islice(recording.walk(number), 2)
    before, after = (plan(puzzle, step.position).with_floor(floor - step.number) for step in steps)
    by_hand, is_measured = HandMove(number, recording.move(number)), before.shortest and after.shortest
    return extend(None, number, before, number, Played(by_hand, after, of_leaving(before, after), is_measured))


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
        solution = plan(puzzle, puzzle.start)
        onward = plan(puzzle, next(recording.walk(listed)).position).with_floor(solution.floor - listed)
        return Timeline(puzzle, solution, extend(None, listed, onward, listed), recording=recording)

    @cached_property
    def listed(self) -> int:
        """How many moves of the recording are still part of the timeline."""
        return self.legs()[0].first if self.recording else 0

    @staticmethod
    def of(puzzle: Puzzle, parked: int | None = None) -> Timeline:
        solution = plan(puzzle, puzzle.start)
        route = parked_route(puzzle, solution, parked) if parked else solution
        return Timeline(puzzle, solution, extend(None, 0, route, 0), parked=parked)

    @property
    def length(self) -> int:
        return self.last.zero + self.last.plan.length

    @property
    def reaches_goal(self) -> bool:
        """Whether it ends at the goal: not while the last plan is pending, after a dead end, or with no solution."""
        return self.last.plan.missing is None

    @cached_property
    def dead_end(self) -> int | None:
        """The last step from which the goal can be reached, if a move from there put it out of reach."""
        if not self.last.plan.impossible or self.solution.missing or self.pending:
            return None
        for leg in self._backwards():
            if leg.verdict is MoveGrade.DEAD_END:
                return leg.first
        return bisect_left(range(self.listed), True, key=lambda number: self.leg_at(number).plan.impossible) - 1

    def is_stuck(self, number: int) -> bool:
        """Whether no way leads to the goal from this step."""
        return self.last.plan.impossible and self.leg_at(number).plan.impossible

    def is_shortest_from(self, number: int) -> bool:
        """Whether the plan at this step is proved shortest. Quick enough to ask at every step."""
        leg = self.leg_at(number)
        return leg.plan.is_shortest_after(number - leg.zero)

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
            return _listed_leg(self.puzzle, self.recording, number, self.solution.floor, needs_search(self.puzzle))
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
        return bounded(self.puzzle, leg.plan.remainder(number - leg.zero))

    def with_move(self, by_hand: HandMove) -> Timeline:
        """Keep everything before a legal move, record it, and plan the rest from where it leads."""
        number = by_hand.step
        leg, played = self.leg_at(number), self._judged(by_hand)
        # A plan that parks a chosen number of discs may be longer than the best known, so keeping to it proves nothing.
        if played.verdict is MoveGrade.AS_GOOD_AS_KNOWN and not leg.zero and leg.plan.length > self.solution.length:
            played = played._replace(verdict=MoveGrade.UNJUDGED)
        made = extend(leg, number, leg.plan, leg.zero, played)
        route, zero = (played.next_plan, number + 1) if played.next_plan else (leg.plan, leg.zero)
        return replace(self, last=extend(made, number + 1, route, zero))

    def _judged(self, by_hand: HandMove) -> Played:
        number, move, ahead = by_hand.step, by_hand.move, self.plan_from(by_hand.step)
        if next(ahead.walk()).move == move:
            return Played(by_hand, None, of_following(ahead), ahead.shortest)
        then, found = replan(self.puzzle, ahead, move), None
        if not is_exact(self.puzzle):
            found = shortcut(self.puzzle.rules, ahead.start, move, self._moves_before(number))
        if found:
            then = then.with_floor(self.plan_from(number - found.back).floor - found.moves)
        return Played(by_hand, then, of_leaving(ahead, then, found is not None), ahead.shortest and then.shortest)

    def _moves_before(self, number: int) -> Iterator[Move]:
        """The recent moves that led to a step, latest first."""
        oldest = max(number - LOOK_BACK, 0)
        while number > max(oldest, self.listed):
            leg = self.leg_at(number - 1)
            first = max(leg.first, oldest)
            if leg.by_hand:
                yield leg.by_hand.move
            else:
                yield from reversed([step.move for step in islice(self.walk(first), number - first) if step.move])
            number = first
        if self.recording:
            yield from map(self.recording.move, reversed(range(oldest, number)))

    def solved_from(self, number: int) -> Timeline:
        """Drop what was played after this step in favour of the plan."""
        leg = self.leg_at(number)
        return replace(self, last=extend(leg, number, leg.plan, leg.zero))

    @cached_property
    def parting(self) -> int | None:
        """The last step that the attempt shares with the standard solution, if it ever leaves it."""
        if self.solution.impossible:
            return None
        return 0 if self.parked or self.recording else next((leg.first for leg in self.legs() if leg.next_plan), None)

    def landmarks(self, detail: int) -> Iterator[tuple[int, int]]:
        """The number and disc of the moves that stand out: all of a short timeline, the big ones of a long one."""
        stretch = -(-self.listed // (4 * detail)) or 1
        for first in range(0, self.listed, stretch):
            discs = self.recording.discs[first : min(first + stretch, self.listed)] if self.recording else [0]
            largest = max(discs)
            yield first + discs.index(largest) + 1, largest
        # A searched plan has no calls to pass over, so it is thinned like a list.
        stretch = self.length // (4 * detail) + 1
        for _, near in groupby(self._moves_between_calls(self.length // detail), lambda move: move[0] // stretch):
            yield max(near, key=lambda move: move[1])

    def _moves_between_calls(self, longest: int) -> Iterator[tuple[int, int]]:
        for leg, end in self._spans(self.length):
            if leg.by_hand:
                yield leg.first + 1, leg.by_hand.move.disc
            else:
                parts = leg.parts(end, longest)
                yield from ((first + 1, stacks[part.src][-1]) for first, part, stacks in parts if isinstance(part, Hop))

    def _spans(self, stop: int) -> Iterator[tuple[Leg, int]]:
        """The legs up to a step, each with the step at which it ends."""
        legs = [leg for leg in self.legs() if leg.first < stop]
        return zip(legs, [*(leg.first for leg in legs[1:]), stop], strict=False)

    def parts(self, stop: int, longest: int | None = None) -> Iterator[tuple[int, Part, Stacks]]:
        """Yield the parts before step `stop`, each with its step and position. Calls up to `longest` stay whole."""
        for leg, end in self._spans(stop):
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
