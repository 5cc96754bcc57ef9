"""Long work is a generator: it yields often, with its share done where it knows it, and returns its result."""

from collections.abc import Callable, Generator
from typing import TypeVar

_Made = TypeVar("_Made")
Slices = Generator[object, None, _Made]


def finish(work: Slices[_Made], report: Callable[[float], None] | None = None) -> _Made:
    try:
        while True:
            if isinstance(share := next(work), float) and report:
                report(share)
    except StopIteration as finished:
        made: _Made = finished.value
        return made
    finally:
        work.close()
