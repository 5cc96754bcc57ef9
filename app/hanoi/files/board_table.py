"""The keys of a `.hanoi` file that describe a board. Replaying its moves may need a search."""

from textwrap import fill

from hanoi.core.history.legs import HandMove
from hanoi.core.history.recording import record
from hanoi.core.history.timeline import Timeline
from hanoi.core.numbers import number_between
from hanoi.core.phrase import Phrase, Problem
from hanoi.core.puzzle.notation import read_puzzle, read_way, write_briefly
from hanoi.core.puzzle.position import PEG_NAMES, Move
from hanoi.core.puzzle.puzzle import MOST_DISCS, Puzzle, read_step
from hanoi.core.rules import RULES, read_rules, write_rules
from hanoi.core.rules.base import Offer
from hanoi.core.slices import Slices
from hanoi.core.solve.planner import check_solvable, needs_search
from hanoi.core.solve.search import search
from hanoi.core.teach.hiding import ANSWERS
from hanoi.core.teach.lesson import BoardSnapshot
from hanoi.core.teach.panels import ALL_LINES, OVERVIEW, PANELS, STRIDES
from hanoi.files.fields import Fields
from hanoi.files.keys import Table, given

PUZZLE_KEYS = ("rules", "arrows", "discs", "pegs", "start", "goal")
TIMELINE_KEYS = (*PUZZLE_KEYS, "parked", "listed", "moves", "hints")
_CODE_KEYS = ("stride", "lines", "base")
BOARD_KEYS = (*TIMELINE_KEYS, "step", "panel", "hidden", "blocks", "predict", "logarithmic", *_CODE_KEYS)
MOST_HINTS = 10**9
_PEG_NUMBERS = bytes(PEG_NAMES.find(chr(code)) % 256 for code in range(256))
_PEG_LETTERS = PEG_NAMES.encode().ljust(256)
_LINE = 96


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
    """Replay the moves that the keys describe. `usual` is the puzzle if the keys name none."""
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
    # Formats 1 and 2 could name a view of a program's output, which showed its moves.
    panel = fields.choice("panel", [*PANELS, "check"], OVERVIEW).replace("check", "moves")
    blocks = fields.number("blocks", 0, MOST_DISCS) if PANELS[panel].board_look == "calls" else 0
    stride = fields.choice("stride", STRIDES, "block" if blocks else "move")
    blocks = max(blocks, 1) if stride == "block" and PANELS[panel].board_look == "calls" else 0
    hidden, switches = fields.choices("hidden", ANSWERS), map(fields.flag, ("predict", "logarithmic"))
    board = BoardSnapshot(timeline, step_of(fields, "step", timeline), panel, hidden, blocks, *switches)
    lines, base = fields.number("lines", 0, ALL_LINES), fields.number("base", 0, 1)
    return board._replace(by_line=stride == "line", lines=lines, base=base)


def has_same_moves(one: Fields, other: Fields) -> bool:
    """Whether two boards are written with the same puzzle and moves."""
    return all(repr(one.table.get(key)) == repr(other.table.get(key)) for key in TIMELINE_KEYS)


def write_number(number: int) -> int | str:
    """The number as TOML holds it: as text from 2⁵³ up, where some readers' integers stop (TOML's stop at 2⁶³)."""
    if number < 2**53:
        return number
    below, above = number.bit_length() - 1, number.bit_length()
    return min(
        str(number), f"2^{below}+{number - 2**below}".removesuffix("+0"), f"2^{above}-{2**above - number}", key=len
    )


def _listed(timeline: Timeline) -> str:
    if timeline.recording is None:
        return ""
    letters = bytearray(b"   " * timeline.listed)
    letters[0::3] = timeline.recording.sources[: timeline.listed].translate(_PEG_LETTERS)
    letters[1::3] = timeline.recording.targets[: timeline.listed].translate(_PEG_LETTERS)
    letters[_LINE - 1 :: _LINE] = b"\n" * (len(letters) // _LINE)
    return letters.decode().strip()


def _moves(timeline: Timeline) -> str:
    words, following = [], timeline.listed
    for step, move, hinted, predicted in (leg.by_hand for leg in timeline.legs() if leg.by_hand):
        if step != following:
            words.append(f"@{write_number(step)}")
        marks = ("?" if hinted else "") + ("!" if predicted else "")
        words.append(PEG_NAMES[move.src] + PEG_NAMES[move.dst] + marks)
        following = step + 1
    return fill(" ".join(words), _LINE, break_long_words=False, break_on_hyphens=False)


def _puzzle(puzzle: Puzzle) -> Table:
    table: Table = {**write_rules(puzzle.rules), "discs": puzzle.sizes, "pegs": puzzle.pegs}
    return table | {
        "start": write_briefly(puzzle.start, puzzle.rules),
        "goal": write_briefly(puzzle.goal, puzzle.rules),
    }


def write_played(timeline: Timeline, step: int, usual: Puzzle | None = None) -> Table:
    table = {} if timeline.puzzle == usual else _puzzle(timeline.puzzle)
    moves: Table = {"parked": timeline.parked, "listed": _listed(timeline), "moves": _moves(timeline)}
    return table | given(moves | {"hints": timeline.hints, "step": write_number(step)})


def write_board(board: BoardSnapshot) -> Table:
    shown = {key: getattr(board, key) for key in ("panel", "hidden", "blocks", "predict", "logarithmic")}
    shown |= {"stride": "line" if board.by_line else "", "lines": board.lines, "base": board.base}
    return write_played(board.timeline, board.step) | given(shown)
