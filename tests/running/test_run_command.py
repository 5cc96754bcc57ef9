"""`hanoi run` on programs as students hand them in."""

import json

import pytest

from hanoi.cli.main import main
from styles import FUNCTION, PLAIN, STYLES, TYPED_OUT, holds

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
def test_its_own_call_gives_the_size_unless_the_task_does(run, ending):
    holds(run(PLAIN + ending), verdict="optimal", discs=4, moves=15, general=True)
    for discs in (1, 3, 6):
        holds(run(PLAIN + ending, "--discs", str(discs)), verdict="optimal", discs=discs, status=0)


def test_input_is_what_was_typed(run):
    source = FUNCTION + "n, a, c = input().split()\nhanoi(int(n), a, input(), c)"
    holds(run(source, "--input", "2 x z", "--input", "y"), verdict="optimal", moves=3)
    holds(run(source, "--input", "{discs} x z", "--input", "y", "--discs", "5"), moves=31, general=True)
    row = run(source)
    holds(row, verdict="crashed", source_line=None)
    assert "input() was given “3" in row["message"]


@pytest.mark.parametrize(
    "asking",
    [
        "n, a, b, c = input().split()\nhanoi(int(n), a, b, c)",
        "n, a, c, b = input().split()\nhanoi(int(n), a, b, c)",
        "n = int(input())\nhanoi(n, *input().split())",
        "who = input()\nhanoi(int(input()), 'A', 'B', 'C')",
        "a, b, c = input(), input(), input()\nhanoi(int(input()), a, b, c)",
        "for _ in range(int(input())):\n    hanoi(int(input()), 'A', 'B', 'C')",
        "hanoi(int(open(0).read()), 'A', 'B', 'C')",
        "import os\nhanoi(int(os.read(0, os.fstat(0).st_size)), 'A', 'B', 'C')",
    ],
)
@pytest.mark.parametrize("discs", "35")
def test_the_input_that_it_needs_is_found(run, asking, discs):
    holds(run(FUNCTION + asking, "--discs", discs, "--goal", "C"), verdict="optimal", discs=int(discs), general=True)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "gbk"])
def test_a_file_as_editors_save_it(run, encoding):
    holds(run(STYLES["third-call"].replace("\n", "\r\n"), encoding=encoding), verdict="optimal", moves=15)


@pytest.mark.parametrize(
    "capped", ['hanoi(min(int(input()), 3), *"ABC")', 'n = int(input())\nif n > 3:\n    n = 3\nhanoi(n, *"ABC")']
)
def test_a_program_that_can_do_only_three_discs_fails_five(run, capped):
    row = run(FUNCTION + capped)
    holds(row, verdict="optimal", discs=3, general=False)
    assert "also works" not in row["message"]
    holds(run(FUNCTION + capped, "--discs", "5"), verdict="unfinished", discs=5, status=1)


def test_a_typed_out_solution_is_not_general(run):
    holds(run(TYPED_OUT), verdict="optimal", general=False, fails_at=None)
    holds(run(TYPED_OUT, "--discs", "4"), verdict="unfinished", status=1)
    holds(run(f"def hanoi(n):\n    {TYPED_OUT}hanoi(3)"), general=False, fails_at=1, status=1)
    holds(run(f"def hanoi(n):\n    {TYPED_OUT}hanoi(3)", "--discs", "5"), discs=5, status=1)
    holds(run(f"def hanoi():\n    {TYPED_OUT}hanoi()", "--discs", "5"), status=1)


def test_a_program_that_fails_at_another_size_does_not_pass(run):
    row = run(PLAIN.replace("n - 1", "min(n - 1, 3)"))
    holds(row, verdict="illegal", general=False, fails_at=5, discs=5, status=1)
    asking = FUNCTION + "n = int(input())\nprint(['one', 'two', 'three', 'four'][n - 1])\nhanoi(n, *'ABC')"
    holds(run(asking), verdict="crashed", crash="IndexError", fails_at=5, status=1)


