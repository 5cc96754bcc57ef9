"""Builds `dist/hanoi-classroom`, and its C compiler under `dist/with-c`, for the system that this runs on."""

import shutil
import subprocess
import sys
from pathlib import Path

from notices import notices

from hanoi.judge.languages.c import toolchain
from hanoi.judge.languages.c.compiler import HEADER_FOLDERS

HERE = Path(__file__).resolve().parent
DIST = HERE.parent / "dist"
NAME = "hanoi-classroom"
LARGEST_MIB = 400


def build() -> Path:
    folder = DIST / NAME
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


def build_compiler() -> Path:
    """A folder of the bundle's name that holds only the optional part, to be laid over it."""
    top = DIST / "with-c" / NAME
    shutil.rmtree(top.parent, ignore_errors=True)
    folder, zig = top / toolchain.BESIDE_THE_BUNDLE, toolchain.zig_folder()
    for headers in HEADER_FOLDERS:
        shutil.copytree(zig / "lib" / headers, folder / "lib" / headers)
    shutil.copytree(toolchain.prepared_folder(), folder / toolchain.prepared_folder().name)
    for program in (toolchain.compiler().zig, zig / "LICENSE"):
        shutil.copy(program, folder)
    return top


def main() -> int:
    folder = build()
    build_compiler()
    size = sum(path.lstat().st_size for path in folder.rglob("*")) / 2**20
    print(f"{folder.name}: {size:.0f} MiB, of at most {LARGEST_MIB}")
    return size > LARGEST_MIB


if __name__ == "__main__":
    sys.exit(main())
