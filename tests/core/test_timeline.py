import random
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

import oracle
from hanoi.core.history.legs import HandMove
from hanoi.core.history.move_grade import MoveGrade
from hanoi.core.history.timeline import Timeline
from hanoi.core.puzzle.position import Move
from hanoi.core.puzzle.puzzle import Puzzle
from hanoi.core.rules import RULES, read_rules
from hanoi.core.solve import search as searches
from hanoi.core.solve.planner import needs_search
from hanoi.core.teach.review import prediction_score, review


def by_hand(timeline, number, src, dst, **how):
    position = next(timeline.walk(number)).position
    return timeline.with_move(HandMove(number, Move(position[src][-1], src, dst), **how))


def finished(timeline):
    if timeline.pending:
        list(searches.search(timeline.puzzle))
    return timeline.settled()


SMALL = [("classic", 4, 3), ("classic", 4, 4), ("adjacent", 3, 3), ("cyclic", 3, 3), ("doubled-ordered", 2, 3)]


@given(st.sampled_from(SMALL), st.randoms(use_true_random=False))
def test_any_mix_of_hand_moves_and_seeks_is_a_legal_game_with_exact_waste(case, chance):
    name, sizes, pegs = case
    timeline = Timeline.of(Puzzle.of_towers(sizes, pegs, RULES[name]))
    if needs_search(timeline.puzzle):
        list(searches.search(timeline.puzzle))
    number = 0
    for _ in range(25):
        number = chance.choice([number] * 4 + [chance.randint(0, timeline.length)])
        kept = list(timeline.walk())[: number + 1]
        timeline = by_hand(timeline, number, *chance.choice(oracle.options(name, kept[-1].position)))
        assert [step.position for step in timeline.walk()][: number + 1] == [step.position for step in kept]
        number += 1
    steps = list(timeline.walk())
    assert [step.number for step in steps] == list(range(timeline.length + 1))
    assert steps == [next(timeline.walk(step.number)) for step in steps]
    assert all(oracle.replay(name, one.position, [one.move]) == two.position for one, two in pairwise(steps))
    distance = [oracle.distances(name, timeline.puzzle.goal)[step.position] for step in steps]
    assert [timeline.plan_from(step.number).length for step in steps] == distance
    wastes = {k: 1 + after - before for k, (before, after) in enumerate(pairwise(distance)) if after != before - 1}
    result = review(timeline)
    assert {slip.step: slip.waste for slip in result.slips} == wastes
    assert sum(wastes.values()) == result.moves - result.minimum
    assert all(distance[step] == height for step, height in result.distances())


def test_a_wrong_opening_on_four_discs_costs_one_move():
    assert by_hand(Timeline.of(Puzzle.of_towers(4)), 0, 0, 2).length == 16


def test_following_the_solution_by_hand_keeps_its_calls():
    standard = Timeline.of(Puzzle.of_towers(4))
    assert list(by_hand(by_hand(standard, 0, 0, 1), 1, 0, 2).walk()) == list(standard.walk())


def test_any_shortest_solution_is_perfect():
    timeline = Timeline.of(Puzzle.of_towers(3, 4))
    for number, hop in enumerate([(0, 2), (0, 1), (0, 3), (1, 3), (2, 3)]):
        timeline = by_hand(timeline, number, *hop)
    result = review(finished(timeline))
    assert (result.moves, result.minimum, result.own, result.slips) == (5, 5, 5, ())


def test_moves_made_during_a_search_are_judged_when_it_ends(monkeypatch):
    monkeypatch.setattr(searches, "_tables", {})
    timeline = by_hand(Timeline.of(Puzzle.of_towers(3, 4)), 0, 0, 3, predicted=True)
    assert (timeline.pending, timeline.leg_at(0).verdict, prediction_score(timeline, 1)) == (
        True,
        MoveGrade.PENDING,
        (0, 0),
    )
    timeline = finished(timeline)
    assert (timeline.length, timeline.leg_at(0).verdict, prediction_score(timeline, 1)) == (
        6,
        MoveGrade.WASTEFUL,
        (0, 1),
    )


@pytest.mark.parametrize(
    ("name", "sizes", "pegs"), [("classic", 40, 6), ("classic", 300, 20), ("doubled-ordered", 7, 3)]
)
def test_without_a_search_a_stray_move_costs_at_most_two_and_nobody_is_blamed(name, sizes, pegs):
    timeline, chance = Timeline.of(Puzzle.of_towers(sizes, pegs, RULES[name])), random.Random(4)
    middle = timeline.length // 3
    for number in range(middle, middle + 8):
        before = timeline.length
        timeline = by_hand(timeline, number, *chance.choice(oracle.options(name, next(timeline.walk(number)).position)))
        assert timeline.length <= before + 2
    moves = [step.move for step in timeline.walk()][:-1]
    assert oracle.replay(name, timeline.puzzle.start, moves) == timeline.puzzle.goal
    assert review(timeline).slips is None


def test_solving_from_an_earlier_step_drops_the_mistake():
    timeline = by_hand(by_hand(Timeline.of(Puzzle.of_towers(3)), 0, 0, 2), 1, 2, 0)
    assert (timeline.length, timeline.solved_from(1).length, len(timeline.solved_from(1).hand_legs())) == (9, 7, 1)


def test_a_very_long_attempt_can_be_sought_anywhere():
    timeline = Timeline.of(Puzzle.of_towers(2))
    for number in range(6000):
        timeline = by_hand(timeline, number, number % 2, 1 - number % 2)
    assert [next(timeline.walk(number)).position[1] for number in (0, 1, 2999, 5998)] == [(), (1,), (1,), ()]


def test_a_long_searched_plan_has_few_landmarks_and_the_largest_disc_among_them():
    puzzle = Puzzle.of_towers(7, 4, read_rules(None, "AB,BA,BC,CB"), 0, 2)
    landmarks = list(finished(Timeline.of(puzzle)).landmarks(10))
    assert len(landmarks) <= 41
    assert [number for number, disc in landmarks if disc == 7] == [3**6, 2 * 3**6]
