import json
import os
import signal
import subprocess
import sys
from decimal import Decimal, localcontext

import pytest

HANOI = [sys.executable, "-m", "hanoi"]


def hanoi(arguments, given="", **environment):
    return subprocess.run(
        [*HANOI, *arguments.split()],
        input=given,
        capture_output=True,
        encoding="utf-8",
        env={**os.environ, **environment},
        timeout=60,
    )


@pytest.mark.parametrize(
    ("arguments", "printed"),
    [
        ("count", "7\n"),
        ("count --discs 0", "0\n"),
        ("count --pegs 5", "5\n"),
        ("count --pegs 5 --discs 10", "31\n"),
        ("count --rules star --discs 7", "66\n"),
        ("count --rules cyclic --pegs 4 --goal C", "18\n"),
        ("count --arrows AB,BA,BC,CB,CD,DC --discs 5", "57\n"),
        ("count --rules two-colour --discs 5", "131\n"),
        ("moves --arrows AB,BC,AC --discs 2 --format json", '[[1, "A", "B"], [2, "A", "C"], [1, "B", "C"]]\n'),
        ("show --rules two-colour --discs 2 --step 9 --format position", "2b,1b//2a,1a\n"),
        ("count --discs 12 --pegs 4", "81\n"),
        ("count --start 3/2,1/ --goal 2,1/3/", "5\n"),
        ("count --start 3/2/1/ --goal a", "2\n"),
        ("count --goal A", "0\n"),
        ("count --discs 5 --rules cyclic --goal B", "119\n"),
        ("count --discs 5 --rules doubled-ordered", "123\n"),
        ("moves --discs 2", "disc 1: A -> B\ndisc 2: A -> C\ndisc 1: B -> C\n"),
        ("moves --discs 64 --skip 2^63-1 --limit 1", "disc 64: A -> C\n"),
        ("moves --discs 1 --format json", '[[1, "A", "C"]]\n'),
        ("moves --discs 0 --format json", "[]\n"),
        ("moves --discs 1 --rules doubled --format json", '[["1a", "A", "C"], ["1b", "A", "C"]]\n'),
        (
            "moves --discs 1 --format pictures",
            "=  |  |\n-------\nA  B  C\n\ndisc 1: A -> C\n|  |  =\n-------\nA  B  C\n",
        ),
        ("show --discs 5 --step 11 --format position", "5,2,1/4/3\n"),
        ("show --discs 2 --rules doubled --step 6 --format position", "//2a,2b,1b,1a\n"),
        ("show --step 1 --format array", "0 0 0\n3 0 0\n5 0 1\n"),
        ("show --discs 2", " =    |    |\n===   |    |\n-------------\n A    B    C\n"),
    ],
)
def test_results(arguments, printed):
    result = hanoi(arguments)
    assert (result.stdout, result.stderr, result.returncode) == (printed, "", 0)


@pytest.mark.parametrize("given", ["3 3 3 4 3 5 4 1 4 12", "\ufeff3\t3\r\n3 4\r\n\r\n3\n5 4 1  4 12\r\n"])
def test_pairs_from_standard_input(given):
    assert hanoi("count -", given).stdout.split() == ["7", "15", "31", "1", "81"]


