"""Judges one recorded run: its size, its moves, and what went wrong where."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from hanoi.core.phrase import Phrase, Problem, excerpt
from hanoi.core.puzzle.notation import is_written_out
from hanoi.core.puzzle.position import PEG_NAMES
from hanoi.core.puzzle.puzzle import most_sizes
from hanoi.core.slices import Slices
from hanoi.core.teach.verdict import Verdict
from hanoi.judge.blame.blame import Fit, best_fits, line_of, misnaming_line
from hanoi.judge.blame.calls import Solver, Tree, last_real_event, solver_of, solvers_beside, tree_of
from hanoi.judge.blame.promises import Mistake
from hanoi.judge.blame.roles import Roles
from hanoi.judge.blame.stacks import empty_handed, empty_return, mixed_up, runaway_of
from hanoi.judge.output.options import Options
from hanoi.judge.output.report import OutputReport
from hanoi.judge.running import wording
from hanoi.judge.running.endings import Diagnosis, explain, takes_from_nothing
from hanoi.judge.running.moves import FoundMoves, Moves, find_moves, only, with_ends
from hanoi.judge.running.outline import SourceOutline
from hanoi.judge.running.resizing import counts_from_zero, is_worked_out
from hanoi.judge.sandbox.record import LIMITS, UNJUDGED, Ending, Record, RunRequest

_MOST_SOLUTIONS = 12
_MOST_DISCS_IN_TIME = 25
_GOAL_NAMES = ("dst", "dest", "destination", "target", "goal")


class Halt(NamedTuple):
    """Where a failed run is shown, as events of its record."""

    event: int
    call: int | None = None
    """The call that should not have been made."""
    within: int | None = None
    """The call that the line at fault is running in."""


@dataclass(frozen=True, eq=False)
class Run:
    request: RunRequest
    record: Record
    outline: SourceOutline
    solver: Solver | None
    verdict: Verdict
    diagnosis: Diagnosis
    size: int | None = None
    """What its own call, its lists or its input say."""
    moves: Moves | None = None
    roles: Roles | None = None
    stop: Halt | None = None
    crash: str | None = None

    @property
    def report(self) -> OutputReport | None:
        return self.moves.report if self.moves else None

    @property
    def solves(self) -> bool:
        return self.verdict.passes

    @property
    def symptom(self) -> Diagnosis:
        """What anyone would see who ran it, with no word of why."""
        if self.report and (self.report.fault or not self.crash) and self.record.ending.kind != "depth":
            return wording.of_report(self.report) if self.diagnosis.line else self.diagnosis
        return explain(self.record.ending, self.outline) if self.crash and self.diagnosis.line else self.diagnosis

    @property
    def discs(self) -> int | None:
        return self.report.timeline.puzzle.sizes if self.report else self.size


def typed_size(request: RunRequest, record: Record) -> int | None:
    return request.discs if record.asked else None


def _own_size(
    request: RunRequest, record: Record, outline: SourceOutline, solver: Solver | None
) -> tuple[int | None, int]:
    """Also by how much the solver's own number is less."""
    typed = typed_size(request, record)
    given = solver.tops[0].number(solver.size) if solver else None
    if solver is None or solver.size is None or given is None:
        return record.tower.discs if record.tower else None, 0
    shift = int(counts_from_zero(outline, solver.function, solver.size) and len(solver.tops) == 1)
    if typed is not None and abs(typed - given) == 1 and is_worked_out(outline, solver.function, solver.size):
        return typed, shift
    return given + shift, shift


def _sized(options: Options, size: int | None) -> Options:
    is_fixed = any(typed and is_written_out(typed) for typed in (options.start, options.goal))
    if size is None or is_fixed or not 0 <= size <= most_sizes(options.rule_set):
        return options
    return options._replace(discs=str(size))


def _solves(found: FoundMoves) -> bool:
    return bool(found.readings) and found.readings[0].report.solves and not found.readings[0].in_doubt


