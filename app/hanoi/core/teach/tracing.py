"""Which listing runs at a step of a timeline, and its trace."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from hanoi.core.history.route import Call, Recursion, Route
from hanoi.core.history.timeline import Timeline
from hanoi.core.phrase import Phrase
from hanoi.core.teach.listings import CodeLine, listing
from hanoi.core.trace.derived import DerivedTrace
from hanoi.core.trace.script import Script, script


class Style(NamedTuple):
    is_loop: bool = False
    base: int = 0
    language: str = "python"


def script_for(plan: Route, usual: Recursion, style: Style) -> Script:
    """The script for the method that the plan's calls follow. After a move by hand it may be simpler than `usual`."""
    method = next((part.rules for part in plan.parts if isinstance(part, Call)), usual)
    return script(method, len(plan.start), 0 if style.is_loop else style.base, style.is_loop)


@lru_cache(maxsize=8)
def _listing(source: str, language: str, say: Callable[[Phrase], str], _tongue: str) -> tuple[CodeLine, ...]:
    return tuple(listing(source, language, say))


_trace = lru_cache(maxsize=2)(DerivedTrace)
"""Only two traces are kept, because one of 1,000 discs takes megabytes."""


def trace_at(timeline: Timeline, number: int, style: Style, say: Callable[[Phrase], str] = str) -> DerivedTrace | None:
    """The trace at a step, or None if the rules have no listing. Where no recursion runs, it has only its end."""
    if (method := timeline.puzzle.rules.method) is None:
        return None
    leg = timeline.leg_at(number)
    plan, zero = leg.plan, leg.zero
    if number < timeline.listed or not any(isinstance(part, Call) for part in plan.parts):
        plan, zero = Route(plan.start, ()), number
    running = script_for(plan, method, style)
    # One translated word goes into the cache key, so that each language of the window gets its own listing.
    shown = _listing(running.source, style.language, say, say(Phrase("otherwise")))
    return _trace(running, plan, zero, None if zero else timeline.parked, shown, style.language)
