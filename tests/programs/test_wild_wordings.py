"""Right lists in awkward wordings pass or are refused, faulty ones never pass, and a failed build has no moves."""

import json

import pytest

from hanoi.cli.main import main


def calls(discs, src="A", via="B", dst="C", is_faulty=False):
    """Each call's beginning, its move and its end."""
    if discs:
        yield "enter", discs, src, via, dst
        yield from calls(discs - 1, src, dst, via, is_faulty)
        yield "move", discs, src, via, dst
        yield from calls(discs - 1, via, *((dst, src) if is_faulty else (src, dst)), is_faulty)
        yield "leave", discs, src, via, dst


def printed(discs, is_faulty=False, names="ABC", head="", **wordings):
    fields = ("n", "a", "b", "c")
    steps = calls(discs, *names, is_faulty)
    return head + "".join(
        wordings.get(kind, "").format(**dict(zip(fields, rest, strict=True))) for kind, *rest in steps
    )


@pytest.fixture
def check(tmp_path, capsys):
    def checking(text, *options):
        (tmp_path / "out.txt").write_bytes(text.encode())
        main(["check", str(tmp_path / "out.txt"), "--json", *options])
        return json.loads(capsys.readouterr().out)

    return checking


WARNING = "t.c: In function 'main':\nt.c:4:2: warning: unused variable 'b'\n    4 |  int a = 1, b = 3;\n      |  ^\n"
READ = [
    {"move": "Move disk {n} from{a} to{c}\n"},
    {"move": "Move disk {n} from{a} to {c}\n"},
    {"move": "Move disk {n} from {a}to {c}\n"},
    {"move": "Move disk{n}from{a}to{c}\n"},
    {"move": "move {n} from{a}to{c}\n", "names": "abc"},
    {"move": "Disk {n} from{a} to{c}\n", "names": ("Left", "Middle", "Right")},
    {"move": "{a}to{c}\n"},
    {"move": "{a} -> {c} via {b}\n"},
    {"move": "{a} to {c} using {b}\n"},
    {"move": "disc {n}: {a} --> {c} (via {b})\n"},
    {"move": "Move disk {n} from {a} to {c} using {b}\n"},
    {"move": "{a}{c} "},
    {"move": "{a}{c} ", "names": "abc"},
    {"move": "{a}{c}, "},
    {"move": "{a}{c} ", "names": "123"},
    {"move": "{a} -> {c}\n\0"},
    {"move": "{a} -> {c}\0\n"},
    {"move": "Move disk from {a} to {c}\n", "head": "Move disks from A to C\n"},
    {"move": "Move disk from {a} to {c}\n", "head": "Move tower from A to C\n"},
    {"move": "Move disk from {a} to {c}\n", "head": "Move all from A to C:\n"},
    {"move": "{a} -> {c}\n", "head": WARNING},
]
READ_OR_REFUSED = [
    {"move": "{a} {c}\n", "enter": "enter hanoi({n},{a},{b},{c})\n", "leave": "leave hanoi({n},{a},{b},{c})\n"},
    {"move": "{a} {c}\n", "enter": "hanoi({n},{a},{b},{c})\n"},
    {"move": "{a} -> {c}\n", "enter": "> f({n}, {a}, {c}, {b})\n", "leave": "< f({n}, {a}, {c}, {b})\n"},
    {"move": "{a} {c}\n", "enter": "in {n} {a} {b} {c}\n", "leave": "out {n} {a} {b} {c}\n"},
    {"move": "{a} {c}\n", "enter": "call h({n},{a},{b},{c})\n", "leave": "done h({n},{a},{b},{c})\n", "names": "123"},
    {"move": "{a}->{c}\n", "enter": "call h({n},{a},{c})\n", "leave": "return h({n},{a},{c})\n"},
]


@pytest.mark.parametrize("wording", READ + READ_OR_REFUSED, ids=str)
def test_a_wording_is_judged_by_its_moves(check, wording):
    for discs in range(3, 7):
        row = check(printed(discs, **wording), "--discs", str(discs))
        if wording in READ or row["verdict"] != "unreadable":
            assert (row["verdict"], row["moves"]) == ("optimal", 2**discs - 1), row["message"]
        row = check(printed(discs, is_faulty=True, **wording), "--discs", str(discs))
        assert row["verdict"] in ("illegal", "unreadable"), row["message"]


@pytest.mark.parametrize("discs", [2, 3, 5])
@pytest.mark.parametrize("names", [("source", "aux", "target"), "123", "XYZ"])
def test_two_names_for_each_peg_are_refused(check, discs, names):
    moves = [each for each in calls(discs) if each[0] == "move"]
    called = [dict(zip("ABC", names if disc == 1 else "ABC", strict=True)) for _, disc, *_ in moves]
    text = "".join(
        f"Move disk {n} from {name[a]} to {name[c]}\n" for (_, n, a, _, c), name in zip(moves, called, strict=True)
    )
    assert check(text, "--discs", str(discs))["verdict"] == "unreadable"


@pytest.mark.parametrize("edges", ["[]", "()", "<>"])
def test_hollow_discs_are_read(check, edges):
    pegs, frames = {"A": [3, 2, 1], "B": [], "C": []}, []
    for move in [None, *(each for each in calls(3) if each[0] == "move")]:
        if move:
            pegs[move[4]].append(pegs[move[2]].pop())
        for level in (2, 1, 0):
            cells = (edges[0] + " " * (2 * p[level] - 1) + edges[1] if level < len(p) else "|" for p in pegs.values())
            frames.append("".join(cell.center(11) for cell in cells))
        frames += ["=" * 33, ""]
    row = check("\n".join(frames), "--discs", "3")
    assert (row["verdict"], row["moves"]) == ("optimal", 7)


FAILED_BUILDS = [
    "/usr/bin/ld: /tmp/cc1.o: in function `main':\nh.c:(.text+0x2b): undefined reference to `hanoi'\n"
    "collect2: error: ld returned 1 exit status\n",
    "/usr/bin/ld: b.o: in function `go':\nb.c:(.text+0x0): multiple definition of `go'; a.o: first defined here\n",
    'Undefined symbols for architecture arm64:\n  "_move", referenced from:\n      _main in a-1b2c.o\n'
    "ld: symbol(s) not found for architecture arm64\nclang: error: linker command failed with exit code 1 (use -v)\n",
    "1>a.obj : error LNK2019: unresolved external symbol _move\n1>C:\\a\\b.exe : fatal error LNK1120: 1 unresolved\n",
    "C:\\a\\b.cpp\tIn function 'int main()':\n7\t2\tC:\\a\\b.cpp\t[Error] 'c' was not declared in this scope\n",
    "h.c: 在函数‘main’中:\nh.c:3:1: 警告：隐式声明\n    3 | f(1, 'A', 'C');\n"
    "h.c:4:2: 错误：expected ‘;’\n    4 | a -> c\n",
    WARNING + "t.c:6:1: error: expected ';' before '}' token\n    6 | }\n      | ^\n1 warning and 1 error generated.\n",
    'Hanoi.java:3: error: \';\' expected\n    move(1, "A", "C")\n                     ^\n1 error\n',
]


@pytest.mark.parametrize("text", FAILED_BUILDS)
def test_a_failed_build_is_a_crash_with_no_moves(check, text):
    row = check(text)
    assert (row["verdict"], row["crash"], row["moves"]) == ("crashed", "compile error", 0)
