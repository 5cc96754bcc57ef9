"""Using the workbench as a student does."""

import re

from PySide6.QtGui import QGuiApplication

from legibility import faults as any_faults


def faults(window, chinese):
    """A program's own names and its language's messages are not translated."""
    own = "untranslated.*(src|via|dst|print|return|Error|hanoi|main)"
    return [fault for fault in any_faults(window, chinese) if not re.match(own, fault)]


def finish(app):
    runner = app.bench.runner
    app.qtbot.waitUntil(lambda: not (runner.is_running or runner.is_trying), timeout=300_000)
    app.activate()
    return app["diagnosis"]


def run(app):
    app.press("F9", settle=False)
    return finish(app)


def write(app, source):
    app.type("editor", source, enter=False)


def source_in(app):
    return app.find("editor").toPlainText()


def paste(app, text):
    QGuiApplication.clipboard().setText(text)
    app.press("Ctrl+V")
    app.finish_jobs()
