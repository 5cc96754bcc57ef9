"""`hanoi export` of a 1080p MP4 as a whole process, short and ten times as long."""

import tempfile
from pathlib import Path
from time import perf_counter

from measuring import PEAK_MIB, python

EXPORT = f"""
import contextlib, io, sys
from hanoi.cli.main import main
with contextlib.redirect_stderr(io.StringIO()):
    assert main(["export", sys.argv[1], "--discs", "10", "--until", sys.argv[2]]) == 0
{PEAK_MIB}
"""


def run():
    with tempfile.TemporaryDirectory() as folder:
        for seconds in (12, 120):
            began = perf_counter()
            (memory,) = python(EXPORT, Path(folder) / "a.mp4", (seconds - 2) * 2)
            rate = seconds * 30 / (perf_counter() - began)
            print(f"  {seconds} s of video: {rate:.0f} frames/s, {float(memory):.0f} MiB")
