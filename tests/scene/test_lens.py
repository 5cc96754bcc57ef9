from bisect import bisect_right
from math import dist

import pytest

from hanoi.core.history import sierpinski
from hanoi.core.history.timeline import Timeline
from hanoi.core.puzzle.puzzle import Puzzle
from hanoi.core.rules import RULES
from hanoi.scene.lens import Lens

BOX = (0, 0, 860, 660)


def traced(rules, discs):
    lens, timeline = Lens(BOX, discs), Timeline.of(Puzzle.of_towers(discs, 3, RULES[rules]))
    return lens, timeline, lens.trace(timeline)


@pytest.mark.parametrize("rules", ["adjacent", "cyclic"])
@pytest.mark.parametrize(("discs", "pixels"), [(5, 0), (8, 7.5), (9, 7.5)])
def test_a_winding_way_is_drawn_close_to_every_position_on_it(rules, discs, pixels):
    lens, timeline, trace = traced(rules, discs)
    for number, step in enumerate(timeline.walk()):
        _, corner = trace[bisect_right(trace, number, key=lambda corner: corner[0]) - 1]
        assert dist(corner, lens.point(sierpinski.spot(step.position))) <= pixels


@pytest.mark.parametrize("discs", [10, 64])
def test_more_discs_add_no_corners_too_small_to_see(discs):
    assert 3**7 <= len(traced("adjacent", discs)[2]) <= 2 * 3**7
