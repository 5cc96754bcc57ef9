"""Writing, drawing and resizing rule sets."""

import pytest

from hanoi.core.phrase import Problem
from hanoi.core.puzzle.notation import read_puzzle, write_position
from hanoi.core.rules import CLASSIC, RULES, read_rules, write_rules
from hanoi.core.solve import minimums
from hanoi.core.solve import search as searches
from hanoi.core.solve.counts import Count, Known, Missing
from hanoi.core.teach.results import PuzzleKind


def puzzle(rules=None, arrows=None, discs=None, pegs=None, start=None, goal=None):
    return read_puzzle(read_rules(rules, arrows), discs, pegs, start, goal)


def toggled(old, arrows):
    for src, dst in arrows.split():
        old = old.with_arrow_toggled("ABCDEFG".index(src), "ABCDEFG".index(dst))
    return old


@pytest.mark.parametrize("typed", ["AB,BD", "bd, ab", "AB BD AB,", "A->B; B → D", "ＡＢ，ＢＤ", "AB、BD"])
def test_arrows_are_equal_however_they_are_typed(typed):
    read = puzzle(arrows=typed)
    assert (write_rules(read.rules), read.pegs) == ({"arrows": "AB,BD"}, 4)
    assert {read.rules: "found"}[puzzle(arrows="AB,BD").rules] == "found"
    assert read.rules != puzzle(arrows=typed, pegs="5").rules


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"arrows": "AB,AA"}, "not “AA”"),
        ({"arrows": "AG"}, "from A to F"),
        ({"arrows": "A-B"}, "not “A-B”"),
        ({"arrows": "A<->B"}, "two different letters"),
        ({"arrows": "AD", "pegs": "3"}, "name peg D, but there are 3 pegs"),
        ({"arrows": "AD", "start": "1//"}, "name peg D, but there are 3 pegs"),
        ({"arrows": "AB", "pegs": "7"}, "3 to 6 pegs, not 7"),
        ({"arrows": "AB", "rules": "cyclic"}, "can't be added to “Cyclic”"),
        ({"arrows": "AB,BC", "discs": "14"}, "at most 13 discs"),
        ({"rules": "star", "discs": "2^63"}, "On 4 pegs .* at most 10 discs"),
        ({"rules": "star", "start": "9,8,7,6,5,4,3,2,1/////"}, "On 6 pegs .* at most 8 discs"),
        ({"rules": "two-colour", "discs": "8"}, "at most 7 discs"),
        ({"rules": "two-colour", "pegs": "4"}, "3 pegs, not 4"),
        ({"rules": "two-colour", "goal": "B"}, "has two towers"),
        ({"rules": "spiral"}, "not one of classic"),
    ],
)
def test_bad_rules_are_refused_with_the_cause(options, message):
    with pytest.raises(Problem, match=message):
        puzzle(**options)


def test_named_arrows_go_by_their_name_only_on_their_own_pegs():
    assert puzzle(arrows="AB,BC,CA") == puzzle("cyclic")
    assert write_rules(puzzle(arrows="AB,BC,CA", pegs="4").rules) == {"arrows": "AB,BC,CA"}
    assert puzzle(arrows="AB,BA,BC,CB,BD,DB") == puzzle("star")


def test_toggling_arrows_leads_to_the_presets_and_back():
    classic = puzzle(start="3/2/1", goal="B")
    assert write_rules(toggled(classic, "AC").rules) == {"arrows": "AB,BA,BC,CA,CB"}
    assert toggled(classic, "AC CA") == puzzle("adjacent", start="3/2/1", goal="B")
    assert toggled(classic, "AC BA CB").rules == RULES["cyclic"]
    assert toggled(classic, "AC CA CA AC").rules is CLASSIC
    assert toggled(puzzle("adjacent", pegs="4"), "CD DC BD DB") == puzzle("star")
    assert write_rules(toggled(puzzle("cyclic"), "AB BC CA").rules) == {"arrows": ""}


