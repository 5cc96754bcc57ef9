"""Plans on three pegs. Whenever a disc hops, everything smaller must stand as a tower on the third peg."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from hanoi.core.history.route import Hop, Part, Recursion
from hanoi.core.puzzle.position import Position, places, third

Errand = Callable[[int, int], Sequence[Hop]]
"""The hops of one size, given the size and a peg: to reach that peg in `gather`, to leave it in `scatter`."""


def weave(rules: Recursion, smaller: int, at: int, hops: Sequence[Hop], end: int) -> tuple[Part, ...]:
    """Make the hops, keeping the tower of `smaller` sizes clear of them. It starts on `at` and finishes on `end`."""
    parts: tuple[Part, ...] = ()
    for hop in hops:
        aside = hop.bystander
        parts += (*rules.tower(smaller, at, aside), hop)
        at = aside
    return parts + rules.tower(smaller, at, end)


def gather(rules: Recursion, sizes: int, target: int, errand: Errand) -> list[Part]:
    """Bring the smallest `sizes` sizes from wherever they are into a tower on `target`."""
    stages = []
    for size in range(sizes, 0, -1):
        if hops := errand(size, target):
            stages.append(weave(rules, size - 1, hops[0].bystander, hops, target))
            target = hops[0].bystander
    return [part for stage in reversed(stages) for part in stage]


def scatter(rules: Recursion, sizes: int, at: int, errand: Errand) -> list[Part]:
    """Deal a tower on `at` out to its places. Not `gather` reversed, since cyclic moves have no reverse."""
    parts: list[Part] = []
    for size in range(sizes, 0, -1):
        if hops := errand(size, at):
            parts += weave(rules, size - 1, at, hops, hops[-1].bystander)
            at = hops[-1].bystander
    return parts


def between(rules: Recursion, position: Position, goal: Position) -> tuple[Part, ...]:
    """The shortest way between two positions with one disc of each size."""
    here, there = places(position), places(goal)
    largest = next((disc for disc in range(len(here), 0, -1) if here[disc - 1] != there[disc - 1]), 0)
    if not largest:
        return ()
    ways = {(src, dst): rules.hops(src, dst) if src != dst else [] for src in range(3) for dst in range(3)}

    def by(hops: list[Hop]) -> tuple[Part, ...]:
        first, last = hops[0].bystander, hops[-1].bystander
        return (
            *gather(rules, largest - 1, first, lambda disc, peg: ways[here[disc - 1], peg]),
            *weave(rules, largest - 1, first, hops, last),
            *scatter(rules, largest - 1, last, lambda disc, peg: ways[peg, there[disc - 1]]),
        )

    src, dst = here[largest - 1], there[largest - 1]
    plans = [by(ways[src, dst])]
    # Moving the largest disc twice can spare the smaller ones a longer trip.
    roundabout = ways[src, third(src, dst)] + ways[third(src, dst), dst]
    if len(roundabout) == 2 and roundabout != ways[src, dst]:
        plans.append(by(roundabout))
    return min(plans, key=lambda parts: sum(part.length for part in parts))
