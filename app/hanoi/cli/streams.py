"""The standard streams, made to behave alike on every system."""

import errno
import os
import sys
from io import TextIOWrapper


def prepare_output() -> None:
    for stream in (sys.stdout, sys.stderr):
        if not isinstance(stream, TextIOWrapper):
            continue
        # Windows would write a file or a pipe in its code page, which has the letters of only a few languages.
        if sys.platform == "win32" and not os.environ.get("PYTHONIOENCODING"):
            stream.reconfigure(encoding="utf-8")
        # A file's name may hold letters that the console lacks.
        stream.reconfigure(errors="backslashreplace")


def is_closed_pipe(error: OSError) -> bool:
    if sys.platform == "win32" and error.errno == errno.EINVAL:
        # Windows says only "invalid argument", which with a file's name means something else.
        return error.filename is None
    return isinstance(error, BrokenPipeError)


def redirect_to_nothing(descriptor: int) -> None:
    nothing = os.open(os.devnull, os.O_RDWR)
    os.dup2(nothing, descriptor)
    os.close(nothing)
