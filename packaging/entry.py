"""Both programs of the bundle: `hanoi` for a terminal, and `hanoi-window` for a desktop, where there is none."""

import sys
from pathlib import Path

from hanoi.judge.running.limits import WORKER_FLAG

if sys.argv[1:2] == [WORKER_FLAG] and len(sys.argv) == 3:
    from hanoi.judge.running.child import main as child

    child.main(sys.argv[2])

from hanoi.cli import main, windowed

program = windowed if Path(sys.executable).stem.lower() == "hanoi-window" else main
sys.exit(program.main(sys.argv[1:]))
