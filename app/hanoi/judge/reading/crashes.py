"""Finds where a program crashed, and takes the report of it out of the text: nothing in there is a move."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from hanoi.core.slices import Slices
from hanoi.judge.reading import thresholds
from hanoi.judge.reading.records import blanked, line_at

_ERROR = r"(?:[\w$]++\.)*+(?P<name>[\w$]*(?:Error|Exception|Interrupt))\b"
_REST = r"[^\n]*+"
_INDENTED = rf"(?:\n[ \t]{_REST})*+"
_FRAMES = rf"(?:\n[ \t]*+(?:at |\.\.\. \d|Caused by: ){_REST})"
_SHELL = r"(?:^[^\n]*?(?:line \d+|行 \d+|\[\d+\]|sh):? +(?:\d+:? +)?)?"
_SIGNALS = (
    "Segmentation fault|Bus error|Floating point exception|Illegal instruction|Stack overflow|段错误|总线错误|"
    "程式記憶體區段錯誤|Speicherzugriffsfehler|Erreur de segmentation|Violación de segmento|Falha de segmentação|"
    "Ошибка сегментирования|세그멘테이션 오류"
)
_REPORTS = [
    re.compile(pattern, re.MULTILINE)
    for pattern in (
        # A notebook names the error first, and does not indent what follows.
        rf"\b{_ERROR} ++Traceback \(most recent call last\)(?s:.*?^(?P=name)\b{_REST})?",
        # Python. The line after the frames names the error, whatever it is called.
        rf"Traceback \(most recent call last\):?(?:\n(?:[ \t]|File \"){_REST}|\n(?=\n*+[ \t]))*+"
        rf"(?:\n++(?:\w++\.)*+(?P<name>\w++)(?::{_REST}|[ \t]*+$))?",
        # A syntax error has no heading.
        rf"File \"[^\n\"]*+\", line \d+{_REST}(?:\n{_REST}){{0,4}}?\n[ \t]*+{_ERROR}{_REST}",
        # Java and C#.
        rf"(?:Exception in thread \"[^\n\"]*+\"|Unhandled [Ee]xception[.:]) *+(?:[\w$]++\.)*+(?P<name>[\w$]++)"
        rf"{_REST}{_INDENTED}{_FRAMES}*+",
        rf"\b{_ERROR}{_REST}{_FRAMES}++",
        rf"\b(?:java\.(?:\w++\.)++|^[ \t]*+|(?<=[:?] ))(?P<name>[A-Z]\w+(?:Error|Exception)|KeyboardInterrupt)"
        rf"(?::{_REST}|[ \t]*+$)",
        # C and C++, as the shell or the library reports them.
        rf"terminate called after throwing an instance of '(?P<name>[^'\n]++)'{_INDENTED}",
        rf"{_SHELL}(?P<name>(?i:{_SIGNALS})){_REST}",
        rf"\*\*\* (?P<name>stack smashing) detected{_REST}",
        rf"{_SHELL}(?P<name>Aborted|Killed|Abort trap)(?:: \d+| ++\(core dumped\){_REST}| {{2}}{_REST})?$",
        r"==\d++==ERROR: \w+Sanitizer: (?P<name>[\w-]++)(?s:.*)",
        # Go, Rust, Ruby and PHP.
        r"\b(?P<name>panic|fatal error): (?s:.{1,300}?)\ngoroutine \d(?s:.*)",
        r"thread '[^'\n]*+' (?:\(\d++\) )?(?P<name>panic)ked at (?s:.*)",
        rf"\S+\.rb:\d++:in {_REST[:-1]}\((?P<name>[\w:]*Error)\){_INDENTED}",
        rf"(?:PHP )?(?P<name>(?:Fatal|Parse) error): {_REST}(?:\n(?:Stack trace:|#\d|  thrown){_REST})*+",
        # An editor reports only a signal, or the status that Windows gives a crash.
        rf"^{_REST[:-1]}\b(?P<name>SIG(?:SEGV|ABRT|FPE|BUS|ILL)|0x[Cc]0000[0-9A-Fa-f]{{3}}|322122\d{{4}}|"
        rf"(?<=-)107374\d{{4}})\b{_REST}",
        rf"^{_REST[:-1]}\b(?P<name>core dumped|dumped core|(?<=terminated by )signal \d++|"
        rf"exit(?:ed with)? (?:code|status)[ =:]++13[469]\b){_REST}",
    )
]
_SOURCE = r"\.(?:java|c|cc|cpp|cxx|cs|h|hpp|o|obj|exe)\b"
_COMPLAINT = r"(?:fatal )?error|(?:致命)?错误|undefined reference|multiple definition|对‘[^’\n]*+’未定义的引用"
_ASIDE = r"warning|note|警告|附注|[Ii]n (?:member )?function|At global scope|In instantiation|在函数|first defined"
_PLACE = r"(?::\d++|\([\d,]++\)|:\([^)\n]*+\))*+ ?: ?"
_DRIVER = r"\b(?:ld|ld64|lld|collect2|gcc|g\+\+|clang|clang\+\+|LINK)(?:\.exe)? ?: ?"
_BUILDING = re.compile(
    rf"(?m)^(?:[^\n]{{0,400}}?{_SOURCE}{_PLACE}(?:(?P<error>{_COMPLAINT})|{_ASIDE})"
    rf"|[^\n]{{0,200}}?{_DRIVER}(?:(?P<fatal>{_COMPLAINT})|(?=[^\n]{{12}}))"
    # Dev-C++.
    rf"|[^\n]{{0,400}}?{_SOURCE}\s++(?:\[(?:(?P<marked>Error|Linker error)|Warning|Note)\]|{_ASIDE})"
    r"|(?P<apple>Undefined symbols for)|In file included from "
    r"|\d++ (?:errors?|warnings?)(?: and \d++ errors?)?(?: generated\.)?$)"
    rf"{_REST}{_INDENTED}"
)
"""Matches what a compiler or a linker says, with the source that it quotes. Each group means that the build failed."""
_BUILDING_SIGNS = ("rror", "arning", "错误", "警告", "ndefined", "未定义", "multiple def")
_POWERSHELL = re.compile(rf"(?m)^{_REST}(?:\n\+ {_REST}){{2}}(?:\n {_REST}){{1,4}}?\n[^\n]*NativeCommandError")
"""Matches what PowerShell puts after the first line of any report: a place, the command underlined, and a category."""
_SIGNS = ("rror", "xception", "Traceback", "fault", "nterrupt", "错误")
_RARER_SIGNS = (
    "terminate",
    "smashing",
    "Abort",
    "Killed",
    "SIG",
    "0xC0",
    "0xc0",
    "322122",
    "107374",
    "llegal i",
    "flow",
    "Sanitizer",
    "panic",
    "dumped",
    "signal",
    "exit",
    *_SIGNALS.split("|"),
)
_CHUNK = 1 << 20
_LONGEST_LINE = 1000
_MOST_SUSPECTS = 2000
"""The limit on lines with a word such as “error” that turn out to be no report. A text may have one for every move."""


class Crash(NamedTuple):
    name: str
    line: int


def _suspect_lines(text: str, start: int) -> Iterator[int]:
    """Yield where a chunk has a word that a crash report would have. Plain searches are far faster than patterns."""
    end = start + _CHUNK
    # What only a shell or an editor prints comes at the end, so it is looked for only in the last chunk.
    for sign in (*_SIGNS, *(_RARER_SIGNS if end + _LONGEST_LINE >= len(text) else ())):
        found = text.find(sign, start, end + len(sign))
        while found >= 0:
            yield found
            found = text.find(sign, found + 1, end + len(sign))


def _report_near(text: str, offset: int, done: int) -> re.Match[str] | None:
    """The report that covers this offset. A syntax error begins up to five lines before its name."""
    start = offset
    for _ in range(6):
        start = max(text.rfind("\n", max(0, start - _LONGEST_LINE), start), start - _LONGEST_LINE, done, 0)
    reach = offset + _LONGEST_LINE
    found = []
    for pattern in _REPORTS:
        for near in pattern.finditer(text, start, reach):
            if near.start() <= offset < near.end():
                found.append(pattern.match(text, near.start()) or near)
    return min(found, key=re.Match.start, default=None)


def _without_building(text: str) -> tuple[str, Crash | None]:
    """A build comes before the run, so only the start of the text is searched."""
    head = text[: thresholds.SAMPLE_CHARACTERS]
    said = list(_BUILDING.finditer(head)) if any(sign in head for sign in _BUILDING_SIGNS) else []
    failure = next((Crash("compile error", line_at(text, each.start())) for each in said if each.lastgroup), None)
    return blanked(text, map(re.Match.span, said)) if said else text, failure


def without_crash(text: str) -> Slices[tuple[str, Crash | None]]:
    if (inserted := text.find("NativeCommandError")) >= 0:
        near = _POWERSHELL.finditer(text, max(0, inserted - _LONGEST_LINE), inserted + _LONGEST_LINE)
        text = blanked(text, map(re.Match.span, near))
    text, failed_build = _without_building(text)
    reports: list[re.Match[str]] = []
    done = missed = 0
    for start in range(0, len(text), _CHUNK):
        offsets = sorted(_suspect_lines(text, start))
        for index, offset in enumerate(offsets):
            near_the_end = start + _CHUNK >= len(text) and len(offsets) - index < _MOST_SUSPECTS
            if offset >= done and (missed < _MOST_SUSPECTS or near_the_end):
                if report := _report_near(text, offset, done):
                    reports.append(report)
                    done = report.end()
                else:
                    missed += 1
                yield None
        yield None
    if not reports:
        return text, failed_build
    # Of chained Python errors the last one ended the program. Otherwise the first is the cause.
    named = [report for report in reports if report["name"]] or reports
    chained = [report for report in named if report[0].startswith("Traceback")]
    name = (chained[-1] if chained else named[0])["name"] or "Traceback"
    crash = failed_build or Crash(name, line_at(text, reports[0].start()))
    return blanked(text, (report.span() for report in reports)), crash
