"""Writes `.hanoi` files. A key is left out while it has its default."""

from collections.abc import Iterable
from pathlib import Path
from textwrap import fill
from typing import Any

import tomli_w

from hanoi.core.history.timeline import Timeline
from hanoi.core.puzzle.notation import write_briefly
from hanoi.core.puzzle.position import PEG_NAMES
from hanoi.core.puzzle.puzzle import Puzzle
from hanoi.core.rules import write_rules
from hanoi.core.teach.lesson import BoardSnapshot, Page
from hanoi.core.teach.progress import Progress
from hanoi.core.teach.results import Kind, Results
from hanoi.core.teach.work import Work
from hanoi.files.disk import cannot_write, fingerprint, replacing, too_large
from hanoi.files.ink_tables import write_ink
from hanoi.files.lesson_reader import FORMAT, LARGEST_FILE, sealing_key
from hanoi.files.program_tables import program_table
from hanoi.files.sealing import seal

Table = dict[str, object]
_PEG_LETTERS = PEG_NAMES.encode().ljust(256)
_LINE = 96


def _number(number: int) -> int | str:
    """TOML's integers stop short of 2⁶³, and some readers' at 2⁵³."""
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
        words += [f"@{_number(step)}"] * (step != following)
        words.append(PEG_NAMES[move.src] + PEG_NAMES[move.dst] + "?" * hinted + "!" * predicted)
        following = step + 1
    return fill(" ".join(words), _LINE, break_long_words=False, break_on_hyphens=False)


def _given(table: Table) -> Table:
    return {key: value for key, value in table.items() if value}


def _puzzle(puzzle: Puzzle) -> Table:
    table: Table = {**write_rules(puzzle.rules), "discs": puzzle.sizes, "pegs": puzzle.pegs}
    return table | {
        "start": write_briefly(puzzle.start, puzzle.rules),
        "goal": write_briefly(puzzle.goal, puzzle.rules),
    }


def _played(timeline: Timeline, step: int, usual: Puzzle | None = None) -> Table:
    table = {} if timeline.puzzle == usual else _puzzle(timeline.puzzle)
    moves: Table = {"parked": timeline.parked, "listed": _listed(timeline), "moves": _moves(timeline)}
    return table | _given(moves | {"hints": timeline.hints, "step": _number(step)})


def _board(board: BoardSnapshot) -> Table:
    shown = {key: getattr(board, key) for key in ("panel", "hidden", "blocks", "predict", "logarithmic")}
    shown |= {"stride": "line" if board.by_line else "", "lines": board.lines, "base": board.base}
    return _played(board.timeline, board.step) | _given(shown)


def _progress(page: int, progress: Progress, puzzle: Puzzle) -> Table:
    attempts = [_played(*attempt, puzzle) for attempt in progress.earlier]
    if progress.current:
        attempts.append(_played(*progress.current, puzzle) | {"current": True})
    answers = [answer._asdict() for answer in progress.answers]
    return _given(
        {
            "page": page + 1,
            "hints": progress.hints,
            "seconds": progress.seconds,
            "answers": answers,
            "attempts": attempts,
            "program": progress.program and program_table(progress.program),
        }
    )


def _page(page: Page, key: str | None) -> Table:
    """With a key, its answer is sealed."""

    def given(*keys: str) -> Table:
        return {key: getattr(page, key) for key in keys if getattr(page, key)}

    table = given("chapter", "title", "text", "notes") | _board(page.board)
    if page.judge:
        table["judge"] = "".join(PEG_NAMES[peg] for peg in page.judge)
    if page.until is not None:
        table["until"] = _number(page.until)
    answer: Table = {"sealed": seal(page.answer, key)} if key and page.answer else given("answer")
    table |= given("play", "task", "shows", "extra", "golden", "screen_only", "question", "choices")
    return table | answer | given("reveal", "program")


def _kind(kind: Kind) -> Table:
    table: Table = {**write_rules(kind.rules), "pegs": kind.pegs}
    if kind.start:
        table["start"] = PEG_NAMES[kind.start]
    if kind.rules.one_tower:
        table["goal"] = PEG_NAMES[kind.goal]
    return table


def _results(results: Results) -> list[Table]:
    columns: dict[Kind, dict[str, Table]] = {}
    for (kind, column, sizes), count in sorted(results.items(), key=lambda item: item[0][1:]):
        columns.setdefault(kind, {}).setdefault(column, {})[str(sizes)] = _number(count)
    return [_kind(kind) | filled for kind, filled in columns.items()]


def _dumps(name: str, table: dict[str, Any]) -> str:
    """Long lists of moves go round the library, which would take half a second over a million at every autosave."""
    lists = []
    for holder in (table, *table.get("attempts", ())):
        if "\n" in holder.get("listed", ""):
            lists.append(holder["listed"])
            holder["listed"] = "\n"
    # A user's own text can't look like this: its quotation marks are escaped.
    first, *rest = tomli_w.dumps({name: table}, multiline_strings=True).split('listed = """\n\n')
    return first + "".join(f'listed = """\n{moves}{after}' for moves, after in zip(lists, rest, strict=True))


def _tables(name: str, tables: Iterable[Table]) -> str:
    """A table at a time: the library would squeeze a short one onto one line."""
    bodies = (_dumps(name, table).removeprefix(f"[{name}]\n") for table in tables)
    return "".join(f"\n[[{name}]]\n{body}" for body in bodies)


def write_work(work: Work) -> str:
    top: Table = {"format": FORMAT}
    pages = work.lesson.pages if work.lesson else (Page(work.board),)
    assignment = work.lesson.assignment if work.lesson else None
    if work.lesson:
        top["title"] = work.lesson.title
        top |= _given({key: getattr(work.lesson, key) for key in ("ages", "minutes", "cover")})
    if assignment:
        top["assignment"] = assignment._asdict()
    text = tomli_w.dumps(top)
    text += _tables("pages", (_page(page, assignment and sealing_key(assignment, at)) for at, page in enumerate(pages)))
    if work.student:
        # Straight after the pages: a report reads what comes before it only once for the whole class.
        text += "\n" + tomli_w.dumps({"student": work.student._asdict()})
    text += _tables("results", _results(work.results))
    made = ((at, each) for at, each in enumerate(work.progress) if each != Progress())
    text += _tables("progress", (_progress(at, each, pages[at].board.timeline.puzzle) for at, each in made))
    text += write_ink(each.ink for each in work.progress)
    if work.page or work.board != pages[0].board:
        text += "\n" + _dumps("now", {"page": work.page + 1, **_board(work.board)})
    return text


def write_file(path: Path, work: Work) -> bytes:
    """Returns the fingerprint of what it wrote."""
    data = write_work(work).encode(errors="replace")
    if len(data) > LARGEST_FILE:
        raise cannot_write(path, too_large(LARGEST_FILE))
    with replacing(path) as draft:
        draft.write_bytes(data)
    return fingerprint(data)
