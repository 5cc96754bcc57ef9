"""Runs clang and the linker. Clang is given a list of the files that exist, and can open no other."""

import json
import re
import sys
from collections.abc import Iterable, Mapping
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from hanoi.core.phrase import Problem
from hanoi.core.slices import Slices
from hanoi.judge.sandbox import limits
from hanoi.judge.sandbox.starting import run_tool

GUEST = Path(__file__).with_name("guest")
HOME, TOOLS = "/home/", "/tools/"
"""Where the compiler sees the submission and its own headers."""
LIBRARIES = ("crt1-command.o", "libc.a", "libzigc.a", "libc++.a", "libc++abi.a", "libcompiler_rt.a")
_GUEST_PARTS = ("system", "tracer")
_C_HEADERS = ("include", "libc/include/wasm-wasi-musl", "libc/include/generic-musl")
_CPP_HEADERS = ("libcxx/include", "libcxxabi/include")
HEADER_FOLDERS = (*_C_HEADERS, *_CPP_HEADERS)
_EMPTY_HEADERS = "bits/stdc++.h bits/stdtr1c++.h stdafx.h pch.h targetver.h sdkddkver.h tchar.h process.h io.h dos.h"
_OLD_HEADERS = "iomanip.h fstream.h"
_FOR_BOTH = """
    -triple wasm32-unknown-wasip1 -target-cpu lime1 -mrelocation-model static -fgnuc-version=4.2.1 -disable-free
    -nostdsysteminc -nobuiltininc -source-date-epoch 1735732800 -disable-pragma-debug-crash -fno-gnu-inline-asm
    -fdiagnostics-parseable-fixits -ferror-limit 5 -Wno-everything -Wformat -Wint-conversion
    -include hanoi_prelude.h
"""
_AS_ON_A_PC = """
    -fwrapv -relaxed-aliasing -fno-strict-return -fno-finite-loops -fno-optimize-sibling-calls
    -ftrivial-auto-var-init=zero -fsanitize=array-bounds,null -fsanitize-minimal-runtime
"""
"""Where the language leaves a mistake's effect open, it is the plainest one, and the same in every run."""
_FOR_C = "-x c -std=gnu17"
_FOR_CPP = """
    -std=gnu++20 -fcxx-exceptions -fexceptions -fignore-exceptions -fno-validate-pch -D_LIBCPP_ABI_VERSION=1
    -D_LIBCPP_ABI_NAMESPACE=__1 -D_LIBCPP_HAS_THREADS=0 -D_LIBCPP_HAS_MONOTONIC_CLOCK -D_LIBCPP_HAS_TERMINAL
    -D_LIBCPP_HAS_MUSL_LIBC=1 -D_LIBCPP_DISABLE_VISIBILITY_ANNOTATIONS -D_LIBCPP_HAS_VENDOR_AVAILABILITY_ANNOTATIONS=0
    -D_LIBCPP_HAS_FILESYSTEM=0 -D_LIBCPP_HAS_RANDOM_DEVICE -D_LIBCPP_HAS_LOCALIZATION -D_LIBCPP_HAS_UNICODE
    -D_LIBCPP_HAS_WIDE_CHARACTERS -D_LIBCPP_PSTL_BACKEND_SERIAL -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST
    -D_LIBCPP_ASSERTION_SEMANTIC_DEFAULT=_LIBCPP_ASSERTION_SEMANTIC_ENFORCE
"""
"""The library's settings are those with which Zig builds it, except that it checks for an empty stack and the like."""
_GUEST_SIZES = {
    "TYPED_BYTES": limits.TYPED_BYTES,
    "OUTPUT_BYTES": limits.OUTPUT_MIB << 20,
    "DISK_BYTES": limits.DISK_MIB << 20,
    "NOTES_BYTES": 32 << 20,
    "EVENTS": limits.EVENTS,
    "DEPTH": limits.DEPTH,
}
_STACK_BYTES = 64 << 20


class Output(NamedTuple):
    code: bytes | None
    """None if the tool failed."""
    said: str


def _files_under(folder: Path, seen_as: str) -> dict[str, Path]:
    return {f"{seen_as}/{each.relative_to(folder).as_posix()}": each for each in folder.rglob("*") if each.is_file()}


def _listing(files: Mapping[str, Path]) -> str:
    """Names are matched in any case, as on Windows."""
    # Clang crashes if it has no current folder, so it gets an empty one.
    folders: dict[str, list[dict[str, str]]] = {".": []}
    for name, path in files.items():
        folder, _, last = name.rpartition("/")
        folders.setdefault(folder, []).append({"type": "file", "name": last, "external-contents": str(path)})
    roots = [{"type": "directory", "name": name, "contents": contents} for name, contents in folders.items()]
    rules = {"version": 0, "case-sensitive": False, "redirecting-with": "redirect-only", "use-external-names": False}
    return json.dumps(rules | {"roots": roots}, ensure_ascii=False)


