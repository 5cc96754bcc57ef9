"""`hanoi run` on programs as students hand them in."""

import csv
import io
import json
import subprocess
import sys
import time
from pathlib import Path

import pytest

from hanoi.cli.main import main
from hanoi.judge.running import limits
from styles import STYLES

PLAIN = STYLES["plain"]
FUNCTION = PLAIN.partition("\nhanoi(4")[0] + "\n"
TYPED_OUT = 'print("A -> C\\nA -> B\\nC -> B\\nA -> C\\nB -> A\\nB -> C\\nA -> C")\n'


@pytest.fixture
def run(tmp_path, capsys):
    def running(source, *options, name="hanoi.py", encoding="utf-8"):
        (tmp_path / name).write_bytes(source.encode(encoding))
        status = main(["run", str(tmp_path / name), "--json", *options])
        return json.loads(capsys.readouterr().out) | {"status": status}

    return running


def holds(row, **facts):
    assert {key: row.get(key) for key in facts} == facts, row["message"]


RIGHT = {
    "returns": "def f(n, a, b, c):\n return [] if n == 0 else f(n-1, a, c, b) + [(a, c)] + f(n-1, b, a, c)",
    "yields": 'def f(n, a="A", b="B", c="C"):\n if n:\n  yield from f(n-1, a, c, b)\n  yield n, a, c\n'
    "  yield from f(n-1, b, a, c)",
    "goal second": "def f(n, p, q, r):\n if n:\n  f(n-1, p, r, q)\n  print(p, '->', q)\n  f(n-1, r, q, p)",
    "lists in a method": "class S:\n def go(self, A, B, C):\n  self.move(len(A), A, B, C)\n"
    " def move(self, n, A, B, C):\n  if n:\n   self.move(n-1, A, C, B)\n   C.append(A.pop())\n"
    "   self.move(n-1, B, A, C)",
    "nested": "def solve(n):\n moves = []\n def go(k, s, t, u):\n  if k:\n   go(k-1, s, u, t)\n"
    "   moves.append((s, t))\n   go(k-1, u, t, s)\n go(n, 'A', 'C', 'B')\n return moves",
    "asks again": FUNCTION + "while True:\n    hanoi(int(input('discs? ')), 'A', 'B', 'C')",
    "asks for names": FUNCTION + "hanoi(int(input()), input(), input(), input())",
    "no recursion, own size": "n = 4\nfor m in range(1, 1 << n):\n print((m & m-1) % 3, '->', ((m | m-1) + 1) % 3)",
    "remarks": FUNCTION.replace("    if n", '    print("hanoi", n, src, via, dst)\n    if n'),
    "sleeps": "import time\n" + FUNCTION.replace("    if n", "    time.sleep(1)\n    if n"),
}


@pytest.mark.parametrize("name", RIGHT)
def test_a_program_is_given_the_puzzle(run, name):
    row = run(RIGHT[name], "--discs", "5")
    holds(row, verdict="optimal", moves=31, discs=5, source_line=None, general=True, status=0)


def test_a_function_is_called_with_the_start_and_the_goal(run):
    for source in (FUNCTION, RIGHT["goal second"]):
        holds(run(source, "--start", "C", "--goal", "B"), verdict="optimal", start="C", goal="B")


@pytest.mark.parametrize(
    "ending",
    ["input()", "print('Total moves:', 15)", "assert 2**4 - 1 == 15", "exit()", "hanoi(2, 'A', 'B', 'C')"],
)
def test_its_own_call_gives_the_size_whatever_follows(run, ending):
    holds(run(PLAIN + ending, "--discs", "3"), verdict="optimal", discs=4, moves=15, general=True)


def test_input_is_what_was_typed(run):
    source = FUNCTION + "n, a, c = input().split()\nhanoi(int(n), a, input(), c)"
    holds(run(source, "--input", "2 x z", "--input", "y"), verdict="optimal", moves=3)
    row = run(source)
    holds(row, verdict="crashed", source_line=None)
    assert "input() was given “3”" in row["message"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "gbk"])
def test_a_file_as_editors_save_it(run, encoding):
    holds(run(STYLES["third-call"].replace("\n", "\r\n"), encoding=encoding), verdict="optimal", moves=15)


