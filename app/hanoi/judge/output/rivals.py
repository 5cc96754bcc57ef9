"""Tries the other likely readings of a text, its rivals, before a list is failed.

A rival never becomes the verdict. If it would clear the program, the text is refused and both readings are offered.
"""

from array import array
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from hanoi.core.phrase import Phrase, Problem, excerpt
from hanoi.core.slices import Slices
from hanoi.core.teach.verdict import Verdict
from hanoi.judge.output.judging import NO_PEG, judge
from hanoi.judge.output.options import Options, Readings, Unreadable, either, plain
from hanoi.judge.output.pegs import Placing, place
from hanoi.judge.output.report import OutputReport
from hanoi.judge.output.restarts import second_solution
from hanoi.judge.reading import runs, thresholds
from hanoi.judge.reading.columns import number
from hanoi.judge.reading.names import is_one_family
from hanoi.judge.reading.reader import Reading
from hanoi.judge.reading.records import LINES, line_at
from hanoi.judge.reading.scan import Remark, Scan
from hanoi.judge.reading.templates import MoveLayout
from hanoi.judge.reading.wordings import unclear_fields


class Rival(NamedTuple):
    scan: Scan
    options: Options
    refusal: Unreadable
    every_move: bool = False
    """Whether it reads each move otherwise, so that getting further is reason enough to ask."""


def refuse_if_in_doubt(report: OutputReport, reading: Reading, placing: Placing, options: Options) -> Slices[None]:
    # Any one move is the perfect solution of something, so it proves nothing of the lines around it.
    one_among_others = report.moves == 1 and "discs" in report.assumed and reading.scan.skipped > 1
    if report.verdict is Verdict.OPTIMAL and not one_among_others:
        return
    if _may_be_positions(report, reading):
        raise _moves_or_positions(report, options)
    if _begins_with_a_joined_number(report):
        cause = Phrase(
            "On line {line}, a number seems to run into the first move. Put a new line between", line=report.line
        )
        raise Unreadable(cause, report.line)
    if report.fault and options.fields is None and _numbers_discs_otherwise(report):
        raise _other_numbering(report, options)
    for rival in _rivals(report, reading, placing, options):
        if (yield from _clears(rival, report, reading, options)):
            raise rival.refusal
    if options.fields is None and _has_too_few_for_its_numbers(report):
        cause = Phrase("There are too few moves to tell which numbers are the pegs. Print each move as in: A -> C")
        raise Unreadable(cause, report.line)
    mention = reading.scan.first_mention
    if report.moves < thresholds.FEWEST_IN_A_LIST and mention is not None and not reading.crash:
        line = line_at(reading.text, mention)
        cause = Phrase(
            "There are too few moves to tell whether line {line} is one. Delete the line, or try more discs", line=line
        )
        raise Unreadable(cause, line)
    if (second := (yield from second_solution(report))) is not None:
        raise runs.several_solutions(reading.text, options, *reading.scan.offsets[second - 1 : second + 1])
    if report.fault and _has_two_namings(reading.scan):
        raise Unreadable(Phrase("It calls the pegs by two sets of names. Print one name for each peg"), report.line)


def _has_two_namings(scan: Scan) -> bool:
    ways = set(zip(scan.sources, scan.targets, strict=True))
    return len({plain(name) for name in scan.peg_names}) > 4 and not is_one_family(
        way for way in ways if way[0] != way[1]
    )


def _has_too_few_for_its_numbers(report: OutputReport) -> bool:
    """Whether a failed list of bare numbers is too short to show its pegs, since one may not have varied yet."""
    if not (report.fault and report.layout and report.moves < thresholds.FEWEST_IN_A_LIST):
        return False
    main = report.layout.templates[0]
    return main.peg_kind == "number" and not main.words and main.records[0].kinds.count("number") > 2


def _may_be_positions(report: OutputReport, reading: Reading) -> bool:
    """Whether bare pairs were picked from among other pieces, as they can be from pegs printed in an unknown way."""
    layout, scan = reading.layout, reading.scan
    if layout is None or layout.chosen or (main := layout.templates[0]).pair.directed:
        return False
    if report.moves < thresholds.FEWEST_IN_A_LIST:
        return scan.skipped > 1
    is_bare = not main.words and (main.peg_kind == "number" or layout.cut is not LINES)
    return is_bare and scan.wordless >= thresholds.COMMENTARY_SHARE * report.moves


def _moves_or_positions(report: OutputReport, options: Options) -> Unreadable:
    line = report.line_of(0)
    cause = Phrase("Line {line} may be a move, or the discs on a peg. Print each move as in: A -> C", line=line)
    label = Phrase("line {line} is a move", line=line)
    message = Phrase("{cause}. If it is a move, add --like {line}", cause=cause, line=line)
    return Unreadable(message, line, ((label, options._replace(like=str(line))),), cause)


