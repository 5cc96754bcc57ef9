"""A page's task decides the mark, on the student's screen and in the report alike."""

import json

import pytest

from hanoi.cli.main import main
from hanoi.judge.marking import program_findings
from students import report
from styles import FUNCTION, PLAIN, TYPED_OUT

FOUR_PEGS = """
def three(n, a, b, c):
    if n:
        three(n - 1, a, c, b)
        print(a, "->", c)
        three(n - 1, b, a, c)
def four(n, a, b, c, d):
    if n:
        k = n - round((2 * n + 1) ** 0.5) + 1
        four(k, a, c, d, b)
        three(n - k, a, c, d)
        four(k, b, a, c, d)
four(int(input()), "A", "B", "C", "D")
"""


@pytest.fixture
def student(start, tmp_path):
    def sitting_down(keys="", name="Ann"):
        lesson, copy = tmp_path / "lesson.hanoi", tmp_path / "copy.hanoi"
        if not copy.exists():
            lesson.write_text(f'format = 3\n[[pages]]\nprogram = "pass"\n{keys}\n[[pages]]\ntext = "The end."\n')
            (tmp_path / "in").mkdir()
            assert main(["assign", str(lesson), str(copy)]) == 0
        return start(f'"{copy}" --student {name} --hand-in "{tmp_path / "in"}"')

    return sitting_down


def run(app, source):
    app.type("editor", source, enter=False)
    app.press("F9", settle=False)
    runner = app.bench.runner
    app.qtbot.waitUntil(lambda: not (runner.is_running or runner.is_trying), timeout=120_000)
    app.activate()


@pytest.fixture
def reported(tmp_path, capsys):
    def reporting():
        capsys.readouterr()
        main(["report", str(tmp_path / "in"), "--json"])
        page = json.loads(capsys.readouterr().out)["pages"][0]
        return page["verdict"], page["solved"]

    return reporting


@pytest.mark.parametrize(
    ("keys", "source", "verdict", "is_done"),
    [
        ("pegs = 4", FOUR_PEGS, "optimal", True),
        ("pegs = 4", FUNCTION, "solved", True),
        ("pegs = 4", PLAIN, "wrong-goal", False),
        ("pegs = 4", FUNCTION + "hanoi(2, 'A', 'B', 'D')", "solved", True),
        ("", PLAIN.replace('"A", "B", "C"', '"A", "C", "B"'), "wrong-goal", False),
        ("", FUNCTION + "hanoi(3, 'cat', 'dog', 'bee')", "optimal", True),
        ("", FUNCTION + "hanoi(3, 1, 2, 3)", "optimal", True),
        ('goal = "B"', FUNCTION, "optimal", True),
        ('goal = "B"', PLAIN, "wrong-goal", False),
        ("", TYPED_OUT, "one-size", False),
        ("", "print(2 ** int(input()) - 1)", "unreadable", None),
        ("", f"import turtle\n{PLAIN}", "unreadable", None),
        ('task = "count"', "print(2 ** int(input()) - 1)", "right-count", True),
        ('task = "count"\npegs = 4', "print(2 ** int(input()) - 1)", "wrong-count", False),
    ],
)
def test_the_page_sets_the_task(student, reported, keys, source, verdict, is_done):
    app = student(keys)
    run(app, source)
    assert (app.bench.program.verdict, app.bench.program.is_right) == (verdict, bool(is_done)), app["diagnosis"]
    app.click("handIn")
    assert reported() == (verdict, is_done)


def test_code_that_is_broken_after_it_passed_is_marked_as_it_is(student, reported):
    app = student()
    run(app, PLAIN)
    app.type("editor", PLAIN.replace("via, src, dst", "via, dst, src"), enter=False)
    assert not app.bench.program.is_right and app.bench.program.worked == PLAIN
    app.click("handIn")
    assert reported() == ("illegal", False)


def test_the_report_runs_the_code_whatever_the_hand_in_says(student, reported, tmp_path):
    app = student()
    app.type("editor", PLAIN, enter=False)
    app.click("handIn")
    assert reported() == ("optimal", True)
    app.dispose()
    app = student()
    run(app, PLAIN)
    app.click("handIn")
    for path in (tmp_path / "in").iterdir():
        assert 'verdict = "optimal"' in path.read_text("utf-8")
        path.write_text(path.read_text("utf-8").replace("via, src, dst", "via, dst, src"), "utf-8")
    assert reported() == ("illegal", False)


def test_unchanged_code_is_run_only_once(student, tmp_path, monkeypatch, capsys):
    judged, judge = [], program_findings.judge_program
    monkeypatch.setattr(program_findings, "judge_program", lambda *given: judged.append(given) or judge(*given))
    for count, name in enumerate(("Ann", "Bo"), 1):
        app = student(name=name)
        app.type("editor", PLAIN, enter=False)
        app.click("handIn")
        app.dispose()
        assert [line["score"] for line in report(capsys, tmp_path / "in")[1]] == [1] * count
    assert len(judged) == 1
