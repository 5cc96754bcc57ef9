"""Watches a program's lists, for discs that go from one to another and for moves that are collected in one."""

from array import array
from collections.abc import Callable, Iterator, Mapping
from string import ascii_uppercase
from typing import Any

from hanoi.judge.languages.python.guest.values import LISTS, as_lines, attributes, literal
from hanoi.judge.sandbox.record import ListTower, Stream

_MOST_WATCHED = 24
_TALLEST = 64
_MOST_BRANCHES = 24
_DEEPEST = 3
_MOST_PEGS = 20
_MOST_CONTENTS = 5000
_NEAR_EVENTS = 4
"""A disc may be appended just before it is popped, as in `b.append(a[-1])` and then `a.pop()`."""


def _inside(value: Any) -> Iterator[tuple[object, object]]:
    if type(value) is dict:
        yield from list(value.items()) if len(value) <= _MOST_BRANCHES else ()
    elif type(value) in (list, tuple):
        yield from enumerate(value[:_MOST_BRANCHES])
    else:
        yield from list(attributes(value).items())


class Lists:
    def __init__(self, write: Callable[[Any], str] = literal) -> None:
        """`write` gives a list as the program's language writes it."""
        self._write = write
        self.contents: list[tuple[int, int, str]] = []
        self.watched: list[Any] = []
        self.lengths: list[int] = []
        self._places: dict[int, int] = {}
        self._labels: list[str] = []
        self._copies: list[list[object]] = []
        self.changed: set[int] = set()
        self._untold: set[int] = set()
        """The lists whose later contents are not noted."""
        self._lifted: dict[int, tuple[int, object]] = {}
        self._placed: tuple[object, int, int] | None = None
        self._collected: dict[int, array[int]] = {}
        """For each list that has only grown by one at a time, the event of each item."""
        self._first: tuple[int, list[object]] | None = None
        """The list that first gave up a disc, with its discs from the top down."""
        self._before: dict[int, list[object]] = {}
        self._moves: list[tuple[int, int, int]] = []
        self._events = array("i")

    @property
    def has_moves(self) -> bool:
        return bool(self._moves)

    @property
    def filled(self) -> list[str]:
        return [label for label, each in zip(self._labels, self.watched, strict=False) if each]

    def discover(self, variables: Mapping[str, object]) -> None:
        for name, value in list(variables.items()):
            if not str(name).startswith("__"):
                self._visit(str(name), value, _DEEPEST)

    def _visit(self, label: str, value: Any, depth: int) -> None:
        is_new = isinstance(value, LISTS) and id(value) not in self._places and len(self.watched) < _MOST_WATCHED
        if is_new and len(value) <= _TALLEST:
            self._places[id(value)] = len(self.watched)
            if not value:
                self._collected[len(self.watched)] = array("i")
            self.watched.append(value)
            self.lengths.append(len(value))
            self._labels.append(label)
            self._copies.append(list(value))
        for key, inner in _inside(value) if depth else ():
            self._visit(str(key) if type(key) in (str, int) else "", inner, depth - 1)

    def place_of(self, value: object) -> int | None:
        """Of the list itself, or of the one list that a peg's object or tuple holds."""
        if id(value) in self._places:
            return self._places[id(value)]
        held = value[:_DEEPEST] if type(value) is tuple else attributes(value).values()
        places = [self._places[id(each)] for each in held if id(each) in self._places]
        return places[0] if len(places) == 1 else None

    def compare(self, lengths: list[int], event: int) -> None:
        """Some list has another length since this event."""
        old, self.lengths = self.lengths, lengths
        growth = sorted((new - old[place], place) for place, new in enumerate(lengths) if new != old[place])
        for grown, place in growth:
            self._note_contents(place, event)
            self.changed.add(place)
            if grown != 1:
                self._collected.pop(place, None)
            elif place in self._collected:
                self._collected[place].append(event)
            if max(old[place], lengths[place]) > _TALLEST:
                continue
            before, after = self._copies[place], list(self.watched[place])
            self._copies[place] = after
            longer, shorter = (after, before) if grown > 0 else (before, after)
            if len(longer) - len(shorter) == 1:
                at_front = bool(shorter) and shorter[0] is not longer[0]
                item = longer[0 if at_front else -1]
                if grown > 0:
                    self._put(item, place, event)
                elif not isinstance(item, (tuple, list, dict)):
                    if self._first is None:
                        self._before[place] = before if at_front else before[::-1]
                    self._take(item, place, event)

    def _note_contents(self, place: int, event: int) -> None:
        if place not in self.changed:
            self.contents.append((-1, place, self._write(self._copies[place])))
        if len(self.contents) < _MOST_CONTENTS:
            self.contents.append((event, place, self._write(self.watched[place])))
        elif place not in self._untold:
            self._untold.add(place)
            self.contents.append((event, place, "…"))

    def _put(self, disc: object, place: int, event: int) -> None:
        if lifted := self._lifted.pop(id(disc), None):
            self._note(disc, lifted[0], place, event)
        else:
            self._placed = disc, place, event

    def _take(self, disc: object, place: int, event: int) -> None:
        placed, self._placed = self._placed, None
        if placed and placed[0] is disc and placed[1] != place and event - placed[2] <= _NEAR_EVENTS:
            self._note(disc, place, placed[1], event)
        else:
            self._lifted[id(disc)] = place, disc

    def _note(self, disc: object, src: int, dst: int, event: int) -> None:
        if self._first is None:
            self._first = src, self._before[src]
        self._moves.append((id(disc), src, dst))
        self._events.append(event)

    def collected(self) -> list[Stream]:
        """The lists that may be the moves. A peg's numbers are none."""
        return [
            Stream("appended", as_lines(items), events)
            for place, events in self._collected.items()
            if (items := list(self.watched[place])) and len(items) == len(events) and type(items[0]) is not int
        ]

    def moved(self, offered: set[int], most: int | None) -> tuple[Stream, ListTower] | None:
        """A peg that no disc reached is found among the lists that were `offered` to a function."""
        if self._first is None:
            return None
        (start, discs), moves = self._first, self._moves[:most]
        sizes = {id(disc): size for size, disc in enumerate(discs, 1)}
        pegs = {place for move in set(moves) for place in move[1:]}
        spare = [place for place in range(len(self.watched)) if place not in pegs and not self.watched[place]]
        spare.sort(key=lambda place: (place not in offered, abs(place - start)))
        order = sorted([*pegs, *spare[: max(0, 3 - len(pegs))]])
        if len(order) > _MOST_PEGS or any(disc not in sizes for disc, _, _ in moves):
            return None
        if all(len(self._labels[place]) == 1 for place in order):
            order.sort(key=self._labels.__getitem__)
        letters = dict(zip(order, ascii_uppercase, strict=False))
        names = {disc: f"disc {size}: " if len(sizes) == len(discs) else "" for disc, size in sizes.items()}
        text = "".join(f"{names[disc]}{letters[src]} -> {letters[dst]}\n" for disc, src, dst in moves)
        tower = ListTower(len(discs), order.index(start), order, [self._labels[place] for place in order])
        return Stream("lists", text, self._events[: len(moves)]), tower
