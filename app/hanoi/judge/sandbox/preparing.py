"""Builds and compiles the sandbox, once for each installation. The bundle has it ready."""

import hashlib
import os
import sys
from contextlib import suppress
from functools import cache
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_cache_path

from hanoi.core.phrase import Phrase, Problem
from hanoi.core.slices import Slices, finish
from hanoi.judge.languages.python.sources import guest_files
from hanoi.judge.sandbox.starting import IS_BUNDLE, run_tool, worker_command

TITLE = Phrase("Getting ready to run programs (only this once)")
IN_THE_BUNDLE = "sandbox/python.cwasm"
_USUAL_SECONDS = 20


def digest(*parts: bytes) -> str:
    return hashlib.sha256(b"\0".join(parts)).hexdigest()[:16]


@cache
def prepared_path() -> Path:
    if IS_BUNDLE:
        return Path(sys.prefix, IN_THE_BUNDLE)
    sources = [path.read_bytes() for path in (*guest_files(), Path(__file__).with_name("machine.py"))]
    tools = (version(tool).encode() for tool in ("wasmtime", "componentize-py"))
    return place_for(f"{digest(*sources, *tools)}.cwasm")


def place_for(name: str) -> Path:
    """In the installation or in the user's own cache, never among shared settings: it may be native code."""
    installed = Path(sys.prefix, "share", "hanoi-classroom", name)
    if installed.exists() or (sys.prefix != sys.base_prefix and _is_writable(installed.parent)):
        return installed
    return user_cache_path("hanoi-classroom", False) / digest(os.fsencode(__file__)) / name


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
        command, environment = worker_command(str(prepared_path()), scratch)
        environment |= dict.fromkeys(("TMPDIR", "TMP", "TEMP"), scratch)
        _, said = yield from run_tool(command, _USUAL_SECONDS, None, environment)
    if not is_prepared():
        raise Problem("The app could not get ready to run programs: {cause}", cause=said.strip().rpartition("\n")[2])


if __name__ == "__main__":
    finish(prepare())
