"""The algorithms as code. Each method writes its own once, in a small part of Python; the rest is derived."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from hanoi.core.phrase import Phrase

_NUMBERS = ("n", "k", "p", "best", "whole")
_RESULTS = {"best_k": "int", "cost": "double", "fewest": "double"}
"""The helpers' result types. A double holds every count that can be the least, and does not overflow on the others."""


class CodeLine(NamedTuple):
    text: str
    origin: int = 0
    """The line of the Python source that it stands for, from 1."""


def _python(source: str) -> list[CodeLine]:
    return [CodeLine(line, number) for number, line in enumerate(source.strip().splitlines(), 1)]


def type_of(name: str, language: str) -> str:
    if name == "pegs":
        return "Pegs" if language == "c" else "String"
    return "int" if name in _NUMBERS else "char"


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _statement(code: str, language: str, declared: set[str]) -> Iterator[str]:
    code = code.replace("len(pegs)", "pegs.count" if language == "c" else "pegs.length()")
    code = code.replace(" or ", " || ").replace(" and ", " && ")
    if match := re.fullmatch(r"def (\w+)\((.*)\):", code):
        declared.clear()
        declared.update(names := match[2].split(", "))
        typed = [f"{type_of(name, language)} {name}" for name in names]
        opening = f"{('static ' if language == 'java' else '')}{_RESULTS.get(match[1], 'void')} {match[1]}("
        if len(typed) > 3:
            yield f"{opening}{', '.join(typed[:2])},"
            opening, typed = "    ", typed[2:]
        yield f"{opening}{', '.join(typed)}) {{"
    elif match := re.fullmatch(r"(if|elif) (.*):", code):
        yield f"{'if' if match[1] == 'if' else '} else if'} ({match[2]}) {{"
    elif match := re.fullmatch(r"for k in range\((.*), (.*)\):", code):
        yield f"for (int k = {match[1]}; k < {match[2]}; k++) {{"
    elif code == "else:":
        yield "} else {"
    elif code == "while stack:":
        yield "while (height > 0) {" if language == "c" else "while (!stack.isEmpty()) {"
    elif match := re.fullmatch(r"(.*) = pop\(\)", code):
        yield "Task t = pop();"
        copies = [f"{name} = t.{name};" for name in match[1].split(", ")]
        yield from (" ".join(copies[first : first + 2]) for first in range(0, len(copies), 2))
    elif (match := re.match(r"(\w+) = ", code)) and match[1] not in declared:
        declared.add(match[1])
        yield f"{type_of(match[1], language)} {code};"
    else:
        yield f"{code};" if code else ""


def _braces(source: str, language: str) -> Iterator[CodeLine]:
    lines, declared = _python(source), set[str]()
    for (line, origin), (following, _) in zip(lines, [*lines[1:], CodeLine("")], strict=True):
        for place, code in enumerate(_statement(line.lstrip(), language, declared)):
            yield CodeLine(" " * _indent(line) + code, 0 if place else origin)
        goes_on = following.lstrip().startswith(("else:", "elif "))
        for level in range(_indent(line) - 2, _indent(following) - 2 + (2 if goes_on else 0), -2):
            yield CodeLine(" " * level + "}")


def _pseudocode(source: str, say: Callable[[Phrase], str]) -> Iterator[CodeLine]:
    wordings = {
        r"def (?P<call>.*):": Phrase("procedure {call}"),
        r"if allowed\((?P<src>\w+), (?P<dst>\w+)\):": Phrase("if {src} → {dst} is allowed"),
        r"if (?P<one>.*) or (?P<two>.*):": Phrase("if {one} or {two}"),
        r"if (?P<one>.*) and (?P<two>.*):": Phrase("if {one} and {two}"),
        r"if (?P<test>.*):": Phrase("if {test}"),
        r"elif (?P<test>.*):": Phrase("otherwise, if {test}"),
        r"else:": Phrase("otherwise"),
        r"while stack:": Phrase("while a task is left"),
        r"for k in .*": Phrase("for k from 2 to n-1"),
        r"return": Phrase("do nothing more"),
        r"return (?P<value>.*)": Phrase("give back {value}"),
        r"move\((?P<disc>\w), (?P<src>\w+), (?P<dst>\w+)\)": Phrase("move disc {disc}: {src} → {dst}"),
        r"move\((?P<src>\w+), (?P<dst>\w+)\)": Phrase("move a disc: {src} → {dst}"),
        r"(?P<names>.*) ← pop\(\)": Phrase("{names} ← the top task"),
        r"via ← third.*": Phrase("via ← the third peg"),
        r"via ← spare.*": Phrase("via ← the first spare peg"),
    }
    for line, origin in _python(source):
        code = line.lstrip().replace(" = ", " ← ").replace("==", "=").replace("<=", "≤")
        for pattern, wording in wordings.items():
            if match := re.fullmatch(pattern, code):
                code = say(Phrase(wording.template, **match.groupdict()))
                break
        yield CodeLine(" " * _indent(line) + code, origin)


def listing(source: str, language: str, say: Callable[[Phrase], str] = str) -> list[CodeLine]:
    if language == "python":
        return _python(source)
    return list(_pseudocode(source, say) if language == "pseudocode" else _braces(source, language))
