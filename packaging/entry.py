"""Both programs of the bundle: `hanoi` for a terminal, and `hanoi-window` for a desktop, where there is none."""

import sys
from pathlib import Path

from hanoi.cli import main, windowed

program = windowed if Path(sys.executable).stem.lower() == "hanoi-window" else main
sys.exit(program.main(sys.argv[1:]))
