"""Writing, running and mending a program in the window."""

import json
import tomllib

import pytest
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

from benches import faults, finish, run, source_in, write
from desks import grid, open_desk, tap_cell
from hanoi.assets import read_asset
from hanoi.cli.main import main
from hanoi.core.teach.program import STUB
from styles import STYLES

RIGHT = STYLES["plain"].replace("hanoi(4", "hanoi(3")
SWAPPED = RIGHT.replace("via, src, dst", "via, dst, src")
LESSON = read_asset("lessons/7-find-the-bug.hanoi").decode()


def test_the_board_stops_at_the_faulty_line_and_the_mended_program_plays(opened):
    app = opened(SWAPPED)
    assert run(app) == (
        "Line 6 sends the small tower the wrong way. This call must bring 2 discs from A to B. "
        "Disc 2 is there, so 1 disc must go from C to B. Line 6 asks for C to A."
    )
    assert app.position == ((3,), (2,), (1,))
    assert app["frames"] == "hanoi: n=3, src='A', via='B', dst='C'; hanoi: n=2, src='A', via='C', dst='B'"
    assert app["editor"] == "hanoi(n - 1, via, dst, src)"
    app.press("Home Right")
    assert app.position == ((3, 2), (), (1,)) and app["editor"].startswith("print")
    app.press("End A B")
    assert app.counter[0] < 7
    app.click("showFaultButton")
    assert app.position == ((3,), (2,), (1,))
    write(app, RIGHT)
    assert app["diagnosis"].startswith("Before your change") and app["editor"] == ""
    assert run(app).endswith("It also works for 1 to 8 discs.")
    app.wait(20)
    assert (app.position, app.counter) == (((), (), (3, 2, 1)), (7, 7))


@pytest.mark.parametrize("style", ["helper", "generator", "returned", "silent-lists", "third-call", "only-defines"])
def test_every_line_of_a_run_can_be_shown(opened, style):
    app = opened(STYLES[style].replace("4, 3, 2, 1", "2, 1").replace("4", "2"), "--discs 2")
    assert run(app).startswith("It solves 2 discs")
    app.click("lineStride")
    app.press("Home")
    seen = set()
    while app.board.model.can_step(1):
        app.press("Right")
        seen.add(app["editor"])
    assert app.counter == (3, 3) and len(seen) > 4
    assert seen - {""} <= {line.strip() for line in source_in(app).split("\n")}


@pytest.mark.parametrize("size", [(900, 450), (1024, 768), (1920, 1080)], ids=str)
@pytest.mark.parametrize("lang", ["en", "zh"])
def test_a_runaway_shows_its_stack(opened, lang, size):
    app = opened(RIGHT.replace("n - 1, src", "n, src"), f"--lang {lang}", size)
    assert faults(app.window, lang == "zh") == []
    assert ("栈溢出" if lang == "zh" else "stack overflow") in run(app)
    assert app["frames"].count("n=3") == 1000
    assert faults(app.window, lang == "zh") == []


def test_the_smallest_failing_size_is_offered(opened):
    app = opened(RIGHT.replace("n - 1", "min(n - 1, 2)"))
    assert "But it fails with 4 discs" in run(app)
    app.click("trySizeButton")
    assert finish(app).startswith("Line 4 asks for the wrong number of discs")
    assert app.find("discs").text() == "4" and "hanoi(3" in source_in(app)


def test_input_gets_the_discs_or_what_is_typed(opened):
    app = opened(STYLES["letters"], "--discs 2")
    assert run(app).startswith("It solves 2 discs")
    app.click("moreDiscsButton")
    assert run(app).startswith("It solves 3 discs")
    app = opened(STYLES["letters"])
    app.type("programInput", "5")
    assert finish(app).startswith("It solves 5 discs")


