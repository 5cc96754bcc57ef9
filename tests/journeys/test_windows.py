"""What only Windows does. `.ci/windows` runs these under Wine."""

import ctypes
import os
import subprocess
import sys
import tomllib
from contextlib import contextmanager
from ctypes import wintypes

import pytest

from journeys import win32

pytestmark = pytest.mark.skipif(sys.platform != "win32", reason="needs Windows")
HANOI = [sys.executable, "-m", "hanoi"]
READ_AND_WRITE, SHARE_NOTHING, SHARE_READING, OPEN_EXISTING = 0xC0000000, 0, 1, 3


def hanoi(*arguments):
    return subprocess.run([*HANOI, *arguments], capture_output=True, encoding="utf-8", timeout=120)


@contextmanager
def held_open(path, sharing):
    kernel = ctypes.WinDLL("kernel32")
    kernel.CreateFileW.restype = wintypes.HANDLE
    handle = kernel.CreateFileW(str(path), wintypes.DWORD(READ_AND_WRITE), sharing, None, OPEN_EXISTING, 0, None)
    try:
        yield
    finally:
        assert kernel.CloseHandle(wintypes.HANDLE(handle))


def test_a_file_that_a_spreadsheet_holds_is_said_to_be_open_and_is_kept(tmp_path):
    (table := tmp_path / "步骤.csv").write_text("old")
    with held_open(table, SHARE_READING):
        assert "“步骤.csv” can't be written: it is open in another program" in hanoi("export", table).stderr
    with held_open(table, SHARE_NOTHING):
        assert "can't be read: it is open in another program" in hanoi("check", table).stdout
    assert [(path, path.read_text()) for path in tmp_path.iterdir()] == [(table, "old")]


def test_a_folder_is_not_mistaken_for_a_forbidden_file(tmp_path):
    (tmp_path / "a.csv").mkdir()
    assert "it is a folder" in hanoi("export", tmp_path / "a.csv").stderr


def test_the_display_is_required_only_while_presenting(start, qtbot, monkeypatch):
    asked, real = [], ctypes.windll.kernel32.SetThreadExecutionState

    def spy(flags):
        asked.append(flags)
        return real(wintypes.DWORD(flags))

    monkeypatch.setattr(ctypes.windll.kernel32, "SetThreadExecutionState", spy)
    continuous, system, display = 0x80000000, 1, 2
    app = start()
    app.press("F5")
    qtbot.waitUntil(lambda: asked == [continuous | system | display], timeout=30_000)
    app.press("Esc")
    qtbot.waitUntil(lambda: asked[1:] == [continuous], timeout=30_000)


# On a real Windows these keys would go to the desktop of whoever runs the tests.
@pytest.mark.skipif(not os.environ.get("HANOI_OWN_DESKTOP"), reason="types on the desktop; set HANOI_OWN_DESKTOP")
def test_the_real_window_takes_keys_presents_and_comes_back_with_its_frame_on_the_screen(tmp_path):
    (game := tmp_path / "一局.hanoi").write_text("format = 1\n[[pages]]\ndiscs = 3")
    with subprocess.Popen([*HANOI, game, "--lang", "zh"], env=win32.on_the_desktop()) as app:
        try:
            window = win32.titled("汉诺塔课堂")
            win32.until(lambda: win32.press(window, "End ctrl+s") or "step" in game.read_text("utf-8"))
            assert tomllib.loads(game.read_text("utf-8"))["pages"][0]["step"] == 7
            win32.user().ShowWindow(window, 9)  # SW_RESTORE
            win32.user().MoveWindow(window, 400, -20, 1100, 700, True)
            win32.press(window, "F5")
            win32.until(lambda: win32.frame_of(window) == win32.screen())
            win32.press(window, "Escape")
            win32.until(lambda: win32.frame_of(window)[1::2] == (0, 700))
            left, _, right, _ = win32.frame_of(window)
            assert right - left == 1100
            assert right <= win32.work_area()[2] + win32.invisible_border()
            win32.close(window)
            assert app.wait(60) == 0
        finally:
            app.kill()


def test_the_window_tests_have_a_proportional_font_and_chinese(start):
    from PySide6.QtGui import QFontMetrics

    metrics = QFontMetrics(start("--lang zh").window.font())
    assert metrics.horizontalAdvance("iii") < metrics.horizontalAdvance("mmm")
    assert metrics.inFontUcs4(ord("汉"))
