"""Where a list of moves wastes one."""

import random
from collections import defaultdict

from hanoi.core.history.recording import Recording
from hanoi.core.history.timeline import Timeline
from hanoi.core.puzzle.puzzle import Puzzle
from hanoi.core.slices import Slices
from hanoi.core.solve.planner import is_exact
from hanoi.core.teach.review import listed_slips

_SLICE = 2048


def first_slip(timeline: Timeline, broke_a_rule: bool) -> int | None:
    """The first move that is on no shortest way, or else the illegal one. None where distances are not exact."""
    if not is_exact(timeline.puzzle) or timeline.solution.impossible:
        return None
    if slip := next(listed_slips(timeline), None):
        return slip.step
    if timeline.dead_end is not None and timeline.dead_end < timeline.listed:
        return timeline.dead_end
    return timeline.listed if broke_a_rule else None


def needless_moves(puzzle: Puzzle, recording: Recording) -> Slices[tuple[int, int] | None]:
    """The first and last move of a stretch that returns to a position, or moves a disc twice where once would do.

    Either proves that a list is not the shortest, even where nobody knows what the shortest is.
    """
    # A position's key is made of a random number for each disc at its peg and height, so a move changes two of them.
    chance = random.Random(0)
    keys: dict[tuple[int, int, int], int] = defaultdict(lambda: chance.getrandbits(90))
    heights, key, seen = list(map(len, puzzle.start)), 0, {0: 0}
    moves = zip(recording.discs, recording.sources, recording.targets, strict=False)
    last_disc = last_src = 0
    for number, (disc, src, dst) in enumerate(moves):
        heights[src] -= 1
        key ^= keys[disc, src, heights[src]] ^ keys[disc, dst, heights[dst]]
        heights[dst] += 1
        if key in seen:
            return seen[key], number
        if disc == last_disc and puzzle.rules.allows(last_src, dst):
            return number - 1, number
        seen[key], last_disc, last_src = number + 1, disc, src
        if number % _SLICE == 0:
            yield None
    return None
