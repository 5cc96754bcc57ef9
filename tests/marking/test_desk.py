"""Marking a class in the window, from the zip to the sheets."""

import base64
import csv
import io
import os
import shutil
import subprocess
import sys
import time

import openpyxl
import pytest
from pypdf import PdfReader
from PySide6.QtCore import QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication

from classes import (
    CLASS_LIST,
    FEWEST,
    HOMEWORK,
    NAMES,
    ONE_MORE,
    RENAMED_SECOND_CALL,
    RIGHT,
    SECOND_CALL,
    mixed_class,
    write_hand_in,
    zipped,
)
from desks import give_back, grid, look_again, open_desk, settled, tap_cell
from hanoi.assets import list_assets, read_asset
from hanoi.cli.main import main
from hanoi.judge.marking import program_findings
from legibility import drawn_texts, faults
from programs.printing import listing
from students import assign, hand_in, open_page, report
from styles import write_files


def text_of(pdf):
    return " ".join(" ".join(page.extract_text() for page in PdfReader(pdf).pages).split())


def book_in(path):
    headings, *rows = openpyxl.load_workbook(path).active.iter_rows(values_only=True)
    return {row[0]: dict(zip(headings, row, strict=True)) for row in rows}


def wait_for_comment(app):
    app.qtbot.waitUntil(lambda: not app.find("comment")._timer.isActive())
    settled(app)


def test_a_zip_and_a_class_list_become_a_mark_book_and_sheets(start, handout, tmp_path):
    write_files(tmp_path, {"week5.zip": zipped(mixed_class(handout, tmp_path / "made")), "7b.csv": CLASS_LIST})
    app = start()
    app.drop(tmp_path / "week5.zip")
    app.drop(tmp_path / "7b.csv")
    assert app.find("classCount").text() == "32 students"
    app.click("confirm")
    # By hand: 15 have the fewest moves, 12 the answer, and 14 hand-ins and 4 loose files the program, worth 3.
    assert settled(app)["desk"] == f"30 of 32 handed in, mean {(15 + 12 + 18 * 3) / 30:.1f} of 7"
    assert app["mistakes"].split("\n")[0] == "9 students: The pegs are swapped in the second call"
    assert [app.find(name).text() for name in ("unmarked", "missing")] == ["8 to mark", "2 missing"]
    give_back(app, "saveExcel", tmp_path / "marks.xlsx")
    give_back(app, "saveSheets", tmp_path / "made")
    give_back(app, "saveOnePdf", tmp_path / "all.pdf")
    book, sheets = book_in(tmp_path / "marks.xlsx"), sorted((tmp_path / "made").glob("*.pdf"))
    assert (list(book), len(sheets)) == (NAMES, 32)
    # Printed on both sides, each sheet of paper is one student's.
    sides = [[name for name in NAMES if name in page.extract_text()] for page in PdfReader(tmp_path / "all.pdf").pages]
    assert (sides[::2], sides[1::2]) == ([[name] for name in NAMES], [[]] * 31)
    for name, score, *_ in grid(app)[:30]:
        sheet = text_of(next(path for path in sheets if book[name]["Student number"] in path.name))
        assert score == f"{book[name]['Score'] or 0} / 7"
        assert f"Score: {score[0]} of 7" in sheet or f"得分：{score[0]}/7" in sheet.replace(" ", "")
        assert [other for other in NAMES if other in sheet] == [name]
    assert "Line 6 sends the small tower" in text_of(sheets[0]) and "hanoi(n - 1, via, dst, src)" in text_of(sheets[0])
    assert "未完成" in text_of(next(path for path in sheets if "孙悦" in path.name))
    assert (book["卫东"]["Score"], book["卫东"]["Status"]) == (None, "Nothing handed in")


