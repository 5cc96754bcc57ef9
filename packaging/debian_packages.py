"""The bundle as a package for Debian and Ubuntu, and its C compiler as a second one."""

import platform
import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from bundle import NAME

from hanoi import __version__

_HOME = Path("opt", NAME)
_DESKTOP_FILES = {
    f"{NAME}.desktop": "usr/share/applications",
    f"{NAME}.xml": "usr/share/mime/packages",
    f"{NAME}.png": "usr/share/pixmaps",
}


def _build(root: Path, name: str, fields: dict[str, str], out: Path) -> None:
    machine = subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip()
    size = sum(path.lstat().st_size for path in root.rglob("*")) // 1024
    control = {"Package": name, "Version": __version__, "Architecture": machine, "Installed-Size": size}
    control |= {"Section": "education", "Priority": "optional", "Maintainer": "The Hanoi Classroom project", **fields}
    (root / "DEBIAN").mkdir()
    (root / "DEBIAN/control").write_text("".join(f"{key}: {value}\n" for key, value in control.items()), "utf-8")
    subprocess.run(["chmod", "-R", "a+rX,go-w", root], check=True)
    package = out / f"{name}_{__version__}_{machine}.deb"
    command: list[str | Path] = ["dpkg-deb", "--root-owner-group", "-Zzstd", "-z9", "--build", root, package]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)


def main_package(folder: Path, out: Path) -> None:
    with TemporaryDirectory(dir=out.parent) as scratch:
        root = Path(scratch)
        shutil.copytree(folder, root / _HOME, symlinks=True, ignore=shutil.ignore_patterns("register.sh", "desktop"))
        for name, place in _DESKTOP_FILES.items():
            (root / place).mkdir(parents=True)
            shutil.copy(folder / "desktop" / name, root / place)
        (root / "usr/bin").mkdir()
        for program in ("hanoi", "hanoi-window"):
            (root / "usr/bin" / program).symlink_to("/" / _HOME / program)
        # The bundle runs on the C library that it was built with, or a later one.
        fields = {"Depends": f"libc6 (>= {platform.libc_ver()[1]}), libegl1, libgl1, libxcb1"}
        fields |= {"Recommends": "fonts-noto-cjk", "Suggests": f"{NAME}-c"}
        _build(root, NAME, fields | {"Description": "The Tower of Hanoi for the classroom"}, out)


def compiler_package(folder: Path, out: Path) -> None:
    with TemporaryDirectory(dir=out.parent) as scratch:
        shutil.copytree(folder, Path(scratch, _HOME))
        fields = {"Depends": f"{NAME} (= {__version__})", "Description": "C and C++ for Hanoi Classroom"}
        _build(Path(scratch), f"{NAME}-c", fields, out)
