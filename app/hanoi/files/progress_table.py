"""The `[[progress]]` and `[[ink]]` of a `.hanoi` file: what a class did on each page. Reading never runs a program."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from hanoi.core.phrase import Phrase, excerpt
from hanoi.core.slices import Slices
from hanoi.core.teach.ink import COLOURS, FULL, MOST_POINTS, Ink, Stroke
from hanoi.core.teach.lesson import Page
from hanoi.core.teach.program import LONGEST_INPUT, Program, check_length
from hanoi.core.teach.progress import LONGEST_TYPED_ANSWER, Answer, Attempt, Progress
from hanoi.core.teach.verdict import Verdict
from hanoi.files.board_table import TIMELINE_KEYS, step_of, timeline_of, write_played
from hanoi.files.fields import Fields
from hanoi.files.keys import COUNT, TIME, Key, Keys, Table, given

ATTEMPT_KEYS = frozenset((*TIMELINE_KEYS, "step", "current"))
_PLACE = re.compile(r"([0-9]{1,5}),([0-9]{1,5})")


def read_source(fields: Fields, key: str) -> str:
    source = fields.text(key).replace("\r\n", "\n")
    with fields.at(key):
        check_length(source)
    return source


def _answer_text(fields: Fields, key: str) -> str:
    if len(text := fields.text(key)) > LONGEST_TYPED_ANSWER:
        too_long = Phrase(
            "“{typed}” is too long: the most is {most:,} characters", typed=excerpt(text), most=LONGEST_TYPED_ANSWER
        )
        raise fields.problem(too_long, key)
    return text


def _verdict(fields: Fields, key: str) -> Verdict | None:
    return Verdict(name) if (name := fields.choice(key, list(Verdict), "")) else None


_ANSWER = Keys(
    Key("text", _answer_text),
    Key("language", lambda fields, key: fields.language(fields.text(key, "en"), key)),
    Key("at", TIME),
    Key("quiz", Fields.flag, "in_quiz"),
)
_PROGRAM = Keys(
    Key("code", read_source, "source"),
    Key("input", lambda fields, key: fields.text(key)[:LONGEST_INPUT], "typed"),
    Key("runs", COUNT),
    Key("verdict", _verdict, write=str),
    Key("line", COUNT),
    Key("passed", Fields.flag),
    Key("worked", read_source),
)


def _program(fields: Fields, key: str) -> Program | None:
    return Program(**_PROGRAM.read_table(fields.table[key], "[progress.program]")) if key in fields.table else None


ANSWERS = Key(
    "answers",
    lambda fields, key: tuple(Answer(**_ANSWER.read_table(table, key)) for table in fields.items(key)),
    write=lambda answers: list(map(_ANSWER.write, answers)),
)
EFFORT = Key("hints", COUNT), Key("seconds", COUNT), Key("program", _program, write=_PROGRAM.write)
PROGRESS = Keys(ANSWERS, *EFFORT)


def by_page(top: Fields, name: str, page_count: int, known: Sequence[str]) -> Iterator[tuple[int, Fields]]:
    """The tables of that name, each with its page counted from 0."""
    seen = set()
    for fields in top.tables(name, f"[[{name}]]", ("page", *known)):
        page = fields.number("page", 1, page_count, 1) - 1
        if page in seen:
            raise fields.problem(Phrase("page {number} is listed twice", number=page + 1), "page")
        seen.add(page)
        yield page, fields


def progress_place(page: int) -> Phrase:
    return Phrase("The progress on page {number}", number=page + 1)


def read_progress(top: Fields, pages: Sequence[Page], open_page: int) -> Slices[tuple[Progress, ...]]:
    found: dict[int, Progress] = {}
    for page, entry in by_page(top, "progress", len(pages), ("attempts", *PROGRESS.names)):
        earlier, current = [], None
        for fields in entry.tables("attempts", progress_place(page), ATTEMPT_KEYS):
            timeline = yield from timeline_of(fields, pages[page].board.timeline.puzzle)
            attempt = Attempt(timeline, step_of(fields, "step", timeline))
            if fields.flag("current") and page != open_page and current is None:
                current = attempt
            else:
                earlier.append(attempt)
        found[page] = Progress(tuple(earlier), current, **PROGRESS.read(entry))
    for page, entry in by_page(top, "ink", len(pages), ("strokes",)):
        found[page] = found.get(page, Progress())._replace(ink=_ink(entry))
    return tuple(found.get(page, Progress()) for page in range(max(found, default=-1) + 1))


def write_progress(made: Sequence[Progress], pages: Sequence[Page]) -> Table:
    tables, ink = [], []
    for number, (progress, page) in enumerate(zip(made, pages, strict=False), 1):
        puzzle = page.board.timeline.puzzle
        attempts = [write_played(*attempt, puzzle) for attempt in progress.earlier]
        if progress.current:
            attempts.append(write_played(*progress.current, puzzle) | {"current": True})
        if table := PROGRESS.write(progress) | given({"attempts": attempts}):
            tables.append({"page": number, **table})
        if progress.ink:
            ink.append({"page": number, "strokes": list(map(_write_stroke, progress.ink))})
    return given({"progress": tables, "ink": ink})


def _ink(fields: Fields) -> Ink:
    texts = list(map(str, fields.items("strokes")))
    if sum(text.count(",") for text in texts) > MOST_POINTS:
        raise fields.problem(Phrase("a page holds up to {most:,} points of ink", most=MOST_POINTS), "strokes")
    return tuple(_stroke(fields, text) for text in texts)


def _stroke(fields: Fields, text: str) -> Stroke:
    colour, *places = text.split() or [""]
    points = tuple((int(found[1]), int(found[2])) for place in places if (found := _PLACE.fullmatch(place)))
    if colour not in COLOURS or not points or len(points) < len(places) or max(map(max, points)) > FULL:
        expected = Phrase("“{typed}” is not a stroke such as “red 100,250 900,250”", typed=excerpt(text))
        raise fields.problem(expected, "strokes")
    return Stroke(colour, points)


@lru_cache(maxsize=4096)
def _write_stroke(stroke: Stroke) -> str:
    return " ".join([stroke.colour, *(f"{x},{y}" for x, y in stroke.points)])
