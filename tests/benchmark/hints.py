"""A hint from a shuffled start, planning included, and the searches that exact hints on more pegs need."""

from measuring import PEAK_MIB, milliseconds, python, summary, window

SEARCH = f"""
import sys, time
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from hanoi.cli.arguments import parse
from hanoi.cli.opening import window_for
application = QApplication([])
window = window_for(parse(sys.argv[1:]))()
QTimer.singleShot(300, window.classroom.board.shuffle)
beats = []
def beat():
    if window.classroom.board.model.busy:
        beats.append(time.perf_counter())
    elif beats:
        application.quit()
timer = QTimer(timeout=beat)
timer.start(1)
application.exec()
print(beats[-1] - beats[0], max(b - a for a, b in zip(beats, beats[1:])) * 1000)
{PEAK_MIB}
"""


def run():
    for options in ("--discs 64", "--discs 1000", "--discs 1000 --rules cyclic", "--discs 1000 --pegs 20"):
        with window(options) as shown:
            times = []
            for _ in range(20):
                # The way is planned when the start is set, and a hint only reads it.
                times.append(milliseconds(shown.classroom.board.shuffle) + milliseconds(shown.classroom.board.hint))
        print(f"  {options}: {summary(times)}")
    for pegs, discs in ((4, 12), (5, 10), (6, 9)):
        seconds, stall, memory = map(float, python(SEARCH, "--pegs", pegs, "--discs", discs))
        print(f"  search, {pegs} pegs, {discs} discs: {seconds:.1f} s, longest stall {stall:.0f} ms, {memory:.0f} MiB")