def test_the_student_the_grid_the_mark_book_and_the_sheet_tell_one_story(start, handout, folder, tmp_path, capsys):
    app = start(f"'{handout}' --student Ann --hand-in '{folder}'")
    app.press(" ".join(ONE_MORE.replace(" ", "")))
    assert app["result"] == "Not done yet: 8 moves is not the fewest" and "You did it!" not in drawn_texts(app.window)
    open_page(app, 2)
    for answer in ("32", "31"):
        app.type("answer", answer)
    open_page(app, 3)
    app.type("answer", "It is moved twice.")
    app.click("backButton")
    assert (app.find("score").text(), app["challenge1"], app["challenge3"]) == (
        "Score: 1 of 7",
        "Too many moves",
        "To be marked",
    )
    app.click("handIn")
    assert app.find("message").toPlainText().endswith("Score: 1 of 7\nYour teacher will mark page 3")
    app.dispose()
    teacher = open_desk(start, folder)
    assert grid(teacher) == [("Ann", "1 / 7", "✗", "✓", "?", "·")]
    give_back(teacher, "saveCsv", tmp_path / "marks.csv")
    (row,) = csv.DictReader(io.StringIO((tmp_path / "marks.csv").read_text("utf-8-sig")))
    wanted = {"Score": "1", "Page 1: score out of 1": "0", "Page 2: score out of 1": "1", "Page 3: score out of 2": ""}
    assert row.items() >= (wanted | {"Page 2: right at the first try": "0", "Pages still to mark": "1"}).items()
    _, (line,), _ = report(capsys, folder)
    assert (line["score"], line["out_of"], [page["score"] for page in line["pages"]]) == (1, 7, [0, 1, None, 0])
    give_back(teacher, "saveOnePdf", tmp_path / "a.pdf")
    sheet = text_of(tmp_path / "a.pdf")
    assert all(
        words in sheet
        for words in ("Score: 1 of 7", "asks for the fewest: 7", "Move 1: disc 1 from A to B", "right at try 2")
    )


@pytest.fixture
def three(handout, folder):
    made = [
        write_hand_in(handout, folder, name, moves, [answer], "Because.")
        for name, moves, answer in (("Ann", ONE_MORE, "32"), ("Bo", FEWEST, "2^5"), ("Cy", FEWEST, "31"))
    ]
    return [student for _, student in made]


def test_decisions_survive_a_kill_a_corrected_lesson_and_a_move(start, three, folder, tmp_path, scores):
    app = open_desk(start, folder)
    assert app["mistakes"].split("\n")[:2] == ["3 students: Answered “Because.”", "2 students: Answered “32”"]
    app.click("accept2")
    settled(app).click("comment2")
    app.type("groupComment", "Look <b>again</b>", enter=False)
    app.click("confirm")
    settled(app).press("Down Right Right")
    app.type("points", "1,5")
    app.press("Down Y")
    app.type("comment", "=SUM(A1)", enter=False)
    wait_for_comment(app)
    expected = [
        ("Ann", "2.5 / 7", "✗", "★", "1.5", "·"),
        ("Bo", "4 / 7", "★", "★", "✓", "·"),
        ("Cy", "2 / 7", "★", "★", "?", "·"),
    ]
    assert grid(app) == expected
    app.kill()
    (log,) = (tmp_path / "settings" / "marking").iterdir()
    log.write_bytes(log.read_bytes() + b'\n{"kind": "ma')
    assert scores(folder) == [("Ann", 2.5), ("Bo", 4), ("Cy", 2)]
    moved = shutil.move(folder, tmp_path / "elsewhere")
    corrected = HOMEWORK.replace("[[pages]]", '[[pages]]\ntext = "Read this."\n[[pages]]', 1).replace(
        "Explain why", "Say why"
    )
    (tmp_path / "lesson.hanoi").write_text(corrected.replace("points = 2", "points = 4"))
    app = open_desk(start, moved, f"--key '{tmp_path / 'lesson.hanoi'}'")
    assert [row[1] for row in grid(app)] == ["4 / 9", "6 / 9", "2 / 9"] and not app.shows("changed")
    give_back(app, "saveExcel", tmp_path / "marks.xlsx")
    assert [row["Comments"] for row in book_in(tmp_path / "marks.xlsx").values()] == [
        "Look <b>again</b>",
        "=SUM(A1)",
        None,
    ]
    assert {cell.data_type for row in openpyxl.load_workbook(tmp_path / "marks.xlsx").active for cell in row} == {
        "s",
        "n",
    }
    app.click("cancel")
    app.click("takeBack")
    assert [row[3] for row in grid(settled(app))] == ["✗", "✗", "★"]


