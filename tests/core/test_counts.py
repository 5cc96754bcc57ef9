import re
from itertools import permutations

import pytest

import oracle
from hanoi.core.phrase import Problem
from hanoi.core.puzzle.puzzle import Puzzle, most_sizes
from hanoi.core.rules import CLASSIC, RULES, read_rules
from hanoi.core.rules.base import Offer
from hanoi.core.solve.counts import Count, Known
from hanoi.core.solve.frame_stewart import best_parking, fewest_moves, how_known
from hanoi.core.solve.minimums import compared_pegs, comparisons, tower_count
from hanoi.core.solve.parking import TowerSize, breakdown, filling
from hanoi.core.solve.planner import solve
from hanoi.core.solve.search import finished_table, search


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


@pytest.mark.parametrize(
    ("name", "pegs", "goal", "counts"),
    [
        ("adjacent", 4, 3, [3, 10, 19, 34, 57, 88, 123]),
        ("star", 4, 3, [2, 6, 12, 20, 32, 48, 66]),
        ("cyclic", 4, 1, [1, 6, 15, 28, 57, 98, 179]),
        ("cyclic", 4, 2, [2, 8, 18, 36, 66, 120, 210]),
        ("cyclic", 4, 3, [3, 10, 21, 40, 75, 134, 233]),
        ("two-colour", 3, 2, [3, 9, 25, 59, 131]),
    ],
)
def test_searched_counts_are_the_published_ones(name, pegs, goal, counts):
    for sizes, moves in enumerate(counts, 1):
        assert solve(Puzzle.of_towers(sizes, pegs, RULES[name], 0, goal)).count == Count(moves, Known.SEARCH)


def test_a_search_counts_far_past_255_moves():
    """With D cut off, these are the adjacent rules on three pegs."""
    for discs in (5, 6, 10):
        route = solve(Puzzle.of_towers(discs, 4, read_rules(None, "AB,BA,BC,CB"), 0, 2))
        assert route.length == 3**discs - 1


def test_drawn_arrows_follow_their_recurrence_at_any_size():
    method, counts = read_rules(None, "AB,BC,CA,AC").method, dict.fromkeys(permutations(range(3), 2), 0)
    for discs in range(1, 1100):
        counts = {
            (a, b): counts[a, 3 - a - b] + 1 + counts[3 - a - b, b]
            if (a, b) not in [(1, 0), (2, 1)]
            else 2 * counts[a, b] + counts[b, a] + 2
            for a, b in counts
        }
        assert {trip: method.count(discs, *trip, 3) for trip in counts} == counts


def test_cyclic_closed_form_follows_its_recurrence():
    one_peg = two_pegs = 0
    for discs in range(1, 400):
        one_peg, two_pegs = 2 * two_pegs + 1, 2 * two_pegs + one_peg + 2
        assert [RULES["cyclic"].method.count(discs, 0, dst, 3) for dst in (1, 2)] == [one_peg, two_pegs]


@pytest.mark.parametrize("name", [name for name in RULES if Offer.FORMULA in RULES[name].on(3).offers(3)])
@pytest.mark.parametrize("dst", [1, 2])
def test_the_formula_shown_evaluates_to_the_count(name, dst):
    def value(formula):
        formula = re.sub("[⁰¹²³⁴⁵⁶⁷⁸⁹⁺ⁿ]+", lambda raised: f"**({raised[0]})", formula)
        formula = formula.translate(str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁺ⁿ−", "0123456789+n-"))
        return eval(re.sub(r"(\d)√", r"\1*√", formula).replace("√3", "3**.5"), {"n": sizes})

    rules = RULES[name].on(3)
    for sizes in range(1, 13):
        formula, count = rules.formula(sizes, 0, dst), rules.method.count(sizes, 0, dst, 3)
        assert value(formula.general) == pytest.approx(count)
        assert value(formula.filled) == pytest.approx(count)


def test_search_reaches_the_promised_sizes():
    assert [CLASSIC.most_sizes_searched(pegs) for pegs in (4, 5, 6)] == [12, 10, 9]
    assert RULES["doubled"].most_sizes_searched(3) == 6
    assert [most_sizes(read_rules(None, "AB").on(pegs)) for pegs in (3, 4, 5, 6)] == [13, 10, 9, 8]
    assert most_sizes(RULES["two-colour"]) == 7


@pytest.mark.parametrize("pegs", range(4, 21))
def test_every_count_said_to_be_known_by_search_is_confirmed_by_one(pegs):
    puzzle = Puzzle.of_towers(CLASSIC.most_sizes_searched(pegs), pegs)
    for _ in search(puzzle):
        pass
    whole = puzzle.start[0]
    for discs in range(1, puzzle.discs + 1):
        position = (whole[-discs:], *((),) * (pegs - 2), whole[:-discs])
        assert finished_table(puzzle).distance(position) == fewest_moves(discs, pegs)
    assert all(how_known(discs, pegs) is not Known.SEARCH for discs in range(puzzle.discs + 1, 100))


@pytest.mark.parametrize(
    ("discs", "pegs", "moves", "known"),
    [
        (64, 4, 18433, Known.PROOF),
        (3, 5, 5, Known.PROOF),
        (5, 5, 11, Known.SEARCH),
        (10, 5, 31, Known.SEARCH),
        (11, 5, 39, Known.BEST_FOUND),
        (19, 20, 37, Known.PROOF),
        (20, 20, 41, Known.BEST_FOUND),
    ],
)
def test_a_count_says_how_it_is_known(discs, pegs, moves, known):
    puzzle = Puzzle.of_towers(discs, pegs)
    assert solve(puzzle).count == tower_count(puzzle, discs, pegs) == Count(moves, known)


def test_four_discs_on_four_pegs_are_three_and_three_and_three():
    assert breakdown(Puzzle.of_towers(4, 4)) == (TowerSize(2, 4), TowerSize(2, 3))
    assert breakdown(Puzzle.of_towers(4, 4)).terms == (3, 3, 3)
    for other in (Puzzle.of_towers(4), Puzzle.of_towers(1, 4), Puzzle.of_towers(4, 4, RULES["star"])):
        assert breakdown(other) is None


def test_the_table_is_filled_from_cells_that_are_there_already():
    table, filled = oracle.frame_stewart(7, 30), {}
    for tower, split in filling(30, 7):
        filled[tower] = 2 * filled[split.parked] + filled[split.rest] if split else 2**tower.discs - 1
        assert filled[tower] == tower.minimum.moves == table[tower.pegs][tower.discs]
    assert len(filled) == 5 * 30


def test_a_puzzle_is_compared_with_the_counts_that_need_no_search():
    def rows(puzzle):
        return [(row.rules.name, row.pegs, row.minimum.moves, row.current) for row in comparisons(puzzle)]

    star, drawn = Puzzle.of_towers(4, 4, RULES["star"]), Puzzle.of_towers(2, 3, read_rules(None, "AB,BC,CA,AC"))
    solve(star)
    assert rows(star) == [("classic", 4, 9, False), ("star", 4, 20, True)]
    assert [row[1:] for row in rows(Puzzle.of_towers(4, 4))] == [
        (3, 15, False),
        (4, 9, True),
        (5, 7, False),
        (6, 7, False),
    ]
    assert [(name, moves) for name, _, moves, _ in rows(drawn)] == [
        *(("classic", 3), ("adjacent", 8), ("cyclic", 7), ("doubled", 6), ("doubled-ordered", 11), ("arrows", 3))
    ]
    assert (compared_pegs(star), compared_pegs(drawn)) == ((), (3,))
    with pytest.raises(Problem, match="needs a search"):
        tower_count(star, 4, 4)
