"""Playing as a student, by the oracle's shortest ways."""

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
