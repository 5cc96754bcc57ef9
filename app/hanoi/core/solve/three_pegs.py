"""Plans on three pegs. Whenever a disc hops, everything smaller must stand as a tower on the third peg."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from hanoi.core.history.route import Hop, Part, Recursion
from hanoi.core.puzzle.position import Position, places, third

Errand = Callable[[int, int], Sequence[Hop]]
"""Gives the hops of one size, from the size and a peg: those to reach the peg in `gather`, or leave it in `scatter`."""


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


def paths(rules: Recursion, src: int, dst: int) -> list[list[Hop]]:
    """The paths that take a disc from `src` to `dst` without visiting a peg twice, the usual one first."""
    if src == dst:
        return [[]]
    usual, roundabout = rules.hops(src, dst), rules.hops(src, third(src, dst)) + rules.hops(third(src, dst), dst)
    return [usual, roundabout] if len(roundabout) == 2 and roundabout != usual else [usual]


def _cheapest(rules: Recursion, pegs: list[int], gathering: bool) -> Errand:
    """The best path of each disc between its peg in `pegs` and a tower on any peg, found from the smallest up."""
    chosen: dict[tuple[int, int], list[Hop]] = {}
    costs = [0, 0, 0]

    def cost(smaller: int, hops: list[Hop], tower: int) -> int:
        if not hops:
            return costs[tower]
        if gathering:
            aside = hops[0].bystander
            parts = weave(rules, smaller, aside, hops, tower)
        else:
            aside = hops[-1].bystander
            parts = weave(rules, smaller, tower, hops, aside)
        return costs[aside] + sum(part.length for part in parts)

    for smaller, peg in enumerate(pegs):
        with_this_disc = []
        for tower in range(3):
            options = paths(rules, peg, tower) if gathering else paths(rules, tower, peg)
            prices = [cost(smaller, hops, tower) for hops in options]
            chosen[smaller + 1, tower] = options[prices.index(min(prices))]
            with_this_disc.append(min(prices))
        costs = with_this_disc
    return lambda disc, tower: chosen[disc, tower]


def between(
    rules: Recursion, position: Position, goal: Position, any_disc_may_go_round: bool = False
) -> tuple[Part, ...]:
    """The shortest way between two positions with one disc of each size.

    Moving the largest disc twice can spare the smaller ones a longer trip. Where some trips cost more than others,
    that can pay for any disc.
    """
    here, there = places(position), places(goal)
    largest = next((disc for disc in range(len(here), 0, -1) if here[disc - 1] != there[disc - 1]), 0)
    if not largest:
        return ()
    ways = {(src, dst): paths(rules, src, dst) for src in range(3) for dst in range(3)}
    errands: tuple[Errand, Errand] = (
        lambda disc, peg: ways[here[disc - 1], peg][0],
        lambda disc, peg: ways[peg, there[disc - 1]][0],
    )
    if any_disc_may_go_round:
        errands = _cheapest(rules, here, gathering=True), _cheapest(rules, there, gathering=False)

    def by(hops: list[Hop]) -> tuple[Part, ...]:
        first, last = hops[0].bystander, hops[-1].bystander
        return (
            *gather(rules, largest - 1, first, errands[0]),
            *weave(rules, largest - 1, first, hops, last),
            *scatter(rules, largest - 1, last, errands[1]),
        )

    plans = map(by, ways[here[largest - 1], there[largest - 1]])
    return min(plans, key=lambda parts: sum(part.length for part in parts))


def moves_to_tower(pegs: Sequence[int], target: int) -> int:
    """The fewest classic moves that gather a tower on `target`, given the peg of each disc, smallest first."""
    moves = 0
    for smaller in reversed(range(len(pegs))):
        if pegs[smaller] != target:
            moves, target = moves + (1 << smaller), third(pegs[smaller], target)
    return moves
