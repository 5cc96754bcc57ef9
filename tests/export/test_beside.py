"""A view beside the board, from `hanoi export` with no display."""

import re
from itertools import groupby

import numpy
import pytest

from export.test_export import decoded, export, still, unlike
from hanoi.export.request import BESIDE

WORDS = {
    "numbers": "With more pegs",
    "recurrence": "fewest moves for n",
    "tally": "In binary",
    "growth": "Fewest moves",
    "table": "4,095",
    "calculator": "20 digits",
    "parking": "3 + 3 + 3",
    "arrows": "Fewest moves: 15",
    "legend": "585 billion",
    "results": "Our best",
    "recursion": "move(n, src, dst)",
    "tree": "Calls made: 13",
    "stack": "tower of 3",
    "alternating": "clockwise",
    "data": "Disc widths",
    "moves": "Start",
    "map": "shortest path",
}


def svg_text(folder, arguments, file=None):
    assert export(folder / "a.svg", arguments, file=file) == ""
    svg = (folder / "a.svg").read_text("utf-8")
    assert "<image" not in svg
    return "".join(re.findall(r">([^<>]*)</text>", svg)).replace("&gt;", ">")


@pytest.mark.parametrize("view", BESIDE)
def test_every_view_stands_beside_the_board(tmp_path, view):
    puzzle = f"--discs 4 --step 6 --pegs {4 if view == 'parking' else 3}"
    text = svg_text(tmp_path, f"{puzzle} --beside {view}")
    assert ("Move 6" in text, WORDS[view] in text) == (True, True)


def test_a_picture_has_the_code_and_the_frames_of_its_moment(tmp_path):
    text = svg_text(tmp_path, "--discs 3 --step 2 --beside recursion --code java")
    assert [words for words in ("static void hanoi(", "n=2src=Avia=Cdst=B", "waits at line") if words not in text] == []
    (tmp_path / "a.hanoi").write_text('format = 2\n[[pages]]\npanel = "tree"\nstride = "line"\nlines = 3')
    text = svg_text(tmp_path, "--beside tree", file=tmp_path / "a.hanoi")
    assert ("Call hanoi(2, A, C, B)" in text, "Calls made: 2" in text, "Step by" in text) == (True, True, False)


def test_a_video_by_line_rests_on_every_line(tmp_path):
    """One disc runs 14 events and a move, and then the end is shown."""
    puzzle = "--discs 1 --size 640x360 --stride line"
    assert export(tmp_path / "a.gif", f"{puzzle} --speed 5") == "hanoi: the video will last 0:05\n"
    frames = decoded(tmp_path / "a.gif")
    rests = [len(list(same)) for _, same in groupby(frames, numpy.ndarray.tobytes)]
    assert sum(length >= 4 for length in rests) == 15
    assert unlike(frames[0], still(tmp_path, puzzle)) < 0.002


def test_a_video_by_block_crosses_five_discs_in_three_strides(tmp_path):
    puzzle = "--discs 5 --size 640x360 --stride block --beside tree"
    assert export(tmp_path / "a.mp4", puzzle) == "hanoi: the video will last 0:05\n"
    frames = decoded(tmp_path / "a.mp4")
    for second, step in ((1, 0), (2, 15), (3, 16), (4, 31)):
        assert unlike(frames[30 * second], still(tmp_path, f"{puzzle} --step {step}")) < 0.002
    assert unlike(frames[45], frames[30]) > 0.005


def test_a_disc_that_has_landed_stays_there(tmp_path):
    puzzle = "--discs 2 --size 640x360"
    export(tmp_path / "a.gif", f"{puzzle} --speed 1")
    assert unlike(decoded(tmp_path / "a.gif")[2 * 25 - 1], still(tmp_path, f"{puzzle} --step 1")) < 0.002


@pytest.mark.parametrize(
    ("name", "arguments", "page", "cause"),
    [
        ("a.pdf", "--beside tree", "", "--beside is only for .png"),
        ("a.png", "--beside tree --view map", "", "has no board"),
        ("a.png", "--beside map --pegs 4", "", "for 3 pegs"),
        ("a.mp4", "--stride line --rules star --pegs 4", "", "no recursion"),
        ("a.mp4", "--stride line --discs 64", "", "30 minutes. Choose a range"),
        ("a.mp4", "--stride line", 'moves = "AB"', "does not make these moves"),
        ("a.mp4", "--stride block", 'discs = 20\npanel = "tree"\nblocks = 15', "1,023 blocks"),
        ("a.png", "--beside recurrence", 'hidden = ["count", "formula"]', "give the answer away"),
    ],
)
def test_a_refusal_says_why_and_writes_nothing(tmp_path, name, arguments, page, cause):
    (file := tmp_path / "a.hanoi").write_text(f"format = 2\n[[pages]]\n{page}")
    assert cause in export(tmp_path / name, arguments, status=2, file=file if page else None)
    assert list(tmp_path.iterdir()) == [file]
