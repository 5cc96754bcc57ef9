"""Gathers what each program may see: a student's folder or zip, or a file with what it names from beside it."""

import posixpath
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path, PurePosixPath, PureWindowsPath

from hanoi.core.phrase import Problem
from hanoi.files.disk import MIB, read_bytes
from hanoi.files.kinds import ENDINGS, PYTHON, is_notebook, is_program, language_named_by
from hanoi.files.notebooks import code_in_notebook
from hanoi.files.programs import program_in
from hanoi.judge.running.task import Submission

MOST_FILES, MOST_BYTES = 200, 4 * MIB
"""Of a program's modules and data. Those that it names come first."""
_IMPORT = re.compile(r"(?m)(?:^|[;:])[ \t]*(?:from[ \t]+([.\w]+)[ \t]+)?import[ \t]+(\([^)]{0,2000}|[^\n#;]+)")
_STRING = re.compile(r"""(?=["']([^"'\n]{1,200})["'])""")
_NOT_AN_ENTRY = re.compile(r"(test_.*|.*_tests?|tests?|setup|conftest|__init__)\.py", re.IGNORECASE)
_HEADER = re.compile(r"(?i)\.(h|hpp)$")
_HAS_MAIN = re.compile(r"\b_?t?main\s*\(")
_MAY_BE_USED = re.compile(r"(?i)(?<!\.(?:png|jpg|gif|bmp|pdf|doc|exe|pdb|ilk|obj|mp4))(?<!\.(?:jpeg|docx|pptx))$")
"""Pictures, documents and what a compiler made come along only if the program names them."""

Reader = Callable[[str], bytes | None]
"""Gives a file by its path in the submission, or None if there is none that may be used."""


def _imported_by(name: str, source: str) -> Iterator[str]:
    """The paths that a program's imports may mean."""
    folder = posixpath.dirname(name)
    for package, names in _IMPORT.findall(source):
        for each in re.findall(r"[\w.]+|\*", names):
            parts = [part for part in f"{package}.{each}".split(".") if part]
            for count in range(1, len(parts) + 1):
                for base in (posixpath.join(root, *parts[:count]) for root in dict.fromkeys((folder, ""))):
                    yield from (f"{base}.py", f"{base}/__init__.py")


def _named_in(name: str, source: str) -> Iterator[str]:
    yield from _imported_by(name, source)
    for text in _STRING.findall(source):
        if not PureWindowsPath(text).anchor:
            for folder in dict.fromkeys(("", posixpath.dirname(name))):
                yield (path := posixpath.normpath(posixpath.join(folder, re.sub(r"\\+", "/", text))))
                # A header's functions are in the source of the same name.
                yield from (_HEADER.sub(ending, path) for ending in (".c", ".cpp") if _HEADER.search(path))


def _as_text(name: str, data: bytes) -> str:
    with suppress(Problem):
        return _source_in(name, data)
    return data.decode(errors="replace")


def _submission(name: str, source: str, read: Reader, others: Iterable[str] = ()) -> Submission:
    files: dict[str, bytes] = {}
    named, room = list(_named_in(name, source)), MOST_BYTES
    tried = {name}
    # The first list grows while it is read, as each module names more.
    for paths in (named, others):
        for path in paths:
            if path not in tried and len(files) < MOST_FILES and (data := read(path)) is not None and len(data) <= room:
                room -= len(data)
                is_code = not path.endswith((".txt", ".ipynb")) and (is_program(Path(path)) or _HEADER.search(path))
                files[path] = _as_text(path, data).encode() if is_code else data
                named += _named_in(path, files[path].decode()) if is_code else ()
            tried.add(path)
    return Submission(source, name.removesuffix(".txt"), tuple(files.items()))


def _read_inside(folder: Path, name: str) -> bytes | None:
    """Nothing hidden, and nothing outside the folder, even by way of a link."""
    if any(part.startswith(".") for part in PurePosixPath(name).parts) or PureWindowsPath(name).anchor or ":" in name:
        return None
    with suppress(OSError, ValueError, RuntimeError, Problem):
        if (path := folder / name).is_file() and path.resolve().is_relative_to(folder.resolve()):
            return read_bytes(path, MOST_BYTES)
    return None


def with_what_it_names(path: Path, source: str) -> Submission:
    return _submission(path.name, source, partial(_read_inside, path.parent))


def names_other_files(program: Submission) -> bool:
    return not {name for name, _ in program.files}.isdisjoint(_named_in(program.name, program.source))


def _source_in(name: str, data: bytes) -> str:
    return code_in_notebook(data) if is_notebook(name) else program_in(data).source


def entry_points(names: Sequence[str], read: Reader) -> list[str]:
    """Each program that is not a part of another. Tests count only if there is nothing else."""
    programs = [name for name in names if is_program(Path(name))]
    programs = [name for name in programs if language_named_by(name) in ENDINGS] or programs[:1]
    if len(programs) > MOST_FILES:
        raise Problem("It has more than {most} source files. Run one of them by itself", most=MOST_FILES)
    if len(programs) < 2:
        return programs
    mains = [name for name in programs if not _NOT_AN_ENTRY.fullmatch(posixpath.basename(name))] or programs
    sources = {name: _as_text(name, read(name) or b"main()") for name in mains}
    imported = {each for name in mains for each in _imported_by(name, sources[name]) if each != name}
    compiled = [name for name in mains if language_named_by(name) != PYTHON]
    parts = {name for name in compiled if not _HAS_MAIN.search(sources[name])}
    return [name for name in mains if name not in imported | (parts if parts < set(compiled) else set())] or mains


def among(name: str, data: bytes, names: Sequence[str], read: Reader) -> Submission:
    """A program with the other files of its student: first those that it names, then code, then the rest."""
    others = sorted(filter(_MAY_BE_USED.search, names), key=lambda each: not is_program(Path(each)))
    return _submission(name, _source_in(name, data), read, others)
