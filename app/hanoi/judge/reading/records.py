"""Cuts a text into records, and a record into values and the punctuation between them."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby, islice
from typing import NamedTuple

from hanoi.core.slices import Slices
from hanoi.judge.reading import thresholds, vocabulary

UNSPACED = "\u0e01-\u0e4e\u3041-\u30fa\u30fc\u3400-\u9fff\uac00-\ud7a3"
"""Thai, kana, Chinese and Korean, whose words join each other or a peg's letter."""
LETTER = rf"[^\W\d_{UNSPACED}]"
HAS_VALUE = re.compile(r"[^\W_]")

# A cut is a pattern that finds each record.
LINES = re.compile(r"[^\n]++")
_LEGEND = r"[ \t]*+A[ \t]++B[ \t]++C\b"
LINE_HEADS = re.compile(rf"(?m)^(?!{_LEGEND})[^\w\n]*+\w++[^\w\n]*+\w++(?:(?![\[{{|(\t]|  )[^\n])*+")
"""Finds each line up to where it starts to print the towers."""
WORDS = re.compile(r"\S++")
BRACKETED = re.compile(r"[^\s\[\](){}][^\[\](){}]{2,}+")
_SEPARATED = tuple(re.compile(f"[^{marks}\n]++") for marks in (",;、。", ";|", "."))
FLAT_CUTS = (re.compile(r"\b\w\b(?:[ ,]++\w\b)?"), re.compile(r"\b\w{1,2}\b(?:[ ,]++\w{1,2}\b){0,2}"))
"""The cuts for a run of bare pairs or triples, with nothing to show where one move ends."""
_ARROW_MOVE = r"[A-Za-z0-9] ?[-=>→]{1,9} ?[A-Za-z0-9]"
"""Matches a move such as A->C. With no line ends, such moves run into each other: A->CA->B."""

_GLUED = re.compile(r"(from) ?([A-Za-z]|[A-Z][a-z]{2,8}?) ?to ?([A-Za-z]|[A-Z][a-z]++)\b|\b([A-Z]) ?to ?([A-Z])\b")

_CHUNK = 1 << 18
_SLICE = 100
_FARTHEST_SAMPLED = 1 << 20
_COLOUR = re.compile(r"\x1b\[[0-9;]*+[A-Za-z]")
_SAFE_CUT = re.compile(r"[^\r\x1b\[0-9;]")
_UNUSUAL = re.compile(rf"[^\x00-\x7f{UNSPACED}]")
_STEMS = "甲乙丙丁"
"""The Chinese A, B, C and D. Each is a value, even if every move has it."""
_UNSPACED_CHARACTER = re.compile(f"(?![{_STEMS}])[{UNSPACED}]")


class Grain(NamedTuple):
    """The patterns that say what counts as one number or one word in a record."""

    number: str
    word: str
    mixed: bool = False
    """Whether a lone letter is a word like any other, for pegs such as A, temp and C."""

    @property
    def pattern(self) -> re.Pattern[str]:
        return re.compile(f"({self.number}|{self.word}|[{_STEMS}]|(?:(?![{_STEMS}])[{UNSPACED}])+)")

    def kind(self, value: str) -> str:
        if value[0].isdecimal():
            return "number"
        return "letter" if len(value) == 1 and value.isascii() and not self.mixed else "word"


def grains(twins: bool) -> tuple[Grain, ...]:
    """The ways to split a record: into whole words first, then into single letters and digits, as for `AC` or `13`."""
    endings = "st|nd|rd|th|[ab]" if twins else "st|nd|rd|th"
    number = rf"\d++(?:(?:{endings})(?![A-Za-z]))?+"
    return Grain(number, f"{LETTER}++"), Grain(number, LETTER), Grain(r"\d", LETTER)


def mixed_grain(text: str, words: Grain) -> Grain:
    """The way to split records whose pegs have names of different kinds, such as Start, T1 and End."""
    numbers = defaultdict(set)
    for stem, number in re.findall(rf"(?<!{LETTER})({LETTER}++[_ ]?)(\d++)", _head(text)):
        numbers[stem].add(number)
    known = vocabulary.DISC, vocabulary.FROM, vocabulary.TO
    stems = [
        stem
        for stem, seen in numbers.items()
        if len(seen) <= thresholds.MOST_NUMBERED_NAMES and not any(each.search(stem.strip().lower()) for each in known)
    ]
    return Grain(words.number, "(?:" + "".join(rf"{stem}\d++|" for stem in stems) + f"{words.word})", mixed=True)