@pytest.mark.parametrize("discs", ["3", "5"])
def test_a_program_that_never_moves_more_than_three_discs_is_not_general(run, discs):
    row = run(FUNCTION + 'hanoi(min(int(input()), 3), "A", "B", "C")', "--discs", discs)
    holds(row, verdict="optimal", discs=3, general=False)
    assert "also works" not in row["message"]


def test_a_typed_out_solution_is_not_general(run):
    holds(run(TYPED_OUT), verdict="optimal", general=False, fails_at=None)
    holds(run(f"def hanoi(n):\n    {TYPED_OUT}hanoi(3)"), verdict="optimal", general=False, fails_at=1)
    holds(run(PLAIN.replace("n - 1", "min(n - 1, 3)")), verdict="optimal", general=False, fails_at=5)
    holds(run(TYPED_OUT, "--discs", "4"), verdict="unfinished")


WITH_HELPER = "def say(src, dst):\n    print(dst, '->', src)\n"
WITH_HELPER += PLAIN.replace('print(f"disc {n}: {src} -> {dst}")', "say(src, dst)")
GUARDED = STYLES["silent-lists"].replace("target.append(source.pop())", "source and target.append(source.pop())")
NO_MOVE = PLAIN.replace("0:", "1:\n        print('disc 1:', src, '->', dst)").replace("print(f", "(f")
FAULTY = {
    "syntax": (PLAIN.replace("== 0:", "== 0"), "SyntaxError", 2, "colon"),
    "wide bracket": (PLAIN.replace("print(", "print（"), "SyntaxError", 5, "English mode"),
    "indentation": (PLAIN.replace("    print", "     print"), "IndentationError", 5, "spaces"),
    "name": (PLAIN.replace("{dst}", "{dest}"), "NameError", 5, "“dest”"),
    "python 2": ("x = 1\nprint x\n", "SyntaxError", 2, "Python 2"),
    "raw_input": ("n = raw_input()\n", "NameError", 1, "Python 2"),
    "turtle": ("import turtle\n", "ModuleNotFoundError", 1, "needs turtle"),
    "pygame": ("from pygame.locals import *\n", "ModuleNotFoundError", 1, "needs pygame"),
    "no return": (PLAIN.replace("return", "pass"), "RecursionError", 2, "stack overflow"),
    "no move": (
        PLAIN.replace("0:", "1:\n        print('disc 1:', src, '->', dst)").replace("print(f", "(f"),
        None,
        None,
        "leaves out",
    ),
    "disc's number": (PLAIN.replace("{n}", "1"), None, 5, "wrong disc"),
    "helper": (
        WITH_HELPER,
        None,
        2,
        "wrong way",
    ),
    "printed backwards": (STYLES["generator"].replace('one, "->", other', 'other, "->", one'), None, 8, "prints other"),
    "two readings": (STYLES["letters"].replace('"-->" + c', '"-->" + b'), None, None, "Lines 4 and 5 disagree"),
    "wrong spare": (STYLES["two-pegs"].replace("6 - start - finish", "start % 3 + 1"), None, None, "Move"),
    "two versions": (WITH_HELPER + WITH_HELPER.partition("src)\n")[2], None, 2, "Line 2"),
    "size for a peg": (PLAIN.replace("n - 1, via, src", "via, n - 1, src"), "TypeError", 6, "wrong order"),
    "guarded pop": (GUARDED.replace("helper, source, target)", "source, helper, target)"), None, 5, "wrong way"),
    "sudden": ("import os\nos._exit(3)\n", "Exit", None, "suddenly"),
}


@pytest.mark.parametrize("name", FAULTY)
def test_a_fault_is_named(run, name):
    source, crash, line, words = FAULTY[name]
    row = run(source)
    holds(row, crash=crash, source_line=line, status=1)
    assert words in row["message"]


@pytest.mark.parametrize(
    ("source", "crash"),
    [
        ("while True:\n    try:\n        pass\n    except BaseException:\n        pass", "Timeout"),
        ("x = 9 ** 9 ** 9", "Timeout"),
        ("import threading\nthreading.Event().wait()", "Timeout"),
        ("x = []\nwhile True:\n    x.append(bytearray(10**8))", "MemoryError"),
        ("while True:\n    print('A -> C' * 10**6)", "OutputLimit"),
        ("import sys\nsys.setrecursionlimit(10**8)\ndef f():\n    f()\nf()", "RecursionError"),
    ],
)
def test_a_limit_ends_the_run(run, monkeypatch, source, crash):
    monkeypatch.setattr(limits, "SECONDS", 1 if crash == "Timeout" else 60)
    holds(run(source), verdict="crashed", crash=crash, source_line=None, status=1)


