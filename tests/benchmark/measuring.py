import gc
import shlex
import subprocess
import sys
from contextlib import contextmanager
from functools import cache
from statistics import median
from time import perf_counter

from PySide6.QtCore import QEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from hanoi.cli.arguments import parse
from hanoi.cli.opening import window_for

# Printed by a child process as its last act. Linux alone says it this simply.
PEAK_MIB = "print(int([l for l in open('/proc/self/status') if 'VmHWM' in l][0].split()[1]) / 1024)"


@cache
def application():
    # Offscreen, so that a window may be larger than the screen.
    return QApplication(["benchmark", "-platform", "offscreen"])


def show_at(widget, size):
    widget.showNormal()
    widget.setGeometry(0, 0, *size)
    QTest.qWait(100)
    assert QTest.qWaitForWindowExposed(widget) and widget.size().toTuple() == size


@contextmanager
def window(arguments, size=(1920, 1080)):
    application()
    shown = window_for(parse(["--lang", "en", *shlex.split(arguments)]))()
    show_at(shown, size)
    gc.freeze()
    yield shown
    shown.hide()
    shown.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def milliseconds(work, *arguments):
    began = perf_counter()
    work(*arguments)
    return (perf_counter() - began) * 1000


def summary(times):
    return f"median {median(times):.2f} ms, worst {max(times):.2f} ms"


def python(code, *arguments, **options):
    """The words that a new Python process prints."""
    command = [sys.executable, "-c", code, *map(str, arguments)]
    return subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True, **options).stdout.split()
