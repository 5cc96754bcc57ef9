"""Installing, upgrading and removing the app on Windows. Not collected by default: `.ci/windows` names this file."""

import json
import os
import subprocess
import winreg
from pathlib import Path

import pytest

from hanoi import __version__
from journeys import win32
from journeys.bundled_windows import RELEASE, double_click, school_pc  # noqa: F401
from styles import C_PROGRAM

UNINSTALL_KEY = r"Software\Microsoft\Windows\CurrentVersion\Uninstall\HanoiClassroom"
SHORTCUT = Path(os.environ["APPDATA"], "Microsoft/Windows/Start Menu/Programs/Hanoi Classroom.lnk")


def install(folder, ending="setup", options=""):
    """NSIS takes the folder last and without quotes."""
    return subprocess.call(f'"{next(RELEASE.glob(f"*-{ending}.exe"))}" /S {options} /D={folder}', timeout=900)


def uninstall(folder):
    return subprocess.call(f'"{folder / "uninstall.exe"}" /S _?={folder}', timeout=300)


def stored(key, name=""):
    with winreg.OpenKey(winreg.HKEY_CURRENT_USER, key) as opened:
        return winreg.QueryValueEx(opened, name)[0]


def verdict_on_c(folder):
    Path("a.c").write_text(C_PROGRAM)
    done = subprocess.run([folder / "hanoi.exe", "run", "a.c", "--json"], stdout=subprocess.PIPE, timeout=300)
    return json.loads(done.stdout)["verdict"]


def test_it_is_installed_used_upgraded_and_removed_and_peoples_work_stays(tmp_path):
    folder = tmp_path / "程序 文件" / "汉诺塔"
    assert install(folder) == 0
    assert stored(r"Software\Classes\HanoiClassroom.File\shell\open\command") == f'"{folder}\\hanoi-window.exe" "%1"'
    assert (stored(UNINSTALL_KEY, "DisplayVersion"), SHORTCUT.exists()) == (__version__, True)
    assert verdict_on_c(folder) == "unreadable"

    (game := folder / "一局.hanoi").write_text("format = 1\n[[pages]]\ndiscs = 2")
    double_click(folder, "--open", game, "--lang", "zh")
    window = win32.titled("汉诺塔课堂")
    try:
        win32.until(lambda: win32.press(window, "End ctrl+s") or "step" in game.read_text("utf-8"))
        assert (install(folder), uninstall(folder)) == (2, 2)
    finally:
        win32.close(window)
    win32.until(lambda: window not in win32.visible())

    (stale := folder / "_internal/of-an-older-version.pyd").touch()
    win32.until(lambda: install(folder, "setup-with-c") == 0)
    assert (stale.exists(), verdict_on_c(folder)) == (False, "optimal")
    assert (install(folder), verdict_on_c(folder)) == (0, "optimal")

    assert uninstall(folder) == 0
    # Run in this way, the uninstaller waits, and so can't remove itself.
    assert ({path.name for path in folder.iterdir()} - {"uninstall.exe"}, SHORTCUT.exists()) == ({"一局.hanoi"}, False)
    for key in (UNINSTALL_KEY, r"Software\Classes\.hanoi"):
        with pytest.raises(FileNotFoundError):
            stored(key)


def test_c_can_be_left_out_and_another_programs_folder_is_not_touched(tmp_path):
    (theirs := tmp_path / "other/_internal/theirs.dll").parent.mkdir(parents=True)
    theirs.touch()
    assert (install(tmp_path / "other"), theirs.exists()) == (2, True)
    assert install(tmp_path / "ours", "setup-with-c", "/NOC") == 0
    assert ((tmp_path / "ours/hanoi.exe").exists(), (tmp_path / "ours/c-compiler").exists()) == (True, False)
    assert uninstall(tmp_path / "ours") == 0
