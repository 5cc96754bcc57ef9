"""One line forward from random steps of 64 discs, with each view of calls open, drawing included."""

import random

from frames import draw_pending
from measuring import milliseconds, summary, window


def run():
    for panel in ("recursion", "tree", "stack"):
        chance, seeks, lines = random.Random(1), [], []
        with window(f"--discs 64 --panel {panel} --stride line") as shown:
            board = shown.classroom.board
            board.clock._timer.blockSignals(True)
            for _ in range(60):
                seeks.append(milliseconds(board.seek, chance.randrange(2**64)) + milliseconds(draw_pending))
                lines += [milliseconds(board.step, 1) + milliseconds(draw_pending) for _ in range(3)]
        print(f"  {panel}: a line {summary(lines)}; a seek {summary(seeks)}")
