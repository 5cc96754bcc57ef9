"""Reading people's files, and writing without ever leaving half of one."""

import hashlib
import logging
import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, NamedTuple

from hanoi.core.phrase import Problem
from hanoi.files.causes import cause

MIB = 1 << 20


def too_large(most: int) -> Problem:
    return Problem("It is larger than the limit of {most} MiB", most=most // MIB)


class Decoded(NamedTuple):
    text: str
    assumed: str | None
    """The encoding, if it was a guess: the bytes were not Unicode."""


def decode(data: bytes) -> Decoded:
    # The start alone refuses a large binary file at once.
    _decoded(data[: 1 << 16])
    return _decoded(data)


def _decoded(data: bytes) -> Decoded:
    from bs4 import UnicodeDammit

    if not data:
        return Decoded("", None)
    logging.getLogger("bs4").setLevel(logging.ERROR)
    found = UnicodeDammit(data, user_encodings=["utf-8", "gb18030"])
    if found.unicode_markup is None or "\0" in found.unicode_markup:
        raise Problem("It is not a text file")
    encoding = (found.original_encoding or "").upper()
    return Decoded(found.unicode_markup, None if encoding.startswith(("UTF", "ASCII")) else encoding)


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
        raise Problem("It can't be read: {cause}", cause=cause(error, path)) from None


def text_of(source: BinaryIO, most: int) -> str:
    return decode(_bytes_of(source, most)).text


def read_text(path: Path, most: int) -> str:
    return decode(read_bytes(path, most)).text


def is_same_file(one: Path, other: Path) -> bool:
    try:
        return one.samefile(other)
    except OSError:
        return False


def fingerprint(data: bytes) -> bytes:
    return hashlib.sha256(data).digest()


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Gives a path to write to. It takes the place of `path` only if the block finishes."""
    target = Path(os.path.realpath(path))
    draft = target.parent / f".hanoi-{secrets.token_hex(6)}{path.suffix}"
    try:
        if target.exists():
            # A rename would go straight past a file that its owner has locked.
            target.open("ab").close()
        draft.touch(exist_ok=False)
        yield draft
        with draft.open("ab") as written:
            os.fsync(written.fileno())
        with suppress(OSError):
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        raise Problem("“{name}” can't be written: {cause}", name=path.name, cause=cause(error, path)) from None
    finally:
        with suppress(OSError):
            draft.unlink()
