"""A race by touch, by keys and against the app, and two puzzles side by side."""

import random
import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

import oracle
from hanoi.cli.main import main
from hanoi.ui.features.race import race as race_module
from legibility import drawn_texts, faults

BOARDS = "board", "board2"
LEFT_SOLVES, RIGHT_SOLVES = "1 2 1 3 2 3", "8 9 8 0 9 0"


class Racing:
    """Holds both boards' time and the race's own."""

    def __init__(self, app, now):
        self.app, self.now, self.race = app, now, app.race
        for board in self.race.boards:
            board.clock._timer.blockSignals(True)

    def wait(self, seconds):
        began = self.now[0]
        for frame in range(1, round(seconds * 16) + 1):
            self.now[0] = began + frame / 16
            if self.race._ticks.isActive():
                self.race._ticks.timeout.emit()
            for board in self.race.boards:
                board.clock.advance(1 / 16)
        self.app.settle()

    def position(self, side):
        return tuple(tuple(map(int, re.findall(r"\d+", peg))) for peg in self.app[BOARDS[side]].split(";"))

    def finger(self, action, side, peg):
        return action, side, self.app.find(BOARDS[side]), self.app.peg("ABCD"[peg], BOARDS[side])


@pytest.fixture
def racing(start, monkeypatch):
    now = [0.0]
    monkeypatch.setattr(race_module, "monotonic", lambda: now[0])

    def opened(arguments="--discs 2", size=(1280, 720)):
        app = start(f"--race {arguments}", size)
        return app, Racing(app, now)

    return opened


@pytest.mark.parametrize("seed", range(3))
def test_two_hands_tap_and_drag_at_once_in_any_order(racing, seed):
    (app, race), chance = racing("--discs 5 --pegs 4"), random.Random(seed)
    positions, counts, down = [oracle.tower("classic", 5, 4, 0)] * 2, [0, 0], {}

    def gesture(side):
        src, dst = chance.choice([(s, d) for s in range(4) for d in range(4) if s != d and positions[side][s]])
        if oracle.legal("classic", positions[side], src, dst):
            positions[side], counts[side] = oracle.after(positions[side], src, dst), counts[side] + 1
            if chance.random() < 0.5:
                return [("press", src), ("release", src), ("press", dst), ("release", dst)]
        return [("press", src), ("move", dst), ("release", dst)]

    for _ in range(12):
        left = [gesture(0), gesture(1)]
        while any(left):
            waiting = [side for side in (0, 1) if left[side]]
            acting = chance.sample(waiting, chance.randint(1, len(waiting)))
            changes = [race.finger("stationary", side, peg) for side, peg in down.items() if side not in acting]
            for side in acting:
                action, down[side] = left[side].pop(0)
                changes.append(race.finger(action, side, down[side]))
                if action == "release":
                    del down[side]
            app.touch(*changes)
        race.wait(0.5)
        assert [race.position(0), race.position(1)] == positions
    assert [int(app[name].split()[0]) for name in ("stepCounter", "stepCounter2")] == counts


def test_a_disc_dropped_on_the_other_board_goes_back_and_a_win_does_not_disturb_a_drag(racing):
    app, race = racing("--discs 1")
    app.touch(race.finger("press", 0, 0))
    for action in ("move", "release"):
        app.touch((action, 0, app.find("board2"), app.peg("C", "board2")))
    race.wait(1)
    assert [race.position(0), race.position(1)] == [((1,), (), ())] * 2
    app.touch(race.finger("press", 0, 0), race.finger("press", 1, 0))
    app.touch(race.finger("move", 0, 2), race.finger("move", 1, 2))
    app.touch(race.finger("stationary", 0, 2), race.finger("release", 1, 2))
    race.wait(0.5)
    app.touch(race.finger("release", 0, 2))
    assert app["result"] == "Right wins!\nLeft side: 1 move in 1.5 s\nRight side: 1 move in 1.0 s"


def test_one_keyboard_a_countdown_a_result_and_a_rematch(racing):
    app, race = racing()
    app.press("Space 1 3")
    assert (app["result"], app["caption"], app.counter[0]) == ("Get ready: 3", "Wait for the start", 0)
    race.wait(3)
    app.press("1 8 2 0 Space Ctrl+Up 0 9 1 8")
    race.wait(4.5)
    app.press("3 2 0 3")
    assert app["result"] == "Left wins!\nLeft side: 3 moves in 4.5 s\nRight side: still going"
    race.wait(60)
    app.press("9 0 3 1")
    race.wait(1)
    assert app["result"].endswith("Right side: 4 moves in 1:04.5") and race.position(0) == ((), (), (2, 1))
    assert (app["caption"], app["caption2"]) == ("Finished! Press Rematch to race again", "Solved in 4 moves")
    app.click("startRace")
    race.wait(5)
    assert race.position(0) == race.position(1) == ((2, 1), (), ())
    app.press(RIGHT_SOLVES)
    assert "Wins 1 : 1" in drawn_texts(app.window) and "3 moves in 2.0 s" in app["result"]


