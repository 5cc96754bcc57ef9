"""Uses the real window at random for ten minutes, or the seconds given. Fails on any error, Qt warning or leak."""

import gc
import os
import random
import sys
import tempfile
import time
import traceback
from pathlib import Path
from statistics import median

from PySide6.QtCore import QPoint, Qt, QTimer, qInstallMessageHandler
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QListWidget, QWidget

from hanoi.assets import list_assets
from hanoi.cli.arguments import parse
from hanoi.cli.desktop import start_qt
from hanoi.cli.opening import window_for
from hanoi.core.puzzle.puzzle import Puzzle, most_sizes
from hanoi.core.rules import CLASSIC, RULES
from hanoi.core.solve import search
from hanoi.core.teach.panels import PANELS
from hanoi.files.kinds import ClassWork

WARM_UP, MOST_GROWTH = 60, 0.10
KEYS = (
    "Space Space Right Right Left PgDown PgUp Home End + + - ? Esc Ctrl+Z Ctrl+Shift+Z Ctrl+Up Ctrl+Down A A B B C C D"
)
COMMANDS = "light dark contrast language shuffle predict hideAnswers reveal restart closeLesson reduced_motion pen help"
SCREENS = "present", "race", "challenges", "program", "desk"
FUNCTION = """def hanoi(n, src, via, dst):
    if n:
        hanoi(n - 1, src, dst, via)
        print(src, "->", dst)
        hanoi(n - 1, via, src, dst)
"""


def resident_mib():
    """Without the finished searches. They come and go, and one of 68 MiB could hide a leak or feign one."""
    resident = int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGESIZE")
    return (resident - sum(table.size for table in search._tables.values())) / 2**20


def trigger(window, name):
    for action in window.findChildren(QAction, name)[-1:]:
        action.trigger()


def open_screen(window, name):
    if name == "desk":
        window.classroom.class_opened.emit(ClassWork([Path(os.environ["HANOI_HOME"], "class")]))
    else:
        trigger(window, name)


def write_class(folder):
    folder.mkdir()
    for number in range(8):
        program = FUNCTION.replace("via, src, dst", "via, dst, src") if number % 3 else FUNCTION
        (folder / f"student{number}.py").write_text(f'{program}hanoi({number % 3 + 2}, "A", "B", "C")')
    (folder / "printed.txt").write_text("A -> B\nA -> C\nB -> C\n")


def change_screen(window, chance):
    """From the first screen to the stage, a race, the challenges, a program or the desk, and from those back."""
    if window.look.presenting:
        window.presenter.toggle()
    elif window.screens.opened:
        window.screens.opened.finished.emit()
    elif window.screens.shown is not window.screens.home:
        trigger(window, "closeLesson")
        window.screens.shown.finished.emit()
    else:
        open_screen(window, chance.choice(SCREENS))


