"""The stretches that a timeline is made of, as a list that timelines share."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from hanoi.core.history.move_grade import MoveGrade, of_following
from hanoi.core.history.route import Call, Hop, Part, Route, Stacks
from hanoi.core.puzzle.position import Move


class HandMove(NamedTuple):
    """A move made by hand when `step` moves had been made."""

    step: int
    move: Move
    hinted: bool = False
    predicted: bool = False


class Played(NamedTuple):
    """A move by hand and what came of it. The fields are those of `Leg`, which explains them."""

    by_hand: HandMove | None
    next_plan: Route | None
    verdict: MoveGrade
    is_measured: bool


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
    verdict: MoveGrade
    is_measured: bool
    """Whether the distances before and after its first move are exact, and so `remaining` and `waste` too."""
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
            return bool(self.by_hand) or call.length <= min(longest, end - self.zero - first)

        stacks = self.plan.stacks()
        for frame, _ in self.plan.unfold(stacks, self.first - self.zero, fits):
            if self.by_hand or self.zero + frame.first >= end:
                break
            yield self.zero + frame.first, frame.part, stacks
        if self.by_hand:
            yield self.first, Hop(self.by_hand.move.src, self.by_hand.move.dst), stacks

    @property
    def waste(self) -> int:
        """How many moves longer this leg's move made the timeline. It is 0 at a dead end, where there is no number."""
        if self.next_plan is None or self.next_plan.missing or self.plan.missing:
            return 0
        return 1 + self.next_plan.length - self.remaining


def extend(before: Leg | None, first: int, route: Route, zero: int, played: Played | None = None) -> Leg:
    if before and before.first == first:
        before = before.before
    far = before
    if before and (near := before.far_before) and (further := near.far_before):
        far = further if before.depth - near.depth == near.depth - further.depth else before
    played = played or Played(None, None, of_following(route), route.shortest)
    return Leg(first, route, zero, *played, before, far, before.depth + 1 if before else 0)
