"""Starts the child, waits for its records, and leaves nothing behind however the wait ends."""

import json
import os
import signal
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic

from hanoi.core.phrase import Problem
from hanoi.core.slices import Slices
from hanoi.judge.running import limits
from hanoi.judge.running.record import Ending, Record, RunRequest, read_record, unrecorded

_PAUSE_SECONDS = 0.003
"""Short enough for the window, which waits between its frames."""


def _start(folder: Path) -> "subprocess.Popen[bytes]":
    # -P, because a student may keep a hanoi.py of their own in this folder.
    child = [limits.WORKER_FLAG] if getattr(sys, "frozen", False) else ["-P", "-m", "hanoi.judge.running.child"]
    program, flags, venv = sys.executable, 0, dict[str, str]()
    if sys.platform == "win32":
        flags = subprocess.CREATE_NO_WINDOW
        if sys.prefix != sys.base_prefix and not getattr(sys, "frozen", False):
            # A venv's python.exe only starts the real one, which outlives it if it is stopped just then.
            program, venv = vars(sys)["_base_executable"], {"__PYVENV_LAUNCHER__": sys.executable}
    return subprocess.Popen(
        [program, *child, str(folder)],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        # A set's order is the same in every run, and NumPy reserves no memory for each core.
        env={**os.environ, **venv, "PYTHONHASHSEED": "0", "OPENBLAS_NUM_THREADS": "1"},
        start_new_session=True,
        creationflags=flags,
    )


def _end(child: "subprocess.Popen[bytes]") -> None:
    if sys.platform != "win32":
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(child.pid, signal.SIGKILL)
    child.kill()
    child.wait()


def _wait(child: "subprocess.Popen[bytes]") -> Slices[bool]:
    """Returns whether it ended in time."""
    started = monotonic()
    while (waited := monotonic() - started) < limits.SECONDS + limits.GRACE_SECONDS:
        with suppress(subprocess.TimeoutExpired):
            child.wait(_PAUSE_SECONDS)
            return True
        yield min(1.0, waited / limits.SECONDS)
    return False


def recorded(requests: Sequence[RunRequest]) -> Slices[list[Record]]:
    """They share one time limit. The list stops with the first that ends the process."""
    try:
        with TemporaryDirectory(prefix="hanoi-run-", ignore_cleanup_errors=True) as place:
            folder = Path(place)
            (folder / "empty").mkdir()
            (folder / "requests").write_text(json.dumps([os.getpid(), limits.SECONDS, requests]), "ascii")
            child = _start(folder)
            try:
                in_time = yield from _wait(child)
            finally:
                _end(child)
            records = []
            for path in (folder / str(number) for number in range(len(requests))):
                if path.exists():
                    records.append(read_record(path))
                    yield None
                    continue
                if not records or records[-1].ending.kind not in ("time", "depth", "memory", "output"):
                    records.append(unrecorded(Ending("abrupt", "Exit") if in_time else Ending("time", "Timeout")))
                break
            return records
    except OSError as error:
        raise Problem("The program can't be started: {cause}", cause=error.strerror) from None
