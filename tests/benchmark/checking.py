"""`hanoi check` as a whole process, on 200 files and on the 1,048,575 moves of 20 discs; those also in the window."""

import os
import tempfile
from itertools import cycle
from pathlib import Path
from time import perf_counter

from measuring import PEAK_MIB, python

from hanoi.core.puzzle.puzzle import Puzzle
from hanoi.core.solve.planner import solve

SHAPES = {
    "A -> C": ("{s} -> {t}\n", "ascii"),
    "numbered sentences": ("Step {k}: move disk {d} from rod {s} to rod {t}\n", "ascii"),
    "one line of triples": ('[{d}, "{s}", "{t}"], ', "ascii"),
    "Chinese, GBK": ("第{k}步：把{d}号盘从{s}柱移到{t}柱\r\n", "gbk"),
}
COMMAND = f"""
import contextlib, io, sys
from hanoi.cli.main import main
with contextlib.redirect_stdout(io.StringIO()):
    assert main(["check", sys.argv[1]]) == 0
{PEAK_MIB}
"""
CLASS = f"""
import contextlib, io, sys
from hanoi.cli.main import main
with contextlib.redirect_stdout(io.StringIO()) as rows:
    assert main(["check", sys.argv[1], "--json"]) == 1
print(rows.getvalue().count('"verdict": "optimal"'))
{PEAK_MIB}
"""
WINDOW = f"""
import gc, pathlib, sys, time
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from hanoi.cli.arguments import parse
from hanoi.cli.opening import window_for
application, beats, path = QApplication([]), [], pathlib.Path(sys.argv[1])
if pastes := sys.argv[2:]:
    application.clipboard().setText(path.read_bytes().decode(pastes[0]))
window = window_for(parse([]))()
gc.freeze()
def beat():
    beats.append(time.perf_counter())
    if len(beats) == 1:
        window.commands["paste"].trigger() if pastes else window.classroom.checker.check(path)
    elif window.screens.shown is not window.screens.home:
        application.quit()
timer = QTimer(timeout=beat)
QTimer.singleShot(300, lambda: timer.start(1))
application.exec()
print(beats[-1] - beats[0], max(b - a for a, b in zip(beats, beats[1:])) * 1000)
{PEAK_MIB}
"""


def timed(code, path):
    """Also gives the time in words. On a busy machine, only the processor's share of it says much."""
    began, before = perf_counter(), sum(os.times()[2:4])
    words = python(code, path)
    return f"{perf_counter() - began:.1f} s ({sum(os.times()[2:4]) - before:.1f} s of CPU)", *words


def check_a_class():
    """Three to six discs in every shape, behind three prompts. One list in five has lost a move."""
    ways = zip(range(200), cycle(SHAPES.values()), cycle(["", "How many discs? ", "请输入层数：\n"]), strict=False)
    with tempfile.TemporaryDirectory() as folder:
        for student, (shape, encoding), prompt in ways:
            moves = [step.move for step in solve(Puzzle.of_towers(3 + student // 7 % 4)).walk() if step.move]
            if student % 5 == 0:
                del moves[4]
            lines = (shape.format(k=k, d=d, s="ABC"[s], t="ABC"[t]) for k, (d, s, t) in enumerate(moves, 1))
            path = Path(folder) / f"student {student}" / "out.txt"
            path.parent.mkdir()
            path.write_bytes((prompt + "".join(lines)).encode("utf-8" if encoding == "ascii" else encoding))
        took, optimal, memory = timed(CLASS, folder)
        assert optimal == "160"
        print(f"  200 files: {took}, {float(memory):.0f} MiB")


def run():
    check_a_class()
    moves = [step.move for step in solve(Puzzle.of_towers(20)).walk() if step.move]
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "moves.txt"
        for name, (shape, encoding) in SHAPES.items():
            lines = (shape.format(k=k, d=d, s="ABC"[s], t="ABC"[t]) for k, (d, s, t) in enumerate(moves, 1))
            path.write_bytes("".join(lines).encode(encoding))
            took, memory = timed(COMMAND, path)
            print(f"  {name}: {took}, {float(memory):.0f} MiB")
            for way, arguments in (("opened", [path]), ("pasted", [path, encoding])):
                seconds, stall, memory = map(float, python(WINDOW, *arguments))
                print(f"    {way} in the window: {seconds:.1f} s, {memory:.0f} MiB, longest stall {stall:.0f} ms")