@pytest.mark.parametrize(
    "source",
    [
        FUNCTION + "n = int(input())\nif n < 3:\n    raise ValueError('at least 3')\nhanoi(n, *'ABC')",
        FUNCTION + "n = int(input())\nif not 2 < n < 7:\n    exit('3 to 6')\nhanoi(n, *'ABC')",
        "def f(n, a, b, c):\n if n:\n  f(n-1, a, c, b)\n  c.insert(0, a.pop(0))\n  f(n-1, b, a, c)\n"
        "f(3, ['small', 'mid', 'big'], [], [])",
        "def f(n, a, b, c):\n if n:\n  f(n-1, a, c, b)\n  c.insert(0, a.pop(0))\n  print(a, c)\n  f(n-1, b, a, c)\n"
        "x, y, z = [1, 2, 3], [], []\nf(3, x, y, z)",
    ],
)
def test_a_size_that_it_refuses_or_can_not_be_given_is_no_failure(run, source):
    holds(run(source), verdict="optimal", fails_at=None, status=0)


def test_a_size_that_can_not_be_changed_is_not_judged(run):
    source = FUNCTION + "for word in ['ab', 'abc']:\n    hanoi(len(word), *'ABC')"
    holds(run(source, "--discs", "2"), verdict="optimal", discs=2)
    holds(run(source, "--discs", "5"), verdict="unreadable", status=2)


def test_the_goal_of_the_task_counts(run):
    to_the_spare = (
        "def f(n, src, via, dst):\n if n:\n  f(n-1, src, dst, via)\n  print(src, via)\n  f(n-1, dst, via, src)"
    )
    for source in (PLAIN.replace('"A", "B", "C"', '"A", "C", "B"'), to_the_spare):
        holds(run(source, "--goal", "C"), verdict="wrong-goal", status=1)


MOVE = 'print(f"disc {n}: {src} -> {dst}")'
ELSEWHERE = {
    "file": "out = open('moves.txt', 'w')\n" + PLAIN.replace(MOVE, "print(src, '->', dst, file=out)"),
    "appended": PLAIN.replace(MOVE, "open(r'C:\\me\\log.txt', 'a').write(f'{src} to {dst}\\n')"),
    "redirected": "import sys\nsys.stdout = open('out.txt', 'w')\n" + PLAIN + "\nsys.stdout.close()",
    "logging": "import logging\nlogging.basicConfig(level=10, format='%(asctime)s %(levelname)s %(message)s')\n"
    + PLAIN.replace(MOVE, "logging.info('Move disk %d from %s to %s', n, src, dst)"),
    "log file": "import logging\nlogging.basicConfig(level=10, filename='a.log')\n"
    + PLAIN.replace(MOVE, "logging.debug(f'{src} -> {dst}')"),
    "fileno": "import os, sys\n" + PLAIN.replace(MOVE, "os.write(sys.stdout.fileno(), f'{src} {dst}\\n'.encode())"),
    "reopened": "import sys\nsys.stdout = open(sys.stdout.fileno(), 'w', encoding='utf-8')\n" + PLAIN,
    "slots": "from dataclasses import dataclass\n@dataclass(slots=True)\nclass Peg:\n    discs: list\n"
    + FUNCTION.replace(MOVE, "dst.discs.append(src.discs.pop())")
    + "hanoi(4, Peg([4, 3, 2, 1]), Peg([]), Peg([]))",
    "cls": "import os, subprocess\nos.system('cls')\nsubprocess.call('clear', shell=True)\n"
    + PLAIN
    + "\nos.system('pause')",
    "thread": "import threading\n" + FUNCTION + "threading.Thread(target=lambda: hanoi(4, *'ABC')).start()",
}


