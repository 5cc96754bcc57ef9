"""Makes the docs' screenshots from the real window, and the README's animation with `hanoi export`."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from classes import CLASS_LIST, HOMEWORK, mixed_class, zipped
from hanoi.cli.arguments import parse
from hanoi.cli.window import window_for
from hanoi.core.teach.results import Cell, PuzzleKind
from hanoi.files.kinds import ClassWork
from students import assign

IMAGES = Path(__file__).parents[1] / "docs" / "images"


def in_flight(window):
    window.classroom.board.step(1)
    window.classroom.board.clock.advance(0.43)


def judging(window):
    window.document.open_shipped("1-legend-and-rules.hanoi")
    while window.classroom.jobs.running:
        QTest.qWait(10)
    window.classroom.pages.turn_to(4)
    window.showFullScreen()
    QTest.qWait(100)
    window.setFixedSize(1280, 720)


def challenges(window):
    while window.screens.opened.student.is_loading:
        QTest.qWait(10)


def program(window):
    window.document.open_shipped("7-find-the-bug.hanoi")
    while window.classroom.jobs.running:
        QTest.qWait(10)
    window.classroom.pages.turn_to(3)
    bench = window.screens.shown.bench
    bench.run()
    while bench.runner.is_running:
        QTest.qWait(10)
    while bench.may_hint:
        bench.hint()


def by_line(window):
    for _ in range(6):
        window.classroom.board.step(1)


def results(window):
    kind = PuzzleKind.of(window.classroom.board.model.puzzle)
    for column, sizes, count in (("best", 1, 1), ("best", 2, 3), ("best", 3, 7), ("best", 4, 17), ("predicted", 5, 31)):
        window.classroom.results.enter(Cell(kind, column, sizes), count)
    window.classroom.board.hide(())


def marking(window):
    folder = Path(tempfile.mkdtemp(dir=os.environ["HANOI_HOME"]))
    (folder / "a.zip").write_bytes(zipped(mixed_class(assign(folder, text=HOMEWORK), folder / "made")))
    (folder / "a.csv").write_text(CLASS_LIST, "utf-8")
    window.classroom.class_opened.emit(ClassWork([folder / "a.zip"], None, folder / "a.csv"))
    while not ((screen := window.screens.opened) and screen.desk.is_settled and not screen.desk.is_grouping):
        QTest.qWait(10)
    screen.viewing.hide_names(True)


SHOTS = {
    "desk": ("", marking, ["en", "zh"]),
    "board": ("--discs 5 --step 11", in_flight, ["en", "zh"]),
    "challenges": ("--challenges", challenges, ["en", "zh"]),
    "program": ("", program, ["en", "zh"]),
    "lesson": ("", judging, ["en", "zh"]),
    "recursion": ("--discs 4 --panel recursion --stride line", by_line, ["en", "zh"]),
    "results": ("--discs 5 --panel results", results, ["en", "zh"]),
}


def main():
    IMAGES.mkdir(exist_ok=True)
    QApplication(["pictures", "-style", "fusion", *["-platform", "offscreen"] * (sys.platform == "linux")])
    for name, (arguments, arrange, languages) in SHOTS.items():
        for lang in languages:
            window = window_for(parse([*arguments.split(), "--lang", lang]))()
            window.showNormal()
            window.resize(1280, 720)
            window.classroom.board.clock._timer.blockSignals(True)
            arrange(window)
            QTest.qWait(200)
            window.grab().save(str(IMAGES / f"{name}-{lang}.png"))
            window.hide()
    animation = [IMAGES / "three-discs.gif", "--size", "560x315", "--speed", "1.5", "--lang", "en"]
    subprocess.run([sys.executable, "-m", "hanoi", "export", *animation], check=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["HANOI_HOME"]:
        main()
