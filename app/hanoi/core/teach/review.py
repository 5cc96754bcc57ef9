"""What an attempt amounts to: its totals, and where moves were lost."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from hanoi.core.history.timeline import Timeline
from hanoi.core.solve.planner import is_exact, plan

MOST_LISTED_SLIPS = 200


class Slip(NamedTuple):
    """The move made after `step` moves, `remaining` from the goal, that lengthened the attempt by `waste`."""

    step: int
    remaining: int
    waste: int

    @property
    def corner(self) -> tuple[int, int]:
        """The step that it led to, and the distance from there."""
        return self.step + 1, self.remaining - 1 + self.waste


class Review(NamedTuple):
    moves: int
    minimum: int | None
    """The fewest moves known, or None if the puzzle has no solution."""
    minimum_is_exact: bool
    own: int
    """Moves by hand that no hint had shown."""
    hints: int
    slips: tuple[Slip, ...] | None
    """The moves that lengthened the attempt. None where distances are not exact, so no single move can be blamed."""

    samples: tuple[tuple[int, int], ...] = ()
    """Sampled steps with their distances to the goal, for a list that has too many slips to find them all."""
    solved: bool = True
    dead_end: tuple[int, int] | None = None
    """The last step from which the goal could be reached, and its distance, if the attempt then lost its way."""

    def distances(self) -> list[tuple[int, int]]:
        """The corners of the plot of distance to the goal against moves made, for as long as there is a distance."""
        if self.minimum is None:
            return []
        corners = [(0, self.minimum)]
        for slip in self.slips or ():
            corners += [(slip.step, slip.remaining), slip.corner]
        return sorted([*corners, *self.samples, self.dead_end or (self.moves, 0)])


def _distance(timeline: Timeline, step: int) -> int:
    return plan(timeline.puzzle, timeline.step(step).position).length


def _listed_with_a_way(timeline: Timeline) -> int:
    """How many of the listed moves leave the goal in reach."""
    if timeline.solution.impossible:
        return 0
    return timeline.listed if timeline.dead_end is None else min(timeline.listed, timeline.dead_end)


def listed_slips(timeline: Timeline) -> Iterator[Slip]:
    """The slips among the listed moves, in order. Waste only adds up, so halving finds them without a full replay."""
    listed = _listed_with_a_way(timeline)
    spans = [(0, timeline.solution.length, listed, _distance(timeline, listed))]
    while spans:
        first, before, end, after = spans.pop()
        waste = end - first + after - before
        if waste and end == first + 1:
            yield Slip(first, before, waste)
        elif waste:
            middle = (first + end) // 2
            between = _distance(timeline, middle)
            spans += [(middle, between, end, after), (first, before, middle, between)]


def review(timeline: Timeline) -> Review:
    legs, solution, listed = timeline.legs(), timeline.solution, timeline.listed
    own = listed + sum(1 for leg in legs if leg.by_hand and not leg.by_hand.hinted)
    if solution.impossible:
        return Review(timeline.length, None, True, own, timeline.hints, None, solved=False)
    totals = Review(timeline.length, solution.length, solution.shortest, own, timeline.hints, None)
    if timeline.reaches_goal and solution.shortest and timeline.length == solution.length:
        return totals._replace(slips=())
    totals = totals._replace(solved=timeline.reaches_goal)
    if (lost := timeline.dead_end) is not None:
        totals = totals._replace(dead_end=(lost, timeline.plan_from(lost).length))
        legs = [leg for leg in legs if leg.first < lost]
    if (listed and not is_exact(timeline.puzzle)) or not all(leg.is_measured for leg in legs):
        return totals
    listed = _listed_with_a_way(timeline)
    most = MOST_LISTED_SLIPS if timeline.puzzle.discs <= 64 else MOST_LISTED_SLIPS // 20
    slips = list(islice(listed_slips(timeline), most)) if listed else []
    sampled = [*range(0, listed, listed // most + 1), listed] if len(slips) == most else []
    slips += [Slip(leg.first, leg.remaining, leg.waste) for leg in legs if leg.waste]
    return totals._replace(slips=tuple(slips), samples=tuple((step, _distance(timeline, step)) for step in sampled))


def prediction_score(timeline: Timeline, step: int) -> tuple[int, int]:
    """How many predictions among the first `step` moves were right, and how many were judged."""
    verdicts = [
        leg.verdict for leg in timeline.hand_legs() if leg.first < step and leg.by_hand and leg.by_hand.predicted
    ]
    right = sum(verdict.is_right for verdict in verdicts)
    return right, right + sum(verdict.is_wrong for verdict in verdicts)
