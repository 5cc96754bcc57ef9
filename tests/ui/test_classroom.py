import os
import re
import sys
from collections import deque
from pathlib import Path

import miniaudio
import pytest
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QWidget

import oracle
from hanoi.core.teach.panels import PANELS
from hanoi.ui.widgets.speaker import mixer
from legibility import drawn_texts, faults

SOLVE_TWO = "A B A C B C"


def everything_said(app):
    widgets = [widget for widget in app.window.findChildren(QWidget) if widget.isVisible()]
    texts = [text for w in widgets for text in (w.accessibleDescription(), w.accessibleName(), w.toolTip())]
    texts += [w.text() for w in widgets if isinstance(w, QLabel | QAbstractButton)]
    return " ".join([*texts, *drawn_texts(app.window)])


def test_with_answers_hidden_no_view_gives_the_minimum_or_its_half(start):
    app = start("--discs 9 --hide-answers")
    app.press("Right + + + + + + + + End Ctrl+G")
    assert (app["stepCounter"], app["speed"], app.dialog) == ("1 of ?", "8 moves/s", None)
    for panel in PANELS:
        app.board.open_panel(panel)
        app.wait(0)
        if app.shows("blockStride"):
            app.click("blockStride")
        assert not re.search("511|255|2[n9ⁿ⁹] − 1", everything_said(app)), panel


def test_answers_are_revealed_piece_by_piece(start):
    app, seen = start("--discs 5 --hide-answers"), []
    for _ in range(3):
        app.click("revealButton")
        seen.append((app["stepCounter"], app["formula"], "13" in drawn_texts(app.window)))
    assert seen == [("0 of 31", "31", False), ("0 of 31", "2⁵ − 1 = 31", False), ("0 of 31", "2⁵ − 1 = 31", True)]


def test_the_finishing_message_keeps_the_secret_and_fills_the_class_results(start):
    app = start("--discs 2 --hide-answers")
    app.press("A C C B A C B C")
    assert app["review"] == "The puzzle is solved!\n4 moves\nYour own moves: 4. Hints: 0"
    app.click("recordResult")
    app.type("best1", "1")
    app.type("predicted3", "7")
    app.type("best4", "15")
    app.type("predicted4", "14")
    assert [app.find(name).text() for name in ("best2", "minimum2")] == ["4", "?"]
    app.click("revealResults")
    assert [app.find(f"minimum{n}").text() for n in (1, 2, 3, 4)] == ["1", "3", "7", "15"]
    marks = [app.find(name).text() for name in ("bestMark2", "predictedMark3", "bestMark4", "predictedMark4")]
    assert marks == ["", "✓", "✓", "✗"]
    app.type("best3", "6")
    assert (app["caption"], app.find("best3").text()) == ("No game is as short as 6. Count the moves again", "")
    app.type("best1", "one")
    assert ("whole number" in app["caption"], app.find("best1").text()) == (True, "1")


def test_presenting_blanking_and_the_ways_out(start):
    app = start()
    app.press("F5 F5 A")
    assert app.window.isFullScreen()
    app.press("Esc")
    assert (app.window.isFullScreen(), app.board.hand.peg) == (True, None)
    app.press(".")
    assert app.window.grab().toImage().pixelColor(300, 300).name() == "#000000"
    app.press("PgDown")
    assert (app.shows("blank"), app.counter[0]) == (False, 0)
    app.click("presentButton")
    assert not app.window.isFullScreen()
    app.press("F11 Esc Esc")
    assert (app.window.isFullScreen(), app.window.isVisible()) == (False, True)


def test_b_blanks_only_by_preference_and_preferences_are_remembered(start):
    app = start()
    app.press("B")
    assert not app.shows("blank")
    app.choose("menuButton", "Preferences", "The B key blanks the screen")
    app.choose("menuButton", "Preferences", "Dark")
    again = start()
    again.press("B")
    assert (again.shows("blank"), again.window.look.theme.ground) == (True, "#161b24")