@pytest.mark.parametrize("name", ELSEWHERE)
def test_moves_are_found_wherever_they_go(run, name):
    holds(run(ELSEWHERE[name]), verdict="optimal", moves=15, general=True)
    swapped = ELSEWHERE[name].replace("n - 1, via, src, dst", "n - 1, via, dst, src")
    line = next(number for number, text in enumerate(swapped.split("\n"), 1) if "via, dst, src" in text)
    holds(run(swapped), source_line=line, status=1)


@pytest.mark.parametrize(
    "tests",
    [
        'def t():\n    """\n    >>> hanoi(1, "A", "B", "C")\n    disc 1: A -> C\n    """\n'
        "if __name__ == '__main__':\n    import doctest\n    doctest.testmod()",
        "import contextlib, io, unittest\nclass T(unittest.TestCase):\n    def test(self):\n"
        "        with contextlib.redirect_stdout(io.StringIO()) as out:\n            hanoi(2, *'ABC')\n"
        "        self.assertEqual(out.getvalue().count('>'), 3)\nif __name__ == '__main__':\n    unittest.main()",
    ],
)
def test_a_function_with_its_own_tests_is_called(run, tests):
    holds(run(FUNCTION + tests), verdict="optimal", general=True)


@pytest.mark.parametrize(
    ("start", "words"),
    [
        ("import turtle", "needs turtle"),
        ("from pygame.locals import *", "needs pygame"),
        ("import numpy as np", "needs numpy"),
        ("try:\n    import msvcrt\nexcept ImportError:\n    exit(1)", "needs msvcrt"),
        ("import os\nos.system('notepad')", "needs other programs"),
        ("import threading\nthreading.Event().wait()", "needs threads"),
        ("open('discs.txt')", "“discs.txt”"),
    ],
)
def test_what_the_sandbox_lacks_is_not_the_students_fault(run, start, words):
    row = run(f"{start}\n{PLAIN}")
    holds(row, verdict="unreadable", crash=None, source_line=None, status=2)
    assert "not judged" in row["message"] and words in row["message"]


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
    "tab": (PLAIN.replace("    print", "\tprint"), "TabError", 5, "with a tab"),
    "tab first": (PLAIN.replace("    hanoi(n - 1, src", "\thanoi(n - 1, src"), "TabError", 4, "with a tab"),
    "no-break space": (PLAIN.replace("    print", "\xa0   print"), "SyntaxError", 5, "no-break"),
    "no global": (
        "count = 0\n" + PLAIN.replace("    print", "    count += 1\n    print"),
        "UnboundLocalError",
        6,
        "global count",
    ),
    "no nonlocal": ("def f():\n k = 0\n def g():\n  k += 1\n g()\nf()", "UnboundLocalError", 4, "nonlocal k"),
    "count not returned": (
        "def f(n):\n if n == 0:\n  return 0\n 2 * f(n - 1) + 1\nprint(f(3))",
        "TypeError",
        4,
        "“f” ends without",
    ),
    "list not returned": (
        RIGHT["nested"].replace("\n return moves", "\nfor move in solve(3):\n print(move)"),
        "TypeError",
        1,
        "“solve” ends without",
    ),
    "bare return": (
        RIGHT["returns"].replace(" return [] if n == 0 else", " if n == 0:\n  return\n return"),
        "TypeError",
        3,
        "“f” ends without",
    ),
    "gives up": (PLAIN + "import sys\nsys.exit('Error')", "SystemExit", 10, "Error"),
    "no return": (PLAIN.replace("return", "pass"), "RecursionError", 2, "has no return"),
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
    "sudden": ("import os\nos._exit(3)\n", "SystemExit", 2, "status: 3"),
}


@pytest.mark.parametrize("name", FAULTY)
def test_a_fault_is_named(run, name):
    source, crash, line, words = FAULTY[name]
    row = run(source)
    holds(row, crash=crash, source_line=line, status=1)
    assert words in row["message"]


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
