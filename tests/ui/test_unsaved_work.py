"""Each way in which work could be lost without a word."""

import errno
import os
import tomllib
from pathlib import Path

import pytest

from hanoi.state import open_lesson
from hanoi.state.storage.recovery import MOST_PLAY_COPIES
from legibility import faults


@pytest.fixture
def copies():
    return Path(os.environ["HANOI_HOME"]) / "unsaved"


@pytest.fixture(params=["no folder", "full disk"])
def no_copies(request, copies, monkeypatch):
    def fsync(descriptor, real=os.fsync):
        if any(copies.glob(".hanoi-*")):
            raise OSError(errno.ENOSPC, "full")
        real(descriptor)

    if request.param == "full disk":
        monkeypatch.setattr(os, "fsync", fsync)
    else:
        copies.parent.write_text("")


def write_lesson(app, title="Mine"):
    app.choose("menuButton", "Teaching", "Add this board as a page…")
    app.type("pageTitle", title, enter=False)
    app.click("cancel")


def open_lesson_2(app):
    app.press("Ctrl+L")
    app.click("lesson2")
    app.finish_jobs()


def listed(app):
    app.choose("menuButton", "File", "Restore unsaved work…")
    return [(title, content) for title, _, content in app.rows("copies")]


def test_moves_before_a_change_of_puzzle_come_back_as_an_earlier_attempt(start):
    app = start("--discs 2")
    app.press("A B A C B C Ctrl+Up")
    app.window.close()
    again = start()
    assert (again.shows("banner"), [title for title, _ in listed(again)]) == (False, ["A game"])
    again.click("confirm")
    again.finish_jobs()
    again.choose("menuButton", "Board", "Earlier attempts", "2 discs, 3 pegs: solved in 3 moves")
    assert (again["board"], again.menu_items("Board", "Earlier attempts")) == ("A: empty; B: empty; C: 2, 1", [])


def test_only_moves_that_are_dropped_make_an_earlier_attempt(start):
    app = start()
    app.press("A C A B Left A B Ctrl+Z Ctrl+Z Right Ctrl+Shift+Z")
    assert app.menu_items("Board", "Earlier attempts") == []
    app.press("Home A B")
    assert app.menu_items("Board", "Earlier attempts") == ["3 discs, 3 pegs: left after 2 moves"]


def test_work_is_copied_during_playback(start):
    app = start("--discs 9")
    app.press("A B Space")
    app.wait(2)
    assert app.board.clock.playing
    app.autosave()
    app.kill()
    assert listed(start()) == [("A game", "1 move")]


def test_opening_a_lesson_leaves_the_copy_of_the_game_under_it(start):
    app = start()
    app.press("A B A C")
    app.autosave()
    open_lesson_2(app)
    assert not app.shows("banner")
    app.press("A C")
    app.window.close()
    assert [content.split(", ")[-1] for _, content in listed(start())] == ["1 move", "2 moves"]


def test_having_only_watched_leaves_no_copy(start):
    app = start()
    open_lesson_2(app)
    app.press("PgDown " * 12 + "A C Ctrl+Z")
    app.window.close()
    assert not start().shows("banner")


def test_the_teachers_moves_on_a_page_are_not_the_classs_attempt(start, tmp_path):
    (path := tmp_path / "a.hanoi").write_text('format = 1\n[[pages]]\n[[pages]]\nmoves = "AB"\nstep = 1')
    for keys in ("PgDown Ctrl+S", "Ctrl+S", "Ctrl+R PgUp Ctrl+S"):
        start(f"'{path}'").press(keys)
    assert "attempts" not in path.read_text()


def test_time_is_kept_by_page_and_a_long_pause_counts_as_two_minutes(start, tmp_path, monkeypatch):
    now = [0]
    monkeypatch.setattr(open_lesson, "monotonic", lambda: now[0])
    (path := tmp_path / "a.hanoi").write_text("format = 1\n[[pages]]\n[[pages]]")
    app = start(f"'{path}'")
    for seconds, keys in ((5, "A B"), (3600, "PgDown"), (7, "Ctrl+S")):
        now[0] += seconds
        app.press(keys)
    app = start(f"'{path}'")
    now[0] += 2
    app.press("Ctrl+S")
    assert [page["seconds"] for page in tomllib.loads(path.read_text())["progress"]] == [125, 9]


def test_an_answer_is_still_there_after_reopening(start, tmp_path):
    page = '[[pages]]\nquestion = "?"\nanswer = 3\n'
    (path := tmp_path / "a.hanoi").write_text("format = 1\n" + page * 2)
    app = start(f"'{path}'")
    app.type("answer", "3")
    app.press("PgDown")
    app.type("answer", "four")
    app.press("Ctrl+S")
    again = start(f"'{path}'")
    assert (again["lesson"].split("\n")[-1], again.find("answer").text()) == ("Not yet. Try again", "four")
    again.press("PgUp")
    assert again["lesson"].endswith("Right: 3")


@pytest.mark.parametrize("leave", [open_lesson_2, lambda app: app.click("closeLessonButton")], ids=["open", "close"])
def test_with_no_safe_copy_leaving_a_lesson_asks_first(start, no_copies, tmp_path, leave):
    write_lesson(app := start())
    app.autosave()
    assert "No spare copy" in app["banner"]
    leave(app)
    assert faults(app.dialog, chinese=False) == []
    app.click("cancel")
    assert app["lesson"] == "1 / 1\nMine"
    leave(app)
    app.click("confirm")
    app.pick_files(tmp_path / "kept.hanoi")
    assert "Mine" in (tmp_path / "kept.hanoi").read_text()
    assert not app.shows("lesson") or "Mine" not in app["lesson"]