def test_work_that_changes_after_a_decision_is_flagged(start, three, handout, folder):
    app = open_desk(start, folder)
    tap_cell(app, "Ann", 3)
    app.click("noMarksButton")
    write_hand_in(handout, folder, three[1], code=RIGHT)
    assert not look_again(settled(app)).shows("changed")
    write_hand_in(handout, folder, three[0], why="The small tower moves twice.")
    assert look_again(app).find("changed").text() == "1 changed" and app.shows("changedSince")
    assert "moves twice" in app["diagnosis"] and grid(app)[0][4] == "✗"
    app.click("confirmMark")
    assert not settled(app).shows("changed")


def test_a_comment_stays_with_its_student_and_a_bad_mark_is_refused(start, three, folder):
    app = open_desk(start, folder)
    tap_cell(app, "Ann", 0)
    app.type("comment", "For Ann", enter=False)
    tap_cell(app, "Cy", 0)
    app.press("Up")
    assert app.find("workTitle").text() == "Bo"
    assert settled(app).find("comment").toPlainText() == ""
    app.type("comment", "For Bo", enter=False)
    app.choose("menuButton", "中文")
    app.choose("menuButton", "English")
    assert settled(app).find("comment").toPlainText() == "For Bo"
    app.press("Up")
    assert app.find("comment").toPlainText() == "For Ann"
    app.press("Right")
    app.type("points", "5")
    assert "from 0 to 1" in app.find("changedSince").text() and grid(settled(app))[0][2] == "✗"


def test_two_windows_lose_none_of_each_others_decisions(start, three, folder):
    one, two = open_desk(start, folder), open_desk(start, folder)
    for app, name in ((one, "Ann"), (two, "Bo")):
        app.activate()
        tap_cell(app, name, 3)
        app.press("Y")
    assert [row[4] for row in grid(look_again(settled(one)))] == ["✓", "✓", "?"]


def test_decisions_that_can_not_be_saved_are_not_dropped_in_silence(start, three, folder, tmp_path):
    app = open_desk(start, folder)
    (blocker := tmp_path / "settings" / "marking").parent.mkdir(exist_ok=True)
    blocker.write_text("")
    app.press("Down Y")
    assert "can't be kept" in settled(app).find("warning").text()
    app.click("backButton")
    assert app.dialog.windowTitle() == "Unsaved work"
    app.click("cancel")
    blocker.unlink()
    app.click("backButton")
    assert grid(open_desk(start, folder))[0][2] == "✓"


def test_the_teacher_says_whose_it_is_and_the_list_is_remembered(start, folder, tmp_path):
    write_files(
        folder,
        {"Ann Lee.txt": listing(3), "Bo Chen.txt": listing(3), "Cy Okafor.txt": "", "sam.txt": listing(3), "z.txt": ""},
    )
    app = open_desk(start, folder)
    QGuiApplication.clipboard().setText("Ann Lee\nBo Chen\nCy Okafor\nDi Novak\nSam Ng\nSam Roy")
    app.press("Ctrl+V")
    app.click("confirm")
    settled(app).click("unplaced")
    owners = app.find("owners")
    assert (app.find("workName").text(), owners.item(1).text()) == ("sam.txt", "Sam Roy   missing")
    app.mouse("click", owners.viewport(), owners.visualItemRect(owners.item(1)).center().toTuple())
    app.click("confirm")
    settled(app).click("unplaced")
    app.click("nobody")
    assert [row[1] for row in grid(settled(app))] == ["1 / 1", "1 / 1", "0 / 1", "missing", "missing", "1 / 1"]
    app.click("leftOut")
    app.click("bringBack")
    assert grid(settled(app))[-1][:2] == ("z", "whose?")
    next_week = write_files(tmp_path / "week 6", {"lee_ann.txt": listing(4), "Di Novak.txt": listing(4)})
    assert open_desk(start, next_week)["desk"] == "2 of 6 handed in, mean 1 of 1"


