import os
from pathlib import Path

import pytest

from legibility import drawn_texts, faults
from students import give_name, solve

THREE_DISCS_THE_LONG_WAY = "AB BC AB CB AC BA BC AC"


def test_every_challenge_is_played_to_three_stars_and_then_they_never_end(start):
    app, lengths = start(), []
    app.click("challengesButton")
    app.finish_jobs()
    assert app["challenges"] == "0 of 42 solved, 0 stars"
    app.click("challenge1")
    assert app["board"] == "A: 1; B: empty; C: empty"
    for number in range(36 + 3):
        if number == 36:
            app.click("backButton")
            app.find("extraChallenge").click()
            app.settle()
        assert faults(app.window, chinese=False) == []
        lengths.append(solve(app))
        assert app["result"] == f"Solved in {lengths[-1]} move{'s' * (lengths[-1] > 1)}: 3 stars"
        assert app.shows("chapterDone") == (number % 6 == 5 and number < 36)
        app.click("nextChallenge")
    app.click("backButton")
    assert app["challenges"] == "36 of 42 solved, 108 stars"
    chapters = [lengths[first : first + 6] for first in range(0, 36, 6)]
    assert all(chapter[-1] >= 3 * chapter[0] and chapter[-1] == max(chapter) for chapter in chapters)


@pytest.mark.parametrize(
    ("moves", "result"),
    [
        ("AC AB CB AC BA BC AC", "Solved in 7 moves: 3 stars"),
        (THREE_DISCS_THE_LONG_WAY, "Solved in 8 moves: 2 stars"),
        ("AB BA AB BC AB CB AC BA BC AC", "Solved in 10 moves: 1 star"),
    ],
)
def test_stars(start, moves, result):
    app = start("--challenges")
    app.click("challenge3")
    app.tap(moves)
    assert app["result"] == result


def test_undo_does_not_win_back_the_star_that_a_hint_cost(start):
    app = start("--challenges")
    app.click("challenge3")
    app.press("A C ? Ctrl+Z")
    solve(app)
    assert app["result"] == "Solved in 7 moves: 2 stars"
    app.click("tryAgain")
    solve(app)
    assert app["result"] == "Solved in 7 moves: 3 stars"


def test_the_screen_has_no_playback_formula_or_minimum(start):
    app = start("--challenges")
    app.click("challenge6")
    app.press("Space Right End Ctrl+E Ctrl+H Ctrl+G Ctrl+Up Ctrl+Shift+S")
    app.wait()
    assert (app["stepCounter"], app.dialog, app.shows("playButton")) == ("0 of ?", None, False)
    assert "31" not in " ".join(drawn_texts(app.window))


def test_the_first_moves_are_shown_for_as_long_as_the_child_follows(start):
    app = start("--challenges")
    app.click("challenge2")
    shown = []
    for move in ("AB", "AC", "BA"):
        shown.append((app.shows("pointer"), app.find("board").board_scene.picture.suggested[1:]))
        app.tap(move)
    assert (shown, app.shows("pointer")) == ([(True, (0, 1)), (True, (0, 2)), (True, (1, 2))], False)


def test_a_win_is_celebrated_once_and_not_with_reduced_motion(start):
    app = start("--challenges")
    app.click("challenge1")
    app.tap("AC")
    assert app.shows("confetti")
    app.choose("nameButton", "Reduce motion")
    app.click("tryAgain")
    app.tap("AC")
    assert (app.shows("confetti"), app.shows("result")) == (False, True)


def test_the_review_begins_at_the_first_lost_move(start):
    app = start("--challenges")
    app.click("challenge3")
    app.tap(THREE_DISCS_THE_LONG_WAY)
    app.click("showReview")
    assert (app["caption"], app["reviewPlot"], app.shows("result")) == ("Move 1 wasted 1 move", "Wasted moves: 1", True)


def test_progress_and_bests_are_kept_for_each_name(start):
    app = start("--challenges --student 小明")
    app.click("challenge3")
    solve(app)
    app.press("Ctrl+Z PgDown B C")
    app.window.close()
    other = start("--challenges --student Ann")
    assert other["challenges"] == "0 of 42 solved, 0 stars"
    other.choose("nameButton", "Change name…")
    other.click("name2")
    other.finish_jobs()
    assert other["challenges"] == "1 of 42 solved, 3 stars"
    other.click("challenge4")
    assert other.counter == (1,)
    other.press("PgUp Ctrl+R")
    other.tap(THREE_DISCS_THE_LONG_WAY)
    assert "Your best is 7 moves.\u2028It can be done in fewer." in drawn_texts(other.window)