@pytest.mark.parametrize(
    ("options", "message"),
    [({"pegs": "7"}, "up to 6 pegs"), ({"rules": "doubled"}, "one disc of each"), ({"pegs": "4", "discs": "11"}, "10")],
)
def test_toggling_is_refused_where_arrows_cannot_be_solved(options, message):
    with pytest.raises(Problem, match=message):
        toggled(puzzle(**options), "AB")


def test_resizing_keeps_the_kind_of_rules_within_their_limits():
    assert puzzle("cyclic", discs="64").resized(pegs=4) == puzzle("cyclic", discs="10", pegs="4")
    assert puzzle("star").resized(pegs=3).resized(pegs=5) == puzzle("star", pegs="5")
    drawn = puzzle(arrows="AB,BC,CA,AC")
    assert drawn.resized(pegs=4) == puzzle(arrows="AB,BC,CA,AC,CD,DC")
    assert drawn.resized(pegs=6).resized(pegs=3) == drawn
    with pytest.raises(Problem, match="at most 10"):
        puzzle("star").resized(11)


def test_two_colours_keep_two_towers():
    resized = puzzle("two-colour", start="1a,1b//").resized(0).resized(2)
    assert [write_position(end, resized.rules) for end in (resized.start, resized.goal)] == [
        *("2a,1a//2b,1b", "2b,1b//2a,1a")
    ]
    with pytest.raises(Problem, match="two towers"):
        resized.with_goal_on(1)


def test_choosing_other_rules_keeps_what_suits_them():
    scattered = puzzle(start="3/2/1")
    assert scattered.with_rules(RULES["cyclic"]) == puzzle("cyclic", start="3/2/1")
    assert scattered.with_rules(RULES["star"]) == puzzle("star")
    assert puzzle(pegs="20", discs="64").with_rules(RULES["adjacent"]) == puzzle("adjacent", pegs="6", discs="8")
    assert puzzle("doubled", discs="9").with_rules(RULES["two-colour"]) == puzzle("two-colour", discs="7")
    assert puzzle("two-colour").with_rules(RULES["doubled"]) == puzzle("doubled")


def test_trips_that_are_alike_share_their_class_results():
    assert PuzzleKind.of(puzzle(pegs="5", start="C", goal="B")) == PuzzleKind(CLASSIC, 5, 4)
    assert PuzzleKind.of(puzzle("adjacent", start="B", goal="A")) == PuzzleKind(RULES["adjacent"], 3, 1)
    assert PuzzleKind.of(puzzle("cyclic", start="B", goal="A")) == PuzzleKind(RULES["cyclic"], 3, 2)
    assert PuzzleKind.of(puzzle("star", start="D", goal="C")) == PuzzleKind.of(puzzle("star"))
    assert PuzzleKind.of(puzzle("adjacent", pegs="4", start="B", goal="C")) != PuzzleKind.of(
        puzzle("adjacent", pegs="4", goal="B")
    )


def test_the_minimum_of_a_class_result_may_need_a_search_or_not_exist(monkeypatch):
    monkeypatch.setattr(searches, "_tables", {})
    monkeypatch.setattr(minimums, "_searched", {})
    kind = PuzzleKind.of(puzzle(arrows="AB,BC,AC"))
    assert kind.minimum(2) is Missing.NEEDS_SEARCH
    list(kind.search(64))
    assert [kind.minimum(sizes) for sizes in (2, 3, 14)] == [
        *(Count(3, Known.SEARCH), Missing.NO_SOLUTION, Missing.TOO_LARGE)
    ]
    kind.check_best(2, 3)
    for sizes, moves, message in ((2, 2, "as short as 2"), (3, 99, "no solution")):
        with pytest.raises(Problem, match=message):
            kind.check_best(sizes, moves)
    # A count below one that is only the best found is not known to be wrong.
    PuzzleKind(CLASSIC, 5, 4).check_best(11, 38)
