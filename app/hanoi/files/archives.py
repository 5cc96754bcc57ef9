"""Lists the files under some paths, looking into folders and zips alike. Nothing is ever unpacked to the disk."""

import io
import os
import re
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import IO, NamedTuple, cast
from unicodedata import normalize

from hanoi.core.phrase import Phrase, Problem
from hanoi.core.slices import Slices
from hanoi.files.disk import MIB, Blocked, decode, read_bytes, stamp_of, too_large
from hanoi.files.folders import is_shown, natural, walk
from hanoi.files.kinds import is_zip

MOST_FILES = 50_000
"""In all the folders and zips of one class."""
MOST_IN_A_ZIP, DEEPEST_ZIP = 20_000, 3
LARGEST_UNPACKED = 2048 * MIB
"""Of a zip, with the zips inside it."""
LARGEST_INNER_ZIP, ROOM_FOR_INNER_ZIPS = 64 * MIB, 256 * MIB
"""A zip inside another is held in memory."""
_LONGEST_INDEX = 4 * MIB
_UTF8_NAME, _LOCKED = 0x800, 0x1
_ZIP_ERRORS = (OSError, EOFError, RuntimeError, ValueError, OverflowError, zipfile.BadZipFile, zlib.error)
_NOT_A_STUDENTS = {"venv", "site-packages", "CMakeFiles", "node_modules"}


class Entry(NamedTuple):
    """A file on the disk or in a zip."""

    path: Path
    """A zip counts as a folder in it."""
    parts: tuple[str, ...]
    """The path from below the folder that was named, or from the file that was named."""
    stamp: tuple[int, ...] | None = None
    """It changes whenever the file does. Its second number is the size."""
    lack: Phrase | None = None
    """Why it is not worth reading, if that is known already."""
    member: tuple[zipfile.ZipFile, zipfile.ZipInfo] | None = None

    def read(self, most: int) -> bytes:
        if self.lack:
            raise Problem("{cause}", cause=self.lack)
        return b"".join(_pieces_of(*self.member, most)) if self.member else read_bytes(self.path, most)


def _pieces_of(archive: zipfile.ZipFile, member: zipfile.ZipInfo, most: int) -> Iterator[bytes]:
    if member.file_size > most:
        raise too_large(most)
    if member.flag_bits & _LOCKED:
        raise Problem("The zip has a password. Unpack it first")
    # The other methods unpack without a limit.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise Problem("The zip is packed in an unusual way. Unpack it first")
    try:
        with archive.open(member) as file:
            while piece := file.read(MIB):
                yield piece
    except _ZIP_ERRORS:
        raise Problem("The zip is damaged") from None


def _too_many() -> Problem:
    return Problem("The zip has more than {most:,} files", most=MOST_IN_A_ZIP)


class _ZipSource(io.RawIOBase):
    """A zip's bytes. A file is open only while it is read, or Windows could neither replace nor move it."""

    def __init__(self, source: Path | bytes) -> None:
        self._source, self._at = source, 0
        self._size = len(source) if isinstance(source, bytes) else source.stat().st_size

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = os.SEEK_SET, /) -> int:
        if (at := offset + (0, self._at, self._size)[whence]) < 0:
            raise OSError
        self._at = at
        return at

    def read(self, size: int = -1, /) -> bytes:
        # Only the list of a zip's files is read in one piece.
        if size > _LONGEST_INDEX:
            raise _too_many()
        with io.BytesIO(self._source) if isinstance(self._source, bytes) else self._source.open("rb") as file:
            file.seek(self._at)
            data = file.read(size)
        self._at += len(data)
        return data


def _names_of(members: list[zipfile.ZipInfo]) -> list[str]:
    """Windows writes names in its own code page, and does not say which."""
    unsure = [each.orig_filename for each in members if not each.flag_bits & _UTF8_NAME]
    unsure = [name for name in unsure if not name.isascii()]
    try:
        true = dict(zip(unsure, decode("\n".join(unsure).encode("cp437")).text.split("\n"), strict=True))
    except (Problem, ValueError):
        true = {}
    return [normalize("NFC", true.get(each.orig_filename, each.filename)) for each in members]


