"""Nothing in the report of a crash is a move, and a program that crashed is never praised."""

import subprocess
import sys

import pytest

from hanoi.judge.output import verdicts
from programs.printing import judged, listing, outcome, perfect

REPORTS = {
    "IndexError": 'Traceback (most recent call last):\n  File "a.py", line 7, in go\n    go(1, "A", "C")  # A -> C\n'
    "    ~~^^^^\n  [Previous line repeated 2 more times]\nIndexError: pop from empty list, A -> B",
    "ValueError": 'Traceback (most recent call last):\n  File "a.py", line 1, in go\nKeyError: 2\n\n'
    "During handling of the above exception, another exception occurred:\n\n"
    'Traceback (most recent call last):\n  File "a.py", line 3\nValueError: 1 3',
    "IllegalMove": 'Traceback (most recent call last):\n  File "a.py", line 1, in go\n__main__.IllegalMove: A -> C',
    "KeyboardInterrupt": '^CTraceback (most recent call last):\n  File "a.py", line 1, in go\nKeyboardInterrupt',
    "IndentationError": '  File "C:\\1-2\\a.py", line 3\n    def go(a, c): print("A -> C")\n    ^\n'
    "IndentationError: unexpected indent",
    "SyntaxError": "SyntaxError: invalid syntax",
    "NameError": "NameError                Traceback (most recent call last)\nCell In[1], line 3\n----> 3 go(A, C)\n\n"
    "NameError: name 'A' is not defined",
    "StackOverflowError": 'Exception in thread "main" java.lang.StackOverflowError\n' + "\tat H.go(H.java:3)\n" * 1024,
    "EmptyStackException": "java.util.EmptyStackException\n\tat java.base/java.util.Stack.peek(Stack.java:1)\n"
    "\t... 2 more",
    "Segmentation fault": "run.sh: line 2: 1413 Segmentation fault      (core dumped) ./a.out 1 3",
    "段错误": "段错误 (核心已转储)",
    "std::bad_alloc": "terminate called after throwing an instance of 'std::bad_alloc'\n"
    "  what():  std::bad_alloc\nAborted (core dumped)",
    "SIGSEGV": "Process finished with exit code 139 (interrupted by signal 11: SIGSEGV)",
    "3221225725": "Process exited after 2.1 seconds with return value 3221225725",
    "panic": "panic: index out of range [3] with length 1\n\ngoroutine 1 [running]:\nmain.go(0x1, 0x3)\nexit status 2",
    "SystemStackError": "h.rb:1:in `go': stack level too deep (SystemStackError)\n\tfrom h.rb:3:in `go'",
    "Fatal error": "PHP Fatal error:  Uncaught Error: in /a.php:3\nStack trace:\n#0 /a.php(1): go(1, 3)",
    "stack-overflow": "==12==ERROR: AddressSanitizer: stack-overflow on address 0x7f\n    #1 0x3 in go h.c:1:3",
    "Speicherzugriffsfehler": "Speicherzugriffsfehler (Speicherabzug geschrieben)",
    "signal 11": "Command terminated by signal 11",
    "TypeError": "python : Traceback (most recent call last):\nAt line:1 char:1\n+ python h.py 2>&1\n+ ~~~~~~\n"
    "    + CategoryInfo : NotSpecified: (Traceback (most recent call last)::String) [], RemoteException\n"
    '    + FullyQualifiedErrorId : NativeCommandError\n \n  File "h.py", line 3\n    go(1, 3)\nTypeError: no',
    "compile error": "h.c:3:1: error: expected ';' before '}' token\n    3 |   go(1, 3)\n      |   ^",
}


@pytest.mark.parametrize("name", REPORTS)
@pytest.mark.parametrize("names", ["ABC", "123"])
def test_a_crash_is_named_and_the_moves_before_it_are_kept(name, names):
    moves = listing(3, names=names)
    for before, expected in (
        ("", ("crashed", 0, 0)),
        ("Enter n: ", ("crashed", 0, 0)),
        ("[3, 2, 1] [] []\n", ("crashed", 0, 0)),
        (moves[:14], ("crashed", 2, 2)),
        (moves + "\n", ("crashed", 7, 7)),
        (moves[:7] * 3, ("illegal", 3, 1)),
    ):
        report = judged(before + REPORTS[name])
        assert (outcome(report), report.crash, report.solves) == (expected, name, False), before
        assert name in str(verdicts.verdict(report))


@pytest.mark.parametrize("cut", ["Move disk 1 fr", "Move disk 1 from B to ", "Move disk 1 from B\n"])
def test_a_move_that_the_crash_cut_short_is_not_damage(cut):
    lines = listing(3, "Move disk {d} from {s} to {t}").split("\n")
    assert outcome(judged("\n".join([*lines[:4], cut + "Segmentation fault"]))) == ("crashed", 4, 4)


def test_a_report_that_overtook_the_moves_is_still_a_crash():
    assert outcome(judged(REPORTS["IndexError"] + "\n" + listing(3))) == ("crashed", 7, 7)


@pytest.mark.parametrize(
    "words", ["Errors: 0", "No error found", "Default: 3 discs", "Process finished with exit code 0"]
)
def test_talk_of_errors_is_no_crash(words):
    assert outcome(judged(f"{words}\n{listing(3)}\n{words}")) == perfect(3)


def test_a_real_traceback(tmp_path):
    program = tmp_path / "1-3.py"
    program.write_text("def go(a, c):\n    go(c, a)\nprint('A -> C', flush=True)\ngo('A', 'C')\n")
    ran = subprocess.run([sys.executable, program], stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    report = judged(ran.stdout, discs=3)
    assert (outcome(report), report.crash, report.crash_line) == (("crashed", 1, 1), "RecursionError", 2)
