"""What is claimed of moves and plans where the puzzle is too large to search, and where it has no solution."""

import random

import pytest

import oracle
from hanoi.core.history.legs import HandMove
from hanoi.core.history.move_grade import MoveGrade
from hanoi.core.history.recording import record
from hanoi.core.history.timeline import Timeline
from hanoi.core.puzzle.position import Move
from hanoi.core.puzzle.puzzle import Puzzle, shuffled
from hanoi.core.rules import RULES, read_rules
from hanoi.core.rules.base import Rules
from hanoi.core.slices import finish
from hanoi.core.solve import search as searches
from hanoi.core.solve.counts import Known
from hanoi.core.solve.planner import solve
from hanoi.core.teach.hints import hints, no_way, remark
from hanoi.core.teach.review import prediction_score, review


def played(timeline, moves, first=0):
    for number, word in enumerate(moves.split(), first):
        src, dst = map("ABCDEF".index, word)
        move = Move(timeline.step(number).position[src][-1], src, dst)
        timeline = timeline.with_move(HandMove(number, move, predicted=True))
    return timeline


def verdicts(timeline):
    return [leg.verdict for leg in timeline.hand_legs()]


@pytest.mark.parametrize("move", ["AB", "AC", "AD"])
def test_a_way_that_equals_the_proved_minimum_is_shortest(move):
    timeline = played(Timeline.of(Puzzle.of_towers(15, 4)), move)
    assert (timeline.length, verdicts(timeline), timeline.is_shortest_from(1)) == (129, [MoveGrade.BEST], True)
    assert next(hints(timeline.puzzle, timeline.plan_from(1)), None).shortest


def test_a_move_that_cannot_be_judged_is_not_scored():
    timeline = played(Timeline.of(Puzzle.of_towers(13, 4)), "CB", 3)
    assert (verdicts(timeline), prediction_score(timeline, 4)) == ([MoveGrade.UNJUDGED], (0, 0))
    assert review(timeline).slips is None


def test_taking_an_unjudged_move_back_is_not_blamed_and_regains_the_proof():
    standard, taken_back = Timeline.of(Puzzle.of_towers(13, 4)), 0
    for number in range(30):
        for src, dst in oracle.options("classic", standard.step(number).position):
            there, back = "ABCD"[src] + "ABCD"[dst], "ABCD"[dst] + "ABCD"[src]
            strayed = played(standard, there, number)
            if strayed.length == 99 and verdicts(strayed) == [MoveGrade.UNJUDGED]:
                timeline, taken_back = played(strayed, back, number + 1), taken_back + 1
                assert verdicts(timeline)[1] is MoveGrade.AS_GOOD_AS_KNOWN
                assert [timeline.is_shortest_from(number + made) for made in range(3)] == [True, False, True]
    assert taken_back


@pytest.mark.parametrize("moves", ["AB BA", "AB BC"])
def test_undoing_a_best_move_or_moving_its_disc_again_is_wasteful(moves):
    timeline = played(Timeline.of(Puzzle.of_towers(15, 4)), moves)
    assert (verdicts(timeline), prediction_score(timeline, 2)) == ([MoveGrade.BEST, MoveGrade.WASTEFUL], (1, 2))


def test_a_repeated_position_shows_waste_where_no_distance_is_known():
    standard = Timeline.of(Puzzle.of_towers(40, 5))
    last = standard.step(99).move
    timeline = played(standard, "ABCDE"[last.dst] + "ABCDE"[last.src], 100)
    assert (verdicts(timeline), prediction_score(timeline, 101)) == ([MoveGrade.DETOUR], (0, 0))


def test_the_last_moves_of_an_unproved_way_are_proved():
    timeline = Timeline.of(Puzzle.of_towers(40, 5))
    assert (timeline.solution.known, timeline.plan_from(timeline.length - 3).known) == (Known.BEST_FOUND, Known.PROOF)


def test_following_a_worse_parking_is_not_praised():
    worse = Timeline.of(Puzzle.of_towers(6, 4), parked=5)
    assert worse.with_move(HandMove(0, worse.step(0).move)).leg_at(0).verdict is MoveGrade.UNJUDGED


