"""Makes the manual's screenshots from the real window, and the README's animation with `hanoi export`."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from classes import CLASS_LIST, HOMEWORK, mixed_class, zipped
from hanoi.cli.arguments import parse
from hanoi.cli.opening import window_for
from hanoi.core.teach.results import Cell, PuzzleKind
from hanoi.files.kinds import ClassWork
from students import assign

DOCS = Path(__file__).parents[1] / "docs"
IMAGES = DOCS / "hanoi_manual" / "images"
HOMEWORK_IN_CHINESE = {
    "Week 5": "第五周",
    "Three discs": "三个圆盘",
    "Five discs": "五个圆盘",
    "Why": "说说理由",
    "Your function": "写出函数",
    "How many moves do five discs take?": "五个圆盘最少要几步？",
    "Explain why each disc doubles the work.": "为什么每多一个圆盘，步数就翻一倍？",
}


def open_page(window, lesson, index):
    window.document.open_shipped(f"{lesson}.hanoi")
    while window.classroom.jobs.running:
        QTest.qWait(10)
    window.classroom.pages.turn_to(index)


def present(window):
    window.showFullScreen()
    QTest.qWait(100)
    window.setFixedSize(1280, 720)


def in_flight(window):
    window.classroom.board.step(1)
    window.classroom.board.clock.advance(0.43)


def coaching(window):
    window.findChild(QAction, "hint").trigger()
    while window.classroom.jobs.running:
        QTest.qWait(10)


def judging(window):
    open_page(window, "1-legend-and-rules", 3)
    present(window)


def planning(window):
    open_page(window, "3-think-recursively", 1)
    plan = window.screens.shown.planning
    for _ in range(3):
        plan.forward()
    plan.board.settle()


def editing(window):
    open_page(window, "1-legend-and-rules", 5)
    window.findChild(QAction, "editLesson").trigger()


def challenges(window):
    while window.screens.opened.student.is_loading:
        QTest.qWait(10)


def program(window):
    open_page(window, "7-find-the-bug", 2)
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
    homework = HOMEWORK
    for english, chinese in HOMEWORK_IN_CHINESE.items():
        homework = homework.replace(f' = "{english}"', f' = {{ en = "{english}", zh = "{chinese}" }}')
    (folder / "a.zip").write_bytes(zipped(mixed_class(assign(folder, text=homework), folder / "made")))
    (folder / "a.csv").write_text(CLASS_LIST, "utf-8")
    window.classroom.class_opened.emit(ClassWork([folder / "a.zip"], None, folder / "a.csv"))
    while not ((screen := window.screens.opened) and screen.desk.is_settled and not screen.desk.is_grouping):
        QTest.qWait(10)
    screen.viewing.hide_names(True)


SHOTS = {
    "desk": ("", marking),
    "board": ("--discs 5 --step 11", in_flight),
    "hint": ("--discs 4", coaching),
    "plan": ("", planning),
    "editor": ("", editing),
    "challenges": ("--challenges", challenges),
    "program": ("", program),
    "lesson": ("", judging),
    "recursion": ("--discs 4 --panel recursion --stride line", by_line),
    "results": ("--discs 5 --panel results", results),
}


def save(widget, path):
    """In 256 colours, since the pictures ship in the app."""
    widget.grab().save(str(path))
    Image.open(path).convert("RGB").quantize(kmeans=2).save(path, optimize=True)


def main():
    IMAGES.mkdir(exist_ok=True)
    QApplication(["pictures", "-style", "fusion", *["-platform", "offscreen"] * (sys.platform == "linux")])
    for name, (arguments, arrange) in SHOTS.items():
        for lang in ("en", "zh"):
            window = window_for(parse([*arguments.split(), "--lang", lang]))()
            window.showNormal()
            window.resize(1280, 720)
            window.classroom.board.clock._timer.blockSignals(True)
            arrange(window)
            QTest.qWait(200)
            dialog = QApplication.activeModalWidget()
            save(dialog or window, IMAGES / f"{name}-{lang}.png")
            if dialog:
                dialog.close()
            window.hide()
    animation = [DOCS / "images" / "hanoi.gif", "--size", "560x315", "--speed", "1.5", "--lang", "en"]
    subprocess.run([sys.executable, "-m", "hanoi", "export", *animation], check=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["HANOI_HOME"]:
        main()
