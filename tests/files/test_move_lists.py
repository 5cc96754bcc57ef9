import csv
import io
import json

from hypothesis import given
from hypothesis import strategies as st

from hanoi.core.puzzle.puzzle import Puzzle
from hanoi.core.rules import RULES
from hanoi.core.solve.planner import solve
from hanoi.files.move_lists import MOVE_FORMATS

CASES = [("classic", 13, 3), ("classic", 30, 4), ("adjacent", 8, 3), ("doubled-ordered", 11, 3), ("cyclic", 0, 3)]


@given(st.sampled_from(CASES), st.integers(0, 9000), st.integers(0, 5000))
def test_every_format_lists_exactly_the_moves_played(case, skip, limit):
    rules = RULES[case[0]]
    route = solve(Puzzle.of_towers(case[1], case[2], rules))
    skip = min(skip, route.length)
    steps = zip(range(limit), route.walk(skip), strict=False)
    moves = [[rules.label(s.move.disc), "ABCD"[s.move.src], "ABCD"[s.move.dst]] for _, s in steps if s.move]

    def written(name):
        return "".join(MOVE_FORMATS[name](route, rules, range(skip, skip + limit)))

    assert written("text").splitlines() == [f"disc {disc}: {src} -> {dst}" for disc, src, dst in moves]
    assert [[str(disc), src, dst] for disc, src, dst in json.loads(written("json"))] == moves
    rows = [[str(number), *move] for number, move in enumerate(moves, skip + 1)]
    assert list(csv.reader(io.StringIO(written("csv")))) == [["move", "disc", "from", "to"], *rows]
