"""The C compiler: whether it is installed, adding it, and building its libraries once."""

import importlib
import os
import shutil
import subprocess
import sys
from functools import cache
from importlib.metadata import requires, version
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from hanoi.core.phrase import Phrase, Problem
from hanoi.core.slices import Slices, finish, scaled
from hanoi.judge.languages.c.compiler import GUEST, LIBRARIES, Compiler
from hanoi.judge.sandbox import limits, preparing
from hanoi.judge.sandbox.starting import IS_BUNDLE, run_tool

TITLE = Phrase("Getting ready for C and C++ (only this once)")
BESIDE_THE_BUNDLE, NAME_OF_LIBRARIES = "c-compiler", "c-libraries.txt"
"""A bundle's optional folder, and the file in the bundle that names the prepared libraries in it."""
_MODULES = ("ziglang", "tree_sitter", "tree_sitter_c", "tree_sitter_cpp", "psutil")
_USUAL_SECONDS = 60
_preparing: set[Path] = set()


def is_installed() -> bool:
    if IS_BUNDLE:
        return prepared_folder().exists()
    return all(map(find_spec, _MODULES))


def can_be_added() -> bool:
    return not (IS_BUNDLE or is_installed())


def _adding_command() -> list[str]:
    """It names the packages of the extra, since the app's own source may not be on this PC."""
    wanted = (each.partition(";") for each in requires("hanoi-classroom") or ())
    packages = [package.strip() for package, _, marker in wanted if marker.replace('"', "'").endswith("== 'c'")]
    return [sys.executable, "-m", "pip", "install", *packages]


def check_installed() -> None:
    if IS_BUNDLE and not is_installed():
        raise Problem("This copy of the app has no C compiler. Install the app with C, or paste the program's output")
    if not is_installed():
        command = subprocess.list2cmdline(_adding_command())
        raise Problem("C and C++ need the app's extra [c]. Add it with: {command}", command=command)


def add() -> Slices[None]:
    """Downloads the compiler into the app's own environment, and prepares it."""
    status, said = yield from scaled(run_tool(_adding_command(), _USUAL_SECONDS), 0, 0.3)
    importlib.invalidate_caches()
    if status or not is_installed():
        cause = said.strip().rpartition("\n")[2]
        command = subprocess.list2cmdline(_adding_command())
        raise Problem("The compiler could not be added: {cause}. Try: {command}", cause=cause, command=command)
    yield from scaled(prepare(), 0.3, 1)


@cache
def zig_folder() -> Path:
    if IS_BUNDLE:
        return Path(sys.executable).parent / BESIDE_THE_BUNDLE
    found = find_spec("ziglang")
    assert found and found.origin
    return Path(found.origin).parent


@cache
def prepared_folder() -> Path:
    if IS_BUNDLE:
        # A compiler that an earlier version left is used only if its libraries are the same.
        return zig_folder() / Path(sys.prefix, NAME_OF_LIBRARIES).read_text("ascii")
    sources = [
        *sorted(filter(Path.is_file, GUEST.rglob("*"))),
        Path(__file__).with_name("compiler.py"),
        Path(limits.__file__),
    ]
    name = preparing.digest(*map(Path.read_bytes, sources), version("ziglang").encode())
    return preparing.place_for(f"{name}.c")


@cache
def compiler() -> Compiler:
    return Compiler(zig_folder(), prepared_folder())


def _build(folder: Path, scratch: Path) -> Slices[None]:
    """Zig builds the C and C++ libraries when a program first needs them."""
    tools, cache_folder = Compiler(zig_folder(), folder), scratch / "cache"
    (scratch / "first.cpp").write_text("#include <iostream>\nint main() { std::cout << 1; }")
    command = [str(tools.zig), "c++", "-target", "wasm32-wasi", "-O2", "-fno-exceptions", "first.cpp", "-o", "a.wasm"]
    places = dict.fromkeys(("ZIG_GLOBAL_CACHE_DIR", "ZIG_LOCAL_CACHE_DIR"), str(cache_folder))
    status, said = yield from scaled(run_tool(command, _USUAL_SECONDS, scratch, os.environ | places), 0, 0.9)
    for name in () if status else LIBRARIES:
        shutil.copyfile(next(cache_folder.rglob(name)), folder / name)
    said = said if status else (yield from tools.build_guest())
    if said:
        raise Problem("The app could not get ready to run programs: {cause}", cause=said.strip().partition("\n")[0])


def _put_in_place(made: Path, folder: Path) -> None:
    """Whole or not at all."""
    folder.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=folder.parent, ignore_cleanup_errors=True) as beside:
        draft = Path(shutil.move(made, beside))
        # Another process may have been sooner.
        if not folder.exists():
            draft.rename(folder)


def prepare() -> Slices[None]:
    check_installed()
    # Another run of this process may be at it already.
    while (folder := prepared_folder()) in _preparing:
        yield None
    if folder.exists():
        return
    _preparing.add(folder)
    try:
        with TemporaryDirectory(prefix="hanoi-", ignore_cleanup_errors=True) as scratch:
            (made := Path(scratch, "made")).mkdir()
            yield from _build(made, Path(scratch))
            _put_in_place(made, folder)
    except OSError as error:
        raise Problem("The app could not get ready to run programs: {cause}", cause=error.strerror) from None
    finally:
        _preparing.remove(folder)
    for old in set(folder.parent.glob(f"*{folder.suffix}")) - {folder}:
        shutil.rmtree(old, ignore_errors=True)


if __name__ == "__main__" and is_installed():
    finish(prepare())
