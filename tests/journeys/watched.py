"""Runs `hanoi`, and keeps writing what a screen reader would hear to the file named first."""

import json
import sys
from pathlib import Path

from PySide6.QtCore import QPoint, QTimer
from PySide6.QtWidgets import QApplication, QWidget

from hanoi.cli import desktop
from hanoi.cli.main import main

REPORT, start_qt = Path(sys.argv[1]), desktop.start_qt


def report():
    top = next((widget for widget in QApplication.topLevelWidgets() if hasattr(widget, "commands")), None)
    if top is None:
        return  # The window still shows its first picture.
    seen = {w.objectName(): w.accessibleDescription() for w in top.findChildren(QWidget) if w.isVisible()}
    board = top.findChildren(QWidget, "board")[-1]
    seen["pegs"] = [
        board.mapToGlobal(QPoint(round(x), round(y) - 9)).toTuple() for x, y in board.board_scene.layout.feet
    ]
    seen["active"], seen["fullScreen"] = top.isActiveWindow(), top.isFullScreen()
    seen["dialog"] = bool(QApplication.activeWindow()) and not top.isActiveWindow()
    REPORT.with_suffix(".new").write_text(json.dumps(seen))
    REPORT.with_suffix(".new").replace(REPORT)


def start_and_watch():
    application = start_qt()
    QTimer(application, timeout=report).start(100)
    return application


desktop.start_qt = start_and_watch
sys.exit(main(sys.argv[2:]))
