"""The pen on the stage, and its ink in the work."""

import tomllib

import pytest

from hanoi.cli.main import main
from hanoi.core.teach.ink import MOST_POINTS
from staging import colour_at, draw, in_window, lesson_file, present

RED, BLUE, GROUND = "#d2312a", "#1d5dbf", "#f6f5f0"
LINE, OTHER = ((100, 400), (200, 400), (300, 400)), ((100, 450), (200, 450), (300, 450))
START = "A: 3, 2, 1; B: empty; C: empty"


@pytest.fixture
def path(tmp_path):
    return lesson_file(tmp_path, 'text = "One"', 'text = "Two"\nuntil = 1')


@pytest.fixture
def app(start, path):
    app = present(start(f"'{path}'"))
    app.click("penButton")
    return app


def colours(app):
    return colour_at(app, LINE[1]), colour_at(app, OTHER[1])


def test_colours_the_eraser_clear_undo_and_redo(app):
    draw(app, *LINE)
    app.click("blueTool")
    draw(app, *OTHER)
    assert colours(app) == (RED, BLUE)
    app.click("eraserTool")
    # A quick sweep has no point on the stroke.
    draw(app, (150, 300), (150, 420))
    assert colours(app) == (GROUND, BLUE)
    app.click("clearInkButton")
    assert colours(app) == (GROUND, GROUND)
    app.press("Ctrl+Z")
    app.click("undoInk")
    assert colours(app) == (RED, BLUE)
    app.press("Ctrl+Y")
    assert colours(app) == (GROUND, BLUE)


def test_no_disc_moves_while_the_pen_is_on(app):
    a, c = (in_window(app, "board", app.peg(peg)) for peg in "AC")
    draw(app, a, c)
    for peg in "AC":
        for action in ("press", "release"):
            app.touch((action, 0, app.find("board"), app.peg(peg)))
    app.press("A C")
    assert (app["board"], app["ink"], app["caption"]) == (START, "3 strokes", "Put the pen away to move a disc")
    app.press("Esc")
    app.drag("A", "C")
    assert (app.counter[0], app["ink"], app.window.isFullScreen()) == (1, "3 strokes", True)


def test_the_pen_stops_playback_and_a_move_by_the_clicker_puts_it_away(app):
    app.press("PgDown")
    assert app.shows("redTool")
    app.press("PgDown")
    assert (app.counter[0], app.shows("redTool")) == (1, False)
    app.press("Space Ctrl+D")
    before = app["board"]
    app.wait()
    assert app["board"] == before


def test_leaving_the_stage_frees_the_discs(app):
    app.press("F11 A C")
    assert app.counter[0] == 1


def test_a_finger_draws_beside_a_resting_palm_and_still_reaches_the_bar(app):
    window, palm = app.window, (0, app.window, OTHER[1])
    app.touch(("press", *palm))
    for action, point in zip(("press", "move", "move", "release"), (*LINE, LINE[-1]), strict=True):
        app.touch(("stationary", *palm), (action, 1, window, point))
    for action in ("press", "release"):
        app.touch(("stationary", *palm), (action, 1, app.find("blueTool"), None))
    app.touch(("release", *palm))
    assert (colours(app), app.find("blueTool").isChecked()) == ((RED, GROUND), True)


def test_ink_stays_with_its_page_through_saving_and_another_resolution(app, start, path):
    draw(app, *LINE)
    app.press("PgDown")
    assert colours(app) == (GROUND, GROUND)
    draw(app, *OTHER)
    app.press("PgUp")
    assert colours(app) == (RED, GROUND)
    app.press("Ctrl+S")
    assert [table["page"] for table in tomllib.loads(path.read_text())["ink"]] == [1, 2]
    again = present(start(f"'{path}'"), (1200, 1200))
    assert (colour_at(again, (300, 600)), colour_at(again, (300, 675))) == (RED, GROUND)
    again.press("PgDown")
    assert (colour_at(again, (300, 600)), colour_at(again, (300, 675))) == (GROUND, RED)
    assert main(["assign", str(path), str(copy := path.with_name("copy.hanoi"))]) == 0
    assert "ink" not in tomllib.loads(copy.read_text())


def test_ink_is_recovered_after_a_kill(app, start):
    draw(app, *LINE)
    app.autosave()
    app.kill()
    again = start()
    again.click("restore")
    again.finish_jobs()
    assert colours(present(again)) == (RED, GROUND)


def test_a_full_page_refuses_more_and_can_still_be_opened(start, path):
    with path.open("a") as file:
        file.write(f"[[ink]]\npage = 1\nstrokes = ['black{' 9000,100' * (MOST_POINTS - 1)}']\n")
    app = present(start(f"'{path}'"))
    app.click("penButton")
    draw(app, *LINE)
    assert (app["ink"], colours(app)[0], app["caption"]) == (
        "1 stroke",
        GROUND,
        "This page is full of ink. Erase some first",
    )


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ("page = 3\nstrokes = []", "page"),
        ("page = 1\nstrokes = ['pink 1,1']", "is not a stroke"),
        ("page = 1\nstrokes = ['red']", "is not a stroke"),
        ("page = 1\nstrokes = ['red 1,10001']", "is not a stroke"),
        ("page = 1\nstrokes = [5]", "is not a stroke"),
        ("page = 1\nstrokes = []\n[[ink]]\npage = 1", "listed twice"),
        pytest.param(f"page = 1\nstrokes = ['red{' 1,1' * (MOST_POINTS + 1)}']", "up to 30,000 points", id="full"),
    ],
)
def test_faulty_ink_is_refused_by_name(path, capsys, table, message):
    with path.open("a") as file:
        file.write(f"[[ink]]\n{table}\n")
    assert main(["assign", str(path), str(path.with_name("copy.hanoi"))]) == 2
    assert message in capsys.readouterr().err
