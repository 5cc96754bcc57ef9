"""From a request to a WebAssembly module, or to the reason why there is none."""

import re
from difflib import get_close_matches
from typing import NamedTuple

from hanoi.core.recent import Recent
from hanoi.core.slices import Slices
from hanoi.files.kinds import CPP, language_of
from hanoi.judge.languages.c import toolchain
from hanoi.judge.languages.c.adapting import MAIN, OWN, adapted, repaired, with_main
from hanoi.judge.languages.c.compiler import HOME, TOOLS, Output
from hanoi.judge.languages.c.errors import COMPILE_ERROR, WIDE_MARK
from hanoi.judge.languages.c.syntax import only_code
from hanoi.judge.languages.c.tracing import traced
from hanoi.judge.sandbox.record import Ending, RunRequest

_MOST_REPAIRS, _MOST_HELPERS = 6, 12
_ERROR = re.compile(r"(?m)^(?:(.+?):(\d+):\d+: )?(?:fatal )?error: (.*)")
_OWN_PLACE = re.compile(rf"(?m)^{HOME}(.+?):(\d+):\d+: ")
_NOT_FOUND = re.compile(r"'(.*)' file not found")
_UNDEFINED = re.compile(r"(?:undefined|duplicate) symbol: (?:\w+::)*(\w+)")
_WINDOWS_NAME = re.compile(r"(?:undeclared identifier|unknown type name|undefined symbol:) '?(?:[A-Z]\w\w|gotoxy|text)")
_WINDOWS_HEADER = re.compile(r"(?i)\b(windows|conio)\.h")
_MISSPELT_MAIN = r"(?i:main|mian|mani|amin|maim)(?=\s*\()"
_WRONG_QUOTES = re.compile(
    r"warning: ([\w ]+ conversion passing '(?:char\[\d+\]' to parameter of type 'char'|int' to .*char \*'))"
)
"""An old compiler only warns of "A" for 'A', but the program can't work."""
_NOT_AN_ADDRESS = re.compile(
    r"(?m)^(.+?):(\d+):\d+: warning: (format specifies type '[^']*\*' but the argument has type '(?:int|char|long)')"
)


class Built(NamedTuple):
    module: bytes
    doomed: tuple[Ending, ...] = ()
    """The lines that give scanf or printf a number for an address. A PC crashes there, and WebAssembly does not."""


_built = Recent[tuple[object, ...], list[Built | Ending]](24)


def _line_naming(name: str, source: str) -> int | None:
    code = only_code(source.encode(errors="replace"))
    found = re.search(rb"\b%s\b" % name.encode(), code)
    return code.count(b"\n", 0, found.start()) + 1 if found else None


def _is_misspelt(header: str) -> bool:
    names = {each.rpartition("/")[2] for each in toolchain.compiler().cpp_headers if "/__" not in each}
    return "/" not in header and bool(get_close_matches(header, [*names, "stdio,h"], cutoff=0.85))


def _ending(said: str, request: RunRequest) -> Ending:
    """For the first error."""
    said, source = said.replace(OWN, ""), request.source
    error, undefined = _ERROR.search(said), _UNDEFINED.search(said)
    if _WINDOWS_HEADER.search(source) and _WINDOWS_NAME.search(error[3] if error else said):
        return Ending("lacks", "", "windows")
    if undefined and not error:
        return Ending("syntax", COMPILE_ERROR, undefined[0], _line_naming(undefined[1], source))
    if error is None or error[1] is None:
        return Ending("memory", "MemoryError") if "memory too" in said else Ending("abrupt")
    if unknown := re.match(r"unknown type name '(\w+)'", error[3]):
        # It may have been met first in a prototype that the student did not write.
        line = _line_naming(unknown[1], source) if error[1] == HOME + request.name else None
        if line and line > int(error[2]):
            return Ending("syntax", COMPILE_ERROR, error[3], line)
    if (missing := _NOT_FOUND.match(error[3])) and not _is_misspelt(missing[1]):
        return Ending("header", "", missing[1])
    if "inline assembly" in error[3]:
        return Ending("lacks", "", "assembler")
    place = _OWN_PLACE.search(said, error.start())
    if place is None or re.search("'(?:std::)?(?:thread|mutex)'|'pthread", error[3]):
        return Ending("header", "", error[1].rpartition("/")[2] if error[1].startswith(TOOLS) else "thread")
    if place[1] != request.name:
        return Ending("syntax", COMPILE_ERROR, error[3], int(place[2]), place[1])
    # A Chinese comma or semicolon is first noticed as a missing one.
    code = only_code(source.encode(errors="replace")).decode(errors="replace").split("\n")[int(place[2]) - 1 :][:1]
    wide = WIDE_MARK.search("".join(code))
    return Ending("syntax", COMPILE_ERROR, f"{error[3]}: {wide[0]}" if wide else error[3], int(place[2]))


