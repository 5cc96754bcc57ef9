"""Students' Python files."""

import re
from pathlib import Path

from hanoi.core.phrase import Problem

_DEFINITION = re.compile(r"(?m)^def \w+ *\(")
_SAMPLE = 1 << 16


def is_python(path: Path) -> bool:
    """Notepad and mail add an ending of their own."""
    return path.name.lower().removesuffix(".txt").endswith((".py", ".pyw"))


def looks_like_python(text: str) -> bool:
    return _DEFINITION.search(text, 0, _SAMPLE) is not None


def read_program(path: Path) -> str:
    # The first screen asks what a file is, and should not wait for the reader.
    from hanoi.files.disk import MIB, read_text

    if path.suffix.lower() == ".ipynb":
        raise Problem("It is a notebook. Save its code as a .py file")
    return read_text(path, MIB).removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def write_program(path: Path, source: str) -> None:
    from hanoi.files.disk import replacing

    with replacing(path) as draft:
        draft.write_text(source, "utf-8", "replace")
