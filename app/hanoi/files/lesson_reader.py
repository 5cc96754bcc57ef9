"""Reads `.hanoi` files. Replaying one may need a search, so reading is a generator that yields its progress."""

import re
import tomllib
from pathlib import Path

from hanoi.core.history.recording import record
from hanoi.core.history.timeline import HandMove, Timeline
from hanoi.core.numbers import number_between
from hanoi.core.phrase import Phrase, Problem, excerpt
from hanoi.core.puzzle.notation import read_peg, read_puzzle
from hanoi.core.puzzle.position import PEG_NAMES, Move
from hanoi.core.puzzle.puzzle import MOST_DISCS, Puzzle, read_step
from hanoi.core.rules import RULES
from hanoi.core.slices import Slices
from hanoi.core.solve.planner import check_solvable, needs_search
from hanoi.core.solve.search import search
from hanoi.core.teach.lesson import TASKS, Board, Lesson, Page, Work, check_page, check_page_count
from hanoi.core.teach.panels import ANSWERS, CALL_PANELS, PANEL_TABS
from hanoi.core.teach.results import COLUMNS, LARGEST_COUNT, MOST_ROWS, Cell, Kind, Results
from hanoi.files.disk import MIB, read_text
from hanoi.files.fields import Fields

FORMAT = 1
LARGEST_FILE = 16 * MIB

_PUZZLE = ("rules", "discs", "pegs", "start", "goal")
_BOARD = (*_PUZZLE, "parked", "listed", "moves", "hints", "step", "panel", "hidden", "blocks", "predict", "logarithmic")
_PAGE = (*_BOARD, "title", "text", "notes", "task", "judge", "until", "play", "question", "choices", "answer", "reveal")
_PEG_NUMBERS = bytes(PEG_NAMES.find(chr(code)) % 256 for code in range(256))


def read_file(path: Path) -> Slices[Work]:
    try:
        return (yield from read_work(read_text(path, LARGEST_FILE)))
    except Problem as cause:
        raise Problem("“{name}” can't be opened. {cause}", name=path.name, cause=cause) from None


def _parsed(text: str) -> dict[str, object]:
    try:
        return tomllib.loads(re.sub("\r\n?", "\n", text))
    except (ValueError, RecursionError) as error:
        line = re.search(r"line (\d+)", str(error))
        number = line[1] if line else text.rstrip().count("\n") + 1
        raise Problem(
            "Line {line} is not valid TOML ({detail})", line=number, detail=str(error).split(" (at ")[0][:80]
        ) from None


def read_work(text: str) -> Slices[Work]:
    table, place = _parsed(text), Phrase("The top of the file")
    if "format" not in table:
        raise Problem("It is not a lesson or a saved game: those begin with “format = 1”")
    if (version := Fields(table, place, None).number("format", 1, 10**9)) > FORMAT:
        raise Problem(
            "It has format {version}, from a newer Hanoi Classroom. This one reads up to {most}",
            version=version,
            most=FORMAT,
        )
    top, pages = Fields(table, place, ("format", "title", "pages", "now", "results")), []
    check_page_count(len(top.items("pages")))
    for number, entry in enumerate(top.items("pages"), 1):
        pages.append((yield from _page(Fields(entry, Phrase("Page {number}", number=number), _PAGE))))
        yield number / len(top.items("pages"))
    board, page = pages[0].board, 0
    if "now" in table:
        now = Fields(table["now"], "[now]", (*_BOARD, "page"))
        board, page = (yield from _board(now)), now.number("page", 1, len(pages), 1) - 1
    is_game = "title" not in table and pages == [Page(pages[0].board)]
    return Work(board, None if is_game else Lesson(top.words("title"), tuple(pages)), page, _results(top))


def _puzzle(fields: Fields) -> Puzzle:
    rules = RULES[fields.choice("rules", RULES, "classic")]
    discs, pegs, start, goal = (fields.text(key) if key in fields.table else None for key in _PUZZLE[1:])
    with fields.at(""):
        puzzle = read_puzzle(rules, discs, pegs, start, goal)
        check_solvable(puzzle)
    return puzzle


def _timeline(fields: Fields, puzzle: Puzzle) -> Slices[Timeline]:
    parked = fields.number("parked", 0, max(puzzle.discs - 1, 0) if puzzle.pegs > 3 and puzzle.is_standard else 0)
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
    return timeline.with_hint(fields.number("hints", 0, 10**9))


def _way(word: str, pegs: int) -> tuple[int, int]:
    if len(word) != 2 or word[0] == word[1]:
        raise Problem("A move is two different peg letters, such as AC, not “{typed}”", typed=excerpt(word))
    return read_peg(word[0], pegs), read_peg(word[1], pegs)


def _hand_move(word: str, timeline: Timeline, number: int) -> HandMove:
    (src, dst), position = _way(word.rstrip("?!"), timeline.puzzle.pegs), timeline.step(number).position
    if refusal := timeline.puzzle.rules.refusal(position, src, dst):
        raise Problem(
            "{name}: {summary}", name=Phrase("move {number:,} is not legal", number=number + 1), summary=refusal
        )
    return HandMove(number, Move(position[src][-1], src, dst), "?" in word, "!" in word)


def _step(fields: Fields, key: str, timeline: Timeline) -> int:
    typed = fields.text(key, "0")
    with fields.at(key):
        return timeline.length if typed == "end" else read_step(typed, timeline.length)


def _board(fields: Fields) -> Slices[Board]:
    timeline = yield from _timeline(fields, _puzzle(fields))
    panel = fields.choice("panel", PANEL_TABS, "numbers")
    blocks = fields.number("blocks", 0, MOST_DISCS) if panel in CALL_PANELS else 0
    hidden, switches = fields.choices("hidden", ANSWERS), map(fields.flag, ("predict", "logarithmic"))
    return Board(timeline, _step(fields, "step", timeline), panel, hidden, blocks, *switches)


def _page(fields: Fields) -> Slices[Page]:
    board = yield from _board(fields)
    judged = fields.text("judge").upper()
    with fields.at("judge"):
        judge = _way(judged, board.timeline.puzzle.pegs) if judged else None
    page = Page(
        board,
        title=fields.words("title"),
        text=fields.words("text"),
        notes=fields.words("notes"),
        task=fields.choice("task", TASKS, ""),
        judge=judge,
        until=_step(fields, "until", board.timeline) if "until" in fields.table else None,
        play=fields.flag("play"),
        question=fields.words("question"),
        choices=tuple(fields.as_words(choice, "choices") for choice in fields.items("choices")),
        answer=fields.words("answer"),
        reveal=fields.choices("reveal", ANSWERS),
    )
    with fields.at(""):
        check_page(page)
    return page


def _results(top: Fields) -> Results:
    results = {}
    for entry in top.items("results"):
        fields = Fields(entry, "[[results]]", ("rules", "pegs", "goal", *COLUMNS))
        kind = Kind.of(_puzzle(fields))
        for column in COLUMNS:
            counts = Fields(fields.table.get(column, {}), f"[results.{column}]", None)
            for key in counts.table:
                with counts.at(key):
                    sizes = number_between(key, 1, MOST_ROWS, Phrase("The number of discs"))
                results[Cell(kind, column, sizes)] = counts.number(key, 1, LARGEST_COUNT)
    return results
