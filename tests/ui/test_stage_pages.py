"""What a lesson can put on the stage: no tower, a picture, the proof, a formula to try, rules to guess."""

import re
import subprocess
import sys
from fractions import Fraction
from pathlib import Path

import pytest
from pypdf import PdfReader
from PySide6.QtCore import QPoint
from PySide6.QtGui import QColor, QImage

import oracle
import students
from hanoi.core.phrase import Problem
from hanoi.core.slices import finish
from hanoi.core.teach.formulas import values_for
from hanoi.core.teach.lesson import wording
from hanoi.files.work_files import open_file
from legibility import drawn_texts
from staging import LESSONS, lesson_file, present

HIDDEN = 'hidden = ["results", "count", "formula", "pegs"]'


def export(*arguments):
    subprocess.run([sys.executable, "-m", "hanoi", "export", *arguments], check=True)


def with_pages(start, folder, *pages):
    return start(f"'{lesson_file(folder, *pages)}'")


def test_a_page_with_no_tower_shows_none_moves_none_and_still_speaks(start, tmp_path):
    app = with_pages(start, tmp_path, 'text = "Talk"\nno_tower = true')
    for _ in range(2):
        app.press("A C PgDown")
        assert (app.shows("board"), app.board.model.number) == (False, 0)
        assert "That is the end of the lesson" in drawn_texts(app.window)
        present(app, (1024, 768))


def noise(path, width=2400, height=1600):
    data = bytes(pow(at, 7, 1_000_003) % 256 for at in range(3 * 400 * 300))
    image = QImage(data, 400, 300, QImage.Format.Format_RGB888).scaled(width, height)
    assert image.save(str(path))
    return path


def add_picture(app, path):
    app.qtbot.waitUntil(lambda: not app.find("pagePreview")._pause.isActive())
    app.choose("pageBeside", "A picture…")
    app.pick_files(path)


@pytest.mark.parametrize("name", ["图 1.png", "photo.jpg", "old.bmp"])
def test_a_picture_travels_in_the_file_to_the_stage_a_student_and_paper(start, tmp_path, name):
    path, app = noise(tmp_path / name), start()
    app.window.commands["newLesson"].trigger()
    app.activate_dialog()
    add_picture(app, path)
    app.click("saveLesson")
    app.pick_files(tmp_path / "ours.hanoi")
    (tmp_path / name).unlink()
    assert (tmp_path / "ours.hanoi").stat().st_size < 600_000
    handout = students.assign(tmp_path, text=(tmp_path / "ours.hanoi").read_text("utf-8"))
    student = start(f"'{handout}' --student Ann")
    student.finish_jobs()
    for shown in (present(start(f"'{tmp_path / 'ours.hanoi'}'"), (1024, 768)), student):
        picture = shown.find("pagePicture")
        colours = {picture.grab().toImage().pixel(picture.rect().center() + QPoint(at, 0)) for at in range(50)}
        assert (shown.shows("board"), len(colours) > 20) == (False, True)
    export(tmp_path / "a.pdf", tmp_path / "ours.hanoi", "--sheet", "lesson")
    assert b"/Subtype /Image" in (tmp_path / "a.pdf").read_bytes()


def test_what_is_no_picture_is_refused_and_the_page_keeps_its_own(start, tmp_path):
    app = start()
    app.window.commands["newLesson"].trigger()
    app.activate_dialog()
    (image := QImage(8, 8, QImage.Format.Format_RGB32)).fill(QColor("red"))
    image.save(str(tmp_path / "red.png"))
    add_picture(app, tmp_path / "red.png")
    kept = app.classroom.pages.page.picture
    (tmp_path / "phone.jpg").write_bytes(b"\0\0\0\x18ftypheic")
    add_picture(app, tmp_path / "phone.jpg")
    assert app.dialog.error.text() == "“phone.jpg” is no picture that can be read. Save it as PNG or JPEG"
    assert app.classroom.pages.page.picture == kept != b""


@pytest.mark.parametrize(
    ("page", "cause"),
    [
        ('picture = "bm8gcGljdHVyZQ=="', "A picture is a PNG or JPEG"),
        ('picture = "图"', "the picture is damaged"),
        ('no_tower = true\ntask = "solve"', "A page with no tower has no task"),
        ('formulas = ["2n +"]', "is no formula in n"),
    ],
)
def test_a_faulty_page_is_refused_with_its_cause(tmp_path, page, cause):
    with pytest.raises(Problem, match=cause):
        finish(open_file(lesson_file(tmp_path, page)))


def test_the_proof_comes_a_line_to_each_press_with_both_halves(start, tmp_path):
    app, lines = present(with_pages(start, tmp_path, 'panel = "recurrence"'), (1024, 768)), []
    while not app.board.feedback.notice:
        lines.append(app["recurrence"].split("\n")[-1])
        app.press("PgDown")
    assert lines[0].startswith("Call the fewest moves for n discs H(n)") and len(set(lines)) == len(lines) == 13
    assert [line for line in lines if line.startswith("So")] == [
        "So H(n) ≤ 2·H(n−1) + 1.",
        "So H(n) ≥ 2·H(n−1) + 1.",
        "So H(n) = 2ⁿ − 1.",
    ]
    free = start("--panel recurrence")
    free.click("proofNext")
    assert free["recurrence"].split("\n") == lines[:2]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("n", lambda n: n),
        ("H(n) = 2^n-1", lambda n: 2**n - 1),
        ("ｙ＝２ｘ＋１", lambda n: 2 * n + 1),
        ("n(n+1)/2", lambda n: Fraction(n * (n + 1), 2)),
        ("2ⁿ⁻¹", lambda n: 2 ** (n - 1)),
        ("1/(n−2)", lambda n: Fraction(1, n - 2) if n != 2 else None),
        ("9^9^9^n", lambda n: None),
    ],
)
def test_a_typed_formula_has_the_values_that_were_meant(typed, meant):
    assert values_for(typed, range(1, 7)) == list(map(meant, range(1, 7)))


