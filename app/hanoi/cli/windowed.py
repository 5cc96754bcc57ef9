"""`hanoi-window`, the bundle's program for a desktop. Windows gives it no console, so it speaks in a message box."""

import os
import sys
from contextlib import redirect_stderr, redirect_stdout
from io import StringIO
from pathlib import Path

from hanoi.cli import main as command_line

_QUESTIONS = {"-h", "--help", "--version"}
_ERROR_ICON, _INFORMATION_ICON = 0x10, 0x40


def _show(text: str, icon: int) -> None:
    """With the system's own box, since the news may be that Qt can't start."""
    if sys.platform == "win32" and text:
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, text, "Hanoi Classroom", icon)


def main(arguments: list[str]) -> int:
    if len(arguments) == 1 and os.path.isfile(arguments[0]):  # noqa: PTH113 - Path raises for an impossible name
        arguments = ["--open", *arguments]
    said = StringIO()
    with Path(os.devnull).open("w", encoding="utf-8") as nowhere:
        # Other results can be endless, and are what `hanoi` is for.
        results = said if _QUESTIONS.intersection(arguments) else nowhere
        # A stream that exists has a reader: a terminal, a script, or the window that started this export.
        with redirect_stdout(sys.stdout or results), redirect_stderr(sys.stderr or said):
            try:
                status = command_line.main(arguments)
            except SystemExit:
                _show(said.getvalue(), _INFORMATION_ICON)
                raise
    if status == command_line.UNUSABLE:
        _show(said.getvalue().removeprefix("hanoi: ").strip(), _ERROR_ICON)
    return status
