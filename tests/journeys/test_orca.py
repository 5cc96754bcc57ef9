"""What the real Orca says to a student who has only the keyboard."""

import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")
# Orca's own log is written in large blocks, and there is no sound card to speak through.
CUSTOMISED = """
import orca.debug, orca.settings
orca.debug.debugLevel, orca.debug.debugFile = orca.debug.LEVEL_INFO, open({log!r}, "w", 1, "utf-8")
orca.settings.enableKeyEcho = False
"""
SESSION = """
/usr/libexec/at-spi-bus-launcher --launch-immediately &
orca --user-prefs "$HOME" --disable braille &
until grep -qs 'Screen reader on' "$HOME/log"; do sleep 0.1; done
exec "$@"
"""


class Listener:
    def __init__(self, log, env):
        self.log, self.env, self.heard = log, env, 0

    def said(self):
        text = self.log.read_text(errors="replace") if self.log.exists() else ""
        return re.findall(r"SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+)? ?\{", text, re.DOTALL)[self.heard :]

    def press(self, keys, expected):
        """Returns all that was said up to the expected words."""
        for key in keys.split():
            subprocess.run(["xdotool", "key", key], env=self.env, check=True, timeout=30)
        deadline = time.monotonic() + 30
        while expected not in " ".join(said := self.said()) and time.monotonic() < deadline:
            time.sleep(0.1)
        self.heard += len(said)
        assert expected in " ".join(said)
        return " ".join(said)


@pytest.fixture
def orca(display):
    if not shutil.which("orca"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs orca")
    sessions = []
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        log = Path(home, "log")
        Path(home, "orca-customizations.py").write_text(CUSTOMISED.format(log=str(log)))
        env = {**os.environ, "DISPLAY": display, "QT_QPA_PLATFORM": "xcb", "LANG": "C.UTF-8", "HOME": home}
        env |= {"XDG_RUNTIME_DIR": home, "QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1", "GSETTINGS_BACKEND": "memory"}
        env["SPEECHD_CMD"] = "/bin/false"

        def opened(*arguments):
            app = [sys.executable, "-m", "hanoi", "--lang", "en", *arguments]
            command = ["dbus-run-session", "--", "sh", "-c", SESSION, "sh", *app]
            quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
            sessions.append(subprocess.Popen(command, env=env, start_new_session=True, **quiet))
            listener = Listener(log, env)
            listener.press("", "Hanoi Classroom")
            return listener

        yield opened
        for session in sessions:
            os.killpg(session.pid, signal.SIGKILL)
            session.wait()
        subprocess.run(["xprop", "-root", "-remove", "AT_SPI_BUS"], env=env, check=True)


def test_a_blind_student_plays_and_follows_a_lesson(orca):
    student = orca("--discs", "3")
    student.press("ctrl+i", "Board: A: 3, 2, 1; B: empty; C: empty")
    student.press("a", "Disc 1 from A to")
    student.press("c", "Move 1: disc 1 from A to C")
    student.press("a", "Disc 2 from A to")
    assert "Move 1" not in student.press("b", "Move 2: disc 2 from A to B")
    student.press("a b", "Disc 3 can't go on disc 2")
    student.press("ctrl+shift+i", "Disc 3 can't go on disc 2")
    student.press("question question", "disc 1 from C to B")
    student.press("ctrl+g", "Go to a step")
    student.press("9 9 Return", "must be a whole number")
    student.press("Escape", "Hanoi Classroom")
    student.press("ctrl+l", "Clear the way")
    student.press("space", "monks are moving 64")
    student.press("ctrl+shift+i", "The legend")
    student.press("Next", "Far longer")
    student.press("Next", "585 billion")
    student.press("Next", "Three rules")
    tour = ""
    for _ in range(32):
        tour += student.press("Tab", ".") + "\n"
    assert [name for name in ("Lesson.", "Caption.", "Board.", "Moves made.", "Map page tab") if name not in tour] == []
