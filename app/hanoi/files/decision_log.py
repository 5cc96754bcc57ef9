"""The teacher's decisions about one class's work. Each is added to a log as it is made, and the last one counts.

A log only grows, so a kill loses at most half a line, and two windows never overwrite each other.
"""

import json
import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from hanoi.core.slices import Slices
from hanoi.core.teach.ids import digest
from hanoi.core.teach.versions import Asked
from hanoi.files.causes import cause
from hanoi.files.disk import cannot_write

FORGET = "forget"
"""The kind of decision that takes back all before it."""
_FILES = "files"


class Decision(NamedTuple):
    kind: str
    about: str = ""
    """The key of a student's work, or of a mistake."""
    value: Any = None
    """None takes the decision back."""
    page: Asked | None = None
    work: str = ""
    """A digest of the work as it was then."""


def _decision_in(line: bytes) -> Decision:
    fields = json.loads(line)
    page = fields["page"] and Asked(**fields["page"] | {"choices": tuple(fields["page"]["choices"])})
    return Decision(str(fields["kind"]), str(fields["about"]), fields["value"], page, str(fields["work"]))


def read_log(path: Path) -> list[Decision]:
    decisions = list[Decision]()
    with suppress(FileNotFoundError, NotADirectoryError):
        for line in path.read_bytes().splitlines():
            with suppress(ValueError, KeyError, TypeError):
                decisions.append(_decision_in(line))
                if decisions[-1].kind == FORGET:
                    decisions.clear()
    return decisions


def add_to_log(path: Path, decisions: Sequence[Decision]) -> None:
    lines = (json.dumps(each._asdict() | {"page": each.page and each.page._asdict()}) for each in decisions)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("ab") as log:
            # The line end comes first, so that a line that was cut short spoils no other.
            log.write("".join(f"\n{line}" for line in lines).encode())
            log.flush()
            os.fsync(log.fileno())
    except OSError as error:
        raise cannot_write(path, cause(error, path)) from None


def last_value(decisions: Sequence[Decision], kind: str) -> Any:
    return next((each.value for each in reversed(decisions) if each.kind == kind), None)


def _place_key(paths: Sequence[Path]) -> str:
    return digest(*sorted(os.path.normcase(os.path.realpath(path)) for path in paths))


def note_of_files(paths: Sequence[Path], files: set[str]) -> Decision:
    """It lets `find_log` know the class's work again in another place."""
    return Decision(_FILES, _place_key(paths), sorted(files))


def logs_in(folder: Path) -> Iterator[tuple[Path, list[Decision]]]:
    """The newest first."""
    with suppress(OSError):
        for path in sorted(folder.glob("*.jsonl"), key=lambda path: -path.stat().st_mtime):
            with suppress(OSError):
                yield path, read_log(path)


def find_log(folder: Path, paths: Sequence[Path], files: set[str]) -> Slices[Path]:
    """The log for this place, or else for work of which most is here: a zip may be downloaded again, or unpacked."""
    place, alike = _place_key(paths), None
    for path, decisions in logs_in(folder):
        if any(each.kind == _FILES and each.about == place for each in decisions):
            return path
        shared = files.intersection(known := last_value(decisions, _FILES) or ())
        if alike is None and len(shared) > 1 and 2 * len(shared) > len(known):
            alike = path
        yield None
    return alike or folder / f"{place}.jsonl"
