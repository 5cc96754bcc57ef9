"""Finds where a list starts afresh, as it does when a program is run twice or tries several sizes."""

from itertools import pairwise
from statistics import median_low

from hanoi.core.history.recording import record
from hanoi.core.puzzle.position import tower_peg
from hanoi.core.puzzle.puzzle import MOST_DISCS, MOST_PEGS, Puzzle
from hanoi.core.slices import Slices
from hanoi.judge.output.report import OutputReport
from hanoi.judge.reading import thresholds
from hanoi.judge.reading.scan import Scan


def second_solution(report: OutputReport) -> Slices[int | None]:
    """The index of the move at which a second solution begins, or None if there is none."""
    legal = report.timeline.listed
    # A solution on three pegs has 1, 3, 7… moves. One of any other length shows by where the list fails.
    lengths = {2**discs - 1 for discs in range(1, legal.bit_length() + 1)} | {legal}
    for first in sorted(length for length in lengths if 0 < length <= legal and length < report.moves):
        set_off, left = _is_set_off(report, first), report.moves - first
        if not report.fault:
            # The list is all legal, so it may take the tower there and back again, or on to the third peg.
            whole = tower_peg(report.timeline.step(first).position) is not None
            if whole and set_off and left >= first and not (report.layout and report.layout.chosen):
                return first
        elif _ends_a_tower(report, first) and (set_off or min(first, left) >= thresholds.FEWEST_IN_A_LIST):
            # A new tower must get further than the old one did. With nothing printed between, it must be as long.
            enough = max(legal - first + 1, min(left, thresholds.FEWEST_IN_A_LIST) if set_off else first)
            if (yield from _legal_afresh(report.timeline.puzzle, report.scan, first)) >= enough:
                return first
    return None


def _ends_a_tower(report: OutputReport, moves: int) -> bool:
    """Whether all the discs moved so far are on one peg."""
    start, position = report.timeline.puzzle.start, report.timeline.step(moves).position
    return sum(bool(stack) and not before for stack, before in zip(position, start, strict=True)) == 1


def _is_set_off(report: OutputReport, move: int) -> bool:
    """Whether more is printed before this move than before those near it."""
    offsets, text = report.scan.offsets, report.text
    near = offsets[max(0, move - thresholds.FEWEST_FOR_RULER) : move + thresholds.FEWEST_FOR_RULER]
    usual = median_low(text.count("\n", a, b) for a, b in pairwise(near))
    return text.count("\n", offsets[move - 1], offsets[move]) > usual


def _legal_afresh(puzzle: Puzzle, scan: Scan, first: int) -> Slices[int]:
    """How many moves from this one on are legal with a new tower, whatever the pegs are called."""
    if scan.sources[first] >= MOST_PEGS:
        return 0
    tall = min(MOST_DISCS, len(scan.sources))
    fresh = Puzzle.of_towers(tall, max(puzzle.pegs, min(len(scan.peg_names), MOST_PEGS)), src=scan.sources[first])
    recording = yield from record(fresh, bytes(scan.sources[first:]), bytes(scan.targets[first:]))
    return recording.length
