"""Playing as a student, by the oracle's shortest ways."""

import json
import tomllib
from pathlib import Path

import oracle
from hanoi.cli.main import main

LESSON = """format = 2
title = "Homework"
[[pages]]
title = "Two discs"
notes = "SECRET NOTE"
discs = 2
task = "shortest"
until = "end"
panel = "recursion"
reveal = ["count"]
[[pages]]
discs = 7
panel = "table"
question = "How many moves do seven discs take?"
answer = 127
[[pages]]
text = "Watch."
until = 2
[[pages]]
step = 4
task = "solve"
[[pages]]
step = 1
judge = "AC"
[[pages]]
question = "Who invented it?"
answer = "Lucas"
"""


def assign(folder, *options, text=LESSON):
    (folder / "lesson.hanoi").write_text(text, "utf-8")
    assert main(["assign", str(folder / "lesson.hanoi"), str(folder / "handout.hanoi"), *options]) == 0
    return folder / "handout.hanoi"


def shortest_way(rules, position, goal):
    distance, way = oracle.distances(rules, goal), []
    while distance[position]:
        way.append(min(oracle.options(rules, position), key=lambda move: distance[oracle.after(position, *move)]))
        position = oracle.after(position, *way[-1])
    return way


def solve(app):
    """Returns how many moves it took."""
    puzzle = app.board.model.puzzle
    way = shortest_way(puzzle.rules.name, app.position, puzzle.goal)
    for src, dst in way:
        app.tap("ABCD"[src] + "ABCD"[dst])
    app.finish_search()
    return len(way)


def stored(path):
    return tomllib.loads(Path(path).read_text("utf-8"))


def choose_picture(app, picture):
    app.click(f"{picture}Picture")
    app.click("confirm")
    app.finish_jobs()


def give_name(app, name, picture="cat"):
    """As a student who is new to this computer."""
    app.type("studentName", name)
    if app.shows("namesake"):
        app.click("namesake")
    choose_picture(app, picture)


def open_page(app, number):
    if not app.shows("challenges"):
        app.click("backButton")
    app.click(f"challenge{number}")


def hand_in(app):
    app.click("handIn")
    assert app.dialog.windowTitle() == "✓ Handed in"
    app.click("cancel")


def report(capsys, *arguments):
    capsys.readouterr()
    status = main(["report", *map(str, arguments), "--json"])
    out, err = capsys.readouterr()
    return status, [json.loads(line) for line in out.splitlines()], err
