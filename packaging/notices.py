"""The third-party notices of a bundle, from the licence files of what went into it."""

import os
import re
import subprocess
import sys
from collections.abc import Iterator
from importlib.metadata import distribution
from pathlib import Path

_PACKAGES = """PySide6_Essentials PySide6_Addons shiboken6 numpy av beautifulsoup4 soupsieve typing_extensions tomli_w
pyinstaller"""
_PREFACE = """Third-party software in Hanoi Classroom

Qt and PySide6 are used under the GNU Lesser General Public License, version 3. They are separate shared libraries in
this folder, which you may replace. Their source is published by The Qt Company.

PyAV's libraries include FFmpeg, x264 and x265. x264 and x265 are under the GNU General Public License, version 2
or later, so whoever passes this bundle on must meet that licence's terms, including the offer of source code for the
whole. The PyAV project publishes the sources and build scripts of these libraries.

The Noto Sans CJK fonts, where included, are under the SIL Open Font License 1.1.
"""


def _python_packages() -> Iterator[tuple[str, str]]:
    for package in map(distribution, _PACKAGES.split()):
        files = [file for file in package.files or () if re.search(r"(?i)dist-info/.*licen(?!.*\.pyc?$)", str(file))]
        named = " ".join(package.metadata.get_all("License-Expression") or package.metadata.get_all("License") or ())
        yield f"{package.name} {package.version}", "\n".join([named, *(file.read_text("utf-8") for file in files)])


def _system_packages(folder: Path) -> Iterator[tuple[str, str]]:
    """On Debian and Ubuntu: the libraries and fonts that were copied from the build machine."""
    if not Path("/var/lib/dpkg").is_dir():
        return
    copied = [*(path for path in folder.glob("lib*.so*") if not path.is_symlink()), *folder.glob("fonts/*")]
    owners = subprocess.run(
        ["dpkg", "-S", *(f"*/{path.name}" for path in copied)], capture_output=True, text=True
    ).stdout
    for name in sorted({line.split(":")[0] for line in owners.splitlines()}):
        if (terms := Path("/usr/share/doc", name, "copyright")).exists():
            yield name, terms.read_text("utf-8", "replace")
    for name in ("LGPL-3", "LGPL-2.1", "GPL-3", "GPL-2"):
        yield name, Path("/usr/share/common-licenses", name).read_text("utf-8")


def notices(libraries: Path) -> str:
    python = [
        path.read_text("utf-8")
        for base in (Path(sys.base_prefix), Path(os.__file__).parent)
        for path in base.glob("LICENSE.txt")
    ]
    sections = [
        (f"Python {sys.version.split()[0]}", "\n".join(python[:1]) or "PSF-2.0"),
        *_python_packages(),
        *_system_packages(libraries),
    ]
    return _PREFACE + "".join(f"\n{'=' * 100}\n{title}\n{'=' * 100}\n{text.strip()}\n" for title, text in sections)
