"""From the teacher's lesson, through a class's hand-ins, to the report."""

import random
import re
import subprocess
import sys

import pytest
from pypdf import PdfReader
from PySide6.QtCore import QTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QAbstractButton, QApplication

from desks import grid, open_desk, settled, tap_cell
from hanoi.cli.main import main
from hanoi.ui.panels.base.panel import Panel
from legibility import drawn_texts, faults
from students import LESSON, assign, give_name, hand_in, open_page, report, solve, stored


@pytest.fixture
def handout(tmp_path):
    return assign(tmp_path)


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "交作业").mkdir()
    return tmp_path / "交作业"


@pytest.fixture
def student(start, handout, folder, tmp_path, monkeypatch):
    def at_a_pc(name, pc=None, options=""):
        monkeypatch.setenv("HANOI_HOME", str(tmp_path / f"pc {pc or name}"))
        return start(f"'{handout}' --student '{name}' --hand-in '{folder}' {options}")

    return at_a_pc


def test_the_copy_shows_no_notes_or_answers_in_a_text_editor(handout):
    assert not re.search("SECRET|Lucas|answer|= .?127", handout.read_text("utf-8"))


def test_no_key_or_button_gives_an_answer_or_plays_a_task(student, handout):
    app, before, chance = student("Ann"), handout.read_bytes(), random.Random(0)
    keys = [
        "Space",
        "Right",
        "End",
        "Ctrl+E",
        "Ctrl+H",
        "Ctrl+G",
        "Ctrl+Shift+S",
        "Ctrl+L",
        "Ctrl+S",
        "Ctrl+V",
        "Ctrl+Up",
        "PgDown",
        "PgDown",
        "PgUp",
    ]
    for _ in range(150):
        app.press(chance.choice(keys))
        app.wait(0.5)
        page, said = int(app["lesson"].split()[0]), " ".join([app["lesson"], *drawn_texts(app.window)])
        assert app.dialog is None
        assert not re.search("127|Lucas|SECRET|can't go on", said)
        assert page not in (1, 4) or app.counter == (0,)
        assert not any(b.isVisible() and "eveal" in b.text() for b in app.window.findChildren(QAbstractButton))
    assert (page, handout.read_bytes()) >= (5, before)
    assert not app.window.findChild(QAction, "solveFromHere").isEnabled()


@pytest.mark.parametrize("options", ["--play", "--step 3", "--panel table"])
def test_nor_does_the_command_line(handout, tmp_path, capsys, options):
    assert main([str(handout), *options.split()]) == main(["export", str(tmp_path / "a.txt"), str(handout)]) == 2
    assert "is not for a student's screen" in capsys.readouterr().err


def test_the_teacher_may_allow_answers_and_forbid_hints(start, tmp_path):
    (tmp_path / "lesson.hanoi").write_text(LESSON)
    app = start(f"'{tmp_path / 'lesson.hanoi'}'")
    app.choose("menuButton", "Teaching", "Save for students…")
    app.choose("allowHints", "Not allowed")
    app.choose("allowAnswers", "Shown when a student asks")
    app.click("confirm")
    app.pick_files(tmp_path / "copy")
    app.drop(tmp_path / "copy.hanoi")
    give_name(app, "Ann")
    assert not app.shows("hintButton")
    app.click("solveFromHereButton")
    app.wait()
    assert "The app made some moves" in app["lesson"]
    app.press("PgDown PgDown")
    assert app["lesson"].endswith("Answer: 127")


def test_a_view_that_the_student_could_never_reveal_is_left_out(start, tmp_path):
    text = 'format = 2\n[[pages]]\npanel = "{}"\nquestion = "How many?"\nanswer = 7\n'
    for panel, options, is_shown in [("table", [], False), ("table", ["--allow-answers"], True), ("data", [], True)]:
        (folder := tmp_path / f"{panel}{is_shown}").mkdir()
        app = start(f"'{assign(folder, *options, text=text.format(panel))}' --student Ann")
        assert any(view.isVisible() for view in app.window.findChildren(Panel)) == is_shown
        app.window.close()


ASKS_AFTER_A_TASK = """format = 2
[[pages]]
discs = 2
task = "solve"
question = "How many moves did you need?"
answer = 3
{}
[[pages]]
text = "The end."
"""


