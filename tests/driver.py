"""Uses the window as a person does, by keys and mouse, and reads it as a screen reader does."""

import re
import shlex
from functools import cache

from PySide6.QtCore import QEvent, QMimeData, QPoint, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QWidget
from shiboken6 import isValid

from hanoi.cli.arguments import parse
from hanoi.cli.opening import window_for
from hanoi.text.language import set_language
from hanoi.ui.features.stage import StageFeature

LEFT = Qt.MouseButton.LeftButton
PEGS = "ABCDEFGHIJKLMNOPQRST"


@cache
def touch_screen():
    return QTest.createTouchDevice()


def flush():
    # Twice, since a change of layout inside a scroll area asks for another.
    QApplication.processEvents()
    QApplication.processEvents()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def split(arguments):
    """As a shell would, except that a backslash is part of a Windows path."""
    words = shlex.shlex(arguments, posix=True)
    words.whitespace_split, words.escape, words.commenters = True, "", ""
    return list(words)


class Driver:
    def __init__(self, qtbot, arguments, size):
        self.qtbot = qtbot
        self.window = window_for(parse(["--lang", "en", *split(arguments)]))()
        self.classroom = self.window.classroom
        # Time passes only when a test says so.
        self._stop_time()
        self.window.screens.changed.connect(self._stop_time)
        if not self.window.isFullScreen():
            self.window.showNormal()
            self.window.resize(*size)
        self.activate()
        qtbot.waitUntil(lambda: self.window.sound is not None)

    @property
    def board(self):
        return self.window.screens.shown.boards[0]

    @property
    def student(self):
        return getattr(self.window.screens.opened, "student", None)

    @property
    def race(self):
        return getattr(self.window.screens.opened, "race", None)

    @property
    def bench(self):
        return self.window.screens.shown.bench

    @property
    def stage(self):
        return self.window.findChild(StageFeature).state

    def _stop_time(self):
        for board in self.window.screens.shown.boards[:1]:
            board.clock._timer.blockSignals(True)

    def activate(self):
        self.window.activateWindow()
        self.qtbot.waitUntil(lambda: self.window.isActiveWindow() or self.dialog is not None)
        flush()

    def activate_dialog(self):
        self._after_input()

    def dispose(self):
        if not isValid(self.window):
            return
        self.window.close()
        self.window.deleteLater()
        flush()
        set_language("en")

    def autosave(self):
        """Let the moment pass after which unsaved work is copied."""
        if (timer := self.window.document._timer).isActive():
            timer.timeout.emit()
        if (student := self.student) and student._timer.isActive():
            student._timer.timeout.emit()

    def kill(self):
        """End as a killed process does: nothing more is written, and the system frees its lock."""
        document = self.window.document
        document._timer.blockSignals(True)
        if own := document._recovery._own:
            own[1].unlock()
        if student := self.student:
            student.close()
        self.window.hide()
        self.window.closeEvent = lambda event: None

    def find(self, name):
        found = self.window.findChildren(QWidget, name)
        assert found, f"no widget is named {name}"
        return next((widget for widget in found if widget.isVisible()), found[-1])

    def shows(self, name):
        return any(widget.isVisible() for widget in self.window.findChildren(QWidget, name))

    def __getitem__(self, name):
        return self.find(name).accessibleDescription()

    @property
    def dialog(self):
        return next((dialog for dialog in self.window.findChildren(QDialog)[::-1] if dialog.isVisible()), None)

    @property
    def position(self):
        def disc(label):
            return int(label) if label.isdigit() else 2 * int(label[:-1]) - (label[-1] == "a")

        return tuple(tuple(map(disc, re.findall(r"\d+[ab]?", peg))) for peg in self["board"].split(";"))

    @property
    def counter(self):
        return tuple(int(number.replace(",", "")) for number in re.findall(r"[\d,]+", self["stepCounter"]))

    def wait(self, seconds=5.0):
        for _ in range(round(seconds / 0.05)):
            self.board.clock.advance(0.05)
        flush()

    def finish_search(self):
        self.qtbot.waitUntil(lambda: not self.board.model.busy, timeout=120_000)

    def press(self, keys, settle=True):
        """Keys split by spaces, such as "A C Ctrl+Z"."""
        for key in keys.split():
            combination = QKeySequence(key)[0]
            target = self.dialog or self.window
            QTest.keyClick(target.windowHandle(), combination.key(), combination.keyboardModifiers())
            self._after_input()
        if settle:
            self.settle()

    def settle(self):
        # The first test in a process to open the workbench waits for it to load.
        self.classroom.jobs.finish_loading()
        while self.window.screens.shown.boards and self.board.clock.flight and not self.board.clock.playing:
            self.board.clock.advance(5)
        flush()

    def type(self, name, text, enter=True):
        field = self.find(name)
        self.click(name)
        field.selectAll()
        field.insert(text) if hasattr(field, "insert") else field.insertPlainText(text)
        if enter:
            self.press("Return")

    def mouse(self, action, widget, point=None):
        top = widget.window()
        at = widget.mapTo(top, QPoint(*map(round, point)) if point else widget.rect().center())
        if action == "move":
            QTest.mouseMove(top.windowHandle(), at)
        else:
            send = {"press": QTest.mousePress, "release": QTest.mouseRelease, "click": QTest.mouseClick}[action]
            send(top.windowHandle(), LEFT, Qt.KeyboardModifier.NoModifier, at)
        self._after_input()

    def click(self, name, point=None):
        widget = self.find(name)
        assert widget.isVisible(), f"{name} is hidden"
        self.mouse("click", widget, point)
        self.settle()

    def touch(self, *changes):
        """One touch event. A change is press, move, stationary or release; a finger; a widget; and a point."""
        top = changes[0][2].window()
        sequence = QTest.touchEvent(top.windowHandle(), touch_screen(), False)
        for action, finger, widget, point in changes:
            at = widget.mapTo(top, QPoint(*map(round, point)) if point else widget.rect().center())
            if action == "stationary":
                sequence.stationary(finger)
            else:
                getattr(sequence, action)(finger, at, top.windowHandle())
        sequence.commit()
        self._after_input()

    def choose(self, button, *texts):
        """Pick from the menu that a button opens, going into submenus."""
        self.click(button)
        for text in texts:
            menu = QApplication.activePopupWidget()
            action = next(action for action in menu.actions() if action.text() == text)
            assert action.isEnabled(), f"{text} is disabled"
            menu.setActiveAction(action)
            if not action.menu():
                QTest.keyClick(menu, Qt.Key.Key_Return)
            elif not action.menu().isVisible():
                QTest.keyClick(menu, Qt.Key.Key_Right)
        self._after_input()

    def menu_items(self, *path):
        """What a submenu of the main menu offers; nothing if it is not there."""
        self.click("menuButton")
        top = menu = QApplication.activePopupWidget()
        for text in path:
            action = menu and next((action for action in menu.actions() if action.text() == text), None)
            if menu := action and action.menu():
                menu.aboutToShow.emit()
        items = [action.text() for action in menu.actions()] if menu else []
        top.close()
        self._after_input()
        return items

    def rows(self, name):
        table = self.find(name)
        items = map(table.topLevelItem, range(table.topLevelItemCount()))
        return [[item.text(column) for column in range(table.columnCount())] for item in items]

    def click_row(self, name, row):
        view = self.find(name)
        self.mouse("click", view.viewport(), view.visualItemRect(view.topLevelItem(row)).center().toTuple())

    def pick_files(self, *paths, wait=True):
        """Answer the file dialog that is open."""
        self.dialog.findChild(QWidget, "fileNameEdit").setText(
            " ".join(f'"{path}"' for path in paths) if paths[1:] else str(paths[0])
        )
        self.dialog.accept()
        self._after_input()
        if wait:
            self.finish_jobs()

    def drop(self, *paths):
        data = QMimeData()
        data.setUrls([QUrl.fromLocalFile(str(path)) for path in paths])
        how = (
            self.window.rect().center().toPointF(),
            Qt.DropAction.CopyAction,
            data,
            LEFT,
            Qt.KeyboardModifier.NoModifier,
        )
        for event in (QDragEnterEvent(*how), QDropEvent(*how)):
            QApplication.sendEvent(self.window, event)
        self.finish_jobs()

    def finish_jobs(self):
        self.qtbot.waitUntil(lambda: not self.classroom.jobs.running, timeout=120_000)
        if student := self.student:
            self.qtbot.waitUntil(lambda: not student.is_loading, timeout=120_000)
        self._after_input()

    def peg(self, letter, board="board"):
        x, y = self.find(board).board_scene.layout.feet[PEGS.index(letter)]
        return x, y - 4

    def tap(self, letters):
        for letter in letters.replace(" ", ""):
            self.click("board", self.peg(letter))

    def drag(self, src, dst, board="board"):
        self.mouse("press", self.find(board), self.peg(src, board))
        self.mouse("move", self.find(board), self.peg(dst, board))
        self.mouse("release", self.find(board), self.peg(dst, board))
        self.settle()

    def _after_input(self):
        flush()
        # With no window manager, nothing else hands the focus on when a dialog opens or closes.
        top = self.dialog or self.window
        if not QApplication.activePopupWidget() and QApplication.activeWindow() is not top and top.isVisible():
            top.activateWindow()
            flush()
