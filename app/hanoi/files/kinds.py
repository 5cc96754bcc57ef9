"""Tells a lesson, a Python program and a program's output apart."""

import re
from pathlib import Path

_FORMAT_KEY = re.compile(rb"(?m)^(?:\xef\xbb\xbf)?[ \t]*format[ \t]*=[ \t]*\d")
_DEFINITION = re.compile(r"(?m)^def \w+ *\(")
_SAMPLE = 1 << 16


def is_lesson(path: Path) -> bool:
    """By its ending or, since mail and editors add endings of their own, by the key that each begins with."""
    if path.suffix.lower() == ".hanoi":
        return True
    try:
        if not path.is_file():
            return False
        with path.open("rb") as file:
            # Without its zeros, the ASCII of a UTF-16 file reads as any other.
            return _FORMAT_KEY.search(file.read(4096).replace(b"\0", b"").lstrip(b"\xff\xfe")) is not None
    except OSError:
        return False


def is_python(path: Path) -> bool:
    """Notepad and mail add an ending of their own."""
    return path.name.lower().removesuffix(".txt").endswith((".py", ".pyw"))


def looks_like_python(text: str) -> bool:
    return _DEFINITION.search(text, 0, _SAMPLE) is not None
