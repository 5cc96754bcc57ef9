"""Presents on the second display, then on the first, and leaves. Prints the window's size after each."""

import sys

from PySide6.QtTest import QTest

from hanoi.cli.arguments import parse
from hanoi.cli.desktop import start_qt
from hanoi.cli.opening import window_for

opened = window_for(parse([]))
application = start_qt()
window = opened()


def settle(condition):
    for _ in range(600):
        if condition():
            break
        QTest.qWait(50)
    # For the desktop's answer, which may be to end the app.
    QTest.qWait(500)
    print(window.isFullScreen(), window.isMaximized(), window.width(), window.height(), flush=True)


if sys.argv[1] == "maximised":
    window.showMaximized()
settle(window.windowHandle().isExposed)
for screen in sorted(application.screens(), key=lambda screen: -screen.geometry().x()):
    window.presenter.choose_display(screen.name())
    settle(lambda: window.isFullScreen() and window.size() == screen.size())  # noqa: B023
window.presenter.leave()
settle(lambda: window.size() != screen.size())
window.close()
