"""Finds the moves of a run: in what it printed, or else in its lists, or in what it yielded or returned."""

import re
from array import array
from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from hanoi.core.phrase import Problem
from hanoi.core.puzzle.position import PEG_NAMES
from hanoi.core.slices import Slices
from hanoi.core.teach.verdict import Verdict
from hanoi.judge.blame.calls import SeenCall, Solver, Tree
from hanoi.judge.output.checking import check
from hanoi.judge.output.judging import judge
from hanoi.judge.output.options import Options, Unreadable
from hanoi.judge.output.pegs import place
from hanoi.judge.output.report import OutputReport
from hanoi.judge.reading.reader import Expected, read
from hanoi.judge.sandbox.record import Record, Stream

_MOST_WORDINGS = 6
_FEWEST_TO_READ = 5
"""Fewer moves than this are easily misread."""
_SLICE = 2048


class Moves(NamedTuple):
    report: OutputReport
    kind: str
    """printed, or the kind of its stream."""
    text: str
    options: Options
    events: Sequence[int]
    """The event after which each move was made, as far as the run was traced."""
    in_doubt: bool = False
    """The text could be read in another way too, so only a fault that is also seen in the calls counts."""


def only(output: bytes, spans: Sequence[tuple[int, int]]) -> bytes:
    """Everything else becomes blank, and keeps its place."""
    kept = bytearray(output.translate(bytes(10 if code == 10 else 32 for code in range(256))))
    for start, end in spans:
        kept[start:end] = output[start:end]
    return bytes(kept)


def _places(report: OutputReport) -> Iterator[tuple[int, int]]:
    """Each move's line, from 0, and its column."""
    text, line, start, done = report.text, 0, 0, 0
    for offset in report.scan.offsets:
        if more := text.count("\n", done, offset):
            line, start = line + more, text.rfind("\n", done, offset) + 1
        done = offset
        yield line, offset - start


def _printed_events(report: OutputReport, output: bytes, record: Record) -> Slices[Sequence[int]]:
    events, at, start, is_ascii = array("i"), 0, 0, output.isascii()
    traced = len(output) if record.whole or not record.written else record.written[-1]
    passed = width = 0
    for line, column in _places(report):
        while at < line:
            at, start, passed, width = at + 1, output.find(b"\n", start) + 1, 0, 0
        if not is_ascii and column > passed:
            ahead = output[start + width : start + width + 4 * (column - passed)].decode(errors="ignore")
            width, passed = width + len(ahead[: column - passed].encode()), column
        offset = start + (column if is_ascii else width)
        while output[offset : offset + 1] == b" ":
            offset += 1
        if offset >= traced:
            break
        events.append(bisect_right(record.written, offset) - 1)
        if len(events) % _SLICE == 0:
            yield None
    return events


def _without_rivals(text: str, options: Options) -> Slices[OutputReport]:
    reading = yield from read(text, options, Expected(options.rule_set, None, None))
    if not reading.scan.offsets:
        raise Problem("no moves")
    return (yield from judge(reading, place(reading, options, options.rule_set, None), options))


Checking = Callable[[str, Options], Slices[OutputReport]]


def _tried(text: str, options: Options, checking: Checking = check) -> Slices[OutputReport | Problem]:
    try:
        return (yield from checking(text, options))
    except Problem as problem:
        return problem.with_traceback(None)


def _from_output(
    output: bytes, record: Record, options: Options, checking: Checking = check
) -> Slices[Moves | Problem]:
    text = output.decode(errors="replace")
    report = yield from _tried(text, options, checking)
    if isinstance(report, Problem):
        return report
    events = yield from _printed_events(report, output, record)
    return Moves(report, "printed", text, options, events, checking is not check)


def _wording(written: bytes, call: SeenCall) -> str:
    """Without what varies. Lines that differ only in spaces have one wording."""
    text = written.decode(errors="ignore")
    for value in sorted((value.shown for value in call.values.values()), key=len, reverse=True):
        text = text.replace(value, "") if len(value) > 1 or not value.isascii() else text
    return re.sub(r"\d+|(?<![A-Za-z])[A-Za-z](?![A-Za-z])|\s", "", text)


def _without_remarks(output: bytes, record: Record, tree: Tree, solver: Solver | None) -> Iterator[bytes]:
    """The output without what may be no moves: what was printed outside the solver, and then each other wording.

    Lines with one wording stay together, so that a move too many is never taken for a remark.
    """
    if len(tree.places) < len(record.events):
        return
    wordings, spans, inside = dict[int, str](), dict[str, list[tuple[int, int]]](), set[str]()
    for (call, line), start, end in zip(tree.places, record.written, [*record.written[1:], len(output)], strict=False):
        if end > start:
            if line not in wordings:
                wordings[line] = _wording(output[start:end], call)
                inside.update([wordings[line]] if solver and call.within(solver.function) else ())
            spans.setdefault(wordings[line], []).append((start, end))
    kept = [each for each in spans if each in inside or not inside][:_MOST_WORDINGS]
    choices = [kept, *([each] for each in kept), *([each for each in kept if each != one] for one in kept)]
    for choice in dict.fromkeys(map(tuple, choices)):
        if 0 < len(choice) < len(spans):
            yield only(output, [span for wording in choice for span in spans[wording]])


