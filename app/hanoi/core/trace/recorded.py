"""The trace of a program that was really run, from its list of events."""

from array import array
from bisect import bisect_right
from collections.abc import Callable, Sequence
from typing import NamedTuple

from hanoi.core.puzzle.position import Move
from hanoi.core.trace.trace import Fault, Frame, Leaf, Moment, MomentKind, Node, Tower, Trace, Values

_OUTSIDE = -1


class Event(NamedTuple):
    """One call, line, move or return of a run. Equal events may be one object, which keeps a long run small."""

    kind: MomentKind
    line: int
    name: str = ""
    """The function of a call, or the result of a return."""
    values: Values | None = None
    """A call's arguments. On a later event, the frame's variables if they have changed."""
    move: Move | None = None


class RecordedTrace(Trace):
    def __init__(
        self,
        source: str,
        events: Sequence[Event],
        tower_of: Callable[[str, Values], Tower | None] = lambda _name, _arguments: None,
        fault: Fault | None = None,
        as_at: Callable[[Values, int], Values] = lambda values, _moment: values,
    ) -> None:
        """Events may stop while calls are open, as after a crash. Lines and moves may lie outside any call.

        `as_at` brings variables up to date, since a later call may change a list that an earlier one holds.
        """
        self.source, self.fault = tuple(source.expandtabs(4).removesuffix("\n").split("\n")), fault
        self._events, self._tower_of, self._as_at = events, tower_of, as_at
        # For each event, the call that it belongs to and the event that last gave that call's variables.
        self._owners, self._valued = array("i"), array("i")
        self._calls, self._moves, self._records = array("i"), array("i"), array("i")
        self._waiting: dict[int, int] = {}
        """For each call, its caller's last event before it."""
        self._returns: dict[int, int] = {}
        self._parts: dict[int, list[Node | Leaf]] = {}
        has_ended = self._index_events()
        self.length, self.steps = len(events) + has_ended, range(len(self._moves) + 1)

    def _index_events(self) -> bool:
        """Index the events by call and by move, and return whether every call returned."""
        callers: list[tuple[int, int, int]] = []
        owner = valued = latest = _OUTSIDE
        # Looking up an enum member costs as much as the rest of one pass of the loop.
        call, move, back = MomentKind.CALL, MomentKind.MOVE, MomentKind.RETURN
        for index, (kind, _, _, values, _) in enumerate(self._events):
            if kind is call:
                callers.append((owner, valued, latest))
                self._calls.append(index)
                self._waiting[index] = latest
                owner = valued = index
                if len(callers) > len(self._records):
                    self._records.append(index)
            elif values is not None:
                valued = index
            latest = index
            self._owners.append(owner)
            self._valued.append(valued)
            if kind is move:
                self._moves.append(index)
            elif kind is back and callers:
                self._returns[owner] = index
                owner, valued, latest = callers.pop()
        return not callers

    def _node(self, first: int) -> Node:
        name, arguments = self._events[first].name, self._events[first].values or ()
        last, tower = self._returns.get(first, self.length), self._tower_of(name, arguments)
        return Node(name, self._as_at(arguments, first), first, last, tower)

    def moment(self, index: int) -> Moment:
        step, made, deepest = (bisect_right(found, index) for found in (self._moves, self._calls, self._records))
        if index == len(self._events):
            return Moment(index, step, MomentKind.END, 0, (), made, deepest)
        frames, at = [], index
        while at != _OUTSIDE and (owner := self._owners[at]) != _OUTSIDE:
            values = self._as_at(self._events[self._valued[at]].values or (), index)
            frames.append(Frame(self._node(owner), self._events[at].line, values))
            at = self._waiting[owner]
        kind, line, name, _, _ = self._events[index]
        return Moment(
            index, step, kind, line, tuple(frames[::-1]), made, deepest, name if kind is MomentKind.RETURN else ""
        )

    def index_of(self, step: int) -> int:
        return self._moves[step - 1] if step else 0

    def parts(self, node: Node | None) -> Sequence[Node | Leaf]:
        first, last = (node.first, node.last) if node else (_OUTSIDE, len(self._events))
        if first not in self._parts:
            parts, index = self._parts.setdefault(first, []), first + 1
            while index < last:
                event = self._events[index]
                if event.kind is MomentKind.CALL:
                    parts.append(self._node(index))
                    index = parts[-1].last
                elif event.move:
                    parts.append(Leaf(event.move, index))
                index += 1
        return self._parts[first]
