"""Reads a program's output from end to end: its crash, its wording or its positions, and its moves."""

from array import array
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from hanoi.core.phrase import Phrase
from hanoi.core.puzzle.position import Position
from hanoi.core.rules.base import Rules
from hanoi.core.slices import Slices
from hanoi.judge.output.options import Options, Unreadable, line_numbers
from hanoi.judge.reading import positions, runs, thresholds
from hanoi.judge.reading.crashes import Crash, without_crash
from hanoi.judge.reading.edges import TextEdge, first_edge, last_edge, without_pauses
from hanoi.judge.reading.learning import Survey, survey
from hanoi.judge.reading.records import LINES, blanked, line_start, only_lines_like, unglued
from hanoi.judge.reading.scan import Damaged, Scan, scan
from hanoi.judge.reading.source import refuse_source
from hanoi.judge.reading.stacks import Notation
from hanoi.judge.reading.templates import MoveLayout
from hanoi.judge.reading.wordings import layout_of

_BATCH = 20


class Reading(NamedTuple):
    text: str
    """The text without a crash's report, a prompt, or positions between the moves. Its lines keep their numbers."""
    scan: Scan
    crash: Crash | None = None
    layout: MoveLayout | None = None
    first_edge: TextEdge | None = None
    last_edge: TextEdge | None = None
    board: positions.PrintedBoard | None = None
    """The board as it was printed, if the moves were worked out from positions."""


class Expected(NamedTuple):
    """What is known of the puzzle beforehand."""

    rules: Rules
    pegs: int | None
    start: Position | None


def read(text: str, options: Options, expected: Expected) -> Slices[Reading]:
    """Read the moves and any crash out of a text. The scan is empty if the text has no moves."""
    text, crash = yield from without_crash(runs.within(text, options))
    text = unglued(without_pauses(text))
    try:
        reading = yield from _read(text, options, expected)
    except Unreadable as refusal:
        refuse_source(text)
        if crash and refusal.line is None:
            return Reading(text, Scan(), crash)  # It showed the start, and got no further.
        if not (crash and refusal.line and isinstance(refusal, Damaged) and 0 <= crash.line - refusal.line <= 1):
            raise
        # The crash cut the last move short.
        text = blanked(text, [(line_start(text, refusal.line), line_start(text, refusal.line + 1))])
        reading = yield from _read(text, options, expected)
    if len(reading.scan.offsets) <= thresholds.MOST_MOVES_IN_SOURCE:
        refuse_source(text)
    return reading._replace(crash=crash)


def _read(text: str, options: Options, expected: Expected) -> Slices[Reading]:
    twins = expected.rules.discs_per_size > 1
    found = yield from survey(text, expected.pegs, twins)
    if notation := (yield from _positions_in(text, found, expected)):
        head, count = yield from _without_positions(text[: thresholds.SAMPLE_CHARACTERS], notation)
        found = yield from survey(head, expected.pegs, twins)
        if not _says_the_moves(found, count):
            return (yield from _from_positions(text, notation, options, expected))
        text, _ = yield from _without_positions(text, notation)
        found = yield from survey(text, expected.pegs, twins)
    if found is None and options.like:
        text = only_lines_like(text, line_numbers(options.like))
        found = yield from survey(text, expected.pegs, twins)
    if found is None:
        return Reading(text, Scan())
    first = last = None
    # Once a total is taken out, the text may be cut in another way that shows the prompt, so look twice.
    for _ in range(2):
        first = first_edge(text, found, options) if not (first and first.is_move) else first._replace(other_words=[])
        yield None
        last = last_edge(text, found, options) if not (last and last.is_move) else last._replace(other_words=[])
        other_words = [span for edge in (first, last) if edge and edge.is_move for span in edge.other_words]
        if not other_words:
            break
        text, cut = blanked(text, other_words), found.cut
        found = (yield from survey(text, expected.pegs, twins)) or found
        if found.cut is cut:
            break
    layout = layout_of(text, found, options)
    moves = yield from scan(text, layout, options)
    return Reading(text, moves, None, layout, first, last)


def _positions_in(text: str, found: Survey | None, expected: Expected) -> Slices[Notation | None]:
    """How the text shows its positions, if it does. Their rows of small numbers would pass for moves."""
    directed = found is not None and found.main.pair.directed
    if found and directed and found.share >= thresholds.NEARLY_ALL and len(found.main.records) > 1:
        return None
    head = text[: thresholds.SAMPLE_CHARACTERS]
    notation = yield from positions.find(head, expected.rules)
    has_moves = found and (directed or (found.cut is LINES and len(found.main.records) >= thresholds.FEWEST_IN_A_LIST))
    # A few numbers in any list of moves may look like one position.
    if notation and found and has_moves and len(shown := list(islice(notation(head), 2))) == 1:
        # But the labels of one position, such as Source and Target, may look like one move.
        is_the_move = len(found.main.records) == 1 and "\n" not in head[found.main.first : shown[0].start]
        return notation if is_the_move and found.main.first < shown[0].end else None
    return notation


def _without_positions(text: str, notation: Notation) -> Slices[tuple[str, int]]:
    """The text without its positions, and how many there were. Their lines keep a mark, to be counted as skipped."""
    pieces, done, count, found = [], 0, 0, notation(text)
    while batch := list(islice(found, _BATCH)):
        end = batch[-1].end
        pieces.append(blanked(text[done:end], ((each.start - done, each.end - done) for each in batch), "|"))
        done, count = end, count + len(batch)
        yield end / len(text) / 2
    return "".join([*pieces, text[done:]]), count


def _says_the_moves(found: Survey | None, positions_shown: int) -> bool:
    if found is None or found.main.is_about_towers or found.main.is_a_legend:
        return False
    return not found.is_whole or len(found.main.records) >= thresholds.SECOND_WORDING_SHARE * (positions_shown + 1)


def _from_positions(text: str, notation: Notation, options: Options, expected: Expected) -> Slices[Reading]:
    moves, board = yield from positions.moves_between(text, notation, expected.rules, expected.start)
    if options.fields and "disc" not in options.fields.casefold():
        moves = replace(moves, discs=array("H", bytes(2 * len(moves.discs))), disc_names={"": 0})
    return Reading(text, moves, board=board)


def nothing_found(text: str) -> Unreadable:
    if not text or text.isspace():
        return Unreadable(Phrase("It is empty. Run the program again, and save what it prints"))
    return Unreadable(Phrase("No moves were found. Print each move with both of its pegs, as in: A -> C"))
