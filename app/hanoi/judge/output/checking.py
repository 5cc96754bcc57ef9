"""Checks a program's output. A verdict is right, or it is a refusal that says what to do."""

from dataclasses import replace
from unicodedata import normalize

from hanoi.core.history.timeline import Timeline
from hanoi.core.puzzle.notation import is_written_out, read_puzzle
from hanoi.core.puzzle.position import PEG_NAMES
from hanoi.core.puzzle.puzzle import read_pegs
from hanoi.core.slices import Slices, scaled
from hanoi.core.teach.verdict import Verdict
from hanoi.files.disk import MIB
from hanoi.judge.output.judging import assumed, judge, searched
from hanoi.judge.output.options import Options, Unreadable, check_options, listed
from hanoi.judge.output.pegs import Placing, place, unclear_order
from hanoi.judge.output.report import OutputReport
from hanoi.judge.output.rivals import refuse_if_in_doubt
from hanoi.judge.reading.reader import Expected, Reading, nothing_found, read
from hanoi.judge.reading.records import tidied

LARGEST_LIST = 128 * MIB
_READING_SHARE = 0.75


def check(text: str, options: Options) -> Slices[OutputReport]:
    rules, written = options.rule_set, check_options(options)
    pegs = written.pegs if written else None if options.pegs is None else read_pegs(options.pegs)
    if options.arrows is not None:
        pegs = pegs or rules.usual_pegs
    start = written.start if written and is_written_out(options.start or "") else None
    # A Mac may write “ü” as two characters.
    text = yield from tidied(normalize("NFC", text))
    reading = yield from scaled(read(text, options, Expected(rules, pegs, start)), 0, _READING_SHARE)
    if reading.scan.offsets:
        placing = place(reading, options, rules, pegs)
        report = yield from scaled(judge(reading, placing, options), _READING_SHARE, 1)
        if report.fault or not reading.crash:
            yield from scaled(refuse_if_in_doubt(report, reading, placing, options), 1.0, 1.0)
        if placing.unordered and report.solves and not reading.crash:
            raise _unclear_goal(report, placing, options)
    else:
        report = yield from _without_moves(text, reading, options)
    if reading.crash is None:
        return report
    verdict = Verdict.ILLEGAL if report.fault else Verdict.CRASHED
    return replace(report, verdict=verdict, crash=reading.crash.name, crash_line=reading.crash.line)


def _unclear_goal(report: OutputReport, placing: Placing, options: Options) -> Unreadable:
    """The refusal for a list that moves the tower, when its names don't say whether to the peg that was asked for."""
    (start, reached), asked = report.timeline.puzzle.ends, PEG_NAMES.index((options.goal or "").strip().upper())
    right = list(placing.names)
    right[reached], right[asked] = right[asked], right[reached]
    spare = next(peg for peg in range(len(right)) if peg not in (start, asked))
    wrong = list(right)
    wrong[spare], wrong[asked] = wrong[asked], wrong[spare]
    return unclear_order(options, right, wrong)


def _without_moves(text: str, reading: Reading, options: Options) -> Slices[OutputReport]:
    """The report on a text with no moves, if it crashed at once or the puzzle starts solved. Any other is refused."""
    pegs = options.pegs or (str(len(names)) if (names := listed(options.names)) else None)
    # The text's own names for the pegs mean nothing without its moves.
    letters = list(PEG_NAMES[: read_pegs(pegs) if pegs else options.rule_set.usual_pegs])
    start, goal = (
        typed if typed and (is_written_out(typed) or typed.strip().upper() in letters) else None
        for typed in (options.start, options.goal)
    )
    if goal is None and start and start.strip().upper() == letters[-1]:
        goal = letters[0]
    puzzle = read_puzzle(options.rule_set, options.discs, pegs, start, goal)
    if not (reading.crash or ("discs" not in assumed(options) and puzzle.solved_by(puzzle.start))):
        raise nothing_found(text)
    yield from searched(puzzle)
    timeline, names_shown = Timeline.of(puzzle), PEG_NAMES[: puzzle.pegs]
    return OutputReport(Verdict.OPTIMAL, timeline, 0, assumed(options), names_shown, reading.text, reading.scan, None)