def test_work_done_before_giving_a_name_goes_with_the_name(start):
    app = start("--challenges")
    app.click("challenge1")
    app.tap("AC")
    app.choose("nameButton", "Change name…")
    give_name(app, "  Ann  Lee ")
    app.window.close()
    again = start("--challenges")
    assert (again.find("name1").text(), again["challenges"]) == ("Ann Lee", "0 of 42 solved, 0 stars")
    again.type("studentName", "ann lee")
    again.click("catPicture")
    again.finish_jobs()
    assert again["challenges"] == "1 of 42 solved, 3 stars"


def test_the_teachers_board_is_as_it_was_after_the_challenges(start):
    app = start("--discs 5")
    app.press("A B")
    app.click("challengesButton")
    app.finish_jobs()
    app.press("A C")
    app.click("backButton")
    assert (app["board"], app.counter) == ("A: 5, 4, 3, 2; B: 1; C: empty", (1, 32))


def test_damaged_progress_is_kept_and_named(start):
    app = start("--challenges --student Ann")
    app.click("challenge1")
    app.tap("AC")
    app.window.close()
    (path,) = Path(os.environ["HANOI_HOME"]).rglob("*.hanoi")
    path.write_text("format = ")
    again = start("--challenges --student Ann")
    assert "can't be read" in again.find("warning").text()
    assert [each.read_text() for each in path.parent.glob("*.unreadable")] == ["format = "]


def test_where_nothing_can_be_kept_leaving_asks_first(start, tmp_path):
    Path(os.environ["HANOI_HOME"]).write_text("")
    app = start(f"--challenges --student Ann --hand-in '{tmp_path}'")
    app.click("challenge1")
    app.tap("AC")
    assert not app.window.close()
    app.activate_dialog()
    app.click("confirm")
    assert (app.window.isVisible(), len(list(tmp_path.glob("Ann *.hanoi")))) == (False, 1)


@pytest.mark.parametrize("size", [(900, 450), (1024, 768), (1920, 1080)], ids=str)
@pytest.mark.parametrize("lang", ["en", "zh"])
def test_the_screens_are_legible(start, lang, size):
    app = start(f"--lang {lang}", size)
    app.click("challengesButton")
    app.finish_jobs()
    assert faults(app.window, lang == "zh") == []
    app.click("challenge3")
    for act in (
        lambda: app.tap(THREE_DISCS_THE_LONG_WAY),
        lambda: app.click("showReview"),
        lambda: app.press("PgDown " * 12),
    ):
        act()
        assert faults(app.window, lang == "zh") == []


def test_free_play_has_the_same_finish(start):
    app = start("--discs 2")
    app.tap("AB AC BC")
    assert (app["result"], app.shows("confetti"), app.shows("review")) == ("Solved in 3 moves: 3 stars", True, False)
    app.click("oneMoreDisc")
    app.tap(THREE_DISCS_THE_LONG_WAY)
    app.click("tryAgain")
    assert (app.counter, app.shows("result"), app.shows("formula")) == ((0, 7), False, True)
    app.press("A C End")
    assert (app.shows("result"), app.shows("review")) == (False, True)


def test_a_move_that_is_kept_while_its_disc_still_flies_comes_back_landed(start):
    app = start("--challenges --student Ann")
    app.click("challenge3")
    app.press("A C", settle=False)
    assert app.board.clock.flight
    app.autosave()
    app.kill()
    app = start("--challenges --student Ann")
    app.finish_jobs()
    app.click("challenge3")
    assert (app.counter, app.position[2]) == ((1,), (1,))


def test_enter_starts_the_next_challenge_from_the_list_and_from_a_win(start):
    app = start("--challenges")
    app.press("Return A C")
    assert app["result"] == "Solved in 1 move: 3 stars"
    app.press("Return")
    assert (app.shows("result"), sum(map(len, app.position))) == (False, 2)


def test_playing_on_from_the_goal_and_back_ends_with_a_result_and_keeps_the_stars(start):
    app = start("--challenges")
    app.click("challenge1")
    app.tap("AC CB BC")
    assert app["result"] == "Solved in 3 moves: 1 star"
    app.click("backButton")
    assert app["challenges"] == "1 of 42 solved, 3 stars"
