"""The paths that a command is given."""

import glob
import sys
from collections.abc import Iterable


def expand_wildcards(typed: Iterable[str]) -> list[str]:
    """Windows leaves wildcards to the program. A pattern that matches nothing stays, to be reported as missing."""
    return [name for pattern in typed for name in _matches(pattern) or [pattern]]


def _matches(pattern: str) -> list[str]:
    if sys.platform != "win32" or not ("*" in pattern or "?" in pattern):
        return []
    # Its wildcards are * and ?, so a bracket is only a bracket.
    return sorted(glob.glob(pattern.replace("[", "[[]"), recursive=True))  # noqa: PTH207
