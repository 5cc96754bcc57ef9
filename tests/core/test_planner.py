import random

import pytest

import oracle
from hanoi.core.history.route import Route
from hanoi.core.phrase import Problem
from hanoi.core.puzzle.puzzle import Puzzle, shuffled
from hanoi.core.rules import CLASSIC, RULES
from hanoi.core.solve import many_pegs
from hanoi.core.solve.planner import plan, solve
from hanoi.core.teach.hints import hints


def assert_reaches_goal(puzzle, route):
    name = puzzle.rules.name
    moves = [step.move for step in route.walk()][:-1]
    assert len(moves) == route.length
    assert oracle.solves(name, oracle.replay(name, route.start, moves), puzzle.goal)


def assert_shortest_from_everywhere(name, goal):
    distance = oracle.distances(name, goal)
    for start, fewest in distance.items():
        puzzle = Puzzle(RULES[name], start, goal)
        route = solve(puzzle)
        assert (route.length, route.shortest) == (fewest, True)
        assert_reaches_goal(puzzle, route)
        if advice := next(hints(puzzle, route), None):
            assert distance[oracle.replay(name, start, [advice.move])] == fewest - 1
        else:
            assert fewest == 0


@pytest.mark.parametrize("name", ["classic", "adjacent", "cyclic"])
def test_three_pegs_are_shortest_between_every_pair_of_positions(name):
    for goal in oracle.predecessors(name, 3, 3):
        assert_shortest_from_everywhere(name, goal)
    for goal in random.Random(1).sample(sorted(oracle.predecessors(name, 5, 3)), 3):
        assert_shortest_from_everywhere(name, goal)


@pytest.mark.parametrize(
    ("name", "goal"),
    [
        ("classic", ((), (), (), (5, 4, 3, 2, 1))),
        ("classic", ((4, 1), (), (3,), (2,))),
        ("classic", ((), (4, 3, 2, 1), (), (), ())),
        ("classic", ((),) * 19 + ((2, 1),)),
        ("classic", ((), (), (1,), ())),
        ("doubled", ((), (), (6, 5, 4, 3, 2, 1))),
        ("doubled", ((3, 4), (2,), (1,))),
        ("doubled-ordered", ((), (), (6, 5, 4, 3, 2, 1))),
        ("doubled-ordered", ((3, 4), (2,), (1,))),
    ],
)
def test_searched_puzzles_are_shortest_from_every_position(name, goal):
    assert_shortest_from_everywhere(name, goal)


def test_the_largest_disc_moves_twice_when_that_is_shorter():
    route = solve(Puzzle(CLASSIC, ((3,), (2, 1), ()), ((2, 1), (3,), ())))
    assert [step.move.disc for step in route.walk() if step.move] == [3, 1, 2, 1, 3]


@pytest.mark.parametrize(
    ("name", "sizes", "pegs"),
    [("classic", 13, 4), ("classic", 30, 6), ("classic", 64, 20), ("doubled", 7, 3), ("doubled-ordered", 7, 3)],
)
def test_puzzles_too_large_to_search_still_reach_the_goal_and_say_so(name, sizes, pegs):
    puzzle, chance = Puzzle.of_towers(sizes, pegs, RULES[name]), random.Random(2)
    for _ in range(4):
        route = plan(puzzle, shuffled(puzzle, puzzle.goal, chance))
        assert not route.shortest
        assert_reaches_goal(puzzle, route)


def test_a_thousand_shuffled_discs_on_twenty_pegs_get_a_plan():
    puzzle = Puzzle.of_towers(1000, 20)
    route = plan(puzzle, shuffled(puzzle, puzzle.goal, random.Random(3)))
    assert next(route.walk(route.length)).position == puzzle.goal


def test_the_unsearched_plan_is_near_the_shortest():
    puzzle = Puzzle.of_towers(6, 4)
    distance = oracle.distances("classic", puzzle.goal)
    routes = [Route(start, many_pegs.gather(CLASSIC.method, start, puzzle.goal)) for start in distance]
    for route in routes[::7]:
        assert_reaches_goal(puzzle, route)
    assert sum(route.length for route in routes) < 1.15 * sum(distance.values())


def test_a_scattered_goal_past_the_search_limit_names_the_limit():
    goal = (tuple(range(13, 1, -1)), (1,), (), ())
    with pytest.raises(Problem, match="at most 12 discs"):
        solve(Puzzle(CLASSIC, Puzzle.of_towers(13, 4).start, goal))


def test_the_aim_is_the_largest_disc_and_where_the_rest_must_wait():
    puzzle = Puzzle.of_towers(4)
    advice = next(hints(puzzle, solve(puzzle)), None)
    assert (advice.aim, advice.aside, advice.move) == ((4, 0, 2), (1,), (1, 0, 1))
    puzzle = Puzzle.of_towers(3, rules=RULES["adjacent"])
    advice = next(hints(puzzle, solve(puzzle)), None)
    assert (advice.aim, advice.aside) == ((3, 0, 1), (2,))
