"""With real touch events, as a touch board sends them."""

import pytest
from PySide6.QtWidgets import QApplication

from hanoi.ui.widgets import touch
from legibility import faults


def tap(app, widget, point=None, finger=0, resting=()):
    for action in ("press", "release"):
        app.touch(*resting, (action, finger, widget, point))
    app.settle()


def slide(app, widget, start, end, finger=0, resting=(), lift=True):
    app.touch(*resting, ("press", finger, widget, start))
    for share in (0.2, 0.5, 1):
        app.touch(*resting, ("move", finger, widget, [a + (b - a) * share for a, b in zip(start, end, strict=True)]))
    if lift:
        app.touch(*resting, ("release", finger, widget, end))
        app.settle()


def test_a_finger_taps_drags_and_presses_buttons(start):
    app = start()
    board = app.find("board")
    tap(app, board, app.peg("A"))
    tap(app, board, app.peg("C"))
    slide(app, board, app.peg("A"), app.peg("B"))
    tap(app, app.find("forwardButton"))
    assert app["board"] == "A: 3; B: 2, 1; C: empty"


@pytest.mark.parametrize("under", ["board", "timeline", "playButton", "caption"])
def test_a_palm_that_lands_first_neither_acts_nor_blocks_the_finger(start, under):
    app = start()
    board, palm = app.find("board"), (0, app.find(under), app.peg("A") if under == "board" else None)
    app.touch(("press", *palm))
    slide(app, board, app.peg("A"), app.peg("C"), 1, [("stationary", *palm)])
    for peg in "AB":
        tap(app, board, app.peg(peg), 1, [("stationary", *palm)])
    app.touch(("release", *palm))
    assert (app["board"], app.board.hand.peg, app.board.clock.playing) == ("A: 3; B: 2; C: 1", None, False)


def test_a_palm_that_slid_and_then_rests_gives_way_too(start, monkeypatch):
    now = [0]
    monkeypatch.setattr(touch, "monotonic", lambda: now[0])
    app = start("--step 1")
    board, (x, y) = app.find("board"), app.peg("C")
    slide(app, board, (x, y), (x - 60, y), lift=False)
    now[0] += 1
    slide(app, board, app.peg("A"), app.peg("B"), 1, [("stationary", 0, board, None)])
    app.touch(("release", 0, board, app.peg("B")))
    assert (app["board"], app.board.hand.peg) == ("A: 3; B: 2; C: 1", None)


def test_a_palm_that_lands_during_a_drag_does_not_end_it(start):
    app = start()
    board, finger = app.find("board"), ("stationary", 0, app.find("board"), None)
    slide(app, board, app.peg("A"), app.peg("B"), lift=False)
    app.touch(finger, ("press", 1, board, app.peg("B")))
    app.touch(("release", 0, board, app.peg("C")), ("stationary", 1, board, None))
    app.touch(("release", 1, board, app.peg("B")))
    app.settle()
    assert (app["board"], app.board.hand.peg) == ("A: 3, 2; B: empty; C: 1", None)


@pytest.mark.parametrize(
    ("options", "keys", "name"),
    [
        ("--discs 30 --pegs 4 --panel parking", "", "parkingCosts"),
        ("--discs 3 --panel table", "", "minimums"),
        ("", "F1", "helpText"),
    ],
)
def test_a_swipe_scrolls_and_taps_nothing(start, options, keys, name):
    app = start(options, (1280, 600))
    app.press(keys)
    view = app.find(name)
    view.verticalScrollBar().setValue(0)
    slide(app, view.viewport(), (80, 90), (80, 30))
    assert (view.verticalScrollBar().value(), app.counter[0], app.board.clock.playing) == (60, 0, False)
    assert app.board.model.level == 0


def test_a_tap_on_a_row_still_chooses_it(start):
    app = start("--discs 6 --pegs 4 --panel parking")
    tap(app, app.find("parkingCosts").viewport(), (80, 20))
    assert (app.board.model.timeline.parked, app.board.clock.playing) == (1, True)


def test_the_moves_list_is_swiped_and_then_tapped(start):
    app = start("--discs 6 --panel moves")
    moves = app.find("moves")
    row = moves.row_box(0).height()
    slide(app, moves, (100, 6 * row), (100, row))
    assert app.counter[0] == 0
    tap(app, moves, (100, row / 2))
    assert app.counter[0] == 5


def test_the_map_is_pinched_and_a_tap_shows_a_position(start):
    app = start("--discs 6 --panel map")
    view = app.find("mapView")
    tap(app, view, view.lens.point((0, 0)))
    assert app["mapView"] == "/6,5,4,3,2,1/"
    zooms = []
    for reaches in ((40, 60, 90), (90, 60)):
        for action, reach in (
            ("press", reaches[0]),
            *(("move", each) for each in reaches[1:]),
            ("release", reaches[-1]),
        ):
            app.touch((action, 0, view, (250 - reach, 200)), (action, 1, view, (250 + reach, 200)))
        zooms.append(view.lens.zoom)
    assert zooms == [2, 1]


def type_on_pad(app, name, *keys):
    tap(app, app.find(name))
    pad = QApplication.activePopupWidget()
    field = app.find(name)
    assert not pad.geometry().contains(field.mapToGlobal(field.rect().center()))
    for key in keys:
        tap(app, app.find(f"pad{key}"))


def test_numbers_and_answers_need_no_keyboard(start, tmp_path):
    (tmp_path / "a.hanoi").write_text('format = 1\n[[pages]]\nquestion = "?"\nanswer = 15\npanel = "results"')
    app = start(f"'{tmp_path / 'a.hanoi'}'")
    type_on_pad(app, "answer", 1, 4, "Delete", 5, "Enter")
    type_on_pad(app, "best3", 9, "Enter")
    type_on_pad(app, "discs", 1, 0, "Enter")
    app.press("Ctrl+G")
    type_on_pad(app, "step", 7, 0, "Enter")
    assert (app["lesson"].split("\n")[-1], app.find("best3").text(), app.counter) == ("Right: 15", "9", (70, 1023))
    assert faults(app.window, chinese=False) == []


def test_a_mouse_gets_the_pad_only_by_preference_and_a_keyboard_takes_over(start):
    app = start()
    app.click("discs")
    assert not app.shows("numberPad")
    app.choose("menuButton", "Preferences", "Number pad with a mouse too")
    app.click("pegs")
    assert app.shows("numberPad")
    app.press("4 Return")
    assert (app.shows("numberPad"), len(app.position)) == (False, 4)
