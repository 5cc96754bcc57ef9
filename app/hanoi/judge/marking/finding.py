"""What the judge found in one program or one output. It is small, so that a whole class's can be kept."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from hanoi.core.history.recording import record
from hanoi.core.history.timeline import Timeline
from hanoi.core.phrase import Phrase, Problem
from hanoi.core.puzzle.notation import read_puzzle, write_briefly
from hanoi.core.puzzle.puzzle import Puzzle
from hanoi.core.slices import Slices
from hanoi.core.solve.planner import needs_search
from hanoi.core.solve.search import search
from hanoi.core.teach.verdict import Verdict
from hanoi.judge.output import verdicts
from hanoi.judge.output.checking import check
from hanoi.judge.output.options import Options
from hanoi.judge.output.report import OutputReport
from hanoi.judge.output.tasks import task_of

_MOST_KEPT = 1 << 14


class Played(NamedTuple):
    """The first moves of some work, enough to show where it goes wrong."""

    task: Options
    sources: bytes
    targets: bytes
    wrong_at: int | None = None
    """How many moves come before the first that is on no shortest way."""

    @property
    def puzzle(self) -> Puzzle:
        task = self.task
        return read_puzzle(task.rule_set, task.discs, task.pegs, task.start, task.goal)

    @property
    def wrong_way(self) -> tuple[int, int] | None:
        at = self.wrong_at
        return None if at is None else (self.sources[at], self.targets[at])

    def timeline(self) -> Slices[Timeline]:
        """It has the moves up to the first illegal one."""
        puzzle = self.puzzle
        recording = yield from record(puzzle, self.sources, self.targets)
        if needs_search(puzzle):
            yield from search(puzzle)
        return Timeline.recorded(puzzle, recording)


class Finding(NamedTuple):
    """Most fields are the keys of `hanoi check` and `hanoi run`. Moves count from 1 here."""

    verdict: Verdict
    message: Phrase
    line: int | None = None
    moves: int | None = None
    legal_moves: int | None = None
    minimum: int | None = None
    discs: int | None = None
    pegs: int | None = None
    start: str | None = None
    goal: str | None = None
    assumed: tuple[str, ...] = ()
    skipped: int | None = None
    first_lost: int | None = None
    crash: str | None = None
    source_line: int | None = None
    general: bool | None = None
    fails_at: int | None = None
    fails_pegs: int | None = None
    departure: Phrase | None = None
    reading: tuple[Phrase, ...] = ()
    size: Phrase | None = None
    """The discs in words."""
    flag: Phrase | None = None
    """Set if it solves another size than most of the class."""
    outcome: Phrase | None = None
    """The message without a question about the size, or the options for other readings."""
    on_a_page: Verdict | None = None
    """The verdict where a program must work at any size, if that is another."""
    mistake: str = ""
    """The same for the same mistake in any program."""
    played: Played | None = None

    def note(self, say: Callable[[Phrase], str] = str, is_for_window: bool = False) -> str:
        """Everything that there is to say, as sentences."""
        note = (is_for_window and self.outcome) or self.message
        for more in filter(None, (self.departure, self.flag)):
            note = Phrase("{sentence}. {more}", sentence=note, more=more)
        return say(note)


def unjudged(cause: Phrase) -> Finding:
    message = cause.as_phrase() if isinstance(cause, Problem) else cause
    return Finding(Verdict.UNREADABLE, message, getattr(cause, "line", None), outcome=getattr(cause, "doubt", None))


def _played(report: OutputReport) -> Played | None:
    timeline, recording = report.timeline, report.timeline.recording
    if recording is None:
        return None
    kept = min(timeline.listed + 1, _MOST_KEPT)
    wrong_at = timeline.listed if report.first_lost is None and report.fault else report.first_lost
    sources, targets = recording.sources[:kept], recording.targets[:kept]
    is_kept = wrong_at is not None and wrong_at < len(sources)
    return Played(task_of(timeline.puzzle), sources, targets, wrong_at if is_kept else None)


def finding_of(report: OutputReport) -> Finding:
    timeline, puzzle = report.timeline, report.timeline.puzzle
    return Finding(
        report.verdict,
        verdicts.verdict(report),
        line=report.line,
        moves=report.moves,
        legal_moves=timeline.listed,
        minimum=None if timeline.solution.impossible else timeline.solution.length,
        discs=puzzle.sizes,
        pegs=puzzle.pegs,
        start=write_briefly(puzzle.start, puzzle.rules),
        goal=write_briefly(puzzle.goal, puzzle.rules),
        assumed=report.assumed,
        skipped=report.scan.skipped,
        first_lost=None if report.first_lost is None else report.first_lost + 1,
        crash=report.crash,
        departure=verdicts.departure(report),
        reading=tuple(verdicts.reading(report)),
        size=verdicts.size(puzzle),
        outcome=verdicts.outcome(report),
        played=_played(report),
    )


def judge_output(read: Callable[[], str], options: Options) -> Slices[Finding]:
    try:
        return finding_of((yield from check(read(), options)))
    except Problem as problem:
        return unjudged(problem)


def flagged(findings: Sequence[Finding]) -> list[Finding]:
    """Flags those that solve another size than most. If no size is the commonest, all are in doubt."""

    def shows_size(each: Finding) -> bool:
        return each.verdict.passes and each.verdict is not Verdict.RIGHT_COUNT

    sizes = Counter(each.discs for each in findings if shows_size(each)).most_common(2)
    if len(sizes) < 2:
        return list(findings)
    (usual, most), (_, next_most) = sizes
    if most == next_most:
        usual, flag = None, Phrase("The files solve different numbers of discs: say which was the task")
    else:
        size = next(each.size for each in findings if shows_size(each) and each.discs == usual)
        flag = Phrase("Another size than the class: most files solve {discs}", discs=size)
    # A program that works for every size has not misread the task.
    return [
        each._replace(flag=flag) if shows_size(each) and each.discs != usual and not each.general else each
        for each in findings
    ]
