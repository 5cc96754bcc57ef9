"""An error or a limit, in a student's words."""

import ast
import re
import sys
from typing import NamedTuple

from hanoi.core.phrase import Phrase, excerpt
from hanoi.judge.languages.c import errors as c_errors
from hanoi.judge.running.outline import SourceOutline
from hanoi.judge.sandbox import limits
from hanoi.judge.sandbox.record import UNJUDGED, Ending

_PYTHON_2 = re.compile(r"Missing parentheses in call to '(print|exec)'|name '(raw_input|xrange)' is not defined")
_PRINT_STATEMENT = re.compile(r"""(?m)^[ \t]*print +[\w"']""")
_INDENT = re.compile(r"[ \t]+(?=[^\s#])")
_ODD_SPACE = re.compile(r"non-printable character U\+(00A0|200[0-9AB]|202F|3000|FEFF)")
_LONGEST_MESSAGE = 160
_WINDOW_MODULES = ("turtle", "pygame", "tkinter", "Tkinter", "graphics", "matplotlib", "PySide6", "PyQt5", "PyQt6")
_LACKING = {
    "network": Phrase("the network"),
    "processes": Phrase("other programs"),
    "threads": Phrase("threads that run side by side"),
    "temporary": Phrase("temporary files"),
    "files": Phrase("files to read"),
    "system": Phrase("the operating system"),
    "windows": Phrase("parts of Windows"),
    "assembler": Phrase("assembly language"),
    "exceptions": Phrase("exceptions that are caught"),
}


class Diagnosis(NamedTuple):
    title: Phrase
    details: tuple[Phrase, ...] = ()
    line: int | None = None
    """The line at fault, if that is certain."""
    kind: str = ""
    """The same for the same mistake in any program, whatever its language, names and lines."""

    @property
    def detail(self) -> Phrase | None:
        return sentences(*self.details) if self.details else None

    @property
    def text(self) -> Phrase:
        return sentences(self.title, *self.details)


def sentences(first: Phrase, *rest: Phrase) -> Phrase:
    return Phrase("{sentence}. {more}", sentence=first, more=sentences(*rest)) if rest else first


def not_judged(*why: Phrase) -> Diagnosis:
    return Diagnosis(Phrase("The program was not judged"), why)


def _odd_indent(source: str) -> tuple[int, Phrase] | None:
    """Where tabs and spaces are mixed, the first line of the rarer kind. Python may notice only on a later one."""
    indents = [
        (number, found[0]) for number, line in enumerate(source.split("\n"), 1) if (found := _INDENT.match(line))
    ]
    tabs, spaces = ([number for number, indent in indents if mark in indent] for mark in "\t ")
    if not (tabs and spaces):
        return None
    if len(tabs) <= len(spaces):
        return tabs[0], Phrase("It is indented with a tab, and other lines with spaces. Replace the tab by spaces")
    return spaces[0], Phrase("It is indented with spaces, and other lines with tabs. Use only one of the two")


def _outer_variable(name: str, line: int, outline: SourceOutline) -> Phrase:
    statement = outline.statement_at(line)
    scope = outline.scopes.get(outline.scopes[statement]) if statement else None
    while scope and not outline.is_assigned_in(scope, name):
        scope = outline.scopes.get(scope)
    if scope is None:
        return Phrase("“{name}” is used before it gets a value", name=name)
    return Phrase(
        "The function changes “{name}”, so Python takes it for a new variable. Begin the function with: {line}",
        name=name,
        line=f"{'global' if scope is outline.tree else 'nonlocal'} {name}",
    )


def _advice(ending: Ending, outline: SourceOutline) -> Phrase | None:
    message = ending.message
    quoted = re.search("'([^']+)'", message)
    name = excerpt(quoted[1]) if quoted else ""
    if ending.name in ("IndentationError", "TabError"):
        return Phrase("Lines of one block must begin with the same number of spaces")
    if _ODD_SPACE.search(message):
        return Phrase(
            "It has a no-break or wide space, which only looks like a space and often comes with copied text. "
            "Delete the line's spaces and type them again"
        )
    if message.startswith(("invalid character", "invalid non-printable")):
        return Phrase("It has a character that Python does not know. Type brackets, commas and quotes in English mode")
    if message == "expected ':'":
        return Phrase("A line that opens a block ends with a colon")
    if "was never closed" in message or message.startswith(("unmatched", "unterminated")):
        return Phrase("Every bracket and quote needs its partner")
    if ending.name == "UnboundLocalError" and name:
        return _outer_variable(name, 0 if ending.file else ending.line or 0, outline)
    if ending.name == "NameError" and name == "move":
        return Phrase('Python has no function “move”. Write one, or print the move: print(src, "->", dst)')
    if ending.name == "NameError" and name:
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
    return ending.name in ("IndexError", "SegmentationFault") and "empty" in ending.message


