"""The program's keyboard and screen."""

import builtins
import io
import sys

_MOST_BLANKS = 5000
"""Enter is pressed for a program that pauses after each move, but not for one that asks for ever."""


class OutOfInput(BaseException):
    pass


class _Kept(io.BytesIO):
    def close(self) -> None:
        """A program may close or replace its stream, and what it wrote is still wanted."""


class _Screen(_Kept):
    def readable(self) -> bool:
        """Or every write would reset a decoder, in Python code that the tracer is asked about."""
        return False


class Console:
    def __init__(self, typed: str) -> None:
        self.output, self._typed = _Screen(), _Kept(f"{typed}\n".encode(errors="replace"))
        self._blanks = 0
        sys.stdin = sys.__stdin__ = io.TextIOWrapper(self._typed, "utf-8")  # type: ignore[misc]
        screen = io.TextIOWrapper(self.output, "utf-8", "replace", newline="\n", write_through=True)
        sys.stdout = sys.__stdout__ = screen  # type: ignore[misc]
        sys.stderr = sys.__stderr__ = io.TextIOWrapper(_Kept(), "utf-8", "replace")  # type: ignore[misc]
        # The bundle has no `site` module to supply the last two.
        vars(builtins).update(input=self._input, exit=sys.exit, quit=sys.exit)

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
        if self._blanks > _MOST_BLANKS:
            raise OutOfInput
        return ""
