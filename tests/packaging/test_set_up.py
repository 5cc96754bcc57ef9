import os
import runpy
import subprocess
import sys
from io import StringIO
from pathlib import Path

import pytest

from hanoi.cli import libraries

ROOT = Path(__file__).parents[2]


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_no_display_gives_a_sentence_and_no_abort():
    bare = {k: v for k, v in os.environ.items() if k not in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")}
    bare["XDG_SESSION_TYPE"] = "x11"
    result = subprocess.run([sys.executable, "-m", "hanoi"], env=bare, capture_output=True, text=True, timeout=60)
    assert result.returncode == 2
    assert result.stderr.count("\n") == 1
    assert "DISPLAY" in result.stderr or "apt-get install" in result.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="the libraries are Linux's")
def test_a_library_that_does_not_load_is_named_by_its_package(monkeypatch):
    monkeypatch.setattr(libraries, "DEBIAN_PACKAGES", {"libc.so.6": "libc6", "libabsent.so.9": "libabsent9"})
    assert libraries.missing_packages() == ["libabsent9"]


@pytest.mark.skipif(os.name == "nt", reason="needs a shell script in place of apt-get")
@pytest.mark.parametrize(("answer", "runs"), [("y\n", True), ("n\n", False), ("", False)])
def test_the_launcher_shows_the_apt_line_and_runs_it_only_if_agreed(tmp_path, monkeypatch, capsys, answer, runs):
    (tmp_path / "apt-get").write_text(f'#!/bin/sh\necho "$@" > "{tmp_path}/ran"\n')
    (tmp_path / "apt-get").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(sys, "stdin", StringIO(answer))
    runpy.run_path(str(ROOT / "packaging/launch.py"))["offer"](["libegl1", "libgl1"])
    assert "apt-get install -y libegl1 libgl1" in capsys.readouterr().err
    assert (tmp_path / "ran").exists() == runs
