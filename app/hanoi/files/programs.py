"""Students' Python files."""

from pathlib import Path

from hanoi.core.phrase import Problem
from hanoi.files.disk import MIB, read_text, replacing


def is_python(path: Path) -> bool:
    """Notepad and mail add an ending of their own."""
    return path.name.lower().removesuffix(".txt").endswith((".py", ".pyw"))


def read_program(path: Path) -> str:
    if path.suffix.lower() == ".ipynb":
        raise Problem("It is a notebook. Save its code as a .py file")
    return read_text(path, MIB).removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def write_program(path: Path, source: str) -> None:
    with replacing(path) as draft:
        draft.write_text(source, "utf-8", "replace")
