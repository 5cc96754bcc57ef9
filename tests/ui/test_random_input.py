"""Random input at the real window. After each one the position is legal, and board and panels agree."""

import random
import re
from itertools import pairwise

import pytest
from PySide6.QtGui import QAction

import oracle
from driver import PEGS, flush
from hanoi.core.rules import write_rules
from hanoi.core.teach.panels import PANELS
from legibility import drawn_afresh

KEYS = (
    *(
        "Right",
        "Right",
        "Left",
        "Home",
        "End",
        "Space",
        "+",
        "+",
        "-",
        "?",
        "Esc",
        "Ctrl+Z",
        "Ctrl+Shift+Z",
        "Ctrl+R",
        "PgDown",
    ),
    *("Ctrl+Up", "Ctrl+Down", "Ctrl+Shift+Up", "Ctrl+Shift+Down", "A", "A", "B", "B", "C", "C", "D", "1", "3"),
)
BUTTONS = ("hintButton", "morePegsButton", "forwardButton")


def act(app, chance, pressed):
    """One random input. Returns whether the mouse button is now down."""
    board, kind = app.find("board"), chance.random()
    point = chance.uniform(1, board.width() - 1), chance.uniform(1, board.height() - 1)
    if kind < 0.4:
        app.press(chance.choice(KEYS), settle=False)
    elif kind < 0.65:
        app.mouse(chance.choice(["move", "release"]) if pressed else "press", board, point)
        if not pressed or chance.random() < 0.5:
            return True
        app.mouse("release", board, point)
        return False
    elif kind < 0.85 or pressed:
        app.board.clock.advance(chance.choice([0.016, 0.1, 0.5, 3]))
    elif kind < 0.9:
        app.mouse("click", app.find("timeline"), (chance.uniform(0, app.find("timeline").width()), 30))
    elif kind < 0.93:
        app.board.open_panel(chance.choice(list(PANELS)))
    elif kind < 0.96 and app.shows("blockStride"):
        app.mouse(
            "click",
            app.find(chance.choice(["lineStride", "moveStride", "blockStride"])),
        )
    elif kind < 0.98:
        app.mouse("click", app.find(chance.choice(BUTTONS)))
    else:
        app.window.findChild(QAction, chance.choice(["shuffle", "language", "dark", "light", "predict"])).trigger()
        flush()
    return pressed


def check(app):
    (rules,), position = write_rules(app.board.model.puzzle.rules).values(), app.position
    discs = sorted(disc for stack in position for disc in stack)
    assert discs == list(range(1, int(app.find("discs").text()) * (1 + oracle.has_twins(rules)) + 1))
    assert len(position) == int(app.find("pegs").text())
    assert all(oracle.size(rules, a) >= oracle.size(rules, b) for stack in position for a, b in pairwise(stack))
    assert app.find("board").board_scene.picture.position == position
    timeline, made = app.board.model.timeline, app.counter[0]
    if made < 300:
        moves = [step.move for step, _ in zip(timeline.walk(), range(made), strict=False)]
        assert oracle.replay(rules, timeline.puzzle.start, moves) == position
    if named := re.fullmatch(r"Move (\d+): disc (\d+)[ab]? from (.) to (.)", app["caption"]):
        landed = int(named[1]) == made
        assert landed or int(named[1]) == made + 1
        assert oracle.size(rules, position[PEGS.index(named[4 if landed else 3])][-1]) == int(named[2])
        assert not app.shows("moves") or app["moves"].partition("\n")[0] == app["caption"]


@pytest.mark.parametrize(
    ("seed", "options"),
    [
        (0, ""),
        (1, "--pegs 4 --discs 4"),
        (2, "--rules cyclic"),
        (3, "--rules doubled-ordered --discs 2"),
        (4, "--pegs 7 --discs 30"),
        (5, "--arrows AB,BC,AC,CB --discs 2"),
        (6, "--rules two-colour --discs 2"),
        (7, "--rules star"),
    ],
)
def test_no_input_loses_a_disc_or_leaves_a_control_stuck(start, seed, options):
    app, chance, pressed = start(options, size=(1024, 768)), random.Random(seed), False
    for turn in range(350):
        pressed = act(app, chance, pressed)
        check(app)
        if turn % 5 == 0:
            assert app.window.grab().toImage() == drawn_afresh(app.window), "a cached picture is stale"
    app.mouse("release", app.find("board"))
    app.press("Esc End")
    app.finish_search()
    puzzle = app.board.model.puzzle
    assert oracle.solves(puzzle.rules.name, app.position, puzzle.goal) == app.board.model.timeline.reaches_goal
    assert app.find("board").board_scene.picture.airborne is None
