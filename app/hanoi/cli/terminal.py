"""What a command needs from the terminal: its output streams, wildcards and a progress line."""

import errno
import glob
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from io import TextIOWrapper
from time import monotonic

from hanoi.core.phrase import excerpt


def prepare_output() -> None:
    for stream in (sys.stdout, sys.stderr):
        if not isinstance(stream, TextIOWrapper):
            continue
        # Windows would write a file or a pipe in its code page, which has the letters of only a few languages.
        if sys.platform == "win32" and not os.environ.get("PYTHONIOENCODING"):
            stream.reconfigure(encoding="utf-8")
        # A file's name may hold letters that the console lacks.
        stream.reconfigure(errors="backslashreplace")


def is_closed_pipe(error: OSError) -> bool:
    if sys.platform == "win32" and error.errno == errno.EINVAL:
        # Windows says only "invalid argument", which with a file's name means something else.
        return error.filename is None
    return isinstance(error, BrokenPipeError)


def redirect_to_nothing(descriptor: int) -> None:
    nothing = os.open(os.devnull, os.O_RDWR)
    os.dup2(nothing, descriptor)
    os.close(nothing)


def expand_wildcards(typed: Iterable[str]) -> list[str]:
    """Windows leaves wildcards to the program. A pattern that matches nothing stays, to be reported as missing."""
    return [name for pattern in typed for name in _matches(pattern) or [pattern]]


def _matches(pattern: str) -> list[str]:
    if sys.platform != "win32" or not ("*" in pattern or "?" in pattern):
        return []
    # Its wildcards are * and ?, so a bracket is only a bracket.
    return sorted(glob.glob(pattern.replace("[", "[[]"), recursive=True))  # noqa: PTH207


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
