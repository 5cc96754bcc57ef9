"""Reads the keys of a `.hanoi` file that describe a board. Replaying its moves may need a search."""

from hanoi.core.history.recording import record
from hanoi.core.history.timeline import HandMove, Timeline
from hanoi.core.numbers import number_between
from hanoi.core.phrase import Phrase, Problem, excerpt
from hanoi.core.puzzle.notation import read_peg, read_puzzle
from hanoi.core.puzzle.position import PEG_NAMES, Move
from hanoi.core.puzzle.puzzle import MOST_DISCS, Puzzle, read_step
from hanoi.core.rules import RULES, read_rules
from hanoi.core.rules.base import Offer
from hanoi.core.slices import Slices
from hanoi.core.solve.planner import check_solvable, needs_search
from hanoi.core.solve.search import search
from hanoi.core.teach.hiding import ANSWERS
from hanoi.core.teach.lesson import BoardSnapshot
from hanoi.core.teach.panels import ALL_LINES, OVERVIEW, PANELS, STRIDES
from hanoi.files.fields import Fields

PUZZLE_KEYS = ("rules", "arrows", "discs", "pegs", "start", "goal")
TIMELINE_KEYS = (*PUZZLE_KEYS, "parked", "listed", "moves", "hints")
_CODE_KEYS = ("stride", "lines", "base")
BOARD_KEYS = (*TIMELINE_KEYS, "step", "panel", "hidden", "blocks", "predict", "logarithmic", *_CODE_KEYS)
MOST_HINTS = 10**9
_PEG_NUMBERS = bytes(PEG_NAMES.find(chr(code)) % 256 for code in range(256))


def puzzle_of(fields: Fields) -> Puzzle:
    name = fields.choice("rules", RULES, "classic")
    arrows, discs, pegs, start, goal = (fields.text(key) if key in fields.table else None for key in PUZZLE_KEYS[1:])
    with fields.at("arrows"):
        rules = read_rules(name, arrows)
    with fields.at(""):
        puzzle = read_puzzle(rules, discs, pegs, start, goal)
        check_solvable(puzzle)
    return puzzle


def names_a_puzzle(fields: Fields) -> bool:
    return not fields.table.keys().isdisjoint(PUZZLE_KEYS)


def timeline_of(fields: Fields, usual: Puzzle | None = None) -> Slices[Timeline]:
    """`usual` is the puzzle if the keys name none."""
    puzzle = usual if usual and not names_a_puzzle(fields) else puzzle_of(fields)
    may_park = puzzle.offers(Offer.PARKING) and puzzle.is_standard
    parked = fields.number("parked", 0, max(puzzle.discs - 1, 0) if may_park else 0)
    listed, moves = "".join(fields.text("listed").upper().split()), fields.text("moves").upper().split()
    if needs_search(puzzle) and (listed or moves or Timeline.of(puzzle).pending):
        yield from search(puzzle)
    timeline = Timeline.of(puzzle, parked or None)
    if listed:
        pegs = listed.encode("ascii", "replace").translate(_PEG_NUMBERS) + b"\xff" * (len(listed) % 2)
        recording = yield from record(puzzle, pegs[::2], pegs[1::2])
        if 2 * recording.length < len(listed):
            raise fields.problem(Phrase("move {number:,} is not legal", number=recording.length + 1), "listed")
        timeline = Timeline.recorded(puzzle, recording)
    number = timeline.listed
    with fields.at("moves"):
        for word in moves:
            if word.startswith("@"):
                number = number_between(word[1:], number, timeline.length, Phrase("The step"))
            else:
                timeline, number = timeline.with_move(_hand_move(word, timeline, number)), number + 1
            yield None
    return timeline.with_hint(fields.number("hints", 0, MOST_HINTS))


def read_way(word: str, pegs: int) -> tuple[int, int]:
    if len(word) != 2 or word[0] == word[1]:
        raise Problem("A move is two different peg letters, such as AC, not “{typed}”", typed=excerpt(word))
    return read_peg(word[0], pegs), read_peg(word[1], pegs)


def _hand_move(word: str, timeline: Timeline, number: int) -> HandMove:
    (src, dst), position = read_way(word.rstrip("?!"), timeline.puzzle.pegs), timeline.step(number).position
    if refusal := timeline.puzzle.rules.refusal(position, src, dst):
        raise Problem(
            "{name}: {summary}", name=Phrase("move {number:,} is not legal", number=number + 1), summary=refusal
        )
    return HandMove(number, Move(position[src][-1], src, dst), "?" in word, "!" in word)


def step_of(fields: Fields, key: str, timeline: Timeline) -> int:
    typed = fields.text(key, "0")
    with fields.at(key):
        return timeline.length if typed == "end" else read_step(typed, timeline.length)


def board_of(fields: Fields, timeline: Timeline) -> BoardSnapshot:
    panel = fields.choice("panel", PANELS, OVERVIEW)
    blocks = fields.number("blocks", 0, MOST_DISCS) if PANELS[panel].board_look == "calls" else 0
    stride = fields.choice("stride", STRIDES, "block" if blocks else "move")
    blocks = max(blocks, 1) if stride == "block" and PANELS[panel].board_look == "calls" else 0
    hidden, switches = fields.choices("hidden", ANSWERS), map(fields.flag, ("predict", "logarithmic"))
    board = BoardSnapshot(timeline, step_of(fields, "step", timeline), panel, hidden, blocks, *switches)
    lines, base = fields.number("lines", 0, ALL_LINES), fields.number("base", 0, 1)
    return board._replace(by_line=stride == "line", lines=lines, base=base)
