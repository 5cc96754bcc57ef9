"""A report in words: the verdict, where the list went astray, and how the text was read."""

from typing import NamedTuple

from hanoi.core.numbers import brief, grouped
from hanoi.core.phrase import Phrase, Plural, excerpt
from hanoi.core.puzzle.notation import write_briefly
from hanoi.core.puzzle.position import PEG_NAMES, tower_peg
from hanoi.core.puzzle.puzzle import Puzzle
from hanoi.core.teach.hints import remark
from hanoi.core.teach.verdict import Verdict
from hanoi.judge.output.judging import NO_PEG, named_discs
from hanoi.judge.output.report import OutputReport
from hanoi.judge.reading.records import line_at

TITLES = {
    Verdict.OPTIMAL: Phrase("Optimal"),
    Verdict.SOLVED: Phrase("Solved"),
    Verdict.RIGHT_COUNT: Phrase("Right count"),
    Verdict.WRONG_COUNT: Phrase("Wrong count"),
    Verdict.UNFINISHED: Phrase("Unfinished"),
    Verdict.WRONG_GOAL: Phrase("Wrong goal"),
    Verdict.ILLEGAL: Phrase("Illegal move"),
    Verdict.CRASHED: Phrase("Crashed"),
    Verdict.UNREADABLE: Phrase("Can't be read"),
}


def _moves(count: int) -> Phrase:
    return Plural("{count} moves", "{count} move", count, count=brief(count))


def _peg(report: OutputReport, peg: int) -> str:
    """A peg's letter on the board, followed by the program's own name for it if that differs."""
    name = report.peg_names[peg]
    return PEG_NAMES[peg] if name.upper() in ("", PEG_NAMES[peg]) else f"{PEG_NAMES[peg]} (“{excerpt(name)}”)"


def size(puzzle: Puzzle) -> Phrase:
    if puzzle.rules.discs_per_size > 1:
        return Plural("{count} pairs", "{count} pair", puzzle.sizes)
    return Plural("{count} discs", "{count} disc", puzzle.sizes)


def other_peg(report: OutputReport, flag: int) -> Phrase | None:
    """No goal was set, so a tower may end anywhere. But the class has seen the flag."""
    puzzle = report.timeline.puzzle
    if not (report.solves and report.moves and "goal" in report.assumed) or flag in puzzle.ends:
        return None
    return Phrase(
        "The tower ends on {peg}, and not on {flag}, where the flag was",
        peg=PEG_NAMES[puzzle.ends[1]],
        flag=PEG_NAMES[flag],
    )


def size_question(report: OutputReport) -> Phrase | None:
    """Ask if an assumed size was the task, unless it crashed: half a solution for four discs is perfect for three."""
    if "discs" not in report.assumed or report.verdict is Verdict.CRASHED:
        return None
    discs = size(report.timeline.puzzle)
    if report.solves:
        return Phrase("It solves {discs}; was that the task?", discs=discs)
    return Phrase("It is read as {discs}; was that the task?", discs=discs)


def verdict(report: OutputReport) -> Phrase:
    """The outcome in words, after the question about the size if nobody gave one."""
    question = size_question(report)
    return Phrase("{question} {outcome}", question=question, outcome=outcome(report)) if question else outcome(report)


def outcome(report: OutputReport) -> Phrase:
    timeline, puzzle, moves = report.timeline, report.timeline.puzzle, _moves(report.moves)
    if report.fault:
        fault = Phrase(
            "Line {line}, move {number:,}: {reason}", line=report.line, number=timeline.listed + 1, reason=report.fault
        )
        return (
            Phrase("{fault}. Later it crashed: {error}", fault=fault, error=_error(report)) if report.crash else fault
        )
    if report.crash and report.moves:
        return Phrase("It crashed after {moves}: {error}", moves=moves, error=_error(report))
    if report.crash:
        return Phrase("It crashed before any move: {error}", error=_error(report))
    if puzzle.goal_peg is None:
        goal = excerpt(write_briefly(puzzle.goal, puzzle.rules))
    else:
        goal = _peg(report, puzzle.goal_peg)
    if report.solves:
        return _success(report, goal, moves)
    position = timeline.step(timeline.listed).position
    if report.verdict is Verdict.WRONG_GOAL:
        peg = _peg(report, tower_peg(position) or 0)
        return Phrase("The tower ends on {peg}, but the goal is {goal}", peg=peg, goal=goal)
    if smaller := _smaller_tower(report):
        return Phrase(
            "Every move is legal, but it moves a tower of {count}, not of {discs}", count=smaller, discs=size(puzzle)
        )
    return remark(timeline, timeline.step(timeline.listed)) or Phrase(
        "Every move is legal, but it stops after {moves}, short of the goal", moves=moves
    )


def _smaller_tower(report: OutputReport) -> int | None:
    """The height of the smaller tower that an unfinished list built and then stopped at, as if run for fewer discs."""
    timeline, puzzle = report.timeline, report.timeline.puzzle
    position, start = timeline.step(timeline.listed).position, tower_peg(puzzle.start)
    built = [stack for peg, stack in enumerate(position) if stack and peg != start]
    if start is None or len(built) != 1 or puzzle.rules.discs_per_size > 1 or puzzle.goal_peg is None:
        return None
    return built[0][0] if 1 < built[0][0] == len(built[0]) < puzzle.discs else None


