"""Cuts a text into records, and a record into values and the punctuation between them."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import groupby, islice
from typing import NamedTuple

from hanoi.core.slices import Slices

LONGEST_RECORD = 300
HAN = "\u3400-\u9fff"
LETTER = rf"[^\W\d_{HAN}]"
LINES = re.compile(r"[^\n]++")
LINE_HEADS = re.compile(r"(?m)^[^\w\n]*+\w++[^\w\n]*+\w++(?:(?![\[{|(\t]|  )[^\n])*+")
"""A line up to where it starts to print the towers."""
WORDS = re.compile(r"\S++")
_CUTS = (
    LINES,
    LINE_HEADS,
    re.compile(r"[^\s\[\](){}][^\[\](){}]{2,}+"),
    re.compile(r"[^,;、。\n]++"),
    re.compile(r"[^;|\n]++"),
    re.compile(r"[^.\n]++"),
    WORDS,
)
FLAT_CUTS = (re.compile(r"\b\w\b(?:[ ,]++\w\b)?"), re.compile(r"\b\w{1,2}\b(?:[ ,]++\w{1,2}\b){0,2}"))
"""Bare pairs or triples, with nothing to show where one ends."""
_ARROW = r"[A-Za-z0-9] ?[-=>→]{1,9} ?[A-Za-z0-9]"
"""With no line ends, such moves run into each other: A->CA->B."""
_SAMPLE_RECORDS, _SAMPLE_SPAN = 600, 1 << 24
_CHUNK = 1 << 18
_COLOUR = re.compile(r"\x1b\[[0-9;]*+[A-Za-z]")
_UNUSUAL = re.compile(rf"[^\x00-\x7f{HAN}]")
_HAN_RUN = re.compile(f"[{HAN}]+")
HAS_VALUE = re.compile(r"[^\W_]")


class Grain(NamedTuple):
    """What counts as one value."""

    number: str
    word: str

    @property
    def pattern(self) -> re.Pattern[str]:
        return re.compile(f"({self.number}|{self.word}|[{HAN}]+)")


def grains(twins: bool) -> tuple[Grain, ...]:
    """Whole words first; then single letters and digits, for moves such as `AC` or `13`."""
    number = rf"\d++(?:(?:st|nd|rd|th{'|[ab]' * twins})(?!{LETTER}))?+"
    return Grain(number, f"{LETTER}++"), Grain(number, LETTER), Grain(r"\d", LETTER)


def kind_of(value: str) -> str:
    return "number" if value[0].isdecimal() else "letter" if len(value) == 1 and value.isascii() else "word"


class Record(NamedTuple):
    offset: int
    values: tuple[str, ...]
    gaps: tuple[str, ...]
    """The punctuation between the values, without spaces or repeats."""

    @property
    def shape(self) -> tuple[tuple[str, ...], tuple[str, ...]]:
        return tuple(map(kind_of, self.values)), self.gaps


def tidied(text: str) -> Slices[str]:
    """One kind of line end, no colour codes, and full-width characters as their plain forms."""
    text = _COLOUR.sub("", text.replace("\r\n", "\n").replace("\r", "\n")).replace("\ufeff", "")
    chunks = []
    for start in range(0, 0 if text.isascii() else len(text), _CHUNK):
        chunk = text[start : start + _CHUNK]
        # Normalising all of a Chinese text takes five times as long.
        for char in set(_UNUSUAL.findall(chunk)):
            if (plain := unicodedata.normalize("NFKC", char)) != char:
                chunk = chunk.replace(char, plain)
        chunks.append(chunk)
        yield None
    return "".join(chunks) or text


def cuts(text: str) -> list[re.Pattern[str]]:
    """The ways in which the text might divide into moves, likeliest first."""
    # A word that begins each move: it recurs, and it first appears with no word just before it.
    head = text[:4000]
    leads = [
        word
        for word in dict.fromkeys(re.findall(rf"(?<!\w)(?<!\w )(?:{LETTER}{{2,}}|[{HAN}])", head))
        if head.count(word) >= 3
    ][:2]
    glued = [re.compile(rf"{_ARROW}|(?:(?!{_ARROW})\S)++")] if re.search(f"(?:{_ARROW}){{3}}", head) else []
    return [*_CUTS, *glued, *(re.compile(rf"{lead}(?:(?!{lead}|\n\s*\n)[\s\S]){{0,200}}+") for lead in leads)]


def parsed(offset: int, text: str, grain: Grain, common: str = "") -> Record:
    """Chinese has no spaces, so its runs are split at the characters that `common` says all such records share."""
    pieces = grain.pattern.split(text)[1:-1]
    values, gaps = [], []
    for value, gap in zip(pieces[::2], [*pieces[1::2], ""], strict=False):
        parts = [part for part in re.split(f"([{common}]+)", value) if part] if common else [value]
        values += parts
        gaps += [""] * (len(parts) - 1) + ["".join(mark for mark, _ in groupby("".join(gap.split())))]
    return Record(offset, tuple(values), tuple(gaps[:-1]))


def _by_shape(records: Iterable[Record]) -> list[list[Record]]:
    groups = defaultdict(list)
    for record in records:
        groups[record.shape].append(record)
    return list(groups.values())


def sample(text: str, cut: re.Pattern[str], grain: Grain) -> tuple[list[list[Record]], int]:
    """The first records that hold any value, grouped by shape, and how far into the text they reach."""
    found = islice(cut.finditer(text, 0, _SAMPLE_SPAN), 50 * _SAMPLE_RECORDS)
    short = (match for match in found if match.end() - match.start() <= LONGEST_RECORD and HAS_VALUE.search(match[0]))
    texts = {match.start(): match[0] for match in islice(short, _SAMPLE_RECORDS)}
    groups = []
    for group in _by_shape(parsed(offset, each, grain) for offset, each in texts.items()):
        seen = Counter(char for record in group for char in set("".join(_HAN_RUN.findall(texts[record.offset]))))
        common = "".join(char for char, count in seen.items() if count >= 0.85 * len(group))
        groups += _by_shape(parsed(r.offset, texts[r.offset], grain, common) for r in group) if common else [group]
    return groups, max(texts, default=0) if len(texts) == _SAMPLE_RECORDS else len(text)
