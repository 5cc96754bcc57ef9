"""Refuses a program that was pasted instead of its output, since its print statements look like a few moves."""

import re

from hanoi.core.phrase import Phrase
from hanoi.judge.output.options import Unreadable
from hanoi.judge.reading import thresholds
from hanoi.judge.reading.records import line_at

_DEFINITION = re.compile(
    r"(?m)^[ \t]*+(?:#include *+[<\"]|(?:\w++ ){0,3}?(?:def|function|func|fun|fn|void|procedure) ++\w++ *+\()"
)


def refuse_source(text: str) -> None:
    if found := _DEFINITION.search(text, 0, thresholds.SAMPLE_CHARACTERS):
        line = line_at(text, found.start())
        cause = Phrase("Line {line} is program code. Run the program, and check what it prints", line=line)
        raise Unreadable(cause, line)