@pytest.mark.parametrize(("answer", "closes"), [("cancel", False), ("otherwise", True)])
def test_with_no_safe_copy_closing_asks_first(start, no_copies, answer, closes):
    app = start()
    app.press("A B")
    assert not app.window.close()
    app.activate_dialog()
    app.click(answer)
    assert app.window.isVisible() != closes


def test_a_cancelled_or_failed_save_leaves_the_window_open(start, no_copies, tmp_path):
    write_lesson(app := start())
    app.window.close()
    app.activate_dialog()
    app.click("confirm")
    app.dialog.reject()
    assert app.window.isVisible()
    app.window.document.save_as(tmp_path / "gone" / "a.hanoi", app.window.close)
    assert (app.window.isVisible(), app.shows("message")) == (True, True)


def test_a_copy_can_be_restored_from_a_full_disk_and_is_not_deleted(start, copies, monkeypatch):
    def full(_descriptor):
        raise OSError(errno.ENOSPC, "full")

    write_lesson(app := start())
    app.window.close()
    monkeypatch.setattr(os, "fsync", full)
    again = start()
    again.click("restore")
    assert (again["lesson"], len(list(copies.glob("*.hanoi")))) == ("1 / 1\nMine", 1)


def test_games_never_push_out_a_written_lesson_or_class_results(start):
    write_lesson(app := start())
    app.window.close()
    app = start("--panel results")
    app.type("best3", "9")
    app.window.close()
    app = start()
    for _ in range(MOST_PLAY_COPIES + 3):
        app.press("A B")
        app.window.document.open_shipped("6-other-rules.hanoi")
        app.finish_jobs()
    rows = listed(app)
    assert (len(rows), rows[-2:]) == (MOST_PLAY_COPIES + 2, [("A game", "class results"), ("Mine", "1 page")])


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_copies_are_discarded_one_at_a_time(start, lang):
    for title in ("甲", "<b>乙", "丙"):
        write_lesson(app := start(), title)
        app.window.close()
    app = start(f"--lang {lang}")
    assert not app.shows("discard")
    app.click("restore")
    assert faults(app.dialog, lang == "zh") == []
    app.click("discardCopy")
    app.click("discardCopy")
    assert [row[0] for row in app.rows("copies")] == ["<b>乙", "甲"]
    app.click_row("copies", 1)
    app.click("confirm")
    assert app["lesson"] == "1 / 1\n甲"


def test_a_copy_locked_by_a_crash_on_another_pc_is_offered(start, copies):
    copies.mkdir(parents=True)
    (copies / "1.hanoi").write_text('format = 1\n[[pages]]\nmoves = "AB"\nstep = 1')
    (copies / "1.lock").write_text(f"{os.getpid()}\npython\nROOM-12\nanother-machine\nanother-boot\n")
    app = start()
    app.click("restore")
    assert app["board"] == "A: 3, 2; B: 1; C: empty"


@pytest.mark.parametrize("text", ["format = ", 'format = 1\n[[pages]]\nmoves = "BA"'])
def test_a_copy_that_cannot_be_read_is_kept_but_offered_only_once(start, copies, text, monkeypatch):
    # Restore is pressed before the banner has read the copy.
    monkeypatch.setattr("hanoi.ui.features.teach.banner._AFTER_FIRST_PAINT_MS", 600_000)
    copies.mkdir(parents=True)
    (copies / "1.hanoi").write_text(text)
    app = start()
    app.click("restore")
    assert "unreadable" in app.find("message").toPlainText()
    assert (start().shows("banner"), (copies / "unreadable/1.hanoi").read_text()) == (False, text)


def test_the_offer_names_its_copy_or_says_that_it_is_damaged(start, copies, qtbot):
    write_lesson(app := start())
    app.window.close()
    app = start()
    qtbot.waitUntil(lambda: "\nMine · 1 page · " in app["banner"])
    next(copies.glob("*.hanoi")).write_text("[[")
    app = start()
    qtbot.waitUntil(lambda: "can't be read" in app["banner"])


def test_a_file_that_another_window_saved_is_not_overwritten_unasked(start, tmp_path):
    (path := tmp_path / "a.hanoi").write_text("format = 1\n[[pages]]")
    one, other = start(f"'{path}'"), start(f"'{path}'")
    other.press("A B Ctrl+S Ctrl+S")
    assert other.dialog is None
    one.activate()
    one.press("A C Ctrl+S Return")
    one.pick_files(one.dialog.selectedFiles()[0])
    assert ['"AB"' in path.read_text(), '"AC"' in (tmp_path / "a (2).hanoi").read_text()] == [True, True]
    path.write_text(path.read_text() + "# changed")
    other.activate()
    other.press("Ctrl+S")
    other.click("otherwise")
    assert "changed" not in path.read_text()


@pytest.mark.parametrize(("encoding", "warns"), [("cp1252", True), ("utf-8", False), ("utf-16", False)])
def test_a_guessed_encoding_is_named(start, tmp_path, encoding, warns):
    (path := tmp_path / "a.hanoi").write_text('format = 1\n[[pages]]\ntitle = "teacher’s"', encoding)
    from_the_command_line, dropped = start(f"'{path}'"), start()
    dropped.drop(path)
    for app in (from_the_command_line, dropped):
        assert (app.shows("banner") and "read as CP1252" in app["banner"] and "UTF-8" in app["banner"]) == warns
