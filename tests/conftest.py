import gc
import os
import sys
from pathlib import Path

import pytest
from hypothesis import settings

from hanoi.core.slices import finish
from hanoi.judge.sandbox.preparing import prepare

os.environ["QT_QPA_PLATFORM"] = "offscreen"
if sys.platform == "win32":
    # Only there does the offscreen platform not ask the system for its fonts.
    os.environ.setdefault("QT_QPA_FONTDIR", os.path.expandvars(r"%SystemRoot%\Fonts"))
# A test that presents must not speak to the desktop of whoever runs it.
os.environ.pop("DBUS_SESSION_BUS_ADDRESS", None)

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("seeded")

QUICK = """
test_imports api/ files/ scene/ text/
core/test_a core/test_calls core/test_notation core/test_route core/test_timeline core/test_verdicts core/test_workbooks
programs/test_cl programs/test_crashes programs/test_pegs
ui/test_by_ ui/test_clickers ui/test_frame ui/test_lesson_pages ui/test_pen ui/test_playback ui/test_touch ui/test_writ
"""
"""The beginnings of the paths that `launch.py --quick` runs."""


def pytest_itemcollected(item):
    if item.path.relative_to(Path(__file__).parent).as_posix().startswith(tuple(QUICK.split())):
        item.add_marker("quick")


def pytest_sessionstart():
    """Before the workers start, or each would prepare it."""
    finish(prepare())


def pytest_collection_finish():
    # As the app does. Each full collection would walk all of Qt's bindings.
    gc.freeze()


def pytest_xdist_auto_num_workers():
    """One more than there are cores, since many tests wait for another process."""
    return min(os.cpu_count() + 1, 8)


@pytest.fixture(scope="session")
def qapp(qapp):
    if sys.platform == "win32":
        from PySide6.QtGui import QFont, QFontDatabase

        # The offscreen platform passes over font collections, and the Chinese fonts are collections.
        for collection in Path(os.environ["QT_QPA_FONTDIR"]).glob("*.ttc"):
            QFontDatabase.addApplicationFont(str(collection))
        # Wine has no Segoe UI, and Qt would take the first font that it found.
        QFont.insertSubstitution("Segoe UI", "Noto Sans CJK SC")
    return qapp


@pytest.fixture(autouse=True)
def private_settings(tmp_path, monkeypatch):
    monkeypatch.setenv("HANOI_HOME", str(tmp_path / "settings"))


@pytest.fixture
def start(qtbot):
    """Opens the real window from a command line, and returns a driver for it."""
    from driver import Driver

    drivers = []

    def opened(arguments="", size=(1280, 720)):
        drivers.append(Driver(qtbot, arguments, size))
        return drivers[-1]

    yield opened
    for driver in drivers:
        driver.dispose()
