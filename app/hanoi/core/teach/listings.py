"""The algorithms as code. Each method writes its own once, in a small part of Python; the rest is derived."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from hanoi.core.phrase import Phrase


class CodeLine(NamedTuple):
    text: str
    mark: str = ""
    """Written after `#` in the source, so that `Method.running_line` can name the line."""


def _python(source: str) -> Iterator[CodeLine]:
    for line in source.strip().splitlines():
        text, _, mark = line.partition("  # ")
        yield CodeLine(text, mark)


def _braces(source: str, opening: str, string: str) -> Iterator[CodeLine]:
    types = {"n": "int", "k": "int", "pegs": string}
    lines = list(_python(source))
    for (line, mark), (following, _) in zip(lines, [*lines[1:], CodeLine("")], strict=True):
        code = line.lstrip()
        indent = line.removesuffix(code)
        if match := re.fullmatch(r"def (\w+)\((.*)\):", code):
            typed = [f"{types.get(name, 'char')} {name}" for name in match[2].split(", ")]
            yield CodeLine(f"{opening} {match[1]}({', '.join(typed[:2])},")
            code = f"    {', '.join(typed[2:])}) {{"
        elif match := re.fullmatch(r"if (.*):", code):
            code = f"if ({match[1]})" + (" return;" if following.strip() == "return" else " {")
        elif code == "return":
            continue
        elif code == "else:":
            code = "} else {"
        else:
            name = code.partition(" = ")[0]
            code = f"{types.get(name, 'char')} {code};" if name != code else f"{code};"
        yield CodeLine(indent + code, mark)
        for level in range(len(indent) - 2, len(following) - len(following.lstrip()) - 2, -2):
            if following != " " * level + "else:":
                yield CodeLine(" " * level + "}")


def _pseudocode(source: str, say: Callable[[Phrase], str]) -> Iterator[CodeLine]:
    wordings = {
        r"def (?P<call>.*):": Phrase("procedure {call}"),
        r"if allowed\((?P<src>\w+), (?P<dst>\w+)\):": Phrase("if {src} → {dst} is allowed"),
        r"if (?P<test>.*):": Phrase("if {test}"),
        r"else:": Phrase("otherwise"),
        r"return": Phrase("do nothing more"),
        r"move\(n, (?P<src>\w+), (?P<dst>\w+)\)": Phrase("move disc n: {src} → {dst}"),
        r"move\((?P<src>\w+), (?P<dst>\w+)\)": Phrase("move a disc: {src} → {dst}"),
        r"k = .*": Phrase("k ← the best number to park"),
        r"via = .*": Phrase("via ← the first spare peg"),
    }
    for line, mark in _python(source):
        code = line.lstrip().replace("==", "=")
        for pattern, wording in wordings.items():
            if match := re.fullmatch(pattern, code):
                code = say(Phrase(wording.template, **match.groupdict()))
                break
        yield CodeLine(line.removesuffix(line.lstrip()) + code, mark)


def listing(source: str, language: str, say: Callable[[Phrase], str] = str) -> list[CodeLine]:
    lines = {
        "python": _python(source),
        "c": _braces(source, "void", "Pegs"),
        "java": _braces(source, "static void", "String"),
        "pseudocode": _pseudocode(source, say),
    }
    return list(lines[language])
