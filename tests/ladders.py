"""Planning, arranging and predicting as a learner does."""

from PySide6.QtCore import QRectF

import benches


def plan(app):
    """The whole tower, and then the friend's first step."""
    for is_inside in (False, True):
        tower = app.window.screens.shown.planning.tower
        src, dst = "ABC"[tower.src], "ABC"[tower.dst]
        (via,) = set("ABC") - {src, dst}
        app.tap(src + via + src + dst + via + dst)
        if not is_inside:
            app.click("planOnward")


def lines(app):
    return app["tiles"].split("\n")


def drag_line(app, place, to):
    tiles = app.find("tiles")
    for action, at in (("press", place), ("move", (place + to) / 2), ("move", to), ("release", to)):
        app.mouse(action, tiles, (20, tiles._tile(at).center().y()))


def gap_point(app, place, gap):
    tiles = app.find("tiles")
    return QRectF(tiles._parts(app.bench.arranged.lines[place], tiles._tile(place))[1][gap]).center().toTuple()


def fill(app, place, *names):
    for gap, name in enumerate(names):
        for _ in range(3):
            if app.bench.arranged.lines[place].filled[gap] != name:
                app.click("tiles", gap_point(app, place, gap))


def arrange(app):
    """From the mixed order, in which the two calls come first."""
    if "___" in app["tiles"]:
        fill(app, 0, "src", "dst", "via")
        fill(app, 1, "via", "src", "dst")
        fill(app, 3, "src", "dst")
    drag_line(app, 2, 0)
    drag_line(app, 3, 2)
    return benches.run(app)


def choose(app, text):
    app.click(next(name for number in "1234" if app.find(name := f"choice{number}").text() == text and app.shows(name)))


TWO_DISCS = (
    "Call hanoi(1, A, C, B)",
    "Call hanoi(0, A, B, C)",
    "hanoi(0, A, B, C) returns",
    "Move disc 1: A → B",
    "Call hanoi(0, C, A, B)",
    "hanoi(0, C, A, B) returns",
    "hanoi(1, A, C, B) returns",
    "Move disc 2: A → C",
)
FUNCTION = """def hanoi(n, src, via, dst):
    if n == 0:
        return
    hanoi(n - 1, src, dst, via)
    print(src, "->", dst)
    hanoi(n - 1, via, src, dst)
"""