class Piece(NamedTuple):
    offset: int
    values: tuple[str, ...]
    kinds: tuple[str, ...]
    gaps: tuple[str, ...]
    """The punctuation between the values, without spaces or repeats."""

    @property
    def shape(self) -> tuple[tuple[str, ...], tuple[str, ...]]:
        return self.kinds, self.gaps


def line_at(text: str, offset: int) -> int:
    return text.count("\n", 0, offset) + 1


def line_start(text: str, line: int) -> int:
    """The offset of a line, or the text's length if it has fewer."""
    before = re.match(rf"(?:[^\n]*+\n){{{line - 1}}}+", text)
    return before.end() if before else len(text)


def blanked(text: str, spans: Iterable[tuple[int, int]], mark: str = "") -> str:
    """The text without these stretches, which come in order. Every line keeps its number, and may keep a mark."""
    pieces, done = [], 0
    for start, end in spans:
        start = max(start, done)
        left = LINES.sub(mark, text[start:end]) if mark else "\n" * text.count("\n", start, end)
        pieces += [text[done:start], left]
        done = max(end, done)
    return "".join([*pieces, text[done:]])


def tidied(text: str) -> Slices[str]:
    """The text with one kind of line end, no colour codes, and full-width characters in their plain forms."""
    if text.isascii() and not any(mark in text for mark in "\r\x1b\0"):
        return text
    chunks, plain_forms = [], dict[str, str]()
    start = 0
    while start < len(text):
        # A line end or a colour code must not be cut in two.
        end = cut.end() if (cut := _SAFE_CUT.search(text, start + _CHUNK)) else len(text)
        chunk, start = text[start:end].replace("\r\n", "\n").replace("\r", "\n").replace("\ufeff", ""), end
        chunk = _COLOUR.sub("", chunk).replace("\0", " ")
        for char, plain in plain_forms.items():
            chunk = chunk.replace(char, plain)
        # Normalising all of a Chinese text takes five times as long.
        for char in set(_UNUSUAL.findall(chunk)):
            if (plain := unicodedata.normalize("NFKC", char)) != char:
                chunk, plain_forms[char] = chunk.replace(char, plain), plain
        chunks.append(chunk)
        yield None
    return "".join(chunks)


def _head(text: str) -> str:
    """Enough of the text to hold several moves after any banner."""
    return text[: 12 * thresholds.LONGEST_RECORD]


def _is_inside_a_move(word: str) -> bool:
    """Whether it is a word such as “to” or “via”, or two pegs such as AB."""
    return bool(vocabulary.TO.search(word) or word in vocabulary.BY_WAY_OF or re.fullmatch("[abc]{2}|[xyz]{2}", word))


def unglued(text: str) -> str:
    """The text with the spaces that a program forgot around “from” and “to”, as in `fromA toC`."""
    is_glued = any(move[0].count(" ") < 2 + bool(move[1]) for move in _GLUED.finditer(_head(text)))
    return (
        _GLUED.sub(lambda move: f" from {move[2]} to {move[3]}" if move[1] else f"{move[4]} to {move[5]}", text)
        if is_glued
        else text
    )


