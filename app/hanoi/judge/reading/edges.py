"""Finds a first move that shares its line with a prompt, and a last one that shares its line with a total.

A heading may look much the same, so the look of the line decides. The other reading is tried if the list fails.
"""

import re
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from hanoi.judge.output.options import Options
from hanoi.judge.reading import runs, thresholds
from hanoi.judge.reading.learning import Survey
from hanoi.judge.reading.records import HAS_VALUE, LINES, line_at
from hanoi.judge.reading.templates import Template
from hanoi.judge.reading.vocabulary import FROM, PAUSE, PROMPT, TASK

_REACH = 4096
"""How far from the plain moves to look: past a drawing, but not through a long text."""


class TextEdge(NamedTuple):
    """A record before or after the plain moves that has a move among other words."""

    line: int
    is_move: bool
    pegs: tuple[str, str]
    other_words: list[tuple[int, int]]


def without_pauses(text: str) -> str:
    """The text without the “press a key” prompt that some programs print between moves, and once more at the end."""
    tail = text[-_REACH:].split("\n")
    for last in reversed(tail[-thresholds.FEWEST_IN_A_LIST :]):
        prompt = last.strip()
        if PAUSE.search(prompt) and sum(line.startswith(prompt) and line != last for line in tail) > 1:
            return text.replace(f"\n{prompt}", "\n")
    return text


def _wordings(found: Survey) -> list[Template]:
    """The wordings of moves that recur. One that comes only once may be the very line in question."""
    names = frozenset(found.main.names)
    same = [found.main, *(each for each in found.others if each.peg_kind == found.main.peg_kind)]
    recurring = [each for each in same if len(each.records) > 1 and (each is found.main or _is_move_like(each, names))]
    chosen = recurring or sorted(same, key=lambda each: each.first)[1:]
    return [replace(each, other_names=names) for each in chosen]


def _is_move_like(template: Template, names: frozenset[str]) -> bool:
    new_names = 1 if template.pair.directed or template.peg_kind != "number" else 0
    return len(template.names - names) <= new_names and not (template.is_a_legend and not template.words)


def _edge(record: re.Match[str], move: re.Match[str], line: int, is_move: bool) -> TextEdge:
    other_words = [(record.start(), move.start()), (move.end(), record.end())]
    return TextEdge(line, is_move, (move["from"], move["to"]), other_words)


def _names_pegs(move: re.Match[str], template: Template) -> bool:
    """Whether the move's pegs have known names. One new name will do while fewer than three have been seen."""
    known = template.names | template.other_names
    return len({move["from"], move["to"]} - known) <= (len(known) < 3)


def _is_a_legend(record: re.Match[str], found: Survey) -> bool:
    """Whether it is a row of the pegs' names, as under a drawing."""
    values = found.main.grain.pattern.findall(record[0][: thresholds.LONGEST_RECORD])
    return len(set(values)) == len(values) > 2 and set(values) == found.main.names


def first_edge(text: str, found: Survey, options: Options) -> TextEdge | None:
    wordings = _wordings(found)
    if not wordings:
        return None
    offsets = sorted(record.offset for each in wordings for record in each.records)
    before = list(found.cut.finditer(text, max(0, offsets[0] - _REACH), offsets[0]))
    for record in reversed(before):
        if _is_a_legend(record, found):
            continue
        start = max(record.start(), record.end() - thresholds.LONGEST_RECORD)
        closing = [(move, each) for each in wordings if (move := _at_end(text, start, record.end(), each))]
        inner = [(move, each) for each in wordings if (move := each.inside.search(text, start, record.end()))]
        if moves := closing or [(move, each) for move, each in inner if _names_pegs(move, each)]:
            move, template = min(moves, key=lambda pair: pair[0].start())
            line, prompt = line_at(text, move.start()), text[record.start() : move.start()]
            # Headings are set off from the moves; a prompt is as far from the next move as any move is.
            usual = max((text.count("\n", a, b) for a, b in pairwise(offsets)), default=1)
            in_step = text.count("\n", move.start(), offsets[0]) <= usual or len(offsets) < thresholds.FEWEST_IN_A_LIST
            if closing:
                is_move = not template.is_bare or (in_step and not _is_heading(prompt, template, found.cut is LINES))
            else:
                is_move = in_step and not template.is_bare and not HAS_VALUE.search(prompt)
            return _edge(record, move, line, is_move or runs.ends(options)[0] == line)
    return None


def _at_end(text: str, start: int, end: int, template: Template) -> re.Match[str] | None:
    """The shortest move that closes a record. A prompt may run into it with no space at all."""
    closing = re.compile(rf"{template.body}(?=[\W_]*+\Z)")
    found = None
    while move := closing.search(text, start, end):
        found, start = move if _names_pegs(move, template) else found, move.start() + 1
    return found


def _is_heading(words: str, template: Template, on_lines: bool) -> bool:
    """Whether the words before a bare “A to C” state the task, and neither ask for something nor label the list."""
    values = template.grain.pattern.findall(words.casefold())
    if not values:
        return False
    runs_on = not words.rstrip().endswith((":", "?", "[", "(", "'", '"'))
    if runs_on and words[-1].isspace() and FROM.search(values[-1]):
        return True
    if PROMPT.search(words) or not on_lines:
        return False
    counts = re.findall(r"\d+", re.sub(r"[(\[].*?[)\]]", "", words))
    return bool(TASK.search(words)) or (len(counts) == 1 and words[-1].isspace())


def last_edge(text: str, found: Survey, options: Options) -> TextEdge | None:
    wordings = _wordings(found)
    start = max(0, len(text) - _REACH)
    edge = None
    for record in reversed(list(found.cut.finditer(text, start))):
        end = min(record.end(), record.start() + thresholds.LONGEST_RECORD)
        if any(each.pattern.fullmatch(text, record.start(), end) for each in wordings):
            return edge
        # The one nearest to the plain moves is kept.
        for template in () if _is_a_legend(record, found) else wordings:
            opening = re.compile(rf"[\W_]*+{template.body}").match(text, record.start(), end)
            move = opening or template.inside.search(text, record.start(), end)
            if move and _names_pegs(move, template):
                rest, line = text[move.end() : end], line_at(text, move.start())
                values = set(template.grain.pattern.findall(rest)) - {"a"}
                more_pegs = template.peg_kind != "number" and values & template.names
                is_move = bool(opening and re.search(r"[^\W\d]", rest) and not more_pegs)
                edge = _edge(record, move, line, is_move or runs.ends(options)[1] == line)
    return None
