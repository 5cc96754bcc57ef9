import pytest

import oracle
from legibility import drawn_texts, faults

BROKEN = (
    "How many? 3\nMove disk 1 from A to C\nMove disk 2 from A to B\nMove disk 3 from A to C\nMove disk 1 from C to B\n"
)
DETOUR = "A B\nB C\nA B\nC B\nA C\nB A\nB C\nA C\n"


def paste(app, qapp, text):
    qapp.clipboard().setText(text)
    app.press("Ctrl+V")
    app.finish_jobs()


def test_the_board_stops_at_the_bad_move_and_can_go_on_from_there(start, qapp):
    app = start("--discs 9")
    paste(app, qapp, BROKEN)
    assert (app["board"], app["caption"]) == ("A: 3; B: 2; C: 1", "Disc 3 can't go on disc 1: it is larger")
    assert app["lines"] == "4: Move disk 3 from A to C"
    assert app.find("board").board_scene.picture.carried == (3,)
    assert "discs: 3 (assumed)" in app["verdict"]
    app.press("Left")
    assert app["lines"] == "2: Move disk 1 from A to C"
    app.press("End")
    assert (app.position, app.counter) == (oracle.tower("classic", 3, 3, 2), (7, 7))
    app.press("Ctrl+Z")
    assert app.counter == (0, 511)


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
    assert app["verdict"].startswith("Optimal")
    app.click("correct")
    app.type("checkDiscs", "3")
    app.finish_jobs()
    assert app["verdict"].startswith("Unfinished")


def test_an_unreadable_text_comes_back_with_the_reason_and_the_board_is_untouched(start, qapp):
    app = start("--step 2")
    paste(app, qapp, DETOUR.replace("A C\nB A", "A ?\nB A"))
    assert app.find("error").text() == "Line 5 looks like a damaged move: “A ?”"
    assert (app.find("output").toPlainText().count("\n"), app.counter) == (8, (2, 7))


def test_a_class_is_checked_at_once_and_its_names_stay_text(start, qapp, tmp_path):
    files = {"=1+1": DETOUR.encode(), "b.txt": b"\0\1", "&李.txt": BROKEN.encode("utf-16")}
    for name, data in files.items():
        (tmp_path / name).write_bytes(data)
    app = start()
    app.drop(*(tmp_path / name for name in files))
    app.click("copyTable")
    table = [line.split("\t")[:5] for line in qapp.clipboard().text().splitlines()[1:]]
    assert table == [
        ["'=1+1", "Solved", "8", "7", ""],
        ["b.txt", "Can't be read", "", "", ""],
        ["&李.txt", "Illegal move", "4", "7", "4"],
    ]
    assert '@">=1+1<' in qapp.clipboard().mimeData().html()
    view = app.find("classTable")
    app.mouse("click", view.viewport(), view.visualItemRect(view.topLevelItem(2)).center().toTuple())
    app.finish_jobs()
    assert "Illegal move  ·  &李.txt" in drawn_texts(app.window)


def test_a_long_check_shows_progress_and_can_be_cancelled(start, tmp_path):
    (tmp_path / "long.txt").write_text("A B\nB C\nC A\n" * 1_000_000)
    app = start()
    app.classroom.checker.check_files([tmp_path / "long.txt"])
    assert app["banner"].startswith("Checking the moves…")
    app.click("cancelJob")
    assert (app.classroom.jobs.running, app.shows("banner"), app.counter) == ([], False, (0, 7))


@pytest.mark.parametrize("size", [(1024, 768), (1280, 720)], ids=str)
@pytest.mark.parametrize("lang", ["en", "zh"])
@pytest.mark.parametrize("text", ["共3层\n1: 甲→丙\n2: 甲→乙\n1: 甲→乙", DETOUR])
def test_the_verdict_is_legible(start, qapp, text, lang, size):
    app = start(f"--lang {lang}", size)
    paste(app, qapp, text)
    assert faults(app.window, lang == "zh") == []
