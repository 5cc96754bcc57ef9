"""A student's text without what would tell the class whose it is."""

import re

from pygments.lexers import get_lexer_by_name

from hanoi.files.kinds import CPP, PYTHON, C
from hanoi.judge.marking.mark_book import StudentMarks
from hanoi.judge.marking.names import own_words

LEXERS = {PYTHON: "python", C: "c", CPP: "cpp"}
_NOT_REMARKS = "Token.Comment.Preproc"


def without_name(text: str, student: StudentMarks) -> str:
    labels = (*student.person[:2], *(label for sender in student.senders for label in sender.labels))
    words = {word for label in labels for word in (*own_words(label), *label.split()) if own_words(word)}
    words = {word for word in words if len(word) > (3 if word.isdigit() else 1)}
    names = "|".join(map(re.escape, sorted(words, key=len, reverse=True)))
    return re.sub(rf"(?i)(?<![a-z0-9])(?:{names})(?![a-z0-9])", "…", text) if names else text


def anonymous_code(source: str, language: str, student: StudentMarks) -> str:
    """It has no comments, keeps its line numbers, and still runs."""
    if language not in LEXERS:
        return without_name(source, student)
    pieces = []
    for _, token, text in get_lexer_by_name(LEXERS[language]).get_tokens_unprocessed(f"{source}\n"):
        kind, lines = str(token), "\n" * text.count("\n")
        if kind == "Token.Literal.String.Doc":
            pieces.append(f'"""…{lines}"""')
        elif kind.startswith("Token.Comment") and not kind.startswith(_NOT_REMARKS):
            pieces.append(lines)
        else:
            pieces.append(without_name(text, student) if kind.startswith("Token.Literal.String") else text)
    return "".join(pieces).removesuffix("\n")
