"""Both programs of the bundle: `hanoi` for a terminal, and `hanoi-window` for a desktop, where there is none."""

import os
import sys
from pathlib import Path

from hanoi.cli.main import main

arguments = sys.argv[1:]
if Path(sys.executable).stem == "hanoi-window":
    sys.stdout, sys.stderr = (stream or Path(os.devnull).open("w") for stream in (sys.stdout, sys.stderr))  # noqa: SIM115
    if len(arguments) == 1 and Path(arguments[0]).is_file():
        arguments.insert(0, "--open")
sys.exit(main(arguments))