@pytest.mark.parametrize("damage", ["a file in its place", "garbage"])
def test_a_damaged_settings_folder_stops_nothing(start, damage):
    home = Path(os.environ["HANOI_HOME"])
    if damage == "garbage":
        (home / "unsaved").mkdir(parents=True)
        (home / "preferences.ini").write_bytes(b"[General]\ntheme=a,b\nlanguage=\xff\n\0[[")
        (home / "unsaved" / "1.hanoi").write_text("format = ")
    else:
        home.write_text("")
    app = start()
    app.choose("menuButton", "Preferences", "High contrast")
    app.press("A B")
    app.window.document.keep_unsaved()
    assert (app.counter, app.window.look.theme.ground) == ((1, 8), "#000000")


def test_a_saved_game_reopens_to_the_same_board(start, tmp_path):
    app = start("--discs 64 --step 2^63")
    app.press("B A Ctrl+S")
    app.pick_files(tmp_path / "我的")
    assert (tmp_path / "我的.hanoi").stat().st_size < 300
    again = start(str(tmp_path / "我的.hanoi"))
    assert (again["board"], again.counter) == (app["board"], app.counter)
    assert not again.shows("banner")


def test_a_broken_file_leaves_the_open_work_untouched(start, tmp_path):
    (tmp_path / "a.hanoi").write_text("format = 1\n[[pages]]\npegs = 2")
    app = start()
    app.press("A B")
    app.drop(tmp_path / "a.hanoi")
    assert "Page 1: The number of pegs" in app.find("message").toPlainText()
    assert app.counter == (1, 8)


def test_unsaved_work_is_offered_back_after_a_close_but_not_from_an_open_window(start):
    app = start("--discs 4 --panel results")
    app.press("A C")
    app.type("best2", "5")
    app.window.document.keep_unsaved()
    assert not start().shows("banner")
    app.window.close()
    again = start()
    again.click("restore")
    assert (again["board"], again.counter, again.find("best2").text()) == ("A: 4, 3, 2; B: empty; C: 1", (1, 16), "5")


def test_a_teacher_makes_reorders_and_saves_a_lesson(start, tmp_path):
    app = start("--discs 2")
    for title in ("<b>a & b</b>", "doomed", "=last"):
        app.choose("menuButton", "Teaching", "Add this board as a page…")
        app.type("pageTitle", title, enter=False)
        app.click("cancel")
        app.press("Ctrl+Up")
    app.choose("menuButton", "Teaching", "Edit the lesson…")
    app.click("taskFormTab")
    app.type("pageAnswer", "15", enter=False)
    app.click("pageUp")
    assert "needs a question" in app.find("error").text()
    app.type("pageQuestion", "How many?", enter=False)
    app.click("pageUp")
    app.find("pages").setCurrentRow(2)
    app.click("deletePage")
    assert faults(app.dialog, chinese=False) == []
    app.click("saveLesson")
    app.pick_files(tmp_path / "mine.hanoi")
    student = start(str(tmp_path / "mine.hanoi"))
    assert (student["lesson"], student.position) == ("1 / 2\n<b>a & b</b>", oracle.tower("classic", 2, 3, 0))
    assert "<b>a & b</b>" in drawn_texts(student.window)
    student.press("PgDown")
    student.type("answer", "14")
    assert student["lesson"].endswith("Not yet. Try again")
    student.type("answer", " １５")
    assert student["lesson"] == "2 / 2\n=last\nHow many?\nRight: 15"


def test_opening_another_lesson_sets_an_unsaved_one_aside(start):
    app = start()
    app.choose("menuButton", "Teaching", "Add this board as a page…")
    app.type("pageTitle", "Mine", enter=False)
    app.click("cancel")
    app.press("Ctrl+L")
    app.click("lesson2")
    app.click("restore")
    assert app["lesson"] == "1 / 1\nMine"


