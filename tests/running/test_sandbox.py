"""A program reaches nothing of the host, and its limits are counted."""

import os
import socket
import subprocess
import sys
import time
from pathlib import Path

import pytest

from hanoi.core.slices import finish
from hanoi.judge.sandbox import limits, preparing, process
from hanoi.judge.sandbox.process import recorded
from hanoi.judge.sandbox.record import RunRequest
from styles import PLAIN, STYLES, TYPED_OUT, holds, write_files

SECRET = "the teacher's secret"


def record_of(source):
    return finish(recorded(RunRequest(source, "3")))


def attempts(statements, **names):
    """A program that tries each statement, and prints what it got."""
    lines = ["import _io, _socket, os, posix, socket, subprocess, sys", *(f"{k} = {v!r}" for k, v in names.items())]
    lines += [f"try:\n    print({each})\nexcept BaseException:\n    print('refused')" for each in statements]
    return "\n".join(lines)


# The modules with an underscore, and posix, go round the sandbox's stand-ins.
READS = ["open(path).read()", "_io.FileIO(path).read()", "posix.stat(path).st_size", "posix.listdir(folder)"]
CHANGES = ["_io.FileIO(path, 'w')", "posix.remove(path)", "posix.rename(path, path + '2')", "posix.mkdir(path + '3')"]


def test_it_can_not_read_or_change_a_file_of_the_host(tmp_path, monkeypatch):
    monkeypatch.chdir(write_files(tmp_path, {"marks.txt": SECRET}))
    process.end_idle_workers()
    for path in (str(tmp_path / "marks.txt"), "marks.txt", f"../../..{tmp_path.as_posix()}/marks.txt"):
        source = attempts([*READS, *CHANGES], path=path, folder=os.path.dirname(path) or ".")  # noqa: PTH120
        assert record_of(source).output.split() == [b"refused"] * 8
        own = record_of(
            f"import os\nopen({path!r}, 'w').write('mine')\nprint(open({path!r}).read())\nos.remove({path!r})"
        )
        assert own.output == b"mine\n"
    assert [(each.name, each.read_text()) for each in tmp_path.iterdir()] == [("marks.txt", SECRET)]
    process.end_idle_workers()


def test_it_sees_nothing_of_the_environment(monkeypatch):
    monkeypatch.setenv("TEACHERS_PASSWORD", SECRET)
    process.end_idle_workers()
    record = record_of(attempts(["dict(os.environ)", "posix.environ", "sys.path", "sys.executable", "sys.argv"]))
    assert record.output.startswith(b"{}") and SECRET.encode() not in record.output
    assert Path(sys.prefix).name.encode() not in record.output


@pytest.mark.parametrize(
    "reach",
    [
        "import socket\nsocket.create_connection(address)",
        "import _socket\n_socket.socket().connect(address)",
        "import _socket\n_socket.socket(2, _socket.SOCK_DGRAM).sendto(b'x', address)",
        "import urllib.request\nurllib.request.urlopen('http://%s:%d/' % address)",
    ],
)
def test_it_can_not_reach_a_server(run, reach):
    with socket.create_server(("127.0.0.1", 0)) as server, socket.socket(type=socket.SOCK_DGRAM) as letterbox:
        letterbox.bind(server.getsockname())
        row = run(f"address = {server.getsockname()}\n{reach}\n{PLAIN}")
        for listener, receive in ((server, server.accept), (letterbox, lambda: letterbox.recv(1))):
            listener.setblocking(False)
            with pytest.raises(BlockingIOError):
                receive()
    holds(row, verdict="unreadable", status=2)
    assert "the network" in row["message"]


def test_it_can_not_start_a_process(tmp_path):
    command = [sys.executable, "-c", f"open({str(tmp_path / 'made')!r}, 'w')"]
    ways = [
        "subprocess.run(command)",
        "os.system(' '.join(command))",
        "posix.execv(command[0], command)",
        "posix.fork()",
    ]
    assert record_of(attempts(ways, command=command)).output.split() == [b"refused"] * 4
    assert not (tmp_path / "made").exists()


def test_nothing_passes_from_one_run_to_the_next():
    record_of("import builtins\nopen('note', 'w')\nbuiltins.note = 1")
    assert (
        record_of("import builtins, os\nprint(os.listdir(), hasattr(builtins, 'note'))").output
        == b"['program.py'] False\n"
    )