def test_pairs_are_searched_where_the_rules_need_that():
    assert hanoi("count - --rules adjacent", "3 5 4 5 4 2").stdout.split() == ["242", "57", "10"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_pairs_as_powershell_saves_them(encoding):
    given = "\ufeff3 10\r\n\r\n4\r\n12\r\n3 三\r\n".encode(encoding)
    result = subprocess.run([*HANOI, "count", "-"], input=given, capture_output=True, timeout=60)
    assert result.stdout.split() == [b"1023", b"81"]
    assert result.stderr.decode().startswith("hanoi: line 5: ")
    assert "“三”" in result.stderr.decode()


def test_redirected_chinese_is_utf_8_whatever_the_code_page(tmp_path):
    (tmp_path / "小明.txt").write_text("A C")
    result = subprocess.run([*HANOI, "check", "小明.txt"], cwd=tmp_path, capture_output=True, timeout=60)
    assert result.stdout.decode().startswith("小明.txt: optimal")


def test_the_largest_count_has_every_digit():
    with localcontext(prec=40_000):
        assert hanoi("count --discs 100000").stdout == f"{Decimal(2) ** 100_000 - 1:f}\n"


@pytest.mark.parametrize(
    ("arguments", "given"),
    [("count --pegs 5 --discs 11", ""), ("count -", "5 11 6 10"), ("count --start 11,10,9,8,7,6,5,4,3,2/1///", "")],
)
def test_an_unproved_count_says_so_once_on_stderr(arguments, given):
    result = hanoi(arguments, given)
    assert result.stdout.split()[0].isdigit()
    assert result.stderr.count("best known") == 1


@pytest.mark.parametrize(
    ("arguments", "given", "message"),
    [
        ("count --pegs 2", "", "pegs must be a whole number from 3 to 20, not “2”"),
        ("count --discs -1", "", "from 0 to 100,000, not “-1”"),
        ("count --discs abc", "", "from 0 to 100,000, not “abc”"),
        ("moves --discs 1001", "", "from 0 to 1,000"),
        ("show --discs 501 --rules doubled", "", "pairs must be a whole number from 0 to 500"),
        ("count -", "3 3\n4", "line 2: 4 is left over"),
        ("count -", "3 x", "line 1: The number of discs"),
        ("count - --discs 3", "", "takes no puzzle option"),
        ("show --step 8", "", "from 0 to 7, not “8”"),
        ("--step 8", "", "from 0 to 7, not “8”"),
        ("moves --skip 8", "", "--skip must be a whole number from 0 to 7"),
        ("moves --limit -2", "", "--limit must be a whole number from 0 up"),
        ("moves --format xml", "", "invalid choice"),
        ("count --goal D", "", "from A to C"),
        ("count --start 1,2//", "", "Disc 2 can't go on disc 1"),
        ("count --discs 4 --start 2,1//", "", "discs is 4, but the position has 2"),
        ("count --rules doubled --pegs 4", "", "played on 3 pegs, not 4"),
        ("count - --rules cyclic", "7 3", "played on 3 to 6 pegs, not 7"),
        ("count --arrows AB,BC,AC", "", "has no solution"),
        ("moves --arrows AB,BC,AC", "", "has no solution"),
        ("show --arrows AB,BC,AC", "", "has no solution"),
        ("export never.png --arrows AB,BC,AC", "", "has no solution"),
        ("count - --arrows AB,BC,AC", "3 3", "line 1: This puzzle has no solution"),
        ("count --rules star --discs 100000", "", "at most 10 discs"),
        ("count --arrows AB,BX", "", "not “BX”"),
        ("cuont", "", "“cuont” is not a command"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(arguments, given, message):
    result = hanoi(arguments, given)
    assert (result.returncode, result.stderr.count("\n")) == (2, 1)
    assert message in result.stderr


@pytest.mark.parametrize("arguments", ["count", "moves", "show", "--help", "--version", "moves --help"])
def test_commands_load_neither_qt_nor_numpy(arguments):
    result = hanoi(arguments, PYTHONPROFILEIMPORTTIME="1")
    assert result.returncode == 0
    assert "hanoi.cli.main" in result.stderr
    assert "PySide6" not in result.stderr
    assert "numpy" not in result.stderr


def test_the_windows_options_are_refused_before_qt_is_loaded():
    result = hanoi("--discs 1001", PYTHONPROFILEIMPORTTIME="1")
    assert (result.returncode, "PySide6" in result.stderr) == (2, False)


@pytest.mark.parametrize("form", ["text", "json"])
def test_an_endless_list_ends_quietly_when_its_reader_has_had_enough(form):
    command = [*HANOI, "moves", "--discs", "64", "--format", form]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert len(process.stdout.read(20)) == 20
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_so_does_a_short_result_that_nobody_reads():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*HANOI, "count", "-"], **pipes) as process:
        process.stdout.close()
        process.stdin.write(b"3 3")
        process.stdin.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


@pytest.mark.skipif(sys.platform == "win32", reason="sends POSIX signals")
def test_an_endless_list_ends_quietly_when_interrupted():
    with subprocess.Popen(
        [*HANOI, "moves", "--discs", "64"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        assert process.stdout.readline() == b"disc 1: A -> B\n"
        process.send_signal(signal.SIGINT)
        process.stdout.read()
        assert (process.stderr.read(), process.wait()) == (b"", 130)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can lack a display")
def test_no_display_gives_a_sentence_and_not_an_abort():
    result = hanoi("", QT_QPA_PLATFORM="xcb", DISPLAY="")
    assert (result.returncode, result.stderr.count("\n")) == (2, 1)
    assert "No display could be opened" in result.stderr or "apt-get install" in result.stderr


def test_check_gives_a_row_a_file_and_the_worst_status(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in {"good": "A B\nA C\nB C", "bad": "\nA B\nA B", "empty": ""}.items():
        (tmp_path / name).write_text(text)
    for names, status in (("good", 0), ("good bad", 1), ("empty missing bad good", 2)):
        result = hanoi(f"check --json {names}")
        rows = [json.loads(line) for line in result.stdout.splitlines()]
        assert (result.returncode, len(rows), result.stderr) == (status, len(names.split()), "")
    keys = ("verdict", "moves", "legal_moves", "minimum", "line")
    assert [[row[key] for key in keys] for row in rows[1:]] == [
        ["unreadable", None, None, None, None],
        ["illegal", 2, 1, 3, 3],
        ["optimal", 3, 3, 3, None],
    ]


def test_check_reads_standard_input():
    result = hanoi("check - --goal C", hanoi("moves --goal B").stdout)
    assert (result.returncode, result.stdout.split(".")[0]) == (1, "-: wrong-goal")
