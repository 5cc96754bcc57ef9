"""Both programs of the bundle: `hanoi` for a terminal, and `hanoi-window` for a desktop, where there is none."""

import sys
from pathlib import Path

from hanoi.judge.sandbox.starting import WORKER_FLAG

if sys.argv[1:2] == [WORKER_FLAG] and len(sys.argv) == 3:
    from hanoi.judge.sandbox import worker

    worker.main(sys.argv[2])
    sys.exit()

from hanoi.cli import main, windowed

program = windowed if Path(sys.executable).stem.lower() == "hanoi-window" else main
sys.exit(program.main(sys.argv[1:]))