@pytest.mark.parametrize(
    ("name", "sizes", "pegs"), [("classic", 6, 4), ("classic", 6, 5), ("doubled", 3, 3), ("doubled-ordered", 3, 3)]
)
def test_nothing_false_is_claimed_without_a_search(monkeypatch, name, sizes, pegs):
    monkeypatch.setattr(Rules, "most_sizes_searched", lambda _rules, _pegs: 0)
    chance, usual, seen = random.Random(5), Puzzle.of_towers(sizes, pegs, RULES[name]), set()
    distance = oracle.distances(name, usual.goal)
    for _ in range(60):
        start = chance.choice([usual.start, shuffled(usual, usual.goal, chance)])
        timeline, number = Timeline.of(Puzzle(usual.rules, start, usual.goal)), 0
        for _ in range(12):
            number = min(number + chance.choice([0, 0, 0, 1, 4]), timeline.length)
            ahead = timeline.plan_from(number)
            assert ahead.floor <= distance[ahead.start] <= ahead.length
            assert not timeline.is_shortest_from(number) or ahead.length == distance[ahead.start]
            src, dst = chance.choice(oracle.options(name, ahead.start))
            timeline = timeline.with_move(HandMove(number, Move(ahead.start[src][-1], src, dst)))
            leg, nearer = timeline.leg_at(number), distance[ahead.start] - distance[oracle.after(ahead.start, src, dst)]
            seen.add(leg.verdict)
            assert leg.verdict is not (MoveGrade.WASTEFUL if nearer == 1 else MoveGrade.BEST)
            assert not leg.is_measured or leg.waste == 1 - nearer
            number += 1
            if leg.verdict is MoveGrade.DETOUR:
                assert number + distance[timeline.step(number).position] > distance[start]
    assert {MoveGrade.BEST, MoveGrade.WASTEFUL, MoveGrade.UNJUDGED} <= seen


def test_a_listed_opening_that_keeps_to_the_proved_minimum_is_known_to():
    puzzle = Puzzle.of_towers(15, 4)
    assert Timeline.recorded(puzzle, finish(record(puzzle, b"\0", b"\1"))).is_shortest_from(1)


def one_way(discs):
    return Puzzle.of_towers(discs, 3, read_rules(None, "AB,BC,AC"))


def test_a_dead_end_entered_during_the_search_is_found_when_it_ends(monkeypatch):
    monkeypatch.setattr(searches, "_tables", {})
    timeline = played(Timeline.of(one_way(2)), "AC AB")
    assert (timeline.pending, timeline.dead_end, no_way(timeline, 2)) == (True, None, None)
    solve(timeline.puzzle)
    timeline = timeline.settled()
    assert (verdicts(timeline), prediction_score(timeline, 2)) == ([MoveGrade.DEAD_END, MoveGrade.NO_WAY], (0, 1))
    assert str(remark(timeline, timeline.step(2))).endswith("Go back to before move 1")
    assert (timeline.length, timeline.solved_from(0).length, timeline.solved_from(0).reaches_goal) == (2, 3, True)


def test_a_puzzle_with_no_solution_can_be_played_on():
    assert solve(one_way(3)).impossible
    timeline = played(Timeline.of(one_way(3)), "AC AB")
    assert (timeline.step(2).position, timeline.pending, timeline.dead_end) == (((3,), (2,), (1,)), False, None)
    assert (verdicts(timeline), prediction_score(timeline, 2)) == ([MoveGrade.NO_WAY] * 2, (0, 0))
    result = review(timeline)
    assert (result.moves, result.minimum, result.solved, result.distances()) == (2, None, False, [])
    assert "no solution" in str(no_way(timeline, 0))


def test_a_tower_built_on_the_wrong_peg_is_praised_and_the_goal_named():
    timeline = played(Timeline.of(Puzzle.of_towers(2)), "AC AB CB BC BA CA")
    remarks = {step.number: str(said) for step in timeline.walk() if (said := remark(timeline, step))}
    assert remarks == {3: "The tower is well built on B, but the goal is C"}


def test_the_apps_own_way_over_another_peg_gets_no_remark():
    timeline = Timeline.of(Puzzle.of_towers(2, 3, RULES["adjacent"]))
    assert (timeline.step(4).position, remark(timeline, timeline.step(4))) == (((), (2, 1), ()), None)
