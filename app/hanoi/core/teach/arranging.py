"""A program as lines to put in order and gaps to fill. The student's work is simply the source that results."""

import re
from collections.abc import Sequence
from itertools import permutations, takewhile
from typing import NamedTuple

GAP = "___"
MOST_LINES = 12
_HEAD = re.compile(r"\s*(?:def|void|static void|int) +(\w+) *\((.*)\) *[:{]?\s*")
_NUMBERS = ("0", "1", "{n}", "{n} - 1")
_AFTER_A_TEST = re.compile(r"(?:[=!<>]=|[<>]|-) *$")
_ROLES = (
    r"(?i)src|source|fro?m.*|start|a",
    r"(?i)via|aux.*|spare|temp|mid.*|help.*|b",
    r"(?i)dst|dest.*|to(_.*)?|target|goal|end|c",
)


class Line(NamedTuple):
    pieces: tuple[str, ...]
    """The text around its gaps."""
    options: tuple[tuple[str, ...], ...] = ()
    """What may go in each gap."""
    filled: tuple[str, ...] = ()

    @property
    def text(self) -> str:
        return "".join(piece + gap for piece, gap in zip(self.pieces, (*self.filled, ""), strict=True))

    def with_next(self, gap: int) -> "Line":
        """With the next of its options in a gap."""
        options, now = self.options[gap], self.filled[gap]
        following = options[(options.index(now) + 1) % len(options)] if now in options else options[0]
        return self._replace(filled=(*self.filled[:gap], following, *self.filled[gap + 1 :]))


class Arrangement(NamedTuple):
    head: tuple[str, ...]
    lines: tuple[Line, ...]
    """The body of the function. What comes before and after it stays where it is."""
    tail: tuple[str, ...]
    name: str = ""
    parameters: tuple[str, ...] = ()

    @property
    def source(self) -> str:
        return "\n".join((*self.head, *(line.text for line in self.lines), *self.tail)).rstrip() + "\n"

    @property
    def has_gaps(self) -> bool:
        return any(GAP in line.filled for line in self.lines)

    def moved(self, place: int, to: int) -> "Arrangement":
        lines = list(self.lines)
        lines.insert(to, lines.pop(place))
        return self._replace(lines=tuple(lines))

    def with_next(self, place: int, gap: int) -> "Arrangement":
        return self._replace(lines=(*self.lines[:place], self.lines[place].with_next(gap), *self.lines[place + 1 :]))

    @property
    def mixed(self) -> "Arrangement":
        """In the order of the alphabet. That tells nothing of the right order, and puts the two calls side by side."""
        return self._replace(lines=tuple(sorted(self.lines, key=lambda line: (line.text.strip(), line.text))))


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _after_call(text: str, name: str) -> str | None:
    """What follows the opening bracket of a call of this function, if the text has one."""
    found = re.search(rf"\b{name} *\((.*)", text) if name else None
    return found[1] if found else None


def _line(text: str, name: str, parameters: Sequence[str]) -> Line:
    pieces, size = tuple(text.split(GAP)), next(iter(parameters), "n")
    numbers = tuple(number.format(n=size) for number in _NUMBERS)
    before = (GAP.join(pieces[: gap + 1]).rstrip() for gap in range(len(pieces) - 1))
    is_number = (_after_call(text, name) == "" or _AFTER_A_TEST.search(text) for text in before)
    options = tuple(numbers if each else tuple(parameters[1:]) or numbers for each in is_number)
    return Line(pieces, options, (GAP,) * len(options))


def _body(lines: Sequence[str], indent: int) -> list[str]:
    inside = takewhile(lambda line: not line.strip() or _indent(line) > indent, lines)
    return "\n".join(inside).rstrip().split("\n")


def arrangement(program: str) -> Arrangement:
    """Of the first function that calls itself. In a program with none, every line can be moved."""
    lines = program.rstrip().split("\n")
    for at, found in enumerate(map(_HEAD.fullmatch, lines)):
        first = at + 2 if lines[at + 1 : at + 2] and lines[at + 1].strip() == "{" else at + 1
        body = _body(lines[first:], _indent(lines[at])) if found else []
        if found and any(_after_call(line, found[1]) is not None for line in body):
            parameters = tuple(re.findall(r"(\w+) *(?:[:=][^,]*)?(?:,|$)", found[2]))
            movable = tuple(_line(line, found[1], parameters) for line in body if line.strip())
            return Arrangement(tuple(lines[:first]), movable, tuple(lines[first + len(body) :]), found[1], parameters)
    return Arrangement((), tuple(_line(line, "", ()) for line in lines if line.strip()), ())


def _as_filled(line: Line, text: str) -> Line | None:
    gaps = (f"({'|'.join(map(re.escape, (GAP, *options)))})" for options in line.options)
    found = re.fullmatch(
        "".join(re.escape(piece) + gap for piece, gap in zip(line.pieces, (*gaps, ""), strict=True)), text
    )
    return found and line._replace(filled=found.groups())


def as_arranged(given: Arrangement, source: str) -> Arrangement | None:
    """How the lines were arranged to give this source. None if it is not made of them."""
    lines = source.split("\n")[len(given.head) :][: len(given.lines)]
    # A line with gaps could pass for one without, so those with fewest gaps are used up first.
    left, made = sorted(given.lines, key=lambda line: len(line.options)), []
    for text in lines:
        if not (fitting := next(filter(None, (_as_filled(line, text) for line in left)), None)):
            return None
        left.remove(next(line for line in left if line.pieces == fitting.pieces))
        made.append(fitting)
    arranged = given._replace(lines=tuple(made))
    return arranged if not left and arranged.source.rstrip() == source.rstrip() else None


def _pegs_by_role(parameters: Sequence[str]) -> tuple[str, ...]:
    """The source, the spare and the goal: by their names, or else in the order given."""

    def fitness(order: tuple[str, ...]) -> int:
        return sum(bool(re.fullmatch(role, name)) for role, name in zip(_ROLES, order, strict=True))

    return max(permutations(parameters[1:]), key=fitness)


def solved(given: Arrangement) -> Arrangement:
    """The lines in their given order, with the gaps filled as in the usual recursion on three pegs."""
    if len(given.parameters) != 4:
        return given
    size, (src, via, dst), lines = given.parameters[0], _pegs_by_role(given.parameters), []
    calls = iter([{via: dst, dst: via}, {src: via, via: src}])
    has_base_move = sum("print" in line.text or "cout" in line.text for line in given.lines) > 1
    for line in given.lines:
        is_call = _after_call(line.text, given.name) is not None
        passed, filled = next(calls, {}) if is_call else {}, []
        for gap, options in enumerate(line.options):
            before = GAP.join(line.pieces[: gap + 1]).rstrip()
            if src not in options:
                is_base_test = not (is_call or has_base_move or before.endswith("<"))
                filled.append(f"{size} - 1" if before.endswith("(") else "0" if is_base_test else "1")
            elif is_call:
                parameter = given.parameters[min((_after_call(before, given.name) or "").count(","), 3)]
                filled.append(passed.get(parameter, parameter))
            else:
                filled.append(dst if src in filled or re.search(rf"\b{src}\b", before) else src)
        lines.append(line._replace(filled=tuple(filled)))
    return given._replace(lines=tuple(lines))
