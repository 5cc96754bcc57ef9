"""Tells a lesson, a program in each language and a program's output apart."""

import os
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from hanoi.core.phrase import Problem

PYTHON, C, CPP = "Python", "C", "C++"
ENDINGS = {PYTHON: ("py", "pyw"), C: ("c",), CPP: ("cpp", "cc", "cxx")}
"""Of the languages that the app runs."""
_OTHERS = {"java": "Java", "cs": "C#", "js": "JavaScript", "ts": "TypeScript", "go": "Go", "rs": "Rust", "rb": "Ruby"}
_OTHERS |= {"kt": "Kotlin", "swift": "Swift", "php": "PHP", "pas": "Pascal", "vb": "Visual Basic", "hs": "Haskell"}
_BY_ENDING = {ending: language for language, endings in ENDINGS.items() for ending in endings} | _OTHERS
NOTEBOOK = "ipynb"
_BY_ENDING[NOTEBOOK] = PYTHON
_SIGNS = {
    language: rf"(?m)^[ \t\xa0]*+(?:{sign})"
    for language, sign in {
        PYTHON: r"def \w+ *\([^\n]*(?::\s*(?:#.*)?$|\)[^\n]*:|[,(]$)|(?:from \w+ )?import \w+(?: as \w+)? *$",
        "Java": r"[^\n#]*?\bSystem\.out\.print|import java\.|(?:public )?static void main *\(String",
        "C#": r"[^\n#]*?\bConsole\.Write|using System\b",
        "JavaScript": r"[^\n#]*?\bconsole\.log *\(|function \w+ *\([\w, ]*\)\s*\{",
        "Go": r"package main\b|[^\n#]*?\bfmt\.Print",
        "Rust": r"(?:pub )?fn \w+ *\(",
        "Kotlin": r"fun \w+ *\(",
        "Swift": r"func \w+ *\(",
        "PHP": r"<\?php",
        "Pascal": r"(?i:procedure \w+ *\([^\n]*:|program \w+;)",
        "Ruby": r"def \w+[^\n:]*\n(?s:.{0,4000}?)^end\b",
        CPP: r"#\s*include\s*<(?:\w+|bits/stdc\+\+\.h|iostream\.h)>|using namespace |public:|(?:std::)?cout *<<",
        C: r"#\s*include\s*[<\"]|(?:static |unsigned |long )*(?:void|int|long) +\w+ *\([^()]*\)\s*[{;]",
    }.items()
}
"""How a line begins that only this language would have. The first that is found counts."""
_FORMAT_KEY = re.compile(rb"(?m)^(?:\xef\xbb\xbf)?[ \t]*format[ \t]*=[ \t]*\d")
_PIECE_OF_CODE = r"(?m)[;{}]\s*$|\w\(|[\w\]] *[-+]?= *[^=>\s]|^\s*(?:#|//|/\*|return\b|else\b|import\b)"
_SAMPLE = 1 << 16


class ClassWork(NamedTuple):
    """A class's folders, zips or files, with what was given beside them."""

    paths: Sequence[Path] = ()
    key: Path | None = None
    class_list: Path | None = None
    puzzle: Mapping[str, str] | None = None
    """The puzzle's options as they were typed."""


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


def language_named_by(name: str) -> str | None:
    """Notepad and mail add an ending of their own."""
    return _BY_ENDING.get(name.lower().removesuffix(".txt").rpartition(".")[2]) if "." in name else None


def language_written_in(text: str) -> str | None:
    """None for a text that is no code, such as a program's output."""
    return next((language for language, sign in _SIGNS.items() if re.search(sign, text[:_SAMPLE])), None)


def language_of(name: str, source: str) -> str:
    """Code that is in no file has no name, and is Python unless it looks like something else."""
    return language_named_by(name) or language_written_in(source) or PYTHON


def is_program(path: Path) -> bool:
    return language_named_by(path.name) is not None


def is_zip(name: str) -> bool:
    return name.lower().endswith(".zip")


def is_class(path: Path) -> bool:
    """Whether it is a folder or a zip, and so may hold a class's work."""
    return is_zip(path.name) or os.path.isdir(path)  # noqa: PTH112 - Path.is_dir raises for a name that is too long.


def is_notebook(name: str) -> bool:
    return name.lower().removesuffix(".txt").endswith(f".{NOTEBOOK}")


def run_it_yourself(language: str) -> Problem:
    return Problem("This is {language}: run it yourself and paste its output here", language=language)


def looks_like_output(text: str) -> bool:
    """Whether it has several lines, and nothing that a piece of code would have."""
    return text.count("\n", 0, _SAMPLE) > 1 and not re.search(_PIECE_OF_CODE, text[:_SAMPLE])