def _one_of_several(
    record: Record, tree: Tree, solver: Solver, options: Options, beside: Sequence[Solver] = ()
) -> Slices[tuple[FoundMoves, Solver, int | None]]:
    """Of a solver's several solutions: the first that fails, or else the task's, or else the largest."""
    output, tried = record.output, []
    firsts = [top.first for each in (solver, *beside) for top in each.tops]
    for top in solver.tops[:_MOST_SOLUTIONS]:
        start = record.written[top.first]
        end = min((record.written[first] for first in firsts if first > top.first), default=len(output))
        size = top.number(solver.size)
        calls = [call for call in solver.calls if top.first <= call.first <= (top.last or len(record.events))]
        own = solver._replace(calls=calls, tops=[top])
        alone = record._replace(streams=[])
        found = yield from find_moves(only(output[:end], [(start, end)]), alone, tree, own, _sized(options, size))
        if found.readings and size:
            tried.append((found, own, size))
            if not _solves(found):
                return tried[-1]
    return max(tried, key=lambda each: (str(each[2]) == options.discs, each[2]), default=(FoundMoves([]), solver, None))


def _of_several_solvers(
    record: Record, tree: Tree, solvers: list[Solver], options: Options
) -> Slices[tuple[FoundMoves, Solver, int | None] | None]:
    """Each by its own output, where one's moves could pass for remarks: the first that fails, or else the main one."""
    tried = []
    for solver in solvers:
        one = yield from _one_of_several(record, tree, solver, options, solvers)
        if one[0].readings and not one[0].readings[0].in_doubt:
            tried.append(one)
    failing = [one for one in tried if not _solves(one[0])]
    return next(iter(failing or (tried if len(tried) == len(solvers) else [])), None)


def _blamed(run: Run, moves: Moves, fits: list[Fit], tree: Tree) -> Slices[Run | None]:
    if not (fits and run.solver):
        return None
    if not fits[0].breaches:
        line = (
            None if run.crash or moves.in_doubt else misnaming_line(run.solver, fits[0].roles, tree, moves, run.outline)
        )
        title = Phrase("Line {line} names the wrong disc", line=line)
        return (
            replace(run, diagnosis=run.diagnosis._replace(title=title, line=line), roles=fits[0].roles)
            if line
            else None
        )
    lines = {line_of(fit, tree, moves, run.outline) for fit in fits}
    (roles, (breach, *_)), top = fits[0], run.solver.tops[0].values
    diagnosis = wording.of_breach(breach, min(lines, key=str), moves.report.peg_names) if len(lines) == 1 else None
    if diagnosis is None:
        if len(lines) == 2 and None not in lines and not moves.in_doubt:
            told = wording.of_report(moves.report)
            told = told._replace(details=(*told.details, wording.in_two_minds(list(filter(None, lines)))))
            return replace(run, moves=moves, diagnosis=told) if not run.crash else None
        return None
    moves = yield from with_ends(moves, roles.peg(top, roles.source), roles.peg(top, roles.goal))
    call = breach.part.call if breach.part and breach.mistake is not Mistake.LATE_MOVE else None
    is_call = call or any(each.first == breach.event for each in breach.call.children)
    event = breach.event - (bool(is_call) or breach.event == breach.call.last)
    verdict = Verdict.CRASHED if run.crash and not moves.report.fault else moves.report.verdict
    stop = Halt(event, call.first if call else None, breach.call.first)
    return replace(run, verdict=verdict, diagnosis=diagnosis, moves=moves, roles=roles, stop=stop)


