"""Builds and compiles the sandbox, once for each installation. The bundle has it ready."""

import hashlib
import os
import subprocess
import sys
from contextlib import suppress
from functools import cache
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic

from platformdirs import user_cache_path

from hanoi.core.phrase import Phrase, Problem
from hanoi.core.slices import Slices, finish
from hanoi.judge.languages.python.sources import guest_files
from hanoi.judge.sandbox.starting import IS_BUNDLE, PAUSE_SECONDS, start_worker

TITLE = Phrase("Getting ready to run programs (only this once)")
IN_THE_BUNDLE = "sandbox/python.cwasm"
_USUAL_SECONDS = 20


def _digest(*parts: bytes) -> str:
    return hashlib.sha256(b"\0".join(parts)).hexdigest()[:16]


@cache
def prepared_path() -> Path:
    """It is native code, so it lies in the installation or in the user's own cache, never among shared settings."""
    if IS_BUNDLE:
        return Path(sys.prefix, IN_THE_BUNDLE)
    sources = [path.read_bytes() for path in (*guest_files(), Path(__file__).with_name("machine.py"))]
    name = _digest(*sources, *(version(tool).encode() for tool in ("wasmtime", "componentize-py"))) + ".cwasm"
    installed = Path(sys.prefix, "share", "hanoi-classroom", name)
    if installed.exists() or (sys.prefix != sys.base_prefix and _is_writable(installed.parent)):
        return installed
    return user_cache_path("hanoi-classroom", False) / _digest(os.fsencode(__file__)) / name


def _is_writable(folder: Path) -> bool:
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "writable").touch()
        return True
    return False


def is_prepared() -> bool:
    return prepared_path().exists()


def prepare() -> Slices[None]:
    if is_prepared():
        return
    if IS_BUNDLE:
        raise Problem("A part of the app is missing, so it can't run programs. Unpack or install it again")
    with TemporaryDirectory(prefix="hanoi-", ignore_cleanup_errors=True) as scratch:
        log, started = Path(scratch, "log"), monotonic()
        with log.open("wb") as errors:
            worker = start_worker([str(prepared_path()), scratch], subprocess.DEVNULL, errors, scratch)
        try:
            while worker.poll() is None:
                with suppress(subprocess.TimeoutExpired):
                    worker.wait(PAUSE_SECONDS)
                # The tools report no progress, so the bar slows down as it fills.
                yield 1 - 0.3 ** ((monotonic() - started) / _USUAL_SECONDS)
        finally:
            worker.kill()
            worker.wait()
        if not is_prepared():
            cause = log.read_text("utf-8", "replace").strip().rpartition("\n")[2]
            raise Problem("The app could not get ready to run programs: {cause}", cause=cause)


if __name__ == "__main__":
    finish(prepare())