def _begins_with_a_joined_number(report: OutputReport) -> bool:
    """Whether a number has run into the first move, as “3” and “1 -> 3” make a peg 31 that no other move has."""
    scan = report.scan
    if not report.fault or report.timeline.listed or report.moves < thresholds.FEWEST_IN_A_LIST:
        return False
    peg, disc = list(scan.peg_names)[scan.sources[0]], list(scan.disc_names)[scan.discs[0]]
    return any(
        name.isdecimal() and len(name) > 1 and name[-1] in names and column.count(column[0]) == 1
        for name, names, column in ((peg, scan.peg_names, scan.sources), (disc, scan.disc_names, scan.discs))
    )


def _clears(rival: Rival, report: OutputReport, reading: Reading, options: Options) -> Slices[bool]:
    puzzle, other = report.timeline.puzzle, reading._replace(scan=rival.scan)
    try:
        placing = place(other, rival.options, puzzle.rules, None if "pegs" in report.assumed else puzzle.pegs)
        found = yield from judge(other, placing, options)
    except Problem:
        return False
    if found.moves < 2:
        return False  # Any one move is a solution of something.
    if rival.every_move:
        return found.timeline.listed > report.timeline.listed
    if report.solves:
        return found.verdict is Verdict.OPTIMAL
    return found.solves or bool(report.fault and not found.fault and rival.options is options)


def _rivals(report: OutputReport, reading: Reading, placing: Placing, options: Options) -> Iterator[Rival]:
    if placing.doubt:
        cause = Phrase("It is not clear which of its pegs is the goal")
        yield Rival(reading.scan, placing.doubt[1][1], either(options, cause, None, placing.doubt))
    if reading.layout is None or reading.layout.chosen:
        return
    yield from _other_ends(report, reading, options)
    yield from _without_a_total(report, options)
    yield from _one_wording(reading, options)
    yield from _other_fields(report, reading.layout, options)
    legal = report.timeline.listed
    remarks = [remark for remark in reading.scan.remarks if remark.moves_before <= legal]
    # Take one remark for a move, or all of them, as if they were a wording that was not learned.
    for some in filter(None, dict.fromkeys(map(tuple, (remarks[-1:], remarks[:1], remarks, reading.scan.remarks)))):
        line = line_at(reading.text, some[-1].offset)
        known = ",".join(str(line_at(reading.text, each.first)) for each in reading.layout.templates)
        choices = options._replace(like=f"{known},{line}"), options._replace(like=known)
        yield Rival(_with(reading.scan, some), options, _move_or_not(options, line, *choices))


def _other_ends(report: OutputReport, reading: Reading, options: Options) -> Iterator[Rival]:
    """Yield the readings that change whether a doubtful first or last line, such as a prompt, is a move."""
    scan, first, last, legal = reading.scan, reading.first_edge, reading.last_edge, report.timeline.listed
    given, top, bottom = runs.ends(options), report.line_of(0), report.line_of(report.moves - 1)
    if first and not first.is_move and given[0] is None:
        choices = runs.starting(options, first.line), runs.starting(options, first.line + 1)
        refusal = _move_or_not(options, first.line, *choices)
        yield Rival(_with(scan, [Remark(0, 0, first.pegs)]), options, refusal)
    # A heading such as “3 7” may also have just the look of a move.
    elif (first or not legal) and given[0] is None and report.moves > 1 and report.line_of(1) > top:
        refusal = _move_or_not(options, top, runs.starting(options, top), runs.starting(options, top + 1))
        yield Rival(_part(scan, slice(1, None)), options, refusal)
    if last and given[1] is None and report.moves > 1 and report.line_of(report.moves - 2) < last.line:
        choices = runs.ending(options, top, last.line), runs.ending(options, top, last.line - 1)
        added = Remark(report.moves, 0, last.pegs)
        other = _part(scan, slice(-1)) if last.line == bottom else _with(scan, [added])
        yield Rival(other, options, _move_or_not(options, last.line, *choices))


def _without_a_total(report: OutputReport, options: Options) -> Iterator[Rival]:
    """Yield the reading without the last line: a total such as “3 7” can look like a move between numbered pegs."""
    last, recording, layout = report.moves - 1, report.timeline.recording, report.layout
    if not (recording and layout and 0 < last == report.timeline.listed) or layout.templates[0].pair.directed:
        return
    line = report.line_of(last)
    names_no_peg = NO_PEG in (recording.sources[last], recording.targets[last])
    if names_no_peg and runs.ends(options)[1] is None and report.line_of(last - 1) < line:
        choices = (runs.ending(options, report.line_of(0), end) for end in (line, line - 1))
        yield Rival(_part(report.scan, slice(-1)), options, _move_or_not(options, line, *choices))