def act(window, chance):
    board, kind = window.classroom.board, chance.random()
    if dialog := QApplication.activeModalWidget():
        if (topics := dialog.findChild(QListWidget, "helpTopics")) and kind < 0.7:
            topics.setCurrentRow(chance.randrange(topics.count()))
        else:
            dialog.reject()
    elif chance.random() < 0.015:
        change_screen(window, chance)
    elif board not in window.screens.shown.boards and kind >= 0.8:
        challenge = chance.choice([chance.randrange(1, 43), chance.randrange(37, 43)])
        for name in (f"challenge{challenge}", f"choice{chance.randrange(1, 5)}", "planOnward"):
            for button in filter(QWidget.isVisible, window.findChildren(QWidget, name)):
                button.click()
        trigger(window, chance.choice(["run", "restart", "hint", "language"]))
    elif kind < 0.55:
        key = QKeySequence(chance.choice(KEYS.split()))[0]
        QTest.keyClick(window.windowHandle(), key.key(), key.keyboardModifiers())
    elif kind < 0.8:
        named = window.findChildren(QWidget, chance.choice(["board", "board", "board2", "timeline", "tiles", "grid"]))
        # Not just anywhere: dragging selected code would wait for a real mouse.
        target = next(filter(QWidget.isVisible, named), None)
        for send in (QTest.mousePress, QTest.mouseRelease) if target else ():
            at = target.mapTo(window, QPoint(chance.randrange(target.width()), chance.randrange(target.height())))
            send(window.windowHandle(), Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier, at)
    elif kind < 0.9:
        board.open_panel(chance.choice(list(PANELS)))
    elif kind < 0.96:
        trigger(window, chance.choice(COMMANDS.split()))
    elif kind < 0.995:
        rules = chance.choice([CLASSIC, CLASSIC, *RULES.values()])
        pegs = min(chance.choice([3, 3, 4, 6, 20]), rules.peg_counts[-1])
        sizes = min(chance.choice([0, 3, 4, 5, 8, 12, 64, 1000]), most_sizes(rules.on(pegs)))
        board.change_puzzle(lambda _old: Puzzle.of_towers(sizes, pegs, rules))
    else:
        window.document.open_shipped(chance.choice(list_assets("lessons")))


def tour(window):
    """Each costly thing once, so that the first minute ends with every library loaded and every cache full."""
    board = window.classroom.board
    for puzzle in (
        Puzzle.of_towers(12, 4),
        *(Puzzle.of_towers(most_sizes(rules), 3, rules) for rules in RULES.values()),
    ):
        board.change_puzzle(lambda _old, puzzle=puzzle: puzzle)
        board.shuffle()
        while board.model.busy:
            yield
        for panel in PANELS:
            board.open_panel(panel)
            board.seek(board.model.timeline.length * len(panel) // 13)
            yield
        trigger(window, "language")
    for lesson in list_assets("lessons"):
        window.document.open_shipped(lesson)
        yield from [None] * 3
        for page in range(len(window.classroom.pages.lesson.pages)):
            window.classroom.pages.turn_to(page)
            yield
    trigger(window, "closeLesson")
    trigger(window, "help")
    for row in range((topics := window.findChild(QListWidget, "helpTopics")).count()):
        topics.setCurrentRow(row)
        yield
    QApplication.activeModalWidget().reject()
    for name in SCREENS:
        open_screen(window, name)
        yield from [None] * (60 if name == "desk" else 20)
        trigger(window, "run")
        yield from [None] * 10
        change_screen(window, None)
        yield


def soak(seconds):
    application, faults, memory, beats, chance = start_qt(), [], [], [], random.Random(1)
    qInstallMessageHandler(lambda _kind, _context, message: faults.append(message))
    sys.excepthook = lambda *error: faults.append("".join(traceback.format_exception(*error)))
    window, began = window_for(parse([]))(), time.monotonic()
    write_class(Path(os.environ["HANOI_HOME"], "class"))
    touring = tour(window)
    gc.freeze()

    def beat():
        if next(touring, "over"):
            act(window, chance)
        beats.append(time.monotonic() - began)
        # A search that is under way holds up to 100 MiB for a few seconds.
        if not window.classroom.board.model.busy:
            memory.append((beats[-1], resident_mib()))
        if beats[-1] > seconds:
            window.close()

    timer = QTimer(timeout=beat)
    timer.start(50)
    application.exec()
    sys.excepthook = sys.__excepthook__
    print(*dict.fromkeys(faults), sep="\n")
    early, late = (median([mib for at, mib in memory if at <= end][-200:]) for end in (min(WARM_UP, seconds), seconds))
    print(f"{len(beats):,} actions in {seconds} s; {len(faults)} errors or warnings")
    print(f"memory {early:.0f} MiB after the first minute, {late:.0f} MiB at the end ({late / early - 1:+.1%})")
    return bool(faults) or late / early - 1 >= MOST_GROWTH


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["HANOI_HOME"]:
        sys.exit(soak(int(sys.argv[1]) if sys.argv[1:] else 600))
