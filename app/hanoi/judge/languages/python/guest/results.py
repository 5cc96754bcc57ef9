"""Follows moves through returned lists, to the call that first made each."""

from array import array
from typing import NamedTuple

from hanoi.judge.languages.python.guest.values import as_lines
from hanoi.judge.sandbox.record import Stream

_MOST_COPIED = 4_000_000
"""A list that every call hands on would be copied for ever."""


class Result(NamedTuple):
    function: object
    called: int
    returned: int
    items: list[object]
    events: list[int] | None
    """None if a smaller call's items are not among them."""


def _find(part: list[object], items: list[object], start: int) -> int | None:
    """Equal moves are common, so the very same object counts first."""
    places = range(start, min(start + 8, len(items) - len(part) + 1))
    matches = [place for place in places if items[place : place + len(part)] == part]
    return next((place for place in matches if items[place] is part[0]), matches[-1] if matches else None)


class Results:
    def __init__(self) -> None:
        self._copied = 0
        self._longest: Result | None = None

    def of(self, function: object, called: int, returned: int, value: object, inner: list[Result]) -> Result | None:
        if self._copied > _MOST_COPIED or not isinstance(value, (list, tuple, str)):
            return None
        items: list[object] = list(value.splitlines() if isinstance(value, str) else value)
        self._copied += len(items)
        result = Result(function, called, returned, items, self._events(function, called, returned, items, inner))
        is_recursive = any(each.function is function for each in inner)
        if self._longest is None or (len(items), is_recursive) > (len(self._longest.items), False):
            self._longest = result
        return result

    @staticmethod
    def _events(
        function: object, called: int, returned: int, items: list[object], inner: list[Result]
    ) -> list[int] | None:
        events: list[int] = []
        previous = called
        for number, each in enumerate(inner):
            # A call that returned nothing stands after the move, unless it is the first.
            empty_at = len(items) if number and not any(later.items for later in inner[number:]) else len(events)
            place = _find(each.items, items, len(events)) if each.items else empty_at
            if place is None and each.function is not function:
                continue
            if place is None or each.events is None:
                return None
            events += [max(previous, each.called - 2)] * (place - len(events))
            events += each.events
            previous = each.returned
        return events + [returned - 1] * (len(items) - len(events))

    def streams(self) -> list[Stream]:
        if not (self._longest and self._longest.items) or self._copied > _MOST_COPIED:
            return []
        return [Stream("returned", as_lines(self._longest.items), array("i", self._longest.events or ()))]
