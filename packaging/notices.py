"""The third-party notices of a bundle, from the licence files of what went into it."""

import os
import re
import subprocess
import sys
from collections.abc import Iterator
from importlib.metadata import Distribution, distributions
from pathlib import Path

# The wheels of Qt and PyAV name these licences and leave out their texts. The files are verbatim copies.
_GNU_LICENCES = Path(__file__).with_name("licences")
_FOR_C = ("ziglang", "tree-sitter", "tree-sitter-c", "tree-sitter-cpp", "psutil")
_PREFACE = """Third-party software in Hanoi Classroom

Qt and PySide6 are used under the GNU Lesser General Public License, version 3. They are separate shared libraries in
this folder, which you may replace. Their source is published by The Qt Company.

PyAV's libraries include FFmpeg, x264 and x265. x264 and x265 are under the GNU General Public License, version 2
or later, so whoever passes this bundle on must meet that licence's terms, including the offer of source code for the
whole. A school that only installs and uses it has no such duty. H.264 is also covered by patents in some countries.
The PyAV project publishes the sources and build scripts of these libraries.

The sandbox holds CPython 3.14, under the Python Software Foundation's licence below, and the C library of the WASI SDK,
under the MIT and Apache 2.0 licences. It was made with componentize-py.

The optional folder c-compiler holds Zig, under the MIT licence. Zig includes Clang, LLD and libc++, under the Apache
2.0 licence with LLVM exceptions, and the C library of the WASI SDK.

The Noto Sans CJK fonts, where included, are under the SIL Open Font License 1.1.
"""


def _with_requirements(name: str) -> dict[str, Distribution]:
    """A package and all that it needs. One that only another system needs is not installed, and so is left out."""
    found = {}
    for package in distributions(name=name):
        found[package.name] = package
        for requirement in package.requires or ():
            if "extra ==" not in requirement:
                found |= _with_requirements(re.split(r"[^\w.-]", requirement)[0])
    return found


def _python_packages() -> Iterator[tuple[str, str]]:
    packages = _with_requirements("hanoi-classroom")
    del packages["hanoi-classroom"]
    for name in _FOR_C:
        packages |= _with_requirements(name)
    # Of PyInstaller, only its own loader goes in.
    for package in (*packages.values(), *distributions(name="pyinstaller")):
        files = [file for file in package.files or () if re.search(r"(?i)dist-info/.*licen(?!.*\.pyc?$)", str(file))]
        named = " ".join(package.metadata.get_all("License-Expression") or package.metadata.get_all("License") or ())
        yield f"{package.name} {package.version}", "\n".join([named, *(file.read_text("utf-8") for file in files)])


def _system_packages(folder: Path) -> Iterator[tuple[str, str]]:
    """On Debian and Ubuntu: the libraries and fonts that were copied from the build machine."""
    if sys.platform != "linux" or not Path("/var/lib/dpkg").is_dir():
        return
    copied = [*(path for path in folder.glob("lib*.so*") if not path.is_symlink()), *folder.glob("fonts/*")]
    owners = subprocess.run(
        ["dpkg", "-S", *(f"*/{path.name}" for path in copied)], capture_output=True, text=True
    ).stdout
    for name in sorted({line.split(":")[0] for line in owners.splitlines()}):
        if (terms := Path("/usr/share/doc", name, "copyright")).exists():
            yield name, terms.read_text("utf-8", "replace")


def notices(libraries: Path) -> str:
    python = [
        path.read_text("utf-8")
        for base in (Path(sys.base_prefix), Path(os.__file__).parent)
        for path in base.glob("LICENSE*.txt")
    ]
    sections = [
        (f"Python {sys.version.split()[0]}", "\n".join(python[:1]) or "PSF-2.0"),
        *_python_packages(),
        *_system_packages(libraries),
        *((path.stem, path.read_text("utf-8")) for path in sorted(_GNU_LICENCES.glob("*.txt"))),
    ]
    return _PREFACE + "".join(f"\n{'=' * 100}\n{title}\n{'=' * 100}\n{text.strip()}\n" for title, text in sections)
