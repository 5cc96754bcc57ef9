import re

import pytest
from PySide6.QtGui import QGuiApplication

import oracle
from legibility import drawn_texts, faults
from programs.printing import listing

BROKEN = (
    "How many? 3\nMove disk 1 from A to C\nMove disk 2 from A to B\nMove disk 3 from A to C\nMove disk 1 from C to B\n"
)
DETOUR = "A B\nB C\nA B\nC B\nA C\nB A\nB C\nA C\n"


def paste(app, qapp, text):
    qapp.clipboard().setText(text)
    app.press("Ctrl+V")
    app.finish_jobs()


def title(app):
    return next(line for line in app["verdict"].split("\n") if not line.endswith("?"))


def test_the_board_stops_at_the_bad_move_and_can_go_on_from_there(start, qapp):
    app = start("--step 5")
    paste(app, qapp, BROKEN)
    assert (app["board"], app["caption"]) == ("A: 3; B: 2; C: 1", "Disc 3 can't go on disc 1: it is larger")
    assert app["output"] == "".join(BROKEN.splitlines(True)[1:4]).strip()
    assert app.find("board").board_scene.picture.carried == (3,)
    assert "discs: 3 (assumed)" in app["verdict"]
    app.press("Left")
    assert app["output"] == "Move disk 1 from A to C"
    app.press("End")
    assert (app.position, app.counter) == (oracle.tower("classic", 3, 3, 2), (7, 7))
    app.press("Ctrl+Z")
    assert app.counter == (5, 7)


def test_a_solved_list_is_reviewed_like_an_attempt_and_saved_with_its_moves(start, qapp, tmp_path):
    app = start()
    paste(app, qapp, DETOUR)
    assert app["reviewPlot"] == "Wasted moves: 1"
    app.press("Home Right Right Right C A")
    app.window.document.save_as(tmp_path / "a.hanoi")
    again = start(str(tmp_path / "a.hanoi"))
    assert (again["board"], again.counter) == ("A: 3, 1; B: 2; C: empty", (4, 9))


def test_the_reading_can_be_corrected(start, qapp):
    app = start()
    paste(app, qapp, "A C\nA B\nC B")
    assert title(app) == "Optimal"
    app.click("correct")
    app.type("checkDiscs", "3")
    app.finish_jobs()
    assert title(app) == "Unfinished"
    paste(app, qapp, "1 2\n1 3\n2 3")
    assert title(app) == "Unfinished"


def test_an_unreadable_text_comes_back_with_the_reason_and_the_board_is_untouched(start, qapp):
    app = start("--step 2")
    paste(app, qapp, DETOUR.replace("A C\nB A", "A ?\nB A"))
    assert app.find("error").text() == "Line 5 looks like a damaged move: “A ?”. Mend or delete it"
    assert app.find("outputText").toPlainText().count("\n") == 8
    app.click("backButton")
    assert app.counter == (2, 7)


def test_a_size_that_was_assumed_is_said_first_and_kept_once_it_is_confirmed(start, qapp):
    app = start()
    paste(app, qapp, listing(4))
    assert app["verdict"].startswith("It solves 4 discs; was that the task?\nOptimal")
    paste(app, qapp, listing(5))
    assert app["assumedSize"] == "It solves 5 discs; was that the task?"
    app.click("sizeIsRight")
    app.finish_jobs()
    assert not app.shows("assumedSize")
    paste(app, qapp, listing(4))
    assert (title(app), sum(map(len, app.position))) == ("Unfinished", 5)


def test_each_page_of_a_lesson_sets_the_puzzle_for_every_paste(start, qapp, tmp_path):
    (tmp_path / "a.hanoi").write_text("format = 1\n[[pages]]\ndiscs = 4\n[[pages]]\ndiscs = 3\n")
    app = start(str(tmp_path / "a.hanoi"))
    for _ in range(2):
        paste(app, qapp, listing(3))
        assert (title(app), app.position) == ("Unfinished", ((4,), (), (3, 2, 1)))
        assert not app.shows("assumedSize")
    paste(app, qapp, listing(4))
    assert title(app) == "Optimal"
    app.press("PgDown")
    paste(app, qapp, listing(3))
    assert app["verdict"].startswith("Optimal")


@pytest.mark.parametrize(("arguments", "keys"), [("--discs 4", ""), ("", "Ctrl+Up")])
def test_the_puzzle_that_the_user_set_is_the_task(start, qapp, arguments, keys):
    app = start(arguments)
    app.press(keys)
    paste(app, qapp, listing(3))
    assert "it moves a tower of 3, not of 4 discs" in app["verdict"]
    paste(app, qapp, listing(4, names="ACB"))
    assert title(app) == "Wrong goal"