def test_a_folder_can_be_split_and_a_task_and_a_due_time_set(start, handout, folder):
    write_files(folder, {"alpha/ann.txt": listing(4), "alpha/bo.txt": listing(3), "cy.txt": listing(4)})
    app = open_desk(start, folder)
    tap_cell(app, "alpha", 0)
    app.click("whoseButton")
    app.click("several")
    assert [(row[0], row[2]) for row in grid(settled(app))] == [("ann", "★"), ("bo", "?"), ("cy", "★")]
    app.click("taskButton")
    app.type("due", "15/03/2027")
    assert "2027-03-15" in app.find("error").text()
    app.type("due", time.strftime("%Y/%m/%d", time.localtime(time.time() - 86_400)), enter=False)
    app.type("taskDiscs", "4")
    assert [row[2] for row in grid(settled(app))] == ["★", "✗", "★"]
    for path in folder.rglob("*.txt"):
        path.unlink()
    write_hand_in(handout, folder, "Di", FEWEST)
    assert grid(look_again(app))[0][:2] == ("Di", "1 / 7 late")


def test_an_example_has_no_name_and_keeps_its_fault_until_asked(start, folder):
    named = f'# Ann Lee, 2027001\nprint("By Ann Lee")\n{SECOND_CALL}'
    app = open_desk(start, write_files(folder, {"Ann Lee.py": named, "Bo.py": RENAMED_SECOND_CALL}))
    assert app["mistakes"] == "2 students: The pegs are swapped in the second call"
    app.click("mistake1")
    code = app.find("studentsCode").toPlainText()
    assert app.window.isFullScreen() and (app["example"], app["caption"]) == (
        "What goes wrong here?",
        "Move 3: disc 1 from C to A",
    )
    assert "via, dst, src" in code and not any(
        word in code + str(drawn_texts(app.window)) for word in ("Ann", "Lee", "2027", "▶")
    )
    assert not app.shows("grid")
    app.press("PgDown")
    assert "Line 8 sends" in app["example"] and "8▶" in app.find("studentsCode").toPlainText()
    app.press("Esc")
    assert not app.window.isFullScreen() and grid(app)[0][0] == "Ann Lee"
    app.press("F11 Down")
    assert [row[0] for row in grid(app)] == ["Student 1", "Student 2"]
    assert "Ann" not in app.find("workTitle").text() + app.find("studentsCode").toPlainText()


def test_reopened_programs_are_not_run_again(start, folder, monkeypatch, tmp_path):
    write_files(
        folder,
        {"ann.py": RIGHT, "bo.py": SECOND_CALL, "cy.py": "def (", "di.py": "import turtle", "ed.py": "print('x y z')"},
    )
    before = grid(open_desk(start, folder))
    with monkeypatch.context() as patch:
        patch.setattr(program_findings, "judge_program", None)
        assert grid(open_desk(start, folder)) == before
    for kept in (tmp_path / "settings" / "verdicts").glob("*/*"):
        kept.write_bytes(b"cos\nabort\n(tR.")
    assert grid(open_desk(start, folder)) == before


def test_sheets_among_the_work_are_not_taken_for_work_and_no_work_is_replaced(start, folder, tmp_path):
    write_files(folder, {"ann.txt": listing(3), "bo.pdf": "Bo's own", "../list.txt": "ann\nbo\ncy"})
    app = open_desk(start, folder, f"--class '{tmp_path / 'list.txt'}'")
    give_back(app, "saveSheets", folder)
    app.click("saveOnePdf")
    app.dialog.setOption(app.dialog.Option.DontConfirmOverwrite)
    app.pick_files(folder / "bo.pdf")
    assert "not replaced" in app.find("error").text() and (folder / "bo.pdf").read_text() == "Bo's own"
    assert look_again(app)["desk"] == "2 of 3 handed in, mean 0.5 of 1"


def test_all_the_columns_of_a_lesson_of_seven_tasks_are_in_sight(start, folder, tmp_path):
    seven = "format = 3\n" + "".join(f'[[pages]]\ndiscs = {discs}\ntask = "solve"\n' for discs in range(3, 10))
    app = start(f"'{assign(tmp_path, text=seven)}' --student Ann --hand-in '{folder}'")
    app.press("A C")
    app.click("handIn")
    marks = open_desk(start, folder).find("grid")
    assert (marks.model().columnCount(), marks.horizontalScrollBar().maximum()) == (8, 0)


