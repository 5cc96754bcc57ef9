"""Students' source files. A file keeps its encoding and its line ends when it is saved."""

import codecs
import io
import os
import re
import tokenize
from pathlib import Path
from typing import NamedTuple

from hanoi.core.phrase import Phrase, Problem, excerpt
from hanoi.files.disk import MIB, cannot_write, decode, read_bytes, replacing
from hanoi.files.kinds import is_notebook
from hanoi.files.notebooks import LARGEST_NOTEBOOK, code_in_notebook

_CODING_LINE = re.compile(rb"(?:[ \t\f]*(?:#[^\r\n]*)?(?:\r\n?|\n))??[ \t\f]*#[^\r\n]*?coding[:=][ \t]*([-\w.]+)")


class FileStyle(NamedTuple):
    encoding: str = "utf-8"
    line_end: str = os.linesep


class ProgramFile(NamedTuple):
    source: str
    style: FileStyle


def _declared_encoding(data: bytes) -> str | None:
    """The one that Python takes from a byte order mark or a coding line."""
    if data.startswith(codecs.BOM_UTF8):
        return "utf-8-sig"
    if not (line := _CODING_LINE.match(data)):
        return None
    try:
        encoding, _ = tokenize.detect_encoding(io.BytesIO(b"# coding: " + line[1]).readline)
        "".encode(encoding)
    except (SyntaxError, LookupError, UnicodeError):
        raise Problem(
            "Its coding line names “{typed}”, which is no encoding", typed=excerpt(line[1].decode())
        ) from None
    return encoding


def read_program(path: Path) -> ProgramFile:
    if is_notebook(path.name):
        return ProgramFile(code_in_notebook(read_bytes(path, LARGEST_NOTEBOOK)), FileStyle())
    return program_in(read_bytes(path, MIB))


def program_in(data: bytes) -> ProgramFile:
    declared = _declared_encoding(data)
    try:
        text, encoding = (data.decode(declared), declared) if declared else decode(data)
    except UnicodeError as error:
        raise Problem(
            "It declares the encoding {encoding}, but line {line} is in another. Mend its coding line, or save it as "
            "{encoding}",
            encoding=declared,
            line=data.count(b"\n", 0, getattr(error, "start", 0)) + 1,
        ) from None
    first_end = re.search("\r\n?|\n", text)
    return ProgramFile(re.sub("\r\n?", "\n", text), FileStyle(encoding, first_end[0] if first_end else os.linesep))


def write_program(path: Path, program: ProgramFile) -> None:
    """A coding line decides the encoding, since Python will obey it."""
    if is_notebook(path.name):
        raise cannot_write(path, Phrase("it is a notebook. Save the code as a .py file"))
    source, (encoding, line_end) = program
    declared = _declared_encoding(source.encode(errors="replace"))
    # Only a coding line that says otherwise takes a byte order mark away.
    if declared and encoding != "utf-16" and (encoding, declared) != ("utf-8-sig", "utf-8"):
        encoding = declared
    text = source.replace("\n", line_end)
    try:
        data = text.encode(encoding)
    except UnicodeEncodeError as error:
        why = Phrase(
            "its encoding, {encoding}, has no “{letter}” (line {line}). Take it out, or save it as a new file",
            encoding=encoding,
            letter=excerpt(text[error.start]),
            line=text.count(line_end, 0, error.start) + 1,
        )
        raise cannot_write(path, why) from None
    with replacing(path) as draft:
        draft.write_bytes(data)