@pytest.mark.parametrize(("typed", "reply"), [("3", "Right: 3"), ("4", "Not yet. Try again")])
def test_enter_checks_an_answer_without_turning_the_page(start, tmp_path, typed, reply):
    app = start(f"'{assign(tmp_path, text=ASKS_AFTER_A_TASK.format(''))}' --student Ann")
    solve(app)
    app.type("answer", typed)
    assert app["lesson"].startswith("1 / 2")
    assert app["lesson"].endswith(reply)


def test_a_right_choice_by_keyboard_leaves_enter_to_the_next_page(start, tmp_path):
    app = start(f"'{assign(tmp_path, text=ASKS_AFTER_A_TASK.format('choices = [3, 4]'))}' --student Ann")
    solve(app)
    app.find("choice1").setFocus()
    app.press("Return")
    assert app["lesson"].endswith("Right: 3")
    assert not isinstance(app.window.focusWidget(), QAbstractButton)
    app.press("Return")
    assert app["lesson"].startswith("2 / 2")


def test_the_lesson_is_never_replaced_by_its_copy(handout, capsys):
    lesson = handout.with_name("lesson.hanoi")
    assert main(["assign", str(lesson), str(lesson)]) == main(["assign", str(handout), str(lesson)]) == 2
    assert lesson.read_text("utf-8") == LESSON


def test_a_student_works_in_any_order_stops_comes_back_and_hands_in_twice(student, folder, capsys):
    app = student("李 雷")
    app.click("backButton")
    app.click("challenge2")
    for typed in ("about 127", "128", "一百二十七步"):
        app.type("answer", typed)
    app.press("PgUp ? A C C B")
    hand_in(app)
    app.window.close()
    app = student("李 雷")
    assert (app["board"], app.counter) == ("A: 2; B: 1; C: empty", (2,))
    app.press("A C B C Ctrl+R")
    assert app["lesson"].endswith("Now try it in fewer moves")
    app.press("A B A C B C C A Ctrl+Z Ctrl+Z")
    assert app["lesson"].endswith("✓ Task done")
    hand_in(app)
    status, (line,), _ = report(capsys, folder)
    assert (status, line["student"], len(list(folder.iterdir()))) == (0, "李 雷", 1)
    keys = "page", "solved", "moves", "minimum", "hints", "answer", "right"
    assert [[page[key] for key in keys] for page in line["pages"][:4]] == [
        [1, True, 3, 3, 1, None, None],
        [2, None, None, None, None, "128", False],
        [3, None, None, None, None, None, None],
        [4, False, 0, 3, 0, None, None],
    ]


def test_a_hand_in_can_be_carried_on_at_another_pc(student, start, folder, tmp_path, monkeypatch, capsys):
    app = student("Ann")
    app.press("A B")
    hand_in(app)
    monkeypatch.setenv("HANOI_HOME", str(tmp_path / "home"))
    app = start(f"'{next(folder.iterdir())}' --hand-in '{folder}'")
    app.press("A C B C")
    hand_in(app)
    assert [line["pages"][0]["solved"] for line in report(capsys, folder)[1]] == [True]


def test_the_name_and_the_folder_are_asked_for_and_a_bad_folder_gets_another_choice(start, handout, folder):
    app = start(f"'{handout}' --hand-in '{folder / 'gone'}'")
    app.click("cancel")
    app.press("A B")
    app.click("handIn")
    give_name(app, "../con: *")
    assert "can't be found" in app.find("question").text()
    app.click("confirm")
    app.pick_files(folder)
    (path,) = folder.iterdir()
    (attempt,) = stored(path)["progress"][0]["visits"][0]["attempts"]
    assert (stored(path)["student"]["name"], attempt["moves"]) == ("../con: *", "AB")


HAND_IN = """
import sys, pathlib
from hanoi.core.slices import finish
from hanoi.core.teach.progress import Answer
from hanoi.core.teach.student import Student
from hanoi.core.teach.versions import outline_of
from hanoi.core.teach.workbook import PageWork, Visit, Workbook
from hanoi.files.handing_in import hand_in
from hanoi.files.work_files import open_file
lesson, pc = finish(open_file(pathlib.Path(sys.argv[1]))).work.lesson, sys.argv[3]
print(flush=True); input()
for number in range(10):
    for student in (Student("Li", f"{pc}{number}"), Student("Same", "0")):
        book = Workbook.empty(student, outline_of(lesson))
        hinted = PageWork(frozenset([Visit(f"{pc}{number}", 1, hints=1)]))
        hand_in(lesson, book._replace(pages=(hinted, *book.pages[1:])), pathlib.Path(sys.argv[2]))
"""


