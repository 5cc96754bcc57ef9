"""A teacher writes a lesson from nothing, saves it, finds it again and prints it."""

import subprocess
import sys
import tomllib

import pytest
from pypdf import PdfReader
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from legibility import faults


def write_lesson(app):
    app.press("Ctrl+L")
    app.click("newLessonChoice")
    app.type("lessonTitle", "Year 5 & <b>6</b>", enter=False)
    app.type("pageTitle", "Try it", enter=False)
    app.type("pageNotes", "Ask Class B", enter=False)
    app.click("boardFormTab")
    app.type("pageDiscs", "2")
    app.click("taskFormTab")
    app.choose("pageTask", "Use the fewest moves")
    app.click("newPage")
    app.type("pageTitle", "Choose", enter=False)
    app.click("taskFormTab")
    for name, text in (("Question", "Which way?"), ("Choice1", "A|B"), ("Choice2", "A|C"), ("Answer", "A|C")):
        app.type(f"page{name}", text, enter=False)
    app.click("revealFormTab")
    app.choose("revealCount", "Revealed by forward")
    app.choose("revealFormula", "Hidden")


def test_a_lesson_is_written_saved_and_found_again(start, tmp_path):
    write_lesson(app := start())
    app.click("copyPage")
    app.type("pageTitle", "Once more", enter=False)
    app.click("pageUp")
    app.click("pageUp")
    app.click("saveLesson")
    app.pick_files(tmp_path / "mine.hanoi")
    pages = tomllib.loads((tmp_path / "mine.hanoi").read_text("utf-8"))["pages"]
    assert [page.get("reveal") for page in pages] == [["count"], None, ["count"]]

    app = start()
    app.press("Ctrl+L")
    assert app.find("recentLesson1").text() == "Year 5 && <b>6</b>"
    app.click("recentLesson1")
    app.finish_jobs()
    assert (app["lesson"].split("\n")[:2], app["stepCounter"]) == (["1 / 3", "Once more"], "0 of ?")
    assert [app.find(f"choice{number}").text() for number in (1, 2)] == ["A|B", "A|C"]
    app.click("choice2")
    app.press("PgDown")
    assert ("Right: A|C" in app["lesson"], app["stepCounter"], "2²" in app["formula"]) == (True, "0 of 3", False)
    app.press("PgDown")
    assert (app["lesson"].split("\n")[1], app.position) == ("Try it", ((2, 1), (), ()))


@pytest.mark.parametrize("size", [(900, 450), (1024, 768)], ids=str)
@pytest.mark.parametrize("lang", ["en", "zh"])
def test_the_list_and_the_editor_are_legible(start, lang, size):
    app = start(f"--lang {lang}", size)
    app.press("Ctrl+L")
    assert faults(app.dialog, lang == "zh") == []
    app.click("newLessonChoice")
    for form in ("words", "board", "task", "reveal"):
        app.click(f"{form}FormTab")
        assert faults(app.dialog, lang == "zh") == []


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the print dialog is out of a test's reach")
@pytest.mark.parametrize(
    ("sheet", "printed", "left_out"),
    [
        ("lesson", ["Which way?", "Class"], ["Answer:", "Ask Class B"]),
        ("lesson-key", ["Answer: A|C", "A→B,  A→C,  B→C", "Ask Class B"], []),
    ],
)
def test_a_teachers_own_lesson_is_printed(start, qtbot, tmp_path, sheet, printed, left_out):
    def print_to_file():
        dialog = QApplication.activeModalWidget()
        dialog.printer().setOutputFileName(str(tmp_path / "sheet.pdf"))
        dialog.done(1)

    write_lesson(app := start())
    app.click("cancel")
    app.press("Ctrl+P")
    app.find(f"print-{sheet}").click()
    QTimer.singleShot(0, print_to_file)
    qtbot.waitUntil(lambda: app["caption"] == "Sent to the printer", timeout=60_000)
    text = "".join("".join(page.extract_text() for page in PdfReader(tmp_path / "sheet.pdf").pages).split())
    assert [words for words in printed + left_out if "".join(words.split()) in text] == printed


def test_the_preview_follows_the_words_and_the_board(start, qtbot):
    write_lesson(app := start())
    qtbot.waitUntil(lambda: "Which way?" in app["pagePreview"])
    before = app.find("pagePreview").image.copy()
    app.click("boardFormTab")
    app.type("pageDiscs", "6")
    qtbot.waitUntil(lambda: app.find("pagePreview").image != before)


def test_slides_have_a_page_for_each_press(tmp_path):
    (lesson := tmp_path / "a.hanoi").write_text(
        """format = 2
        [[pages]]
        title = "Watch"
        notes = "SECRET"
        discs = 2
        until = 2
        [[pages]]
        title = "At once"
        discs = 40
        until = "end"
        play = true
        [[pages]]
        question = "How many?"
        answer = "Seven"
        [[pages]]
        program = "def mend_me(n): pass"
        """
    )
    command = [sys.executable, "-m", "hanoi", "export", tmp_path / "a.pdf", lesson, "--sheet=slides", "--lang=en"]
    subprocess.run(command, check=True)
    slides = ["".join(page.extract_text().split()) for page in PdfReader(tmp_path / "a.pdf").pages]
    words = ["Watch", "Move1:", "Move2:", "Atonce", "Solved", "Howmany?", "Seven", "mend_me"]
    assert [word for word, slide in zip(words, slides, strict=True) if word not in slide] == []
    assert ("Seven" in slides[5], "SECRET" in "".join(slides)) == (False, False)

    lesson.write_text(lesson.read_text().replace("play = true", ""))
    refused = subprocess.run(command, capture_output=True, text=True)
    assert (refused.returncode, "over 1,000 slides" in refused.stderr) == (2, True)


@pytest.mark.parametrize("button", ["newPage", "copyPage"])
def test_a_number_that_is_typed_without_enter_is_kept_and_the_open_file_is_offered(start, tmp_path, button):
    (tmp_path / "w1.hanoi").write_text('format = 3\ntitle = "Week 1"\n[[pages]]\ntext = "Try it."')
    app = start(f"'{tmp_path / 'w1.hanoi'}'")
    app.choose("menuButton", "Teaching", "Edit the lesson…")
    app.click("boardFormTab")
    app.type("pageDiscs", "7", enter=False)
    app.click(button)
    assert [page.board.timeline.puzzle.discs for page in app.classroom.pages.lesson.pages] == [7, 7]
    app.click("saveLesson")
    assert app.dialog.selectedFiles() == [(tmp_path / "w1.hanoi").as_posix()]


def test_saving_a_corrected_lesson_over_its_file_keeps_the_classs_work_in_it(start, tmp_path):
    (path := tmp_path / "w1.hanoi").write_text('format = 3\n[[pages]]\ntitle = "Try it"\ntask = "solve"')
    app = start(f"'{path}'")
    app.press("A C A B Ctrl+S")
    app.choose("menuButton", "Teaching", "Edit the lesson…")
    app.type("pageTitle", "Try this", enter=False)
    app.click("saveLesson")
    app.dialog.setOption(app.dialog.Option.DontConfirmOverwrite)
    app.pick_files(path)
    again = start(f"'{path}'")
    assert ("Try this" in again["lesson"], again.position) == (True, ((3,), (2,), (1,)))
