"""Runs a program as it is, or calls its function if it only defines one, and finds out how to give it another size."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

from hanoi.core.phrase import Phrase
from hanoi.core.puzzle.position import PEG_NAMES
from hanoi.core.puzzle.puzzle import Puzzle
from hanoi.core.slices import Slices
from hanoi.core.teach.verdict import Verdict
from hanoi.judge.languages.choice import recorded
from hanoi.judge.output.options import check_options
from hanoi.judge.running.calling import EntryPoint, entries_of
from hanoi.judge.running.endings import not_judged
from hanoi.judge.running.outline import role_of
from hanoi.judge.running.resizing import reads_its_size, resized, with_its_one_number
from hanoi.judge.running.task import ProgramTask, filled
from hanoi.judge.running.verdict import Run, judged
from hanoi.judge.sandbox.record import LIMITS, RunRequest

_MOST_ENTRIES = 3
_TESTS_ITSELF = re.compile(r"\b(doctest|unittest)\b")


class Outcome(NamedTuple):
    run: Run
    task: ProgramTask
    with_size: Callable[[int], RunRequest | None]
    """The same run for another number of discs, if the program can be given one."""
    is_guess: bool = False
    """The number that `with_size` changes may not be the discs."""
    is_exact: bool = False
    """`with_size` gives the number as the program asks for it, so whatever goes wrong is the program's fault."""


def run_once(request: RunRequest, task: ProgramTask, explains: bool = True) -> Slices[Run]:
    record = yield from recorded(request)
    run = yield from judged(request, record, task.options, explains)
    if run.verdict is Verdict.UNREADABLE and record.ending.kind == "done" and task.board and task.options.goal:
        # A page calls its pegs A, B and C. A program whose own names have no order can't miss the goal.
        free = yield from judged(request, record, task.options._replace(start=None, goal=None), explains)
        if free.solves and task.board.is_standard:
            return free
    return run


def _as_it_is(run: Run, task: ProgramTask, pattern: str) -> Outcome:
    request, solver, old = run.request, run.solver, run.discs
    function, parameter = (solver.function, solver.size) if solver else (None, None)
    has_lists = run.record.tower is not None
    is_sure = task.typed is not None or pattern == "{discs}"
    if "{discs}" not in pattern:
        pattern = re.sub(rf"\b{old}\b", "{discs}", pattern, count=1)
    is_read = run.record.asked and reads_its_size(run.outline, function, parameter)
    is_typed = "{discs}" in pattern and run.record.asked
    is_typed = is_typed and (is_read or filled(pattern, old or 0, task.puzzle.pegs) == request.typed)

    # One that asks for a size and then uses a number of its own does not work for other sizes.
    may_rewrite = not (is_read or (run.record.asked and reads_its_size(run.outline, None, None)))

    def rewritten(size: int) -> RunRequest | None:
        """Both, since an `input()` may only be a pause, and a number in the code only a default."""
        source = resized(run.outline, function, parameter, old, size, has_lists) if old and may_rewrite else None
        typed = request._replace(typed=filled(pattern, size, task.puzzle.pegs), discs=size) if is_typed else request
        return typed._replace(source=source or request.source) if source or is_typed else None

    def guessed(size: int) -> RunRequest | None:
        # In a program that asks for a number, the one in its code may be a cap.
        source = with_its_one_number(run.outline, old, size) if old and not run.record.asked else None
        return request._replace(source=source) if source else None

    if rewritten(1):
        # Pegs that are out of sight may have been filled for the old size.
        is_guess = run.outline.may_hide_pegs and not is_read
        return Outcome(run, task, rewritten, is_guess, is_exact=is_read and is_sure)
    return Outcome(run, task, guessed, is_guess=True)


def _called(request: RunRequest, entry: EntryPoint, task: ProgramTask) -> Slices[Outcome]:
    puzzle = task.puzzle
    src, dst = puzzle.ends
    spares = [peg for peg in range(puzzle.pegs) if peg not in (src, dst)][: max(0, len(entry.pegs) - 2)]
    order = [src, *spares, dst]
    sized = task if check_options(task.options) else task.with_size(puzzle.sizes)

    def with_size(size: int) -> RunRequest:
        return request._replace(call=entry.call(size, order), discs=None)

    free = sized._replace(options=sized.options._replace(start=None, goal=None)) if puzzle.is_standard else sized
    run = yield from run_once(with_size(puzzle.sizes), free)
    if entry.spelling == "lists":
        return Outcome(run, free, with_size)
    names_its_goal = any(role_of(name) == "goal" for name in entry.pegs)
    if run.report and puzzle.is_standard and (run.solves or run.roles) and not names_its_goal:
        # Its parameters may be in another order than is usual.
        taken = run.report.timeline.puzzle.ends
        if taken != (src, dst) and set(taken) <= set(order):
            others = iter(spares)
            order = [src if peg == taken[0] else dst if peg == taken[1] else next(others) for peg in order]
            run = yield from run_once(with_size(puzzle.sizes), free)
    if run.solves and sized != free:
        run = yield from run_once(with_size(puzzle.sizes), sized)
    return Outcome(run, sized, with_size, is_exact=entry.size is not None)


