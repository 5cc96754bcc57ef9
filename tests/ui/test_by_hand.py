import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

import oracle


def keys(moves):
    return " ".join(moves.replace(" ", ""))


def test_drag_tap_letters_digits_and_keypad_all_move_discs(start):
    app = start()
    app.drag("A", "C")
    app.tap("AB")
    app.press("C B 1 3")
    for digit in (Qt.Key.Key_2, Qt.Key.Key_1):
        QTest.keyClick(app.window, digit, Qt.KeyboardModifier.KeypadModifier)
    app.settle()
    assert (app["board"], app.counter) == ("A: 1; B: 2; C: 3", (5, 7))


def test_the_twentieth_peg_can_be_reached(start):
    app = start("--discs 30 --pegs 20")
    app.press("A T")
    app.tap("TK")
    assert app.position[10] == (1,)


def test_touching_pauses_and_marks_the_pegs_that_can_take_the_disc(start):
    app = start("--step 1 --play")
    app.tap("A")
    assert not app.board.clock.playing
    assert app.find("board").board_scene.picture.welcoming == (1,)
    assert app["board"] == "A: 3, 2; B: empty; C: 1"


@pytest.mark.parametrize(
    ("options", "moves", "why"),
    [
        ("--step 1", "AC", "Disc 2 can't go on disc 1: it is larger"),
        ("", "B", "Peg B has no disc to move"),
        ("--rules adjacent", "AC", "A and C are not neighbours: go by way of B"),
        ("--rules cyclic", "AC", "One way only: from A a disc can go only to B"),
    ],
)
def test_a_refused_move_says_why_and_counts_nothing(start, options, moves, why):
    app = start(options)
    before = app["board"], app.counter
    app.tap(moves)
    assert app["caption"] == why
    assert (app["board"], app.counter) == before


@pytest.mark.parametrize("back", ["A", "Esc"])
def test_putting_a_disc_back_is_not_a_move(start, back):
    app = start()
    app.press(f"A {back}")
    assert app.counter == (0, 7)
    assert not app.find("undoButton").isEnabled()


def test_stepping_back_looks_but_undo_takes_back(start):
    app = start()
    app.press("A B Left Right")
    assert (app["board"], app.counter) == ("A: 3, 2; B: 1; C: empty", (1, 8))
    app.press("Ctrl+Z")
    assert app.counter == (0, 7)
    app.press("Ctrl+Shift+Z")
    assert app.counter == (1, 8)


@pytest.mark.parametrize("accident", ["Ctrl+R", "Ctrl+Up", "Ctrl+Shift+Up"])
def test_undo_brings_an_attempt_back_after_an_accident(start, accident):
    app = start()
    app.press("A B A C")
    attempt = app["board"], app.counter
    app.press(accident)
    assert app.counter[0] == 0
    app.press("Ctrl+Z")
    assert (app["board"], app.counter) == attempt


def test_one_click_returns_to_the_standard_solution(start):
    app = start("--step 2")
    app.press("C A")
    app.click("standardButton")
    assert (app.position, app.counter) == (oracle.classic_position(3, 2), (2, 7))


def test_a_hint_gives_the_aim_and_then_the_move(start):
    app = start("--discs 4")
    app.press("?")
    assert app["caption"] == "Disc 4 must go to C. Discs 1–3 must first go to B"
    app.press("?")
    assert app["caption"] == "Disc 3 must go to B. Discs 1–2 must first go to C"
    app.press("? ?")
    assert app["caption"] == "Hint: move disc 1 from A to B"


def test_a_hint_ignores_the_recorded_mistake_ahead(start):
    app = start()
    app.press("A B Left ? ? ?")
    assert app["caption"] == "Hint: move disc 1 from A to C"
    app.press("Right")
    assert app.counter == (1, 7)


@pytest.mark.parametrize(("rules", "pegs"), [("classic", 4), ("classic", 5), ("doubled-ordered", 3), ("cyclic", 3)])
def test_play_goes_on_from_the_students_position_by_a_shortest_way(start, rules, pegs):
    app = start(f"--discs 3 --pegs {pegs} --rules {rules}")
    app.press("A B B C A B")
    app.finish_search()
    goal = oracle.tower(rules, 3, pegs, pegs - 1)
    total = 3 + oracle.distances(rules, goal)[app.position]
    app.press("+ + + + + + Space")
    app.wait(15)
    assert (app.counter, app.position) == ((total, total), goal)