def _error(report: OutputReport) -> Phrase:
    return Phrase("{name} (line {line} of the output)", name=excerpt(report.crash or "", 60), line=report.crash_line)


def _success(report: OutputReport, goal: str, moves: Phrase) -> Phrase:
    solution = report.timeline.solution
    if report.verdict is Verdict.OPTIMAL and solution.shortest:
        return Phrase("It reaches {goal} in {moves}, the fewest possible", goal=goal, moves=moves)
    if report.verdict is Verdict.OPTIMAL:
        return Phrase("It reaches {goal} in {moves}. No shorter way is known", goal=goal, moves=moves)
    if report.needless:
        first, last = (move + 1 for move in report.needless)
        return Phrase(
            "It reaches {goal} in {moves}, but moves {first:,} to {last:,} are a detour",
            goal=goal,
            moves=moves,
            first=first,
            last=last,
        )
    over = grouped(report.moves - solution.length)
    if report.first_lost is None:
        return Phrase("It reaches {goal} in {moves}, {over} over the best known", goal=goal, moves=moves, over=over)
    return Phrase(
        "It reaches {goal} in {moves}, {over} over the minimum. The first is lost at move {number:,}, line {line}",
        goal=goal,
        moves=moves,
        over=over,
        number=report.first_lost + 1,
        line=report.line_of(report.first_lost),
    )


def _way(disc: str, src: str, dst: str) -> Phrase:
    if disc:
        return Phrase("disc {disc} from {src} to {dst}", disc=excerpt(disc), src=src, dst=dst)
    return Phrase("from {src} to {dst}", src=src, dst=dst)


class Departure(NamedTuple):
    """Where a failing list first left a shortest way. That is often well before it breaks a rule."""

    number: int
    line: int
    expected: Phrase | None
    """The move that a shortest way makes there, or None if the puzzle was solved by then."""
    actual: Phrase


def departure_of(report: OutputReport) -> Departure | None:
    move, timeline, scan = report.first_lost, report.timeline, report.scan
    if report.solves or move is None or timeline.recording is None:
        return None
    rules, names = timeline.puzzle.rules, list(scan.peg_names)
    pegs = zip((timeline.recording.sources, timeline.recording.targets), (scan.sources, scan.targets), strict=True)
    src, dst = (excerpt(names[own[move]]) if on[move] == NO_PEG else _peg(report, on[move]) for on, own in pegs)
    disc = (
        rules.label(timeline.recording.discs[move])
        if move < timeline.listed
        else named_discs(scan, rules)[scan.discs[move]]
    )
    best = next(timeline.plan_from(move).walk()).move
    expected = _way(rules.label(best.disc), _peg(report, best.src), _peg(report, best.dst)) if best else None
    return Departure(move + 1, report.line_of(move), expected, _way(disc, src, dst))


def departure(report: OutputReport) -> Phrase | None:
    found = departure_of(report)
    if found is None:
        return None
    place = {"number": found.number, "line": found.line, "actual": found.actual}
    if found.expected is None:
        return Phrase("It was solved before move {number:,}, line {line}, but went on with {actual}", **place)
    return Phrase(
        "It first leaves a shortest way at move {number:,}, line {line}: expected {expected}, but it moves {actual}",
        expected=found.expected,
        **place,
    )


def reading(report: OutputReport) -> list[Phrase]:
    if report.crash and not report.moves:
        return [Phrase("no moves")]
    puzzle, found = report.timeline.puzzle, report.scan
    start, goal = (excerpt(write_briefly(end, puzzle.rules)) for end in (puzzle.start, puzzle.goal))
    facts = {
        "discs": Phrase("discs: {count}", count=puzzle.sizes)
        if puzzle.rules.discs_per_size == 1
        else Phrase("pairs: {count}", count=puzzle.sizes),
        "pegs": Phrase("pegs: {count}", count=puzzle.pegs),
        "start": Phrase("start: {position}", position=start),
        "goal": Phrase("goal: {position}", position=goal),
    }
    lines = [Phrase("{fact} (assumed)", fact=fact) if name in report.assumed else fact for name, fact in facts.items()]
    if renamed := [
        f"{excerpt(name)} = {peg}"
        for name, peg in zip(report.peg_names, PEG_NAMES, strict=False)
        if name.upper() not in ("", peg)
    ]:
        lines.append(Phrase("names: {names}", names=", ".join(renamed)))
    if report.layout:
        lines.append(Phrase("fields: {names}", names=", ".join(report.layout.fields)))
        if len(report.layout.templates) > 1:
            lines.append(Phrase("wordings read as moves: {count}", count=len(report.layout.templates)))
    elif report.moves:
        lines.append(Phrase("moves taken from its positions"))
    if any(name.isdecimal() and not name.strip("0") for name in found.disc_names):
        lines.append(Phrase("its disc 0 is disc 1 here"))
    if found.skipped:
        numbers = ", ".join(dict.fromkeys(str(line_at(report.text, offset)) for offset in found.first_skipped))
        more = ", …" if found.skipped > len(found.first_skipped) else ""
        lines.append(Phrase("skipped: {count:,} (line {numbers})", count=found.skipped, numbers=numbers + more))
    return lines
