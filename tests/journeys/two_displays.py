"""Teaches the lesson named first on whatever displays there are. Prints what each window shows after each act."""

import json
import sys

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from hanoi.cli.arguments import parse
from hanoi.cli.desktop import start_qt
from hanoi.cli.opening import window_for

opened = window_for(parse([sys.argv[1], "--lang", "en"]))
application = start_qt()
window = opened()


def notes():
    shown = (top for top in QApplication.topLevelWidgets() if top.isVisible())
    return next((top for top in shown if top.objectName() == "presenterView"), None)


def click(name):
    QTest.mouseClick(notes().findChild(QWidget, name), Qt.MouseButton.LeftButton)


def report():
    # In several waits: on a busy machine, building one screen may use up the whole of one.
    for _ in range(10):
        QTest.qWait(int(sys.argv[2]) // 10)
    seen = {"stage": window.width() if window.isFullScreen() else None, "page": window.classroom.pages.index + 1}
    if shown := notes():
        seen["notes"] = shown.width(), shown.findChild(QWidget, "pageNotes").toPlainText()
        seen["next"], seen["time"] = (
            shown.findChild(QWidget, n).accessibleDescription() for n in ("nextPage", "times")
        )
    print(json.dumps(seen), flush=True)


assert QTest.qWaitForWindowExposed(window)
window.presenter.present()
report()
if notes():
    for is_blank in (True, False):
        click("blankButton")
        assert any(each.isVisible() for each in window.findChildren(QWidget, "blank")) == is_blank
    click("nextButton")
    report()
    click("swapDisplays")
    report()
    window.presenter.leave()
    report()
window.close()
