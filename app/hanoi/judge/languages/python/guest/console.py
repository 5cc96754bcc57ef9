"""The program's keyboard and screen."""

import builtins
import getpass
import io
import os
import sys
from typing import Any

from hanoi.judge.languages.python.guest.disk import Disk, OpenFile


class OutOfInput(BaseException):
    pass


class _Keyboard(io.BytesIO):
    name = "<stdin>"

    def fileno(self) -> int:
        return 0

    def close(self) -> None:
        """A program may close or replace a stream that is still wanted."""


class _Screen(_Keyboard):
    name = "<stdout>"

    def fileno(self) -> int:
        return 1

    def readable(self) -> bool:
        """Or every write would reset a decoder, in Python code that the tracer is asked about."""
        return False


class _Unclosed(OpenFile):
    def close(self) -> None:
        pass


class Console:
    def __init__(self, typed: str, enters: int, disk: Disk) -> None:
        self.output, self._typed = _Screen(), _Keyboard(f"{typed}\n".encode(errors="replace"))
        self._blanks, self._enters = 0, enters
        streams: list[Any] = [self._typed, self.output, _Unclosed(disk, disk.errors, "a", 2)]
        for number, name in enumerate(("stdin", "stdout", "stderr")):
            disk.streams[number] = disk.streams[f"/dev/{name}"] = streams[number]
            text = io.TextIOWrapper(streams[number], "utf-8", "replace", newline="\n", write_through=True)
            vars(sys).update({name: text, f"__{name}__": text})
        disk.streams[os.devnull] = _Keyboard()
        vars(builtins).update(input=self._input, exit=sys.exit, quit=sys.exit)
        vars(getpass).update(getpass=self._input)

    @property
    def asked(self) -> bool:
        return self._typed.tell() > 0

    @property
    def starved(self) -> bool:
        return self._blanks > 0

    def _input(self, _prompt: object = "") -> str:
        """The prompt is left out: it is no move."""
        if line := sys.stdin.readline():
            return line.removesuffix("\n")
        self._blanks += 1
        if not self._enters:
            raise EOFError
        if self._blanks > self._enters:
            raise OutOfInput
        return ""
