"""An error or a limit, in a student's words."""

import ast
import re
from typing import NamedTuple

from hanoi.core.phrase import Phrase, excerpt
from hanoi.judge.running import limits
from hanoi.judge.running.outline import SourceOutline
from hanoi.judge.running.record import Ending

_PYTHON_2 = re.compile(r"Missing parentheses in call to '(print|exec)'|name '(raw_input|xrange)' is not defined")
_PRINT_STATEMENT = re.compile(r"""(?m)^[ \t]*print +[\w"']""")
_LONGEST_MESSAGE = 160


class Diagnosis(NamedTuple):
    title: Phrase
    details: tuple[Phrase, ...] = ()
    line: int | None = None
    """The line at fault, if that is certain."""

    @property
    def detail(self) -> Phrase | None:
        return sentences(*self.details) if self.details else None

    @property
    def text(self) -> Phrase:
        return sentences(self.title, *self.details)


def sentences(first: Phrase, *rest: Phrase) -> Phrase:
    return Phrase("{sentence}. {more}", sentence=first, more=sentences(*rest)) if rest else first


def _advice(ending: Ending) -> Phrase | None:
    message = ending.message
    quoted = re.search("'([^']+)'", message)
    name = excerpt(quoted[1]) if quoted else ""
    if ending.name in ("IndentationError", "TabError"):
        return Phrase("Lines of one block must begin with the same number of spaces")
    if message.startswith(("invalid character", "invalid non-printable")):
        return Phrase("It has a character that Python does not know. Type brackets, commas and quotes in English mode")
    if message == "expected ':'":
        return Phrase("A line that opens a block ends with a colon")
    if "was never closed" in message or message.startswith(("unmatched", "unterminated")):
        return Phrase("Every bracket and quote needs its partner")
    if ending.name in ("NameError", "UnboundLocalError") and name:
        return Phrase("Nothing is called “{name}” here. Check its spelling, and where it gets its value", name=name)
    if ending.name == "TypeError" and "positional argument" in message:
        return Phrase("A call must give one value for each parameter of its function")
    if ending.name == "TypeError" and "'str' and 'int'" in message:
        return Phrase("A text is used as a number. Check the order of the arguments; input() also gives a text")
    if ending.name == "TypeError" and "NoneType" in message:
        return Phrase("A function gives back None unless it returns something")
    if takes_from_nothing(ending):
        return Phrase("It takes a disc from a peg that has none")
    return None


def takes_from_nothing(ending: Ending) -> bool:
    return ending.name == "IndexError" and "empty" in ending.message


def _is_only_noticed_there(ending: Ending, outline: SourceOutline) -> bool:
    """The program's own checks, and an empty peg, show a fault that may lie anywhere."""
    statement = outline.statement_at(ending.line or 0)
    return takes_from_nothing(ending) or isinstance(statement, (ast.Raise, ast.Assert))


def _error(ending: Ending, outline: SourceOutline) -> Diagnosis:
    line, message = ending.line, excerpt(ending.message, _LONGEST_MESSAGE).rstrip(".")
    if _PYTHON_2.search(ending.message):
        advice = Phrase("This app runs Python 3: write print(…) with brackets, input for raw_input, range for xrange")
        return Diagnosis(Phrase("Line {line} is Python 2", line=line), (advice,), line)
    said = Phrase("Python says: {error}", error=f"{ending.name}: {message}" if message else ending.name)
    is_old = ending.kind == "syntax" and _PRINT_STATEMENT.search(outline.source)
    details = tuple(filter(None, (_advice(ending), said, Phrase("The program is also Python 2") if is_old else None)))
    if line is None:
        return Diagnosis(Phrase("The program stopped with an error"), details)
    if ending.kind == "syntax":
        return Diagnosis(Phrase("Python can't read line {line}", line=line), details, line)
    title = Phrase("The program stopped with an error in line {line}", line=line)
    return Diagnosis(title, details, None if _is_only_noticed_there(ending, outline) else line)


def _module(ending: Ending) -> Diagnosis:
    name = excerpt(ending.message)
    if ending.message in limits.WINDOW_MODULES:
        advice = Phrase("It would open a window of its own. Print the moves instead, and the board will show them")
    else:
        advice = Phrase("A program here is one file, and can use Python's standard modules")
    return Diagnosis(Phrase("The program needs {name}, which can't be used here", name=name), (advice,), ending.line)


def too_deep() -> Phrase:
    return Phrase("That is a stack overflow: {most:,} calls were open at once", most=limits.DEPTH)


def explain(ending: Ending, outline: SourceOutline) -> Diagnosis:
    where = (Phrase("It was running line {line}", line=ending.line),) if ending.line else ()
    match ending.kind:
        case "module":
            return _module(ending)
        case "depth":
            return Diagnosis(Phrase("The calls never come back"), (too_deep(),))
        case "time":
            title = Phrase("The program was stopped after {seconds} seconds", seconds=limits.SECONDS)
            return Diagnosis(title, (Phrase("Look for a loop that never ends, or try fewer discs"), *where))
        case "memory":
            title = Phrase("The program was stopped at {most} MiB of memory", most=limits.MEMORY_MIB)
            return Diagnosis(title, (Phrase("Look for a list that never stops growing"), *where))
        case "output":
            title = Phrase("The program was stopped after printing {most} MiB", most=limits.OUTPUT_MIB)
            return Diagnosis(title, (Phrase("Look for a loop that never ends, or try fewer discs"), *where))
        case "input":
            advice = Phrase("Give it an answer for each input(), in order")
            return Diagnosis(Phrase("The program asks for more input than it was given"), (advice, *where))
        case "abrupt":
            return Diagnosis(Phrase("Python ended suddenly, before the program's moves could be read"))
    return _error(ending, outline)