def test_processes_that_hand_in_at_once_under_the_same_names_lose_nothing(handout, folder, capsys):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    pcs = [subprocess.Popen([sys.executable, "-c", HAND_IN, handout, folder, str(pc)], **pipes) for pc in range(3)]
    for pc in pcs:
        pc.stdout.readline()
    for pc in pcs:
        pc.stdin.write(b"\n")
        pc.stdin.flush()
    assert [(pc.communicate(), pc.returncode)[1] for pc in pcs] == [0, 0, 0]
    status, lines, _ = report(capsys, folder)
    assert (status, [line["pages"][0]["hints"] for line in lines]) == (0, [1] * 30 + [30])


def test_no_stored_score_is_trusted_and_bad_files_spoil_nothing(student, start, folder, handout, capsys):
    for name in ("Ann", "Bo"):
        app = student(name)
        app.press("A B A C B C PgDown")
        hand_in(app)
    app = start(f"--challenges --student Cy --hand-in '{folder}'")
    hand_in(app)
    text = next(folder.glob("Ann*")).read_text("utf-8")
    (folder / "deep" / "er").mkdir(parents=True)
    for name, content in {
        "deep/er/copy.hanoi": text.replace("\n", "\r\n"),
        "illegal.hanoi": text.replace("AB AC BC", "AC AC BC"),
        "easier.hanoi": text.replace("discs = 2", "discs = 1").replace("AB AC BC", "AC").replace("Ann", "Di"),
        "short.hanoi": text.replace("AB AC BC", "AB AC").replace("Ann", "Ed"),
        "cut.hanoi": text[: text.index("AB AC")],
        "handout.hanoi": handout.read_text("utf-8"),
        "photo.jpg": "\0",
    }.items():
        (folder / name).write_bytes(content.encode())
    status, lines, errors = report(capsys, folder)
    assert (status, [(line["student"], line["pages"][0]["solved"]) for line in lines]) == (
        2,
        [("Ann", True), ("Bo", True), ("Di", False), ("Ed", False)],
    )
    causes = (
        "another assignment",
        "not valid TOML",
        "not a hand-in",
        "move 2 is not legal",
        "no program, output or hand-in",
    )
    assert [cause in line for cause, line in zip(causes, sorted(errors.splitlines()), strict=True)] == [True] * 5
    assert [line["pages"][0].get("other_version") for line in lines] == [None, None, True, None]


def test_a_class_of_thirty_from_assignment_to_report(student, start, folder, qtbot, tmp_path):
    names = ["=1+1", "<b>王芳</b>", *(f"S{number:02}" for number in range(2, 29)), "S02"]
    for number, name in enumerate(names[:-1]):
        app = student(name, pc=str(number + 1))
        app.press(["A B A C B C", "A C C B A C B C", "A C"][number % 3] + " PgDown")
        app.type("answer", ["127 moves", "128", "64"][number % 5 % 3])
        app.press("PgDown PgDown PgDown PgDown")
        solve(app)
        hand_in(app)
        app.dispose()
    teacher = start()
    teacher.choose("menuButton", "Mark a class…")
    teacher.click("openFolderButton")
    teacher.pick_files(folder)
    assert len(grid(settled(teacher))) == 29
    hand_in(student(names[-1], pc="late"))
    qtbot.waitUntil(lambda: len(grid(teacher)) == 30, timeout=60_000)
    teacher.activate()
    rows = {row[0]: row[1:5] for row in grid(settled(teacher))}
    assert (rows["<b>王芳</b>"], rows["=1+1"]) == (("1 / 5", "✗", "✗", "★"), ("3 / 5", "★", "★", "★"))
    assert teacher["mistakes"].split("\n")[:3] == [
        "19 students: Most moves were lost here: 19 in all",
        "11 students: Answered “128”",
        "6 students: Answered “64”",
    ]
    tap_cell(teacher, "<b>王芳</b>", 1)
    assert teacher["diagnosis"] == "Solved in 4 moves, but the page asks for the fewest: 3"
    teacher.press("Shift+Right Shift+Right")
    assert teacher["caption"] == "Move 2: disc 1 from C to B"
    teacher.choose("menuButton", "Fill the class results")
    assert teacher.find("best2").text() == "3"


