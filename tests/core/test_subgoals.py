"""The coach's subgoals, and the stops of a prediction, against a search and a real recursion."""

import random

import pytest

import oracle
from hanoi.core.history.timeline import Timeline
from hanoi.core.puzzle.puzzle import Puzzle
from hanoi.core.rules import RULES
from hanoi.core.solve.planner import solve
from hanoi.core.teach.arranging import arrangement, as_arranged, solved
from hanoi.core.teach.hints import hints
from hanoi.core.teach.lesson import BoardSnapshot, Page
from hanoi.core.teach.page_kinds import PREDICT
from hanoi.core.teach.predictions import stops_on

CASES = [(name, 2 if oracle.has_twins(name) else 4, 3) for name in oracle.NAMES]
CASES += [("classic", 5, 3), ("classic", 5, 4), ("classic", 4, 5), ("adjacent", 3, 4), ("star", 3, 4)]


@pytest.mark.parametrize(("name", "sizes", "pegs"), CASES)
def test_the_deepest_advice_solves_in_the_fewest_moves_and_every_subgoal_is_on_a_shortest_way(name, sizes, pegs):
    chance, usual = random.Random(sizes * pegs), Puzzle.of_towers(sizes, pegs, rules=RULES[name]).goal
    for goal in (usual, chance.choice(sorted(oracle.distances(name, usual)))):
        to_goal = oracle.distances(name, goal)
        for start in chance.sample(sorted(to_goal), min(len(to_goal), 6)):
            position, made = start, 0
            while to_goal[position]:
                puzzle = Puzzle(RULES[name], position, goal)
                subgoals = list(hints(puzzle, solve(puzzle)))
                for each in subgoals if made % 4 == 0 else ():
                    after = oracle.replay(name, each.before, [each.aim])
                    assert oracle.distances(name, each.before)[position] + 1 + to_goal[after] == to_goal[position]
                assert [each.is_one_move for each in subgoals] == [False] * (len(subgoals) - 1) + [True]
                position, made = oracle.replay(name, position, [subgoals[-1].aim]), made + 1
            assert made == to_goal[start]


def events(n, src, via, dst, base):
    if n == base:
        yield from [f"Move disc 1: {src} → {dst}"] if base else []
    else:
        yield f"Call hanoi({n - 1}, {src}, {dst}, {via})"
        yield from events(n - 1, src, dst, via, base)
        yield f"Move disc {n}: {src} → {dst}"
        yield f"Call hanoi({n - 1}, {via}, {src}, {dst})"
        yield from events(n - 1, via, src, dst, base)
    yield f"hanoi({n}, {src}, {via}, {dst}) returns"


@pytest.mark.parametrize(("discs", "base"), [(1, 0), (2, 0), (3, 0), (2, 1), (3, 1)])
def test_a_prediction_asks_for_what_a_real_recursion_does_and_no_two_choices_are_alike(discs, base):
    board = PREDICT.board(BoardSnapshot(Timeline.of(Puzzle.of_towers(discs)), base=base))
    stops = stops_on(Page(board, kind=PREDICT))
    assert [str(stop.right.text) for stop in stops] == list(events(discs, *"ABC", base))
    for stop in stops:
        assert len({str(choice.text) for choice in stop.choices}) == len(stop.choices) > 1
        assert [bool(choice.idea and choice.reply) for choice in stop.choices].count(False) == 1


@pytest.mark.parametrize(
    "program",
    [
        "def t(n, a, b, c):\n  if n == ___: return\n  t(___, ___, ___, ___)\n  print(___, ___)\n"
        "  t(___, ___, ___, ___)\nt(3, 'A', 'B', 'C')\n",
        "def t(k, source, target, spare):\n  if k == 1:\n    print(___, ___)\n    return\n  t(k - 1, ___, ___, ___)\n"
        "  print(source, ___)\n  t(k - 1, ___, ___, ___)\nt(3, 'A', 'C', 'B')\n",
    ],
)
def test_the_key_to_a_teachers_own_gaps_runs_rightly_and_is_made_of_the_mixed_lines(program, capsys):
    given = arrangement(program)
    exec(solved(given).source, {})
    assert capsys.readouterr().out.split("\n")[:-1] == ["A C", "A B", "C B", "A C", "B A", "B C", "A C"]
    assert as_arranged(arrangement(given.mixed.source), solved(given).source).source == solved(given).source
    assert as_arranged(given, program.replace("return", "pass")) is None