def test_an_answer_is_marked_beside_what_the_student_saw(start, folder, tmp_path):
    picture = base64.b64encode(read_asset("icons/hanoi.png")).decode()
    pages = (f'[[pages]]\nquestion = "Why?"\n{key}\n' for key in ("", "no_tower = true", f'picture = "{picture}"'))
    handout = assign(tmp_path, text="format = 3\n" + "".join(pages))
    student = start(f"'{handout}' --student Ann --hand-in '{folder}'")
    open_page(student, 2)
    student.type("answer", "The small tower has to cross twice. " * 27)
    student.click("handIn")
    app, shown = open_desk(start, folder, size=(1024, 768)), []
    for column in (1, 3, 2):
        tap_cell(app, "Ann", column)
        shown.append([name for name in ("board", "pagePicture") if settled(app).shows(name)])
    assert shown == [["board"], ["pagePicture"], []]
    answer = app.find("diagnosis")
    assert answer.text().count("twice") == 27 and answer.visibleRegion().boundingRect() == answer.rect()


def test_a_quiz_from_a_built_in_lesson_leaves_the_teacher_a_key(start, folder, tmp_path):
    def save_as_quiz():
        teacher.choose("menuButton", "Teaching", "Save for students…")
        teacher.choose("copyKind", "Quiz: it holds no key and gives no marks")
        teacher.click("confirm")
        assert teacher.dialog.selectedFiles()[0].endswith("/How many moves quiz.hanoi")
        teacher.dialog.setOption(teacher.dialog.Option.DontConfirmOverwrite)
        teacher.pick_files(tmp_path / "quiz.hanoi")
        teacher.finish_jobs()

    teacher = start()
    teacher.window.document.open_shipped(list_assets("lessons")[1])
    teacher.finish_jobs()
    save_as_quiz()
    teacher.click("confirm")
    assert teacher.dialog.directory().absolutePath() != tmp_path.as_posix()
    teacher.pick_files(tmp_path / "key.hanoi")
    save_as_quiz()
    assert teacher.dialog is None

    student = start(f"'{tmp_path / 'quiz.hanoi'}' --student Ann --hand-in '{folder}'", (1024, 768))
    open_page(student, 5)
    student.type("answer", "127")
    student.click("handIn")
    assert grid(open_desk(start, folder, f"--key '{tmp_path / 'key.hanoi'}'")) == [("Ann", "1 / 4", "·", "★", "·", "·")]


def test_what_is_still_open_follows_a_mark_that_was_typed_just_before(start, handout, folder):
    write_hand_in(handout, folder, "Ann", FEWEST, ["31"], "Because.")
    app = open_desk(start, folder)
    app.click("unmarked")
    app.type("points", "2", enter=False)
    app.click("giveBackButton")
    assert not settled(app).shows("stillOpen")


def test_a_quiz_asks_for_its_key(start, folder, tmp_path):
    write_hand_in(assign(tmp_path, "--quiz", text=HOMEWORK), folder, "Ann", FEWEST, ["31"])
    app = open_desk(start, folder)
    assert grid(app)[0][3] == "?"
    app.click("needsKey")
    app.pick_files(tmp_path / "lesson.hanoi")
    assert grid(settled(app))[0][3] == "★" and not app.shows("needsKey")
    (tmp_path / "lesson.hanoi").unlink()
    assert "Your key is not in use" in look_again(app).find("warning").text()


def test_the_editor_takes_a_question_with_no_key_and_its_points(start, tmp_path, folder):
    app = start()
    app.choose("menuButton", "Teaching", "New lesson…")
    app.click("taskFormTab")
    app.type("pageQuestion", "Explain why", enter=False)
    app.type("pagePoints", "3", enter=False)
    app.click("cancel")
    app.press("PgDown")
    assert app["caption"] == "That is the end of the lesson"
    app.press("Ctrl+S")
    app.pick_files(tmp_path / "why.hanoi")
    assert main(["assign", str(tmp_path / "why.hanoi"), str(tmp_path / "out.hanoi")]) == 0
    app = start(f"'{tmp_path / 'out.hanoi'}' --student Ann --hand-in '{folder}'")
    app.type("answer", "Because")
    hand_in(app)
    assert grid(open_desk(start, folder)) == [("Ann", "0 / 3", "?")]