def _one_wording(reading: Reading, options: Options) -> Iterator[Rival]:
    """Yield each of two alternating wordings alone: a solution's length is odd, so one may be only a remark."""
    scan, text = reading.scan, reading.text
    if reading.layout and len(reading.layout.templates) == 2 and len(scan.offsets) % 2 == 0:
        lines = [line_at(text, offset) for offset in scan.offsets[:2]]
        for turn, line in enumerate(lines):
            choices = options._replace(like=f"{lines[0]},{lines[1]}"), options._replace(like=str(line))
            refusal = _move_or_not(options, lines[1 - turn], *choices)
            yield Rival(_part(scan, slice(turn, None, 2)), options, refusal)


def _other_fields(report: OutputReport, layout: MoveLayout, options: Options) -> Iterator[Rival]:
    """Yield readings with fields swapped: unknown words may put the target first, and in “1:2->3” 2 may be the disc."""
    scan, main = report.scan, layout.templates[0]
    if options.fields is not None or not report.fault or len(layout.templates) > 1:
        return
    others = []
    if not main.pair.directed and (main.words or "=" in main.table.gaps):
        turned = replace(main, pair=main.pair._replace(src=main.pair.dst, dst=main.pair.src))
        others.append((turned, replace(scan, sources=scan.targets, targets=scan.sources)))
    if (
        main.peg_kind == "number"
        and main.disc is not None
        and not main.words
        and set(scan.disc_names) <= set(scan.peg_names)
    ):
        peg_of = [scan.peg_names[name] for name in scan.disc_names]
        swapped = replace(
            scan,
            sources=bytearray(map(peg_of.__getitem__, scan.discs)),
            discs=array("H", iter(scan.sources)),
            disc_names=scan.peg_names,
        )
        others.append(
            (replace(main, pair=main.pair._replace(src=main.disc), disc=main.pair.src), _part(swapped, slice(None)))
        )
    for template, other in others:
        yield Rival(other, options, unclear_fields(report.text, options, main, template), every_move=True)


def _move_or_not(options: Options, line: int, move: Options, remark: Options) -> Unreadable:
    readings: Readings = (
        (Phrase("line {line} is a move", line=line), move),
        (Phrase("line {line} is not a move", line=line), remark),
    )
    return either(options, Phrase("The verdict depends on whether line {line} is a move", line=line), line, readings)


def _part(scan: Scan, kept: slice) -> Scan:
    discs = scan.discs[kept]
    used = set(discs)
    # A disc that is no longer named must not count towards the size.
    names = [name for name, code in scan.disc_names.items() if code in used]
    if len(names) < len(scan.disc_names):
        codes = {scan.disc_names[name]: code for code, name in enumerate(names)}
        discs = array("H", map(codes.__getitem__, discs))
    return replace(
        scan,
        sources=scan.sources[kept],
        targets=scan.targets[kept],
        offsets=scan.offsets[kept],
        discs=discs,
        disc_names={name: code for code, name in enumerate(names)},
    )


def _with(scan: Scan, remarks: Sequence[Remark]) -> Scan:
    """A copy of the scan in which these remarks count as moves."""
    more = replace(_part(scan, slice(None)), peg_names=dict(scan.peg_names))
    for index, offset, pegs in reversed(remarks):
        src, dst = (min(more.peg_names.setdefault(name, len(more.peg_names)), 255) for name in pegs)
        more.sources.insert(index, src)
        more.targets.insert(index, dst)
        more.discs.insert(index, more.disc_names.setdefault("", len(more.disc_names)))
        more.offsets.insert(index, offset)
    return more


def _numbers_discs_otherwise(report: OutputReport) -> bool:
    """Whether the moves are legal but the discs are numbered in another way, such as from the largest or by width."""
    recording, scan = report.timeline.recording, report.scan
    if recording is None or recording.length < report.moves:
        return False
    names = list(scan.disc_names)
    pairs = sorted({(disc, names[code]) for disc, code in set(zip(recording.discs, scan.discs, strict=True))})
    numbers = [number(name) for _, name in pairs if name]
    one_each = len(numbers) == len({disc for disc, name in pairs if name}) > 1
    steps = {b - a for a, b in pairwise(numbers)}
    # Any two numbers are evenly spaced, so two discs show a habit only by counting down.
    return one_each and len(steps) == 1 and 0 not in steps and (len(numbers) > 2 or steps == {-1} or "" in names)


def _other_numbering(report: OutputReport, options: Options) -> Unreadable:
    fields = ",".join(report.layout.fields if report.layout else ("disc", "from", "to"))
    smallest = excerpt(list(report.scan.disc_names)[report.scan.discs[0]])
    cause = Phrase("Its moves are legal, but its discs are not numbered 1, 2, 3 from the smallest")
    if "disc" not in fields:
        advice = Phrase("{cause}. To ignore their numbers, give the fields as {fields}", cause=cause, fields=fields)
        return Unreadable(advice, report.line)
    readings = (
        (
            Phrase("disc {disc} is the smallest", disc=smallest),
            options._replace(fields=fields.replace("disc", "other")),
        ),
        (Phrase("the numbers are wrong"), options._replace(fields=fields)),
    )
    return either(options, cause, report.line, readings)