def test_equal_times_are_a_dead_heat(racing):
    app, _ = racing()
    app.press(f"{LEFT_SOLVES} {RIGHT_SOLVES}")
    assert app["result"].startswith("A dead heat!")


def test_the_keypad_and_shifted_letters_are_the_right_players(racing):
    app, race = racing("--pegs 7")
    app.press("A Shift+A G Shift+F")
    for key in (Qt.Key.Key_1, Qt.Key.Key_2):
        QTest.keyClick(app.window.windowHandle(), key, Qt.KeyboardModifier.KeypadModifier)
    race.wait(1)
    assert race.position(0) == ((3, 2), (), (), (), (), (), (1,))
    assert race.position(1) == ((3,), (2,), (), (), (), (1,), ())


@pytest.mark.parametrize(("pause", "verdict"), [(1, "You win!"), (9, "The app wins")])
def test_against_the_app(racing, pause, verdict):
    app, race = racing()
    app.click("appMode")
    app.press("8 9")
    app.drag("A", "B", "board2")
    race.wait(5)
    assert race.position(1) == ((2, 1), (), ())
    app.press("1")
    race.wait(pause)
    app.press("2 1 3 2 3")
    race.wait(9)
    assert re.fullmatch(rf"{verdict}\nYou: 3 moves in {pause}.0 s\nThe app: 3 moves in [56].\d s", app["result"])


def test_three_pegs_against_four_and_then_other_rules(racing):
    app, race = racing("--discs 5")
    app.click("puzzlesMode")
    app.press("Space")
    race.wait(70)
    assert (app["stepCounter"], app["stepCounter2"]) == ("31 of 31", "13 of 13")
    assert app["result"] == "The right took 18 moves fewer"
    app.click("puzzleButton2")
    app.click("fewerPegs2Button")
    app.choose("rulesButton2", "Adjacent pegs")
    app.press("Esc End")
    fewest = oracle.distances("adjacent", oracle.tower("adjacent", 5, 3, 2))[oracle.tower("adjacent", 5, 3, 0)]
    assert (app.shows("discs2"), app["result"]) == (False, f"The left took {fewest - 31} moves fewer")


def test_hidden_answers_stay_hidden(racing):
    app, race = racing("--discs 2 --hide-answers")
    app.press(LEFT_SOLVES)
    race.wait(1)
    assert (app["caption"], app["stepCounter2"]) == ("Solved in 3 moves", "0 of ?")
    app.click("puzzlesMode")
    app.press("End")
    assert app["stepCounter"] == "0 of ?"


def test_a_puzzle_without_a_solution_is_no_race(racing):
    app, _ = racing("--arrows AB,BC")
    app.finish_search()
    app.press("Space 1")
    assert not app.find("startRace").isEnabled()
    assert app["caption"] == app["result"] == "There is nothing to race for. Choose another puzzle"


def test_the_teachers_game_waits_behind_the_race(start):
    app = start("--discs 4")
    app.press("A B")
    app.choose("menuButton", "Two boards")
    app.press("F5 1 3")
    assert (app["board"], app["board2"]) == ("A: 4, 3, 2; B: empty; C: 1", "A: 4, 3, 2, 1; B: empty; C: empty")
    app.click("leaveRace")
    assert (app["board"], app.shows("stage"), app.shows("board2")) == ("A: 4, 3, 2; B: 1; C: empty", True, False)


@pytest.mark.parametrize("option", ["--play", "--step=1", "--panel=map"])
def test_options_of_one_board_are_refused(option, capsys):
    assert main(["--race", option]) == 2
    assert "can't be used with --race" in capsys.readouterr().err


@pytest.mark.parametrize("lang", ["en", "zh"])
@pytest.mark.parametrize("size", [(900, 450), (1024, 768), (1920, 1080)])
def test_every_state_fits(racing, lang, size):
    app, race = racing(f"--discs 2 --lang {lang}", size)
    app.press(LEFT_SOLVES)
    race.wait(1)
    for button in ("startRace", "appMode", "puzzlesMode", "puzzleButton2", "morePegs2Button", "playersMode"):
        assert faults(app.window, lang == "zh") == [], button
        app.click(button)


def test_views_hear_once_of_each_thing_that_a_move_does(start):
    app, heard = start(), []
    app.board.changed.connect(
        lambda: heard.append((app.board.hand.peg, bool(app.board.clock.flight), app.board.model.number))
    )
    app.press("A C")
    assert heard == [(0, False, 0), (None, True, 0), (None, False, 1)]
