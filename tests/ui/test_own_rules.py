"""Drawn rules and the other rule sets in the window, and numbers that say what they are."""

import re

import pytest

import oracle
from hanoi.core.teach.panels import PANELS
from legibility import drawn_texts, faults


def toggle(app, arrows):
    for arrow in arrows.split():
        app.click(f"arrow{arrow}")
    app.finish_search()
    if app.shows("revealCount"):
        app.click("revealCount")


def test_tapping_arrows_gives_the_new_minimum_and_a_game_that_saves(start, tmp_path):
    app = start()
    app.choose("rulesButton", "Draw your own rules")
    toggle(app, "AC CA")
    assert (app["arrowRing"], app.find("rulesButton").text()) == ("Fewest moves: 26", "Adjacent pegs, A → C")
    toggle(app, "CA")
    fewest = oracle.distances("AB,BA,BC,CA,CB", oracle.tower("classic", 3, 3, 2))[app.position]
    assert app["arrowRing"] == f"Fewest moves: {fewest}"
    app.press("A C")
    assert app["caption"] == "No arrow goes from A to C"
    app.press("? ? A B Ctrl+S")
    app.pick_files(tmp_path / "mine")
    again = start(f"'{tmp_path / 'mine.hanoi'}'")
    again.press("End")
    assert (again.counter, again.find("arrowAC").isChecked(), again.shows("review")) == ((fewest, fewest), False, True)


def test_no_solution_and_a_dead_end_are_answers(start):
    app = start("--panel arrows")
    toggle(app, "BA CA CB")
    assert (app["arrowRing"], app["stepCounter"]) == ("No solution", "0 of –")
    assert "no solution" in app["captionNote"]
    app.press("Ctrl+Down")
    app.finish_search()
    app.press("A C")
    app.finish_search()
    assert (app["captionNote"].startswith("A dead end"), app.shows("review")) == (True, False)
    app.press("Ctrl+Z A B A C B C")
    assert app["captionNote"] == "Solved in 3 moves"


def test_an_arrow_past_the_search_limit_is_refused_and_stays_on(start):
    app = start("--discs 12 --pegs 4 --panel arrows")
    toggle(app, "AB")
    assert ("at most 10 discs" in app["caption"], app.find("arrowAB").isChecked()) == (True, True)


def test_two_colours_stay_two_towers(start):
    app = start("--discs 2")
    app.choose("rulesButton", "Two colours")
    app.press("Ctrl+Up")
    app.finish_search()
    assert (app["board"], app.counter) == ("A: 3a, 2a, 1a; B: empty; C: 3b, 2b, 1b", (0, 25))


@pytest.mark.parametrize("size", [(900, 450), (1280, 720)], ids=str)
@pytest.mark.parametrize("lang", ["en", "zh"])
@pytest.mark.parametrize(
    "puzzle",
    ["--rules star", "--rules two-colour", "--arrows AB,BC,AC", "--rules cyclic --pegs 4", "--pegs 4 --discs 6"],
)
def test_every_view_is_legible_under_the_rules(start, puzzle, lang, size):
    app = start(f"{puzzle} --lang {lang}", size)
    app.finish_search()
    app.press("A B")
    app.finish_search()
    for panel in PANELS:
        app.board.open_panel(panel)
        app.settle()
        assert (panel, faults(app.window, lang == "zh")) == (panel, [])
        formulas = [
            text for text in drawn_texts(app.window) if "2n − 1" in text and not re.search("classic|经典", text)
        ]
        assert "--pegs 4 --discs" in puzzle or panel == "legend" or formulas == []


def test_class_results_search_for_their_minimums(start, qtbot):
    app = start("--rules star --discs 1 --panel results")
    app.click("revealResults")
    qtbot.waitUntil(lambda: app.find("minimum6").text() != "…", timeout=60_000)
    assert [app.find(f"minimum{n}").text() for n in range(1, 7)] == ["2", "6", "12", "20", "32", "48"]


def test_more_pegs_lead_with_how_the_minimum_arises(start):
    app = start("--discs 4 --pegs 4")
    assert (app["breakdown"], app["formula"]) == ("3 + 3 + 3 = 9", "2⁴ − 1 = 15")
    assert app.find("breakdown").y() < app.find("formula").y()
    app.press("Ctrl+H Ctrl+E")
    assert not app.shows("breakdown")
    assert start("--pegs 5")["multiPeg"] == "5 pegs: 5 moves, proved minimal"


def test_the_parking_curve_and_the_table_of_counts(start):
    app = start("--discs 6 --pegs 4 --panel parking")
    assert app["parkingCurve"] == "Lowest: 17 moves"
    app.click("parkingCurve", app.find("parkingCurve").point(4))
    assert app.counter[1] == 21
    app.click("showCounts")
    seen = [app["countTable"]]
    for _ in range(4):
        app.click("nextCell")
    assert [*seen, app["countTable"]] == ["6 discs, 4 pegs: 2 × 5 + 7 = 17", "4 discs, 4 pegs: 2 × 3 + 3 = 9"]
    assert faults(app.window, chinese=False) == []


def test_the_counter_tells_moves_made_from_moves_to_go_and_the_minimum(start):
    def counter():
        return drawn_texts(app.find("stepCounter"))

    app = start()
    app.press("Right Right")
    assert counter() == ["Moves made", "5 to go", "2  of 7"]
    app.press("Home A B B A End")
    assert (app["stepCounter"], counter()) == ("9 of 9", ["9", "moves made", "0", "to go", "7", "minimum"])
    app.press("Home")
    assert counter() == ["0", "moves made", "7", "to go", "7", "minimum"]


def test_a_tower_on_the_wrong_peg_is_well_built(start):
    app = start("--discs 2")
    app.press("A C A B C B")
    assert app["captionNote"] == "The tower is well built on B, but the goal is C"


def test_a_move_is_wrong_or_doubted_only_when_that_is_known(start):
    app = start("--discs 15 --pegs 4")
    app.press("A B")
    assert (app.counter, app["captionNote"]) == ((1, 129), "")
    app = start("--discs 13 --pegs 4 --step 3")
    app.choose("menuButton", "Board", "Predict the next move")
    app.press("C B")
    assert (app["prediction"], "not scored" in app["captionNote"]) == ("Predicted: 0 of 0 right", True)
