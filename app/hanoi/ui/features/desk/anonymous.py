"""Students' text without what would tell the class whose it is."""

import re
from collections.abc import Iterable, Sequence

from pygments.lexers import get_lexer_by_name

from hanoi.files.kinds import CPP, PYTHON, C
from hanoi.judge.marking.mark_book import StudentMarks
from hanoi.judge.marking.names import own_words

LEXERS = {PYTHON: "python", C: "c", CPP: "cpp"}
_NOT_REMARKS = "Token.Comment.Preproc"
_EMAIL = r"[\w.+-]{1,64}@[\w-]+\.[\w.]+"
_SIGNED = re.compile(
    r"(?im)^(\W*(?:\w* +)?\w*(?:name|author|student|姓名|作者|学号|xuehao)\w*(?:\[\])? *= *)([\"']).*\2"
)
_FUNCTION = re.compile(r"\b(?:def|void|int) +(\w+) *\(")
_PLAIN_WORDS = {
    "print",
    "show",
    "do",
    "run",
    "count",
    "step",
    "steps",
    "get",
    "is",
    "to",
    "the",
    "make",
    "check",
    "solve",
}


def _words_in(labels: Iterable[str]) -> set[str]:
    words = {word for label in labels for word in (*own_words(label), *label.split()) if own_words(word)}
    return {word for word in words if len(word) > (3 if word.isdigit() else 1)}


def _any_of(words: Iterable[str]) -> str:
    """Each as a word of its own, or as a part of `annLee_hanoi` or `alee27`."""
    listed = "|".join(map(re.escape, sorted(words, key=len, reverse=True)))
    return rf"(?:(?<![A-Za-z])|(?<=[a-z])(?=[A-Z]))(?i:{listed or '(?!)'})(?![a-z])"


def without_names(text: str, students: Sequence[StudentMarks]) -> str:
    """Of the class only whole names and numbers go, since a classmate called Will is no reason to lose that word."""
    known = (label for student in students for label in student.person[:2])
    present = {label for label in known if len(label) > 1 + 2 * label.isdigit() and label.casefold() in text.casefold()}
    return re.sub(f"{_EMAIL}|{_any_of(present)}", "…", text)


class Disguise:
    """Hides one student, in their code and in what the app says of it."""

    def __init__(self, student: StudentMarks, classmates: Sequence[StudentMarks]) -> None:
        labels = (*student.person[:2], *(label for sender in student.senders for label in sender.labels))
        self._own, self._classmates = re.compile(_any_of(_words_in(labels))), classmates
        # A nickname can be in the name of a function, so any that is not about the task is replaced.
        defined = (name for mark in student.marks for item in mark.items for name in _FUNCTION.findall(item.text))
        spaced = {name: re.sub("(?<=[a-z])(?=[A-Z])", " ", name) for name in defined}
        odd = [name for name, words in spaced.items() if any(map(_may_be_a_name, own_words(words)))]
        self._functions = {name: f"function{number}" for number, name in enumerate(odd, 1)}

    def text(self, text: str) -> str:
        text = re.sub(r"\w+", lambda word: self._functions.get(word[0], word[0]), text)
        return self._own.sub("…", without_names(text, self._classmates))

    def code(self, source: str, language: str) -> str:
        """It has no comments, keeps its line numbers, and still runs."""
        if language not in LEXERS:
            return self.text(source)
        pieces, source = [], _SIGNED.sub(r"\1\2…\2", source)
        for _, token, text in get_lexer_by_name(LEXERS[language]).get_tokens_unprocessed(f"{source}\n"):
            kind, lines = str(token), "\n" * text.count("\n")
            if kind == "Token.Literal.String.Doc":
                pieces.append(f'"""…{lines}"""')
            elif kind.startswith("Token.Comment") and not kind.startswith(_NOT_REMARKS):
                pieces.append(lines)
            elif kind.startswith("Token.Literal.String"):
                pieces.append(self.text(text))
            elif kind.startswith("Token.Literal.Number"):
                pieces.append(self._own.sub("0", text))
            elif kind.startswith("Token.Name") and not kind.startswith("Token.Name.Builtin"):
                pieces.append(self._functions.get(text) or self._own.sub("anon", text))
            else:
                pieces.append(text)
        return "".join(pieces).removesuffix("\n")


def _may_be_a_name(word: str) -> bool:
    return len(word) > 1 and word not in _PLAIN_WORDS
