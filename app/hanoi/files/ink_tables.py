"""The `[[ink]]` tables of a `.hanoi` file."""

import re
from collections.abc import Iterable
from functools import lru_cache

from hanoi.core.phrase import Phrase, excerpt
from hanoi.core.teach.ink import COLOURS, FULL, MOST_POINTS, Ink, Stroke
from hanoi.files.fields import Fields

_PLACE = re.compile(r"([0-9]{1,5}),([0-9]{1,5})")


@lru_cache(maxsize=4096)
def _line(stroke: Stroke) -> str:
    return f"    '{stroke.colour} " + " ".join(f"{x},{y}" for x, y in stroke.points) + "',\n"


def write_ink(pages: Iterable[Ink]) -> str:
    """Not through the TOML library, which would escape a page of ink letter by letter at every autosave."""
    return "".join(
        f"\n[[ink]]\npage = {page}\nstrokes = [\n{''.join(map(_line, ink))}]\n"
        for page, ink in enumerate(pages, 1)
        if ink
    )


def _stroke(fields: Fields, text: str) -> Stroke:
    colour, *places = text.split() or [""]
    points = tuple((int(found[1]), int(found[2])) for place in places if (found := _PLACE.fullmatch(place)))
    if colour not in COLOURS or not points or len(points) < len(places) or max(map(max, points)) > FULL:
        expected = Phrase("“{typed}” is not a stroke such as “red 100,250 900,250”", typed=excerpt(text))
        raise fields.problem(expected, "strokes")
    return Stroke(colour, points)


def read_ink(top: Fields, page_count: int) -> dict[int, Ink]:
    """By page, counted from 0."""
    found: dict[int, Ink] = {}
    for entry in top.items("ink"):
        fields = Fields(entry, "[[ink]]", ("page", "strokes"))
        page, texts = fields.number("page", 1, page_count, 1) - 1, list(map(str, fields.items("strokes")))
        if page in found:
            raise fields.problem(Phrase("page {number} is listed twice", number=page + 1), "page")
        if sum(text.count(",") for text in texts) > MOST_POINTS:
            raise fields.problem(Phrase("a page holds up to {most:,} points of ink", most=MOST_POINTS), "strokes")
        found[page] = tuple(_stroke(fields, text) for text in texts)
    return found
