"""`hanoi report` on hand-ins of all 36 challenges, each with its own wasted moves, and the window's longest stall."""

import random
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from measuring import python

from hanoi.core.history.legs import HandMove
from hanoi.core.puzzle.position import Move
from hanoi.core.slices import finish
from hanoi.core.solve.planner import needs_search
from hanoi.core.solve.search import search
from hanoi.core.teach.progress import Attempt, Progress
from hanoi.core.teach.student import Student
from hanoi.core.teach.versions import outline_of
from hanoi.core.teach.workbook import Workbook
from hanoi.files.sitting import Sitting
from hanoi.files.work_files import read_challenges, write_work

DIFFERENT = 40
"""Making a student's moves is slow, so the class repeats these under other names."""
WINDOW = """
import sys, time, pathlib
from hanoi.cli.arguments import parse
from hanoi.cli.desktop import start_qt
from hanoi.cli.window import window_for
application = start_qt(windowless=True)
from PySide6.QtCore import QTimer
from hanoi.ui.features.desk import DeskFeature
window, ticks = window_for(parse([]))(), []
def tick():
    ticks.append(time.perf_counter())
    done_ticks.extend([0] * bool(desk.report.report))
    if len(done_ticks) > 100:
        print(max(b - a for a, b in zip(ticks, ticks[1:])))
        application.quit()
done_ticks = []
desk = window.findChild(DeskFeature)
desk.report_on(pathlib.Path(sys.argv[1]))
QTimer.singleShot(0, lambda: QTimer(application, timeout=tick).start(5))
application.exec()
"""


def wandering(timeline, chance):
    number, puzzle = 0, timeline.puzzle
    while move := (step := timeline.step(number)).move:
        if chance.random() < 0.1:
            pegs = range(puzzle.pegs)
            src, dst = chance.choice(
                [(a, b) for a in pegs for b in pegs if not puzzle.rules.refusal(step.position, a, b)]
            )
            move = Move(step.position[src][-1], src, dst)
        timeline, number = timeline.with_move(HandMove(number, move)), number + 1
    return Attempt(timeline, number)


def run():
    work, chance = finish(read_challenges()), random.Random(0)
    for page in work.lesson.pages:
        if needs_search(page.board.timeline.puzzle):
            finish(search(page.board.timeline.puzzle))
    texts = []
    for _ in range(DIFFERENT):
        progress = tuple(Progress((wandering(page.board.timeline, chance),), seconds=60) for page in work.lesson.pages)
        empty = Workbook.empty(Student("NAME", "0"), outline_of(work.lesson))
        texts.append(write_work(work._replace(workbook=Sitting(work).note(work._replace(progress=progress), empty))))
    for count in (200, 2000):
        with tempfile.TemporaryDirectory() as folder:
            for number in range(count):
                Path(folder, f"{number}.hanoi").write_text(
                    texts[number % DIFFERENT].replace("NAME", f"S{number}"), "utf-8"
                )
            began = time.perf_counter()
            lines = subprocess.run(
                [sys.executable, "-m", "hanoi", "report", folder, "--json"], capture_output=True, check=True
            ).stdout
            seconds, moves = time.perf_counter() - began, sum(map(int, re.findall(rb'"moves": (\d+)', lines)))
            stall = float(python(WINDOW, folder)[0])
            print(f"  {count} hand-ins, {moves:,} moves: {seconds:.1f} s; longest stall {stall * 1000:.0f} ms")
