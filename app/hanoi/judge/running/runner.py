"""Runs a program as it is, or calls its function if it only defines one, and tries it with other numbers of discs."""

import re
from collections.abc import Callable
from typing import NamedTuple

from hanoi.core.phrase import Phrase, Problem
from hanoi.core.puzzle.notation import read_puzzle
from hanoi.core.puzzle.puzzle import Puzzle, most_sizes
from hanoi.core.slices import Slices
from hanoi.core.teach.program import check_length
from hanoi.core.teach.verdict import Verdict
from hanoi.judge.output.options import Options, check_options
from hanoi.judge.running import wording
from hanoi.judge.running.calling import EntryPoint, entries_of
from hanoi.judge.running.process import recorded
from hanoi.judge.running.record import RunRequest
from hanoi.judge.running.resizing import resized, with_its_one_number
from hanoi.judge.running.verdict import Run, judged, typed_size

SIZES = range(1, 9)
_MOST_ENTRIES = 3


class ProgramTask(NamedTuple):
    options: Options = Options()
    """What the moves are judged against. Whatever is None is taken from the program."""
    board: Puzzle | None = None
    """For `input()` and for a function that is only defined. Without one, it is that of the options."""
    typed: str | None = None

    @property
    def puzzle(self) -> Puzzle:
        if self.board:
            return self.board
        options = self.options
        try:
            return read_puzzle(options.rule_set, options.discs, options.pegs, options.start, options.goal)
        except Problem:
            # The ends may be the program's own names for its pegs.
            return read_puzzle(options.rule_set, options.discs, options.pegs, None, None)


class Outcome(NamedTuple):
    run: Run
    options: Options
    with_size: Callable[[int], RunRequest | None]
    """The same run for another number of discs, if the program can be given one."""
    is_guess: bool = False
    """The number that `with_size` changes may not be the discs."""


def check_source(source: str) -> str:
    check_length(source)
    return source.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def run_once(request: RunRequest, options: Options) -> Slices[Run]:
    (record,) = yield from recorded([request])
    return (yield from judged(request, record, options))


def _as_it_is(run: Run, options: Options) -> Outcome:
    request, solver, old = run.request, run.solver, run.discs

    asked = typed_size(request, run.record)
    is_typed = old is not None and asked == old

    def rewritten(size: int) -> RunRequest | None:
        """Both, since an `input()` may only be a pause, and a number in the code only a default."""
        function, parameter = (solver.function, solver.size) if solver else (None, None)
        source = resized(run.outline, function, parameter, old, size) if old else None
        typed = re.sub("[0-9]+", str(size), request.typed, count=1) if is_typed else request.typed
        return request._replace(source=source or request.source, typed=typed) if source or is_typed else None

    def guessed(size: int) -> RunRequest | None:
        # In a program that asks for a number, the one in its code may be a cap.
        source = with_its_one_number(run.outline, old, size) if old and asked is None else None
        return request._replace(source=source) if source else None

    return Outcome(run, options, rewritten) if rewritten(1) else Outcome(run, options, guessed, is_guess=True)


def _called(request: RunRequest, entry: EntryPoint, task: ProgramTask) -> Slices[Outcome]:
    puzzle = task.puzzle
    src, dst = puzzle.ends
    spares = [peg for peg in range(puzzle.pegs) if peg not in (src, dst)][: max(0, len(entry.pegs) - 2)]
    order = [src, *spares, dst]
    options = task.options if check_options(task.options) else task.options._replace(discs=str(puzzle.sizes))

    def with_size(size: int) -> RunRequest:
        return request._replace(call=entry.call(size, order))

    free = options._replace(start=None, goal=None) if puzzle.is_standard else options
    run = yield from run_once(with_size(puzzle.sizes), free)
    if run.report and puzzle.is_standard and (run.solves or run.roles) and entry.spelling != "lists":
        # Its parameters may be in another order than their names suggest.
        taken = run.report.timeline.puzzle.ends
        if taken != (src, dst) and set(taken) <= set(order) and len(order) == puzzle.pegs:
            others = iter(spares)
            order = [src if peg == taken[0] else dst if peg == taken[1] else next(others) for peg in order]
            run = yield from run_once(with_size(puzzle.sizes), free)
    return Outcome(run, free, with_size)


