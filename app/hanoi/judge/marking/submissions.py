"""Gathers what each program may see: a student's folder or zip, or a file with what it names from beside it."""

import posixpath
import re
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import NamedTuple

from hanoi.core.phrase import Phrase, Problem
from hanoi.files.disk import MIB, decode, read_bytes
from hanoi.files.folders import FoundFile, is_shown
from hanoi.files.kinds import ENDINGS, PYTHON, is_program, language_named_by
from hanoi.files.programs import program_in, read_program
from hanoi.judge.running.task import Submission

MOST_FILES, MOST_BYTES = 200, 4 * MIB
"""Of a program's modules and data. Those that it names come first."""
MOST_IN_A_ZIP = 20_000
_IMPORT = re.compile(r"(?m)(?:^|[;:])[ \t]*(?:from[ \t]+([.\w]+)[ \t]+)?import[ \t]+(\([^)]{0,2000}|[^\n#;]+)")
_STRING = re.compile(r"""(?=["']([^"'\n]{1,200})["'])""")
_NOT_AN_ENTRY = re.compile(r"(test_.*|.*_tests?|tests?|setup|conftest|__init__)\.py", re.IGNORECASE)
_HEADER = re.compile(r"(?i)\.(h|hpp)$")
_HAS_MAIN = re.compile(r"\b_?t?main\s*\(")
_ENVIRONMENTS = {"venv", "site-packages", "CMakeFiles", "node_modules"}
_UTF8_NAME = 0x800
_ZIP_ERRORS = (OSError, EOFError, RuntimeError, ValueError, zipfile.BadZipFile, zlib.error)

Reader = Callable[[str], bytes | None]
"""Gives a file by its path in the submission, or None if there is none that may be used."""


class Found(NamedTuple):
    """A program, or else something that was handed in and why it can't be run."""

    path: Path
    submission: Callable[[], Submission] | Phrase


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


def _as_text(data: bytes) -> str:
    with suppress(Problem):
        return program_in(data).source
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
                is_code = not path.endswith(".txt") and (is_program(Path(path)) or _HEADER.search(path))
                files[path] = _as_text(data).encode() if is_code else data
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


def by_itself(path: Path) -> Found:
    return Found(path, lambda: with_what_it_names(path, read_program(path).source))


def alone(path: Path) -> Found:
    return Found(path, lambda: Submission(read_program(path).source, path.name.removesuffix(".txt")))


def _programs_among(place: Path, names: list[str], read: Reader) -> list[Found]:
    """Each program that is not a part of another. Tests count only if there is nothing else."""
    names = [name for name in names if not _ENVIRONMENTS.intersection(name.split("/"))]
    programs = [name for name in names if is_program(Path(name))]
    programs = [name for name in programs if language_named_by(name) in ENDINGS] or programs[:1]
    if len(programs) > MOST_FILES:
        return [
            Found(place, Phrase("It has more than {most} source files. Run one of them by itself", most=MOST_FILES))
        ]
    mains = [name for name in programs if not _NOT_AN_ENTRY.fullmatch(posixpath.basename(name))] or programs
    imported = {each for name in mains for each in _imported_by(name, _as_text(read(name) or b"")) if each != name}

    def submission(name: str) -> Submission:
        if (data := read(name)) is None:
            raise Problem("It can't be read: it is too large, damaged or locked, or is a link out of its folder")
        return _submission(name, program_in(data).source, read, sorted(names, key=lambda each: each not in programs))

    compiled = [name for name in mains if language_named_by(name) != PYTHON]
    parts = {name for name in compiled if not _HAS_MAIN.search(_as_text(read(name) or b"main()"))}
    entries = [name for name in mains if name not in imported | (parts if parts < set(compiled) else set())] or mains
    return [Found(place / name, partial(submission, name)) for name in entries]


def in_folder(folder: Path, files: list[FoundFile]) -> list[Found]:
    names = [each.path.relative_to(folder).as_posix() for each in files if not each.lack]
    return _programs_among(folder, names, partial(_read_inside, folder))


def _name_in_zip(member: zipfile.ZipInfo) -> str:
    """Windows writes names in its own code page, and does not say which."""
    name = member.filename if member.flag_bits & _UTF8_NAME else decode(member.filename.encode("cp437")).text
    return posixpath.normpath(name.replace("\\", "/")).lstrip("/")


def in_zip(path: Path) -> tuple[list[Found], int]:
    """Also gives the number of its files. Nothing is unpacked to the disk."""

    def read(name: str) -> bytes | None:
        if name in members and members[name].file_size <= MOST_BYTES:
            with suppress(*_ZIP_ERRORS), zipfile.ZipFile(path) as archive, archive.open(members[name]) as file:
                return file.read(MOST_BYTES)
        return None

    try:
        with zipfile.ZipFile(path) as archive:
            listed = [member for member in archive.infolist() if not member.is_dir()]
        if len(listed) > MOST_IN_A_ZIP:
            return [Found(path, Phrase("The zip has more than {most:,} files", most=MOST_IN_A_ZIP))], 1
        named = {_name_in_zip(member): member for member in listed}
    except (*_ZIP_ERRORS, Problem):
        return [Found(path, Phrase("The zip can't be opened"))], 1
    members = {name: each for name, each in named.items() if all(is_shown(Path(part)) for part in name.split("/"))}
    return _programs_among(path, list(members), read), len(members)
