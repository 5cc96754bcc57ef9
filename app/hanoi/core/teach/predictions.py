"""Where a listing stops to ask what comes next, and the wrong ideas of recursion that each wrong choice shows."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from hanoi.core.history.timeline import Timeline
from hanoi.core.phrase import Phrase, Problem
from hanoi.core.puzzle.position import PEG_NAMES
from hanoi.core.teach import tracing
from hanoi.core.teach.ids import digest
from hanoi.core.teach.lesson import Page
from hanoi.core.teach.plans import Tower
from hanoi.core.teach.progress import Answer
from hanoi.core.trace.trace import Moment, MomentKind

MOST_STOPS = 40
NEVER_BACK, ONE_N, LOOP, SAME_PEGS = "never-back", "one-n", "loop", "same-pegs"
IDEAS = {
    NEVER_BACK: Phrase("Thinks that a call never comes back"),
    ONE_N: Phrase("Thinks that all calls share one n"),
    LOOP: Phrase("Takes recursion for a loop"),
    SAME_PEGS: Phrase("Does not let the pegs change roles"),
}
"""By keys that are stored with the teacher's comments."""
_EVENTS = (MomentKind.CALL, MomentKind.MOVE, MomentKind.RETURN)


class Choice(NamedTuple):
    key: str
    """The event, as it is kept among the page's answers."""
    text: Phrase | str
    idea: str = ""
    """The wrong idea that it shows. It is empty for the right choice."""
    reply: Phrase | None = None


class Stop(NamedTuple):
    moment: int
    """The moment of the trace that is shown while it asks."""
    following: int
    """The moment of the event that is asked for."""
    choices: tuple[Choice, ...]
    question: Phrase
    """It says where the trace stands, for wherever the trace is not in sight."""

    @property
    def right(self) -> Choice:
        return next(choice for choice in self.choices if not choice.idea)

    def stored(self, choice: Choice) -> str:
        return f"{self.following} {choice.key}"


def _call(tower: Tower) -> Choice:
    return Choice(tower.call, Phrase("Call {call}", call=tower.call))


def _move(disc: int, tower: Tower) -> Choice:
    src, dst = PEG_NAMES[tower.src], PEG_NAMES[tower.dst]
    return Choice(f"move {disc} {src}{dst}", Phrase("Move disc {disc}: {src} → {dst}", disc=disc, src=src, dst=dst))


def _return(tower: Tower) -> Choice:
    return Choice("return", Phrase("{call} returns", call=tower.call))


def _wrong(choice: Choice, idea: str, reply: Phrase) -> Choice:
    return choice._replace(idea=idea, reply=reply)


def _choices(tower: Tower, made: int, is_base: bool, is_outermost: bool) -> list[Choice]:
    """In a call that has `made` some of its own calls and moves. The first is right."""
    n, call, is_over = tower.discs, tower.call, Choice("end", Phrase("The program ends"))
    waits = Phrase("A call comes back. {call} has waited, and now it goes on", call=call)
    own_n = Phrase("Each call has its own n. In this one, n is still {n}", n=n)
    once = Phrase("It is not a loop. A call runs each of its lines only once")
    if made == (3 if not is_base else n):
        again = _wrong(_call(tower), LOOP, once)
        if is_outermost:
            return [_return(tower), again]
        return [
            _return(tower),
            _wrong(is_over, NEVER_BACK, Phrase("Only this call ends. Its caller is waiting")),
            again,
        ]
    if is_base:
        stops = Phrase("n is {n}, the base case. Here the calls stop", n=n)
        skips = Phrase("Each call has its own n. Here n is 1, so there is a disc to move")
        return [_move(1, tower), _wrong(_call(tower.inside(0)), LOOP, stops), _wrong(_return(tower), ONE_N, skips)]
    if made == 1:
        shared = _move(n - 1, tower) if n > 1 else _return(tower)
        return [
            _move(n, tower),
            _wrong(is_over, NEVER_BACK, waits),
            _wrong(shared, ONE_N, own_n),
            _wrong(_call(tower.inside(0)), LOOP, once),
        ]
    roles = Phrase("The pegs change roles. Read the order of src, via and dst in the call")
    unswapped = _wrong(_call(tower._replace(discs=n - 1)), SAME_PEGS, roles)
    if made == 0:
        first = Phrase("Not yet. The whole smaller call runs before the next line")
        return [_call(tower.inside(0)), _wrong(_move(n, tower), LOOP, first), unswapped]
    shared = _wrong(_call(tower.inside(2)._replace(discs=n - 2)), ONE_N, own_n) if n > 1 else unswapped
    return [_call(tower.inside(2)), shared, _wrong(_call(tower.inside(0)), LOOP, once)]


def _question(tower: Tower, made: int) -> Phrase:
    call = tower.call
    if not made:
        return Phrase("{call} has just begun. What comes next?", call=call)
    return Phrase("{call} has done {made} of its steps. What comes next?", call=call, made=made)


def _tower_of(moment: Moment, is_call: bool) -> tuple[Tower, int]:
    """The call that does the event, and its depth."""
    frames = moment.frames[:-1] if is_call else moment.frames
    tower = frames[-1].node.tower
    assert tower
    return Tower(tower.discs, tower.src, tower.dst), len(frames)


def _all_stops(timeline: Timeline, step: int, lines: int, until: int, base: int) -> Iterator[Stop]:
    trace = tracing.trace_at(timeline, step, tracing.Style(False, base, "python"), str)
    assert trace
    shown = trace.index_of(step) + min(lines, trace.lines_after(step))
    last = trace.length - 1 if until >= timeline.length else trace.index_of(until)
    for index in range(shown + 1, last + 1):
        moment = trace.moment(index)
        is_call = moment.kind is MomentKind.CALL
        if moment.kind in _EVENTS and len(moment.frames) > is_call:
            tower, depth = _tower_of(moment, is_call)
            made = sum(part.first < index for part in trace.parts(moment.frames[depth - 1].node))
            choices = _choices(tower, made, tower.discs == base, depth == 1)
            yield Stop(
                shown, index, tuple(sorted(choices, key=lambda each: digest(index, each.key))), _question(tower, made)
            )
        shown = index if moment.kind in _EVENTS else shown


@lru_cache(maxsize=64)
def _stops(timeline: Timeline, step: int, lines: int, until: int, base: int) -> tuple[Stop, ...]:
    stops = []
    for stop in _all_stops(timeline, step, lines, until, base):
        stops.append(stop)
        if len(stops) > MOST_STOPS:
            raise Problem(
                "That would ask more than {most} times. Take fewer discs, or play to an earlier step", most=MOST_STOPS
            )
    return tuple(stops)


def stops_on(page: Page) -> tuple[Stop, ...]:
    board = page.board
    return _stops(
        board.timeline, board.step, board.lines, board.timeline.length if page.until is None else page.until, board.base
    )


def chosen(stop: Stop, answers: Iterable[Answer]) -> list[Choice]:
    """What was answered at a stop, in order."""
    by_text = {stop.stored(choice): choice for choice in stop.choices}
    return [by_text[answer.text] for answer in answers if answer.text in by_text]
