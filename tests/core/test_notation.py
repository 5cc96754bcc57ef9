import pytest
from hypothesis import given
from hypothesis import strategies as st

from hanoi.core.numbers import power_of_ten, read_number
from hanoi.core.phrase import Problem
from hanoi.core.puzzle.notation import read_ends, read_stacks, write_position
from hanoi.core.puzzle.puzzle import Puzzle, most_sizes, shuffled
from hanoi.core.rules import CLASSIC, RULES


@pytest.mark.parametrize(
    "typed", ["5,2,1/4/3", " 5, 2, 1 / 4 / 3 ", "5 2 1/4/3", "５，２，１／４／３", "5、2、1/4/3\r\n"]
)
def test_a_position_reads_the_same_however_it_is_typed(typed):
    assert read_stacks(typed, CLASSIC) == ((5, 2, 1), (4,), (3,))


@pytest.mark.parametrize(
    ("typed", "position"),
    [("2b,2a,1b,1a//", ((4, 3, 2, 1), (), ())), ("2,2,1,1//", ((4, 3, 2, 1), (), ())), ("1/1B/", ((1,), (2,), ()))],
)
def test_twins_may_be_named_or_left_to_their_natural_order(typed, position):
    assert read_stacks(typed, RULES["doubled"]) == position


@pytest.mark.parametrize(
    ("name", "typed", "message"),
    [
        ("classic", "1,2/3/", "Disc 2 can't go on disc 1"),
        ("classic", "3,1//", "Disc 2 is missing"),
        ("classic", "2,1/2/", "Disc 2 appears too often"),
        ("classic", "2,x//", "“x” is not a disc"),
        ("classic", "1,0//", "“0” is not a disc"),
        ("classic", "99999999999//", "1 to 1,000"),
        ("classic", "2/1", "3 to 20 pegs"),
        ("classic", "1," * 1001 + "//", "at most 1,000"),
        ("doubled", "2,2,1b//", "Disc 1a is missing"),
        ("doubled", "1/1/1", "Disc 1 appears too often"),
    ],
)
def test_an_impossible_position_names_its_fault(name, typed, message):
    with pytest.raises(Problem, match=message):
        read_stacks(typed, RULES[name])


def test_a_written_position_sets_the_size_of_a_lettered_one():
    assert read_ends("b", "2/1//", CLASSIC, 9, 3) == (((), (2, 1), (), ()), ((2,), (1,), (), ()))
    with pytest.raises(Problem, match="discs: 2 and 1"):
        read_ends("2,1//", "1//", CLASSIC, 3, 3)


@given(st.sampled_from(list(RULES.values())), st.integers(0, 30), st.randoms(use_true_random=True))
def test_a_written_position_reads_back(rules, sizes, chance):
    puzzle = Puzzle.of_towers(min(sizes, most_sizes(rules)), rules=rules)
    position = shuffled(puzzle, puzzle.goal, chance)
    assert read_stacks(write_position(position, rules), rules) == position


@pytest.mark.parametrize(
    ("typed", "number"),
    [
        ("1234567", 1234567),
        (" 1,234,567 ", 1234567),
        ("1 234\u202f567", 1234567),
        ("１，２３４", 1234),
        ("2^63", 2**63),
        ("2**63", 2**63),
        ("2……63", 2**63),
        ("2⁶³", 2**63),
        ("2⁶⁴ − 1", 2**64 - 1),
        ("−1", -1),
        *((typed, None) for typed in ["", "abc", "1,5", "1.000", "12 34", "2^", "9^99999999", "1" * 5000]),
    ],
)
def test_numbers_as_people_type_them(typed, number):
    assert read_number(typed) == number


def test_powers_of_ten_round_correctly():
    assert [power_of_ten(n) for n in (2**64 - 1, 9999 * 10**20, 2**100_000)] == [
        "1.84 × 10¹⁹",
        "1.00 × 10²⁴",
        "9.99 × 10³⁰¹⁰²",
    ]
