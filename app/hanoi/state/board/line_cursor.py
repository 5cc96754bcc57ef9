"""The fine part of a board's cursor: which listing runs, and how far it has got since the last move."""

from __future__ import annotations

from typing import TYPE_CHECKING

from hanoi.core.history.calls import Task
from hanoi.core.history.timeline import Timeline
from hanoi.core.recent import Recent
from hanoi.lazy import on_first_use
from hanoi.text.language import language, say

if TYPE_CHECKING:
    from hanoi.core.trace.trace import Moment, Trace

with on_first_use():
    from hanoi.core.teach import tracing
    from hanoi.core.trace import derived


class LineCursor:
    def __init__(self) -> None:
        self.by_line, self.lines = False, 0
        self.base, self.language = 0, "python"
        self._panel: str | None = None
        self._program: tuple[Timeline, Trace] | None = None
        # While a disc flies, the views ask about the steps on both sides of it.
        self._derived = Recent[object, "Trace | None"](2)
        self._moments = Recent[object, "Moment"](2)

    def show(self, panel: str | None) -> None:
        """Note which view of calls is open, if any. The task stack runs the loop, and the others the recursion."""
        if None not in (panel, self._panel) and (panel == "stack") != (self._panel == "stack"):
            self.lines = 0
        self._panel = panel

    def follow(self, timeline: Timeline, trace: Trace) -> None:
        self._program = timeline, trace

    def program(self, timeline: Timeline) -> Trace | None:
        """The trace of a program that was run, for as long as the timeline is its moves and no others."""
        if self._program is None:
            return None
        recorded, trace = self._program
        is_same = timeline.recording is recorded.recording and timeline.listed == timeline.last.first == recorded.listed
        return trace if is_same else None

    def trace(self, timeline: Timeline, number: int) -> Trace | None:
        if program := self.program(timeline):
            return program
        if self._panel is None:
            return None
        key = timeline, number, self._panel, self.base, self.language, language()
        return self._derived.get(key, lambda: self._derive(timeline, number))

    def _derive(self, timeline: Timeline, number: int) -> Trace | None:
        return tracing.trace_at(timeline, number, tracing.Style(self._panel == "stack", self.base, self.language), say)

    def index(self, trace: Trace, number: int, in_hand: Task | None) -> int:
        """The moment to show: by blocks, the line that starts the part in hand; by moves, the end at the last step."""
        if in_hand and isinstance(trace, derived.DerivedTrace) and number + 1 in trace.steps:
            return trace.index_before(number, in_hand.part.length)
        if not (self.by_line or self.lines) and trace.steps.start < number == trace.steps[-1]:
            return trace.length - 1
        return trace.index_of(number) + (self.lines and min(self.lines, trace.lines_after(number)))

    def moment(self, trace: Trace, index: int) -> Moment:
        return self._moments.get((trace, index), lambda: trace.moment(index))
