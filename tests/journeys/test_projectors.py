"""Presenting on real Linux desktops: two Wayland compositors with two displays each, X11, and a screen saver."""

import json
import os
import queue
import re
import shutil
import socket
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")


def is_listening(path):
    """The file is there a moment before its server listens."""
    with socket.socket(socket.AF_UNIX) as probe:
        return probe.connect_ex(str(path)) == 0


@contextmanager
def serving(command, path, **environment):
    program, *_ = words = command.split()
    if not shutil.which(program):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {program}")
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(words, env={**os.environ, **environment}, **quiet) as server:
        try:
            deadline = time.monotonic() + 60
            while not is_listening(path):
                assert server.poll() is None and time.monotonic() < deadline
                time.sleep(0.05)
            yield
        finally:
            server.terminate()


@pytest.fixture
def sockets():
    """pytest's own folders have names too long for a socket."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        yield Path(folder)


@pytest.fixture
def bus(sockets):
    """A session bus that can start no service."""
    address = f"unix:path={sockets}/bus"
    rules = '<allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/>'
    (sockets / "bus.conf").write_text(
        f'<busconfig><listen>{address}</listen><policy context="default">{rules}</policy></busconfig>'
    )
    with serving(f"dbus-daemon --nofork --config-file={sockets}/bus.conf", sockets / "bus"):
        yield address


MUTTER = (
    "mutter --headless --wayland --no-x11 --wayland-display=w --virtual-monitor=1600x900 --virtual-monitor=1024x768"
)
WESTON = (
    "weston --backend=x11-backend.so --use-pixman --no-config --socket=w --output-count=2 --width=1200 --height=750"
)


@pytest.mark.parametrize(
    ("compositor", "state", "sizes"),
    [
        pytest.param(MUTTER, "normal", ["1024 768", "1600 900"], id="mutter"),
        pytest.param(WESTON, "maximised", ["1200 750", "1200 750"], id="weston"),
    ],
)
def test_wayland_presents_on_each_chosen_display_and_comes_back(sockets, bus, display, compositor, state, sizes):
    private = {"XDG_RUNTIME_DIR": str(sockets), "HOME": str(sockets), "DBUS_SESSION_BUS_ADDRESS": bus}
    with serving(compositor, sockets / "w", **private, DISPLAY=display, GSETTINGS_BACKEND="memory"):
        result = subprocess.run(
            [sys.executable, Path(__file__).with_name("projecting.py"), state],
            env={**os.environ, **private, "QT_QPA_PLATFORM": "wayland", "WAYLAND_DISPLAY": "w", "WAYLAND_DEBUG": "1"},
            capture_output=True,
            text=True,
            timeout=180,
        )
    assert result.returncode == 0, result.stderr[-1000:]
    before, *presenting, after = result.stdout.splitlines()
    assert [line.split(maxsplit=2)[::2] for line in presenting] == [["True", size] for size in sizes]
    assert after == before
    # The protocol's own log says which display was asked for, and where each one is.
    lefts = dict(re.findall(r"wl_output[@#](\d+)\.geometry\((\d+)", result.stderr))
    asked = re.findall(r"\.set_fullscreen\(wl_output[@#](\d+)", result.stderr)
    assert [lefts[output] == "0" for output in asked] == [False, True]


def teach_on_two_displays(folder, wait_ms, **environment):
    pages = 'title = "One"\nnotes = "Ask <b>first</b>"', 'title = "Two"\nquestion = "How many?"\nanswer = 7'
    (path := folder / "lesson.hanoi").write_text("format = 2\n" + "".join(f"[[pages]]\n{page}\n" for page in pages))
    command = [sys.executable, Path(__file__).with_name("two_displays.py"), path, str(wait_ms)]
    result = subprocess.run(command, env={**os.environ, **environment}, capture_output=True, text=True, timeout=180)
    assert result.returncode == 0 and "Traceback" not in result.stderr, result.stderr[-1000:]
    return [json.loads(line) for line in result.stdout.splitlines()]


def offscreen_displays(folder, second_left):
    screens = [("laptop", 0, 1600, 900), ("projector", second_left, 1024, 768)]
    described = [dict(zip(("name", "x", "width", "height"), screen, strict=True)) for screen in screens]
    (path := folder / "displays.json").write_text(json.dumps({"screens": described}))
    return f"offscreen:configfile={path}"


def check_the_notes(seen):
    assert all(re.fullmatch(r"Time: \d+:\d\d; So far: \d+:\d\d", each.pop("time")) for each in seen[:3])
    assert seen == [
        {"stage": 1024, "page": 1, "notes": [1600, "Ask <b>first</b>"], "next": "Two\nHow many?"},
        {"stage": 1024, "page": 2, "notes": [1600, "Answer: 7"], "next": "This is the last page"},
        {"stage": 1600, "page": 2, "notes": [1024, "Answer: 7"], "next": "This is the last page"},
        {"stage": None, "page": 2},
    ]


def test_the_laptop_has_the_notes_the_next_page_and_the_time(tmp_path):
    check_the_notes(teach_on_two_displays(tmp_path, 300, QT_QPA_PLATFORM=offscreen_displays(tmp_path, 1600)))


def test_a_mirrored_display_gets_no_notes(tmp_path):
    seen = teach_on_two_displays(tmp_path, 300, QT_QPA_PLATFORM=offscreen_displays(tmp_path, 0))
    assert seen == [{"stage": 1600, "page": 1}]


def test_wayland_keeps_the_notes_off_the_stages_display(sockets, bus, tmp_path):
    private = {"XDG_RUNTIME_DIR": str(sockets), "HOME": str(sockets), "DBUS_SESSION_BUS_ADDRESS": bus}
    with serving(MUTTER, sockets / "w", **private, GSETTINGS_BACKEND="memory"):
        seen = teach_on_two_displays(tmp_path, 3000, **private, QT_QPA_PLATFORM="wayland", WAYLAND_DISPLAY="w")
    check_the_notes(seen)


@pytest.mark.parametrize("placed", ["1000 620 windowmove %1 700 500", "1280 800 windowmove %1 0 0"])
def test_x11_brings_the_window_back_with_its_frame_on_the_screen(real, placed):
    app = real("--lang en")

    def frame():
        """Left, top, right and bottom of the window manager's own window around ours."""
        ours = subprocess.check_output(["xdotool", "getactivewindow"], env=app.env, text=True).strip()
        tree = subprocess.check_output(["xwininfo", "-children", "-id", ours], env=app.env, text=True)
        parent = re.search(r"Parent window id: (\w+)", tree)[1]
        facts = subprocess.check_output(["xwininfo", "-id", parent], env=app.env, text=True)
        x, y, width, height = map(int, re.findall(r"(?:Absolute upper-left .|Width|Height): +(-?\d+)", facts))
        return x, y, x + width, y + height

    def in_sight():
        left, top, right, bottom = frame()
        return min(left, top) >= 0 and right <= 1280 and bottom <= 800

    # On a screen this small it opens maximised, which a double click on the title bar undoes.
    app.xdotool("mousemove 400 8 click --repeat 2 --delay 50 1 sleep 1")
    app.xdotool(f"getactivewindow windowsize %1 {placed}")
    app.wait_for(lambda: not in_sight())
    assert not in_sight()
    app.xdotool("key F5")
    app.expect("fullScreen", True)
    app.wait_for(lambda: frame() == (0, 0, 1280, 800))
    app.xdotool("key Escape")
    app.expect("fullScreen", False)
    time.sleep(0.5)
    app.wait_for(in_sight)
    assert in_sight(), frame()


