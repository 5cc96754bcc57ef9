"""Marks programs, and hand-ins of the challenges with wasted moves: by `hanoi report` and at the desk."""

import os
import random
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
PROGRAM = """# {number}
def hanoi(n, src, via, dst):
    if n:
        hanoi(n - 1, src, dst, via)
        print(src, "->", dst)
        hanoi(n - 1, via, {rest})
hanoi(4, "A", "B", "C")
"""
WINDOW = """
import sys, time, pathlib
from hanoi.cli.arguments import parse
from hanoi.cli.desktop import start_qt
from hanoi.cli.opening import window_for
from hanoi.files.kinds import ClassWork
application = start_qt(windowless=True)
from PySide6.QtCore import QTimer
import gc
window, ticks, marked, after = window_for(parse([]))(), [], [], []
gc.freeze()
def tick():
    ticks.append(time.perf_counter())
    if len(ticks) == 1:
        window.classroom.class_opened.emit(ClassWork([pathlib.Path(sys.argv[1])]))
    if not (screen := window.screens.opened):
        return
    marked.extend(ticks[-1:] if screen.desk.is_settled else ())
    if marked and not screen.desk.is_grouping:
        after.append(0)
        screen.viewing.move(1, len(after) % 2)
    if len(after) > 30:
        stalls = [b - a for a, b in zip(ticks, ticks[1:])]
        print(marked[0] - ticks[0], max(stalls))
        application.quit()
QTimer.singleShot(500, lambda: QTimer(application, timeout=tick).start(5))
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
    texts, pages = [], work.lesson.pages
    for _ in range(DIFFERENT):
        progress = tuple(
            Progress((wandering(page.board.timeline, chance),) if page.kind.is_by_hand else (), seconds=60)
            for page in pages
        )
        empty = Workbook.empty(Student("NAME", "0"), outline_of(work.lesson))
        texts.append(write_work(work._replace(workbook=Sitting(work).note(work._replace(progress=progress), empty))))
    for count in (200, 2000):
        measure(
            f"{count} hand-ins", {f"{at}.hanoi": texts[at % DIFFERENT].replace("NAME", f"S{at}") for at in range(count)}
        )
    for count in (20, 200):
        programs = {
            f"s{at}.py": PROGRAM.format(number=at, rest="src, dst" if at % 4 else "dst, src") for at in range(count)
        }
        measure(f"{count} programs", programs, is_reopened=True)


def measure(title, files, is_reopened=False):
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryDirectory() as home:
        for name, text in files.items():
            Path(folder, name).write_text(text, "utf-8")
        seconds = []
        for _ in range(1 + is_reopened):
            began, command = time.perf_counter(), [sys.executable, "-m", "hanoi", "report", folder, "--json"]
            subprocess.run(command, capture_output=True, check=True, env=os.environ | {"HANOI_HOME": home})
            seconds.append(f"{time.perf_counter() - began:.1f} s")
        marked, stall = map(float, python(WINDOW, folder))
        print(f"  {title}: {', reopened '.join(seconds)}; at the desk {marked:.1f} s", end=", ")
        print(f"longest stall {stall * 1000:.0f} ms")
