"""Starts other processes: a worker, from an installation or from the bundle, and the tools that build."""

import os
import subprocess
import sys
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryFile
from time import monotonic
from typing import IO

from hanoi.core.phrase import Problem
from hanoi.core.slices import Slices
from hanoi.judge.sandbox import limits
from hanoi.lazy import on_first_use

with on_first_use():
    from hanoi.judge.sandbox import greed

WORKER_FLAG = "--run-program"
"""Makes the bundle's own program act as the worker: a bundle has no `python`."""
IS_BUNDLE = getattr(sys, "frozen", False)
PAUSE_SECONDS = 0.002
"""How long to wait for a worker at a time. It is short enough for the window, which waits between its frames."""
_NO_WINDOW = getattr(subprocess, "CREATE_NO_WINDOW", 0)
_LONGEST_LOG = 1 << 16


def _start(
    command: list[str], talk: int, errors: int | IO[bytes], environment: Mapping[str, str] | None, folder: Path | None
) -> "subprocess.Popen[bytes]":
    output = errors if talk == subprocess.DEVNULL else talk
    try:
        return subprocess.Popen(
            command, stdin=talk, stdout=output, stderr=errors, env=environment, cwd=folder, creationflags=_NO_WINDOW
        )
    except OSError as error:
        raise Problem("The program can't be started: {cause}", cause=error.strerror) from None


def worker_command(*arguments: str) -> tuple[list[str], dict[str, str]]:
    """Also gives its environment."""
    # -P, because a student may keep a hanoi.py of their own in this folder.
    module = [WORKER_FLAG] if IS_BUNDLE else ["-P", "-m", "hanoi.judge.sandbox.worker"]
    program, environment = sys.executable, dict(os.environ)
    if sys.platform == "win32" and sys.prefix != sys.base_prefix and not IS_BUNDLE:
        # A venv's python.exe only starts the real one, which outlives it if it is stopped just then.
        program, environment["__PYVENV_LAUNCHER__"] = vars(sys)["_base_executable"], sys.executable
    return [program, *module, *arguments], environment


def start_worker(prepared: Path) -> "subprocess.Popen[bytes]":
    command, environment = worker_command(str(prepared))
    return _start(command, subprocess.PIPE, subprocess.DEVNULL, environment, None)


def run_tool(
    command: list[str],
    usual_seconds: float | None,
    folder: Path | None = None,
    environment: Mapping[str, str] | None = None,
) -> Slices[tuple[int, str]]:
    """Returns its status and what it said. With no usual time it works on a student's code, and has limits."""
    with TemporaryFile(dir=folder) as log:
        tool, waited = _start(command, subprocess.DEVNULL, log, environment, folder), 0.0
        try:
            while tool.poll() is None:
                began = monotonic()
                with suppress(subprocess.TimeoutExpired):
                    tool.wait(PAUSE_SECONDS)
                # The tools report no progress, so the bar slows down as it fills.
                yield 1 - 0.3 ** (waited / usual_seconds) if usual_seconds else None
                waited += min(1, monotonic() - began)
                if not usual_seconds and (waited > limits.BACKSTOP_SECONDS or greed.is_too_large(tool.pid, log)):
                    raise Problem("Compiling it takes too much time or memory")
        finally:
            tool.kill()
            tool.wait()
        log.seek(0)
        return tool.returncode, log.read(_LONGEST_LOG).decode(errors="replace").replace("\r\n", "\n")
