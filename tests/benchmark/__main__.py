"""Prints the figures of docs/performance.md. Give names to run only some parts."""

import importlib
import os
import platform
import sys
import tempfile

PARTS = [
    "startup",
    "frames",
    "stage",
    "tabs",
    "seeks",
    "lines",
    "hints",
    "stalls",
    "checking",
    "running",
    "desk",
    "video",
    "peers",
]

if __name__ == "__main__":
    if sys.platform == "linux" and not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    # An installed app starts from compiled bytecode.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    if unknown := set(sys.argv[1:]) - set(PARTS):
        sys.exit(f"Unknown: {', '.join(unknown)}. Choose from {', '.join(PARTS)}.")
    print(f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}")
    with tempfile.TemporaryDirectory() as home:
        os.environ["HANOI_HOME"] = home
        for part in sys.argv[1:] or PARTS:
            print(f"\n{part}")
            importlib.import_module(part).run()