def is_alive(pid):
    status = Path(f"/proc/{pid}/stat")
    return status.exists() and status.read_text().rpartition(")")[2].split()[0] != "Z"


def until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def test_it_runs_in_an_empty_folder_that_goes_away(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "json.py").write_text("raise SystemExit(1)")
    note = tmp_path / "note"
    spy = f"import os\nassert not os.listdir()\nopen('made', 'w')\nopen({str(note)!r}, 'w').write(os.getcwd())\n"
    holds(run(spy + TYPED_OUT), verdict="optimal")
    assert not Path(note.read_text()).exists() and not (tmp_path / "made").exists()


@pytest.mark.skipif(sys.platform != "linux", reason="It looks in /proc")
@pytest.mark.parametrize("is_killed", [False, True])
def test_no_process_is_left_behind(tmp_path, is_killed):
    note, program = tmp_path / "pids", tmp_path / "parent.py"
    program.write_text(
        "import os, subprocess\nother = subprocess.Popen(['sleep', '100'])\n"
        f"open({str(note)!r}, 'w').write(f'{{os.getpid()}} {{other.pid}}')\nwhile {is_killed}: pass\n"
    )
    with subprocess.Popen([sys.executable, "-m", "hanoi", "run", program], stdout=subprocess.DEVNULL) as command:
        until(lambda: note.exists() and note.read_text())
        if is_killed:
            command.kill()
    until(lambda: not any(map(is_alive, note.read_text().split())))


def test_a_class_is_marked_and_nobody_goes_missing(tmp_path, capsys):
    folder = tmp_path / "class"
    for name, text in {
        "ann/hanoi.py": PLAIN,
        "ann/notes.txt": "",
        "bo.py.txt": PLAIN.replace("via, src, dst", "via, dst, src"),
        "cy/output.txt": "A -> C",
        "di.java": "class Hanoi {}",
        "marks.csv": "",
    }.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    assert main(["run", str(folder), "--csv"]) == 2
    rows = csv.DictReader(io.StringIO(capsys.readouterr().out.lstrip("\ufeff")))
    assert [(row["file"], row["verdict"], row["source_line"]) for row in rows] == [
        ("ann/hanoi.py", "optimal", ""),
        ("bo.py.txt", "illegal", "6"),
        ("cy", "unreadable", ""),
        ("di.java", "unreadable", ""),
    ]


def test_it_has_the_keys_of_check(run, tmp_path, capsys):
    (tmp_path / "out.txt").write_text("A -> C\n")
    main(["check", str(tmp_path / "out.txt"), "--json"])
    keys = set(json.loads(capsys.readouterr().out))
    for source in (PLAIN, "def f(:"):
        assert set(run(source)) == keys | {"source_line", "general", "fails_at", "status"}


def test_what_is_no_program_is_refused(run, capsys, tmp_path):
    holds(run("#" * 300_000), verdict="unreadable", status=2)
    holds(run("\0\1\2"), verdict="unreadable", status=2)
    assert main(["run", str(tmp_path / "missing.py")]) == 2
    assert "can't be read" in capsys.readouterr().out


@pytest.mark.parametrize("shown", ["a, '->', c", "(a, c)", "'Move disk', n, 'from', a, 'to', c"])
@pytest.mark.parametrize(("back", "status", "line"), [("b, a, c", 0, None), ("b, c, a", 1, 5)])
def test_each_of_two_solvers_is_judged_by_its_own_moves(run, shown, back, status, line):
    first = f"def first(n, a, b, c):\n if n:\n  first(n-1, a, c, b)\n  print({shown})\n  first(n-1, {back})\n"
    source = f"{first}{FUNCTION}first(2, 'A', 'B', 'C')\nhanoi(3, 'A', 'B', 'C')\n"
    holds(run(source), status=status, source_line=line)


@pytest.mark.parametrize("discs", "234")
def test_an_unfinished_solver_keeps_the_goal_of_its_call(run, discs):
    row = run("def hanoi(n, src, via, dst):\n print(src, '->', dst)\n", "--discs", discs)
    holds(row, verdict="unfinished", goal="C")
