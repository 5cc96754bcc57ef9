"""Two packages from PyPI, in an environment of their own, since one of them also imports as `hanoi`."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path
from time import perf_counter

from measuring import PEAK_MIB, python

PEERS = ["k-peg-hanoi==0.2.5", "hanoi-viz==0.3.8"]
THEIR_COUNT = "from k_peg_hanoi import nmove; print(int(nmove(1000, 20)))"
THEIR_MOVES = """
import collections, sys
from hanoi.solver import hanoi
collections.deque(hanoi(int(sys.argv[1])), 0)
"""
OUR_MEMORY = f"""
import contextlib, os, sys
from hanoi.cli.main import main
with open(os.devnull, "w") as sink, contextlib.redirect_stdout(sink):
    main(["moves", "--discs", sys.argv[1]])
{PEAK_MIB}
"""


def timed(command, given=b""):
    """The best of three runs, and what it printed."""
    runs = []
    for _ in range(3):
        began = perf_counter()
        printed = subprocess.run(command, input=given, capture_output=True, check=True).stdout
        runs.append((perf_counter() - began, printed))
    return min(runs)


def our_seconds(discs):
    began = perf_counter()
    command = [sys.executable, "-m", "hanoi", "moves", f"--discs={discs}"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        lines = sum(block.count(b"\n") for block in iter(lambda: process.stdout.read1(1 << 20), b""))
    assert lines == 2**discs - 1
    return perf_counter() - began


def run():
    with tempfile.TemporaryDirectory() as folder:
        theirs = Path(folder) / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
        subprocess.run([sys.executable, "-m", "venv", folder], check=True)
        subprocess.run([theirs, "-m", "pip", "install", *PEERS], check=True, capture_output=True)
        pairs = " ".join(f"{pegs} {discs}" for pegs in range(3, 21) for discs in range(1001)).encode()
        (peer, count), (ours, counts) = (
            timed([theirs, "-c", THEIR_COUNT]),
            timed([sys.executable, "-m", "hanoi", "count", "-"], pairs),
        )
        assert (len(counts.split()), counts.split()[-1]) == (18018, count.strip())
        print(f"  18,018 counts {ours:.2f} s; k-peg-hanoi's one {peer:.2f} s ({peer / ours:.1f}x)")
        for discs in (20, 24):
            peer, ours = timed([theirs, "-c", THEIR_MOVES, str(discs)])[0], min(our_seconds(discs) for _ in range(3))
            print(f"  the moves of {discs} discs {ours:.2f} s; hanoi-viz {peer:.2f} s ({peer / ours:.1f}x)")
        print("  memory: " + ", ".join(f"{float(python(OUR_MEMORY, n)[0]):.0f} MiB for {n} discs" for n in (16, 24)))
