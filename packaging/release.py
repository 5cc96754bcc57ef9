"""Builds everything that a school downloads into `dist/release`, with checksums and the notices.

On Linux it builds the Windows programs too, under Wine, unless it is given --this-system. With --packed it builds
no programs, and packs those that are in `dist` already.
"""

import hashlib
import os
import platform
import shutil
import subprocess
import sys
import tarfile
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import bundle
from bundle import DIST, HERE, NAME
from debian_packages import compiler_package, main_package
from PIL import Image

from hanoi import __version__

RELEASE = DIST / "release"
LARGEST_INSTALLER_MIB = 100
_NOTICES = "THIRD-PARTY-NOTICES.txt"


def _archive(parent: Path, name: str, is_windows: bool) -> None:
    if is_windows:
        shutil.make_archive(str(RELEASE / name), "zip", parent, NAME)
        return
    # A zip would lose the links and the permission to run.
    with tarfile.open(RELEASE / f"{name}.tar.gz", "w:gz", compresslevel=6) as archive:
        archive.add(parent / NAME, NAME)


def _installer(built: Path, with_c: bool) -> None:
    out, icon = RELEASE / f"{NAME}-{__version__}-setup{'-with-c' if with_c else ''}.exe", built / f"{with_c}.ico"
    Image.open(HERE.parent / "resources/hanoi_resources/icons/hanoi.png").save(icon)
    values = {"VERSION": __version__, "APP": built / NAME, "OUT": out, "ICON": icon}
    values |= {"COMPILER": built / "with-c" / NAME} if with_c else {}
    defined = (f"-D{name}={value}" for name, value in values.items())
    command = ["makensis", "-V2", "-INPUTCHARSET", "UTF8", *defined, str(HERE / "installer.nsi")]
    subprocess.run(command, check=True, env=os.environ | {"LC_ALL": "C.UTF-8"})
    if not with_c and out.stat().st_size > LARGEST_INSTALLER_MIB * 2**20:
        sys.exit(f"{out.name} is over {LARGEST_INSTALLER_MIB} MiB")


def _pack(built: Path, system: str) -> None:
    is_windows, name = system.startswith("windows"), f"{NAME}-{__version__}-{system}"
    jobs = [partial(_installer, built, True), partial(_installer, built, False)] if is_windows else []
    if system.startswith("linux") and shutil.which("dpkg-deb"):
        jobs += [
            partial(main_package, built / NAME, RELEASE),
            partial(compiler_package, built / "with-c" / NAME, RELEASE),
        ]
    jobs += [partial(_archive, built, name, is_windows), partial(_archive, built / "with-c", f"{name}-c", is_windows)]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for job in [pool.submit(job) for job in jobs]:
            job.result()
    shutil.copy(built / NAME / _NOTICES, RELEASE / f"{name}-{_NOTICES}")


def main(options: list[str]) -> int:
    builds_windows = sys.platform == "win32" or (sys.platform == "linux" and "--this-system" not in options)
    if builds_windows and not shutil.which("makensis"):
        sys.exit("The Windows installer needs NSIS: makensis is not on the path.")
    if "--packed" not in options:
        if bundle.main():
            return 1
        if builds_windows and sys.platform == "linux":
            subprocess.run([HERE.parent / ".ci/windows", "bundle"], check=True)
    shutil.rmtree(RELEASE, ignore_errors=True)
    RELEASE.mkdir()
    _pack(DIST, f"{platform.system()}-{platform.machine()}".lower())
    if builds_windows and sys.platform == "linux":
        _pack(DIST / "windows", "windows-amd64")
    sums = []
    for path in sorted(RELEASE.iterdir()):
        with path.open("rb") as file:
            sums.append(f"{hashlib.file_digest(file, 'sha256').hexdigest()}  {path.name}\n")
        print(f"{path.name}: {path.stat().st_size / 2**20:.0f} MiB")
    (RELEASE / "SHA256SUMS").write_text("".join(sums), "ascii", newline="\n")
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