def _misprinted(run: Run, found: FoundMoves, tree: Tree) -> Diagnosis | None:
    """The moves were made rightly, and printed wrongly."""
    shown, *others = found.readings
    made = {each.kind for each in others if each.report.solves and each.report.moves == shown.report.moves}
    places = [tree.places[event] for event in shown.events if event < len(tree.places)]
    lines = {line for _, line in places}
    if "yielded" in made:
        # What draws on a generator is not traced while the generator is open.
        lines = run.outline.lines_printing_in_a_loop()
    elif not made or (run.solver and any(call.within(run.solver.function) for call, _ in places[:1])):
        return None
    if len(lines) != 1:
        return run.diagnosis
    title = Phrase("Line {line} prints other moves than the program made", line=min(lines))
    return Diagnosis(title, run.diagnosis.details, min(lines))


def _failed(run: Run, found: FoundMoves, tree: Tree, shift: int) -> Slices[Run]:
    solver, ending = run.solver, run.record.ending
    if "NoneType" in ending.message and (forgetful := empty_return(tree, run.outline)):
        return replace(run, diagnosis=wording.of_missing_return(*forgetful, run.diagnosis))
    if solver is None or (run.verdict is Verdict.UNREADABLE and ending.kind in UNJUDGED):
        return run
    if ending.kind == "depth":
        if runaway := runaway_of(solver, tree):
            caller = runaway.call.parent
            stop = Halt(runaway.call.first - 1, runaway.call.first, caller.first if caller else None)
            run = replace(run, diagnosis=wording.of_runaway(runaway), stop=stop)
        return run
    if ending.kind in LIMITS and run.size and run.size > _MOST_DISCS_IN_TIME:
        why = Phrase("Its first call is for {discs}. Check where that number comes from", discs=wording.discs(run.size))
        return replace(run, diagnosis=run.diagnosis._replace(details=(why,)))
    if ending.name in ("TypeError", "AttributeError") and (line := mixed_up(solver, tree)):
        title = Phrase("Line {line} gives its arguments in the wrong order", line=line)
        return replace(run, diagnosis=run.diagnosis._replace(title=title, line=line))
    if found.readings and not run.crash and (misprinted := _misprinted(run, found, tree)):
        return replace(run, diagnosis=misprinted)
    for moves in found.readings if ending.kind in ("done", "error", "exit") else ():
        if not moves.report.solves:
            fits = yield from best_fits(solver, tree, moves, run.record, shift)
            if blamed := (yield from _blamed(run, moves, fits, tree)):
                return blamed
    if takes_from_nothing(ending) and not run.record.tower and (line := empty_handed(solver, tree, run.record)):
        title = Phrase("Line {line} takes discs from the wrong peg", line=line)
        return replace(run, diagnosis=run.diagnosis._replace(title=title, line=line))
    return (yield from _with_named_goal(run, solver))


def _with_named_goal(run: Run, solver: Solver) -> Slices[Run]:
    """Too few moves only suggest a goal. If the call names one, the flag belongs there."""
    goals = [value.shown.strip("'\"") for name, value in solver.tops[0].values.items() if name.lower() in _GOAL_NAMES]
    if not (run.moves and run.verdict is Verdict.UNFINISHED and len(goals) == 1 and goals[0] in tuple(PEG_NAMES[:3])):
        return run
    report = run.moves.report
    if any(name not in ("", None, PEG_NAMES[peg]) for peg, name in enumerate(report.peg_names)):
        return run
    moves = yield from with_ends(run.moves, report.timeline.puzzle.ends[0], PEG_NAMES.index(goals[0]))
    return replace(run, moves=moves) if moves.report.verdict == run.verdict else run


def _ending_of(record: Record, found: FoundMoves) -> Ending:
    """A program that has done its work may go on to ask whether to play again."""
    ending = record.ending
    if ending.kind == "input" or (
        record.starved and ending.name in ("ValueError", "IndexError", "KeyError", "SystemExit", "Exception")
    ):
        if _solves(found):
            return Ending()
        is_its_own = ending.kind in UNJUDGED or (ending.kind == "error" and found.readings)
        return ending if is_its_own else ending._replace(kind="input")
    return ending