def test_the_editor_indents_and_undoes(start):
    app = start()
    app.click("programButton")
    assert source_in(app) == STUB
    app.press("F2 Ctrl+A")
    for line in ("def f(n):", "if n:", "return 1", "a = 1"):
        QTest.keyClicks(app.find("editor"), line)
        app.press("Return")
    app.press("Backspace Tab Tab Shift+Backtab")
    assert source_in(app) == "def f(n):\n    if n:\n        return 1\n    a = 1\n    "
    app.press(" ".join(["Ctrl+Z"] * 30))
    assert source_in(app) == STUB
    app.press("Esc")
    assert not app.find("editor").hasFocus()


def test_stop_ends_an_endless_program(opened):
    app = opened("while True:\n    pass\n")
    app.click("run")
    assert app["diagnosis"] == "Running…" and not app.shows("run")
    app.click("stop")
    assert finish(app) == "You stopped the program"


def test_pasted_code_is_recovered_and_waits_for_run(start, opened):
    source = RIGHT
    app = opened(source)
    app.press("Space Right End Return F7")
    app.dispose()
    app = start()
    QGuiApplication.clipboard().setText(source)
    app.press("Ctrl+V")
    assert source_in(app) == source
    app.autosave()
    app.kill()
    app = start()
    app.click("restore")
    app.finish_jobs()
    app.press("F9")
    assert source_in(app) == source and app["diagnosis"].startswith("Press Run")


def test_a_file_is_reloaded_when_it_is_saved_elsewhere(opened, tmp_path):
    app, path = opened(SWAPPED), tmp_path / "hanoi.py"
    write(app, "# mine\n" + SWAPPED)
    path.write_text(RIGHT)
    app.qtbot.waitUntil(lambda: source_in(app) == RIGHT, timeout=20_000)
    assert "reloaded" in app["caption"]
    app.press("Ctrl+Z")
    assert source_in(app) == "# mine\n" + SWAPPED
    app.press("Ctrl+S")
    assert path.read_text() == "# mine\n" + SWAPPED
    path.write_text(RIGHT)
    assert run(app).startswith("It solves 3 discs")


def test_code_is_saved_with_the_work_and_runs_without_a_question(start, tmp_path):
    app, path = start(), tmp_path / "work.hanoi"
    app.press("F9")
    write(app, RIGHT)
    app.press("Ctrl+S")
    app.pick_files(path)
    assert app["caption"].startswith("Saved")
    app.dispose()
    app = start(f'"{path}"')
    app.press("F9")
    assert source_in(app) == RIGHT and run(app).startswith("It solves")
    app.dispose()
    path.write_text(path.read_text().replace("hanoi(3", "hanoi(2"))
    app = start(f'"{path}"')
    app.press("F9 F9")
    assert app.dialog is None and finish(app).startswith("It solves 2 discs")


def test_opening_a_file_keeps_a_copy_of_typed_code(start, tmp_path):
    app = start()
    app.press("F9")
    write(app, SWAPPED)
    (tmp_path / "other.py").write_text(RIGHT)
    app.press("Ctrl+O")
    app.pick_files(tmp_path / "other.py")
    assert source_in(app) == RIGHT
    (copy,) = app.window.document.copies
    assert tomllib.loads(copy.read_text())["progress"][0]["program"]["code"] == SWAPPED


@pytest.mark.parametrize(("lang", "size"), [("en", (900, 450)), ("zh", (1024, 768))], ids=str)
def test_each_bug_of_the_lesson_is_found(start, lang, size):
    app = start(f"--lang {lang}", size)
    app.press("Ctrl+L")
    app.click("lesson7")
    app.finish_jobs()
    found = []
    for index in range(len(app.classroom.pages.lesson.pages)):
        app.classroom.pages.turn_to(index)
        app.settle()
        if app.shows("editor"):
            run(app)
            runner = app.bench.runner
            found.append((runner.last.diagnosis.line, runner.failing_size))
        assert faults(app.window, lang == "zh") == []
    assert found == [(5, None), (6, None), (4, None), (2, None), (4, None), (1, None), (None, 3), (None, None)]


