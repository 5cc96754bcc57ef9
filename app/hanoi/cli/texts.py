"""Finds the texts that `hanoi check` reads in a folder. No student may go missing without a word."""

import re
from collections import Counter, defaultdict
from pathlib import Path
from typing import NamedTuple

from hanoi.core.phrase import Phrase
from hanoi.files.folders import PROJECT_FOLDERS, FoundFile, walk

_PROGRAM_ENDING = re.compile(r"\.(py[wc]?|ipynb|c|cc|[ch]pp|h|o|obj|exe|java|class|jar|iml|js|cs|go|rs)", re.IGNORECASE)
_EXECUTABLE_MARKS = (b"\x7fELF", b"\xcf\xfa\xed\xfe")
_TASK_NAME = re.compile(r"(towers?_?(of)?_?)?hanoi_?(towers?)?|main|a|makefile|program|solution|汉诺塔")
"""What a program is called when its name is not its author's."""


class FoundOutputs(NamedTuple):
    entries: list[FoundFile]
    skipped: int = 0
    """Programs that lie beside their output."""


def find_files(folder: Path) -> FoundOutputs:
    """Those in a folder, to any depth, in the order of names."""
    inside = [FoundFile(entry.path, entry.lack or _lack(entry.path)) for entry in walk(folder)]
    kept = _without_answered_programs(inside, folder)
    return FoundOutputs(kept, len(inside) - len(kept))


_ONLY_A_PROGRAM = Phrase("It is a program, and no output was found beside it. Run it, and save what it prints")


def _lack(path: Path) -> Phrase | None:
    if path.suffix.lower() == ".hanoi":
        return Phrase("It is a lesson or a hand-in, not a program's output. Use hanoi report for hand-ins")
    return _ONLY_A_PROGRAM if _is_program(path) else None


def _is_program(path: Path) -> bool:
    if path.suffix and path.name != "a.out":
        return _PROGRAM_ENDING.fullmatch(path.suffix) is not None
    return path.name.lower() == "makefile" or _is_executable(path)


def _is_executable(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            return file.read(4) in _EXECUTABLE_MARKS
    except OSError:
        return False


def _owner(path: Path, top: Path) -> Path:
    """The folder that a file belongs to, above any such as src."""
    parts = path.relative_to(top).parts[:-1]
    depth = next((index for index, part in enumerate(parts) if part.lower() in PROJECT_FOLDERS), len(parts))
    return top.joinpath(*parts[:depth])


def _without_answered_programs(entries: list[FoundFile], top: Path) -> list[FoundFile]:
    """Beside bob.txt, alice.py is all that Alice handed in. But bob.py, or a hanoi.py, is Bob's own program."""
    outputs, folders_with = defaultdict(set), Counter[str]()
    for path, lack in entries:
        if lack is None:
            outputs[_owner(path, top)].add(path.stem.casefold())
    folders_with.update(stem for stems in outputs.values() for stem in stems)

    def is_answered(program: Path) -> bool:
        stem, beside = program.stem.casefold(), outputs[_owner(program, top)]
        if any(re.fullmatch(rf"{re.escape(stem)}([\W_]+(out|output|result|py|c|java))?", each) for each in beside):
            return True
        # An output that is not named after anybody shows that the whole folder is one student's.
        one_student = any(folders_with[each] > 1 or re.fullmatch("out|output|results?|moves", each) for each in beside)
        if one_student and _owner(program, top) != top:
            return True
        return len(beside) == 1 and _TASK_NAME.fullmatch(stem) is not None

    return [entry for entry in entries if entry.lack is not _ONLY_A_PROGRAM or not is_answered(entry.path)]
