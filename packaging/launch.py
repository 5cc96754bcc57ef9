"""First run and every run: makes `.venv`, installs the app there, and starts it. Needs nothing but Python.

python3 packaging/launch.py [hanoi's arguments]
python3 packaging/launch.py --test [pytest's arguments]
python3 packaging/launch.py --quick
python3 packaging/launch.py --benchmark [names]
python3 packaging/launch.py --soak [seconds]
python3 packaging/launch.py --pictures
python3 packaging/launch.py --bundle
python3 packaging/launch.py --release
"""

import importlib.util
import io
import os
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)
SOURCE_FOLDERS = ("app", "resources", "docs")
IN_PARALLEL = ["--numprocesses=auto", "--dist=worksteal"]
# The extras to install and what to run, by the first argument.
TASKS = {
    "--test": ("test,c", ["-m", "pytest"]),
    "--quick": ("test", ["-m", "pytest", "-m", "quick", *IN_PARALLEL]),
    "--benchmark": ("test,c", ["tests/benchmark"]),
    "--soak": ("test", ["tests/soak.py"]),
    "--pictures": ("test", ["tests/pictures.py"]),
    "--bundle": ("bundle,c", ["packaging/bundle.py"]),
    "--release": ("bundle,c", ["packaging/release.py"]),
    "--install": ("test,c,lint", ["-c", ""]),
}


def wanted_packages() -> "list[str]":
    """What a Debian or Ubuntu machine still lacks."""
    packages: list[str] = runpy.run_path(str(ROOT / "app" / "hanoi" / "cli" / "libraries.py"))["missing_packages"]()
    if not PYTHON.exists():
        if importlib.util.find_spec("ensurepip") is None:
            packages.append("python{}.{}-venv".format(*sys.version_info))
        if not any(Path("/usr/share/fonts").rglob("*CJK*")):
            packages.append("fonts-noto-cjk")
    return packages


def offer(packages: "list[str]") -> None:
    sudo = "sudo " if shutil.which("sudo") and os.environ.get("USER") != "root" else ""
    line = f"{sudo}apt-get update && {sudo}apt-get install -y {' '.join(packages)}"
    print(f"Some system packages are missing. This installs them:\n\n    {line}\n\nRun it now? [y/N] ", file=sys.stderr)
    if sys.stdin.readline().strip().lower() in ("y", "yes"):
        subprocess.run(line, shell=True, check=True)


def make_paths_relative() -> None:
    """pip writes the source folders' paths in UTF-8, and Python before 3.12.4 reads them in Windows' code page.

    With Chinese in them it then finds no app, or does not start at all. Relative paths are plain ASCII.
    """
    for listing in ENVIRONMENT.glob("Lib/site-packages/*hanoi_classroom*.pth"):
        folders = [os.path.relpath(ROOT / name, listing.parent) for name in SOURCE_FOLDERS]
        listing.write_text("\n".join(folders) + "\n", "ascii")


def install(extras: str) -> None:
    """Once for each set of extras, and again when the dependencies change."""
    recipe, stamp = (ROOT / "pyproject.toml").read_bytes(), ENVIRONMENT / f"installed-{extras}"
    if stamp.exists() and stamp.read_bytes() == recipe:
        return
    print(f"Installing into {ENVIRONMENT}; this takes a minute the first time.", file=sys.stderr)
    # An earlier install may have left paths with which pip can't start.
    make_paths_relative()
    subprocess.run([sys.executable, "-m", "venv", ENVIRONMENT], check=True)
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    subprocess.run([*pip, "--editable", f".[{extras}]" if extras else "."], cwd=ROOT, check=True, stdout=sys.stderr)
    make_paths_relative()
    # If one fails, the app tries again when a program is first run, and says why.
    for module in ("sandbox.preparing", "languages.c.toolchain"):
        subprocess.run([PYTHON, "-P", "-m", f"hanoi.judge.{module}"], check=False)
    stamp.write_bytes(recipe)


def main(arguments: "list[str]") -> int:
    if os.name == "nt" and isinstance(sys.stderr, io.TextIOWrapper):
        # As the app does: a file or a pipe would get the code page, which may lack the letters of this folder's name.
        sys.stderr.reconfigure(encoding="utf-8", errors="backslashreplace")
    if sys.version_info < OLDEST_PYTHON:
        print(f"Hanoi Classroom needs Python 3.11 or later, not {sys.version.split()[0]}.", file=sys.stderr)
        return 2
    arguments = ["--test", *IN_PARALLEL] if arguments == ["--test"] else arguments
    task = TASKS.get(arguments[0]) if arguments else None
    try:
        if shutil.which("apt-get") and (packages := wanted_packages()):
            offer(packages)
        install(task[0] if task else "")
        if task:
            return subprocess.call([PYTHON, *task[1], *arguments[1:]], cwd=ROOT)
        # -P, because a student may keep a hanoi.py of their own in this folder.
        return subprocess.call([PYTHON, "-P", "-m", "hanoi", *arguments])
    except subprocess.CalledProcessError:
        print("The set-up failed; the lines above say why. Run this command again to retry.", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
