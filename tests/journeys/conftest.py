"""A real X server with a window manager, and the app as a process of its own."""

import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def display():
    missing = [tool for tool in ("Xvfb", "openbox", "xdotool") if not shutil.which(tool)]
    if missing:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {', '.join(missing)}")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        name = f":{server.stdout.readline().strip()}"
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        with subprocess.Popen(["openbox"], env={**os.environ, "DISPLAY": name}, **quiet) as manager:
            while subprocess.run(["xdotool", "get_desktop"], env={**os.environ, "DISPLAY": name}, **quiet).returncode:
                assert manager.poll() is None
                time.sleep(0.05)
            yield name
            manager.terminate()
        server.terminate()


class RealWindow:
    def __init__(self, display, folder, arguments):
        self.report, self.errors = folder / "report.json", folder / "errors.txt"
        self.env = {**os.environ, "DISPLAY": display, "QT_QPA_PLATFORM": "xcb", "LANG": "C.UTF-8"}
        self.env["XDG_RUNTIME_DIR"] = str(folder)
        folder.chmod(0o700)
        self.report.unlink(missing_ok=True)
        with self.errors.open("w") as errors:
            command = [sys.executable, Path(__file__).with_name("watched.py"), self.report, *arguments.split()]
            self.process = subprocess.Popen(command, env=self.env, stderr=errors)

    def xdotool(self, words):
        subprocess.run(["xdotool", *words.split()], env=self.env, check=True, timeout=30)

    def read(self):
        return json.loads(self.report.read_text()) if self.report.exists() else {}

    def wait_for(self, condition):
        deadline = time.monotonic() + 40
        while not condition() and time.monotonic() < deadline and self.process.poll() is None:
            time.sleep(0.05)

    def expect(self, name, text):
        self.wait_for(lambda: self.read().get(name) == text)
        assert self.read().get(name) == text, self.errors.read_text()

    def over(self, peg):
        return "mousemove {} {}".format(*self.read()["pegs"]["ABCD".index(peg)])


@pytest.fixture
def real(display, tmp_path):
    windows = []

    def opened(arguments):
        windows.append(RealWindow(display, tmp_path, arguments))
        windows[-1].expect("active", True)
        return windows[-1]

    yield opened
    for window in windows:
        window.process.terminate()
        window.process.wait()
        assert window.errors.read_text() == ""