def test_a_forged_record_harms_only_its_own_row(tmp_path, rows):
    forging = "import sys\nhost = sys._getframe(1).f_globals['host']\nhost.finish({!r})"
    files = {f"{n}.py": forging.format(text) for n, text in enumerate(["", "[]\t", "\n\n", "[" * 10**5])}
    found = rows(write_files(tmp_path / "class", {**files, "z.py": PLAIN}))
    assert [row["verdict"] for row in found] == ["unreadable"] * 4 + ["optimal"]


@pytest.mark.parametrize(
    ("source", "crash"),
    [
        ("while True:\n    try:\n        pass\n    except BaseException:\n        pass", "Timeout"),
        ("x = 9 ** 9 ** 9", "Timeout"),
        ("import time\nwhile True:\n    time.sleep(1)", "Timeout"),
        ("x = []\nwhile True:\n    x.append(bytearray(10**8))", "MemoryError"),
        ("while True:\n    print('A -> C' * 10**6)", "OutputLimit"),
        ("while True:\n    open('big', 'ab').write(bytes(10**7))", "DiskLimit"),
        ("file = open('big', 'wb')\nfile.seek(10**9)\nfile.write(b'x')", "DiskLimit"),
        ("import sys\nsys.setrecursionlimit(10**8)\ndef f():\n    f()\nf()", "RecursionError"),
    ],
)
def test_a_limit_ends_the_run(run, little_fuel, source, crash):
    holds(run(source), verdict="crashed", crash=crash, source_line=None, status=1)


def test_an_endless_loop_keeps_its_first_moves_and_its_line(run):
    row = run(f"{TYPED_OUT}while True: pass")
    holds(row, verdict="crashed", crash="Timeout", moves=7)
    assert "running line 2" in row["message"]


def test_the_backstop_gives_no_verdict(run, monkeypatch):
    monkeypatch.setattr(limits, "BACKSTOP_SECONDS", 0.2)
    row = run("while True: pass")
    holds(row, verdict="unreadable", crash=None, status=2)
    assert "not judged" in row["message"]


def test_a_busy_computer_gives_the_same_records(little_fuel):
    chancy = (
        "import os, random, time, datetime\nprint(random.random(), os.urandom(9), datetime.datetime.now(), {*'ABC'})\n"
    )
    chancy += "end = time.time() + 0.2\nwhile time.time() < end:\n    print(time.perf_counter(), id([]))"
    sources = [chancy, STYLES["silent-lists"], "while True: pass"]
    quiet = list(map(record_of, sources))
    assert [record.ending.kind for record in quiet] == ["done", "done", "time"]
    process.end_idle_workers()
    spinning = "import time\nend = time.time() + 120\nwhile time.time() < end: pass"
    loads = [subprocess.Popen([sys._base_executable, "-c", spinning]) for _ in range(min(2 * os.cpu_count(), 8))]
    try:
        assert list(map(record_of, sources)) == quiet
    finally:
        for load in loads:
            load.kill()
            load.wait()


def children_of(pid):
    return [int(each) for path in Path(f"/proc/{pid}/task").glob("*/children") for each in path.read_text().split()]


def is_alive(pid):
    status = Path(f"/proc/{pid}/stat")
    return status.exists() and status.read_text().rpartition(")")[2].split()[0] != "Z"


def until(condition):
    deadline = time.monotonic() + 60
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return found


@pytest.mark.skipif(not Path("/proc/thread-self/children").exists(), reason="It looks in /proc")
def test_no_worker_outlives_a_command_that_is_killed(tmp_path):
    program = write_files(tmp_path, {"endless.py": "while True: pass"}) / "endless.py"
    with subprocess.Popen([sys.executable, "-m", "hanoi", "run", program], stdout=subprocess.DEVNULL) as command:
        workers = until(lambda: children_of(command.pid))
        command.kill()
    until(lambda: not any(map(is_alive, workers)))


def test_a_damaged_sandbox_is_named_and_prepared_again(run, tmp_path, monkeypatch):
    damaged = write_files(tmp_path / "cache", {"a.cwasm": preparing.prepared_path().read_bytes()[:999]}) / "a.cwasm"
    for module in (preparing, process):
        monkeypatch.setattr(module, "prepared_path", lambda: damaged)
    process.end_idle_workers()
    row = run(PLAIN)
    assert "damaged" in row["message"] and row["status"] == 2 and not preparing.is_prepared()
