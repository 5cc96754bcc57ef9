"""Lists the files in a folder, to any depth, as a teacher would see them."""

import re
from collections.abc import Container, Iterator
from pathlib import Path
from typing import NamedTuple

from hanoi.core.phrase import Phrase
from hanoi.files.disk import DRAFT_PREFIX

_CLUTTER = {"__macosx", "__pycache__", "thumbs.db", "desktop.ini"}
PROJECT_FOLDERS = {"src", "bin", "build", "out", "obj", "target", "debug", "release"}
EMPTY_FOLDER = Phrase("The folder has no files")


class FoundFile(NamedTuple):
    path: Path
    lack: Phrase | None = None
    """Why it is not worth reading, if that is known already."""


def natural(name: str) -> list[tuple[int, str]]:
    """A key that sorts 2 before 10."""
    parts = re.split(r"([0-9]{1,18})", name.casefold())
    return [(int(part), "") if index % 2 else (0, part) for index, part in enumerate(parts)]


def walk(folder: Path, passed_over: Container[str] = (), above: frozenset[Path] = frozenset()) -> Iterator[FoundFile]:
    """In the order of names. A folder that is empty or can't be opened is listed too, with that cause."""
    try:
        real, children = folder.resolve(), sorted(folder.iterdir(), key=lambda child: natural(child.name))
        kinds = [(child, child.is_dir(), child.is_file()) for child in children if is_shown(child.name)]
    except OSError:
        yield FoundFile(folder, Phrase("The folder can't be opened"))
        return
    if real in above:
        return  # This is a link back to a folder that holds it.
    if not kinds and (not above or folder.name.lower() not in PROJECT_FOLDERS):
        yield FoundFile(folder, EMPTY_FOLDER)
    for child, is_folder, is_file in kinds:
        if is_folder:
            yield from () if child.name in passed_over else walk(child, passed_over, above | {real})
        else:
            # Reading a pipe would wait for ever.
            yield FoundFile(child, None if is_file else Phrase("It is not a text file"))


def is_draft(name: str) -> bool:
    """Whether it is a save that was never renamed. Format 2 left whole hand-ins like that in a drop folder."""
    return name.startswith(DRAFT_PREFIX) and name.endswith(".hanoi")


def is_shown(name: str) -> bool:
    return is_draft(name) or not (name.startswith((".", "~$")) or name.lower() in _CLUTTER)
