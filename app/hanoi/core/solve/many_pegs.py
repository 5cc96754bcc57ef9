"""A good way from any position to a tower on four or more pegs, for puzzles too large to search.

Frame–Stewart, generalised: gather the smallest discs on a peg that the rest don't need, gather the rest without that
peg, then bring the small tower over. Choices are compared until an allowance of work is spent; after that each
remaining task takes its most promising choice unexamined, so the answer comes quickly at any size.
"""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Generator
from typing import NamedTuple

from hanoi.core.history.route import Part, Recursion
from hanoi.core.puzzle.position import Position, places
from hanoi.core.solve.frame_stewart import best_parking, fewest_moves, proved_floor

_ALLOWANCE = 2000
_FREE = -1
"""Stands for any peg that holds none of a task's discs: all such pegs are alike."""


class _Task(NamedTuple):
    """Gather the discs `low` up to but excluding `high` (from 0) on `target`, with `pegs` pegs to work on."""

    low: int
    high: int
    target: int
    pegs: int


class _Choice(NamedTuple):
    moves: int
    split: int
    aside: int


class _Gatherer:
    def __init__(self, position: Position) -> None:
        self.place = places(position)
        self._discs_on = [[disc - 1 for disc in reversed(stack)] for stack in position]
        self._allowance = _ALLOWANCE
        self._best: dict[_Task, _Choice] = {}

    def largest_on(self, peg: int, low: int, high: int) -> int | None:
        discs = self._discs_on[peg]
        below = bisect_left(discs, high)
        return discs[below - 1] if below and discs[below - 1] >= low else None

    def task(self, low: int, high: int, target: int, pegs: int) -> _Task:
        """The simplest equivalent task: the largest discs are left alone if they are home already."""
        while high > low and self.place[high - 1] == target:
            high -= 1
        occupied = target != _FREE and self.largest_on(target, low, high) is not None
        return _Task(low, high, target if occupied else _FREE, pegs)

    def is_tower(self, task: _Task) -> bool:
        if task.low == task.high:
            return True
        discs = self._discs_on[self.place[task.low]]
        return bisect_left(discs, task.high) - bisect_left(discs, task.low) == task.high - task.low

    def best(self, task: _Task) -> _Choice:
        # Tasks nest as deep as there are discs, so the recursion is run by hand.
        running = [] if task in self._best else [self._choose(task)]
        while running:
            needed = next(running[-1], None)
            if needed is None:
                running.pop()
            elif needed not in self._best:
                running.append(self._choose(needed))
        return self._best[task]

    def _choose(self, task: _Task) -> Generator[_Task]:
        """Record the best choice for a task, yielding each smaller task whose cost it needs first."""
        low, high, target, pegs = task
        if self.is_tower(task):
            self._best[task] = _Choice(fewest_moves(high - low, pegs), low, _FREE)
            return
        choices = []
        for split, aside in self._options(task):
            small, rest = self.task(low, split, aside, pegs), self.task(split, high, target, pegs - 1)
            yield small
            yield rest
            moves = self._best[small].moves + self._best[rest].moves + fewest_moves(split - low, pegs)
            choices.append(_Choice(moves, split, aside))
            self._allowance -= 1
            if self._allowance <= 0:
                break
        self._best[task] = min(choices)

    def _options(self, task: _Task) -> list[tuple[int, int]]:
        """Where to split the discs and where to set the smaller ones aside, most promising first."""
        low, high, target, pegs = task
        tops = ((peg, self.largest_on(peg, low, high)) for peg in range(len(self._discs_on)) if peg != target)
        lowest_split = {peg: top + 1 for peg, top in tops if top is not None}
        if len(lowest_split) + 1 < pegs:
            lowest_split[_FREE] = low + 1
        usual = low + best_parking(high - low, pegs)
        splits = {usual} if pegs == 3 else {usual - 1, usual, usual + 1}
        options = {
            (split, aside)
            for aside, lowest in lowest_split.items()
            for split in (*splits, max(lowest, high - 1 if pegs == 3 else lowest))
            if lowest <= split < high
        }
        return sorted(options, key=lambda option: (abs(option[0] - usual), -lowest_split[option[1]], option))


def gather(rules: Recursion, position: Position, goal: Position) -> tuple[Part, ...]:
    gatherer = _Gatherer(position)
    parts: list[Part] = []
    todo: list[list[Part] | tuple[int, int, int, tuple[int, ...]]]
    todo = [(0, len(gatherer.place), places(goal)[0], tuple(range(len(position))))]
    while todo:
        job = todo.pop()
        if isinstance(job, list):
            parts += job
            continue
        low, high, target, pegs = job
        task = gatherer.task(low, high, target, len(pegs))
        high = task.high
        if gatherer.is_tower(task):
            parts += rules.tower(high - low, gatherer.place[low], target, pegs)
            continue
        _, split, aside = gatherer.best(task)
        if aside == _FREE:
            aside = next(peg for peg in pegs if peg != target and gatherer.largest_on(peg, low, high) is None)
        todo += [
            list(rules.tower(split - low, aside, target, pegs)),
            (split, high, target, tuple(peg for peg in pegs if peg != aside)),
            (low, split, aside, pegs),
        ]
    return tuple(parts)


def at_least(position: Position, goal: Position) -> int:
    """A lower bound: each stack needs its moves as a lone tower, and a disc on the goal peg too early needs two."""
    home = places(goal)[0]
    too_early = sum(disc != wanted for disc, wanted in zip(position[home], goal[home], strict=False))
    others = (stack for peg, stack in enumerate(position) if peg != home)
    return 2 * too_early + sum(proved_floor(len(stack), len(position)) for stack in others)