def _drops_moves(found: Moves | Problem, part: Moves, tree: Tree) -> bool:
    """Whether the reader took other lines for moves just like these. Of very few moves it can't tell."""
    if isinstance(found, Problem) or part.report.moves < _FEWEST_TO_READ:
        return False
    before, kept = ({tree.places[event][1] for event in each.events} for each in (found, part))
    return kept < before


def _printed_moves(
    output: bytes, record: Record, tree: Tree, solver: Solver | None, options: Options
) -> Slices[Moves | Problem]:
    found = yield from _from_output(output, record, options)
    if (isinstance(found, Moves) and found.report.solves) or not output.strip():
        return found
    # With the size known, a whole solution among the remarks is no accident.
    for part in _without_remarks(output, record, tree, solver) if options.discs else ():
        other = yield from _from_output(part, record, options)
        is_whole = isinstance(other, Moves) and other.report.verdict is Verdict.OPTIMAL and other.report.moves > 0
        if isinstance(other, Moves) and is_whole and not _drops_moves(found, other, tree):
            return other
    if isinstance(found, Unreadable) and found.line is not None:
        other = yield from _from_output(output, record, options, _without_rivals)
        return other if isinstance(other, Moves) else found
    return found


def _from_stream(stream: Stream, record: Record, options: Options) -> Slices[Moves | None]:
    options = options._replace(fields=None, lines=None, like=None)
    if stream.kind == "lists" and (tower := record.tower):
        pegs = ",".join(PEG_NAMES[: len(tower.pegs)])
        options = options._replace(names=pegs, discs=str(tower.discs), start=options.start or PEG_NAMES[tower.start])
    report = yield from _tried(stream.text, options, _without_rivals)
    if isinstance(report, Problem) or report.layout is None or report.scan.skipped > report.moves:
        return None
    events = [stream.events[line] for line, _ in _places(report) if line < len(stream.events)]
    return Moves(report, stream.kind, stream.text, options, events)


def _is_printed_later(moves: Moves, tree: Tree, solver: Solver | None) -> bool:
    if solver is None:
        return False
    return not any(tree.places[at][0].within(solver.function) for at in moves.events[:3] if at < len(tree.places))


class FoundMoves(NamedTuple):
    readings: list[Moves]
    """The one that counts comes first. Others may show the same fault more clearly."""
    refusal: Problem | None = None


def find_moves(
    output: bytes, record: Record, tree: Tree, solver: Solver | None, options: Options
) -> Slices[FoundMoves]:
    written = yield from _printed_moves(output, record, tree, solver, options)
    shown = written if isinstance(written, Moves) and written.report.moves else None
    is_later = shown is not None and _is_printed_later(shown, tree, solver)
    if shown and shown.report.solves and shown.report.layout and not is_later:
        return FoundMoves([shown])
    others = []
    for stream in record.streams:
        if moves := (yield from _from_stream(stream, record, options)):
            others.append(moves)
    others.sort(key=lambda moves: (moves.kind != "lists", not moves.report.solves, -moves.report.moves))
    if shown is None:
        if isinstance(written, Moves):
            return FoundMoves(others or [written])
        return FoundMoves(others, written)
    # A total or a final position may look like a move or two.
    is_slight = others and (
        shown.in_doubt
        or not shown.report.layout
        or 2 * shown.report.moves < max(others[0].report.moves, _FEWEST_TO_READ)
    )
    if is_slight and not shown.report.solves:
        return FoundMoves(others)
    made = next((each for each in others if each.report.moves == shown.report.moves), None)
    if made and (is_later or not shown.report.layout) and (shown.report.solves or not made.report.solves):
        shown = shown._replace(kind=made.kind if made.kind != "lists" else "printed", events=made.events)
    return FoundMoves([shown, *others])


def with_ends(moves: Moves, start: int, goal: int) -> Slices[Moves]:
    """Judged again, now that the program's own call has said where the tower is to go."""
    options, names = moves.options, moves.report.peg_names
    if all(names) and not any(mark in name for name in names for mark in " ,"):
        options = options._replace(names=",".join(names))
    options = options._replace(start=options.start or PEG_NAMES[start], goal=options.goal or PEG_NAMES[goal])
    report = yield from _tried(moves.text, options, _without_rivals)
    is_same = isinstance(report, OutputReport) and (report.peg_names, report.moves) == (names, moves.report.moves)
    return (
        moves._replace(report=report) if isinstance(report, OutputReport) and is_same and not report.solves else moves
    )
