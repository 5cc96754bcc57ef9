"""`hanoi check` on folders, wildcards and awkward names, through the real command."""

import csv
import io
import json
import sys
from pathlib import Path

import pytest

from hanoi.cli.arguments import parse
from hanoi.cli.main import main
from programs.printing import listing

PROGRAM = "def hanoi(n):\n    pass\n"


@pytest.fixture
def run(tmp_path, monkeypatch, capsysbinary):
    monkeypatch.chdir(tmp_path)

    def ran(*arguments, files=()):
        for name, text in dict(files).items():
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            Path(name).write_text(text, encoding="utf-8")
        status = main(["check", *arguments])
        out, err = capsysbinary.readouterr()
        return status, out.decode(), err.decode()

    return ran


def verdicts(out, key="verdict"):
    return [(Path(row["file"]).as_posix(), row[key]) for row in map(json.loads, out.splitlines())]


def test_a_folder_is_searched_to_any_depth_and_nobody_is_lost(run):
    files = {
        "c/10/out.txt": listing(3),
        "c/10/src/Tower.java": PROGRAM,
        "c/2/deep/er/out.txt": "A -> C\nA -> C",
        "c/2/.git/config": "x",
        "c/ann.py": PROGRAM,
        "c/bob.py": PROGRAM,
        "c/bob.txt": "Segmentation fault",
        "c/cat/hanoi.py": PROGRAM,
        "c/dan/.DS_Store": "x",
        "c/group/eve.py": PROGRAM,
        "c/group/fay.txt": listing(3),
    }
    status, out, _ = run("c", "--json", files=files)
    assert status == 2
    assert verdicts(out) == [
        ("c/2/deep/er/out.txt", "illegal"),
        ("c/10/out.txt", "optimal"),
        ("c/ann.py", "unreadable"),
        ("c/bob.txt", "crashed"),
        ("c/cat/hanoi.py", "unreadable"),
        ("c/dan", "unreadable"),
        ("c/group/eve.py", "unreadable"),
        ("c/group/fay.txt", "optimal"),
    ]
    assert run("c")[2].strip() == (
        "8 files; Optimal: 2; Illegal move: 1; Crashed: 1; Can't be read: 4; Programs skipped beside their output: 2"
    )


def test_a_crash_has_status_1_and_its_name(run):
    status, out, err = run("a", "b", "--json", files={"a": listing(2), "b": "SyntaxError: invalid syntax"})
    assert (status, verdicts(out, "crash"), err) == (1, [("a", None), ("b", "SyntaxError")], "")


def test_files_named_one_by_one_keep_their_order_spelling_and_form(run):
    assert run("./z", "a", "--discs", "2", "--goal", "C", files={"z": listing(2), "a": ""})[1].splitlines() == [
        "./z: optimal. It reaches C in 3 moves, the fewest possible. "
        "[discs: 2; pegs: 3 (assumed); start: A (assumed); goal: C; fields: from, to]",
        "a: unreadable. It is empty. Run the program again, and save what it prints",
    ]


def test_another_size_than_most_is_flagged_unless_the_size_is_given(run):
    files = {"c/a": listing(4), "c/b": listing(3), "c/c": listing(4), "c/d": "A -> C\nA -> C"}
    out = run("c", "--json", files=files)[1]
    assert [flag for _, flag in verdicts(out, "other_size")] == [False, True, False, False]
    assert "most files solve 4 discs" in verdicts(out, "message")[1][1]
    out = run("c", "--json", "--discs", "4")[1]
    assert (verdicts(out)[1][1], any(flag for _, flag in verdicts(out, "other_size"))) == ("unfinished", False)
    assert [flag for _, flag in verdicts(run("c/a", "c/b", "--json")[1], "other_size")] == [True, True]


def test_the_csv_keeps_names_as_text(run):
    names = ["007", "=1+1", "@x,y", "李明/out.txt", "王芳/out.txt"]
    status, out, _ = run("c", "--csv", files={f"c/{name}": listing(3) for name in names})
    assert (status, out[0], out[-2:]) == (0, "\ufeff", "\r\n")
    rows = list(csv.DictReader(io.StringIO(out[1:])))
    assert [row["file"] for row in rows] == ["'007", "'=1+1", "'@x,y", "李明/out.txt", "王芳/out.txt"]
    assert {(row["verdict"], row["moves"], row["line"]) for row in rows} == {("optimal", "7", "")}


@pytest.mark.parametrize(
    ("pattern", "found"),
    [
        ("*/out.txt", ["[a]/out.txt", "b/out.txt"]),
        ("goo?.txt", ["good.txt"]),
        ("**.txt", ["good.txt"]),
        ("**/out.txt", ["[a]/out.txt", "b/c/out.txt", "b/out.txt"]),
        ("[a]/*", ["[a]/out.txt"]),
        ("*.log", ["*.log"]),
    ],
)
def test_windows_wildcards(run, monkeypatch, pattern, found):
    run("b", files=dict.fromkeys(["[a]/out.txt", "b/out.txt", "b/c/out.txt", "good.txt"], listing(2)))
    monkeypatch.setattr(sys, "platform", "win32")
    assert [name for name, _ in verdicts(run(pattern, "--json")[1])] == found


def test_two_dashes_protect_a_name_that_starts_with_one(run):
    out = run("a", "--json", "--", "-x.txt", "--csv", files=dict.fromkeys(["a", "-x.txt", "--csv"], listing(2)))[1]
    assert verdicts(out) == [("a", "optimal"), ("-x.txt", "optimal"), ("--csv", "optimal")]
    export = parse(["export", "--step", "1", "--", "-a.png", "-b.hanoi"])
    assert (export.out, export.file, export.step) == (Path("-a.png"), Path("-b.hanoi"), "1")
    assert parse(["--play", "--", "-b.hanoi"]).file == Path("-b.hanoi")
    assert parse(["count", "--", "-"]).source == "-"


@pytest.mark.parametrize("option", [("--lines", "9-2"), ("--lines", "x"), ("--like", "0"), ("--json", "--csv")])
def test_a_bad_option_is_one_message(run, option):
    status, out, err = run("a", *option, files={"a": listing(2)})
    assert (status, out, err.count("\n")) == (2, "", 1)
