"""What the compiler said, or how a C or C++ program crashed, in a student's words."""

import re

from hanoi.core.phrase import Phrase, excerpt
from hanoi.judge.sandbox.record import Ending

COMPILE_ERROR = "compile error"
WIDE_MARK = re.compile(r"[；，（）“”‘’｛｝：。]|<U\+|Unicode|character too large")
_LONGEST_MESSAGE = 160


def _advice(message: str) -> Phrase | None:
    named = re.search(r"'([^']+)'|symbol: (\w+)", message)
    name = excerpt(named[1] or named[2]) if named else ""
    bracket = Phrase("Every bracket and quote needs its partner")
    advice = {
        WIDE_MARK.pattern: Phrase(
            "It has a character that C does not know. Type brackets, commas, semicolons and quotes in English mode"
        ),
        "expected ';'": Phrase("A semicolon is missing there"),
        r"expected '[)}\]]'|extraneous|missing terminating|definition is not allowed here": bracket,
        "undeclared identifier '(cout|cin|endl)'|(type name|named) '(string|vector|stack)'": Phrase(
            "“{name}” is in the standard library. Write std::{name}, or put “using namespace std;” above", name=name
        ),
        "undeclared identifier|unknown type name|no member named": Phrase(
            "Nothing is called “{name}” here. Check its spelling, and declare it above the line that uses it", name=name
        ),
        "too (few|many) arguments|no matching (member )?function": Phrase(
            "A call must give one value of the right type for each parameter of its function"
        ),
        "conflicting types|differ only in their return": Phrase(
            "A function's prototype and its definition must have the same types"
        ),
        "redefinition of|duplicate symbol": Phrase("“{name}” is defined twice", name=name),
        "undefined symbol: main$": Phrase("The program has no function called main. Check its spelling"),
        "undefined symbol": Phrase("“{name}” is used, but is defined nowhere. Check its spelling", name=name),
        "file not found": Phrase("There is no header called “{name}”. Check its spelling", name=name),
        "(pointer to integer|integer to pointer) conversion|comparison between pointer and integer": Phrase(
            "A character has single quotes, as in 'A', and a string has double quotes. One can't stand for the other"
        ),
        "not assignable|cannot assign": Phrase("Only a variable can be given a value. A comparison is written =="),
    }
    return next((words for pattern, words in advice.items() if re.search(pattern, message)), None)


def _crash(ending: Ending) -> Phrase:
    message = excerpt(ending.message.strip(), _LONGEST_MESSAGE).rstrip(".")
    if ending.name == "DivisionByZero":
        return Phrase("It divides by zero")
    if ending.name == "AssertionError":
        return Phrase("Its own check fails: {claim}", claim=message)
    if ending.name == "Abort":
        return Phrase("It calls abort()")
    if ending.name == "Exception":
        return Phrase("It throws an exception that nothing catches")
    if message.startswith("format specifies"):
        return Phrase(
            "It gives a number or a character where an address is wanted. scanf needs &n, and %s needs a string"
        )
    if message == "null":
        return Phrase("It uses a null pointer")
    if "empty" in message:
        return Phrase("It takes a disc from a peg that has none")
    if message == "index" or "bounds" in message:
        return Phrase("It uses an index outside its array")
    return Phrase("It uses memory that is not its own. Check its pointers, and the size of each array")


def details_of(ending: Ending) -> tuple[Phrase, ...]:
    if ending.name != COMPILE_ERROR:
        return (_crash(ending),)
    said = Phrase("The compiler says: {error}", error=excerpt(ending.message, _LONGEST_MESSAGE).rstrip("."))
    return tuple(filter(None, (_advice(ending.message), said)))
