"""From launch to the end of the first paint, beside an empty window of the same size; then the CPU used at rest."""

import time
from statistics import median

from measuring import PEAK_MIB, python

LAUNCHES = 21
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
        {PEAK_MIB}
        QTimer.singleShot(int(sys.argv[2]) // 3, rest)
    def rest():
        began = time.process_time()
        QTimer.singleShot(int(sys.argv[2]), lambda: (print(time.process_time() - began, flush=True), os._exit(0)))
    for window in application.topLevelWidgets():
        window.installEventFilter(Watcher(window))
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
    pairs = [(launch(EMPTY), launch(OURS)) for _ in range(LAUNCHES)]
    (empty_s, empty_mib), (our_s, our_mib) = (
        [median(pair[who][what] for pair in pairs) for what in (0, 1)] for who in (0, 1)
    )
    print(f"  first paint {our_s * 1000:.0f} ms; empty window {empty_s * 1000:.0f} ms ({our_s / empty_s:.2f}x)")
    print(f"  memory {our_mib:.0f} MiB; empty window {empty_mib:.0f} MiB (+{our_mib - empty_mib:.0f})")
    print(f"  CPU in 3 s at rest: {launch(OURS, 3000)[2] * 1000:.1f} ms")
