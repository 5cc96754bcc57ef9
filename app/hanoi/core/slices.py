"""Long work is a generator: it yields often, with its share done where it knows it, and returns its result."""

from collections import deque
from collections.abc import Callable, Generator, Iterable
from contextlib import closing
from itertools import islice
from typing import TypeVar

_Made = TypeVar("_Made")
Slices = Generator[object, None, _Made]
_PAUSE_SECONDS = 0.002


def finish(work: Slices[_Made], report: Callable[[float], None] | None = None) -> _Made:
    made: list[_Made] = []

    def keeping() -> Slices[None]:
        made.append((yield from work))

    with closing(keeping()) as shares:
        for share in shares:
            if report and isinstance(share, float):
                report(share)
    return made[0]


def scaled(work: Slices[_Made], first: float, last: float) -> Slices[_Made]:
    """Run `work` as one part of a larger job, rescaling its progress to run from `first` to `last`."""
    try:
        while True:
            share = next(work)
            yield first + (last - first) * share if isinstance(share, float) else share
    except StopIteration as finished:
        made: _Made = finished.value
        return made
    finally:
        work.close()


def on_a_thread(call: Callable[[], _Made]) -> Generator[None, None, _Made]:
    """Make one long call that can't be cut into slices. If the job is cancelled, the call ends in its own time."""
    # The first picture does not need it, and it brings `logging` with it.
    from concurrent import futures

    pool = futures.ThreadPoolExecutor(1)
    running = pool.submit(call)
    pool.shutdown(wait=False)
    while futures.wait([running], _PAUSE_SECONDS).not_done:
        yield None
    return running.result()


def together(works: Iterable[Slices[None]], at_once: int) -> Slices[None]:
    """Take turns at several jobs that mostly wait for other processes."""
    waiting = iter(works)
    running = deque(islice(waiting, at_once))
    try:
        while running:
            try:
                next(running[0])
                running.rotate(-1)
            except StopIteration:
                running.popleft()
                running.extend(islice(waiting, 1))
            yield None
    finally:
        for work in running:
            work.close()
