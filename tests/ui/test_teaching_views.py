import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QApplication

import oracle
from hanoi.core.history import sierpinski
from hanoi.core.teach.panels import PANELS


def counts_after(app, key, presses):
    counts = []
    for _ in range(presses):
        app.press(key)
        counts.append(app.counter[0])
    return counts


def click_row(app, name, item):
    view = app.find(name)
    view.scrollToItem(item)
    app.mouse("click", view.viewport(), view.visualItemRect(item).center().toTuple())


def test_calls_code_and_roles_follow_the_step(start):
    app = start("--discs 5 --step 11")
    app.click("recursionTab")
    assert app["calls"] == "5 discs A → C; 4 discs A → B; 3 discs C → B"
    assert app["code"] == "move(n, src, dst)"
    picture = app.find("board").board_scene.picture
    assert (picture.roles, list(picture.outlined)) == (("dst", "src", "via"), [1])
    app.choose("codeLanguage", "Java")
    assert app["code"] == "move(n, src, dst);"


def test_64_discs_have_64_calls_after_a_seek(start):
    app = start("--discs 64 --panel recursion --step 2^63")
    assert app["calls"].startswith("64 discs A → C; 63 discs B → C; 62 discs B → A;")
    assert app["calls"].count(";") == 63


def test_a_clicker_alone_goes_through_the_blocks_level_by_level_and_back(start):
    app = start("--discs 5 --panel recursion")
    app.click("blockStride")
    assert (app["caption"], app["code"]) == ("Now move the 4-disc tower from A to B", "hanoi(n-1, src, dst, via)")
    assert app.find("board").board_scene.picture.badge == (0, "4 discs · 15 moves")
    assert counts_after(app, "PgDown", 11) == [15, 16, 31, 0, 7, 8, 15, 16, 23, 24, 31]
    assert counts_after(app, "PgUp", 11) == [24, 23, 16, 15, 8, 7, 0, 31, 16, 15, 0]


def test_with_blocks_into_opens_over_crosses_and_out_finishes(start):
    app = start("--discs 5 --stride block")
    app.press("F7")
    assert (app.counter[0], app["caption"]) == (0, "Now move the 3-disc tower from A to C")
    app.press("F8")
    assert (app.counter[0], app["caption"]) == (7, "Now move disc 4 from A to B")
    app.press("Shift+F8")
    assert app.position == oracle.classic_position(5, 15)


def test_a_move_by_hand_has_no_call_and_the_panel_says_so(start):
    app = start("--panel recursion")
    app.press("A B Left")
    assert "made by hand" in app["calls"]
    app.press("Ctrl+Z A C")
    assert app["calls"] == "3 discs A → C; 2 discs A → B"


def test_the_stack_pops_and_pushes(start):
    app = start("--panel stack")
    assert app["tasks"] == "tower of 3: A → C"
    app.press("Right Right Right")
    assert app["tasks"] == "move disc 3: A → C; tower of 2: B → C"
    app.press("Right Right")
    assert app["tasks"] == "move disc 2: B → C; move disc 1: A → C"


@pytest.mark.parametrize("options", ["--discs 3", "--discs 4", "--discs 4 --goal B"])
def test_disc_one_really_goes_clockwise_on_the_triangle_when_moved_by_hand(start, options):
    app = start(f"{options} --panel alternating")
    feet = app.find("board").board_scene.layout.feet
    for number in range(1, app.counter[1] + 1):
        if number % 2:
            src = next(peg for peg, stack in enumerate(app.position) if 1 in stack)
            (x, y), others = feet[src], [peg for peg in range(3) if peg != src]
            (ax, ay), (bx, by) = (feet[peg] for peg in others)
            dst = others[0] if (ax - x) * (by - y) - (ay - y) * (bx - x) > 0 else others[1]
        else:
            ((src, dst),) = (way for way in oracle.options("classic", app.position) if app.position[way[0]][-1] > 1)
        app.drag("ABC"[src], "ABC"[dst])
        assert app["caption"].endswith("disc 1 goes clockwise" if number % 2 else "the only other legal move")
    assert app["review"].startswith("Perfect")


def test_the_data_lights_two_cells_and_copies(start, qapp):
    app = start("--panel data --step 1")
    assert app["dataGrid"].splitlines()[0] == "row 1, peg A → row 3, peg C"
    app.click("copyGrid")
    assert qapp.clipboard().text() == "0 0 0\n3 0 0\n5 0 1\n"


def test_every_view_is_reached_from_the_first_screen_without_a_menu(start):
    app, reached = start(), set()
    for name in PANELS:
        app.click("viewsButton")
        if app.shows(f"{name}Tile"):
            app.click(f"{name}Tile")
        else:
            app.click("growthTile")
            app.click(f"{name}Part")
        reached.add(app.board.panel)
    assert reached == set(PANELS)


def test_the_numbers_explain_the_minimum(start):
    def view(name):
        app.press("F3")
        app.click(f"{name}Tile")

    app = start("--discs 3 --step 6")
    view("recurrence")
    assert app["recurrence"] == "Call the fewest moves for n discs H(n). So H(1) = 1."
    view("tally")
    assert (app["perDisc"], app["binary"]) == ("1 + 2 + 3 = 6", "110")
    view("legend")
    app.click("goldenDiscs")
    assert (app["story"], app.counter[1]) == ("About 585 billion years at one move a second", 2**64 - 1)


