"""Every registered rule set on every small board that it takes, and drawn arrows, against the oracle."""

import random
from collections import Counter
from itertools import combinations, pairwise, permutations

import pytest

import oracle
from hanoi.core.history import sierpinski
from hanoi.core.history.legs import HandMove
from hanoi.core.history.move_grade import MoveGrade
from hanoi.core.history.recording import record
from hanoi.core.history.route import Call
from hanoi.core.history.tally import tally
from hanoi.core.history.timeline import Timeline
from hanoi.core.puzzle.notation import read_puzzle, write_briefly
from hanoi.core.puzzle.position import Move
from hanoi.core.puzzle.puzzle import Puzzle
from hanoi.core.rules import RULES, read_rules, write_rules
from hanoi.core.rules.base import Offer
from hanoi.core.slices import finish
from hanoi.core.solve.counts import Missing
from hanoi.core.solve.planner import plan, solve
from hanoi.core.solve.search import search
from hanoi.core.teach.hints import hints, no_way
from hanoi.core.teach.results import PuzzleKind
from hanoi.core.teach.review import review
from hanoi.core.teach.tracing import Style, trace_at


def written(pegs):
    return ["".join(pair) for pair in permutations("ABCDEF"[:pegs], 2)]


def sampled(pegs, count):
    chance = random.Random(pegs)
    return [",".join(chance.sample(written(pegs), chance.randint(pegs - 1, 3 * pegs - 2))) for _ in range(count)]


NAMED = [(name, pegs) for name, rules in RULES.items() for pegs in rules.peg_counts[:4]]
THREE_PEG_ARROWS = [(",".join(some), 3) for count in range(7) for some in combinations(written(3), count)]
MORE_PEG_ARROWS = [(arrows, pegs) for pegs, count in ((4, 12), (5, 4), (6, 3)) for arrows in sampled(pegs, count)]


class Case:
    def __init__(self, name, pegs):
        self.name, self.pegs, self.chance = name, pegs, random.Random(name)
        self.rules = (read_rules(name) if name in RULES else read_rules(None, name)).on(pegs)
        self.sizes = 2 if oracle.has_twins(name) else 4 if pegs == 3 else 3
        self.usual = Puzzle.of_towers(self.sizes, pegs, self.rules)
        self.positions = oracle.positions(name, self.usual.discs, pegs)

    def game(self):
        """A few random moves, listed and then by hand, on a puzzle that has a solution if one turns up."""
        goal = self.chance.choice([self.usual.goal, self.chance.choice(self.positions)])
        start = position = self.chance.choice(sorted(oracle.distances(self.name, goal)))
        puzzle, moves = Puzzle(self.rules, start, goal), []
        list(search(puzzle))
        while len(moves) < 10 and (options := oracle.options(self.name, position)):
            src, dst = self.chance.choice(options)
            moves.append(Move(position[src][-1], src, dst))
            position = oracle.after(position, src, dst)
        listed = moves[: self.chance.randint(0, len(moves))]
        recording = finish(record(puzzle, bytes(move.src for move in listed), bytes(move.dst for move in listed)))
        timeline = Timeline.recorded(puzzle, recording) if listed else Timeline.of(puzzle)
        for number, move in list(enumerate(moves))[len(listed) :]:
            timeline = timeline.with_move(HandMove(number, move))
        return timeline, moves


@pytest.fixture(params=NAMED + THREE_PEG_ARROWS + MORE_PEG_ARROWS, ids=lambda case: f"{case[0]} on {case[1]}")
def case(request):
    return Case(*request.param)


def moves_of(route):
    return [step.move for step in route.walk()][:-1]


def test_the_oracle_knows_every_registered_rule_set():
    assert set(RULES) == set(oracle.NAMES)


def test_play_and_lists_allow_just_the_legal_moves(case):
    for position in case.positions:
        puzzle = Puzzle(case.rules, position, position)
        for src in range(case.pegs):
            for dst in range(case.pegs):
                legal = oracle.legal(case.name, position, src, dst)
                assert (case.rules.refusal(position, src, dst) is None) == legal
                assert finish(record(puzzle, bytes([src]), bytes([dst]))).length == legal


def test_plans_are_legal_and_shortest_from_every_position_or_there_is_no_way(case):
    for goal in (case.usual.goal, *case.chance.sample(case.positions, 3)):
        distance = oracle.distances(case.name, goal)
        for start in case.positions:
            puzzle = Puzzle(case.rules, start, goal)
            route = solve(puzzle)
            if start not in distance:
                assert (route.count, route.shortest, next(hints(puzzle, route), None)) == (
                    Missing.NO_SOLUTION,
                    False,
                    None,
                )
                continue
            assert (route.length, route.count.proved) == (distance[start], True)
            assert oracle.solves(case.name, oracle.replay(case.name, start, moves_of(route)), goal)
            if advice := next(hints(puzzle, route), None):
                assert distance[oracle.replay(case.name, start, [advice.move])] == distance[start] - 1


