"""From launch to the first paint and to the whole window, beside an empty window; then the CPU used at rest."""

import time
from statistics import median

from measuring import PEAK_MIB, python

LAUNCHES = 51
# Called in place of the event loop, so that each program loads Qt when and how it would unwatched.
WATCH = f"""
import os, sys, time
def watch(application):
    from PySide6.QtCore import QEvent, QObject, QTimer
    class Watcher(QObject):
        def eventFilter(self, watched, event):
            if event.type() == QEvent.Type.Paint:
                watched.removeEventFilter(self)
                QTimer.singleShot(0, painted)
            return False
    def painted():
        print(time.time() - float(sys.argv[1]))
        QTimer.singleShot(0, ready)
    def ready():
        if not getattr(first_window, "sound", True):
            return QTimer.singleShot(0, ready)
        print(time.time() - float(sys.argv[1]))
        {PEAK_MIB}
        QTimer.singleShot(int(sys.argv[2]) // 3, rest)
    def rest():
        began = time.process_time()
        QTimer.singleShot(int(sys.argv[2]), lambda: (print(time.process_time() - began, flush=True), os._exit(0)))
    (first_window,) = application.topLevelWidgets()
    first_window.installEventFilter(Watcher(first_window))
    type(application).exec()
"""
EMPTY = f"""{WATCH}
from PySide6.QtWidgets import QApplication, QWidget
application = QApplication([])
window = QWidget()
window.resize(application.primaryScreen().availableSize() * 0.85)
window.show()
watch(application)
"""
# What any program pays to draw a word: the fonts, and PySide's making of the enums in `Qt`.
ONE_WORD = EMPTY.replace(
    "window = QWidget()",
    """
from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter
class Word(QWidget):
    def paintEvent(self, event):
        with QPainter(self) as painter:
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, "Hanoi")
window = Word()""",
)
OURS = f"""{WATCH}
from hanoi.cli import desktop, main
def start_watched(start_qt=desktop.start_qt):
    application = start_qt()
    application.exec = lambda: watch(application)
    return application
desktop.start_qt = start_watched
main.main([])
"""


def launch(code, rest_ms=0):
    return [float(word) for word in python(code, time.time(), rest_ms)]


def run():
    programs = {"empty window": EMPTY, "one word": ONE_WORD, "the app": OURS}
    # In turns, and compared within each turn, since a machine's speed drifts.
    turns = [{name: launch(code) for name, code in programs.items()} for _ in range(LAUNCHES)]
    for name in programs:
        first, whole, mib = (median(turn[name][what] for turn in turns) for what in range(3))
        ratios = [median(turn[name][what] / turn["empty window"][0] for turn in turns) for what in (0, 1)]
        times = f"first paint {first * 1000:.0f} ms ({ratios[0]:.2f}x), whole {whole * 1000:.0f} ms ({ratios[1]:.2f}x)"
        print(f"  {name}: {times}, {mib:.0f} MiB")
    print(f"  CPU in 3 s at rest: {launch(OURS, 3000)[3] * 1000:.1f} ms")
