"""The built bundle, as a school PC would run it. Not collected by default: `.ci/run` builds it and names this file.

Nothing can be read from inside its process, so each result is read from a file that it saves.
"""

import hashlib
import json
import os
import shutil
import subprocess
import tempfile
import time
import tomllib
from pathlib import Path

import av
import openpyxl
import pytest
from pypdf import PdfReader

import oracle
from journeys.test_projectors import bus, screen_saver, sockets  # noqa: F401
from styles import C_PROGRAM, STYLES

RELEASE = Path(__file__).parents[2] / "dist/release"


@pytest.fixture(scope="module")
def bundle():
    """Unpacked into a read-only folder. Root could still write there, so root runs it as nobody."""
    with tempfile.TemporaryDirectory() as top:
        folder = Path(top) / "课堂 软件"
        shutil.unpack_archive(next(RELEASE.glob("*64.tar.gz")), folder, filter="tar")
        subprocess.run(["chmod", "-R", "a+rX,a-w", top], check=True)
        yield folder / "hanoi-classroom"
        subprocess.run(["chmod", "-R", "u+w", top], check=True)


@pytest.fixture
def desk():
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o777)
        # No font of the system's, as on a PC without Chinese.
        Path(folder, "fonts.conf").write_text(f"<fontconfig><cachedir>{folder}</cachedir></fontconfig>")
        yield Path(folder)


def as_pupil(desk, **environment):
    user = {"user": 65534, "group": 65534, "extra_groups": []} if os.geteuid() == 0 else {}
    return {"env": environment, "cwd": desk, "text": True, **user}


def until(condition):
    deadline = time.monotonic() + 60
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.1)
    return result


def test_the_command_line_prints_and_exports_with_an_empty_environment(bundle, desk):
    def hanoi(arguments, **environment):
        return subprocess.check_output([bundle / "hanoi", *arguments.split()], **as_pupil(desk, **environment))

    assert hanoi("count --discs 12 --pegs 4") == "81\n"
    hanoi("export a.mp4 --size 640x360")
    with av.open(str(desk / "a.mp4")) as video:
        assert (video.streams.video[0].codec_context.name, video.duration) == ("h264", 5_500_000)
    hanoi("export a.pdf --lang zh", FONTCONFIG_FILE=str(desk / "fonts.conf"))
    assert "分步图解" in PdfReader(desk / "a.pdf").pages[0].extract_text()
    assert "GNU General Public License" in (bundle / "THIRD-PARTY-NOTICES.txt").read_text("utf-8")


def test_the_window_in_chinese_with_a_four_peg_hint_a_video_and_a_lesson(bundle, desk, display):
    def xdotool(*words):
        return subprocess.run(
            ["xdotool", *words],
            env={"DISPLAY": display, "PATH": os.environ["PATH"], "LANG": "C.UTF-8"},
            capture_output=True,
            text=True,
        ).stdout.strip()

    def keys_for(title, keys):
        until(lambda: xdotool("getactivewindow", "getwindowname") == title)
        xdotool("key", "--delay", "80", *keys.split())

    def saved():
        keys_for("汉诺塔课堂", "ctrl+s")
        return tomllib.loads(game.read_text("utf-8"))

    (game := desk / "a.hanoi").write_text("format = 1\n[[pages]]\ndiscs = 5\npegs = 4")
    game.chmod(0o666)
    command = [bundle / "hanoi-window", "--open", game, "--lang", "zh"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, **as_pupil(desk, DISPLAY=display)) as app:
        try:
            keys_for("汉诺塔课堂", "a d d c a d question question")
            until(lambda: keys_for("汉诺塔课堂", "End") or saved()["pages"][0].get("step", 0) > 3)
            page, position = saved()["pages"][0], ((5, 4, 3), (), (1,), (2,))
            assert (page["hints"], page["step"]) == (
                1,
                3 + oracle.distances("classic", oracle.tower("classic", 5, 4, 3))[position],
            )
            keys_for("汉诺塔课堂", "ctrl+shift+s")
            keys_for("导出", "Return")
            time.sleep(1)
            keys_for("导出", "Return")
            until((desk / "hanoi.mp4").exists)
            keys_for("汉诺塔课堂", "ctrl+l")
            keys_for("课程", "space")
            keys_for("汉诺塔课堂", "Next Next ctrl+s")
            keys_for("另存为…", "b Return")
            until((desk / "b.hanoi").exists)
            lesson = tomllib.loads((desk / "b.hanoi").read_text("utf-8"))
            assert (lesson["title"]["zh"], lesson["now"]["page"]) == ("给大盘让路", 2)
            keys_for("汉诺塔课堂", "alt+F4")
            assert app.wait(30) == 0
        finally:
            app.kill()
        assert "Traceback" not in app.stderr.read()