def _is_only_noticed_there(ending: Ending, outline: SourceOutline) -> bool:
    """The program's own checks, and an empty peg, show a fault that may lie anywhere."""
    statement = outline.statement_at(ending.line or 0)
    return takes_from_nothing(ending) or isinstance(statement, (ast.Raise, ast.Assert))


def _error(ending: Ending, outline: SourceOutline) -> Diagnosis:
    line, message = ending.line, excerpt(ending.message, _LONGEST_MESSAGE).rstrip(".")
    if _PYTHON_2.search(ending.message) and not ending.file:
        advice = Phrase("This app runs Python 3: write print(…) with brackets, input for raw_input, range for xrange")
        return Diagnosis(Phrase("Line {line} is Python 2", line=line), (advice,), line)
    said = Phrase("Python says: {error}", error=f"{ending.name}: {message}" if message else ending.name)
    is_old = ending.kind == "syntax" and _PRINT_STATEMENT.search(outline.source)
    details = tuple(
        filter(None, (_advice(ending, outline), said, Phrase("The program is also Python 2") if is_old else None))
    )
    if outline.is_compiled:
        details = c_errors.details_of(ending)
    if ending.file:
        return Diagnosis(
            Phrase("There is an error in line {line} of {name}", line=line, name=excerpt(ending.file)), details
        )
    if line is None:
        return Diagnosis(Phrase("The program stopped with an error"), details)
    if ending.name in ("IndentationError", "TabError") and (odd := _odd_indent(outline.source)) and odd[0] <= line:
        line, details = odd[0], (odd[1], said)
    if ending.kind == "syntax" and outline.is_compiled:
        return Diagnosis(Phrase("Line {line} does not compile", line=line), details, line)
    if ending.kind == "syntax":
        return Diagnosis(Phrase("Python can't read line {line}", line=line), details, line)
    title = Phrase("The program stopped with an error in line {line}", line=line)
    return Diagnosis(title, details, None if _is_only_noticed_there(ending, outline) else line)


def _unjudged(ending: Ending) -> Diagnosis:
    name = excerpt(ending.message, 60)
    match ending.kind:
        case "slow":
            return not_judged(Phrase("This computer was too busy to finish it. Try again"))
        case "abrupt":
            return not_judged(Phrase("It ended suddenly, before its moves could be read"))
        case "header":
            return not_judged(
                Phrase("It includes “{name}”, which is neither in its own folder nor among the headers here", name=name)
            )
        case "call":
            return not_judged(
                Phrase("It makes no move, and the app can't tell how to call its function. Call it in main")
            )
        case "file":
            return not_judged(Phrase("It opens “{name}”, which did not come with it", name=name))
    needs = Phrase(
        "It needs {name}, which can't be used here", name=_LACKING.get(name, name) if ending.kind == "lacks" else name
    )
    if name in _WINDOW_MODULES:
        return not_judged(
            needs, Phrase("It would open a window of its own. Print the moves instead, and the board will show them")
        )
    if ending.kind == "module" and name.partition(".")[0] not in sys.stdlib_module_names:
        return not_judged(needs, Phrase("A program has Python's standard modules, and its own that are in its folder"))
    return not_judged(needs, Phrase("That is no fault of the program. Run it yourself, and check what it prints"))


def too_deep() -> Phrase:
    return Phrase("That is a stack overflow: {most:,} calls were open at once", most=limits.DEPTH)


def explain(ending: Ending, outline: SourceOutline) -> Diagnosis:
    where = (Phrase("It was running line {line}", line=ending.line),) if ending.line and not ending.file else ()
    if ending.kind in UNJUDGED:
        return _unjudged(ending)
    match ending.kind:
        case "exit":
            said = Phrase(
                "It ends with an error status: {status}", status=excerpt(ending.message, _LONGEST_MESSAGE).rstrip(".")
            )
            line = None if ending.file else ending.line
            title = Phrase("The program gives up in line {line}", line=line) if line else Phrase("The program gives up")
            return Diagnosis(title, (said,), line)
        case "disk":
            title = Phrase("The program was stopped after writing {most} MiB to files", most=limits.DISK_MIB)
            return Diagnosis(title, (Phrase("Look for a loop that never ends, or try fewer discs"), *where))
        case "depth":
            return Diagnosis(Phrase("The calls never come back"), (too_deep(),))
        case "time":
            title = Phrase("The program was stopped because it ran too long")
            return Diagnosis(title, (Phrase("Look for a loop that never ends, or try fewer discs"), *where))
        case "memory":
            title = Phrase("The program was stopped at {most} MiB of memory", most=limits.MEMORY_MIB)
            return Diagnosis(title, (Phrase("Look for a list that never stops growing"), *where))
        case "output":
            title = Phrase("The program was stopped after printing {most} MiB", most=limits.OUTPUT_MIB)
            return Diagnosis(title, (Phrase("Look for a loop that never ends, or try fewer discs"), *where))
        case "input":
            advice = Phrase("Give it an answer for each thing that it reads, in order")
            return Diagnosis(Phrase("The program asks for more input than it was given"), (advice, *where))
    return _error(ending, outline)
