"""Where a video comes to rest: after each move, each line of code, or each block."""

from collections.abc import Callable
from typing import NamedTuple

from hanoi.core.history.calls import focus
from hanoi.core.phrase import Problem
from hanoi.core.teach.lesson import BoardSnapshot
from hanoi.core.teach.tracing import Style, trace_at

_MOST_BLOCKS = 1023


class Stop(NamedTuple):
    step: int
    lines: int = 0
    """How many moments of the trace have passed since the step's move."""


class Strides(NamedTuple):
    length: int
    stop: Callable[[int], Stop]
    """After so many strides."""


def _lines(board: BoardSnapshot, first: int, last: int) -> Strides:
    timeline = board.timeline
    trace = trace_at(timeline, first, Style(board.panel == "stack", board.base))
    if trace is None:
        raise Problem("These rules have no recursion to show: their moves are found by a search.")
    if last not in trace.steps or timeline.leg_at(first).plan is not timeline.leg_at(last).plan:
        raise Problem("The code does not make these moves. Step by move, or choose the standard solution")
    start = trace.index_of(first)
    end = trace.length - 1 if last == trace.steps[-1] else trace.index_of(last)

    def stop(done: int) -> Stop:
        step = trace.moment(start + done).step
        return Stop(step, start + done - trace.index_of(step))

    return Strides(end - start, stop)


def _blocks(board: BoardSnapshot, first: int, last: int) -> Strides:
    """A block is not cut short, so the last may end after the range."""
    timeline, stops = board.timeline, [Stop(first)]
    while (step := stops[-1].step) < last:
        if len(stops) > _MOST_BLOCKS:
            raise Problem("That is more than {most:,} blocks. Choose a shorter range", most=_MOST_BLOCKS)
        found = focus(timeline, timeline.step(step), board.blocks)
        stops.append(Stop(found.in_hand.end if found else step + 1))
    return Strides(len(stops) - 1, stops.__getitem__)


def strides_of(board: BoardSnapshot, stride: str, first: int, last: int) -> Strides:
    if stride == "line":
        return _lines(board, first, last)
    if stride == "block":
        return _blocks(board, first, last)
    return Strides(last - first, lambda done: Stop(first + done))