def test_the_copied_table_is_exact_and_keeps_long_numbers_as_text(start, qapp):
    app, table = start("--discs 64 --panel table"), oracle.frame_stewart(6, 64)
    app.click("copyTable")
    heading, *lines = qapp.clipboard().text().splitlines()
    assert heading.split("\t")[2:4] == ["4 pegs", "5 pegs (best known from n = 11)"]
    marks = [[cell.startswith("*") for cell in cells[1:]] for cells in app.rows("minimums")]
    assert marks == [[False, False, n > 10, n > 9] for n in range(1, 65)]
    assert [list(map(int, line.split("\t"))) for line in lines] == [
        [n, *(table[p][n] for p in (3, 4, 5, 6))] for n in range(1, 65)
    ]
    assert f'sdnum="0;0;@">{2**64 - 1}<' in qapp.clipboard().mimeData().html()


def test_the_calculator_gives_every_digit_and_names_its_limit(start, qapp):
    app = start("--panel calculator")
    app.type("countDiscs", "100,000")
    app.click("copyCount")
    copied = qapp.clipboard().text()
    assert (len(copied), int(copied[-9:])) == (30103, pow(2, 100_000, 10**9) - 1)
    app.type("countDiscs", "100001")
    assert "0 to 100,000" in app.find("countSummary").text()


def test_any_parking_can_be_watched(start):
    app = start("--discs 8 --pegs 4 --panel parking")
    assert app["parking"] == "Best to park: 4, 5"
    click_row(app, "parkingCosts", app.find("parkingCosts").topLevelItem(1))
    assert app.board.clock.playing
    app.press("End")
    assert (app.counter, app.position) == ((69, 69), oracle.tower("classic", 8, 4, 3))


@pytest.mark.parametrize(
    ("options", "panel", "why"),
    [
        ("--pegs 4", "map", "3 pegs"),
        ("--rules doubled", "map", "one disc of each size"),
        ("--rules cyclic", "alternating", "classic rules"),
        ("--rules adjacent", "recurrence", "classic rules"),
        ("", "parking", "4 or more pegs"),
    ],
)
def test_a_view_that_does_not_apply_says_why(start, options, panel, why):
    assert why in start(f"{options} --panel {panel}")[panel]


def test_hovering_over_the_map_previews_a_position_at_any_zoom(start):
    app, position = start("--discs 4 --panel map"), ((4,), (2, 1), (3,))
    view = app.find("mapView")
    for _ in range(3):
        at = view.lens.point(sierpinski.spot(position))
        app.mouse("move", view, at)
        assert app["mapView"] == "4/2,1/3"
        turn = QPoint(0, 120), Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier, Qt.ScrollPhase.NoScrollPhase
        QApplication.sendEvent(view, QWheelEvent(QPointF(*at), QPointF(*at), QPoint(), *turn, False))
        assert view.lens.point(sierpinski.spot(position)) == pytest.approx(at, abs=0.1)
    assert view.lens.zoom == 3


def test_the_map_zooms_down_to_single_moves_of_64_discs(start):
    app = start("--discs 64 --panel map --step 12345678901234567890")
    view = app.find("mapView")
    for _ in range(60):
        app.click("zoomIn")
    before = view.lens.point(sierpinski.spot(app.position))
    app.press("Right")
    assert view.lens.point(sierpinski.spot(app.position))[0] - before[0] > 10


@pytest.mark.parametrize("zooms", [2, 12, 30, 55])
def test_the_paths_stay_on_the_map_when_it_is_dragged_at_any_zoom(start, zooms):
    app = start("--discs 64 --panel map --step 12345678901234567890")
    view, theme = app.find("mapView"), app.window.look.theme
    for _ in range(zooms):
        app.click("zoomIn")
    for action, y in (("press", 150), ("move", 230), ("release", 230)):
        app.mouse(action, view, (100, y))
    app.mouse("move", app.find("board"))
    (x, y), image = view.lens.point(sierpinski.spot(app.position)), view.grab().toImage()
    assert y == pytest.approx(view.height() / 2 + 80, abs=1)
    # From A to C the shortest way is the triangle's bottom edge: walked on the left, still to come on the right.
    assert [image.pixelColor(round(x + aside), round(y)).name() for aside in (-200, 200)] == [theme.accent, theme.path]


@pytest.mark.parametrize(
    "options",
    [
        "--discs 0",
        "--discs 1",
        "--discs 1000 --step 2^999",
        "--discs 1000 --pegs 20",
        "--discs 1000 --rules adjacent",
        "--start 3/2,1/ --goal 2,1/3/",
        "--rules doubled-ordered",
    ],
)
def test_every_panel_draws_at_the_extremes_and_leaves_the_position_alone(start, options):
    app = start(options)
    for key in ("Right", "End"):
        app.press(key)
        position = app.position
        for panel in PANELS:
            app.board.open_panel(panel)
            app.window.grab()
            assert (app.shows(panel), app.position) == (True, position)
