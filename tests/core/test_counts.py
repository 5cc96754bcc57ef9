import re

import pytest

import oracle
from hanoi.core.puzzle.puzzle import Puzzle
from hanoi.core.rules import CLASSIC, RULES
from hanoi.core.solve.frame_stewart import best_parking, fewest_moves
from hanoi.core.solve.planner import solve
from hanoi.core.solve.search import finished_table, most_sizes_searched, search


def test_counts_and_splits_follow_the_defining_recurrence():
    table = oracle.frame_stewart(20, 220)
    for pegs, row in table.items():
        assert [fewest_moves(discs, pegs) for discs in range(221)] == row
        for discs in range(2, 221) if pegs > 3 else ():
            parked = best_parking(discs, pegs)
            assert 2 * row[parked] + table[pegs - 1][discs - parked] == row[discs]


@pytest.mark.parametrize(
    ("discs", "pegs", "moves"),
    [(30, 3, 1073741823), (331, 4, 1006632961), (1000, 4, 932385860354049), (1000, 20, 7201), (100_000, 20, 5194753)],
)
def test_large_reference_counts(discs, pegs, moves):
    assert fewest_moves(discs, pegs) == moves


@pytest.mark.parametrize("name", RULES)
@pytest.mark.parametrize(("src", "dst"), [(0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1)])
def test_every_rule_set_counts_and_plays_a_shortest_solution(name, src, dst):
    for sizes in range(5):
        start, goal = oracle.tower(name, sizes, 3, src), oracle.tower(name, sizes, 3, dst)
        moves = [step.move for step in solve(Puzzle(RULES[name], start, goal)).walk()][:-1]
        assert len(moves) == RULES[name].count(sizes, src, dst, 3) == oracle.distances(name, goal)[start]
        assert oracle.solves(name, oracle.replay(name, start, moves), goal)


def test_cyclic_closed_form_follows_its_recurrence():
    one_peg = two_pegs = 0
    for discs in range(1, 400):
        one_peg, two_pegs = 2 * two_pegs + 1, 2 * two_pegs + one_peg + 2
        assert (RULES["cyclic"].count(discs, 0, 1, 3), RULES["cyclic"].count(discs, 0, 2, 3)) == (one_peg, two_pegs)


@pytest.mark.parametrize("name", RULES)
@pytest.mark.parametrize("dst", [1, 2])
def test_the_formula_shown_evaluates_to_the_count(name, dst):
    def value(formula):
        formula = re.sub("[⁰¹²³⁴⁵⁶⁷⁸⁹⁺ⁿ]+", lambda raised: f"**({raised[0]})", formula)
        formula = formula.translate(str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁺ⁿ−", "0123456789+n-"))
        return eval(re.sub(r"(\d)√", r"\1*√", formula).replace("√3", "3**.5"), {"n": sizes})

    for sizes in range(1, 13):
        formula, count = RULES[name].formula(sizes, 0, dst), RULES[name].count(sizes, 0, dst, 3)
        assert value(formula.general) == pytest.approx(count)
        assert value(formula.filled) == pytest.approx(count)


def test_search_reaches_the_promised_sizes():
    assert [most_sizes_searched(CLASSIC, pegs) for pegs in (4, 5, 6)] == [12, 10, 9]
    assert most_sizes_searched(RULES["doubled"], 3) == 6


@pytest.mark.parametrize("pegs", range(4, 21))
def test_frame_stewart_is_shortest_wherever_hints_call_it_so(pegs):
    puzzle = Puzzle.of_towers(most_sizes_searched(CLASSIC, pegs), pegs)
    for _ in search(puzzle):
        pass
    whole = puzzle.start[0]
    for discs in range(1, puzzle.discs + 1):
        position = (whole[-discs:], *((),) * (pegs - 2), whole[:-discs])
        assert len(finished_table(puzzle).descend(position)) == fewest_moves(discs, pegs)
