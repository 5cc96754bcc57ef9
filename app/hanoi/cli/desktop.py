"""Starts Qt, or says in a sentence why it can't start. Left alone, Qt aborts."""

from __future__ import annotations

import builtins
import os
import signal
import sys
from typing import TYPE_CHECKING

from hanoi.core.phrase import Problem
from hanoi.lazy import on_first_use

with on_first_use():
    from hanoi.cli import libraries


if TYPE_CHECKING:
    from PySide6.QtWidgets import QApplication


def _advice(detail: str) -> Problem:
    if packages := libraries.missing_packages():
        return Problem(
            "Qt needs system libraries that are missing. On Debian or Ubuntu, run: sudo apt-get install {packages}",
            packages=" ".join(packages),
        )
    return Problem("{detail}", detail=detail)


def start_qt(windowless: bool = False) -> QApplication:
    if sys.platform != "win32":
        # Few of Qt's many thousand functions are ever called, so each is linked only when it is.
        sys.setdlopenflags(os.RTLD_LAZY)
    try:
        from PySide6.QtCore import QtMsgType, qInstallMessageHandler
        from PySide6.QtWidgets import QApplication
    except ImportError as error:
        raise _advice(f"Qt could not be loaded ({error}). Reinstall the PySide6-Essentials package.") from None

    # PySide hooks `import` to read the source of every later module, for `__feature__` switches that are not used here.
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
    held_back = []

    def on_message(kind: QtMsgType, _context: object, message: str) -> None:
        held_back.append(message)
        if kind == QtMsgType.QtFatalMsg:
            no_display = (
                "No display could be opened. Start the app from a desktop, or set DISPLAY to a running X server; "
                "the other commands need none."
            )
            print(f"hanoi: {_advice(no_display)}", file=sys.stderr, flush=True)
            os._exit(2)  # Qt aborts as soon as this handler returns.

    if "fcitx" in os.environ.get("QT_IM_MODULE", os.environ.get("XMODIFIERS", "")):
        # PySide has no plugin for fcitx, but fcitx also answers as IBus does.
        os.environ |= {"QT_IM_MODULE": "ibus", "IBUS_USE_PORTAL": "1"}
    if windowless:
        # Or on macOS an export would come to the front, and take the keys from the window that started it.
        os.environ["QT_MAC_DISABLE_FOREGROUND_APPLICATION_TRANSFORM"] = "1"
    qInstallMessageHandler(on_message)
    # Elsewhere there is always a display, and the offscreen platform would find no fonts.
    offscreen = ["-platform", "offscreen"] if windowless and sys.platform == "linux" else []
    application = QApplication(["hanoi", "-style", "fusion", *offscreen])
    qInstallMessageHandler(None)
    for message in held_back:
        print(message, file=sys.stderr)
    # Python would notice Ctrl+C only at the next event, and then print a traceback.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    return application