@pytest.fixture
def screen_saver(bus, monkeypatch):
    """Stands in for the desktop's. Gives the calls that it gets, and what lets it answer them."""
    from jeepney import HeaderFields, MessageType, message_bus, new_method_return
    from jeepney.io.blocking import open_dbus_connection

    monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", bus)
    calls, may_answer, ended = queue.SimpleQueue(), threading.Event(), threading.Event()

    def serve(connection):
        while not ended.is_set():
            with suppress(TimeoutError):
                call = connection.receive(timeout=0.05)
                if call.header.message_type == MessageType.method_call:
                    name = call.header.fields[HeaderFields.member]
                    calls.put((name, call.body))
                    may_answer.wait()
                    connection.send(new_method_return(call, *(("u", (41,)) if name == "Inhibit" else ())))

    with ExitStack() as stack:
        connection = stack.enter_context(open_dbus_connection(bus))
        connection.send_and_get_reply(message_bus.RequestName("org.freedesktop.ScreenSaver"))
        (server := threading.Thread(target=serve, args=(connection,))).start()
        for step in (server.join, may_answer.set, ended.set):
            stack.callback(step)
        yield calls, may_answer


@pytest.mark.parametrize("end", ["escape", "minimise", "close"])
def test_the_screen_is_kept_awake_only_while_presenting(start, screen_saver, end):
    calls, may_answer = screen_saver
    may_answer.set()
    app = start()
    assert calls.empty()
    app.press("F5 F5")
    assert calls.get(timeout=30)[0] == "Inhibit"
    {"escape": lambda: app.press("Esc"), "minimise": app.window.showMinimized, "close": app.window.close}[end]()
    assert calls.get(timeout=30) == ("UnInhibit", (41,))


def test_a_screen_saver_that_never_answers_holds_nothing_up(start, screen_saver):
    calls, _ = screen_saver
    app = start("--present")
    assert calls.get(timeout=30)[0] == "Inhibit"
    app.press("Right Esc")
    assert (app.counter[0], app.window.isFullScreen()) == (1, False)