@pytest.mark.parametrize("size", [(900, 450), (1024, 768), (1920, 1080), (3840, 2160)], ids=str)
def test_a_tile_has_no_peg_letters_to_run_into_its_stars(start, handout, size):
    app = start(f"'{handout}' --student Ann", size)
    app.click("backButton")
    assert faults(app.window, chinese=False) == []
    assert not {"A", "B", "C"} & set(drawn_texts(app.window))


@pytest.mark.parametrize("size", [(900, 450), (1024, 768)], ids=str)
@pytest.mark.parametrize("lang", ["en", "zh"])
def test_the_screens_are_legible_and_the_report_prints(start, folder, qtbot, tmp_path, lang, size):
    handout = assign(tmp_path, text=re.sub(r'(?m)^(title|text|question) = ".*"', r'\1 = "作业"', LESSON))
    app = start(f"'{handout}' --student 小明 --hand-in '{folder}' --lang {lang}", size)
    for keys in ("A C C B A C B C", *["PgDown"] * 7):
        app.press(keys)
        assert faults(app.window, lang == "zh") == []
    app.click("handIn")
    teacher = open_desk(start, folder, f"--lang {lang}", size)
    assert faults(teacher.window, lang == "zh") == []
    teacher.click("giveBackButton")
    if sys.platform != "linux":
        return  # Elsewhere the print dialog is the system's own, and out of a test's reach.

    def print_to_file():
        dialog = QApplication.activeModalWidget()
        dialog.printer().setOutputFileName(str(tmp_path / "report.pdf"))
        dialog.done(1)

    teacher.find("printMarks").click()
    QTimer.singleShot(0, print_to_file)
    qtbot.waitUntil(lambda: teacher.find("givenBack").text() in ("Sent to the printer", "已发送到打印机"))
    assert re.search(r"0\s(/|of)\s5", PdfReader(tmp_path / "report.pdf").pages[0].extract_text())


@pytest.mark.parametrize("way", ["hand in", "forward", "back", "list", "close", "language"])
def test_an_answer_that_is_typed_and_not_checked_is_not_lost(student, folder, capsys, way):
    app = student("Ann")
    app.press("PgDown 1 2 7")
    assert (app.find("answer").text(), app.board.hand.peg) == ("127", None)
    if way == "close":
        app.dispose()
        app = student("Ann")
        app.finish_jobs()
    elif way == "language":
        app.choose("nameButton", "中文")
        app.choose("nameButton", "English")
    elif way == "list":
        app.click("backButton")
        app.click("challenge1")
    elif way != "hand in":
        app.press({"forward": "PgDown", "back": "PgUp"}[way])
    hand_in(app)
    page = report(capsys, folder)[1][0]["pages"][1]
    assert (page["answer"], page["right"]) == ("127", True)


def test_half_an_answer_is_not_taken_by_the_autosave(student, folder, capsys):
    app = student("Ann")
    app.press("PgDown 1")
    app.autosave()
    app.press("2 7 Return")
    hand_in(app)
    assert report(capsys, folder)[1][0]["pages"][1]["answer"] == "127"


@pytest.mark.parametrize("size", [(900, 450), (1024, 768)], ids=str)
def test_a_view_on_a_page_with_no_tower_has_the_whole_width(start, tmp_path, size):
    page = '[[pages]]\ntitle = "Proof"\ntext = "Follow it."\npanel = "recurrence"\n'
    handout = assign(tmp_path, text=f"format = 3\n{page}no_tower = true\n{page}")
    app = start(f"'{handout}' --student Ann", size)
    assert app.find("recurrence").width() > size[0] * 0.9
    assert faults(app.window, False) == []
    open_page(app, 2)
    assert max(app.find("recurrence").width(), app.find("board").width()) < size[0] * 0.7


@pytest.mark.parametrize(("options", "at_last"), [((), "A: 3; B: 2; C: 1"), (("--quiz",), "A: 3, 2; B: empty; C: 1")])
def test_the_move_to_judge_stays_in_sight_while_its_question_is_open(start, tmp_path, options, at_last):
    app = start(f"'{assign(tmp_path, *options)}' --student Ann")
    open_page(app, 5)
    asked = app["board"], app["caption"]
    app.press("A B")
    assert (app["board"], app["caption"]) == asked and asked[0] == "A: 3, 2; B: empty; C: 1"
    app.click("choice2")
    app.press("A B")
    assert app["board"] == at_last
