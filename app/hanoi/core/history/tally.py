"""How often each size has moved, counted by calls and not move by move."""

from collections import Counter
from heapq import heappop, heappush

from hanoi.core.history.calls import Task
from hanoi.core.history.route import Call
from hanoi.core.history.timeline import Timeline


def tally(timeline: Timeline, number: int) -> Counter[int]:
    """The moves of each size among the first `number`."""
    rules, moves = timeline.puzzle.rules, Counter[int]()
    # Calls of one length on the same discs move each disc equally often, so each kind is opened once, longest first.
    times: Counter[tuple[int, ...]] = Counter()
    queue: list[tuple[tuple[int, ...], Task]] = []
    # Along arrows, two trips may be equally long by chance.
    directed = rules.is_directed(timeline.puzzle.pegs)

    def add(task: Task, count: int) -> None:
        if not isinstance(task.part, Call):
            moves[task.largest] += count
            return
        trip = (task.part.src, task.part.dst) if directed else ()
        kind = -task.part.length, task.largest, task.part.sizes, *trip
        if kind not in times:
            heappush(queue, (kind, task))
        times[kind] += count

    if timeline.recording:
        import numpy

        listed = numpy.frombuffer(timeline.recording.discs, "H")[: min(number, timeline.listed)]
        for disc, count in enumerate(numpy.bincount(listed).tolist()):
            moves.update({rules.size(disc): count} if count else {})
    for first, part, stacks in timeline.parts(number):
        add(Task(part, rules.size(stacks[part.src][-part.discs]), first), 1)
    while queue:
        kind, task = heappop(queue)
        count = times.pop(kind)
        for inner in task.parts():
            add(inner, count)
    return moves
