"""Long lists, whose stretches repeat and are played only once."""

import random

import pytest

import oracle
from hanoi.core.history.recording import record
from hanoi.core.puzzle.puzzle import Puzzle
from hanoi.core.rules import RULES
from hanoi.core.slices import finish
from hanoi.core.solve.planner import solve


def played(rules, position, hops):
    """The discs that the legal moves take, and where they leave them."""
    discs = []
    for src, dst in hops:
        if max(src, dst) >= len(position) or not oracle.legal(rules, position, src, dst):
            break
        discs.append(position[src][-1])
        position = oracle.after(position, src, dst)
    return discs, position


@pytest.mark.parametrize(("rules", "sizes", "pegs"), [("classic", 13, 3), ("classic", 45, 4), ("doubled", 11, 3)])
def test_a_fault_anywhere_in_a_long_list_is_found_at_its_move(rules, sizes, pegs):
    puzzle, chance = Puzzle.of_towers(sizes, pegs, RULES[rules]), random.Random(1)
    right = [step.move[1:] for step in solve(puzzle).walk() if step.move]
    # The same stretches, in another order, meet other discs.
    stretches = [right[first : first + 512] for first in range(0, len(right), 512)]
    lists = [right, *([*right[:2048], *each, *right[2560:]] for each in stretches)]
    for at in (511, 512, 2047, 2048, *chance.sample(range(len(right)), 6)):
        lists.append([*right[:at], chance.choice([right[at][::-1], (0, 0), (255, 1)]), *right[at + 1 :]])
    for hops in lists:
        recording = finish(record(puzzle, *map(bytes, zip(*hops, strict=True))))
        last = next(recording.walk(recording.length)).position
        assert (recording.discs.tolist(), last) == played(rules, puzzle.start, hops)