def test_a_reading_that_was_chosen_is_kept_for_texts_that_are_worded_alike(start, qapp):
    app = start()
    paste(app, qapp, listing(3, "{t} gets {s}"))
    assert app.find("error").text() == "It is not clear what the fields of line 1 are (C, A)"
    app.click("reading2")
    app.finish_jobs()
    for text in (listing(4, "{t} gets {s}"), listing(3), listing(3, "{t} gets {s}")):
        assert title(app) == "Optimal"
        paste(app, qapp, text)
    assert (title(app), app.dialog) == ("Optimal", None)


def test_a_failing_list_shows_where_it_left_the_way_and_where_it_broke_a_rule(start, qapp):
    app = start("--discs 3")
    paste(app, qapp, "n?\nA -> C\nA -> B\nC -> A\nB -> C\nC -> A")
    assert "Line 6, move 5: Disc 2 can't go on disc 1" in app["verdict"]
    assert app["departure"].split("\n") == [
        "First off a shortest way: move 3, line 4",
        "Expected: disc 1 from C to B",
        "Printed: disc 1 from C to A",
    ]
    app.click("showDeparture")
    assert app["output"] == "A -> C\nA -> B\nC -> A"


@pytest.mark.parametrize("end", ["\nA -> B", "\nSegmentation fault", None], ids=["illegal", "crashed", "unfinished"])
def test_a_failing_list_earns_no_praise_even_at_the_goal(start, qapp, end):
    app = start("--discs 3")
    paste(app, qapp, listing(3) + end if end else listing(3)[:-7])
    for keys in ("", "Home End"):
        app.press(keys)
        app.wait(2)
        assert not re.search("Perfect|Optimal|Solved|solved!|Excellent|fewest", " ".join(drawn_texts(app.window)))
    assert app.position == oracle.tower("classic", 3, 3, 2)


def test_a_file_from_the_command_line_is_checked_again_whenever_it_changes(start, qtbot, tmp_path):
    path = tmp_path / "output.txt"
    path.write_text(BROKEN)
    app = start(f"{path} --discs 3")
    app.finish_jobs()
    assert title(app) == "Illegal move  ·  output.txt"
    for text, verdict in (("", "Can't be read"), (listing(3), "Optimal"), (listing(2), "Unfinished")):
        path.write_text(text)
        qtbot.waitUntil(lambda verdict=verdict: title(app).startswith(verdict), timeout=30_000)
        assert app.dialog is None


def test_a_file_that_changes_does_not_take_a_board_that_has_moved_on(start, qtbot, tmp_path):
    path = tmp_path / "output.txt"
    path.write_text(listing(3))
    app = start(str(path))
    app.finish_jobs()
    app.press("Ctrl+Up A B")
    path.write_text(DETOUR)
    qtbot.wait(1300)
    assert app.position == ((4, 3, 2), (1,), ())


def test_a_file_with_the_zeros_that_a_c_program_prints_is_read_as_on_the_command_line(start, tmp_path):
    (tmp_path / "output.txt").write_text(listing(3).replace("\n", "\0\n"))
    app = start(str(tmp_path / "output.txt"))
    app.finish_jobs()
    assert title(app).startswith("Optimal")


def test_a_long_check_shows_progress_and_can_be_cancelled(start, tmp_path):
    (tmp_path / "long.txt").write_text("A B\nB C\nC A\n" * 1_000_000)
    app = start()
    app.classroom.checker.check(tmp_path / "long.txt")
    assert app["banner"].startswith("Checking the moves…")
    app.click("cancelJob")
    assert (app.classroom.jobs.running, app.shows("banner"), app.counter) == ([], False, (0, 7))


@pytest.mark.parametrize("size", [(900, 450), (1024, 768), (1280, 720)], ids=str)
@pytest.mark.parametrize("lang", ["en", "zh"])
@pytest.mark.parametrize("text", ["共3层\n1: 甲→丙\n2: 甲→乙\n1: 甲→乙", DETOUR, DETOUR + "A ?"])
def test_the_verdict_is_legible(start, qapp, text, lang, size):
    app = start(f"--lang {lang}", size)
    paste(app, qapp, text)
    assert faults(app.window, lang == "zh") == []


def test_a_refused_text_is_read_like_the_line_that_is_tapped(start):
    app = start()
    ways = ["A C", "A B", "C B", "A C", "B A", "B C", "A C"]
    QGuiApplication.clipboard().setText("".join(f"{way}\nswap {way[::-1]}\n" for way in ways))
    app.press("Ctrl+V")
    box = app.find("outputText")
    box.moveCursor(box.textCursor().MoveOperation.Start)
    app.mouse("click", box.viewport(), (60, box.cursorRect().center().y()))
    assert app.find("tappedLine").text() == "Line 1 is a move"
    app.click("tappedLine")
    assert app.dialog is None and "Optimal" in app["verdict"]
