"""Records a program's lines, calls and returns."""

import sys
from array import array
from collections.abc import Callable
from opcode import opmap
from types import CodeType, FrameType
from typing import Any, NamedTuple

from hanoi.judge.languages.python.guest.lists import Lists
from hanoi.judge.languages.python.guest.results import Result, Results
from hanoi.judge.languages.python.guest.values import SCALARS, as_lines, literal, shown, size_of
from hanoi.judge.sandbox import limits
from hanoi.judge.sandbox.record import CALL, KINDS, RETURN, Signature, Stream, Value

FILE = "<program>"
_FUNCTION, _STARRED, _DOUBLE_STARRED, _GENERATOR = 0x1, 0x4, 0x8, 0x20
_SUSPENDS = (opmap["YIELD_VALUE"], opmap["RESUME"])
_UNNAMED = ("<listcomp>", "<setcomp>", "<dictcomp>", "<genexpr>")
_DETAILED_EVENTS = 20_000
"""Nobody steps further by hand, so later events leave out local variables and results."""
_MOST_SIGNATURES = 20_000
_LONGEST_SIZE = 64
_MOST_UNASKED = 16_384


class _Function(NamedTuple):
    arguments: tuple[str, ...]
    variables: tuple[str, ...]
    is_generator: bool


def _function(code: CodeType) -> _Function | None:
    """None for code that is shown as part of its caller's line."""
    is_generator = bool(code.co_flags & _GENERATOR)
    # A generator stays open while it waits, which would hide the lines of whatever draws on an endless one.
    is_source = is_generator and code.co_name not in (*code.co_names, *code.co_freevars)
    is_special = code.co_name.startswith("__") and code.co_name not in ("__init__", "__call__")
    if not code.co_flags & _FUNCTION or code.co_name in _UNNAMED or is_source or is_special:
        return None
    count = code.co_argcount + code.co_kwonlyargcount
    count += bool(code.co_flags & _STARRED) + bool(code.co_flags & _DOUBLE_STARRED)
    first = int(code.co_varnames[:1] in (("self",), ("cls",)))
    return _Function(code.co_varnames[first:count], code.co_varnames[first:], is_generator)


def _is_raised_here(exception: Any) -> bool:
    kind, _, traceback = exception
    return kind in (TypeError, AttributeError) and traceback is not None and traceback.tb_next is None