def _parts_of(name: str) -> tuple[str, ...]:
    return tuple(part.replace(":", "_") for part in re.split(r"[/\\]", name) if part.strip("."))


class _Unpacking:
    """One zip on the disk, with what is left of its limits for the zips inside it."""

    def __init__(self) -> None:
        self._unpacked = self._held = 0

    def _members(self, entry: Entry) -> Slices[tuple[zipfile.ZipFile, list[zipfile.ZipInfo]]]:
        source: Path | bytes = entry.path
        if entry.member:
            if self._held + entry.member[1].file_size > ROOM_FOR_INNER_ZIPS:
                raise Problem("The zips inside one zip are too large together. Unpack the outer one first")
            pieces = []
            for piece in _pieces_of(*entry.member, LARGEST_INNER_ZIP):
                pieces.append(piece)
                yield None
            source = b"".join(pieces)
            self._held += len(source)
        try:
            archive = zipfile.ZipFile(cast(IO[bytes], _ZipSource(source)))
        except (FileNotFoundError, PermissionError) as error:
            raise Blocked(error, entry.path) from None
        except _ZIP_ERRORS:
            raise Problem("The zip can't be opened") from None
        members = [member for member in archive.infolist() if not member.filename.endswith(("/", "\\"))]
        if len(members) > MOST_IN_A_ZIP:
            raise _too_many()
        if (unpacked := self._unpacked + sum(member.file_size for member in members)) > LARGEST_UNPACKED:
            raise too_large(LARGEST_UNPACKED)
        self._unpacked = unpacked
        return archive, members

    def entries(self, entry: Entry, depth: int = 1) -> Slices[list[Entry]]:
        """A zip that can't be used stays one entry, with the cause."""
        try:
            if depth > DEEPEST_ZIP:
                raise Problem("Zips are opened only {most} deep", most=DEEPEST_ZIP)
            archive, members = yield from self._members(entry)
        except Problem as problem:
            return [entry._replace(lack=problem.as_phrase())]
        found = []
        named = {_parts_of(name): member for name, member in zip(_names_of(members), members, strict=True)}
        for parts in sorted(named, key=lambda parts: list(map(natural, parts))):
            if parts and all(map(is_shown, parts)) and not _NOT_A_STUDENTS.intersection(parts):
                stamp, member = (named[parts].CRC, named[parts].file_size), (archive, named[parts])
                inner = Entry(entry.path.joinpath(*parts), (*entry.parts, *parts), stamp, None, member)
                found += (yield from self.entries(inner, depth + 1)) if is_zip(parts[-1]) else [inner]
                _check_count(found)
            yield None
        return found or [entry._replace(lack=Phrase("The zip has no files"))]


def _check_count(entries: Sequence[Entry]) -> None:
    if len(entries) > MOST_FILES:
        raise Problem("There are more than {most:,} files. Choose the folder of one class", most=MOST_FILES)


class Lister:
    """It opens a zip again only when the zip has changed."""

    def __init__(self) -> None:
        self._zips: dict[Path, tuple[object, list[Entry]]] = {}

    def entries(self, top: Path) -> Slices[list[Entry]]:
        """A file that is named is listed whether or not it exists."""
        is_folder, entries = os.path.isdir(top), []  # noqa: PTH112 - Path.is_dir raises for a name that is too long.
        for path, lack in walk(top, _NOT_A_STUDENTS) if is_folder else [(top, None)]:
            parts = path.parts[len(top.parts) :] if is_folder else (top.name,)
            entry = Entry(path, tuple(normalize("NFC", part) for part in parts), stamp_of(path), lack)
            if is_zip(path.name) and not lack:
                known = self._zips.get(path)
                # One that could not be opened may have been locked for only a moment.
                if known is None or known[0] != entry.stamp or not known[1][0].member:
                    self._zips[path] = known = entry.stamp, (yield from _Unpacking().entries(entry))
                entries += known[1]
            else:
                entries.append(entry)
            _check_count(entries)
            yield None
        return entries
