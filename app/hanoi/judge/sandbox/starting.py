"""Starts a worker process, from an installation or from the bundle."""

import os
import subprocess
import sys
from typing import IO

from hanoi.core.phrase import Problem

WORKER_FLAG = "--run-program"
"""Makes the bundle's own program act as the worker: a bundle has no `python`."""
IS_BUNDLE = getattr(sys, "frozen", False)
PAUSE_SECONDS = 0.002
"""How long to wait for a worker at a time. It is short enough for the window, which waits between its frames."""


def start_worker(
    arguments: list[str], talk: int, errors: int | IO[bytes], scratch: str = ""
) -> "subprocess.Popen[bytes]":
    """`talk` is its input and output. With `scratch`, its temporary files go there."""
    # -P, because a student may keep a hanoi.py of their own in this folder.
    module = [WORKER_FLAG] if IS_BUNDLE else ["-P", "-m", "hanoi.judge.sandbox.worker"]
    program, flags = sys.executable, 0
    environment = {**os.environ, **dict.fromkeys(("TMPDIR", "TMP", "TEMP") if scratch else (), scratch)}
    if sys.platform == "win32":
        flags = subprocess.CREATE_NO_WINDOW
        if sys.prefix != sys.base_prefix and not IS_BUNDLE:
            # A venv's python.exe only starts the real one, which outlives it if it is stopped just then.
            program, environment["__PYVENV_LAUNCHER__"] = vars(sys)["_base_executable"], sys.executable
    try:
        return subprocess.Popen(
            [program, *module, *arguments], stdin=talk, stdout=talk, stderr=errors, env=environment, creationflags=flags
        )
    except OSError as error:
        raise Problem("The program can't be started: {cause}", cause=error.strerror) from None
