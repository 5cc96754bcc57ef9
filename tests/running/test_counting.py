"""Programs that print the fewest moves."""

import pytest

from styles import FUNCTION, PLAIN, holds

STEWART = """
from functools import cache
@cache
def best(n, k):
    if n < 2 or k == 3:
        return 2**n - 1
    return min(2 * best(m, k) + best(n - m, k - 1) for m in range(1, n))
"""
RIGHT = {
    "formula": "print(2 ** int(input()) - 1)",
    "in words": "n = int(input('Discs: '))\nprint(f'It takes {2**n - 1:,} moves for {n} discs')",
    "until the end": "import sys\nfor case, line in enumerate(sys.stdin, 1):\n print(f'#{case}: {2**int(line) - 1}')",
    "until EOFError": "while True:\n try:\n  n = int(input())\n except EOFError:\n  break\n print(2**n - 1)",
    "cases counted": "for _ in range(int(input())):\n print((1 << int(input())) - 1)",
    "own number": "n = 5\nprint(2**n - 1)",
    "own call": "def f(n):\n return n and 2 * f(n - 1) + 1\nprint(f(5))",
    "only defines": "def f(n):\n return n and 2 * f(n - 1) + 1",
    "pegs second": STEWART + "print(best(*map(int, input().split())))",
    "pegs first": STEWART + "k = int(input())\nprint(best(int(input()), k))",
    "pegs, only defines": STEWART,
}


@pytest.mark.parametrize("name", RIGHT)
def test_a_right_count_passes_asked_or_not(run, name):
    for options in (["--counts"], []):
        row = run(RIGHT[name], *options)
        holds(row, verdict="right-count", fails_at=None, fails_pegs=None, general=True, status=0)
        assert ("on 3 to 8 pegs" in row["message"]) == ("pegs" in name) and "1 to 20 discs" in row["message"]


@pytest.mark.parametrize(
    ("source", "options", "case", "words"),
    [
        ("print(2 * int(input()) - 1)", [], (3, 3), "prints 5, but the count is 7"),
        ("print(2 ** int(input()))", ["--counts"], (1, 3), "prints 2, but the count is 1"),
        ("print((2 ** int(input()) - 1) % 2**16)", [], (17, 3), "prints 65,535, but the count is 131,071"),
        ("print(2 ** int(input()) - 1)", ["--pegs", "4"], (3, 4), "prints 7, but the count is 5"),
        ("print(2 ** int(input()) - 1)", ["--rules", "adjacent"], (1, 3), "prints 1, but the count is 2"),
        (RIGHT["pegs second"].replace("range(1, n)", "[n // 2]"), ["--input", "{discs} {pegs}"], None, None),
        ("print(7)\ninput()", ["--counts"], (1, 3), "prints 7"),
    ],
)
def test_the_smallest_wrong_case_is_given(run, source, options, case, words):
    row = run(source, *options)
    holds(row, verdict="wrong-count", status=1)
    assert (row["fails_at"], row["fails_pegs"]) == (case or smallest_wrong_halving())
    assert (words or "but the count is") in row["message"]


def smallest_wrong_halving():
    right, halving = {}, {}
    exec(STEWART, right)
    exec(STEWART.replace("range(1, n)", "[n // 2]"), halving)
    return next((n, k) for n in range(1, 21) for k in range(3, 9) if right["best"](n, k) != halving["best"](n, k))


@pytest.mark.parametrize(
    ("source", "far", "cause"),
    [
        ("import math\nprint(int(math.pow(2, int(input())) - 1))", "53 discs", "54 discs rounding"),
        ("print((2 ** int(input()) - 1 + 2**31) % 2**32 - 2**31)", "31 discs", "32 discs its numbers overflow"),
        ("print([2**n - 1 for n in range(65)][int(input())])", "64 discs", "65 discs it gives no answer"),
        ("def f(n):\n return n and f(n - 1) + 1 + f(n - 1)\nprint(f(int(input())))", "discs", "takes too long"),
    ],
)
def test_it_says_how_far_a_right_count_goes(run, source, far, cause):
    row = run(source, "--discs", "12")
    holds(row, verdict="right-count")
    assert "1 to 12 discs" in row["message"] and f"{far}. With" in row["message"] and cause in row["message"]


def test_one_that_reads_until_the_end_gets_all_cases_in_one_run(run):
    source = "import sys\nfor case, line in enumerate(sys.stdin):\n print(2 ** int(line) - 1 + (case == 9))"
    holds(run(source, "--counts"), verdict="wrong-count", fails_at=10)


def test_a_crash_is_no_wrong_count(run):
    holds(run("n = int(input())\nprint([0, 1, 3, 7][n])", "--counts"), verdict="crashed", fails_at=4, source_line=2)
    holds(run("def f(:", "--counts"), verdict="crashed", crash="SyntaxError")
    holds(run("print('seven')", "--counts"), verdict="unreadable", status=2)


def test_moves_with_a_total_are_judged_as_the_task_says(run):
    source = FUNCTION + "n = int(input())\nhanoi(n, *'ABC')\nprint('Total:', 2**n - 1)"
    holds(run(source), verdict="optimal")
    assert run(PLAIN, "--counts", "--discs", "5")["status"] != 0


def test_a_program_for_four_pegs_passes_unless_the_task_has_three(run):
    source = STEWART + "print(best(int(input()), 4))"
    assert "right for 1 to 20 discs on 4 pegs" in run(source)["message"]
    holds(run(source, "--pegs", "3"), verdict="wrong-count", fails_at=3)