def _only_defines(run: Run) -> bool:
    has_recursed = run.solver is not None and bool(run.solver.function.own_calls)
    has_started = has_recursed and not _TESTS_ITSELF.search(run.request.source)
    return run.record.ending.kind == "done" and not (run.report and run.report.moves) and not has_started


def _other_inputs(puzzle: Puzzle) -> Iterator[str]:
    """What programs ask for besides the discs: the pegs' names, how many pegs, who is playing, or a menu's choice."""
    src, dst = puzzle.ends
    spares = [PEG_NAMES[peg] for peg in range(puzzle.pegs) if peg not in (src, dst)]
    usual, goal_second = [PEG_NAMES[src], *spares, PEG_NAMES[dst]], [PEG_NAMES[src], PEG_NAMES[dst], *spares]
    for after_discs, between in ("\n\n", "  ", "\n "):
        yield from (f"{{discs}}{after_discs}{between.join(names)}" for names in (usual, goal_second))
    # These come before the pegs, whose number may be that of the discs and so be taken for it.
    yield from ("Ann\n{discs}", "1\n{discs}", "{discs}\n{pegs}", "{discs} {pegs}", "{pegs}\n{discs}", "{pegs} {discs}")
    yield from ("2\n{discs}", "3\n{discs}")
    yield from ("\n".join(parts) for parts in (["Ann", "{discs}", *usual], [*usual, "{discs}"]))


def _wants_other_input(run: Run) -> bool:
    is_refused = run.record.ending.name in ("ValueError", "IndexError", "TypeError") and not run.solver
    is_runaway = run.record.ending.kind in LIMITS
    return run.record.asked and (run.record.starved or is_refused) and not (run.solves or is_runaway)


def _with_input(request: RunRequest, task: ProgramTask) -> Slices[tuple[Run, str]]:
    """Unless the input is given, the first that the program can use. That may be a fault of the program's own."""
    discs, pegs, tried = task.puzzle.sizes, task.puzzle.pegs, list[tuple[Run, str]]()

    def run_with(pattern: str) -> Slices[tuple[Run, str]]:
        first = re.match(r"\s*([0-9]{1,4})\b", pattern)
        given = discs if "{discs}" in pattern else int(first[1]) if first else None
        typed = request._replace(typed=filled(pattern, discs, pegs), discs=given)
        # A menu would ask thousands of times for each input that is tried.
        run = yield from run_once(typed._replace(enters=min(typed.enters, 8 << discs)) if tried else typed, task)
        return replace(run, request=typed), pattern

    def progress(run: Run) -> tuple[bool, bool, bool]:
        has_moved = bool(run.report and run.report.moves) and run.discs == discs
        return has_moved, run.solver is not None and run.size == discs, run.record.ending.kind == "done"

    tried.append((yield from run_with("{discs}" if task.typed is None else task.typed)))
    if task.typed is not None or not _wants_other_input(tried[0][0]):
        return tried[0]
    is_compiled = tried[0][0].outline.is_compiled
    # In C, a letter where a number is wanted is never taken from the input, and so makes an endless loop.
    for pattern in sorted(_other_inputs(task.puzzle), key=lambda each: is_compiled and "A" in each):
        tried.append((yield from run_with(pattern)))
        if (run := tried[-1][0]).solves and run.discs == discs:
            return tried[-1]
        if run.record.ending.kind in LIMITS:
            break
    run, pattern = max(tried, key=lambda each: progress(each[0]))
    if is_compiled and run.crash and not (run.size or (run.report and run.report.moves)):
        # C goes on after a read has failed, so the crash may come of a number that it never got.
        why = Phrase("The app could not tell what it wants to read. Give it its input")
        run = replace(run, verdict=Verdict.UNREADABLE, diagnosis=not_judged(why), crash=None, stop=None)
    return run, pattern


def run_as_given(request: RunRequest, task: ProgramTask) -> Slices[Outcome]:
    """A program that says how many discs it moves is judged by that number here."""
    run, pattern = yield from _with_input(request, task)
    tried = []
    for entry in entries_of(run.outline)[:_MOST_ENTRIES] if _only_defines(run) else ():
        tried.append((yield from _called(run.request, entry, task)))
        if tried[-1].run.report:
            return tried[-1]
    if tried and not run.record.output.strip():
        return tried[0]
    if task.options.discs and run.size is None and run.report and not run.solves and not run.crash:
        # With no call to say so, it may still have been written for another size.
        own = yield from judged(run.request, run.record, task.options._replace(discs=None))
        run = own if own.solves else run
    return _as_it_is(run, task, pattern)
