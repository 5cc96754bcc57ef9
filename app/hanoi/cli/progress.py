"""A progress bar on a terminal."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic

from hanoi.core.phrase import excerpt

_WIDTH = 24


@contextmanager
def progress(title: str) -> Iterator[Callable[[float], None]]:
    """It appears only once the work has taken a moment, and is wiped afterwards."""
    due, shown = monotonic() + 0.3, ""

    def report(share: float) -> None:
        nonlocal due, shown
        if monotonic() > due and sys.stderr.isatty():
            due, shown = monotonic() + 0.1, f"{excerpt(title)} [{'#' * round(share * _WIDTH):<{_WIDTH}}] {share:4.0%}"
            print(f"\r{shown}", end="", file=sys.stderr, flush=True)

    try:
        yield report
    finally:
        if shown:
            print(f"\r{' ' * (len(shown) + 24)}\r", end="", file=sys.stderr, flush=True)