def test_the_class_results_have_the_minimum_of_every_usual_puzzle(case):
    trips = list(permutations(range(case.pegs), 2)) if case.rules.one_tower else [(0, 2)]
    for src, dst in case.chance.sample(trips, min(len(trips), 6)):
        puzzle = Puzzle.of_towers(case.sizes, case.pegs, case.rules, src, dst)
        kind = PuzzleKind.of(puzzle)
        list(kind.search(case.sizes))
        assert puzzle.is_standard
        for sizes in range(case.sizes + 1):
            start, goal = oracle.ends(case.name, sizes, case.pegs, src, dst)
            minimum = kind.minimum(sizes)
            assert getattr(minimum, "moves", minimum) == oracle.distances(case.name, goal).get(
                start, Missing.NO_SOLUTION
            )


def test_every_move_gets_the_verdict_that_the_distances_give(case):
    for _ in range(6):
        timeline, moves = case.game()
        distance = [oracle.distances(case.name, timeline.puzzle.goal).get(step.position) for step in timeline.walk()]
        assert moves_of(timeline)[: len(moves)] == moves
        wastes, lost = {}, None
        for number, (before, after) in enumerate(pairwise(distance[: len(moves) + 1])):
            if before is None:
                expected = MoveGrade.NO_WAY
            elif after is None:
                expected, lost = MoveGrade.DEAD_END, number
            elif after < before:
                expected = MoveGrade.BEST
            else:
                expected, wastes[number] = MoveGrade.WASTEFUL, 1 + after - before
            assert timeline.leg_at(number).verdict is expected
            assert (no_way(timeline, number) is None) == (before is not None)
        result = review(timeline)
        assert (timeline.dead_end, timeline.reaches_goal, result.solved) == (lost, lost is None, lost is None)
        assert {slip.step: slip.waste for slip in result.slips} == wastes
        assert all(distance[step] == height for step, height in result.distances())
        assert tally(timeline, timeline.length) == Counter(oracle.size(case.name, m.disc) for m in moves_of(timeline))


def test_a_puzzle_reads_back_as_it_is_written(case):
    for puzzle in (case.usual, case.usual.resized(0), Puzzle(case.rules, *case.chance.sample(case.positions, 2))):
        options = write_rules(puzzle.rules)
        rules = read_rules(options.get("rules"), options.get("arrows"))
        ends = (write_briefly(end, puzzle.rules) for end in (puzzle.start, puzzle.goal))
        assert {read_puzzle(rules, str(puzzle.sizes), str(puzzle.pegs), *ends)} == {puzzle}


def test_what_is_offered_holds(case):
    puzzle, route = case.usual, solve(case.usual)
    is_classic = all(oracle.may_go(case.name, case.pegs, *trip) for trip in permutations(range(case.pegs), 2))
    is_classic = is_classic and not oracle.has_twins(case.name)
    assert puzzle.offers(Offer.PROOF) == puzzle.offers(Offer.MORE_PEGS) == is_classic
    assert puzzle.offers(Offer.BINARY) == (is_classic and case.pegs == 3)
    assert puzzle.offers(Offer.PARKING) == (is_classic and case.pegs > 3)
    assert puzzle.offers(Offer.LISTING) == any(isinstance(part, Call) for part in route.parts)
    if puzzle.offers(Offer.LISTING):
        assert trace_at(Timeline.of(puzzle), 0, Style()).moment(0).frames[0].node.tower.discs == puzzle.sizes


@pytest.mark.parametrize("name", [name for name, pegs in NAMED + THREE_PEG_ARROWS if pegs == 3])
def test_the_map_has_just_the_legal_moves_and_traces_the_game(name):
    case = Case(name, 3)
    assert case.usual.offers(Offer.MAP) != oracle.has_twins(name)
    if not case.usual.offers(Offer.MAP):
        return
    edges = list(sierpinski.edges(case.rules, sierpinski.Triangle(case.sizes)))
    drawn = [(e.start, e.end, e.disc) for e in edges] + [(e.end, e.start, e.disc) for e in edges if e.both_ways]
    assert sorted(drawn) == sorted(
        (sierpinski.spot(position), sierpinski.spot(oracle.after(position, src, dst)), position[src][-1])
        for position in case.positions
        for src, dst in oracle.options(name, position)
    )
    solve(case.usual)
    for timeline in (Timeline.of(case.usual), *(case.game()[0] for _ in range(8))):
        spots = [sierpinski.spot(step.position) for step in timeline.walk()]
        corners = list(sierpinski.trace(timeline, 0, case.sizes, lambda _triangle: True))
        assert (corners[0], corners[-1]) == ((0, spots[0]), (timeline.length, spots[-1]))
        for (first, start), (last, end) in pairwise(corners):
            # A straight line between two corners passes through every position between them.
            for step in range(first, last + 1):
                weighted = [a * (last - step) + b * (step - first) for a, b in zip(start, end, strict=True)]
                assert weighted == [at * (last - first) for at in spots[step]]
            assert first <= last and (start, end) == (spots[first], spots[last])


def test_three_pegs_that_all_reach_each_other_need_no_search_between_any_positions():
    cases = [case for case in (Case(*each) for each in THREE_PEG_ARROWS) if case.rules.method]
    assert len(cases) == 18
    for case in cases:
        positions = oracle.positions(case.name, 6, 3)
        for goal in (oracle.tower(case.name, 6, 3, case.chance.randrange(3)), *case.chance.sample(positions, 2)):
            distance = oracle.distances(case.name, goal)
            for start in case.chance.sample(positions, 150):
                assert plan(Puzzle(case.rules, start, goal), start).length == distance[start]