@pytest.mark.parametrize("size", [(900, 450), (1024, 768), (1920, 1080)], ids=str)
@pytest.mark.parametrize("lang", ["en", "zh"])
def test_the_desk_and_its_dialogs_are_legible(start, tmp_path, folder, lang, size):
    text = "\n".join(
        f'{line.split()[0]} = "作业"' if line.startswith(("title", "question")) else line
        for line in HOMEWORK.split("\n")
    )
    write_hand_in(assign(tmp_path, text=text), folder, "张三", ONE_MORE, ["32"], "因为", SECOND_CALL)
    write_files(folder, {"某人.txt": listing(3), "../名单.txt": "张三\n李四"})
    app = start(f"--lang {lang}", size)
    app.press("Ctrl+M")
    assert faults(app.window, chinese=False) == []
    app = open_desk(start, folder, f"--lang {lang} --class '{tmp_path / '名单.txt'}'", size)
    for keys in ("", "Down", "Right", "Right", "Right", "Esc"):
        app.press(keys)
        assert faults(app.window, lang == "zh") == []
    for button in ("classListButton", "taskButton", "giveBackButton", "comment1", "unplaced"):
        app.click(button)
        assert faults(app.dialog, chinese=False) == []
        app.click("cancel")


def test_the_command_writes_a_sheet_for_each_student_and_keeps_its_old_columns(three, handout, folder, tmp_path):
    write_hand_in(handout, folder, "Ann", language="zh")
    command = [sys.executable, "-m", "hanoi", "report", folder, "--csv", "--feedback", tmp_path / "a" / "b"]
    # The command chooses its own platform, as for a user. On Windows the offscreen one finds no Chinese font.
    environment = {name: value for name, value in os.environ.items() if name != "QT_QPA_PLATFORM"}
    done = subprocess.run(command, capture_output=True, check=True, env=environment)
    headings = done.stdout.decode("utf-8-sig").split("\r\n")[0]
    assert headings.startswith(
        "student,file,page 1 solved,page 1 moves,page 1 minimum,page 1 hints,page 1 seconds,page 2 answer,"
    )
    sheets = {path.name: text_of(path) for path in (tmp_path / "a" / "b").iterdir()}
    assert sorted(sheets) == [f"{name} - feedback.pdf" for name in ("Ann (2)", "Ann", "Bo", "Cy")]
    assert sorted("得分" in text for text in sheets.values()) == [False, False, False, True]


@pytest.mark.parametrize("name", ["प्रिया शर्मा", "สมศักดิ์ ใจดี"])
def test_a_file_name_keeps_a_names_vowel_marks(handout, folder, name):
    assert write_hand_in(handout, folder, name)[0].name.startswith(name)


@pytest.mark.skipif(sys.platform != "linux", reason="the print dialog is the system's own")
@pytest.mark.qt_log_ignore("QPainter::begin.*", extend=True)
@pytest.mark.parametrize("button", ["printMarks", "printSheets"])
def test_a_printer_that_can_not_start_is_reported(start, three, folder, tmp_path, button):
    def print_to_nowhere():
        dialog = QApplication.activeModalWidget()
        dialog.printer().setOutputFileName(str(tmp_path / "missing" / "marks.pdf"))
        dialog.done(1)

    app = open_desk(start, folder)
    app.click("giveBackButton")
    app.find(button).click()
    QTimer.singleShot(0, print_to_nowhere)
    app.qtbot.waitUntil(lambda: "The printer can't be reached" in app.find("error").text())


@pytest.mark.skipif(sys.platform != "linux", reason="the print dialog is the system's own")
def test_feedback_that_is_printed_to_a_file_has_blank_backs(start, three, folder, tmp_path):
    def print_to_a_file():
        dialog = QApplication.activeModalWidget()
        dialog.printer().setOutputFileName(str(tmp_path / "printed.pdf"))
        dialog.done(1)

    app = open_desk(start, folder)
    app.click("giveBackButton")
    app.find("printSheets").click()
    QTimer.singleShot(0, print_to_a_file)
    app.qtbot.waitUntil(lambda: app.find("givenBack").text() == "Sent to the printer")
    assert len(PdfReader(tmp_path / "printed.pdf").pages) == 5