def test_a_student_mends_a_program_and_the_report_says_so(start, tmp_path, capsys):
    lesson, copy, folder = tmp_path / "lesson.hanoi", tmp_path / "copy.hanoi", tmp_path / "in"
    lesson.write_text(LESSON, "utf-8")
    folder.mkdir()
    assert main(["assign", str(lesson), str(copy)]) == 0
    arguments = f'"{copy}" --student Ann --hand-in "{folder}"'
    app = start(arguments)
    app.click("backButton")
    app.click("challenge2")
    write(app, RIGHT)
    run(app)
    app.press("PgDown")
    assert run(app).startswith("Move 5 breaks a rule")
    app.click("hintButton")
    app.dispose()
    app = start(arguments)
    app.finish_jobs()
    app.press("PgUp")
    assert source_in(app) == RIGHT
    app.click("handIn")
    app.dispose()
    capsys.readouterr()
    main(["report", str(folder), "--json"])
    pages = json.loads(capsys.readouterr().out)["pages"][1:4]
    assert [(page["solved"], page["verdict"], page["source_line"], page["runs"]) for page in pages] == [
        (True, "optimal", None, 1),
        (False, "illegal", 6, 1),
        (False, None, None, 0),
    ]
    assert [page["hints"] for page in pages] == [None, 1, 0]
    app = open_desk(start, folder)
    assert grid(app)[0][2:5] == ("★", "✗", "·")
    tap_cell(app, "Ann", 1)
    app.click("stepThroughButton")
    assert source_in(app) == RIGHT and app["programBar"] == "A student's program"
    app.click("backButton")
    assert app.find("workTitle").isVisible() and app.classroom.pages.program is None


def test_a_teacher_sets_a_program_in_the_lesson_editor(start):
    app = start()
    app.choose("menuButton", "Teaching", "New lesson…")
    app.click("taskFormTab")
    app.choose("pageTask", "Write or mend a program")
    app.type("pageProgram", SWAPPED, enter=False)
    app.click("cancel")
    assert app.classroom.pages.page.program == SWAPPED and not app.shows("editor")
    app.press("F9")
    assert source_in(app) == SWAPPED


def test_leaving_the_screen_ends_its_boards_search(start, qtbot):
    app = start("--discs 11 --pegs 4 --start 11,8,5,2/10,7,4,1/9,6,3/")
    app.press("F9")
    assert app.board.model.busy
    app.click("backButton")
    app.finish_search()
    qtbot.waitUntil(lambda: not app.classroom.jobs._jobs, timeout=60_000)
    assert app.shows("lessonsButton")


def test_undoing_the_opening_of_a_file_does_not_aim_the_old_code_at_it(start, tmp_path):
    (path := tmp_path / "ann.py").write_text(RIGHT, "utf-8")
    app = start()
    app.press("F9")
    write(app, SWAPPED)
    app.press("Ctrl+O")
    app.pick_files(path)
    app.press("F2 Ctrl+Z Ctrl+S")
    assert (source_in(app), path.read_text("utf-8")) == (SWAPPED, RIGHT)
    assert app.dialog.directory().absolutePath() == tmp_path.as_posix()
    app.dialog.reject()


def test_typing_at_a_finished_run_says_how_to_reach_the_code(start):
    app = start()
    app.press("F9")
    write(app, SWAPPED)
    run(app)
    app.press("I")
    assert "F2" in app["caption"] + app["captionNote"]


def test_a_file_runs_with_its_helper(opened, tmp_path):
    (tmp_path / "helper.py").write_text(RIGHT.partition("hanoi(3")[0])
    assert run(opened("from helper import hanoi\nhanoi(3, *'ABC')")).startswith("It solves 3 discs")


def test_a_teacher_sets_a_count_in_the_lesson_editor(start):
    app = start()
    app.choose("menuButton", "Teaching", "New lesson…")
    app.click("taskFormTab")
    app.choose("pageTask", "Write a program that counts")
    app.click("cancel")
    app.press("F9")
    assert run(app).startswith("It counts wrongly for 2 discs. It prints 2, but the count is 3")