def _at_first_sight(run: Run, found: FoundMoves, ending: Ending) -> Run:
    """From the moves and the ending alone."""
    moves = next((each for each in found.readings[:1] if not each.in_doubt), None)
    stop = Halt(last_real_event(run.record))
    if moves and moves.report.fault and ending.kind not in ("depth", *LIMITS):
        legal = moves.report.timeline.listed
        stop = Halt(moves.events[legal]) if legal < len(moves.events) else stop
        told = wording.of_report(moves.report)
        crash = None if ending.kind in ("done", *UNJUDGED) else ending.name
        if crash:
            told = told._replace(details=(*told.details, explain(ending, run.outline).title))
        return replace(run, verdict=Verdict.ILLEGAL, diagnosis=told, moves=moves, stop=stop, crash=crash)
    if ending.kind in UNJUDGED:
        return replace(run, diagnosis=explain(ending, run.outline), moves=moves, stop=stop)
    if ending.kind != "done":
        told = explain(ending, run.outline)
        if run.record.asked and ending.name == "ValueError" and not run.solver:
            given = Phrase("input() was given “{typed}”", typed=excerpt(run.request.typed.replace("\n", "; "), 40))
            told = told._replace(details=(given, *told.details), line=None)
        return replace(run, verdict=Verdict.CRASHED, diagnosis=told, moves=moves, stop=stop, crash=ending.name)
    if moves:
        told, report = wording.of_report(moves.report), moves.report
        return replace(run, verdict=report.verdict, diagnosis=told, moves=moves, stop=None if report.solves else stop)
    if not run.record.output.strip():
        is_idle = run.solver and not run.outline.may_hide_pegs
        return replace(run, verdict=Verdict.UNFINISHED if is_idle else Verdict.UNREADABLE, stop=stop)
    refusal: Problem | None = found.refusal
    cause = getattr(refusal, "doubt", refusal) or Phrase("It can be read in more than one way")
    about = Phrase("About what it printed: {cause}", cause=Phrase(cause.template, **cause.values))
    return replace(run, diagnosis=Diagnosis(Phrase("The program's moves can't be read"), (about,)))


def judged(
    request: RunRequest, record: Record, options: Options, explains: bool = True, takes_own_size: bool = True
) -> Slices[Run]:
    """With `takes_own_size`, the size that the program gives itself overrides that of `options`."""
    outline = SourceOutline(request)
    tree = yield from tree_of(record, outline)
    solver = solver_of(tree, record) if takes_own_size else None
    size, shift = _own_size(request, record, outline, solver) if takes_own_size else (None, 0)
    several = solver is not None and len(solver.tops) > 1
    if several:
        size = None
    guess = typed_size(request, record) if size is None and options.discs is None and not several else size
    found = yield from find_moves(record.output, record, tree, solver, _sized(options, guess))
    others = solvers_beside(solver, tree) if solver and record.ending.kind == "done" else []
    if solver and others and (one := (yield from _of_several_solvers(record, tree, [solver, *others], options))):
        (found, solver, size), shift = one, 0
    elif solver and several and not _solves(found):
        one = yield from _one_of_several(record, tree, solver, options)
        found, solver, size = one if one[0].readings else (found, solver, size)
    elif not _solves(found) and (shift or guess != size):
        # The number may have been something else than the discs.
        other = None if not shift or size is None else size - 1
        again = yield from find_moves(record.output, record, tree, solver, _sized(options, other))
        is_typed = size is not None and size == typed_size(request, record)
        if _solves(again) and not is_typed:
            found, size, shift = again, other, 0
    run = Run(request, record, outline, solver, Verdict.UNREADABLE, wording.no_moves(), size)
    run = _at_first_sight(run, found, _ending_of(record, found))
    if not explains:
        return run
    if not run.solves:
        return (yield from _failed(run, found, tree, shift))
    fits = (yield from best_fits(solver, tree, run.moves, record, shift)) if solver and run.moves else []
    return replace(run, roles=fits[0].roles) if fits and not fits[0].breaches else run