def give_to(app, name):
    settled(app).click("unplaced")
    owners = app.find("owners")
    item = next(each for each in map(owners.item, range(owners.count())) if each.text().startswith(name))
    app.mouse("click", owners.viewport(), owners.visualItemRect(item).center().toTuple())
    app.click("confirm")


def paste_class(app, names):
    QGuiApplication.clipboard().setText(names)
    app.press("Ctrl+V")
    app.click("confirm")
    return settled(app)


def test_whose_it_is_does_not_pass_to_other_work_that_gets_the_same_file_name(start, folder):
    write_files(folder, {"hanoi(1).txt": listing(3), "hanoi.txt": "A -> C\nA -> C\n"})
    app = paste_class(open_desk(start, folder), "Una Bell\nVal Cox")
    give_to(app, "Una")
    give_to(app, "Val")
    assert sorted(row[1] for row in grid(settled(app))) == ["0 / 1", "1 / 1"]
    write_files(folder, {"hanoi.txt": listing(3), "hanoi(1).txt": "A -> C\nA -> C\n"})
    assert [row[1] for row in grid(look_again(app))] == ["missing", "missing", "whose?", "whose?"]


def test_correcting_the_class_list_loses_no_decision(start, folder):
    write_files(folder, {"hanoi.txt": listing(3), "Bo Chen.txt": listing(3)})
    app = paste_class(open_desk(start, folder), "Una Bell\nVal Cox\nBo Chen\nDi Novak")
    give_to(app, "Una")
    desk = settled(app).window.screens.opened.desk
    desk.decide(*(desk.about("mark", desk.book.students[row], 0, [1, 1]) for row in (1, 3)))
    paste_class(settled(app), "Una Bell-Ray\nValerie Cox\nBo Chen")
    scores = [(student.person.name, student.score) for student in desk.book.students]
    assert scores == [("Una Bell-Ray", 1), ("Valerie Cox", 1), ("Bo Chen", 1), ("Di Novak", 1)]


@pytest.mark.parametrize(
    ("line", "function"),
    [
        ("Omar Aziz 7B", "hanoi"),
        ('print("oaziz27@school.org")', "OmarAzizHanoi"),
        ("xuehao = 2026010111", "hanoi_omar"),
        ('作者 = "娜娜"', "chenchen_hanoi"),
        ('print("和王伟一起做的")', "hanoi"),
    ],
)
def test_an_example_hides_names_numbers_and_nicknames(start, folder, tmp_path, line, function):
    write_files(folder, {"Omar Aziz.py": f"{line}\n{SECOND_CALL.replace('hanoi', function)}", "王伟.txt": listing(3)})
    (tmp_path / "class.txt").write_text("2026010111,Omar Aziz\n2026010112,王伟", "utf-8")
    app = open_desk(start, folder, f"--class '{tmp_path / 'class.txt'}'")
    app.click("mistake1")
    app.press("PgDown")
    shown = " ".join([app.find("studentsCode").toPlainText(), *drawn_texts(app.window)]).lower()
    assert "n - 1" in shown
    assert [word for word in ("omar", "aziz", "2026010111", "娜娜", "王伟", "chenchen") if word in shown] == []


def test_full_marks_take_the_fault_off_the_sheet_and_a_plain_number_has_no_apostrophe(start, folder, tmp_path):
    write_files(folder, {"Ivo Marsh.py": SECOND_CALL, "Bo Chen.py": RIGHT, "Cy Okafor.docx": "x"})
    app = paste_class(open_desk(start, folder), "2026010101,Ivo Marsh\n007,Bo Chen\n3,Cy Okafor")
    desk = app.window.screens.opened.desk
    desk.decide(desk.about("mark", desk.book.students[0], 0, [1, 1]))
    give_back(settled(app), "saveOnePdf", tmp_path / "all.pdf")
    assert "hanoi(" not in text_of(tmp_path / "all.pdf")
    give_back(settled(app), "saveCsv", tmp_path / "book.csv")
    rows = list(csv.reader(io.StringIO((tmp_path / "book.csv").read_text("utf-8-sig"))))
    assert [row[1:3] for row in rows[1:]] == [["2026010101", "1"], ["'007", "1"], ["3", ""]]