def _compiled(name: str, source: bytes, request: RunRequest, is_cpp: bool, is_traced: bool) -> Slices[Output]:
    files = dict(request.files) | {request.name: request.source.encode(errors="replace")}
    for _ in range(_MOST_REPAIRS):
        output = yield from toolchain.compiler().compile(name, files | {name: source}, is_cpp, not is_traced)
        if source == (source := repaired(source, name, output.said)):
            break
    return output


def _linked(code: bytes, request: RunRequest) -> Slices[Output]:
    """The other sources are compiled only if the program needs something more."""
    output, helpers, failures = (yield from toolchain.compiler().link(code)), [], ""
    others = [(name, data) for name, data in request.files if re.search(r"(?i)\.(c|cc|cpp|cxx)$", name)]
    if output.code or not others:
        return output
    for name, data in others[:_MOST_HELPERS]:
        in_cpp = language_of(name, "") == CPP
        helper = yield from _compiled(name, adapted(data, in_cpp), request, in_cpp, False)
        helpers += [helper.code] if helper.code else []
        failures += "" if helper.code else helper.said
    output = yield from toolchain.compiler().link(code, helpers)
    return output._replace(said=failures + output.said)


def _build(request: RunRequest, is_cpp: bool) -> Slices[Built | Ending]:
    source = adapted(request.source.encode(errors="replace"), is_cpp)
    if not MAIN.search(only_code(source)) and (line := _line_naming(_MISSPELT_MAIN, request.source)):
        return Ending("syntax", COMPILE_ERROR, "undefined symbol: main", line)
    source = with_main(traced(source, is_cpp) if request.is_traced else source, source, request.call, is_cpp)
    compiled = yield from _compiled(request.name, source, request, is_cpp, request.is_traced)
    if _WRONG_QUOTES.search(compiled.said):
        compiled = Output(None, _WRONG_QUOTES.sub(r"error: \1", compiled.said))
    linked = (yield from _linked(compiled.code, request)) if compiled.code else compiled
    if linked.code is None:
        # The program compiled before it was given a call.
        return Ending("call") if request.call else _ending(linked.said, request)
    doomed = _NOT_AN_ADDRESS.findall(compiled.said)
    own = (
        Ending("error", "SegmentationFault", text, int(line))
        for file, line, text in doomed
        if file == HOME + request.name
    )
    return Built(linked.code, tuple(own))


def built(request: RunRequest) -> Slices[Built | Ending]:
    """A .c file may hold C++, since Dev-C++ and Visual Studio let it."""
    kept = _built.get((request.source, request.call, request.name, request.files, request.is_traced), list)
    if not kept:
        is_cpp = language_of(request.name, request.source) == CPP
        made = yield from _build(request, is_cpp)
        if isinstance(made, Ending) and made.kind in ("syntax", "header", "call") and not is_cpp:
            other = yield from _build(request, True)
            made = other if isinstance(other, Built) or language_of("", request.source) == CPP else made
        kept.append(made)
    return kept[0]