class Compiler:
    def __init__(self, zig_folder: Path, prepared: Path) -> None:
        self.zig = zig_folder / ("zig.exe" if sys.platform == "win32" else "zig")
        self._library, self._prepared = zig_folder / "lib", prepared

    def _headers(self, folders: Iterable[str]) -> dict[str, Path]:
        return {
            name: path for each in folders for name, path in _files_under(self._library / each, TOOLS + each).items()
        }

    @cached_property
    def c_headers(self) -> dict[str, Path]:
        own = GUEST / "include"
        stand_ins = {f"{TOOLS}guest/{name}": own / "nothing.h" for name in _EMPTY_HEADERS.split()}
        stand_ins |= {f"{TOOLS}guest/{name}": own / "iostream.h" for name in _OLD_HEADERS.split()}
        return _files_under(own, f"{TOOLS}guest") | stand_ins | self._headers(_C_HEADERS)

    @cached_property
    def cpp_headers(self) -> dict[str, Path]:
        return self.c_headers | self._headers(_CPP_HEADERS) | {f"{TOOLS}all.pch": self._prepared / "all.pch"}

    def _run(self, arguments: list[str], scratch: Path) -> Slices[Output]:
        status, said = yield from run_tool([str(self.zig), *arguments, "-o", "made"], None, scratch)
        # Clang quotes the source under each message.
        said = re.sub(r"(?m)^ +\d* \|.*\n", "", said)
        if status:
            return Output(None, said)
        if (scratch / "made").stat().st_size > limits.COMPILED_MIB << 20:
            raise Problem("Compiling it takes too much time or memory")
        return Output((scratch / "made").read_bytes(), said)

    def _clang(self, arguments: list[str], is_cpp: bool, files: Mapping[str, bytes]) -> Slices[Output]:
        with TemporaryDirectory(prefix="hanoi-", ignore_cleanup_errors=True) as folder:
            scratch, seen = Path(folder), dict(self.cpp_headers if is_cpp else self.c_headers)
            # No name that a student chose is ever a name on this PC.
            for number, (name, data) in enumerate(files.items()):
                seen[HOME + name] = scratch / str(number)
                seen[HOME + name].write_bytes(data)
            (scratch / "files").write_text(_listing(seen), "utf-8", "replace")
            folders = ["guest", *(_CPP_HEADERS if is_cpp else ()), *_C_HEADERS]
            searched = [word for each in folders for word in ("-isystem", TOOLS + each)]
            options = f"{_FOR_BOTH} {_AS_ON_A_PC} {_FOR_CPP if is_cpp else _FOR_C}".split()
            common = ["clang", "-cc1", "-ivfsoverlay", "files", *searched, *options]
            return (yield from self._run([*common, *arguments], scratch))

    def compile(self, name: str, files: Mapping[str, bytes], is_cpp: bool, is_optimised: bool) -> Slices[Output]:
        """`name` is one of the `files`."""
        cpp = ["-x", "c++", "-include-pch", f"{TOOLS}all.pch"] if is_cpp else []
        # A project may keep its headers in a folder of their own, and name them in either kind of bracket.
        folders = dict.fromkeys(each.rpartition("/")[0] for each in files)
        searched = [word for each in folders for word in ("-idirafter", HOME + each)]
        arguments = ["-emit-obj", "-O2" if is_optimised else "-O0", *cpp, *searched, HOME + name]
        return (yield from self._clang(arguments, is_cpp, files))

    def link(self, program: bytes, helpers: Iterable[bytes] = ()) -> Slices[Output]:
        """A helper is used only if the program needs something from it."""
        with TemporaryDirectory(prefix="hanoi-", ignore_cleanup_errors=True) as folder:
            names = []
            for number, code in enumerate((program, *helpers)):
                names.append(f"{number}.o")
                Path(folder, names[-1]).write_bytes(code)
            start, *libraries = (str(self._prepared / name) for name in LIBRARIES)
            guest = [str(self._prepared / f"{name}.o") for name in _GUEST_PARTS]
            # With the stack first, one that overflows leaves the memory, and spoils nothing.
            layout = ["--stack-first", "-z", f"stack-size={_STACK_BYTES}", "--strip-all"]
            objects = [start, *guest, names[0], "--start-lib", *names[1:], "--end-lib", *libraries]
            return (yield from self._run(["wasm-ld", *layout, "--export=hanoi_state", *objects], Path(folder)))

    def build_guest(self) -> Slices[str]:
        """Returns what the compiler said, if it failed."""
        sources = {path.name: path.read_bytes() for path in GUEST.glob("*.[ch]")}
        sizes = [f"-D{name}={size}" for name, size in _GUEST_SIZES.items()]
        jobs = {f"{name}.o": ["-emit-obj", "-O2", *sizes, f"{HOME}{name}.c"] for name in _GUEST_PARTS}
        jobs["all.pch"] = ["-emit-pch", "-fpch-instantiate-templates", "-x", "c++-header", f"{TOOLS}guest/nothing.h"]
        for name, arguments in jobs.items():
            code, said = yield from self._clang(arguments, name == "all.pch", sources)
            if code is None:
                return said or name
            (self._prepared / name).write_bytes(code)
        return ""
