"""What an attempt amounts to: its totals, and where moves were lost."""

from typing import NamedTuple

from hanoi.core.timeline import Timeline, Verdict


class Slip(NamedTuple):
    """The move made after `step` moves, `remaining` from the goal, that lengthened the attempt by `waste`."""

    step: int
    remaining: int
    waste: int


class Review(NamedTuple):
    moves: int
    minimum: int
    minimum_is_exact: bool
    own: int
    """Moves by hand that no hint had shown."""
    hints: int
    slips: tuple[Slip, ...] | None
    """None where distances are not exact, so that no single move can be blamed."""

    def distances(self) -> list[tuple[int, int]]:
        """The corners of the plot of distance to the goal against moves made."""
        corners = [(0, self.minimum)]
        for step, remaining, waste in self.slips or ():
            corners += [(step, remaining), (step + 1, remaining - 1 + waste)]
        return [*corners, (self.moves, 0)]


def review(timeline: Timeline) -> Review:
    legs = timeline.hand_legs()
    exact = all(leg.verdict in (Verdict.BEST, Verdict.WASTEFUL) for leg in legs)
    slips = tuple(Slip(leg.first, leg.remaining, leg.waste) for leg in legs if leg.waste) if exact else None
    own = sum(1 for leg in legs if leg.by_hand and not leg.by_hand.hinted)
    return Review(timeline.length, timeline.solution.length, timeline.solution.shortest, own, timeline.hints, slips)


def prediction_score(timeline: Timeline, step: int) -> tuple[int, int]:
    """How many predictions among the first `step` moves were right, and how many were judged."""
    verdicts = [
        leg.verdict for leg in timeline.hand_legs() if leg.first < step and leg.by_hand and leg.by_hand.predicted
    ]
    right = verdicts.count(Verdict.BEST) + verdicts.count(Verdict.AS_GOOD_AS_KNOWN)
    return right, len(verdicts) - verdicts.count(Verdict.PENDING)
