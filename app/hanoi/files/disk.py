"""Reading people's files, and writing without ever leaving half of one."""

import hashlib
import math
import os
import secrets
import shutil
import sys
import time
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, NamedTuple

from charset_normalizer import from_bytes

from hanoi.core.phrase import Phrase, Problem
from hanoi.files.causes import cause

MIB = 1 << 20
DRAFT_PREFIX = ".hanoi-"
# The encodings in order of preference, each with its codec and how untidy its text may look. Unicode and everyday
# Chinese (GB2312) have no limit: other bytes hardly ever fit them, and the library finds a right “A→C” untidy.
_ENCODINGS = {
    "utf_8": ("utf-8", math.inf),
    "utf_16": ("utf-16", math.inf),
    "gb2312": ("gb18030", math.inf),
    "cp1252": ("cp1252", 0.5),
    "gb18030": ("gb18030", 0.5),
}
_ZEROS_IN_OUTPUT = 0.25
"""A C program may print the zero that ends each string. A file that is no text has more."""
_PAUSES = (0.02, 0.05, 0.1, 0.2, 0.4, 0.8)
"""The seconds to wait between tries at a file that is blocked."""


def too_large(most: int) -> Problem:
    return Problem("It is larger than the limit of {most} MiB", most=most // MIB)


class Blocked(Problem):
    """The system would not give a file. It may do so a moment later."""

    def __init__(self, error: OSError, path: Path) -> None:
        super().__init__("{cause}", cause=Phrase("It can't be read: {cause}", cause=cause(error, path)))


class Decoded(NamedTuple):
    text: str
    encoding: str
    """Python's name for the encoding."""

    @property
    def is_guess(self) -> bool:
        return not self.encoding.startswith("utf")


def decode(data: bytes, most_zeros: float = 0) -> Decoded:
    """The one place where a person's file becomes text. The library finds the encodings that fit.

    `most_zeros` is the share of its characters that may be zero bytes.
    """
    matches = from_bytes(data, cp_isolation=list(_ENCODINGS), threshold=math.inf, preemptive_behaviour=False)
    fitting = {name: match.chaos for match in matches for name in match.could_be_from_charset}
    for name, (codec, most_chaos) in _ENCODINGS.items():
        if fitting.get(name, math.inf) < most_chaos:
            text = data.decode(codec).removeprefix("\ufeff")
            if text.count("\0") <= most_zeros * len(text):
                return Decoded(text, codec)
    raise Problem("It is not a text file in UTF-8, UTF-16, GBK or Windows-1252. If it is text, save it as UTF-8")


def _bytes_of(source: BinaryIO, most: int) -> bytes:
    data = source.read(most + 1)
    if len(data) > most:
        raise too_large(most)
    return data


def read_bytes(path: Path, most: int) -> bytes:
    try:
        if path.stat().st_size > most:
            raise too_large(most)
        with path.open("rb") as source:
            return _bytes_of(source, most)
    except OSError as error:
        raise Blocked(error, path) from None


def output_in(data: bytes) -> str:
    return decode(data, _ZEROS_IN_OUTPUT).text


def text_of(source: BinaryIO, most: int) -> str:
    return output_in(_bytes_of(source, most))


def read_text(path: Path, most: int) -> str:
    return decode(read_bytes(path, most)).text


def read_output(path: Path, most: int) -> str:
    return output_in(read_bytes(path, most))


def is_same_file(one: Path, other: Path) -> bool:
    try:
        return one.samefile(other)
    except OSError:
        return False


def fingerprint(data: bytes) -> bytes:
    return hashlib.sha256(data).digest()


def _patiently(action: Callable[[], object]) -> None:
    """Retry an action while permission is denied: on Windows a virus scanner or sync client may hold a file briefly."""
    for pause in _PAUSES:
        try:
            action()
            return
        except PermissionError:
            time.sleep(pause)
    action()


def _copy_access(old: Path, new: Path) -> None:
    """Give the new file the old one's group and permissions, so that those who shared it can still use it."""
    if sys.platform != "win32":
        with suppress(OSError):
            os.chown(new, -1, old.stat().st_gid)
    with suppress(OSError):
        shutil.copymode(old, new)


def cannot_write(path: Path, why: Phrase | str) -> Problem:
    return Problem("“{name}” can't be written: {cause}", name=path.name, cause=why)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Gives a path to write to. It takes the place of `path` only if the block finishes."""
    target = Path(os.path.realpath(path))
    draft = target.parent / f"{DRAFT_PREFIX}{secrets.token_hex(6)}{path.suffix}"
    try:
        if target.exists():
            # A rename would go straight past a file that its owner has locked.
            _patiently(lambda: target.open("ab").close())
        draft.touch(exist_ok=False)
        yield draft
        _patiently(lambda: _flush_to_disk(draft))
        _copy_access(target, draft)
        _patiently(lambda: draft.replace(target))
    except OSError as error:
        raise cannot_write(path, cause(error, path)) from None
    finally:
        with suppress(OSError):
            draft.unlink()


def _flush_to_disk(path: Path) -> None:
    with path.open("ab") as written:
        os.fsync(written.fileno())


def file_name_part(name: str) -> str:
    """The name made short and safe for a file name on every system. Vowel marks stay with their letters."""
    kept = "".join(letter if unicodedata.category(letter)[0] in "LMN" else " " for letter in name)
    return " ".join(kept.split())[:40].strip()


def stamp_of(path: Path) -> tuple[int, int, int] | None:
    """A value that changes whenever the file does, or None if there is no such file."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino
