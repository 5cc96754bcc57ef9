"""The recursion at a step: the open calls and the part in hand.

With blocks on, calls `level` deep stay closed and cross in one stride. Level 0 opens everything.
"""

from collections.abc import Iterator
from typing import NamedTuple

from hanoi.core.history.legs import Leg
from hanoi.core.history.route import Call, Part, PlacedPart, Step
from hanoi.core.history.timeline import Timeline


class Task(NamedTuple):
    part: Part
    largest: int
    """The largest size that it moves."""
    first: int
    """The step at which it starts."""

    @property
    def end(self) -> int:
        return self.first + self.part.length

    @property
    def sizes(self) -> range:
        return range(self.largest - (self.part.sizes if isinstance(self.part, Call) else 1) + 1, self.largest + 1)

    def parts(self) -> list["Task"]:
        if not isinstance(self.part, Call):
            return []
        tasks, first = [], self.first
        for part in self.part.parts():
            tasks.append(Task(part, self.largest - _sizes_under(self.part, part), first))
            first += part.length
        return tasks


def _sizes_under(call: Call, part: Part) -> int:
    """How many of the call's sizes lie under the part. Only an inner call that keeps all the pegs has any under it."""
    return call.sizes - part.sizes if isinstance(part, Call) and len(part.pegs) == len(call.pegs) else 0


class Focus(NamedTuple):
    tasks: tuple[Task, ...]
    """The calls around the next move, outermost first, and then that move."""
    places: tuple[int, ...]
    """For each task, its index among the parts of its caller."""
    depth: int
    """How many of the calls are open."""

    @property
    def in_hand(self) -> Task:
        return self.tasks[self.depth]

    @property
    def caller(self) -> Task | None:
        return self.tasks[self.depth - 1] if self.depth else None

    @property
    def is_block(self) -> bool:
        return self.depth < len(self.tasks) - 1


def top_tasks(timeline: Timeline, leg: Leg) -> list[Task]:
    """The outermost parts of a leg's plan, or none if it was found by search and so has no calls."""
    if not any(isinstance(part, Call) for part in leg.plan.parts):
        return []
    tasks, first, stacks = [], leg.zero, leg.plan.stacks()
    for part in leg.plan.parts:
        tasks.append(Task(part, timeline.puzzle.rules.size(stacks[part.src][-part.discs]), first))
        part.carry(stacks)
        first += part.length
    return tasks


def _around(timeline: Timeline, step: Step) -> Focus | None:
    leg = timeline.leg_at(step.number)
    if step.move is None or leg.next_plan or not any(isinstance(part, Call) for part in leg.plan.parts):
        return None
    first, siblings = 0, leg.plan.parts
    if step.calls and isinstance(innermost := step.calls[-1].part, Call):
        first, siblings = step.calls[-1].first, innermost.parts()
    place = 0
    while leg.zero + first < step.number:
        first, place = first + siblings[place].length, place + 1
    frames = (*step.calls, PlacedPart(first, siblings, place))
    tasks = [Task(siblings[place], timeline.puzzle.rules.size(step.move.disc), step.number)]
    for frame in reversed(step.calls):
        call, inner = frame.part, tasks[-1]
        assert isinstance(call, Call)
        tasks.append(Task(call, inner.largest + _sizes_under(call, inner.part), leg.zero + frame.first))
    return Focus(tuple(tasks[::-1]), tuple(frame.place for frame in frames), len(step.calls))


def _closed_from(timeline: Timeline, found: Focus, level: int) -> Iterator[int]:
    """The depths at which a call could be shown as one closed block. A call that a move by hand breaks into can't."""
    plan = timeline.leg_at(found.tasks[-1].first).plan
    for depth in range(level - (len(plan.parts) > 1), found.depth) if level else ():
        task = found.tasks[depth]
        if task.part.length > 1 and timeline.leg_at(task.end).plan is plan:
            yield depth


def focus(timeline: Timeline, step: Step, level: int = 0, opened: int = 0) -> Focus | None:
    """The recursion before the next move, after stepping into `opened` blocks. None where no recursion runs."""
    if (found := _around(timeline, step)) is None:
        return None
    blocks = [depth for depth in _closed_from(timeline, found, level) if found.tasks[depth].first == step.number]
    return found._replace(depth=blocks[opened]) if opened < len(blocks) else found


def block_before(timeline: Timeline, number: int, level: int) -> Task | None:
    """The closed call that has just finished at this step, if there is one."""
    found = _around(timeline, timeline.step(number - 1)) if number and level else None
    landed = (found.tasks[depth] for depth in _closed_from(timeline, found, level)) if found else ()
    return next((task for task in landed if task.end == number), None)
