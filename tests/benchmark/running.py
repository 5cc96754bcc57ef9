"""From Run to the diagnosis in the window, for programs that print their moves or move lists."""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

from measuring import PEAK_MIB, python

PROGRAM = """
def hanoi(n, src, via, dst):
    if n == 0:
        return
    hanoi(n - 1, src, dst, via)
    {move}
    hanoi(n - 1, via, src, dst)

hanoi({discs}, {pegs})
"""
STYLES = {
    "printed": ('print("disc", n, src, "->", dst)', '"A", "B", "C"'),
    "lists": ("dst.append(src.pop())", "list(range({discs}, 0, -1)), [], []"),
}
C_PROGRAM = """
#include <{header}>
void hanoi(int n, char src, char via, char dst) {{
    if (n == 0) return;
    hanoi(n - 1, src, dst, via);
    {move};
    hanoi(n - 1, via, src, dst);
}}
int main() {{ hanoi(10, 'A', 'B', 'C'); }}
"""
C_PROGRAMS = {
    "hanoi.c": C_PROGRAM.format(header="stdio.h", move=r'printf("%c -> %c\n", src, dst)'),
    "hanoi.cpp": C_PROGRAM.format(header="iostream", move='std::cout << src << " -> " << dst << std::endl'),
}
WINDOW = f"""
import gc, resource, sys, time
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from hanoi.cli.arguments import parse
from hanoi.cli.opening import window_for
application, beats = QApplication([]), []
bench = window_for(parse([sys.argv[1]]))().screens.shown.bench
gc.freeze()
def beat():
    beats.append(time.perf_counter())
    if len(beats) == 1:
        bench.run()
    elif not bench.runner.is_running:
        application.quit()
timer = QTimer(timeout=beat)
QTimer.singleShot(300, lambda: timer.start(1))
application.exec()
run = bench.runner.last
bench.runner.stop()
from hanoi.judge.sandbox.process import end_idle_workers
end_idle_workers()
print(run.verdict, run.record.whole, beats[-1] - beats[0], max(b - a for a, b in zip(beats, beats[1:])) * 1000)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024)
{PEAK_MIB}
"""


def run():
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "hanoi.py"
        for name, discs in (("printed", 10), ("lists", 10), ("printed", 16), ("lists", 16), ("printed", 19)):
            move, pegs = STYLES[name]
            path.write_text(PROGRAM.format(move=move, discs=discs, pegs=pegs.format(discs=discs)))
            verdict, whole, *figures = python(WINDOW, path)
            seconds, stall, child, window = map(float, figures)
            traced = "all traced" if whole == "True" else "past the tracing limit"
            print(
                f"  {discs} discs, {name}: {verdict}, {traced}, {seconds:.2f} s, longest stall {stall:.0f} ms", end=", "
            )
            print(f"window {window:.0f} MiB, worker at most {child:.0f} MiB")
        for name, source in C_PROGRAMS.items():
            (other := path.with_name(name)).write_text(source)
            verdict, _, seconds, stall, *_ = python(WINDOW, other)
            print(f"  10 discs, {name}: {verdict}, {float(seconds):.2f} s, longest stall {float(stall):.0f} ms")
            other.unlink()
        path.unlink()
        for number in range(30):
            move, pegs = list(STYLES.values())[number % 2]
            (path.parent / f"{number}.py").write_text(PROGRAM.format(move=move, discs=4, pegs=pegs.format(discs=4)))
        began = time.perf_counter()
        subprocess.run([sys.executable, "-m", "hanoi", "run", folder], check=True, capture_output=True)
        print(f"  30 programs, each at all sizes: {time.perf_counter() - began:.1f} s")
