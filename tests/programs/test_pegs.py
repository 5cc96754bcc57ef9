"""Pegs under any names, against a puzzle that is set in the board's letters."""

from itertools import permutations

import pytest

from hanoi.judge.output import verdicts
from hanoi.judge.output.options import Unreadable
from programs.printing import judged, listing, outcome, outcome_or_refusal, perfect, printed, solution

PLACES = ["123", "012", "abc", "XYZ", "LCR", "LMR", "甲乙丙", "左中右", ("T1", "T2", "T3"), ("left", "centre", "right")]
ROLES = [
    "SAD",
    "SHT",
    ("source", "spare", "target"),
    ("Start", "T1", "End"),
    ("SRC", "Aux_1", "DST"),
    ("from", "B", "goal"),
    ("起始柱", "辅助柱", "目标柱"),
]


@pytest.mark.parametrize("names", PLACES, ids=str)
def test_names_that_say_where_a_peg_stands(names):
    for src, via, dst in permutations(range(3)):
        text = "\n".join(printed(solution(4, src, via, dst), "disk {d}: {s} -> {t}", names))
        assert outcome(judged(text, discs=4, pegs=3, start="ABC"[src], goal="ABC"[dst])) == perfect(4)
        assert judged(text, discs=4, pegs=3, start="ABC"[src], goal="ABC"[via]).verdict == "wrong-goal"
        assert judged(text, discs=4, pegs=3, start="ABC"[via], goal="ABC"[dst]).verdict == "illegal"


@pytest.mark.parametrize("names", ROLES, ids=str)
def test_names_that_say_what_a_peg_is_for(names):
    text = listing(3, "disk {d}: {s} -> {t}", names)
    for start, goal in permutations("ABC", 2):
        assert outcome(judged(text, discs=3, pegs=3, start=start, goal=goal)) == perfect(3)
    assert judged(text, discs=4, pegs=3, start="A", goal="C").verdict == "unfinished"
    to_the_spare = "\n".join(printed(solution(3, 0, 2, 1), "disk {d}: {s} -> {t}", names))
    assert judged(to_the_spare, discs=3, pegs=3, start="A", goal="C").verdict == "wrong-goal"


@pytest.mark.parametrize("names", [*PLACES, *ROLES], ids=str)
def test_written_positions_and_one_way_rules(names):
    rest = "\n".join(printed(solution(3)[3:], "{s} -> {t}", names))
    if names[0] != "S":
        assert outcome(judged(rest, start="3/2,1/", goal="//3,2,1")) == ("optimal", 4, 4)
    ways = [(1, 0, 1), (1, 1, 2), (2, 0, 1), (1, 2, 1), (1, 1, 0), (2, 1, 2), (1, 0, 1), (1, 1, 2)]
    text = "\n".join(printed(ways, "{s} -> {t}", names))
    assert outcome(judged(text, rules="adjacent", discs=2, pegs=3, start="A", goal="C")) == ("optimal", 8, 8)


def test_names_in_no_known_order_are_asked_about_only_if_the_verdict_depends_on_it():
    cities, puzzle = ("Hue", "Hanoi", "Saigon"), {"pegs": 3, "start": "A", "goal": "C"}
    assert judged(listing(3, names=cities), discs=4, **puzzle).verdict == "unfinished"
    with pytest.raises(Unreadable) as refused:
        judged(listing(3, names=cities), discs=3, **puzzle)
    orders = [options.names for _, options in refused.value.readings]
    assert orders == ["hue,hanoi,saigon", "hue,saigon,hanoi"]
    assert [judged(listing(3, names=cities), names=each, **puzzle).verdict for each in orders] == [
        "optimal",
        "wrong-goal",
    ]


def test_a_goal_that_is_both_a_letter_of_the_board_and_another_pegs_name():
    assert judged(listing(3, names="LCR"), goal="C").verdict == "optimal"
    with pytest.raises(Unreadable, match=r"the goal is “R” \(--goal R\), or the goal is “C” \(--goal B\)"):
        judged(listing(3, names="LRC"), goal="C")


@pytest.mark.parametrize(
    "shape", ["{s} {t}", "Move from {s} to {t}", "Take disc {d} off peg {s} onto peg {t}", "{s}->{t}"]
)
@pytest.mark.parametrize("names", ["ABC", "123", "012", "PQR", "甲乙丙", ("left", "mid", "right")], ids=str)
def test_a_target_that_never_varies(shape, names):
    if (shape, names) != ("{s} {t}", "PQR"):
        text = "\n".join(printed([(disc, src, 2) for disc, src, _ in solution(3)], shape, names))
        assert outcome(judged(text)) == ("illegal", 7, 1)


def said(text, **options):
    report = judged(text, **options)
    return report.first_lost, verdicts.departure(report) and str(verdicts.departure(report))


def test_a_failing_list_says_where_it_left_a_shortest_way():
    astray = "It first leaves a shortest way at move {}: expected {}, but it moves {}"
    assert said("go\nA C\nA B\nC A\nB A", discs=3, goal="C") == (
        2,
        astray.format("3, line 4", "disc 1 from C to B", "disc 1 from C to A"),
    )
    assert said("A C\nA C\nB C", discs=3) == (1, astray.format("2, line 2", "disc 2 from A to B", "from A to C"))
    assert said("A B\nA C\nB C", discs=2, goal="B") == (
        0,
        astray.format("1, line 1", "disc 1 from A to C", "disc 1 from A to B"),
    )
    assert said("A B\nA C\nB C\nC A", discs=2) == (
        3,
        "It was solved before move 4, line 4, but went on with disc 1 from C to A",
    )


def test_a_list_that_only_stops_early_is_not_blamed_for_an_assumed_goal():
    assert said("A B\nA C\nB C", discs=3) == said("A C\nA B\nC B", discs=3) == (None, None)


def test_an_assumed_size_is_said_first():
    assert str(verdicts.verdict(judged(listing(3)))).startswith("It solves 3 discs; was that the task? It reaches C")
    assert str(verdicts.verdict(judged(listing(3), discs=3))).startswith("It reaches C")


def test_past_the_search_limit_a_detour_is_never_optimal():
    """From this start the best way known is far from the shortest, which takes 13 moves to the empty peg."""
    start = "/".join(map(str, range(13, 0, -1))) + "/"
    direct = [f"{peg} -> N" for peg in "ABCDEFGHIJKLM"]
    assert judged("\n".join(direct), start=start, goal="N").verdict == "optimal"
    report = judged("\n".join(["M -> N", "N -> M", *direct]), start=start, goal="N")
    assert (report.verdict, report.moves) == ("solved", 15)


@pytest.mark.parametrize("shape", ["{s}({d}) -> {t}", "{d}({s}) -> {t}"])
def test_an_unfinished_list_of_bare_numbers_is_never_illegal(shape):
    lines = printed(solution(3), shape, "123")
    for made in range(1, len(lines)):
        assert outcome_or_refusal("\n".join(lines[:made]))[0] != "illegal"