def test_a_students_program_runs_with_the_standard_modules(bundle, desk):
    modules = "collections, dataclasses, doctest, fractions, functools, itertools, math, random, typing, unittest"
    (desk / "hanoi.py").write_text(f"import {modules}\n{STYLES['third-call']}exit()", "utf-8")
    (desk / "wrong.py").write_text(STYLES["plain"].replace("via, src, dst", "via, dst, src"))
    done = subprocess.run(
        [bundle / "hanoi", "run", "hanoi.py", "wrong.py", "--json"], stdout=subprocess.PIPE, **as_pupil(desk)
    )
    rows = map(json.loads, done.stdout.splitlines())
    assert [(row["verdict"], row["general"], row["source_line"]) for row in rows] == [
        ("optimal", True, None),
        ("illegal", None, 6),
    ]


def test_presenting_keeps_the_screen_awake(bundle, screen_saver):  # noqa: F811
    calls, may_answer = screen_saver
    may_answer.set()
    with subprocess.Popen([bundle / "hanoi-window", "--present"]) as app:
        try:
            assert calls.get(timeout=60)[0] == "Inhibit"
        finally:
            app.kill()


def test_registering_gives_a_menu_entry_and_the_file_type(bundle, desk):
    subprocess.run([bundle / "register.sh"], check=True, **as_pupil(desk, HOME=str(desk), PATH=os.environ["PATH"]))
    entry = (desk / ".local/share/applications/hanoi-classroom.desktop").read_text("utf-8")
    assert f'Exec="{bundle}/hanoi-window" %f' in entry
    assert "*.hanoi" in (desk / ".local/share/mime/packages/hanoi-classroom.xml").read_text("utf-8")


def test_the_packages_install_the_app_and_then_c_and_the_checksums_are_true(desk):
    def run_c():
        command = [desk / "root/opt/hanoi-classroom/hanoi", "run", "a.c", "b.cpp", "--json"]
        done = subprocess.run(command, stdout=subprocess.PIPE, **as_pupil(desk))
        return [
            (row["verdict"], "no C compiler" in row["message"]) for row in map(json.loads, done.stdout.splitlines())
        ]

    (desk / "a.c").write_text(C_PROGRAM)
    (desk / "b.cpp").write_text(C_PROGRAM.replace("stdio.h>", "iostream>\n#include <cstdio>"))
    subprocess.run(["dpkg-deb", "--extract", next(RELEASE.glob("hanoi-classroom_*.deb")), desk / "root"], check=True)
    assert (desk / "root/usr/bin/hanoi-window").readlink() == Path("/opt/hanoi-classroom/hanoi-window")
    assert run_c() == [("unreadable", True)] * 2
    subprocess.run(["dpkg-deb", "--extract", next(RELEASE.glob("*-c_*.deb")), desk / "root"], check=True)
    assert run_c() == [("optimal", False)] * 2
    listed = dict(reversed(line.split("  ")) for line in (RELEASE / "SHA256SUMS").read_text().splitlines())
    made = [path for path in RELEASE.iterdir() if path.name != "SHA256SUMS"]
    assert listed == {path.name: hashlib.sha256(path.read_bytes()).hexdigest() for path in made}


def test_a_class_is_marked_by_an_excel_list_and_its_sheets_are_written(bundle, desk):
    (desk / "in").mkdir()
    (desk / "in/张三.txt").write_text("A B\nA C\nB C")
    book = openpyxl.Workbook()
    for row in (["学号", "姓名"], [2027001, "张三"], [2027002, "李四"]):
        book.active.append(row)
    book.save(desk / "list.xlsx")
    command = [bundle / "hanoi", "report", "in", "--class", "list.xlsx", "--feedback", "out", "--json"]
    rows = map(json.loads, subprocess.check_output(command, **as_pupil(desk, LANG="C.UTF-8")).splitlines())
    assert [(row["number"], row["score"]) for row in rows] == [("2027001", 1), ("2027002", 0)]
    assert len(list((desk / "out").glob("*.pdf"))) == 2
