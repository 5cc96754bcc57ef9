import random
from collections import Counter
from itertools import pairwise, product

import pytest

import oracle
from hanoi.core.history import sierpinski
from hanoi.core.history.calls import block_before, focus
from hanoi.core.history.legs import HandMove
from hanoi.core.history.tally import tally
from hanoi.core.history.timeline import Timeline
from hanoi.core.puzzle.position import Move
from hanoi.core.puzzle.puzzle import Puzzle
from hanoi.core.rules import RULES, read_rules
from hanoi.core.solve.frame_stewart import parking_costs

RECURSIVE = {name: rules.on(3) for name, rules in RULES.items() if rules.on(3).method}
RECURSIVE |= {arrows: read_rules(None, arrows) for arrows in ("AB,BC,CA,AC", "AB,BA,BC,CA,CB")}
CASES = [(name, 4, 3, dst) for name in RECURSIVE for dst in (1, 2)] + [("classic", 9, 4, 3), ("classic", 12, 6, 2)]


def standard(name, sizes, pegs, dst):
    return Timeline.of(Puzzle.of_towers(sizes, pegs, RECURSIVE[name], 0, dst))


def wandering(name, seed):
    """An attempt with moves by hand between stretches of playback."""
    chance, timeline, number = random.Random(seed), standard(name, 5, 3, 2), 0
    for _ in range(6):
        number = min(number + chance.randrange(9), timeline.length)
        position = next(timeline.walk(number)).position
        src, dst = chance.choice(oracle.options(name, position))
        timeline = timeline.with_move(HandMove(number, Move(position[src][-1], src, dst)))
        number += 1
    return timeline


@pytest.mark.parametrize("case", CASES, ids=str)
def test_each_call_names_the_discs_it_moves(case):
    timeline = standard(*case)
    steps = list(timeline.walk())
    for step, level in product(steps[:-1], (0, 1, 2)):
        for task in focus(timeline, step, level).tasks:
            assert {oracle.size(case[0], s.move.disc) for s in steps[task.first : task.end]} == set(task.sizes)


@pytest.mark.parametrize("seed", range(8))
def test_a_block_never_jumps_a_move_by_hand_and_back_retraces_it(seed):
    timeline = wandering("classic", seed)
    steps = list(timeline.walk())
    for step in steps:
        if (found := focus(timeline, step, 1)) and found.is_block:
            block, landed = found.in_hand, steps[found.in_hand.end].position
            assert landed[block.part.dst] == step.position[block.part.dst] + tuple(reversed(block.sizes))
            assert block_before(timeline, block.end, 1).first <= step.number


@pytest.mark.parametrize(
    "timeline", [*(standard(*case) for case in CASES), *(wandering(name, 1) for name in ("classic", "cyclic"))]
)
def test_the_tally_equals_counting_the_moves(timeline):
    counted = Counter()
    for step in timeline.walk():
        assert tally(timeline, step.number) == counted
        if step.move:
            counted[oracle.size(timeline.puzzle.rules.name, step.move.disc)] += 1


def test_the_tally_of_64_discs():
    assert tally(standard("classic", 64, 3, 2), 2**64 - 1) == {disc: 2 ** (64 - disc) for disc in range(1, 65)}


def test_every_choice_of_parking_solves_at_its_stated_cost():
    puzzle, table = Puzzle.of_towers(8, 4), oracle.frame_stewart(4, 8)
    for parked, parking, rest in parking_costs(8, 4):
        moves = [step.move for step in Timeline.of(puzzle, parked).walk() if step.move]
        assert oracle.replay("classic", puzzle.start, moves) == puzzle.goal
        assert len(moves) == 2 * parking + rest == 2 * table[4][parked] + table[3][8 - parked]


def apart(one, other):
    u, v = one[0] - other[0], one[1] - other[1]
    return u * u + u * v + v * v


def test_positions_a_move_apart_are_neighbours_on_the_map():
    positions = oracle.predecessors("classic", 4, 3)
    assert len({sierpinski.spot(position) for position in positions}) == 81
    for position, neighbours in positions.items():
        here = sierpinski.spot(position)
        assert {apart(here, sierpinski.spot(other)) for other in neighbours} == {1}
        assert sierpinski.nearest(4, lambda spot, here=here: apart(spot, here)) == position


@pytest.mark.parametrize("name", ["classic", "adjacent", "cyclic"])
def test_the_trace_turns_wherever_the_attempt_does(name):
    timeline = wandering(name, 2)
    spots = [sierpinski.spot(step.position) for step in timeline.walk()]
    traced = list(sierpinski.trace(timeline, 0, 2, lambda _: True))
    assert all(spots[number] == spot for number, spot in traced)
    assert all(apart(a, b) == (m - n) ** 2 for (n, a), (m, b) in pairwise(traced))
