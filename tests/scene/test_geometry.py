from itertools import combinations

from hypothesis import given
from hypothesis import strategies as st

from hanoi.scene.geometry import along, in_rows


@given(st.integers(600, 3000), st.integers(280, 1800), st.integers(3, 20), st.integers(1, 1000))
def test_towers_stay_on_the_board_and_clear_of_each_other(width, height, pegs, discs):
    board = in_rows((0, 0, width, height), pegs, discs, discs)
    widest = board.disc_width(discs)
    for peg, (x, y) in enumerate(board.feet):
        assert widest / 2 <= x <= width - widest / 2
        assert y - discs * board.thickness >= y - board.peg_height >= board.air_thickness
        assert board.peg_at(board.rest(peg, 0)) == board.peg_at(board.hover(peg)) == peg
    for (x0, y0), (x1, y1) in combinations(board.feet, 2):
        assert abs(x0 - x1) >= widest or abs(y0 - y1) >= board.peg_height
    assert discs == 1 or board.disc_width(discs - 1) < widest


def test_a_flight_starts_and_ends_on_its_path():
    path = [(0, 0), (0, -10), (30, -10), (30, 0)]
    assert along(path, 0) == (0, 0)
    assert along(path, 1) == (30, 0)
    assert along(path, 0.5)[1] == -10
