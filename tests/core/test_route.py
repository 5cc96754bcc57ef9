from itertools import islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

import oracle
from hanoi.core.puzzle.puzzle import Puzzle, most_sizes
from hanoi.core.rules import RULES
from hanoi.core.solve.planner import solve


def moves_of(route):
    return [step.move for step in route.walk()][:-1]


def test_three_discs_make_the_textbook_moves():
    assert ["ABC"[move.src] + "ABC"[move.dst] for move in moves_of(solve(Puzzle.of_towers(3)))] == [
        *("AC", "AB", "CB", "AC", "BA", "BC", "AC")
    ]


@pytest.mark.parametrize(("discs", "pegs", "length"), [(12, 4, 81), (20, 5, 111), (64, 4, 18433), (1000, 20, 7201)])
def test_frame_stewart_solutions_are_legal(discs, pegs, length):
    puzzle = Puzzle.of_towers(discs, pegs, dst=1)
    moves = moves_of(solve(puzzle))
    assert len(moves) == length
    assert oracle.replay("classic", puzzle.start, moves) == oracle.tower("classic", discs, pegs, 1)


@pytest.mark.parametrize(("name", "pegs"), [*((name, 3) for name in RULES), ("classic", 4), ("classic", 7)])
def test_seeking_equals_playing(name, pegs):
    route = solve(Puzzle.of_towers(4 if pegs == 3 else 11, pegs, RULES[name]))
    played = list(route.walk())
    for step in played:
        assert list(route.walk(step.number)) == played[step.number :]
        assert moves_of(route.remainder(step.number)) == [later.move for later in played[step.number : -1]]


@given(st.integers(0, 1000), st.integers(0, 2**1000))
def test_any_classic_step_matches_its_binary_digits(discs, number):
    number %= 2**discs
    assert next(solve(Puzzle.of_towers(discs)).walk(number)).position == oracle.classic_position(discs, number)


@given(st.sampled_from([name for name in RULES if RULES[name].method]), st.integers(0, 3**1000))
def test_the_largest_boards_seek_to_where_playing_leads(name, number):
    route = solve(Puzzle.of_towers(most_sizes(RULES[name]), rules=RULES[name]))
    number %= route.length - 20
    steps = list(islice(route.walk(number), 20))
    assert (
        oracle.replay(name, steps[0].position, [step.move for step in steps]) == next(route.walk(number + 20)).position
    )


def test_a_step_knows_the_calls_around_its_move():
    step = next(solve(Puzzle.of_towers(5)).walk(11))
    assert [(frame.part.discs, frame.part.src, frame.part.dst, frame.first) for frame in step.calls] == [
        *((5, 0, 2, 0), (4, 0, 1, 0), (3, 2, 1, 8))
    ]