def test_reduced_motion_shows_an_arrow_in_place_of_the_flight(start):
    app = start()
    app.choose("menuButton", "Preferences", "Reduce motion")
    app.press("Right", settle=False)
    app.wait(0.2)
    picture = app.find("board").board_scene.picture
    assert (picture.airborne, picture.suggested[1:]) == (None, (0, 2))


def test_moves_and_refusals_are_announced(start, monkeypatch):
    app, heard = start(), []
    monkeypatch.setattr(QAccessible, "updateAccessibility", lambda event: heard.append(event.message()))
    app.press("Right A C A B C C")
    holding = "Disc 2 from A to…"
    refusal = "Disc 2 can't go on disc 1: it is larger"
    assert heard[:5] == ["Move 1: disc 1 from A to C", holding, refusal, holding, "Move 2: disc 2 from A to B"]
    assert heard[5:] == ["Disc 1 from C to…", "Put back"]


def test_sound_is_off_by_default_and_then_plays_a_note_a_refusal_and_a_finish(start, monkeypatch):
    app, played = start("--discs 2"), []
    monkeypatch.setattr(app.window.sound, "play", played.append)
    app.press("Right Left")
    assert played == []
    app.window.preferences.toggle("sound")
    app.press("A B A B A C B C")
    assert played == [(19,), (-7, -8), (16,), (12, 16, 19, 24)]


def test_without_an_audio_device_the_sound_is_switched_off_and_the_game_goes_on(start, monkeypatch):
    def no_device(**_):
        raise miniaudio.MiniaudioError("failed to init device")

    monkeypatch.setattr(miniaudio, "PlaybackDevice", no_device)
    app = start("--discs 2")
    app.window.preferences.toggle("sound")
    app.press("A B")
    app.qtbot.waitUntil(lambda: not app.window.preferences.is_on("sound"))
    assert (app["caption"], app.counter) == ("There is no audio device, so the sound is switched off", (1, 3))


def test_sounds_that_overlap_are_added_up_and_never_wrap_round():
    waiting = deque([[30000, 2, 3]])
    next(source := mixer(waiting))
    waiting.append([30000, 10])
    assert [list(source.send(2)) for _ in range(3)] == [[32767, 12], [3], []]


def test_tab_reaches_every_button_in_sight(start):
    app, reached = start("--discs 4 --panel recursion --step 3"), set()
    for _ in range(45):
        app.press("Tab")
        reached.add(app.window.focusWidget())
    assert {b for b in app.window.findChildren(QAbstractButton) if b.isVisible() and b.isEnabled()} <= reached


@pytest.mark.qt_no_exception_capture
def test_an_unexpected_error_is_told_once_and_logged_and_the_work_is_kept(start, monkeypatch):
    app, home = start(), Path(os.environ["HANOI_HOME"])
    app.press("A B")
    monkeypatch.setattr(sys, "excepthook", app.window.crash_handler.handle)
    monkeypatch.setattr(app.board.feedback, "ask_hint", lambda: 1 / 0)
    app.press("?")
    assert app.find("message").toPlainText().startswith("Something unexpected went wrong")
    app.press("Esc ? Right")
    assert (app.dialog, app.counter) == (None, (2, 8))
    assert (home / "errors.log").read_text().count("ZeroDivisionError") == 1
    assert 'moves = "AB"' in next(home.glob("unsaved/*.hanoi")).read_text()


def test_the_clicker_keeps_a_half_typed_result_and_hands_the_keys_back(start):
    app = start("--panel results")
    app.click("best3")
    app.press("9 PgDown")
    assert (app.find("best3").text(), list(app.classroom.results.counts.values())) == ("9", [9])
    app.press("Space")
    assert app.board.clock.playing


def test_with_answers_hidden_export_offers_nothing_that_gives_them_away(start):
    app = start("--discs 9 --hide-answers")
    app.press("Ctrl+Shift+S")
    app.click("exportKind")
    menu = QApplication.activePopupWidget()
    assert [action.text() for action in menu.actions()] == [
        "Picture (PNG)",
        "Vector picture (SVG)",
        "Record sheet (PDF)",
    ]
    menu.close()
