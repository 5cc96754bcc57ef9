"""Builds `dist/hanoi-classroom` and its archive, for the system that this runs on."""

import platform
import shutil
import subprocess
import sys
from pathlib import Path

from notices import notices

from hanoi import __version__

HERE = Path(__file__).resolve().parent
DIST = HERE.parent / "dist"
LARGEST_MIB = 380


def build() -> Path:
    folder = DIST / "hanoi-classroom"
    places = ["--distpath", str(DIST), "--workpath", str(HERE.parent / "build")]
    subprocess.run(
        [
            sys.executable,
            "-m",
            "PyInstaller",
            "--noconfirm",
            "--clean",
            "--log-level=WARN",
            *places,
            HERE / "hanoi.spec",
        ],
        check=True,
    )
    text = notices(folder / "_internal")
    if sys.platform == "darwin":
        shutil.rmtree(folder)
        folder.mkdir()
        shutil.move(DIST / "Hanoi Classroom.app", folder)
    elif sys.platform == "win32":
        shutil.copy(HERE / "desktop/register.cmd", folder)
    else:
        # These carry 50 MiB of debugging symbols. The libraries that wheels have relinked would not survive it.
        libraries = folder / "_internal"
        unstripped = [*libraries.glob("libpython*"), *libraries.glob("python3*/**/*.so"), *libraries.glob("av/**/*.so")]
        subprocess.run(["strip", "--strip-debug", *unstripped], check=True)
        shutil.copytree(HERE / "desktop", folder / "desktop", ignore=shutil.ignore_patterns("register.*"))
        shutil.copy(HERE.parent / "resources/hanoi_resources/icons/hanoi.png", folder / "desktop/hanoi-classroom.png")
        shutil.copy(HERE / "desktop/register.sh", folder)
    (folder / "THIRD-PARTY-NOTICES.txt").write_text(text, "utf-8")
    return folder


def main() -> int:
    folder = build()
    size = sum(path.lstat().st_size for path in folder.rglob("*")) / 2**20
    name = f"hanoi-classroom-{__version__}-{platform.system()}-{platform.machine()}".lower()
    # A zip would lose the links and the permission to run.
    archive = Path(
        shutil.make_archive(str(DIST / name), "zip" if sys.platform == "win32" else "gztar", DIST, folder.name)
    )
    print(f"{folder.name}: {size:.0f} MiB, of at most {LARGEST_MIB}")
    print(f"{archive.name}: {archive.stat().st_size / 2**20:.0f} MiB")
    return size > LARGEST_MIB


if __name__ == "__main__":
    sys.exit(main())
