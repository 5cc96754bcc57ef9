import pytest

import oracle


def test_step_zero_shows_the_whole_tower(start):
    app = start("--discs 5")
    assert app["board"] == "A: 5, 4, 3, 2, 1; B: empty; C: empty"
    assert app["stepCounter"] == "0 of 31"
    assert app["caption"] == "Move 5 discs from A to C"
    assert app["formula"] == "2⁵ − 1 = 31"


def test_the_counter_changes_when_the_disc_lands(start):
    app = start("--discs 5 --step 11 --panel moves")
    assert (app["board"], app["caption"]) == ("A: 5, 2, 1; B: 4; C: 3", "Move 11: disc 1 from B to A")
    app.press("Right", settle=False)
    app.wait(0.3)
    assert app["caption"] == app["moves"].splitlines()[0] == "Move 12: disc 3 from C to B"
    assert (app["stepCounter"], app["board"]) == ("11 of 31", "A: 5, 2, 1; B: 4; C: 3")
    app.wait(1)
    assert (app["stepCounter"], app["board"]) == ("12 of 31", "A: 5, 2, 1; B: 4, 3; C: empty")


def test_fast_presses_are_never_lost(start):
    app = start("--discs 6")
    app.press("Right " * 20 + "Left " * 3 + "PgDown PgDown PgUp")
    assert app.counter == (18, 63)
    assert app.position == oracle.classic_position(6, 18)


@pytest.mark.parametrize(
    ("discs", "pegs", "moves"), [(5, 3, 31), (12, 4, 81), (64, 3, 2**64 - 1), (1000, 20, 7201), (1000, 3, 2**1000 - 1)]
)
def test_top_speed_finishes_in_about_ten_seconds(start, discs, pegs, moves):
    app = start(f"--discs {discs} --pegs {pegs}")
    app.press("+ " * 15 + "Space")
    app.wait(12)
    assert app.counter == (moves, moves)
    assert app.position == oracle.tower("classic", discs, pegs, pegs - 1)
    assert app.find("playButton").accessibleName() == "Play"


def test_the_board_jumps_at_most_three_times_a_second(start):
    app = start("--discs 64")
    app.press("+ " * 15 + "Space")
    seen = set()
    for _ in range(300):
        app.board.clock.advance(0.01)
        seen.add(app["board"])
    assert 5 < len(seen) <= 1 + 9


def test_slowest_speed_is_four_seconds_a_move(start):
    app = start()
    app.press("- - - - Space")
    app.wait(8.2)
    assert (app["speed"], app.counter[0]) == ("4 s a move", 2)


@pytest.mark.parametrize(("typed", "step"), [("2^63", 2**63), ("1,234,567", 1234567), ("１２", 12)])
def test_go_to_a_step(start, typed, step):
    app = start("--discs 64")
    app.press("Ctrl+G")
    app.type("step", typed)
    assert app.counter[0] == step
    assert app.position == oracle.classic_position(64, step)


def test_a_step_past_the_end_names_the_range_and_changes_nothing(start):
    app = start("--step 2")
    app.press("Ctrl+G")
    app.type("step", "8")
    assert "from 0 to 7" in app.find("error").text()
    app.press("Esc")
    assert app.counter == (2, 7)


def test_dragging_the_timeline_reaches_both_ends_of_64_discs(start):
    app = start("--discs 64")
    timeline = app.find("timeline")
    app.mouse("press", timeline)
    assert 0.49 < app.counter[0] / 2**64 < 0.51
    app.mouse("move", timeline, (timeline.width() + 30, 5))
    assert app.counter[0] == 2**64 - 1
    app.mouse("move", timeline, (-30, 5))
    app.mouse("release", timeline, (-30, 5))
    assert app.counter[0] == 0


def test_a_click_on_a_listed_move_goes_there(start):
    app = start("--discs 4")
    app.click("movesTab")
    app.click("moves", app.find("moves").row_box(4).center().toTuple())
    assert (app.counter[0], app["caption"]) == (4, "Move 4: disc 3 from A to B")


def test_the_puzzle_can_be_changed_in_mid_flight(start):
    app = start("--discs 5 --play")
    app.wait(1.5)
    app.type("discs", "12")
    app.click("morePegsButton")
    assert app.counter == (0, 81)
    assert app["multiPeg"] == "4 pegs: 81 moves, proved minimal"
    app.press("Ctrl+Shift+Up")
    assert app["multiPeg"] == "5 pegs: 47 moves, best known"
    app.choose("rulesButton", "Goal peg", "B")
    assert app.find("rulesButton").text() == "Classic, A → B"
    app.press("End")
    assert app.position == oracle.tower("classic", 12, 5, 1)


@pytest.mark.parametrize(
    ("field", "typed", "cause"),
    [("discs", "1001", "0 to 1,000"), ("pegs", "2", "3 to 20")],
)
def test_a_bad_setting_is_explained_and_loses_nothing(start, field, typed, cause):
    app = start("--step 3")
    before = app.find(field).text()
    app.type(field, typed)
    assert cause in app["caption"]
    assert (app.find(field).text(), app.counter) == (before, (3, 7))


def test_no_discs(start):
    app = start("--discs 1")
    app.press("Ctrl+Down Ctrl+Down Space Right End")
    assert (app.counter, app["formula"]) == ((0, 0), "2⁰ − 1 = 0")


def test_switching_language_keeps_the_position(start):
    app = start("--discs 5 --step 11")
    app.choose("menuButton", "中文")
    assert (app["caption"], app["stepCounter"]) == ("第 11 步：1 号盘从 B 移到 A", "11 / 31")
    app.press("Right")
    app.choose("menuButton", "English")
    assert app["stepCounter"] == "12 of 31"


def test_a_click_leaves_space_to_playback_but_tab_keeps_it(start):
    app = start()
    app.click("forwardButton")
    app.press("Space")
    assert app.board.clock.playing
    app.press("Space Home")
    while not app.find("forwardButton").hasFocus():
        app.press("Tab")
    app.press("Space")
    assert (app.board.clock.playing, app.counter[0]) == (False, 1)


def test_long_numbers_are_one_click_from_their_digits(start, qapp):
    app = start("--discs 1000")
    app.click("formula")
    app.click("copy")
    assert qapp.clipboard().text() == str(2**1000 - 1)


def test_f1_gives_the_rules_in_force_and_the_keys(start):
    app = start("--rules cyclic")
    app.press("F1")
    text = app.find("helpText").toPlainText()
    assert "A → B → C → A" in text
    assert "Ctrl+G" in text