def cuts(text: str) -> list[re.Pattern[str]]:
    """The ways in which the text might divide into moves, likeliest first."""
    head, found = _head(text), [LINES, LINE_HEADS, BRACKETED, *_SEPARATED, WORDS]
    if re.search(f"(?:{_ARROW_MOVE}){{3}}", head):
        found.append(re.compile(rf"{_ARROW_MOVE}|(?:(?!{_ARROW_MOVE})\S)++"))
    # A word that begins each move recurs. It follows punctuation, unless a prompt runs into the first move.
    words = Counter(re.findall(rf"(?<!{LETTER}){LETTER}{{2,}}|[{UNSPACED}]", head))
    # Without its line end, a move's last peg runs into that word: CMove.
    words.update(word for word in re.findall(r"(?<=\b[A-Z])[A-Za-z][a-z]++", head) if word in words)
    openers = dict.fromkeys(re.findall(rf"(?<!\w)(?<!\w )(?:{LETTER}{{2,}}|[{UNSPACED}])", head))
    recurring = [word for word in words if words[word] >= thresholds.FEWEST_IN_A_LIST]
    recurring = [word for word in recurring if not _is_inside_a_move(word.casefold())]
    for lead in dict.fromkeys([*[word for word in openers if word in recurring][:2], *recurring[:1]]):
        found.append(re.compile(rf"{lead}(?:(?!{lead}|\n\s*\n)[\s\S]){{0,{thresholds.LONGEST_RECORD}}}+"))
    return found


@lru_cache(maxsize=1024)
def _squeezed(gap: str) -> str:
    return "".join(mark for mark, _ in groupby("".join(gap.split())))


def parsed(offset: int, text: str, grain: Grain, shared: str = "") -> Piece:
    """Split a record into values. Unspaced words are cut at the `shared` characters, which the whole wording has."""
    return Piece(offset, *_parts(text, grain, shared))


@lru_cache(maxsize=4096)
def _parts(text: str, grain: Grain, shared: str) -> tuple[tuple[str, ...], tuple[str, ...], tuple[str, ...]]:
    """A record's values, their kinds and the gaps. It is cached, since lists repeat records and many cuts agree."""
    pieces = grain.pattern.split(text)[1:-1]
    values, gaps = pieces[::2], list(map(_squeezed, pieces[1::2]))
    if shared:
        split = [[part for part in re.split(f"([{shared}]+)", value) if part] for value in values]
        values = [part for parts in split for part in parts]
        gaps = [each for parts, gap in zip(split, [*gaps, ""], strict=False) for each in (*[""] * len(parts[1:]), gap)]
        gaps = gaps[:-1]
    return tuple(values), tuple(map(grain.kind, values)), tuple(gaps)


def only_lines_like(text: str, lines: list[int]) -> str:
    """The text with all lines emptied that have another shape than these."""
    grain = grains(False)[0]

    def shape(line: str) -> object:
        return parsed(0, line[: thresholds.LONGEST_RECORD], grain).shape

    wanted = {shape(text[line_start(text, line) : line_start(text, line + 1)].rstrip("\n")) for line in lines}
    return LINES.sub(lambda line: line[0] if shape(line[0]) in wanted else "", text)


def sample(text: str, cut: re.Pattern[str]) -> Slices[tuple[dict[int, str], int]]:
    """The first records that hold any value, by their offsets, and how far into the text they reach."""
    texts, most = {}, thresholds.SAMPLE_RECORDS
    # Drawings may put dozens of records without a value between two moves, but a huge text must not be searched.
    for count, found in enumerate(islice(cut.finditer(text, 0, _FARTHEST_SAMPLED), 50 * most), 1):
        if len(found[0]) <= thresholds.LONGEST_RECORD and HAS_VALUE.search(found[0]):
            texts[found.start()] = found[0]
            if len(texts) == most:
                return texts, found.start()
        if count % _SLICE == 0:
            yield None
    return texts, len(text)


def _by_shape(texts: dict[int, str], grain: Grain, shared: str = "") -> Slices[list[list[Piece]]]:
    groups = defaultdict(list)
    for count, (offset, text) in enumerate(texts.items(), 1):
        record = parsed(offset, text, grain, shared)
        groups[record.shape].append(record)
        if count % _SLICE == 0:
            yield None
    return list(groups.values())


def shapes(texts: dict[int, str], grain: Grain) -> Slices[list[list[Piece]]]:
    """The records, grouped by shape."""
    groups = []
    for group in (yield from _by_shape(texts, grain)):
        own = {record.offset: texts[record.offset] for record in group}
        seen = Counter(char for text in own.values() for char in set(_UNSPACED_CHARACTER.findall(text)))
        if shared := "".join(char for char, count in seen.items() if count >= thresholds.SHARED_CHARACTER * len(own)):
            groups += yield from _by_shape(own, grain, shared)
        else:
            groups.append(group)
    return groups