def _only_defines(run: Run) -> bool:
    has_recursed = run.solver is not None and bool(run.solver.function.own_calls)
    return run.record.ending.kind == "done" and not (run.report and run.report.moves) and not has_recursed


def run_program(source: str, task: ProgramTask) -> Slices[Outcome]:
    size = str(task.puzzle.sizes)
    request = RunRequest(check_source(source), size if task.typed is None else task.typed)
    run = yield from run_once(request, task.options)
    if run.record.starved and not run.solves and task.typed is None:
        # After the discs, a program often asks what the pegs are called.
        named = yield from run_once(request._replace(typed=f"{size}\nA\nB\nC"), task.options)
        run = named if named.report and named.report.moves else run
    tried = []
    for entry in entries_of(run.outline)[:_MOST_ENTRIES] if _only_defines(run) else ():
        tried.append((yield from _called(request, entry, task)))
        if tried[-1].run.report:
            return tried[-1]
    if tried and not run.record.output.strip():
        return tried[0]
    if (
        task.options.discs
        and run.size is None
        and run.verdict in (Verdict.ILLEGAL, Verdict.UNFINISHED, Verdict.WRONG_GOAL)
    ):
        # With no call to say so, it may still have been written for another size, and take this one.
        own = yield from judged(run.request, run.record, task.options._replace(discs=None), explains=False)
        other = (yield from run_resized(_as_it_is(own, task.options), task.puzzle.sizes)) if own.solves else None
        if other and other.run.solves and other.run.discs == task.puzzle.sizes:
            return other
    return _as_it_is(run, task.options)


def run_resized(outcome: Outcome, size: int) -> Slices[Outcome]:
    """It stays as it is if the program can't be given another size."""
    request = outcome.with_size(size)
    if request is None or size == outcome.run.discs:
        return outcome
    return outcome._replace(run=(yield from run_once(request, outcome.options._replace(discs=str(size)))))


_MOST_TYPED_OUT = 3
"""Up to this many discs, a student may simply list the moves."""


class Trial(NamedTuple):
    """What came of other numbers of discs."""

    passed: tuple[int, ...] = ()
    fails_at: int | None = None

    @property
    def is_general(self) -> bool:
        # One disc's single move may be too little to read.
        return self.fails_at is None and len(self.passed) > 2 and self.passed[-1] > _MOST_TYPED_OUT

    @property
    def remark(self) -> Phrase:
        if self.fails_at is not None:
            return Phrase("But it fails with {discs}", discs=wording.discs(self.fails_at))
        if not self.is_general and len(self.passed) > 2:
            return Phrase("No run with more than {discs} passed", discs=wording.discs(self.passed[-1]))
        if not self.is_general:
            return Phrase("It could not be tried with other numbers of discs, so it may solve only this one")
        first, last = self.passed[0], self.passed[-1]
        if len(self.passed) == last - first + 1:
            return Phrase("It also works for {first} to {last} discs", first=first, last=last)
        return Phrase("It also works for these numbers of discs: {sizes}", sizes=", ".join(map(str, self.passed)))


def _really_fails(run: Run, size: int) -> bool:
    """Not if something else in the program was written for the old size, such as a list or a test of its result."""
    ending = run.record.ending
    if (
        run.discs not in (None, size)
        or run.verdict is Verdict.UNREADABLE
        or ending.kind not in ("done", "depth", "error")
    ):
        return False
    return ending.kind != "error" or (run.verdict is Verdict.ILLEGAL and run.record.tower is None)


def try_sizes(outcome: Outcome) -> Slices[Trial]:
    report = outcome.run.report
    if report is None or not report.timeline.puzzle.is_standard or check_options(outcome.options):
        return Trial()
    sizes = [size for size in SIZES if size <= most_sizes(report.timeline.puzzle.rules)]
    requests = {size: request for size in sizes if (request := outcome.with_size(size))}
    records = (yield from recorded(list(requests.values()))) if requests else []
    passed = []
    for (size, request), record in zip(requests.items(), records, strict=False):
        run = yield from judged(request, record, outcome.options._replace(discs=str(size)), explains=False)
        # A program may assert a count that was written for its own size.
        if run.report and run.report.solves and run.discs == size and run.crash in (None, "AssertionError"):
            passed.append(size)
        elif not run.solves and not outcome.is_guess and _really_fails(run, size):
            return Trial(tuple(passed), size)
    return Trial(tuple(passed))