def test_a_formula_is_tried_on_the_classs_own_table_and_gives_no_minimum_away(start, tmp_path):
    app = with_pages(start, tmp_path, f'panel = "results"\n{HIDDEN}')
    for discs, moves in ((1, 1), (2, 3), (3, 7), (4, 16)):
        app.type(f"best{discs}", str(moves))
        app.finish_jobs()
    app.board.open_panel("formulas")
    app.settle()
    for key in ("Two", "N", "Minus", "One"):
        app.click(f"formula{key}")
    assert app["formulas"] == "At n = 3 it gives 5, not 7"
    app.type("ourFormula", "2^n - 1")
    assert app["formulaValues"] == "1: 1, 1; 2: 3, 3; 3: 7, 7; 4: 16, 15; 5: ?, 31; 6: ?, 63"
    app.type("ourFormula", "n + m")
    assert "is no formula in n" in app["formulas"]


def test_the_page_number_opens_a_list_of_pages(start):
    app = start(f"'{LESSONS[1]}'")
    app.choose("pageNumber", "6. Try our formula")
    assert app["pageNumber"] == "6 / 12"
    present(app, (1024, 768)).choose("pageNumber", "9. Fewer can't do it")
    assert app["recurrence"] == "In any solution the largest disc must move."


def test_a_drawn_rule_is_guessed_first_and_then_kept_with_its_count(start, tmp_path):
    app = present(with_pages(start, tmp_path, 'panel = "arrows"', 'text = "End"'), (1024, 768))
    (first, goal), counts = oracle.ends("classic", 3, 3, 0, 2), []
    for arrow, left in (("AC", "AB,BA,BC,CB,CA"), ("CA", "AB,BA,BC,CB")):
        app.click(f"arrow{arrow}")
        counts.append(oracle.distances(left, goal)[first])
        assert "Fewest moves: ?" in drawn_texts(app.window)
        assert not re.search(rf"\b{counts[-1]}\b", " ".join(drawn_texts(app.window)))
        app.press("PgDown")
    listed = f"A↔B B↔C  (3 discs): {counts[1]}; A↔B B↔C C→A  (3 discs): {counts[0]}"
    assert app["rulesTried"] == listed
    app.window.document.save_as(tmp_path / "kept.hanoi")
    assert start(f"'{tmp_path / 'kept.hanoi'}'")["rulesTried"] == listed


@pytest.mark.parametrize("size", [(1024, 768), (1920, 1080)])
def test_the_table_stays_under_the_ink(start, tmp_path, size):
    page = f'text = "Look"\ndiscs = 6\npanel = "results"\n{HIDDEN}\nreveal = ["rows", "growth", "plus-one"]'
    app = present(with_pages(start, tmp_path, page), size)

    def places():
        return [(cell := app.find(f"minimum{row}")).mapTo(app.window, cell.rect().center()) for row in (1, 6)]

    first = places()
    for act in (lambda: app.type("predicted6", "1000000"), *[lambda: app.press("PgDown")] * 8):
        act()
        assert all((now - then).manhattanLength() <= size[0] / 100 for now, then in zip(places(), first, strict=True))
    assert app.shows("minimum7")


def test_a_demonstration_is_not_told_to_try_harder(start, tmp_path):
    app = present(with_pages(start, tmp_path, 'until = "end"'), (1024, 768))
    app.press("A C" + " PgDown" * 6)
    assert (app.counter[0], app.shows("review")) == (7, False)


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("lesson", LESSONS, ids=lambda path: re.split(r"[\\/]", path)[-1])
def test_a_sheet_and_its_key_match_item_for_item(tmp_path, lesson, language):
    titles = {
        "".join(wording(page.title, language).split()) for page in finish(open_file(Path(lesson))).work.lesson.pages
    }

    def printed(sheet):
        export(tmp_path / f"{sheet}.pdf", lesson, "--sheet", sheet, "--lang", language)
        return "\n".join(page.extract_text() for page in PdfReader(tmp_path / f"{sheet}.pdf").pages)

    def items(text):
        headings = (re.fullmatch(r"(\d+)\.(.+)", "".join(line.split())) for line in text.splitlines())
        return [(int(each[1]), each[2]) for each in headings if each and each[2] in titles]

    sheet, key = printed("lesson"), printed("lesson-key")
    assert items(sheet) == items(key)
    assert [number for number, _ in items(sheet)] == list(range(1, max(3, len(items(sheet))) + 1))
    if "how-many" in lesson:
        assert re.search(r"1\s+3\s+7\s+15\s+31\s+63", key) and not re.search(r"\b(31|63|127)\b", sheet)


def test_a_sheet_is_seen_before_it_is_saved_and_no_picture_bears_old_news(start, tmp_path):
    app = start(f"'{LESSONS[2]}'")
    app.window.document.save_as(tmp_path / "earlier.hanoi")
    app.press("Ctrl+Shift+S")
    assert "earlier" not in app["caption"]
    for kind in (
        "Lesson handout (PDF)",
        "The lesson's answer key (PDF)",
        "The lesson's slides (PDF)",
        "Record sheet (PDF)",
    ):
        app.choose("exportKind", kind)
        image = app.find("exportPreview").image
        assert len({image.pixel(x, y) for x in range(0, 500, 3) for y in range(0, 200, 3)}) > 10, kind