def test_end_pressed_during_a_search_is_not_lost(start):
    app = start("--start 10,3/9,2/8,7,1/6,5,4 --goal B")
    assert app.board.model.busy
    app.press("End")
    app.finish_search()
    assert app.position == oracle.tower("classic", 10, 4, 1)


def test_past_the_search_limit_it_says_that_it_may_not_be_shortest(start):
    app = start("--discs 30 --pegs 5 --step 40")
    src, dst = oracle.options("classic", app.position)[-1]
    app.press(f"{src + 1} {dst + 1} ? ?")
    assert "may not be the shortest" in app["captionNote"]
    app.press("End")
    assert app.position == oracle.tower("classic", 30, 5, 4)


def test_any_shortest_solution_is_perfect(start):
    for moves in ("AB AC AD CD BD", "AC AB AD BD CD"):
        app = start("--pegs 4")
        app.press(keys(moves))
        app.finish_search()
        app.click("showReview")
        assert app["review"] == "Perfect! No way is shorter\n5 moves; the minimum is 5\nYour own moves: 5. Hints: 0"


def test_watching_earns_no_praise(start):
    app = start()
    app.press("End")
    assert not app.shows("review")
    app.press("Left A C")
    assert app["review"].startswith("The app made most of these moves")


def test_the_review_marks_wasted_moves_and_shows_a_better_one(start):
    app = start()
    app.press(keys("AB BC AB CB AC BA BC CB BC AC"))
    app.click("showReview")
    assert "10 moves; the minimum is 7" in app["review"]
    assert app["reviewPlot"] == "Wasted moves: 1, 8"
    app.click("reviewPlot", app.find("reviewPlot").mark(app.board.feedback.review.slips[1]))
    assert (app.counter[0], app["caption"]) == (7, "Move 8 wasted 2 moves")
    assert app["captionNote"] == "Played: disc 2 from C to B. Better: disc 1 from A to C"


def test_predicting_waits_judges_and_keeps_the_score(start):
    app = start()
    app.choose("menuButton", "Board", "Predict the next move")
    app.press("Space")
    app.wait(3)
    assert app.counter[0] == 0
    app.tap("AC")
    assert app["captionNote"].startswith("Right!")
    app.tap("CB")
    assert app["captionNote"] == "Not a best move. Better: disc 2 from A to B"
    assert app["prediction"] == "Predicted: 1 of 2 right"


def test_any_start_and_goal_by_typing_and_dragging(start):
    app = start()
    app.choose("rulesButton", "Start and goal…")
    app.type("goalText", "2,1/3/", enter=False)
    app.type("startText", "1,2/3/")
    assert "Disc 2 can't go on disc 1" in app.find("error").text()
    app.type("startText", "/3,2,1/", enter=False)
    app.drag("B", "A", "startBoard")
    assert app.find("startText").text() == "3/2,1/"
    app.click("confirm")
    assert (app["board"], app.counter) == ("A: 3; B: 2, 1; C: empty", (0, 5))


def test_shuffle_gives_a_start_with_its_true_distance(start):
    app = start("--discs 5")
    app.choose("rulesButton", "Shuffle the start")
    assert 0 < app.counter[1] == oracle.distances("classic", oracle.tower("classic", 5, 3, 2))[app.position]


@pytest.mark.parametrize(
    ("title", "formula"),
    [("Adjacent pegs", "3³ − 1 = 26"), ("Doubled discs", "2⁴ − 2 = 14"), ("Doubled, in order", "2⁵ − 5 = 27")],
)
def test_variants_are_chosen_in_the_top_bar_and_bring_their_formula(start, title, formula):
    app = start()
    app.choose("rulesButton", title)
    assert app["formula"] == formula
    app.type("pegs", "7")
    assert "pegs, not 7" in app["caption"]


def test_a_dead_end_is_named_and_not_reviewed_as_solved(start):
    app = start("--arrows AB,BC,AC --discs 2")
    app.finish_search()
    app.tap("AC")
    assert app["captionNote"].startswith("A dead end")
    assert (app["stepCounter"], app.shows("review")) == ("1 of –", False)


def test_a_puzzle_with_no_solution_says_so_and_can_be_played(start):
    app = start("--arrows AB,BC,AC")
    app.finish_search()
    assert (app["formula"], "no solution" in app["captionNote"]) == ("No solution", True)
    app.tap("AB")
    app.click("hintButton")
    assert (app.position, "no solution" in app["caption"]) == (((3, 2), (1,), ()), True)


def test_a_pair_that_arrives_upside_down_is_named(start):
    app = start("--discs 3 --rules doubled --step 14")
    assert app["captionNote"] == "Solved in 14 moves. The tower has arrived with pair 3 upside down"
