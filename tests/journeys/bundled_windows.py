"""The bundle for Windows, as a school PC would run it. Not collected by default: `.ci/windows` names this file.

It types on the desktop and changes the registry, so it is for a Windows that is kept for tests.
"""

import json
import os
import shutil
import subprocess
import tomllib
import winreg
from pathlib import Path

import av
import pytest
from pypdf import PdfReader

from journeys import win32
from styles import STYLES

RELEASE = Path(__file__).parents[2] / "dist/release"


@pytest.fixture(scope="module")
def bundle(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bundle") / "课堂 软件"
    shutil.unpack_archive(next(RELEASE.glob("*64.zip")), folder)
    yield folder / "hanoi-classroom"
    shutil.rmtree(folder, ignore_errors=True)


@pytest.fixture(autouse=True)
def school_pc(tmp_path, monkeypatch):
    """No Python is on the path."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", os.path.expandvars(r"%SystemRoot%\System32"))
    for name in ("QT_QPA_PLATFORM", "QT_QPA_FONTDIR"):
        monkeypatch.delenv(name)


def double_click(bundle, *arguments):
    """As from a shortcut, with no standard streams."""
    os.startfile(bundle / "hanoi-window.exe", arguments=subprocess.list2cmdline(arguments))


def test_the_command_line_prints_and_exports(bundle, tmp_path):
    def hanoi(arguments):
        return subprocess.check_output([bundle / "hanoi.exe", *arguments.split()], encoding="utf-8", timeout=120)

    assert hanoi("count --discs 12 --pegs 4") == "81\n"
    (tmp_path / "小明.txt").write_text("A B\nA C\nB C", "utf-16")
    assert hanoi("check 小明.txt").startswith("小明.txt: optimal")
    assert subprocess.check_output([bundle / "hanoi.exe", "count", "-"], input="4 12".encode("utf-16")) == b"81\r\n"
    hanoi("export 动画.gif --size 320x180")
    with av.open("动画.gif") as video:
        assert video.streams.video[0].codec_context.name == "gif"
    hanoi("export a.pdf --lang zh")
    assert "分步图解" in PdfReader("a.pdf").pages[0].extract_text()


def test_a_students_program_runs_and_a_limit_ends_one(bundle, tmp_path):
    (tmp_path / "hanoi.py").write_text(f"import random, typing\n{STYLES['third-call']}", "utf-8")
    (tmp_path / "memory.py").write_text("x = []\nwhile True:\n    x.append(b'x' * 10**7)")
    (tmp_path / "小明.py").write_text(STYLES["plain"].replace("n - 1, src", "n, src"))
    done = subprocess.run([bundle / "hanoi.exe", "run", ".", "--json"], stdout=subprocess.PIPE, timeout=180)
    rows = [(row["general"], row["crash"], row["source_line"]) for row in map(json.loads, done.stdout.splitlines())]
    assert rows == [(True, None, None), (None, "MemoryError", None), (None, "RecursionError", 4)]


def test_it_has_the_licences_and_nothing_of_the_system_it_was_built_on(bundle):
    notices = (bundle / "THIRD-PARTY-NOTICES.txt").read_text("utf-8")
    for words in ("GNU LESSER GENERAL PUBLIC LICENSE", "GNU GENERAL PUBLIC LICENSE", "PYTHON SOFTWARE FOUNDATION"):
        assert words in notices
    libraries = list(bundle.rglob("*.dll"))
    assert "qwindows.dll" in {path.name for path in libraries}
    assert [path for path in libraries if path.name.lower().startswith(("ucrtbase", "icu", "mscms"))] == []
    assert [path for path in libraries if b"Wine builtin DLL" in path.read_bytes()[:200]] == []


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--disks", "3"], "unrecognized arguments: --disks"),
        (["没有.hanoi"], "there is no such file"),
        (["--version"], "Hanoi Classroom "),
    ],
)
def test_without_a_console_it_speaks_in_a_box(bundle, arguments, words):
    double_click(bundle, *arguments)
    box = win32.titled("Hanoi Classroom")
    said = " ".join(map(win32.text_of, win32.visible(box)))
    win32.close(box)
    win32.until(lambda: box not in win32.visible())
    assert words in said


def test_the_window_saves_a_game_and_exports_a_video(bundle, tmp_path):
    (game := tmp_path / "一局.hanoi").write_text("format = 1\n[[pages]]\ndiscs = 2")
    double_click(bundle, "--open", game, "--lang", "zh")
    window = win32.titled("汉诺塔课堂")
    try:
        win32.until(lambda: win32.press(window, "End ctrl+s") or "step" in game.read_text("utf-8"))
        assert tomllib.loads(game.read_text("utf-8"))["pages"][0]["step"] == 3
        win32.press(window, "ctrl+shift+s")
        options = win32.titled("导出")
        win32.press(options, "Return")
        win32.save_as("hanoi.mp4", video_path := tmp_path / "视频.mp4")
        win32.until(video_path.exists)
        with av.open(str(video_path)) as video:
            assert (video.streams.video[0].codec_context.name, video.duration) == ("h264", 3_500_000)
    finally:
        win32.close(window)
    win32.until(lambda: window not in win32.visible())
    assert not Path(os.environ["HANOI_HOME"], "errors.log").exists()


def test_registering_names_the_program_for_the_file_type(bundle):
    subprocess.run([bundle / "register.cmd"], check=True, timeout=60)
    kind = winreg.QueryValue(winreg.HKEY_CURRENT_USER, r"Software\Classes\.hanoi")
    command = winreg.QueryValue(winreg.HKEY_CURRENT_USER, rf"Software\Classes\{kind}\shell\open\command")
    assert command == f'"{bundle}\\hanoi-window.exe" "%1"'
