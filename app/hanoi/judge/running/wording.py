"""What a call had to do and what it did, in a student's words. The mended line is never written out."""

from collections.abc import Sequence

from hanoi.core.numbers import brief
from hanoi.core.phrase import Phrase, Plural, excerpt
from hanoi.core.puzzle.position import PEG_NAMES
from hanoi.core.teach.verdict import Verdict
from hanoi.judge.blame.promises import Breach, Mistake, Promise
from hanoi.judge.blame.stacks import Runaway
from hanoi.judge.output import verdicts
from hanoi.judge.output.report import OutputReport
from hanoi.judge.running.endings import Diagnosis, too_deep


def discs(count: int) -> Phrase:
    return Plural("{count} discs", "{count} disc", abs(count), count=count)


def _peg(peg: int, names: Sequence[str]) -> Phrase | str:
    if not 0 <= peg < len(names):
        return Phrase("no peg at all")
    letter = PEG_NAMES[peg]
    return letter if names[peg].upper() in ("", letter) else f"{letter} (“{excerpt(names[peg])}”)"


def _ends(task: Promise, names: Sequence[str]) -> dict[str, Phrase | str]:
    return {"src": _peg(task.src, names), "dst": _peg(task.dst, names)}


def _needed(breach: Breach, names: Sequence[str]) -> tuple[Phrase, ...]:
    if breach.wanted is None or breach.promise.discs == 1:
        return ()
    largest, small, ends = breach.promise.discs, discs(breach.wanted.discs), _ends(breach.wanted, names)
    if breach.stage == 0:
        return (
            Phrase("To free disc {disc}, {discs} must first go from {src} to {dst}", disc=largest, discs=small, **ends),
        )
    if breach.stage == 1:
        return (Phrase("Disc {disc} is free, so it must go from {src} to {dst}", disc=largest, **ends),)
    return (Phrase("Disc {disc} is there, so {discs} must go from {src} to {dst}", disc=largest, discs=small, **ends),)


def _done(breach: Breach, line: int, names: Sequence[str]) -> tuple[Phrase, Phrase]:
    """The title, and what the line did."""
    did, largest = breach.part.task if breach.part else breach.promise, breach.promise.discs
    match breach.mistake:
        case Mistake.TOWER:
            title = Phrase("Line {line} sends the small tower the wrong way", line=line)
            return title, Phrase("Line {line} asks for {src} to {dst}", line=line, **_ends(did, names))
        case Mistake.SPARE:
            title = Phrase("Line {line} leaves the small tower no spare peg", line=line)
            return title, Phrase("It needs three different pegs for that")
        case Mistake.SIZE:
            title = Phrase("Line {line} asks for the wrong number of discs", line=line)
            return title, Phrase("Line {line} asks for {discs}", line=line, discs=discs(did.discs))
        case Mistake.MOVE:
            title = Phrase("Line {line} moves the disc the wrong way", line=line)
            return title, Phrase("Line {line} moves it from {src} to {dst}", line=line, **_ends(did, names))
        case Mistake.EARLY_MOVE:
            title = Phrase("Line {line} moves the disc too early", line=line)
            return title, Phrase("Disc {disc} can't move while smaller discs lie on it", disc=largest)
        case Mistake.LATE_MOVE:
            title = Phrase("Line {line} moves the disc too late", line=line)
            return title, Phrase("The small tower goes to the goal before disc {disc} is there", disc=largest)
        case Mistake.EXCHANGED:
            title = Phrase("Line {line} comes too early", line=line)
            return title, Phrase(
                "It fetches the small tower from {src} before it has gone there", src=_peg(did.src, names)
            )
        case Mistake.STOPS_EARLY:
            title = Phrase("The base case in line {line} stops too soon", line=line)
            return title, Phrase("It returns without having done that")
    title = Phrase("The base case in line {line} stops too late", line=line)
    return title, Phrase("It makes a move all the same")