class Tracer:
    """A recursive generator counts as open until it is used up, so that what it yields belongs to its line."""

    def __init__(
        self, written: Callable[[], int], too_deep: Callable[[], object], may_go_on: Callable[[], bool]
    ) -> None:
        self.events, self.written, self._notes = list[int](), list[int](), dict[int, int]()
        self.signatures: dict[Signature, int] = {}
        self.lists, self.whole = Lists(), True
        self._tell, self._too_deep, self._may_go_on = written, too_deep, may_go_on
        self._functions: dict[int, _Function | None] = {}
        self._same: dict[tuple[int, ...], int] = {}
        self._codes, self._held = list[CodeType](), list[list[object]]()
        """Kept alive, so that their ids stay theirs."""
        self._next_question = 16
        """The number of events at which `may_go_on` is asked again."""
        self._frames: list[FrameType | None] = [None]
        self._opened: list[tuple[int, list[Result]]] = [(0, [])]
        """For each open frame, the event of its call and what its own calls returned."""
        self._results, self._yielded, self._yield_events = Results(), list[object](), array("i")
        self._seen: set[int] = set()
        self._looks_again = self._is_routine = False
        self.start = self._shortcuts()

    def _shortcuts(self) -> Callable[[FrameType, str, object], Any]:
        """Most events of a long run repeat earlier ones. These record just those, quickly, and pass on the rest."""
        events, written, notes, frames, opened = self.events, self.written, self._notes, self._frames, self._opened
        seen, lists, watched, tell = self._seen, self.lists, self.lists.watched, self._tell
        functions, same, deepest = self._functions, self._same, limits.DEPTH

        def follow(frame: FrameType, event: str, value: object) -> Any:
            code = (frame.f_lineno or 0) * KINDS
            if event != "line":
                code = code + RETURN if value is None and event == "return" else -1
            if not (self._is_routine and code in seen and frame is frames[-1] and len(events) < self._next_question):
                self._follow(frame, event, value)
                return follow
            if watched and (lengths := [*map(len, watched)]) != lists.lengths:
                lists.compare(lengths, len(events) - 1)
            if event != "line":
                del frames[-1], opened[-1]
            written.append(tell())
            events.append(code)
            return follow

        def start(frame: FrameType, event: str, value: object) -> Any:
            code, count = frame.f_code, len(events)
            function = functions.get(id(code))
            if not (self._is_routine and function) or function.is_generator or len(frames) > deepest:
                return self._start(frame, event, value)
            number = same.get((id(code), *map(id, map(frame.f_locals.get, function.arguments))))
            if number is None or count >= self._next_question or (watched and [*map(len, watched)] != lists.lengths):
                self._start(frame, event, value)
                return follow
            frames.append(frame)
            opened.append((count, []))
            notes[count] = number
            written.append(tell())
            events.append(code.co_firstlineno * KINDS + CALL)
            return follow

        return start

    def columns(self, most: int | None) -> "tuple[array[int], array[int], array[int]]":
        """The events, the output before each, and their notes."""
        events = array("i", self.events[:most])
        notes = array("i", [-1]) * len(events)
        for index, number in list(self._notes.items()):
            if index < len(events):
                notes[index] = number
        return events, array("i", self.written[: len(events)]), notes

    def _start(self, frame: FrameType, _event: str, _value: object) -> Any:
        code = frame.f_code
        if code.co_filename != FILE or not self.whole:
            return self._watch if code.co_filename == FILE else None
        if frame.f_trace:
            return frame.f_trace
        # Hashing a code object reads all of it.
        if (function := self._functions.get(id(code))) is None:
            if code.co_name == "<module>":
                self._frames[0] = frame
                return self._follow
            if id(code) not in self._functions:
                self._codes.append(code)
                function = self._functions[id(code)] = _function(code)
            if function is None:
                return None
        if len(self._frames) > limits.DEPTH:
            self._too_deep()
        self._frames.append(frame)
        self._opened.append((len(self.events), []))
        self._add(frame, code.co_firstlineno * KINDS + CALL)
        known = frame.f_locals
        # An argument that is the very same object as before is shown as before.
        key = (id(code), *map(id, map(known.get, function.arguments)))
        if (number := self._same.get(key)) is None:
            number = self._signature(code.co_name, function.arguments, known)
            values = [known.get(name) for name in function.arguments]
            if len(self._same) < _MOST_SIGNATURES and all(map(self._stays_the_same, values)):
                self._same[key] = number
                self._held.append(values)
        self._notes[len(self.events) - 1] = number
        return self._follow

    def _stays_the_same(self, value: object) -> bool:
        return type(value) in SCALARS or self.lists.place_of(value) in self.lists.changed

    def _follow(self, frame: FrameType, event: str, value: object) -> Any:
        if not self.whole:
            return self._watch(frame, event, value)
        if event == "line":
            if frame is self._frames[-1]:
                self._add(frame, frame.f_lineno * KINDS)
                if len(self.events) < _DETAILED_EVENTS:
                    function = self._functions.get(id(frame.f_code))
                    if function and function.variables != function.arguments:
                        self._notes[len(self.events) - 1] = self._signature(
                            frame.f_code.co_name, function.variables, frame.f_locals
                        )
        elif event == "return":
            self._leave(frame, value)
        elif frame is self._frames[-1] and _is_raised_here(value) and self.events[-1] % KINDS == RETURN:
            # Without its line again, the returns just before an error would pass for the calls that it closes.
            self._add(frame, frame.f_lineno * KINDS)
        return frame.f_trace

    def _leave(self, frame: FrameType, value: object) -> None:
        code = frame.f_code
        if code.co_flags & _GENERATOR and code.co_code[frame.f_lasti] in _SUSPENDS:
            if frame is self._frames[-1] and value is not None:
                self._yielded.append(value)
                self._yield_events.append(len(self.events) - 1)
            return
        if frame is self._frames[0] or (frame is not self._frames[-1] and frame not in self._frames):
            return
        # Generators that it left waiting close with it.
        while True:
            closed, (called, inner) = self._frames.pop(), self._opened.pop()
            assert closed
            self._add(frame, (closed.f_lineno or 0) * KINDS + RETURN)
            if closed is frame:
                break
        if value is not None:
            if result := self._results.of(code, called, len(self.events) - 1, value, inner):
                self._opened[-1][1].append(result)
            if len(self.events) < _DETAILED_EVENTS:
                self._notes[len(self.events) - 1] = self._number(Signature(literal(value)))

    def _add(self, frame: FrameType, event: int) -> None:
        lists = self.lists
        if lists.watched and (lengths := list(map(len, lists.watched))) != lists.lengths:
            lists.compare(lengths, len(self.events) - 1)
        if self._looks_again or event not in self._seen:
            # New lists are looked for before and after a line's first run.
            self._looks_again = event not in self._seen
            self._seen.add(event)
            lists.discover(frame.f_globals)
            lists.discover(dict(frame.f_locals))
        self.written.append(self._tell())
        self.events.append(event)
        count = len(self.events)
        if count >= self._next_question:
            self._next_question = min(count + min(count, _MOST_UNASKED), limits.EVENTS)
            self.whole = self._may_go_on()
            if not (self.whole or lists.has_moves):
                sys.settrace(None)
        self._is_routine = count > _DETAILED_EVENTS and self.whole and not self._looks_again

    def _watch(self, _frame: FrameType | None = None, _event: str = "", _value: object = None) -> Any:
        """Past the limit, only the discs are followed."""
        if (lengths := list(map(len, self.lists.watched))) != self.lists.lengths:
            self.lists.compare(lengths, len(self.events) - self.whole)
        return self._watch

    def _signature(self, name: str, variables: tuple[str, ...], known: dict[str, object]) -> int:
        return self._number(
            Signature(name, tuple(self._value(each, known[each]) for each in variables if each in known))
        )

    def _value(self, name: str, value: object) -> Value:
        size, place = size_of(value), None if type(value) in SCALARS else self.lists.place_of(value)
        if place in self.lists.changed and type(value) is list:
            return Value(name, "[…]", None, place)
        if type(value) is not int and (len(self.signatures) > _MOST_SIGNATURES or (size or 0) > _LONGEST_SIZE):
            if type(value) is not str:
                return Value(name, "…", None, place)
            size = None
        return Value(name, shown(value), size, place, literal(value))

    def _number(self, signature: Signature) -> int:
        return self.signatures.setdefault(signature, len(self.signatures))

    def streams(self) -> list[Stream]:
        self._watch()
        if not self.whole:
            return []
        yielded = [Stream("yielded", as_lines(self._yielded), self._yield_events)] if self._yielded else []
        return [*yielded, *self.lists.collected(), *self._results.streams()]