def _kind(breach: Breach) -> str:
    if breach.mistake in (Mistake.TOWER, Mistake.SPARE):
        return "second-call" if breach.stage else "first-call"
    return breach.mistake.name.lower().replace("_", "-")


def of_breach(breach: Breach, line: int | None, names: Sequence[str]) -> Diagnosis | None:
    promise = Phrase(
        "This call must bring {discs} from {src} to {dst}",
        discs=discs(breach.promise.discs),
        **_ends(breach.promise, names),
    )
    if breach.promise.discs <= 0:
        promise = Phrase("This call has no discs to move")
    if line is not None:
        title, did = _done(breach, line, names)
        return Diagnosis(title, (promise, *_needed(breach, names), did), line, _kind(breach))
    if breach.mistake is Mistake.MISSING:
        details = promise, *_needed(breach, names), Phrase("It does not do that")
        return Diagnosis(Phrase("A call leaves out a step"), details, None, _kind(breach))
    return None


def of_runaway(runaway: Runaway) -> Diagnosis:
    line, sizes = runaway.line, {"before": discs(runaway.before), "after": discs(runaway.after)}
    if runaway.cause == "no-discs":
        title = Phrase("The first call, in line {line}, has no discs to move", line=runaway.call.from_line)
        return Diagnosis(title, (Phrase("Check where its number comes from"), too_deep()))
    kind = "no-progress" if runaway.cause in ("no-progress", "leap") else "no-base"
    if kind == "no-progress":
        asks = Phrase("A call for {before} makes a call for {after}, so the base case is never reached", **sizes)
        title = Phrase("Line {line} makes no progress", line=line)
        if runaway.cause == "leap":
            title = Phrase("Line {line} jumps over the base case", line=line)
    else:
        asks = Phrase("A call for {before} should stop, but it makes a call for {after}, and so on for ever", **sizes)
        title = Phrase("The base case in line {line} never stops the calls", line=line)
        if runaway.cause == "no-base":
            title = Phrase("The function in line {line} has no base case", line=line)
        if runaway.cause == "no-return":
            title = Phrase("The base case in line {line} has no return", line=line)
            asks = Phrase("After its branch the function goes on, and calls itself again for ever")
    return Diagnosis(title if line else Phrase("The calls never come back"), (asks, too_deep()), line, kind)


def of_missing_return(function: str, line: int, crash: Diagnosis) -> Diagnosis:
    title = Phrase("“{name}” ends without returning anything", name=excerpt(function))
    advice = Phrase("So it gives back None. Each way through it needs a return with its value")
    return Diagnosis(title, (advice, crash.title, *crash.details[-1:]), line, "no-return")


def in_two_minds(lines: Sequence[int]) -> Phrase:
    return Phrase("Lines {one} and {other} disagree about which peg is the goal", one=min(lines), other=max(lines))


def of_report(report: OutputReport) -> Diagnosis:
    """For a run whose moves are all that can be spoken of."""
    if report.fault:
        return Diagnosis(Phrase("Move {number:,} breaks a rule", number=report.timeline.listed + 1), (report.fault,))
    size = verdicts.size(report.timeline.puzzle)
    if report.verdict is Verdict.SOLVED:
        moves = Plural("{count} moves", "{count} move", report.moves, count=brief(report.moves))
        best = brief(report.timeline.solution.length)
        longer = Phrase("A shorter way exists")
        if report.moves > report.timeline.solution.length:
            longer = Phrase("It takes {moves}, and {count} would do", moves=moves, count=best)
        return Diagnosis(Phrase("It solves {discs}, but not in the fewest moves", discs=size), (longer,))
    if report.solves:
        return Diagnosis(Phrase("It solves {discs}", discs=size), (verdicts.outcome(report),))
    return Diagnosis(Phrase("It does not solve {discs}", discs=size), (verdicts.outcome(report),))


def no_moves() -> Diagnosis:
    return Diagnosis(
        Phrase("The program makes no move"), (Phrase("Print each move with both of its pegs, as in: A -> C"),)
    )
